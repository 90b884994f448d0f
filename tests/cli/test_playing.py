"""The menu, and whole matches."""

import json
import re
from itertools import repeat

import pytest
from cli.processes import run_kasino


def test_a_person_plays_a_whole_match_from_the_menu(home):
    done = run_kasino(input="\nÅsa,greedy\n" + "1\n" * 9 * 24)

    assert (done.returncode, done.stderr) == (0, "")
    assert re.findall(r"Round (\d) is over", done.stdout) == list("123456789")
    assert done.stdout.count("Sistan!") == 9
    assert "\x1b" not in done.stdout
    (saved,) = home.glob("games/*.json")
    scores = json.loads(saved.read_bytes())["standing"]["scores"]
    *lines, outcome, _, _, command = done.stdout.splitlines()
    assert outcome.endswith("Totals: Åsa {}, greedy {}.".format(*scores))
    assert command == f"kasino replay {saved}"
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize(
    ("rules", "players", "line"),
    [
        ("krypkasino", "you,greedy,random", "Lowest wins"),
        ("byggkasino", "you,greedy", "owned by"),
        ("mulle", "you,greedy,random,greedy", "you & random"),
        ("krypkasino-two-decks", "you" + ",random" * 5, "Sweep penalty"),
        ("finnish", "you,random", "Cancelled sweeps"),
    ],
)
def test_each_game_shows_its_own_parts(kasino, rules, players, line):
    options = "--players", players, "--seed", 1, "--set", "match.rounds=2"
    done = kasino("play", rules, *options, typed=repeat(1, 100))
    assert line in done.out
    assert "after 2 rounds" in done.out


def test_bots_alone_play_through_and_save_nothing(kasino, home):
    command = "play", "--players", "greedy,random", "--seed", 1
    result = kasino(*command, "--json").json

    rounds = [each["points"] for each in result["rounds"]]
    assert len(rounds) == 9
    assert [*map(sum, zip(*rounds, strict=True))] == result["scores"]
    assert "Match {} {}".format(*result["scores"]) in kasino(*command).rows
    assert not list(home.iterdir())


def test_the_menu_prints_whole_before_it_asks(kasino, house_rule):
    house_rule("mormor.yml", "extends: kasino\ndescription: As grandmother plays it.")
    broken = house_rule("broken.yaml", "extends: kasino\nteams: maybe")
    done = kasino()

    assert done.status == 0
    assert done.rows[1].startswith("1 kasino Match or add up")
    assert done.rows[-2].endswith("mormor As grandmother plays it.")
    assert done.rows[-1] == "Game [1]:"
    assert done.err == f"{broken}:2: teams must be true or false, not 'maybe'\n"


def test_enter_takes_the_defaults(kasino):
    assert "Kasino: you (person), expert (bot)" in kasino(typed=["", ""]).rows


def test_the_menu_gives_the_reason_and_another_try(kasino):
    done = kasino(typed=["99", "mule", "Mulle", "you", "you,", "Bo, Greedy"])
    number, name, count, blank = done.err.splitlines()
    assert number.startswith("choose a number from 1 to")
    assert name == "there is no rule set called 'mule'; did you mean 'mulle'?"
    assert count == "Mulle is for 2, 3 or 4 players, not 1"
    assert blank == "a player's name has 1 to 24 characters"
    assert "Mulle: Bo (person), Greedy (bot)" in done.rows


def last_turn(done):
    return done.out.rpartition("── Kasino")[2].partition("you>")[0]


@pytest.mark.parametrize(("command", "typed"), [(["resume"], []), ([], ["r1"])])
def test_a_game_goes_on_where_it_stopped(kasino, command, typed):
    before = kasino("play", "--players", "you,random", typed=repeat(1, 30))
    assert "Round 2 of 9" in last_turn(before)
    assert last_turn(kasino(*command, typed=typed)) == last_turn(before)


def test_resume_passes_over_finished_and_damaged_games(kasino, home):
    kasino("play", "--players", "you,random", "--set", "match.rounds=1", typed=repeat(1, 24))
    (finished,) = home.glob("games/*.json")
    (home / "games/cut.json").write_bytes(finished.read_bytes()[:-9])

    done = kasino("resume")
    assert done.status == 1
    assert "cut.json: it is damaged" in done.err
    assert "there is no unfinished game" in done.err
    assert kasino("resume", finished).out.startswith("That match is over.")


def test_games_lists_the_newest_first(kasino):
    assert kasino("games").rows == ["There are no saved games."]
    for name in ("Åsa", "Bo"):
        kasino("play", "--players", f"{name},random")
    assert [game["players"][0] for game in kasino("games", "--json").json] == ["Bo", "Åsa"]
    first, _, more = kasino("games", "--limit", 1).rows
    assert first.endswith("Kasino (Bo, random): round 1, 0 to 0")
    assert more.startswith("... and more")


def test_replay_tells_the_moves_that_were_played(kasino, home):
    played = kasino("play", "byggkasino", "--players", "you,random", typed=repeat(1, 26))
    (saved,) = home.glob("games/*.json")
    replayed = kasino("replay", saved)

    def told(done):
        return [row for row in done.rows if row.startswith(("you:", "random:", "Match"))]

    assert told(replayed) == told(played)
    assert replayed.rows[-1].startswith("The saved game ends here")
    moves = [each["move"] for each in kasino("replay", saved, "--json").json["moves"]]
    assert moves == json.loads(saved.read_bytes())["moves"]


def test_a_game_that_cannot_be_saved_does_not_start(kasino, home):
    (home / "games").touch()
    done = kasino("play")
    assert (done.status, done.out) == (1, "")
    assert done.err.startswith(f"cannot save {home}")
    assert "KASINO_HOME" in done.err
