"""The `kasino` command."""

import io
import sys

from ..engine.errors import KasinoError
from .app import app
from .output import complain


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="kasino")
    except KasinoError as error:
        complain(str(error))
        sys.exit(1)
