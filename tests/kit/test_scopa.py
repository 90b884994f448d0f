"""The tutorial's Scopa, installed as its readers would install it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    install = ["uv", "pip", "install", "--python", sys.executable, "--target", folder]
    subprocess.run([*install, DOCS / "scopa"], check=True, capture_output=True)
    return folder


@pytest.fixture
def kasino(site):
    def run(*arguments, typed=""):
        command = [sys.executable, "-c", "from kasino.cli import main; main()", *arguments]
        environment = os.environ | {"PYTHONPATH": str(site)}
        return subprocess.run(
            command, input=typed, env=environment, check=True, capture_output=True, text=True
        ).stdout

    return run


@pytest.mark.parametrize("name", ["__init__.py", "scopa.yaml"])
def test_the_tutorial_shows_the_real_code(name):
    code = (DOCS / "scopa/src/kasino_scopa" / name).read_text("utf-8")
    assert code in (DOCS / "plugin-tutorial.md").read_text("utf-8")


def test_it_conforms(kasino):
    assert kasino("rules", "check", "scopa") == "scopa: plays with 2, 3 or 4 players\n"


@pytest.mark.parametrize(
    ("table", "moves"),
    [
        ("7H 7C 4C 3S", {"7D takes 7H", "7D takes 7C"}),
        ("4C 3S 5H 2H", {"7D takes 4C 3S", "7D takes 5H 2H"}),
    ],
)
def test_a_card_takes_one_equal_card_or_else_one_group(kasino, table, moves):
    assert set(kasino("moves", "scopa", "--table", table, "--hand", "7D").splitlines()) == moves


@pytest.mark.parametrize(("cards", "points"), [("7S 7H 7D 6C", [1, 0]), ("7S 7H 7D", [0, 1])])
def test_primiera_needs_all_four_suits(kasino, cards, points):
    lines = json.loads(kasino("score", "scopa", "--cards", cards, "--json"))["lines"]
    assert {line["label"]: line["points"] for line in lines}["Primiera"] == points


def test_a_person_picks_it_from_the_menu_stops_and_plays_it_to_the_end(kasino):
    assert "forty cards" in kasino(typed="scopa\nyou,casual\n1\n1\nquit\n")
    assert "Totals: you" in kasino("resume", typed="1\n" * 500)
