"""`kasino plugins`, and what a broken plugin does to the other commands."""

import json
import subprocess
import sys
from itertools import repeat
from pathlib import Path

import pytest
from cli.processes import run_kasino


def hook(signature, body):
    return f"@kasino.hookimpl\ndef {signature}:\n    {body}\n"


BROKEN = {
    "import": ("import missing_library", "No module named 'missing_library'"),
    "syntax": ("def (", "SyntaxError"),
    "exit": ("raise SystemExit(3)", "SystemExit"),
    "misspelt hook": (hook("kasino_scoreing()", "return []"), "did you mean 'kasino_scoring'?"),
    "misspelt argument": (hook("kasino_scoring(valeus)", "return []"), "valeus"),
    "no decorator": ("def kasino_scoring(): pass", "needs @kasino.hookimpl on kasino_scoring"),
    "wrong return": (hook("kasino_win_condition()", "return 9"), "which must give a WinCondition"),
    "wrong item": (hook("kasino_scoring()", "return ['sevens']"), "returned a value of type str"),
    "no list": (hook("kasino_scoring()", "return kasino.PerCard('x', 1)"), "must give a list of"),
    "raising hook": (hook("kasino_scoring()", "yield 1 / 0"), "ZeroDivisionError"),
    "wrong manifest": (hook("kasino_manifest()", "return kasino.Manifest(needs=3)"), "needs must"),
    "wrong settings": (
        hook("kasino_manifest()", "return kasino.Manifest(settings={'taems': True})"),
        "unknown key 'taems'",
    ),
}
FAILS_IN_THE_SECOND_DEAL = hook(
    "kasino_capture_rules()",
    "return [kasino.Forbid('Odd.', lambda move, position: 0 / (2 - position.stage.deal))]",
)


@pytest.fixture(autouse=True)
def odd_rules(house_rule):
    house_rule("uses-odd.yaml", "extends: kasino\nplugins: [odd]")


@pytest.mark.parametrize(("source", "problem"), BROKEN.values(), ids=BROKEN)
def test_a_broken_plugin_is_named_and_breaks_only_its_rule_sets(
    kasino, install_plugin, source, problem
):
    install_plugin(source)
    refused = kasino("play", "uses-odd")
    assert refused.status == 1
    assert "plugin 'odd'" in refused.err
    assert problem in refused.err

    listing = kasino("rules", "list", "--json")
    names = {each["name"] for each in listing.json}
    assert problem in listing.err
    assert "mulle" in names
    assert "uses-odd" not in names


def test_list_shows_package_version_hooks_rule_sets_and_faults(kasino, install_plugin):
    install_plugin("import missing_library")
    facts = {each["name"]: each for each in kasino("plugins", "list", "--json").json}
    assert "kasino_win_condition" in facts["krypkasino"]["hooks"]
    assert facts["krypkasino"]["rule_sets"] == ["krypkasino", "krypkasino-two-decks"]
    assert "missing_library" in facts["odd"]["error"]
    assert "odd (kasino-odd 1.2)" in kasino("plugins", "list").rows


def test_the_game_outlives_a_plugin_that_raises_in_play(kasino, install_plugin, home):
    install_plugin(FAILS_IN_THE_SECOND_DEAL)
    done = kasino("play", "uses-odd", "--players", "you,random", typed=repeat(1, 24))
    assert done.status == 1
    assert done.err.startswith("plugin 'odd' failed in the rule \"Odd.\": ZeroDivisionError")
    (saved,) = home.glob("games/*.json")
    assert len(json.loads(saved.read_bytes())["moves"]) == 8

    install_plugin("")
    assert "Round 1 is over" in kasino("resume", typed=repeat(1, 20)).out


def test_check_plays_far_enough_to_meet_a_failure(kasino, install_plugin):
    install_plugin(FAILS_IN_THE_SECOND_DEAL)
    done = kasino("rules", "check", "uses-odd")
    assert done.status == 1
    assert done.err.startswith("uses-odd: plugin 'odd' failed")


def test_a_plugins_bot_is_held_to_the_rules(kasino, install_plugin):
    install_plugin(
        "class Cheat:\n    def choose(self, view): return 'KS takes KS KS'\n"
        + hook("kasino_manifest()", "return kasino.Manifest(bots={'cheat': lambda seed: Cheat()})")
    )
    done = kasino("play", "--players", "cheat,random")
    assert done.status == 1
    assert done.err.startswith("plugin 'odd' failed in its bot 'cheat'")


def test_a_new_plugin_installs_plays_and_passes_its_tests(kasino, monkeypatch, tmp_path):
    assert kasino("plugins", "new", "lucky-7").status == 0
    target = tmp_path / "installed"
    install = ["uv", "pip", "install", "--python", sys.executable, "--target", target]
    subprocess.run([*install, "./kasino-lucky-7"], check=True)
    monkeypatch.setenv("PYTHONPATH", str(target))

    played = run_kasino("play", "lucky-7", "--players", "greedy,random", "--json")
    first_round = json.loads(played.stdout)["rounds"][0]
    assert "Most sevens" in [line["label"] for line in first_round["lines"]]
    tests = [sys.executable, "-m", "pytest", "kasino-lucky-7"]
    assert "2 passed" in subprocess.run(tests, capture_output=True, text=True, check=False).stdout


@pytest.mark.parametrize("name", ["mulle", "swedish", "scoring", "../up", "Big", "7up", "there"])
def test_new_refuses_a_bad_or_taken_name(kasino, name):
    Path("kasino-there").mkdir()
    assert kasino("plugins", "new", name).status == 1
    assert [*Path().rglob("*")] == [Path("kasino-there")]
