"""The real `kasino` command, in a process of its own."""

import os
import pty
import select
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

KASINO = str(Path(sys.executable).with_name("kasino"))
PATIENCE = 60


def run_kasino(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": ""} | options
    return subprocess.run(
        [KASINO, *map(str, arguments)], encoding="utf-8", timeout=PATIENCE, check=False, **options
    )


class Terminal:
    def __init__(self, process, keyboard):
        self.process, self._keyboard, self._unread = process, keyboard, b""

    def type(self, line):
        os.write(self._keyboard, f"{line}\n".encode())

    def read_until(self, text):
        """All that is new, up to and with this text."""
        while text.encode() not in self._unread:
            assert select.select([self._keyboard], [], [], PATIENCE)[0], self._unread
            self._unread += os.read(self._keyboard, 65536)
        before, found, self._unread = self._unread.partition(text.encode())
        return (before + found).decode()


@contextmanager
def in_terminal(*arguments, **variables):
    """The command on a colour terminal of 80 by 24."""
    environment = {key: value for key, value in os.environ.items() if key != "NO_COLOR"}
    environment |= {"TERM": "xterm", "COLUMNS": "80", "LINES": "24", **variables}
    keyboard, screen = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), screen)
    command = [KASINO, *map(str, arguments)]
    with subprocess.Popen(command, env=environment, process_group=0, **streams) as process:
        try:
            yield Terminal(process, keyboard)
        finally:
            process.kill()
            os.close(keyboard)
            os.close(screen)
