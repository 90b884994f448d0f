"""The engine and the plugins agree with a brute-force listing of the legal moves."""

from dataclasses import replace
from random import Random

import pytest
from engine.playing import random_play
from games import brute_force
from games.positions import near_misses, random_position
from games.rule_sets import NAMES, SEATINGS, bundled
from games.rulebooks import BOOKS, KRYP

import kasino


def variations():
    """A rule set, changes to it, and what those changes mean to the brute force."""
    for name in NAMES:
        yield name, {}, {}
    for duty, take in [("none", "all"), ("card", "any"), ("hand", "all")]:
        for name in ("kasino", "byggkasino", "mulle"):
            changes = {"capture.duty": duty, "capture.take": take}
            yield name, changes, {"duty": duty, "take_all": take == "all"}
    for options in [
        {"group_size": 1},
        {"group_size": 3},
        {"lowering": True},
        {"change_own": False},
        {"loose_cards_raise": True},
        {"group_size": 2, "lowering": True, "change_own": False, "loose_cards_raise": True},
    ]:
        yield "byggkasino", {"byggkasino": options}, options
    options = {"lowering": True, "loose_cards_raise": True}
    yield "swedish", {"plugins": ["byggkasino"], "byggkasino": options}, options | {"builds": True}
    yield "krypkasino", {"krypkasino.forced_sweep": False}, {"forced_sweep": False}
    yield "kryp-mulle", {"mulle.high_cards_need_pile": False}, {"high_cards_need_pile": False}
    yield "mulle", {"mulle.high_cards_need_pile": False}, {"high_cards_need_pile": False}
    for name in ("kasino", "swedish", "finnish"):
        yield name, {"plugins": ["krypkasino"]}, KRYP
        yield name, {"plugins": ["byggkasino"]}, {"builds": True}
        yield name, {"plugins": ["krypkasino", "byggkasino"]}, KRYP | {"builds": True}
        yield name, {"plugins": ["byggkasino", "krypkasino"]}, KRYP | {"builds": True}


@pytest.fixture(scope="module", params=list(variations()), ids=lambda each: f"{each[0]} {each[1]}")
def variation(request):
    name, changes, meaning = request.param
    rules = kasino.load_rules(name, changes) if changes else bundled(name)
    return rules, replace(BOOKS[name], **meaning), Random(f"{name} {changes}")


def passes_check(position, move):
    try:
        return position.check(move) == move
    except kasino.IllegalMoveError:
        return False


def assert_agreement(book, position, rng):
    expected = brute_force.legal_moves(book, position)
    ordered = sorted(expected)

    # Checking comes first, so that it cannot lean on a listing.
    sample = rng.sample(ordered, min(len(ordered), 10))
    for move in {*sample, *near_misses(position, sample[:3], rng)}:
        assert passes_check(position, move) == (move in expected), f"{move} at {position}"

    assert sorted(position.legal_moves()) == ordered, position
    card = rng.choice(position.hand)
    assert sorted(position.legal_moves(card)) == [m for m in ordered if m.card == card], position

    largest_first = list(position.legal_moves(largest_first=True))
    assert sorted(largest_first) == ordered, position
    sizes = [len(move.cards) for move in largest_first]
    assert sizes == sorted(sizes, reverse=True), position


def test_small_tables(variation):
    rules, book, rng = variation
    for loose in [*range(9)] * 4:
        assert_agreement(book, random_position(rules, book, rng, loose), rng)


def test_crowded_tables(variation):
    rules, book, rng = variation
    for loose in range(9, 15):
        assert_agreement(book, random_position(rules, book, rng, loose), rng)


@pytest.mark.parametrize(("name", "players"), SEATINGS)
def test_positions_from_play(name, players):
    game, rng = kasino.Game(bundled(name), players, seed=players), Random(0)
    for _ in random_play(game, rounds=1):
        if len(game.position.table) <= 12:
            assert_agreement(BOOKS[name], game.position, rng)


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("byggkasino", {}),
        ("byggkasino", {"loose_cards_raise": True, "lowering": True}),
        ("mulle", {}),
        ("swedish", {"lowering": True}),
    ],
    ids=str,
)
def test_a_build_leaves_one_pile_that_is_locked_unless_it_is_one_group(name, changes):
    rules = kasino.load_rules(name, {"plugins": ["byggkasino"], "byggkasino": changes})
    book = replace(BOOKS[name], **changes)
    game, locks = kasino.Game(rules, seed=1), set()
    for _ in random_play(game, rounds=2):
        builds = [move for move in game.legal_moves() if move.action == "build"]
        for build in builds[:: len(builds) // 10 + 1]:
            after = game.copy()
            after.play(build)
            (pile,) = [pile for pile in after.position.piles if pile.value == build.value]
            assert (sorted(pile.cards), pile.owner) == (sorted(build.cards), game.turn)
            assert pile.locked != brute_force.leaves_an_open_pile(book, game.position, build)
            locks.add(pile.locked)
    assert locks == {True, False}
