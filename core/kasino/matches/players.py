"""Who sits at the table."""

import unicodedata
from collections.abc import Container, Sequence

from pydantic import BaseModel, ConfigDict, Field

from ..engine.errors import KasinoError

MOST_NAME_LENGTH = 24


class Player(BaseModel):
    """A person, or the bot called `bot`."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, defer_build=True)

    name: str = Field(min_length=1, max_length=MOST_NAME_LENGTH)
    bot: str | None = None


def seat_players(names: Sequence[str], bots: Container[str]) -> list[Player]:
    """A bot for each name that is a bot's, and a person for any other."""
    return [
        Player(name=name, bot=name.casefold() if name.casefold() in bots else None)
        for name in map(checked_name, names)
    ]


def checked_name(name: str) -> str:
    name = as_text(name.strip())
    if not 1 <= len(name) <= MOST_NAME_LENGTH:
        raise KasinoError(f"a player's name has 1 to {MOST_NAME_LENGTH} characters")
    return name


def display_names(players: Sequence[Player]) -> list[str]:
    """Each seat's name, numbered where several share one."""
    return numbered([as_text(player.name) for player in players])


def numbered(names: Sequence[str]) -> list[str]:
    return [
        f"{name} #{names[: seat + 1].count(name)}" if names.count(name) > 1 else name
        for seat, name in enumerate(names)
    ]


def as_text(text: str) -> str:
    """Someone's text with its control characters disarmed, so that it cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(
        "\N{REPLACEMENT CHARACTER}" if _is_control(character) else character for character in text
    )


def _is_control(character: str) -> bool:
    reorders = unicodedata.bidirectional(character) in ("LRE", "RLE", "LRO", "RLO", "LRI", "RLI")
    return reorders or unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
