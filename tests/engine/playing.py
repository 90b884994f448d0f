"""Ways to set up and play games in tests."""

from collections import Counter
from itertools import islice
from random import Random
from types import SimpleNamespace

import pytest

import kasino


def plugin(**hooks):
    """A plugin made of functions: `plugin(scoring=lambda: [...])`."""
    return SimpleNamespace(**{f"kasino_{name}": kasino.hookimpl(f) for name, f in hooks.items()})


def rules_with(base="kasino", changes=None, **plugins):
    """A rule set with these plugins added, in this order."""
    return kasino.load_rules(base, {"plugins": list(plugins), **(changes or {})}, plugins=plugins)


def moves_in(rules, table, hand):
    return {str(move) for move in kasino.Position(rules, table, hand).legal_moves()}


def refusal(rules, table, hand, move):
    with pytest.raises(kasino.IllegalMoveError) as refused:
        kasino.Position(rules, table, hand).check(move)
    return str(refused.value)


def random_move(game, rng):
    return rng.choice(list(islice(game.legal_moves(), 50)))


def random_play(game, rounds=None, seed=0):
    """Yield each move just before it is played, until the match or `rounds` rounds are over."""
    rng = Random(seed)
    while not game.is_over and len(game.results) != rounds:
        move = random_move(game, rng)
        yield move
        game.play(move)


def played(rules, players=2, rounds=None, seed=0):
    game = kasino.Game(rules, players, seed)
    for _ in random_play(game, rounds, seed):
        pass
    return game


def small_game(table, *deals, changes=None, base="kasino"):
    """A game whose deck is just these cards. A deal is the hands, leader first: `"KS 3C / 4D 5H"`.

    Every round is dealt the same way.
    """
    first, *later = [[kasino.parse_cards(hand) for hand in deal.split("/")] for deal in deals]
    loose = kasino.parse_cards(table)
    shuffle = [card for cards in (*first, loose, *(h for d in later for h in d)) for card in cards]
    players, size = len(first), len(first[0])
    settings = {
        "players": {"min": players, "max": players},
        "deck": {"remove": [str(card) for card in kasino.DECK if card not in shuffle]},
        "deal": {"hand": size, "table": len(loose), "packet": 26},
    }
    rules = kasino.load_rules(base, settings | (changes or {}))
    return kasino.Game(rules, players, shuffles=[shuffle] * 10)


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def hands(game):
    return [game.view(seat).hand for seat in range(game.players)]


def face_up(view):
    """Every card that all the players have seen in this round."""
    places = (view.table, view.set_aside, *view.captured, *(pile.cards for pile in view.piles))
    return Counter(card for cards in places for card in cards)


def public_state(view):
    return {
        name: getattr(view, name)
        for name in (
            "stage", "turn", "table", "piles", "hand_sizes", "stock_size", "captured", "sweeps",
            "awards", "set_aside", "last_capturer", "results", "scores", "winners", "turns",
        )
    }  # fmt: skip


def state(game):
    """All that can be observed of a game, for comparing two."""
    return public_state(game.view(0)), hands(game), game.shuffles, game.is_over
