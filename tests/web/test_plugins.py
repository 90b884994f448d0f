"""A plugin that the web table has never seen, with its own rules, options and bots."""

import sys

import pytest
from web.support import serving

from kasino.web.thinking import AT_ONCE

PLUGIN = """
import os, time
from pathlib import Path

import kasino
from pydantic import Field

HERE = Path(__file__).parent

class Options(kasino.Options):
    bonus: int = Field(2, description="Points for a trail.")

class Sleeper:
    def __init__(self, seed):
        pass

    def choose(self, view):
        while not (HERE / "wake up").exists():
            time.sleep(0.01)
        return next(view.legal_moves())

class Blabber(Sleeper):
    def choose(self, view):
        raise ValueError(f"I hold {view.hand}")

class Quitter(Sleeper):
    def choose(self, view):
        if not (HERE / "has quit").exists():
            (HERE / "has quit").touch()
            os._exit(1)
        return next(view.legal_moves())

@kasino.hookimpl
def kasino_manifest():
    bots = {"sleeper": Sleeper, "blabber": Blabber, "quitter": Quitter}
    return kasino.Manifest(options=Options, rule_files=HERE, bots=bots)

@kasino.hookimpl
def kasino_capture_rules():
    return [kasino.Forbid("One card at a time.", lambda move: len(move.loose) > 1)]

@kasino.hookimpl
def kasino_scoring(options):
    return [kasino.Award("Gift", "A trail scores.", options.bonus, on="trail")]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Installs the plugin, for the server and for the processes that its bots think in."""
    files = {
        "stranger.py": PLUGIN,
        "single.yaml": "extends: kasino\nplugins: [stranger]\nmatch: {rounds: 1}",
        "stranger-1.dist-info/METADATA": "Name: stranger\nVersion: 1",
        "stranger-1.dist-info/entry_points.txt": "[kasino]\nstranger = stranger",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path
    del sys.modules["stranger"]


@pytest.fixture
def link(folder):
    with serving() as link:
        yield link


def facing(bot, browser):
    browser.create("single", [bot])
    browser.act("play", move=browser.any_move())
    return browser


def test_its_rules_and_options_are_offered_and_played(link, client):
    ann = client(link)
    assert "single" in [entry["name"] for entry in ann.ask("menu")["installed"]]
    described = ann.ask("describe", rules="single")
    assert "One card at a time." in described["sections"]["A turn"]
    assert described["fields"][-1]["key"] == "stranger.bonus"

    ann.create("single", **{"stranger.bonus": "7"})
    ann.play_to_the_end()
    reports = [message["report"] for message in ann.heard if message.get("report")]
    assert max(len(report["move"]["loose"]) for report in reports) == 1
    assert any(report["callouts"] == ["Gift! +7 for Ann"] for report in reports)


def test_a_thinking_bot_holds_up_no_other_table(link, client, folder):
    sleepers = [facing("sleeper", client(link)) for _ in range(AT_ONCE)]
    facing("greedy", client(link)).wait_for_turn()
    for waiting in sleepers:
        waiting.ask("waiting")
        assert waiting.state["turn"] == 1

    (folder / "wake up").touch()
    for waiting in sleepers:
        waiting.wait_for_turn()


def test_a_failing_bot_is_reported_without_its_hand(link, client, caplog):
    ann = facing("blabber", client(link))
    ann.wait_until(lambda state: state["trouble"])
    assert ann.state["trouble"].startswith("a bot could not move")
    assert "I hold" in caplog.text
    assert "I hold" not in str(ann.heard)


def test_a_bot_that_takes_too_long_is_stopped(client, caplog):
    with serving(thinking_seconds=0.1) as link:
        facing("sleeper", client(link)).wait_until(lambda state: state["trouble"])
    assert "took too long" in caplog.text


def test_a_bot_whose_process_dies_is_asked_again(client):
    with serving(retry_seconds=0) as link:
        ann = facing("quitter", client(link))
        ann.wait_for_turn()
    assert any(message.get("state", {}).get("trouble") for message in ann.heard)
    assert ann.state["trouble"] is None
