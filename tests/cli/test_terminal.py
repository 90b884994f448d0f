"""What only a real terminal or a real pipe shows."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from cli.processes import PATIENCE, in_terminal, run_kasino

PLAY = "play", "--players", "you,random", "--seed", 1
CLEAR = "\x1b[2J\x1b[H\x1b[3J"
COLOUR = r"\x1b\[[0-9;]*3[1-6]m"


def saved_moves(home):
    (saved,) = home.glob("games/*.json")
    return json.loads(saved.read_bytes())["moves"]


@pytest.mark.parametrize(("variables", "has_colour"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_suits_have_colour_unless_it_is_turned_off(variables, has_colour):
    with in_terminal("moves", "--hand", "KH", **variables) as terminal:
        assert bool(re.search(COLOUR + "KH", terminal.read_until("trails"))) == has_colour


def test_a_hand_shows_only_while_its_player_is_there():
    with in_terminal("play", "--players", "Åsa,Bo") as terminal:
        assert "Hand" not in terminal.read_until("Åsa: press Enter")
        terminal.type("")
        assert "Hand" in terminal.read_until("Åsa> ")
        terminal.type("1")
        _, cleared, between = terminal.read_until("Bo: press Enter").partition(CLEAR)
        assert cleared
        assert "Åsa: " in between
        assert "Hand" not in between
        terminal.type("")
        terminal.read_until("Bo> ")
        terminal.type("quit")
        assert CLEAR in terminal.read_until("The game is saved")


def test_a_crowded_turn_leaves_room_on_the_screen_for_the_other_players_moves():
    options = "--players=you,random,random,random", "--set=deal.table=32", "--seed=1"
    with in_terminal("play", "byggkasino", *options) as terminal:
        turn = terminal.read_until("you> ").partition("'help'.\r\n")[2]
    assert "... and more" in turn
    assert len(turn.splitlines()) <= 24 - 3


@pytest.mark.parametrize(("ending", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_ctrl_c_or_a_kill_loses_nothing(kasino, home, ending, status):
    with in_terminal(*PLAY) as terminal:
        terminal.read_until("you> ")
        terminal.type("1")
        terminal.read_until("you> ")
        assert "being played in another program" in kasino("resume").err
        terminal.process.send_signal(ending)
        assert terminal.process.wait(PATIENCE) == status
    assert len(saved_moves(home)) == 2
    assert kasino("resume", typed=["1"]).status == 0
    assert len(saved_moves(home)) == 4


def test_a_move_that_cannot_be_saved_is_tried_again(home):
    with in_terminal(*PLAY) as terminal:
        terminal.read_until("you> ")
        (saved,) = home.glob("games/*.json")
        obstacle = saved.with_name(f".{saved.name}.tmp")
        obstacle.mkdir()
        terminal.type("1")
        assert "cannot save" in terminal.read_until("try again")
        assert saved_moves(home) == []
        obstacle.rmdir()
        terminal.type("")
        terminal.read_until("you> ")
    assert len(saved_moves(home)) == 2


def test_replay_steps_and_keeps_the_hands_of_an_unfinished_game(kasino, home):
    kasino(*PLAY, typed=["1"])
    with in_terminal("replay", *home.glob("games/*.json")) as terminal:
        shown = terminal.read_until("quit> ")
        assert "Table" in shown
        assert "Hand" not in shown
        assert "you: " not in shown
        terminal.type("")
        assert "you: " in terminal.read_until("quit> ")


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_closed_pipe_ends_the_command_quietly(monkeypatch, options):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    done = run_kasino("rules", "list", *options, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_an_error(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with open("/dev/full", "w") as full:
        done = run_kasino("rules", "list", "--json", stdout=full)
    assert done.returncode == 1
    assert done.stderr == "cannot go on: [Errno 28] No space left on device\n"


def test_output_is_utf8_in_any_locale(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert "name: Överspader" in run_kasino("rules", "show", "overspader", "--yaml").stdout


def test_listing_rules_imports_no_heavy_library():
    code = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr));"
        "from kasino.cli import main; main()"
    )
    command = [sys.executable, "-c", code, "rules", "list"]
    modules = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    web = {"starlette", "uvicorn", "websockets", "segno", "ifaddr", "asyncio"}
    simulation = {"joblib", "dask", "distributed", "matplotlib", "numpy"}
    assert "kasino_standard" in modules
    assert not (web | simulation | {"filelock"}) & set(modules)
