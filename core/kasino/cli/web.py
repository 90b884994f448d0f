"""`kasino web`."""

from contextlib import suppress
from typing import Annotated

import typer

from .output import say

DEFAULT_PORT = 8152


def web(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")
    ] = DEFAULT_PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let others on the local network play too.")
    ] = False,
) -> None:
    """Play in the browser, against bots or with friends."""
    import signal
    import threading
    import webbrowser

    import segno

    from ..web.server import Server

    server = Server(port, share=share)
    say(f"Kasino is at {server.link}", "bold")
    if share:
        say(f"Friends on this network join at {' or '.join(server.shared_links)}", "bold")
        segno.make_qr(server.shared_links[0]).terminal(compact=True)
    say("Every move is saved. Press Ctrl-C to stop.")
    if not no_browser:
        # A browser that runs in the terminal does not return until it is closed.
        threading.Thread(target=webbrowser.open, args=[server.link], daemon=True).start()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # End as tidily as on Ctrl-C.
    with suppress(KeyboardInterrupt):
        server.run()
