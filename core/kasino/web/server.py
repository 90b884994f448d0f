"""Listening: on loopback, or on the local network too."""

import os
import socket
from ipaddress import IPv4Address

import ifaddr
import uvicorn

from ..engine.errors import KasinoError
from .app import create_app
from .limits import Limits

PING_SECONDS = 10


class Server:
    """It listens as soon as it is made, so a browser may be opened before `run`."""

    def __init__(self, port: int, *, share: bool = False, limits: Limits | None = None) -> None:
        limits = limits or Limits()
        addresses = network_addresses() if share else []
        if share and not addresses:
            raise KasinoError("this computer is on no local network, so there is none to share on")
        try:
            self._socket = socket.create_server(("0.0.0.0" if share else "127.0.0.1", port))
        except OSError as error:
            reason = os.strerror(error.errno or 0)
            raise KasinoError(
                f"cannot listen on port {port}: {reason}; choose another with --port"
            ) from None
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port = self._socket.getsockname()[1]
        self.link = f"http://127.0.0.1:{port}/"
        self.shared_links = [f"http://{address}:{port}/" for address in addresses]
        config = uvicorn.Config(
            create_app(port, addresses, limits),
            log_level="warning",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
            ws_max_size=limits.message_bytes,
            ws_per_message_deflate=False,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=PING_SECONDS,
        )
        self._uvicorn = uvicorn.Server(config)

    def run(self) -> None:
        """Serve until Ctrl-C, or `stop`."""
        self._uvicorn.run([self._socket])

    def stop(self) -> None:
        self._uvicorn.should_exit = True


def network_addresses() -> list[str]:
    """This computer's private IPv4 addresses, a home network's likeliest first."""
    found = {
        IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4
    }
    local = [
        str(address)
        for address in sorted(found)
        if not (address.is_global or address.is_loopback or address.is_link_local)
    ]
    # Routers mostly hand out 192.168, and 172 is mostly a container's bridge.
    return sorted(local, key=lambda each: (not each.startswith("192."), each.startswith("172.")))
