"""The worked positions of cases.yaml."""

from pathlib import Path

import pytest
import yaml
from games.rule_sets import bundled

import kasino

CASES = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_text(encoding="utf-8"))


def cases_with(*keys):
    return [
        pytest.param(name, case, id=f"{name}: {case['why']}")
        for name, cases in CASES.items()
        for case in cases
        if any(key in case for key in keys)
    ]


def position(name, case):
    return kasino.Position(bundled(name), case["table"], case["hand"])


@pytest.mark.parametrize(("name", "case"), cases_with("moves", "legal"))
def test_legal_moves_are_listed_and_pass_the_check(name, case):
    expected = {position(name, case).check(text) for text in case.get("moves") or case["legal"]}
    listed = list(position(name, case).legal_moves())
    if "moves" in case:
        assert sorted(listed, key=str) == sorted(expected, key=str)
    else:
        assert expected <= set(listed)


@pytest.mark.parametrize(("name", "case"), cases_with("refused"))
def test_refused_moves_fail_the_check(name, case):
    for text in case["refused"]:
        with pytest.raises(kasino.IllegalMoveError):
            position(name, case).check(text)
