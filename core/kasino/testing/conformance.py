"""Plays seeded random matches, and runs every check along the way."""

from itertools import islice
from pathlib import Path
from random import Random

from ..engine.errors import KasinoError
from ..engine.game import Game
from ..engine.rules import Rules
from ..rulesets.library import load_rules
from . import checks

MOST_MOVES_LISTED = 200


class ConformanceError(KasinoError, AssertionError):
    """A broken promise, with the seed and the position that show it."""


def check_conformance(
    rules: Rules | str | Path, *, matches: int = 2, rounds: int | None = 3, seed: int = 0
) -> None:
    """Play `matches` at each player count, for up to `rounds` each, or to their end if None."""
    __tracebackhide__ = True
    rules = rules if isinstance(rules, Rules) else load_rules(rules)
    for players in rules.player_counts:
        for match_seed in range(seed, seed + matches):
            game = Game(rules, players, match_seed)
            try:
                _play(game, rounds)
            except KasinoError as error:
                raise ConformanceError(
                    f"{error}\n  with {players} players, seed {match_seed}, "
                    f"after {len(game.turns)} moves\n  at {game.position!r}"
                ) from error


def _play(game: Game, rounds: int | None) -> None:
    rng = Random(game.seed)
    while not game.is_over and len(game.results) != rounds:
        moves = list(islice(game.legal_moves(), MOST_MOVES_LISTED))
        checks.cards_are_conserved(game)
        checks.listed_moves_are_legal(game.position, moves, rng)
        if len(moves) < MOST_MOVES_LISTED:
            checks.other_moves_are_refused(game.position, moves, rng)
            checks.position_round_trips(game.position)
        if rng.random() < 0.1:
            checks.imagined_game_agrees(game, rng)
        game.play(rng.choice(moves))
    checks.record_round_trips(game)
