"""Saved games on disk: written atomically, by one program at a time."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import KasinoError, SaveError
from ..engine.game import Game
from ..folders import saves_dir
from ..rulesets.library import Library
from ..rulesets.listing import files_in
from .record import Record, Standing

MOST_BYTES = 16 * 1024 * 1024


class SaveFile:
    """The right to write one saved game, held until `close` or the end of the process."""

    def __init__(self, path: Path) -> None:
        from filelock import FileLock, Timeout  # Slow to import, and most commands save nothing.

        self.path = path.resolve()
        self._lock = FileLock(_beside(self.path, "lock"), blocking=False, thread_local=False)
        with _writing(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire()
            except Timeout:
                raise SaveError(f"{path} is being played in another program") from None

    @classmethod
    def new(cls) -> SaveFile:
        return cls(saves_dir() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}.json")

    def write(self, record: Record) -> None:
        write_atomically(self.path, record.model_dump_json(indent=1).encode())

    def close(self) -> None:
        self._lock.release()


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a private file so that a crash or a full disk leaves the old one whole."""
    draft = _beside(path, "tmp")
    with _writing(path):
        try:
            with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise


@contextmanager
def opening(path: Path) -> Iterator[None]:
    """Report anything that is wrong with a saved game under its file's name."""
    try:
        yield
    except OSError as error:
        raise SaveError(f"cannot open {path}: {error.strerror}") from None
    except KasinoError as error:
        raise SaveError(f"cannot open {path}: {error}") from None


def read_record(path: Path) -> Record:
    with opening(path):
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise SaveError(f"a saved game has at most {MOST_BYTES} bytes")
        return Record.parse(data)


def read_game(path: Path, library: Library) -> tuple[Record, Game]:
    """A saved game after its last move, unless it no longer comes out as it did."""
    record = read_record(path)
    with opening(path):
        game = record.replay(library.restore(record.rules))
        if Standing.of(game) != record.standing:
            problem = "its moves do not lead to its scores"
            raise SaveError(f"{problem}; it is damaged, or one of its plugins has changed")
    return record, game


class Saved(NamedTuple):
    path: Path
    changed: datetime
    record: Record


def saved_games(problems: list[str]) -> Iterator[Saved]:
    """The games in the data folder, newest first, each read only when it is asked for."""
    dated = []
    for path in files_in(saves_dir(), problems):
        with suppress(OSError):
            if path.suffix == ".json":
                dated.append((path.stat().st_mtime, path))
    for changed, path in sorted(dated, reverse=True):
        try:
            yield Saved(path, datetime.fromtimestamp(changed), read_record(path))
        except SaveError as error:
            problems.append(str(error))


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(f".{path.name}.{suffix}")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(f"cannot save {path}: {error.strerror}") from None
