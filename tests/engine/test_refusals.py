"""A refused move names the rule that it broke, in a player's words."""

import pytest
from engine.playing import refusal
from games.rule_sets import bundled

import kasino

REFUSALS = [
    ("kasino", "9H 3C", "KS", "KS takes 9H 3C",
     "9H and 3C make 12, and your king takes 13"),
    ("kasino", "AH", "AS", "AS takes AH",
     "AH counts 1, and your ace takes 14"),
    ("kasino", "10H", "10D", "10D takes 10H",
     "10H counts 10, and your 10D takes 16"),
    ("kasino", "6C", "2D", "2D takes 6C",
     "6C counts 6, and your 2D takes 2"),
    ("kasino", "9H 8C 3D", "10S", "10S takes 9H 8C 3D",
     "9H, 8C and 3D cannot be split into groups of 10"),
    ("swedish", "9H 3C", "AS", "AS takes 9H 3C",
     "9H and 3C make 12, and your ace takes 1 or 14"),
    ("kasino", "7H", "7C 3S", "3S trails",
     "your 7C can capture, so you may not trail"),
    ("kasino", "7H", "7C", "7D takes 7H",
     "you do not hold 7D"),
    ("kasino", "7H", "7C", "7C takes 7D",
     "7D is not on the table"),
    ("kasino", "4H", "8C", "8C takes 4H 4H",
     "the move uses 4H more often than it lies on the table"),
    ("kasino", "5H", "3C 8S", "3C builds 8 with 5H",
     "Kasino allows no build here"),
    ("kasino", "5H", "8S", "8S takes [8]",
     "there is no pile '[8]' on the table"),
    ("krypkasino", "8H 5C 3D KD", "8S", "8S takes 8H",
     "you must take all that you can, and this leaves a group of 8"),
]  # fmt: skip


@pytest.mark.parametrize(("name", "table", "hand", "move", "reason"), REFUSALS)
def test_the_wording(name, table, hand, move, reason):
    assert refusal(bundled(name), table, hand, move) == reason


@pytest.mark.parametrize(
    ("name", "table", "hand", "move"),
    [
        pytest.param("krypkasino", "AC AD AH", "3D", "3D takes AH AD", id="a forced sweep"),
        pytest.param("mulle", "4H 3H", "4H", "4H takes 4H 3H", id="a loose twin"),
        pytest.param("mulle", "[14 theirs: KH AH] 5C", "AD", "AD takes [14] 5C", id="a high card"),
    ],
)
def test_a_wrong_sum_is_explained_where_a_rule_leaves_one_exact_capture(name, table, hand, move):
    assert "the rules do not allow" not in refusal(bundled(name), table, hand, move)


def test_a_build_that_falls_short_is_not_told_to_add_its_whole_value():
    table, move = "[5 theirs: 3H 2H] AH", "4C builds 5 with [5]"
    assert "that make 5" not in refusal(bundled("byggkasino"), table, "4C 5C", move)


def test_a_number_of_players_that_cannot_play():
    with pytest.raises(kasino.KasinoError, match="Kasino is for 2, 3 or 4 players, not 5"):
        kasino.Game(bundled("kasino"), players=5)
