"""Any rule file gives rules that deal, or an error with its file and line."""

import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import kasino
from kasino.rulesets.library import Library
from kasino.rulesets.schema import json_schema, options_in

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)

SAMPLES = [path.read_bytes() for path in sorted(Path(__file__).parents[2].glob("rules/**/*.yaml"))]
PLUGINS = Library().catalog.working_plugins
KEYS = [key for key, _ in options_in(json_schema(PLUGINS))]
SCRAPS = [*"{}[]:,-#&*!|>'\"%?\t\r\n ", "null", "---", "\ufeff", "\x85", "\u2028", "9" * 30]
WORDS = ["A", "10d", "spades", "hand", "table", "all", "mulle", "kasino", "3", "", "a.b"]

insertions = st.sampled_from(SCRAPS).map(str.encode) | st.binary(max_size=3)
edits = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), insertions), min_size=1, max_size=3)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 60) | st.floats() | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("damaged") / "ours.yaml"


def assert_deals_or_is_refused(file, content):
    file.write_bytes(content)
    try:
        rules = kasino.load_rules(file)
    except kasino.RulesError as error:
        for problem in str(error).split("\n"):
            assert re.match(r".+\.yaml:[1-9][0-9]*: ", problem)
            assert not re.search("pydantic|Input should|validation|instance of", problem)
    else:
        assert Library().restore(rules.settings).settings == rules.settings
        assert kasino.Game(rules, rules.player_counts[0], seed=1).view(0).hand


@seeded
@given(content=st.sampled_from(SAMPLES), edits=edits)
def test_damaged_text(file, content, edits):
    for place, cut, insertion in edits:
        start = int(place * len(content))
        content = content[:start] + insertion + content[start + cut :]
    assert_deals_or_is_refused(file, content)


@seeded
@given(changes=st.dictionaries(st.sampled_from(KEYS), values, min_size=1, max_size=2))
def test_any_value_for_any_key(file, changes):
    content = {"extends": "kryp-mulle"}
    for key, value in changes.items():
        for step in reversed(key.split(".")):
            value = {step: value}
        content |= value
    assert_deals_or_is_refused(file, yaml.safe_dump(content).encode())
