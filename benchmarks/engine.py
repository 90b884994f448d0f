"""Random two-player play, in moves per CPU-second, beside RLCard's UNO in the same run."""

import gc
from collections.abc import Callable
from itertools import count
from random import Random
from time import process_time

from rlcard.games.uno.game import UnoGame

import kasino

GAMES = ("kasino", "krypkasino", "byggkasino", "mulle")
SLICES = 20
SLICE_SECONDS = 0.25


def kasino_matches(name: str) -> Callable[[], int]:
    """Plays one match with a new seed each time, and returns its number of moves."""
    rules, rng, seeds = kasino.load_rules(name), Random(1), count()

    def play() -> int:
        game, moves = kasino.Game(rules, 2, next(seeds)), 0
        while not game.is_over:
            game.play(rng.choice(list(game.legal_moves())))
            moves += 1
        return moves

    return play


def uno_matches() -> Callable[[], int]:
    game, rng = UnoGame(), Random(1)

    def play() -> int:
        game.init_game()
        moves = 0
        while not game.is_over():
            game.step(rng.choice(game.get_legal_actions()))
            moves += 1
        return moves

    return play


def speed(play: Callable[[], int]) -> float:
    moves, start = 0, process_time()
    while (elapsed := process_time() - start) < SLICE_SECONDS:
        moves += play()
    return moves / elapsed


def run() -> None:
    print(f"{'Random play':12} {'moves/s':>9} {'UNO':>9} {'times UNO':>10} {'first second':>13}")
    uno = uno_matches()
    for name in GAMES:
        play = kasino_matches(name)
        gc.collect()  # The game before this one leaves its caches behind.
        # The two take turns, so that a busy machine slows both alike. Caches start empty.
        ours, theirs = zip(*[(speed(play), speed(uno)) for _ in range(SLICES)], strict=True)
        first = round(1 / SLICE_SECONDS)
        print(
            f"{name:12} {sum(ours) / SLICES:9,.0f} {sum(theirs) / SLICES:9,.0f} "
            f"{sum(ours) / sum(theirs):10.2f} {sum(ours[:first]) / sum(theirs[:first]):13.2f}"
        )


if __name__ == "__main__":
    run()
