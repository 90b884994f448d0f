"""`kasino web`."""


def web() -> None:
    """Play in the browser."""
