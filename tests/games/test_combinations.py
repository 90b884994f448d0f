"""Any mix of options and plugins is refused when it loads, or keeps the engine's promises."""

from random import Random

import pytest

import kasino
from kasino.testing import check_conformance

CHOICES = {
    "players.min": [2, 3, 5],
    "players.max": [2, 3, 4, 6],
    "teams": [True, False],
    "deck.copies": [1, 2, 3],
    "deck.remove": [["J", "Q", "K"], ["spades"], ["A", "10D", "2S"], [*"23456789", "clubs"]],
    "deal.hand": [1, 3, 5, 8],
    "deal.first_hand": [1, 6],
    "deal.table": [0, 1, 4, 7, 12],
    "deal.packet": [1, 3],
    "deal.by_players": [{3: {"table": 1}}, {2: {"hand": 2}}],
    "values.A": [1, [1, 14], {"hand": [1, 11], "table": 14}],
    "values.K": [1, 50, [3, 13]],
    "values.hearts": [5, {"table": [2, 7]}],
    "capture.duty": ["none", "card", "hand"],
    "capture.take": ["any", "all"],
    "capture.leftovers": ["last_capturer", "nobody"],
    "scoring.sweep": [0, -2, 5],
    "scoring.most_cards": [0, -1, 3],
    "scoring.most_spades": [0, 2],
    "scoring.last_capture": [0, 1],
    "scoring.cards": [{"hearts": -1}, {"K": 2, "KS": 0}],
    "scoring.tied_majority": ["nobody", "split", "carry_over"],
    "scoring.spades_over": [{"count": 3, "points": 2}],
    "scoring.sweeps.last_card": [True, False],
    "scoring.sweeps.last_deal": [True, False],
    "scoring.sweeps.until_score": [1, 10],
    "scoring.sweeps.cancel": [True, False],
    "match.rounds": [1, 2],
    "match.target": [1, 16],
    "match.tie": ["shared", "play_on", "most_spades"],
}
PLUGIN_CHOICES = {
    "krypkasino": {
        "forced_sweep": [True, False],
        "sweep_penalty": [0, 5],
        "twin_sweep_penalty": [0, 10],
        "set_aside": [["K"], ["hearts", "A"]],
    },
    "byggkasino": {
        "group_size": [1, 2, 3],
        "lowering": [True, False],
        "change_own": [True, False],
        "loose_cards_raise": [True, False],
    },
    "mulle": {
        "high_cards_need_pile": [True, False],
        "intag": [{"spades": 1}, {"A": 3}],
        "intag_points": [-1, 2],
        "intag_over": [0, 5],
    },
}


def some_of(choices, rng, share):
    return {key: rng.choice(values) for key, values in choices.items() if rng.random() < share}


def random_changes(rng):
    plugins = rng.sample(sorted(PLUGIN_CHOICES), rng.randint(0, 3))
    options = {name: some_of(PLUGIN_CHOICES[name], rng, 0.6) for name in plugins}
    return {"plugins": plugins, **options, **some_of(CHOICES, rng, 0.3)}


@pytest.mark.parametrize("seed", range(40))
def test_the_first_random_mix_that_loads_conforms(seed):
    rng = Random(seed)
    for _ in range(30):
        base, changes = rng.choice(["kasino", "swedish", "finnish"]), random_changes(rng)
        try:
            rules = kasino.load_rules(base, changes)
        except kasino.RulesError:
            continue
        print(base, changes)  # Shown if the check fails.
        check_conformance(rules, matches=1, rounds=1, seed=seed)
        return
    pytest.fail("no mix loaded")
