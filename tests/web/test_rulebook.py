"""The rule sets and options that a browser may choose."""

import pytest

from kasino import RulesError, load_rules
from kasino.folders import bundled_rules_dir, house_rules_dir
from kasino.rulesets.explaining import differences
from kasino.rulesets.library import Library
from kasino.web.rulebook import Rulebook


@pytest.fixture
def rulebook():
    return Rulebook(Library())


def test_a_path_is_not_a_rule_set(rulebook):
    with pytest.raises(RulesError, match="no rule set called"):
        rulebook.rules(str(bundled_rules_dir() / "kasino.yaml"), {})


@pytest.mark.parametrize("key", ["extends", "plugins", "name", "scoring", "mulle.intag"])
def test_only_the_forms_options_can_be_set(rulebook, key):
    with pytest.raises(RulesError, match="has no option"):
        rulebook.rules("kasino", {key: "mulle"})


def test_every_form_sent_back_as_it_came_gives_the_same_rules(rulebook):
    for name in (entry["name"] for entry in rulebook.menu["installed"]):
        options = {field["key"]: field["value"] for field in rulebook.describe(name, {})["fields"]}
        assert differences(rulebook.rules(name, options), load_rules(name)) == []


@pytest.mark.parametrize(
    ("options", "changed"),
    [
        ({"scoring.cards": "{A: 1, 7D: 3}"}, {"2S": None, "10D": None, "7D": 3}),
        ({"scoring.cards": ""}, {"A": None, "2S": None, "10D": None}),
        ({"match.target": "16"}, {"rounds": None, "target": 16}),
        ({"match.target": "16", "match.rounds": "9"}, {"target": 16}),
        ({"match.target": "16", "match.rounds": ""}, {"rounds": None, "target": 16}),
        ({"deck.remove": "[8, 9]", "teams": "true"}, {"remove": ["8", "9"], "teams": True}),
        ({"values": "{A: {hand: 14}, 2S: 2, 10D: {hand: 16, table: 10}}"},
         {"table": None, "hand": [2]}),
        ({"deal.first_hand": ""}, {}),
    ],
)  # fmt: skip
def test_the_table_and_the_file_get_what_the_form_shows(rulebook, tmp_path, options, changed):
    rules = rulebook.rules("kasino", options)
    found = differences(load_rules("kasino"), rules)
    assert {key.split(".")[-1]: new for key, _, new in found} == changed

    path = tmp_path / "house-rules.yaml"
    path.write_text(rulebook.describe("kasino", options)["yaml"])
    assert differences(load_rules(path), rules) == []


def test_the_users_own_files_are_read_only_when_chosen():
    house_rules_dir().mkdir()
    for number in range(1000):
        (house_rules_dir() / f"broken-{number}.yaml").write_text("extends: [")
    (house_rules_dir() / "short.yaml").write_text("extends: kasino\nmatch: {rounds: 1}")
    rulebook = Rulebook(Library())
    assert len(rulebook.menu["own"]) == 1001
    assert rulebook.rules("short", {}).win_condition.rounds == 1
    with pytest.raises(RulesError, match=r"broken-7\.yaml:1"):
        rulebook.rules("broken-7", {})
