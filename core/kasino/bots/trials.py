"""The simulator's unit of work: one set of shuffles, played once from each seating."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random
from time import perf_counter
from typing import Any, NamedTuple

from ..engine.game import Game
from ..engine.rules import Rules
from ..rulesets.library import Library
from .estimates import Timings
from .registry import MakeBot


class Plan(NamedTuple):
    """A simulation, in a form that can be sent to a worker."""

    settings: Sequence[Mapping[str, Any]]
    """One rule set, or two to compare."""
    names: Sequence[str]
    bots: Sequence[MakeBot]
    matches: int
    seed: int

    @property
    def trials(self) -> int:
        return -(-self.matches // len(self.bots))


@dataclass
class Takings:
    """What one player, or one seat, got."""

    wins: int = 0
    shared_wins: int = 0
    win_share: float = 0
    points: int = 0
    lead: float = 0
    sweeps: int = 0
    lines: Counter[str] = field(default_factory=Counter)
    timings: Timings = field(default_factory=Timings)

    def add(self, game: Game, side: int) -> None:
        if side in game.winners:
            self.wins += len(game.winners) == 1
            self.shared_wins += len(game.winners) > 1
            self.win_share += 1 / len(game.winners)
        own = game.scores[side]
        self.points += own
        self.lead += own - (sum(game.scores) - own) / (game.sides - 1)
        for result in game.results:
            self.sweeps += result.sweeps[side]
            for line in result.lines:
                self.lines[line.label] += line.points[side]


@dataclass
class Trial:
    players: list[Takings]
    seats: list[Takings]
    matches: int = 0
    rounds: int = 0


def run_trial(plan: Plan, number: int) -> list[Trial]:
    """The trial under each rule set. It depends on nothing but its arguments."""
    return [_play(_library().restore(settings), plan, number) for settings in plan.settings]


@cache
def _library() -> Library:
    """One for each worker process, so that its rules and their caches outlast a trial."""
    return Library()


def _play(rules: Rules, plan: Plan, number: int) -> Trial:
    count = len(plan.bots)
    trial = Trial([Takings() for _ in plan.bots], [Takings() for _ in plan.bots])
    seeds = Random(f"{plan.seed}/{number}")
    shuffle_seed = seeds.getrandbits(63)
    for shift in range(min(count, plan.matches - number * count)):
        game = Game(rules, count, shuffle_seed)
        player_at = [(seat + shift) % count for seat in range(count)]
        bots = [plan.bots[player](seeds.getrandbits(32)) for player in player_at]
        while not game.is_over:
            seat = game.turn
            view = game.view(seat)
            started = perf_counter()
            move = bots[seat].choose(view)
            trial.players[player_at[seat]].timings.add(perf_counter() - started)
            game.play(move)
        trial.matches += 1
        trial.rounds += len(game.results)
        for seat, player in enumerate(player_at):
            trial.players[player].add(game, seat % game.sides)
            trial.seats[seat].add(game, seat % game.sides)
    return trial
