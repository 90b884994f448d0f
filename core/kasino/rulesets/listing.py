"""Looking in a folder of the user's."""

from pathlib import Path


def files_in(folder: Path, problems: list[str]) -> list[Path]:
    """What a folder shows, sorted. It may be missing, but one that cannot be read is a problem."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except FileNotFoundError:
        return []
    except OSError as error:
        problems.append(f"cannot read {folder}: {error.strerror}")
        return []
