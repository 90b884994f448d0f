"""How a file goes on top of the one that it extends."""

from pathlib import Path

import pytest

import kasino
from kasino.rulesets.explaining import differences


@pytest.mark.parametrize(
    ("parent", "own", "changed"),
    [
        ("kasino", "scoring: {most_spades: 2}", {"scoring.most_spades": 2}),
        ("kasino", "scoring: {cards: {♦10: 3}}", {"scoring.cards.10D": 3}),
        ("kasino", "scoring: {cards: {2s: null}}", {"scoring.cards.2S": None}),
        ("kasino", "scoring: {sweep: null}", {"scoring.sweep": 0}),
        ("kasino", "scoring:\n  # sweep: 2", {}),
        ("kasino", "values: {A: {hand: 11}}", {"values.A.hand": [11]}),
        ("kasino", "values: {A: 11}", {"values.A.hand": [11], "values.A.table": [11]}),
        ("swedish", "values: {A: {hand: [2, 3]}}", {"values.A.hand": [2, 3]}),
        ("kasino", "match: {target: 16}", {"match.rounds": None, "match.target": 16}),
        ("swedish", "match: {rounds: 3}", {"match.rounds": 3, "match.target": None}),
        ("kasino", "match: {rounds: 9, target: 16}", {"match.target": 16}),
        ("kasino", "match: {tie: play_on}", {"match.tie": "play_on"}),
        ("krypkasino-two-decks", "krypkasino: {set_aside: [K]}", {"krypkasino.set_aside": ["K"]}),
        ("krypkasino", "plugins: [Krypkasino, standard]", {}),
    ],
)
def test_a_file_changes_only_what_it_names(load, parent, own, changed):
    found = differences(kasino.load_rules(parent), load(f"extends: {parent}\n{own}"))
    assert {key: value for key, _, value in found} == changed


def test_plugins_add_to_the_parents_in_order(load):
    rules = load("extends: krypkasino\nplugins: [byggkasino]")
    assert rules.settings["plugins"] == ["standard", "krypkasino", "byggkasino"]


def test_a_plugins_settings_yield_only_to_the_file_that_adds_it(load):
    rules = load("extends: byggkasino\ncapture: {take: any}\nplugins: [krypkasino]")
    assert (rules.settings["capture"]["duty"], rules.settings["capture"]["take"]) == ("card", "any")


def test_name_and_description_are_not_inherited(load):
    rules = load("extends: kasino")
    assert (rules.name, rules.description) == ("ours", "")


def test_changes_go_on_top_and_keep_the_name():
    rules = kasino.load_rules("kasino", {"match.target": 16, "scoring": {"cards": {"10d": 3}}})
    assert rules.name == "Kasino"
    assert (rules.win_condition.rounds, rules.win_condition.target) == (None, 16)
    assert rules.settings["scoring"]["cards"] == {"A": 1, "2S": 1, "10D": 3}


def test_a_path_starts_from_the_file_that_names_it(load):
    Path("family").mkdir()
    Path("family/mother.yaml").write_text("extends: grandmother.yml\nscoring: {sweep: 3}")
    Path("family/grandmother.yml").write_text("extends: kasino\nscoring: {sweep: 2, most_cards: 5}")
    scoring = load("extends: family/mother.yaml").settings["scoring"]
    assert (scoring["sweep"], scoring["most_cards"]) == (3, 5)


def test_a_house_rule_goes_by_its_stem_in_any_spelling(home):
    (home / "rules").mkdir()
    as_macos_stores_it = "Va\N{COMBINING RING ABOVE}r.yml"
    (home / "rules" / as_macos_stores_it).write_text("extends: kasino\nname: Ours")
    assert kasino.load_rules("VÅR").name == "Ours"


def test_a_house_rule_cannot_replace_an_installed_one(home):
    (home / "rules").mkdir()
    (home / "rules/kasino.yaml").write_text("extends: mulle")
    assert kasino.load_rules("kasino").name == "Kasino"
