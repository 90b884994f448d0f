"""The caches of sums stay within their bound, and never change an answer."""

import gc

import pytest
from engine.playing import random_play

import kasino
from kasino.engine import memo


def listings(name):
    rules = kasino.load_rules(name)
    game = kasino.Game(rules, seed=3)
    return rules, [list(game.legal_moves()) for _ in random_play(game, rounds=2)]


def entries(rules):
    sums = rules._book.sums
    budgets = (sums._budget, sums.search_budget)
    memos = [each for each in gc.get_objects() if isinstance(each, memo.Memo)]
    return sum(len(each) for each in memos if each._budget in budgets)


@pytest.mark.parametrize("name", ["krypkasino", "mulle"])
def test_a_tiny_bound_holds_and_gives_the_same_moves(name, monkeypatch):
    roomy, expected = listings(name)
    monkeypatch.setattr(memo, "MOST_CACHED", 50)
    cramped, moves = listings(name)
    assert moves == expected
    assert entries(cramped) <= 2 * 51 < entries(roomy)
