import pytest

import kasino
from kasino.testing import check_conformance


def position(table, hand, base="byggkasino", **options):
    rules = kasino.load_rules(base, {"plugins": ["byggkasino"], "byggkasino": options})
    return kasino.Position(rules, table, hand)


def builds(position):
    return {str(move) for move in position.legal_moves() if move.action == "build"}


def refusal(position, move):
    with pytest.raises(kasino.IllegalMoveError) as refused:
        position.check(move)
    return str(refused.value)


def dealt(first_hand, second_hand, table):
    rules = kasino.load_rules("byggkasino", {"deal.packet": 4})
    top = kasino.parse_cards(f"{first_hand} {second_hand} {table}")
    return kasino.Game(rules, shuffles=[[*top, *(c for c in kasino.DECK if c not in top)]])


def test_conformance():
    check_conformance("byggkasino", matches=1, rounds=1)


def test_a_pile_is_built_raised_locked_and_taken():
    game = dealt("3C 8S 10H 10S", "2D 10C QH JH", table="5H 6D 4D KD")
    for move, table in [
        ("3C builds 8 with 5H", "[8 theirs: 5H 3C] 6D 4D KD"),
        ("2D builds 10 with [8]", "[10 theirs: 5H 3C 2D] 6D 4D KD"),
        ("10H builds 10 with [10] 6D 4D", "[10 theirs locked: 10H 6D 5H 4D 3C 2D] KD"),
        ("10C takes [10]", "KD"),
    ]:
        game.play(move)
        assert game.position.text()[0] == table
    assert [len(cards) for cards in game.view(0).captured] == [0, 7]


def test_an_owner_is_free_once_another_player_has_built_on_the_pile():
    game = dealt("3C 8S 9H 7S", "2D 10C QH JH", table="5H QD JD KD")
    game.play("3C builds 8 with 5H")
    game.play("2D builds 10 with [8]")
    assert {move.action for move in game.legal_moves()} == {"trail"}


def test_a_sweep_must_take_the_piles_too():
    spot = position("[8 theirs: 5H 3C] 8D", "8S")
    assert [award.label for award in spot.awards(spot.check("8S takes [8] 8D"))] == ["Sweep"]
    assert spot.awards(spot.check("8S takes 8D")) == ()


def test_group_size_limits_builds_but_not_captures():
    assert builds(position("2H 3D 4D", "4S 9H")) == {"4S builds 9 with 3D 2H"}
    limited = position("2H 3D 4D", "4S 9H", group_size=2)
    assert builds(limited) == set()
    assert "9H takes 4D 3D 2H" in map(str, limited.legal_moves())


@pytest.mark.parametrize(
    ("table", "hand", "option", "move"),
    [
        ("[12 theirs: 7C 5H]", "3S 9H", "lowering", "3S builds 9 with [7C 5H]"),
        ("[5 mine: 4C AH]", "3S 8H 5D", "change_own", "3S builds 8 with [4C AH]"),
        ("[5 theirs: 4C AH] 2D", "3S 10C", "loose_cards_raise", "3S builds 10 with [4C AH] 2D"),
    ],
)
def test_an_option_allows_a_build(table, hand, option, move):
    assert move in builds(position(table, hand, **{option: True}))
    assert builds(position(table, hand, **{option: False})) == set()


REFUSALS = [
    ("[8 mine: 5H 3C]", "8S 4D", "4D trails",
     "you own the pile of 8, so you may not trail"),
    ("[8 mine: 5H 3C] 8D", "8S 4D", "8S takes 8D",
     "you own the pile of 8, so you must keep a card that takes it"),
    ("[8 mine: 5H 3C] 2D", "8S 10C", "8S builds 10 with 2D",
     "you own the pile of 8, so you must keep a card that takes it"),
    ("5H", "3C 9S", "3C builds 8 with 5H",
     "you may build 8 only if you keep a card that takes it"),
    ("[8 theirs: 5H 3C] 6D", "2C 8S", "2C builds 8 with 6D",
     "there is already a pile of 8, so a build of 8 must include it"),
    ("[5 theirs locked: 4C AH 5D]", "3S 8H", "3S builds 8 with [5]",
     "the pile of 5 is locked, so its value stays"),
    ("[12 theirs: 7C 5H]", "3S 9H", "3S builds 9 with [12]",
     "a pile may be raised, but not lowered"),
    ("[5 theirs: 4C AH] 2D", "3S 10C", "3S builds 10 with [5] 2D",
     "3S makes the pile of 5 into 8, not 10, and loose cards do not help"),
    ("[5 theirs: 4C AH]", "3S 10C", "3S builds 10 with [5]",
     "3S makes the pile of 5 into 8, not 10"),
    ("[5 theirs: 4C AH] [4 theirs: 3D AD]", "AS 10C", "AS builds 10 with [5] [4]",
     "a pile is never part of a sum, so only one can change its value"),
    ("[14 theirs: KH AH]", "AS AD", "AS builds 14 with [14]",
     "AS counts 1 in a build, and no loose cards make that up to 14"),
    ("5H", "9C 5S", "9C builds 5 with 5H",
     "9C counts 9 in a build, which is more than 5"),
    ("5H 4D", "3C 8S", "3C builds 8 with 4D",
     "3C and 4D make 7, and you are building 8"),
    ("[5 theirs: 4C AH] 4D", "9S", "9S takes [5] 4D",
     "the pile of 5 is taken only by a card of exactly that value"),
    ("[8 theirs: 5H 3C]", "5S", "5S takes 5H",
     "5H is in a pile, which is never split"),
]  # fmt: skip


@pytest.mark.parametrize(("table", "hand", "move", "reason"), REFUSALS)
def test_a_refusal_names_the_rule(table, hand, move, reason):
    assert refusal(position(table, hand), move) == reason


REFUSALS_WITH_OPTIONS = [
    ({"group_size": 2}, "2H 3D", "4S 9H", "4S builds 9 with 2H 3D",
     "a group may have at most 2 cards"),
    ({"change_own": False}, "[5 mine: 4C AH]", "3S 8H 5D", "3S builds 8 with [5]",
     "you own that pile, so you may not raise or lower it"),
    ({"lowering": True}, "[6 theirs: 4C 2H]", "8S 4H", "8S builds 4 with [6]",
     "8S counts 8, which is too much to lower the pile of 6"),
    ({"loose_cards_raise": True}, "[6 theirs: 4C 2H] 7H", "4H KH", "4H builds 13 with [6] 7H",
     "4H makes the pile of 6 into 10, and no loose cards make that up to 13"),
    ({"base": "swedish"}, "[14 mine: KH AH] AD", "AS AC", "AS builds 1 with AD",
     "you would own piles of 1 and 14, so you must keep a different card for each"),
    ({"base": "swedish"}, "[14 theirs: KH AH] [1 theirs: AD AC]", "AS", "AS takes [1] [14]",
     "a card takes one value for the whole capture"),
]  # fmt: skip


@pytest.mark.parametrize(("options", "table", "hand", "move", "reason"), REFUSALS_WITH_OPTIONS)
def test_a_refusal_names_the_house_rule(options, table, hand, move, reason):
    assert refusal(position(table, hand, **options), move) == reason


def test_taking_all_includes_the_pile():
    rules = kasino.load_rules("byggkasino", {"capture.take": "all"})
    spot = kasino.Position(rules, "[8 theirs: 5H 3C] 8D", "8S")
    reason = "you must take all that you can, and this leaves the pile of 8"
    assert refusal(spot, "8S takes 8D") == reason
