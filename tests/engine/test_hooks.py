"""A small plugin for each hook changes the game as it should."""

from dataclasses import replace

import pytest
from engine.playing import moves_in, played, plugin, random_play, refusal, rules_with, state

import kasino
from kasino import Card, CardValue, Forbid, Groups, Offer
from kasino.testing import ConformanceError, check_conformance


def capture_rules(*rules):
    return plugin(capture_rules=lambda: rules)


def scoring(*rules):
    return plugin(scoring=lambda: rules)


def kings_count(change):
    def valuation(card, value):
        return CardValue(change(value.hand[0]), value.table) if card.rank == "K" else None

    return plugin(card_valuation=valuation)


def test_a_valuation_changes_what_a_card_takes():
    rules = rules_with(x=kings_count(lambda _: [3, 20]))
    assert moves_in(rules, "KD 7H 3C", "KS") == {"KS takes KD 7H", "KS takes 3C"}


def test_later_plugins_refine_earlier_ones():
    double, add_one = kings_count(lambda value: value * 2), kings_count(lambda value: value + 1)
    assert rules_with(a=double, b=add_one).values[Card("KS")].hand == (27,)
    assert rules_with(b=add_one, a=double).values[Card("KS")].hand == (28,)


def test_a_plugin_that_is_not_listed_takes_no_part():
    rules = kasino.load_rules("kasino", plugins={"x": kings_count(lambda _: 20)})
    assert rules.values[Card("KS")].hand == (13,)


ONE_AT_A_TIME = Forbid("One card at a time.", lambda move: len(move.loose) > 1)


def test_a_forbidden_move_is_neither_listed_nor_allowed():
    rules = rules_with(x=capture_rules(ONE_AT_A_TIME))
    assert moves_in(rules, "KD 10H 3C", "KS") == {"KS takes KD"}
    assert refusal(rules, "KD 10H 3C", "KS", "KS takes 10H 3C") == "One card at a time."
    check_conformance(rules, matches=1, rounds=1)


@pytest.mark.parametrize("base", ["kasino", "krypkasino"])
def test_forbidding_the_only_capture_frees_the_card_to_trail(base):
    rules = rules_with(base, x=capture_rules(ONE_AT_A_TIME))
    assert moves_in(rules, "10H 3C", "KS 4D") == {"KS trails", "4D trails"}
    assert str(kasino.Position(rules, "10H 3C", "KS").check("KS trails")) == "KS trails"


def test_a_forbid_may_look_at_the_position():
    no_sweeps = Forbid("No sweeps.", lambda move, here: 0 < len(here.table) == len(move.loose))
    rules = rules_with(x=capture_rules(no_sweeps))
    assert moves_in(rules, "KD KH", "KS") == {"KS takes KD", "KS takes KH"}


def test_a_plugin_may_allow_captures_of_another_value():
    def fifteens(card):
        return [Offer(card, "capture", Groups(15 - card.number, most=1))]

    rules = rules_with(x=capture_rules(kasino.Allow("Make 15.", fifteens)))
    assert moves_in(rules, "8H 8D 7D", "7S") == {"7S takes 7D", "7S takes 8H", "7S takes 8D"}
    assert refusal(rules, "8H 8D", "7S", "7S takes 8H 8D") == "a move may use only 1 group"
    check_conformance(rules, matches=1, rounds=1)


def test_rules_run_by_phase_whatever_their_order():
    def jacks_take_all(offers, here):
        jacks = [card for card in here.hand if card.rank == "J" and here.table]
        return [*offers, *(Offer(jack, "capture", loose=here.table) for jack in jacks)]

    def no_spades(offers, _):
        return [offer for offer in offers if offer.action == "trail" or offer.card.suit != "S"]

    rules = rules_with(
        veto=capture_rules(kasino.Veto("Spades do not capture.", no_spades)),
        amend=capture_rules(kasino.Amend("A jack takes everything.", jacks_take_all)),
    )
    assert moves_in(rules, "KD 2H", "JS JH") == {"JH takes KD 2H"}
    assert moves_in(rules, "KD 2H", "JS") == {"JS trails"}
    assert refusal(rules, "KD 2H", "JS", "JS takes KD 2H") == "Spades do not capture."


def test_a_duty_chooses_among_offers_that_hold_a_move():
    def highest_captures(offers, _):
        captures = [offer for offer in offers if offer.action == "capture"]
        return [max(captures, key=lambda offer: offer.card.number)] if captures else offers

    rules = rules_with(x=capture_rules(kasino.Duty("Capture high.", highest_captures)))
    assert moves_in(rules, "7H 3H", "KS 7S 3S") == {"7S takes 7H"}
    assert refusal(rules, "7H 3H", "KS 7S 3S", "3S takes 3H") == "Capture high."


def test_plugins_that_leave_no_move_are_named_with_their_rules():
    def no_captures(offers, _):
        return [offer for offer in offers if offer.action != "capture"]

    rules = rules_with(
        meek=capture_rules(kasino.Veto("Never capture.", no_captures)),
        bold=capture_rules(Forbid("Never trail.", lambda move: move.action == "trail")),
    )
    with pytest.raises(kasino.PluginError, match="no legal move") as stuck:
        moves_in(rules, "7H", "7S")
    assert "\"Never capture.\" (plugin 'meek')" in str(stuck.value)
    assert "\"Never trail.\" (plugin 'bold')" in str(stuck.value)
    with pytest.raises(ConformanceError, match="no legal move"):
        check_conformance(rules)


def test_the_lines_and_awards_of_all_plugins_add_up():
    extra = rules_with(
        a=scoring(
            kasino.Award("Trail", "A trail costs 1.", -1, on="trail"),
            kasino.PerCard("Hearts", 10, of="hearts"),
        ),
        b=scoring(
            kasino.Majority("Most sevens", points=100, of="7"),
            kasino.Line("Seat", "A side scores its number.", lambda tally: [0, 1]),
        ),
    )
    (plain,) = played(rules_with(), rounds=1, seed=3).results
    (result,) = played(extra, rounds=1, seed=3).results
    for side, cards in enumerate(plain.cards):
        trails = sum(turn.seat == side and turn.move.action == "trail" for turn in plain.turns)
        hearts = sum(card.suit == "H" for card in cards)
        has_sevens = sum(card.rank == "7" for card in cards) > 2
        gained = -trails + 10 * hearts + 100 * has_sevens + side
        assert result.points[side] == plain.points[side] + gained


def test_a_win_condition_may_turn_the_game_around():
    rules = rules_with(
        x=plugin(win_condition=lambda condition: replace(condition, lowest_wins=True))
    )
    usual, turned = played(rules_with()), played(rules)
    assert usual.scores == turned.scores
    assert {usual.winners, turned.winners} == {(0,), (1,)}


def test_a_win_condition_may_end_the_match_early():
    def decide(results):
        return [1] if len(results) == 2 else None

    game = played(
        rules_with(x=plugin(win_condition=lambda condition: replace(condition, decide=decide)))
    )
    assert (len(game.results), game.winners) == (2, (1,))


def test_a_setup_may_change_the_deck_and_the_deal():
    def small(setup):
        return replace(setup, deck=kasino.DECK[:20], deals={3: kasino.Deal(2, 3, table=5)})

    rules = rules_with(x=plugin(setup=small))
    view = kasino.Game(rules, 3).view(0)
    assert rules.player_counts == (3,)
    assert (view.hand_sizes, len(view.table), view.stock_size) == ((2, 2, 2), 5, 9)


class Limit(kasino.Options):
    most: int = 1


def limiter(**manifest):
    return plugin(
        manifest=lambda: kasino.Manifest(options=Limit, **manifest),
        capture_rules=lambda options: [Forbid("Fewer.", lambda m: len(m.loose) > options.most)],
    )


def test_a_plugin_gets_its_own_options():
    rules = rules_with(changes={"x.most": 2}, x=limiter())
    assert moves_in(rules, "KD 10H 3C", "KS") == {"KS takes KD", "KS takes 10H 3C"}
    with pytest.raises(kasino.RulesError, match="mots"):
        rules_with(changes={"x.mots": 2}, x=limiter())


def test_a_plugin_may_bring_settings_and_need_another():
    rules = rules_with(x=limiter(settings={"capture": {"duty": "none"}}))
    assert moves_in(rules, "KD", "KS") == {"KS takes KD", "KS trails"}
    with pytest.raises(kasino.RulesError, match="byggkasino"):
        rules_with(x=limiter(needs=["byggkasino"]))


def test_a_plugin_may_ship_rule_files(tmp_path):
    (tmp_path / "modest.yaml").write_text("name: Modest\nextends: kasino\nplugins: [x]\n")
    rules = kasino.load_rules("modest", plugins={"x": limiter(rule_files=tmp_path)})
    assert moves_in(rules, "KD 10H 3C", "KS") == {"KS takes KD"}


def test_a_misspelled_hook_is_an_error():
    with pytest.raises(kasino.KasinoError, match="did you mean 'kasino_scoring'"):
        rules_with(x=plugin(scorring=lambda: None))


def fail(*_):
    raise ZeroDivisionError


@pytest.mark.parametrize(
    "broken",
    [
        capture_rules(kasino.Veto("Broken.", fail)),
        capture_rules(Forbid("Broken.", fail)),
        scoring(kasino.Award("Award", "Broken.", fail)),
        scoring(kasino.Line("Line", "Broken.", fail)),
    ],
    ids=["veto", "forbid", "award", "line"],
)
def test_a_rule_that_fails_is_named_and_leaves_the_game_as_it_was(broken):
    game = kasino.Game(rules_with(x=broken), seed=1)
    before = state(game)
    with pytest.raises(kasino.PluginError, match=r"plugin 'x' failed .*Broken.*ZeroDivisionError"):
        for _ in random_play(game):
            before = state(game)
    assert state(game) == before
