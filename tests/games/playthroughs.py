"""One readable round of each rule set, so that a change of rules shows as a diff.

To write the files in golden/ again: uv run --directory tests python -m games.playthroughs
"""

from pathlib import Path
from random import Random

from games.rule_sets import NAMES, bundled

import kasino

SEED = 1


def golden_file(name):
    return Path(__file__).with_name("golden") / f"{name}.txt"


def playthrough(name):
    rules = bundled(name)
    game, rng = kasino.Game(rules, rules.player_counts[0], SEED), Random(SEED)
    lines, deal = [f"{rules.name}, {game.players} players, seed {SEED}"], 0
    while not game.results:
        if deal != game.position.stage.deal:
            deal = game.position.stage.deal
            lines += _deal(game)
        # Sorted, and drawn with random(), so that only the rules decide which move is played.
        moves = sorted(game.legal_moves(), key=str)
        move = moves[int(rng.random() * len(moves))]
        awards = [f"{a.label} {a.points:+} for side {a.side}" for a in game.position.awards(move)]
        lines.append("; ".join([f"  {game.turn}: {move} (of {len(moves)})", *awards]))
        game.play(move)
    return "\n".join([*lines, *_count(game.results[0])]) + "\n"


def _deal(game):
    yield f"\nDeal {game.position.stage.deal}. Table: {game.position.text()[0] or 'empty'}"
    for seat in range(game.players):
        yield f"Seat {seat} holds {' '.join(map(str, game.view(seat).hand))}"


def _count(result):
    leftovers = " ".join(map(str, sorted(result.leftovers))) or "none"
    yield f"\nLeftovers to side {result.leftovers_to}: {leftovers}"
    rows = [(line.label, line.points, line.counts) for line in result.lines]
    for label, points, counts in [*rows, ("Total", result.points, None)]:
        counted = f"   from {' / '.join(map(str, counts))}" if counts else ""
        yield f"{label:<18}{''.join(f'{each:>4}' for each in points)}{counted}"


if __name__ == "__main__":
    for name in NAMES:
        golden_file(name).write_text(playthrough(name), encoding="utf-8", newline="\n")
