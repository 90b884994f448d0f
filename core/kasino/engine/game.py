"""A match: its rules, its players, its shuffles and its moves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import SystemRandom

from .cards import Card
from .dealing import shuffled
from .errors import IllegalMoveError, KasinoError, PluginError
from .moves import Move
from .position import Position
from .results import RoundResult, Turn
from .round import Round
from .rules import Rules
from .view import View


class Game:
    """A match from its first deal. It deals by itself, so it is always somebody's turn.

    `shuffles` fixes the order of the deck in the first rounds, and `seed` shuffles the others.
    """

    def __init__(
        self,
        rules: Rules,
        players: int = 2,
        seed: int | None = None,
        *,
        shuffles: Sequence[Sequence[Card]] = (),
    ) -> None:
        self.rules = rules
        self.players = players
        self.sides = rules.sides(players)
        self.seed = SystemRandom().getrandbits(63) if seed is None else seed
        self._shuffles = tuple(map(tuple, shuffles))
        if shuffles and any(Counter(each) != Counter(rules.setup.deck) for each in shuffles):
            raise KasinoError(f"a shuffle does not hold the deck of {rules.name}")
        self.results: tuple[RoundResult, ...] = ()
        self.scores: tuple[int, ...] = (0,) * self.sides
        self.winners: tuple[int, ...] = ()
        self.is_over = False
        self._start_round()

    @classmethod
    def _resumed(cls, round_: Round, results: tuple[RoundResult, ...], seed: int) -> Game:
        """A game in the middle of a round, with no past that could be undone or saved."""
        game, here = object.__new__(cls), round_.position
        game.rules, game.players, game.sides = here.rules, here.stage.players, here.stage.sides
        game.seed, game.results, game._round = seed, results, round_
        game._shuffles = ((),) * here.stage.round
        game.scores = results[-1].scores if results else here.stage.scores
        game.winners = here.rules._winners(results) if round_.is_over else ()
        game.is_over = round_.is_over
        return game

    @property
    def turn(self) -> int:
        """The seat that moves next."""
        return self._round.position.seat

    @property
    def position(self) -> Position:
        """The table, and the hand of the player to move."""
        return self._round.position

    @property
    def shuffles(self) -> tuple[tuple[Card, ...], ...]:
        """The order of the deck in each round that has begun."""
        return self._shuffles[: self.position.stage.round]

    @property
    def turns(self) -> tuple[Turn, ...]:
        """Every move of the match so far."""
        return self.view(0).turns

    def view(self, seat: int) -> View:
        """What one seat may know."""
        if seat not in range(self.players):
            raise KasinoError(f"seats run from 0 to {self.players - 1}, so there is no {seat}")
        return View(self._round, seat, self.results, self.winners)

    def legal_moves(
        self, card: Card | str | None = None, largest_first: bool = False
    ) -> Iterator[Move]:
        """Each legal move, or each one with `card`, found only as it is asked for."""
        if self.is_over:
            return iter(())
        return self._round.position.legal_moves(card, largest_first)

    def play(self, move: Move | str) -> None:
        """Make a move. If it is refused, or a plugin fails, the game stays as it was."""
        round_ = self._round
        before = round_.position
        if move not in before._listed:
            if self.is_over:
                raise IllegalMoveError("the match is over")
            move = before.check(move)
        try:
            round_.apply(move)  # type: ignore[arg-type]
            if round_.is_over:
                self._finish_round()
        except PluginError:
            self._replay(before.turns)
            raise

    def undo(self) -> Turn:
        """Take back the last move, and return it."""
        turns = self.position.turns
        finished = len(self.results) - (self.is_over or not turns)
        if finished < 0 or not self._shuffles[finished]:
            raise KasinoError("there is no move to undo")
        turns = turns or self.results[-1].turns
        self.results = self.results[:finished]
        self.scores = self.results[-1].scores if self.results else (0,) * self.sides
        self.winners, self.is_over = (), False
        self._replay(turns[:-1])
        return turns[-1]

    def copy(self) -> Game:
        """An independent game in the same state. It is cheap."""
        twin = object.__new__(Game)
        twin.__dict__.update(self.__dict__)
        twin._round = self._round.copy()
        return twin

    __copy__ = copy

    def _finish_round(self) -> None:
        results = (*self.results, self._round.result(self.results))
        self.winners = self.rules._winners(results)
        self.results, self.scores = results, results[-1].scores
        self.is_over = bool(self.winners)
        if not self.is_over:
            self._start_round()

    def _start_round(self) -> None:
        number = len(self.results) + 1
        if number > len(self._shuffles):
            self._shuffles += (shuffled(self.rules.setup.deck, self.seed, number),)
        shuffle = self._shuffles[number - 1]
        self._round = Round(self.rules, self.players, number, self.scores, shuffle)

    def _replay(self, turns: Sequence[Turn]) -> None:
        if self._shuffles[len(self.results)]:
            self._start_round()
            for turn in turns:
                self._round.apply(turn.move)
