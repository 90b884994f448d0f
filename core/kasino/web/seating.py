"""Who holds each seat. The tokens are kept beside the saved game, and never in it."""

import secrets
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ..engine.errors import KasinoError
from ..matches.store import write_atomically

HOST = 0


class NoSeatError(KasinoError):
    """The same words for a missing table and a wrong token, so that neither can be probed."""

    def __init__(self) -> None:
        super().__init__("there is no such table, or no seat for you at it")


class Holder(BaseModel):
    """A person's claim to a seat. It lasts while a bot stands in."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    token: str = Field(default_factory=lambda: secrets.token_hex(16), pattern="^[0-9a-f]{32}$")


class Seating(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    holders: dict[int, Holder]
    rematch: str | None = None
    """The table at which these players went on."""

    @classmethod
    def read(cls, game_path: Path) -> Seating:
        try:
            return cls.model_validate_json(_beside(game_path).read_bytes())
        except OSError, ValidationError:
            raise NoSeatError from None

    def write(self, game_path: Path) -> None:
        write_atomically(_beside(game_path), self.model_dump_json(indent=1).encode())

    def seat_of(self, token: str) -> int:
        for seat, holder in self.holders.items():
            if secrets.compare_digest(holder.token, token):
                return seat
        raise NoSeatError


def _beside(game_path: Path) -> Path:
    return game_path.with_suffix(".seats")
