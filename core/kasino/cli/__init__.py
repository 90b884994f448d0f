"""The `kasino` command."""

import gc
import io
import os
import sys
from contextlib import suppress

from ..engine.errors import KasinoError
from .app import app
from .output import complain


def main() -> None:
    gc.freeze()  # What was imported stays, so no collection need look at it, even at exit.
    sys.stdin = sys.stdin or io.StringIO()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        try:
            app(prog_name="kasino")
        finally:
            print(end="", flush=True)  # At exit, a failure to write could not be caught.
    except KasinoError as error:
        complain(str(error))
        sys.exit(1)
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            complain(f"cannot go on: {error}")
        _discard_output()
        sys.exit(1)


def _discard_output() -> None:
    """Keep Python from trying once more to write what it could not."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
