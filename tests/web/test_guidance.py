"""What the page is told about picked cards, against the engine's own lists."""

from itertools import islice
from random import Random

import pytest

from kasino import Game, load_rules
from kasino.web.guidance import guide
from kasino.web.messages import Consider
from kasino.web.presenting import present_move


def advice_on(view, card, loose=(), piles=()):
    picks = {"card": str(card), "loose": list(loose), "piles": list(piles)}
    return guide(view, Consider(id=1, type="consider", stamp="", **picks))


@pytest.mark.parametrize("rules", ["kasino", "swedish", "krypkasino", "byggkasino", "mulle"])
def test_every_legal_move_has_its_button_and_no_other_has_one(rules):
    game, rng = Game(load_rules(rules, {"match.rounds": 1}), seed=3), Random(3)
    while not game.is_over:
        view = game.view(game.turn)
        moves = list(islice(view.legal_moves(), 200))
        for move in rng.sample(moves, min(len(moves), 4)):
            shown = present_move(move, view.piles)
            buttons = advice_on(view, move.card, shown["loose"], shown["piles"])["buttons"]
            allowed = {view.check(each["move"]) for each in buttons if not each["refusal"]}
            assert move in allowed
        game.play(rng.choice(moves))


@pytest.mark.parametrize("rules", ["kasino", "swedish", "krypkasino", "byggkasino"])
@pytest.mark.parametrize("seed", range(3))
def test_a_card_reaches_exactly_the_cards_of_its_captures(rules, seed):
    view = Game(load_rules(rules, {"deal.table": 16}), seed=seed).view(0)
    for card in view.hand:
        captures = [move for move in view.legal_moves(card) if move.action == "capture"]
        advice = advice_on(view, card)
        reached = {str(each) for move in captures for each in move.loose}
        assert set(advice["takes"]["loose"]) == reached
        suggested = [
            len(move["loose"]) for move in advice["suggestions"] if move["action"] == "capture"
        ]
        assert suggested == sorted(len(move.loose) for move in captures)[-1:]


@pytest.mark.parametrize("seed", range(5))
def test_on_forty_cards_everything_low_enough_is_reached(seed):
    view = Game(load_rules("kasino", {"deal.table": 40}), seed=seed).view(0)
    numbers = {card.number for card in view.table}
    for card in view.hand:
        (value,) = view.rules.values[card].hand
        reached = advice_on(view, card)["takes"]["loose"]
        for other in view.table:
            rest = value - other.number
            if rest == 0 or (rest in numbers and rest != other.number):
                assert str(other) in reached
            assert rest >= 0 or str(other) not in reached


def test_the_sum_shows_each_choice_of_value():
    rules = load_rules("swedish", {"deal.table": 40})
    view = Game(rules, seed=1).view(0)
    by_rank = {card.rank: str(card) for card in view.table}
    advice = advice_on(view, view.hand[0], [by_rank["5"], by_rank["A"]])
    assert advice["sum"] == "5 + 1/14 = 6 or 19"
    assert advice["buttons"][-1]["refusal"] == "to trail, pick no cards on the table"
