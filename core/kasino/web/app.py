"""The routes, and the checks that every request passes first."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from starlette import status
from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from ..rulesets.library import Library
from .connection import Connection
from .limits import Limits
from .room import Room
from .rulebook import Rulebook
from .visit import House

STATIC = Path(__file__).parent / "static"

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    # Browsers ask before reusing a file, so an upgrade never meets an old script.
    "Cache-Control": "no-cache",
}


def create_app(port: int, shared_at: Sequence[str], limits: Limits) -> Starlette:
    """The server for one port. `shared_at` holds its addresses on the local network, if any."""
    connections: set[Connection] = set()

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, House]]:
        library = Library()
        room = Room(library, limits)
        tidying = asyncio.create_task(room.close_abandoned_tables())
        link = f"http://{shared_at[0] if shared_at else '127.0.0.1'}:{port}/"
        try:
            yield {"house": House(room, Rulebook(library), link, bool(shared_at))}
        finally:
            tidying.cancel()
            room.close()

    async def talk(socket: WebSocket) -> None:
        # A browser lets any site open a WebSocket, but it tells the truth about which.
        if socket.headers.get("origin") != f"http://{socket.headers['host']}":
            await socket.close()
            return
        await socket.accept()
        if len(connections) >= limits.connections:
            reason = f"the server is at its limit of {limits.connections} connections"
            await socket.close(status.WS_1013_TRY_AGAIN_LATER, reason)
            return
        connection = Connection(socket, socket.state.house, limits)
        connections.add(connection)
        try:
            await connection.run()
        finally:
            connections.remove(connection)

    hosts = ["127.0.0.1", "localhost", *shared_at]
    return Starlette(
        routes=[
            Route("/", _start_page),
            Route("/table/{table}", _table_page),
            WebSocketRoute("/socket", talk),
            Mount("/static", StaticFiles(directory=STATIC)),
        ],
        middleware=[
            Middleware(_with_headers),
            Middleware(TrustedHostMiddleware, allowed_hosts=hosts),
            Middleware(GZipMiddleware, compresslevel=3),
        ],
        lifespan=lifespan,
    )


async def _start_page(request: Request) -> FileResponse:
    return FileResponse(STATIC / "start.html")


async def _table_page(request: Request) -> FileResponse:
    return FileResponse(STATIC / "table.html")


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        await app(scope, receive, send_with_headers)

    return wrapped
