"""What the bots choose, and what they may not know."""

from random import Random
from types import SimpleNamespace

import pytest

import kasino
from kasino.bots.hints import hint
from kasino.bots.search import Effort, SearchBot

BOTS = ["random", "greedy", "casual", "expert"]
GAMES = ["kasino", "krypkasino", "byggkasino", "mulle"]


def dealt(name, hand, table, changes=None):
    """A two-player game whose first deal gives seat 0 this hand and this table."""
    hand, table = map(kasino.parse_cards, (hand, table))
    deal = {"first_hand": len(hand), "table": len(table), "packet": 26}
    rules = kasino.load_rules(name, {"deal": deal} | (changes or {}))
    rest = list(rules.setup.deck)
    for card in (*hand, *table):
        rest.remove(card)
    return kasino.Game(rules, shuffles=[[*hand, *rest[: len(hand)], *table, *rest[len(hand) :]]])


def choice(bot, game):
    return str(kasino.load_bot(bot, seed=1).choose(game.view(game.turn)))


@pytest.mark.parametrize(
    ("name", "hand", "table", "move"),
    [
        ("kasino", "10H 9C", "10D 4H 3H 2H", "10H takes 10D"),
        ("kasino", "9H 5C", "5H 4C", "9H takes 5H 4C"),
        ("kasino", "9H 8C", "9S 8H", "9H takes 9S"),
        ("kasino", "AS 10D 5S 6H", "KH QH", "6H trails"),
        ("krypkasino", "7C 3S", "7H KD", "3S trails"),
        ("krypkasino", "10D 6H", "KH QH", "10D trails"),
        ("byggkasino", "3C 8H", "5H KD", "3C builds 8 with 5H"),
        ("mulle", "KH 9C", "KH 4S 5S QD", "KH takes KH"),
    ],
)
def test_greedy_takes_what_gains_most_and_gives_away_the_least(name, hand, table, move):
    assert choice("greedy", dealt(name, hand, table)) == move


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_bots_learn_a_house_rule(bot):
    game = dealt("kasino", "10H 9C", "10D 9H", {"scoring.cards.9H": 20})
    assert choice(bot, game) == "9C takes 9H"


def test_the_expert_sees_the_sweep_that_it_would_leave():
    game = dealt("kasino", "2H KH", "3C 5C", {"scoring.sweep": 20})
    assert (choice("greedy", game), choice("expert", game)) == ("2H trails", "KH trails")


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("bot", BOTS)
def test_a_choice_does_not_change_when_hidden_cards_are_swapped(name, bot):
    rng = Random(5)
    game = kasino.Game(kasino.load_rules(name), seed=5)
    while len(game.turns) < 9 or len(list(game.legal_moves())) < 2:
        game.play(rng.choice(list(game.legal_moves())))
    swapped = game.view(game.turn).imagine(rng)
    assert swapped.view(1 - game.turn).hand != game.view(1 - game.turn).hand
    assert choice(bot, swapped) == choice(bot, game)


@pytest.mark.parametrize(
    ("name", "shuffles"), [("kasino", 30), ("krypkasino", 10), ("byggkasino", 8), ("mulle", 3)]
)
def test_searching_beats_greedy(name, shuffles):
    rules = kasino.load_rules(name, {"match.rounds": 1})
    searcher, greedy = SearchBot(1, Effort(8, 12, 8000, 30_000)), kasino.load_bot("greedy")
    lead = 0
    for seed in range(shuffles):
        for seat in (0, 1):
            game = kasino.Game(rules, seed=seed)
            while not game.is_over:
                game.play((searcher if game.turn == seat else greedy).choose(game.view(game.turn)))
            lead += game.scores[seat] - game.scores[1 - seat]
    assert lead < 0 if rules.win_condition.lowest_wins else lead > 0


def best_margin(game, seat):
    if game.is_over:
        return game.scores[seat] - game.scores[1 - seat]
    margins = [best_margin(after(game, move), seat) for move in game.legal_moves()]
    return max(margins) if game.turn == seat else min(margins)


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


@pytest.mark.parametrize("seed", range(6))
def test_the_expert_plays_the_last_deal_perfectly(seed):
    game = kasino.Game(kasino.load_rules("byggkasino", {"match.rounds": 1}), seed=seed)
    while len(game.turns) < 42:
        game.play(choice("greedy", game))
    assert best_margin(after(game, choice("expert", game)), 0) == best_margin(game, 0)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("bot", BOTS)
def test_bots_answer_on_a_crowded_table(name, bot):
    game = kasino.Game(kasino.load_rules(name, {"deal.table": 30}), seed=2)
    game.play(choice(bot, game))
    assert game.turn == 1


def test_a_hint_gives_the_gains_of_its_move():
    move, reason = hint(dealt("kasino", "KH 2C", "10D 3H").view(0))
    assert (str(move), reason) == ("KH takes 10D 3H", "it is your only legal move")
    move, reason = hint(dealt("kasino", "KH 3C", "10D 3H").view(0))
    assert str(move) == "KH takes 10D 3H"
    assert reason.startswith("it collects 3 cards worth 2 points and scores 1 for sweep; ")


def test_a_bot_refuses_a_turn_that_is_not_its_own():
    game = kasino.Game(kasino.load_rules("kasino"), seed=1)
    with pytest.raises(kasino.KasinoError, match="not this seat's turn"):
        kasino.load_bot("expert").choose(game.view(1))


def test_bots_value_a_line_that_is_a_callable():
    def count(tally):
        return [9 * (kasino.Card("9H") in cards) for cards in tally.cards]

    plugin = SimpleNamespace(kasino_scoring=kasino.hookimpl(lambda: [kasino.Line("9H", "", count)]))
    game = dealt("kasino", "8S 9C", "8H 9H")
    changes = {"plugins": ["odd"], "deal": game.rules.settings["deal"]}
    rules = kasino.load_rules("kasino", changes, plugins={"odd": plugin})
    assert choice("greedy", game) == "8S takes 8H"
    assert choice("greedy", kasino.Game(rules, shuffles=game.shuffles)) == "9C takes 9H"
