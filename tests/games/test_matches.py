"""What holds throughout a match, for every rule set and number of players."""

from collections import Counter
from itertools import chain

import pytest
from engine.playing import face_up, hands, played, random_play
from games.rule_sets import NAMES, SEATINGS, bundled
from games.rulebooks import BOOKS

import kasino
from kasino.testing import check_conformance


def line(result, label):
    (found,) = [line for line in result.lines if line.label == label]
    return found


@pytest.mark.parametrize("name", NAMES)
def test_conformance(name):
    check_conformance(bundled(name), matches=1, rounds=1)


@pytest.mark.parametrize(("name", "players"), SEATINGS)
def test_no_card_is_lost_or_doubled_and_no_pile_outlives_its_deal(name, players):
    game = kasino.Game(bundled(name), players, seed=1)
    deck, deals = Counter(game.rules.setup.deck), set()
    for _ in random_play(game, rounds=3):
        view = game.view(game.turn)
        stock = game.shuffles[-1][len(game.shuffles[-1]) - view.stock_size :]
        assert face_up(view) + Counter(chain(stock, *hands(game))) == deck
        assert len({pile.value for pile in view.piles}) == len(view.piles)
        for seat, hand in enumerate(hands(game)):
            owned = [pile.value for pile in view.piles if pile.owner == seat]
            assert BOOKS[name].covers(hand, owned)
        if view.stage not in deals:
            deals.add(view.stage)
            assert view.piles == ()
    for result in game.results:
        assert Counter(chain(*result.cards)) == deck


@pytest.mark.parametrize(("name", "players"), SEATINGS)
def test_a_match_ends_and_the_best_total_wins(name, players):
    game = played(bundled(name), players, seed=2)
    assert game.scores == tuple(map(sum, zip(*(r.points for r in game.results), strict=True)))
    best = (min if "kryp" in name else max)(game.scores)
    assert {game.scores[side] for side in game.winners} == {best}


@pytest.mark.parametrize(
    ("name", "rounds"),
    [
        ("kasino", 9),
        ("krypkasino", 9),
        ("krypkasino-two-decks", 9),
        ("byggkasino", 9),
        ("mulle", 2),
    ],
)
def test_a_match_of_rounds(name, rounds):
    assert len(played(bundled(name)).results) == rounds


@pytest.mark.parametrize(("name", "target"), [("swedish", 16), ("overspader", 21), ("finnish", 16)])
def test_a_match_to_a_target(name, target):
    assert bundled(name).win_condition.target == target
    results = played(bundled(name)).results
    assert max(results[-2].scores) < target <= max(results[-1].scores)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("name", ["kasino", "krypkasino", "byggkasino"])
def test_a_round_gives_nine_points_besides_sweeps_and_tied_majorities(name, players):
    for result in played(bundled(name), players).results:
        cards = [len(cards) for cards in result.cards]
        spades = [sum(card.suit == "S" for card in cards) for cards in result.cards]
        ties = sum(counts.count(max(counts)) > 1 for counts in (cards, spades))
        sweeps = sum(turn.is_sweep for turn in result.turns)
        assert sum(result.points) == 9 + sweeps - ties


@pytest.mark.parametrize("players", [2, 3, 4])
def test_intag_totals_forty(players):
    for result in played(bundled("mulle"), players).results:
        assert sum(line(result, "Intag").counts) == 40


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_two_deck_krypkasino_totals_forty_two_since_sweeps_only_move_points(players):
    results = played(bundled("krypkasino-two-decks"), players).results
    assert any(any(line(result, "Sweep penalty").points) for result in results)
    assert {sum(result.points) for result in results} == {42}
