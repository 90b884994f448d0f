"""The conformance kit catches plugins that are broken on purpose."""

from itertools import count
from random import Random
from types import SimpleNamespace

import pytest

import kasino
from kasino.engine.round import Round
from kasino.testing import ConformanceError, check_conformance


def with_rule(hook, rule):
    plugin = SimpleNamespace(**{hook: kasino.hookimpl(lambda: [rule])})
    return kasino.load_rules("kasino", {"plugins": ["odd"]}, plugins={"odd": plugin})


def capture_rule(rule):
    return with_rule("kasino_capture_rules", rule)


def fickle_forbid():
    chance = Random(0).random
    return capture_rule(kasino.Forbid("Odd.", lambda move: move.loose and chance() < 0.3))


def fickle_offers():
    chance = Random(0).random
    return capture_rule(
        kasino.Duty("Odd.", lambda offers, _: offers[:1] if chance() < 0.5 else offers)
    )


def no_move():
    return capture_rule(kasino.Forbid("No kings.", lambda move: move.card.rank == "K"))


def offers_a_card_that_is_not_held():
    offer = kasino.Offer(kasino.Card("AS"), "trail")
    return capture_rule(kasino.Amend("Odd.", lambda offers, _: [*offers, offer]))


def captures_nothing():
    def add(offers, position):
        return [*offers, kasino.Offer(position.hand[0], "capture")]

    return capture_rule(kasino.Amend("Odd.", add))


def offers_a_move_twice():
    return capture_rule(kasino.Duty("Odd.", lambda offers, _: [*offers, *offers]))


def counting_award():
    calls = count(1)
    return with_rule("kasino_scoring", kasino.Award("Odd", "Odd.", lambda *_: next(calls)))


def counting_line():
    calls = count()
    line = kasino.Line("Odd", "Odd.", lambda tally: [next(calls) for _ in tally.cards])
    return with_rule("kasino_scoring", line)


def line_for_two_sides_only():
    return with_rule("kasino_scoring", kasino.Line("Odd", "Odd.", lambda _: [0, 0]))


@pytest.mark.parametrize(
    ("broken", "finding"),
    [
        (fickle_forbid, "listed|no legal move|run again"),
        (fickle_offers, "listed|run again"),
        (no_move, "no legal move.*No kings"),
        (offers_a_card_that_is_not_held, "plugin 'odd'.*not a move that this hand can make"),
        (captures_nothing, "plugin 'odd'.*not a move that this hand can make"),
        (offers_a_move_twice, "listed twice"),
        (counting_award, "change from one call to the next"),
        (counting_line, "loads with other scores"),
        (line_for_two_sides_only, "(?s)plugin 'odd'.*with 3 players"),
    ],
)
def test_a_broken_plugin_fails_with_the_seed_and_the_position(broken, finding):
    with pytest.raises(ConformanceError, match=finding) as failure:
        check_conformance(broken(), seed=41)
    assert "seed 41" in str(failure.value)
    assert "Position('Kasino', table=" in str(failure.value)


def test_a_lost_card_is_noticed(monkeypatch):
    apply = Round.apply

    def lossy(round_, move):
        apply(round_, move)
        round_.captured[0] = round_.captured[0][1:]

    monkeypatch.setattr(Round, "apply", lossy)
    with pytest.raises(ConformanceError, match="lost or doubled"):
        check_conformance("kasino")
