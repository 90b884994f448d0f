"""Old saved games keep opening, and damaged ones get a clear error.

The files in `format-1` stand for games on people's disks. Never write them again.
"""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kasino.engine.errors import SaveError
from kasino.matches.match import Match
from kasino.matches.store import MOST_BYTES, read_game
from kasino.rulesets.library import Library

FROZEN = Path(__file__).parent / "format-1"
KASINO = (FROZEN / "kasino.json").read_bytes()
LIBRARY = Library()


@pytest.mark.parametrize(
    ("name", "scores", "table", "hand"),
    [
        ("kasino", (9, 3), "KH KC QH 6H 7D", "4C 10H"),
        ("krypkasino", (3, 4, 3), "KC 5C 6H", "KH 8S 3H"),
        ("byggkasino", (5, 4), "[16 theirs locked: QH 9C 6H 4C AC] KH KC 7D 10H 3H", "8S 3D 2H"),
        (
            "mulle",
            (23, 35),
            "[11 mine locked: JH 8C 3D] [13 partner locked: 9S 7C 6H 4C] 9D QC KD JD",
            "9C 5C KC KC 3C JH QH",
        ),
    ],
)
def test_a_format_1_game_opens_and_plays_on(path, name, scores, table, hand):
    path.write_bytes((FROZEN / f"{name}.json").read_bytes())
    with Match.resume(path, LIBRARY) as match:
        assert (match.game.scores, match.game.position.text()) == (scores, (table, hand))
        match.play(next(match.game.legal_moves()))
    assert read_game(path, LIBRARY)[1].turns == match.game.turns


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_game_opens_after_an_editor_has_saved_it(path, encoding):
    path.write_bytes(KASINO.decode().replace("\n", "\r\n").encode(encoding))
    assert read_game(path, LIBRARY)[0] == read_game(FROZEN / "kasino.json", LIBRARY)[0]


def changed(steps, value):
    """The frozen game, with one part of it replaced."""
    record = part = json.loads(KASINO)
    for step in steps[:-1]:
        part = part[step]
    part[steps[-1]] = value
    return json.dumps(record).encode()


DAMAGED = {
    "not whole JSON": KASINO[:-20],
    "'format' is missing": b"{}",
    "'content' is wrong": b"[]",
    "format 2, which needs a newer Kasino": changed(["format"], 2),
    "'seed' is wrong": changed(["seed"], "x"),
    "damaged at move 4": changed(["moves", 3], "KS takes KS KS"),
    "a shuffle does not hold the deck": changed(["shuffles", 0], "AS KS"),
    "do not lead to its scores": changed(["rules", "scoring", "cards", "A"], 9),
    "the plugin 'gone' is not installed": changed(["rules", "plugins"], ["standard", "gone"]),
    "there is no bot called 'gone'": changed(["players", 1, "bot"], "gone"),
    "players, not 0": changed(["players"], []),
    "at most 16777216 bytes": b" " * MOST_BYTES + KASINO,
}


@pytest.mark.parametrize("problem", DAMAGED)
def test_a_damaged_game_is_refused_and_left_as_it_is(path, problem):
    path.write_bytes(DAMAGED[problem])
    with pytest.raises(SaveError, match=f"^cannot open {path}: .*{problem}"):
        Match.resume(path, LIBRARY)
    assert path.read_bytes() == DAMAGED[problem]

    path.write_bytes(KASINO)
    with Match.resume(path, LIBRARY) as repaired:
        assert repaired.game.results


def places(part, steps=()):
    inner = part.items() if isinstance(part, dict) else enumerate(part[:3])
    for step, each in inner:
        yield (*steps, step)
        if isinstance(each, dict | list):
            yield from places(each, (*steps, step))


texts = st.text(st.characters(), max_size=5) | st.sampled_from(["AS", "AS trails", "\ud800"])
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=4,
)
damaged_parts = st.builds(changed, st.sampled_from([*places(json.loads(KASINO))]), json_values)
damaged_bytes = st.builds(
    lambda start, cut, insertion: KASINO[:start] + insertion + KASINO[start + cut :],
    st.integers(0, len(KASINO)),
    st.integers(0, 20),
    st.binary(max_size=3),
)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("damaged") / "game.json"


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(content=damaged_parts | damaged_bytes)
def test_any_damage_gives_an_error_or_the_same_scores(file, content):
    file.write_bytes(content)
    try:
        match = Match.resume(file, LIBRARY)
    except SaveError as error:
        assert str(error).startswith(f"cannot open {file}: ")
        assert file.read_bytes() == content
    else:
        with match:
            match.play(next(match.game.legal_moves()))
        assert list(match.game.scores) == json.loads(KASINO)["standing"]["scores"]
