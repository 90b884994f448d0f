"""Every problem has its file, its line and plain words."""

from pathlib import Path

import pytest

# What follows `extends: kasino`, the line at fault, and a part of the message.
MISTAKES = [
    ("scorign: {}", 2, "unknown key 'scorign'; did you mean 'scoring'?"),
    ("scoring:\n  swep: 2", 3, "unknown key 'swep' in scoring; did you mean 'sweep'?"),
    ("scoring:\nsweep: 2", 3, "unknown key 'sweep'; it belongs under 'scoring'"),
    ("last_deal: false", 2, "it belongs under 'scoring.sweeps'"),
    ("scoring.sweep: 2", 2, "in a file, write scoring: {sweep: ...}"),
    ("scoring: {cards: {Ace: 1}}", 2, "did you mean 'A'?"),
    ("scoring: {cards: {spade: 1}}", 2, "did you mean 'spades'?"),
    ("scoring: {cards: {10d: 1, ♦10: 2}}", 2, "'♦10' is already set, as '10d'"),
    ("teams: true\nteams: false", 3, "'teams' is already set on line 2"),
    ("scoring: {most_spades:2}", 2, "put a space after the colon"),
    ("scoring:\n  most_spades:2", 2, "put a space after the colon"),
    ("scoring:\n  sweep:2\n  most_cards: 1", 3, "space after the colon"),
    ("scoring: {cards: {7: null}}", 2, "'7' is null, but there is no inherited value to remove"),
    ("name: null", 2, "no inherited value to remove"),
    ("match:\n  rounds:", 3, "'rounds' has no value"),
    ("match: {rounds: yes}", 2, "match.rounds must be a whole number, not 'yes'"),
    ("match: {rounds: 10:2}", 2, "match.rounds must be a whole number, not '10:2'"),
    ("match: {rounds: null}", 2, "match needs 'rounds' or 'target'"),
    ("match: {tie: play-on}", 2, "did you mean 'play_on'?"),
    ("capture: {duty: no}", 2, "capture.duty must be 'none', 'card' or 'hand', not 'no'"),
    ("players: 4", 2, "players must be settings, like {min: ...}, not '4'"),
    ("players:\n  min: 5", 3, "players.min (5) is more than players.max (4)"),
    ("values: {A: 1 or 14}", 2, "values.A must be a whole number, not '1 or 14'"),
    ("values:\n  A:\n    hand:\n    - 1\n    - null", 6, "must be a whole number, not null"),
    ("teams: true\ndeal:\n  hand: 26", 4, "56 cards"),
    ("plugins:\n- byggkasino\n- kryp", 4, "'kryp' is not installed; did you mean 'krypkasino'?"),
    ("plugins: [mulle]", 2, "the plugin 'mulle' needs 'byggkasino' listed before it"),
    ("plugins: null", 2, "plugins cannot be removed"),
    ("krypkasino: {forced_sweep: false}", 2, "a plugin that is not in 'plugins'"),
    ("name: &x a\ndescription: *x", 3, "aliases (*name) are not allowed"),
    ("name: !!python/name:os.getcwd", 2, "tags (!name) are not allowed"),
    ("name: Kasino: ours", 2, "quote text that has a colon"),
    ("name: 'ours\nteams: true", 2, "a quote is not closed"),
    ("scoring: {sweep: 2\nteams: true", 2, "a { is not closed"),
    ("scoring:\n    sweep: 2\n  most_cards: 1", 4, "does not line up"),
    ("scoring:\n\xa0\xa0sweep: 2", 3, "no-break spaces"),
    ("---\nteams: true", 3, "remove the '---'"),
]
LIMITS = [
    ("#" * 65536, 1, "at most 65536 bytes"),
    ("name: " + "[" * 14 + "]" * 14, 2, "nested more than 12 deep"),
    ("name: " + "[" * 5000, 2, "nested"),
    ("name: " + "x" * 81, 2, "at most 80 characters"),
    ("deck: {copies: 5}", 2, "deck.copies must be at most 4, not '5'"),
    ("players: {max: 9}", 2, "players.max must be at most 8"),
    ("values: {K: 51}", 2, "values.K must be at most 50"),
    ("match: {rounds: 1001}", 2, "match.rounds must be at most 1000"),
    ("match: {rounds: 0}", 2, "match.rounds must be at least 1"),
]


@pytest.mark.parametrize(("text", "line", "words"), MISTAKES + LIMITS, ids=lambda x: str(x)[:30])
def test_a_mistake_gets_one_clear_line(problems, text, line, words):
    (problem,) = problems(f"extends: kasino\n{text}")
    assert problem.startswith(f"ours.yaml:{line}: ")
    assert words in problem


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "expected settings, one on each line, like 'extends: kasino'"),
        ("scoring: {sweep: 2}", "no plugin gives these rules a game; start with 'extends: kasino'"),
        ("extends: casino", "there is no rule set called 'casino'; did you mean 'kasino'?"),
        ("extends: gone.yaml", "there is no rule file 'gone.yaml'"),
        ("extends:", "extends must be one rule set's name, or a path"),
        ("extends: ours.yaml", "extends goes in a circle: ours.yaml -> ours.yaml"),
    ],
)
def test_a_file_needs_a_game_to_start_from(problems, text, problem):
    assert problems(text) == [f"ours.yaml:1: {problem}"]


def test_all_problems_are_listed_each_in_the_file_that_has_it(problems):
    Path("base.yaml").write_text("extends: kasino\n\n\nteams: 7")
    found = problems("extends: base.yaml\nscoring: {swep: 1}\nmatch: {rounds: x}")
    places = sorted(problem.partition(": ")[0] for problem in found)
    assert places == ["base.yaml:4", "ours.yaml:2", "ours.yaml:3"]


def test_a_conflict_is_blamed_on_the_later_file(problems):
    Path("base.yaml").write_text("extends: kasino\nplayers: {min: 3}")
    (problem,) = problems("extends: base.yaml\n\nplayers: {max: 2}")
    assert problem.startswith("ours.yaml:3: ")


def test_extends_has_a_limit(problems):
    for number in range(25):
        Path(f"{number}.yaml").write_text(f"extends: {number + 1}.yaml")
    assert problems("extends: 0.yaml") == ["19.yaml:1: extends goes more than 20 files deep"]
