"""Pinned play. After a deliberate change of rules, see playthroughs.py."""

import pytest
from games.playthroughs import golden_file, playthrough
from games.rule_sets import NAMES, bundled

import kasino

# A depth, and how many sequences of that many legal moves the deals of seeds 1, 2 and 3 have.
# The brute-force listing counted them.
SEQUENCES = {
    "byggkasino": (4, 3081, 2976, 1704),
    "children": (5, 1971, 3500, 11524),
    "finnish": (5, 3271, 6042, 3668),
    "kasino": (5, 39, 53, 6),
    "kryp-mulle": (3, 23970, 43404, 33246),
    "krypkasino": (5, 306, 207, 284),
    "krypkasino-two-decks": (4, 1285, 934, 451),
    "mulle": (3, 23970, 43629, 33260),
    "overspader": (5, 3026, 6042, 3954),
    "pairs": (5, 102, 260, 228),
    "swedish": (5, 3026, 6042, 3954),
    "traditional-count": (4, 3081, 2976, 1704),
}


@pytest.mark.parametrize("name", NAMES)
def test_the_playthrough_is_unchanged(name):
    assert playthrough(name) == golden_file(name).read_text(encoding="utf-8")


def test_each_golden_file_has_a_rule_set():
    assert sorted(path.stem for path in golden_file("kasino").parent.iterdir()) == NAMES


def sequences(game, depth):
    moves = list(game.legal_moves())
    if depth == 1:
        return len(moves)
    count = 0
    for move in moves:
        game_after = game.copy()
        game_after.play(move)
        count += sequences(game_after, depth - 1)
    return count


@pytest.mark.parametrize("name", NAMES)
def test_the_number_of_move_sequences_is_unchanged(name):
    rules = bundled(name)
    games = [kasino.Game(rules, rules.player_counts[0], seed) for seed in (1, 2, 3)]
    depth, *counts = SEQUENCES[name]
    assert [sequences(game, depth) for game in games] == counts
