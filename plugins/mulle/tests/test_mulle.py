from collections import Counter

import pytest

import kasino
from kasino.testing import check_conformance

PLAIN_SPADES = "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS"


def position(table, hand, **options):
    return kasino.Position(kasino.load_rules("mulle", {"mulle": options}), table, hand)


def points(*sides, awards=(), **options):
    awards = [kasino.Earned(label, 0, points) for label, points in awards]
    tally = kasino.Tally([kasino.parse_cards(cards) for cards in sides], awards)
    lines = kasino.load_rules("mulle", {"mulle": options}).score(tally)
    return [sum(line.points[side] for line in lines) for side in range(len(sides))]


def test_conformance():
    check_conformance("mulle", matches=1, rounds=1)


@pytest.mark.parametrize(("players", "sides"), [(2, 2), (3, 3), (4, 2)])
def test_the_deal_and_the_sides(players, sides):
    view = kasino.Game(kasino.load_rules("mulle"), players, seed=1).view(0)
    assert (view.hand_sizes, len(view.table), len(view.scores)) == ((8,) * players, 8, sides)
    assert Counter((*view.hand, *view.table, *view.unseen)) == Counter(kasino.DECK * 2)


@pytest.mark.parametrize(
    ("table", "move", "awards"),
    [
        pytest.param("8C KD", "8C takes 8C", {"Mulle": 8}, id="the played card's twin"),
        pytest.param("8C", "8C takes 8C", {"Mulle": 8, "Sweep": 1}, id="with a sweep"),
        pytest.param("8H KD", "8C takes 8H", {}, id="the same rank is no twin"),
        pytest.param("4D 4D KD", "8C takes 4D 4D", {"Mulle": 4}, id="loose twins"),
        pytest.param("4D 4D 8H 8H KD", "8C takes 4D 4D 8H 8H", {"Mulle": 12}, id="two at once"),
        pytest.param(
            "[8 theirs: 5H 3C] 5H 3D KD", "8C takes [8] 5H 3D", {"Mulle": 5}, id="piled and loose"
        ),
        pytest.param("[14 theirs: KH AH] 9D", "AH takes [14]", {"Mulle": 14}, id="a played ace"),
        pytest.param("AH AH KD", "2C takes AH AH", {"Mulle": 1}, id="aces from the table"),
        pytest.param("[15 theirs: KH 2S] 9D", "2S takes [15]", {"Mulle": 15}, id="Lillan"),
        pytest.param("[16 theirs: 10D 6C] 9D", "10D takes [16]", {"Mulle": 16}, id="Storan"),
        pytest.param("4D KD", "4D builds 8 with 4D", {}, id="a build scores nothing yet"),
    ],
)
def test_mullar(table, move, awards):
    spot = position(table, f"{move.split()[0]} 8S")
    assert {award.label: award.points for award in spot.awards(spot.check(move))} == awards


def test_a_round_scores_mullar_sweeps_and_twice_the_intag_over_twenty():
    intag_24 = f"{PLAIN_SPADES} AS AS 2S 2S 10D 10D AH"
    awards = [("Mulle", 28), ("Sweep", 1), ("Sweep", 1)]
    assert points(intag_24, f"{PLAIN_SPADES} AH AD AD AC AC", awards=awards) == [38, 0]


def test_with_three_players_intag_counts_over_thirteen():
    assert points(f"{PLAIN_SPADES} AS AH", f"{PLAIN_SPADES} AS", "2S") == [2, 0, 0]


def test_the_intag_figures_are_options():
    assert points("10D AS", "KS", intag_over=1, intag_points=3) == [9, 0]


def test_with_the_option_off_a_high_card_captures_loose_cards_but_not_its_twin():
    spot = position("9C 5D AH", "AH", high_cards_need_pile=False)
    assert [str(move) for move in spot.legal_moves()] == ["AH takes 9C 5D"]


def test_a_pile_of_its_value_lets_a_card_choose_between_its_twin_and_everything():
    moves = position("[8 theirs: 5H 3C] 8S 8D", "8S").legal_moves()
    assert {str(move) for move in moves} == {"8S takes 8S", "8S takes [5H 3C] 8S 8D"}


@pytest.mark.parametrize(
    ("table", "move", "reason"),
    [
        ("8C 5D 3D", "8C takes 8C 5D 3D", "the twin of 8C lies loose, so it takes that card alone"),
        ("9C 5D", "AH takes 9C 5D", "AH captures only a pile of its value"),
        ("[14 theirs: KH AS] 9C 5D", "AH takes [14] 9C 5D", "and nothing along with it"),
    ],
)
def test_a_refusal_names_the_rule(table, move, reason):
    with pytest.raises(kasino.IllegalMoveError, match=reason):
        position(table, "8C AH").check(move)


def test_the_plugin_needs_byggkasino_before_it():
    with pytest.raises(kasino.RulesError, match="byggkasino"):
        kasino.load_rules("kasino", {"plugins": ["mulle"]})
