"""Files as people save and type them."""

import pytest

CLEAN = """\
name: Vår kasino
description: Mormors regler
extends: kasino
plugins: [krypkasino, byggkasino]
teams: false
capture: {duty: none}
scoring:
  cards: {10D: 3}
match:
  rounds: 10
"""
SAVED = {
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "BOM": CLEAN.encode("utf-8-sig"),
    "Notepad's UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": f"\ufeff{CLEAN}".encode("utf-16-be"),
    "no last line end": CLEAN.rstrip(),
    "trailing spaces": CLEAN.replace("\n", " \t\n"),
    "document markers": f"---\n{CLEAN}---\n",
}
TYPED = [
    ("extends: kasino", "extends: Kasino"),
    ("10D", "10d"),
    ("10D", "♦10"),
    ("10D", "TD"),
    ("rounds: 10", 'rounds: "10"'),
    ("rounds: 10", "rounds: 010"),
    ("false", "no"),
    ("none", "None"),
    ("[krypkasino, byggkasino]", "krypkasino, byggkasino"),
    ("[krypkasino, byggkasino]", "\n- krypkasino\n- byggkasino"),
    ("Mormors regler", "|\n  Mormors\n  regler"),
]


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_file_reads_the_same_however_it_is_saved(load, content):
    assert load(content).settings == load(CLEAN).settings


@pytest.mark.parametrize(("clean", "typed"), TYPED)
def test_a_value_reads_the_same_however_it_is_typed(load, clean, typed):
    assert load(CLEAN.replace(clean, typed)).settings == load(CLEAN).settings


@pytest.mark.parametrize("name", ["no", "010", "10:2", "2027-01-05", "1e3", "Åäö"])
def test_yaml_makes_no_guess_about_text(load, name):
    assert load(f"extends: kasino\nname: {name}").name == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_tab_indent_is_named(problems, encoding, line_end):
    content = CLEAN.replace("  rounds", "\trounds").replace("\n", line_end).encode(encoding)
    assert problems(content) == ["ours.yaml:10: this line is indented with a tab; use spaces"]


def test_another_encoding_is_refused_and_not_guessed(problems):
    assert problems(f"# Regler\n{CLEAN}".encode("cp1252")) == [
        "ours.yaml:2: this line is not plain Unicode text; save the file as UTF-8"
    ]
