"""A game as one JSON record. docs/saved-games.md describes the format."""

import json
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ..engine.cards import parse_cards, spell
from ..engine.errors import KasinoError, PluginError, SaveError
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.rules import Rules
from ..engine.winning import MOST_OPEN_ROUNDS, MOST_ROUNDS
from .players import Player

FORMAT: Literal[1] = 1


class Standing(BaseModel):
    """Where the match stands, so that a list of games need not replay each one."""

    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)

    round: int
    scores: list[int]
    is_over: bool

    @classmethod
    def of(cls, game: Game) -> Standing:
        return cls(round=game.position.stage.round, scores=list(game.scores), is_over=game.is_over)


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)

    format: Literal[1]
    rules: dict[str, Any]
    players: list[Player]
    seed: int
    standing: Standing
    shuffles: list[str] = Field(min_length=1, max_length=MOST_ROUNDS + MOST_OPEN_ROUNDS)
    moves: list[str]

    @classmethod
    def parse(cls, data: bytes | str) -> Record:
        try:
            content = json.loads(data)
        except ValueError, RecursionError:
            raise SaveError("it is damaged or not a saved game: it is not whole JSON") from None
        found = content.get("format") if isinstance(content, dict) else None
        if type(found) is int and found > FORMAT:
            raise SaveError(f"it has format {found}, which needs a newer Kasino")
        try:
            return cls.model_validate(content)
        except ValidationError as error:
            first = error.errors()[0]
            part = ".".join(map(str, first["loc"]))[:60] or "content"
            fault = "is missing" if first["type"] == "missing" else "is wrong"
            raise SaveError(f"it is damaged or not a saved game: '{part}' {fault}") from None

    def start(self, rules: Rules) -> Game:
        """The game before its first move."""
        shuffles = [parse_cards(shuffle) for shuffle in self.shuffles]
        return Game(rules, len(self.players), self.seed, shuffles=shuffles)

    def replay(self, rules: Rules) -> Game:
        """The game after its last move. Every move is checked again."""
        game = self.start(rules)
        for number, move in enumerate(self.moves, 1):
            try:
                game.play(move)
            except PluginError:
                raise
            except KasinoError as error:
                raise SaveError(f"it is damaged at move {number}: {error}") from None
        return game


class Transcript(NamedTuple):
    """A game's shuffles and moves as text, kept so that each save spells only what is new."""

    shuffles: list[str]
    moves: list[str]

    @classmethod
    def of(cls, game: Game) -> Transcript:
        return cls([*map(spell, game.shuffles)], [str(turn.move) for turn in game.turns])

    def after(self, move: Move, game: Game) -> Transcript:
        """With one more move, which has led to `game`."""
        begun = game.shuffles[len(self.shuffles) :]
        return Transcript([*self.shuffles, *map(spell, begun)], [*self.moves, str(move)])

    def record(self, game: Game, players: Sequence[Player]) -> Record:
        return Record.model_construct(
            format=FORMAT,
            rules=dict(game.rules.settings),
            players=list(players),
            seed=game.seed,
            standing=Standing.of(game),
            shuffles=self.shuffles,
            moves=self.moves,
        )
