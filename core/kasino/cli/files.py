"""Writing the starter files that commands make."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..engine.errors import KasinoError


@contextmanager
def creating(path: Path, *, is_folder: bool = False) -> Iterator[None]:
    """Make a file or a folder for the block to fill. It replaces nothing, and is whole or gone."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        (path.mkdir if is_folder else path.touch)(exist_ok=False)
        try:
            yield
        except BaseException:
            (shutil.rmtree if is_folder else Path.unlink)(path)
            raise
    except OSError as error:
        raise KasinoError(f"cannot write {path}: {error.strerror}") from None
