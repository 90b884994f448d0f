"""`kasino simulate`."""

import json
import os
import re
import signal
import sys
from pathlib import Path

import pytest
from cli.processes import PATIENCE, in_terminal, run_kasino

SIMULATE = "simulate", "--players=greedy,random", "--matches=11", "--seed=1", "--set=match.rounds=2"


def without_timings(report):
    return report | {"players": [player | {"move_ms": None} for player in report["players"]]}


@pytest.fixture
def report(kasino):
    return kasino(*SIMULATE, "--jobs", 1, "--json").json


def test_the_report_adds_up(report):
    greedy, random = report["players"]
    assert (report["matches"], report["rounds"]) == (11, 22)
    assert (greedy["name"], random["name"]) == ("greedy", "random")
    assert greedy["wins"] + random["wins"] + greedy["shared_wins"] == 11
    assert sum(seat["wins"] for seat in report["seats"]) == greedy["wins"] + random["wins"]
    low, high = greedy["points_per_round_interval"]
    assert low < greedy["points_per_round"] < high
    lines = sum(greedy["lines_per_round"].values())
    assert lines == pytest.approx(greedy["points_per_round"], abs=0.001)
    assert greedy["move_ms"].keys() == {"median", "p99"}


def test_any_number_of_workers_gives_the_same_report(report):
    shared = json.loads(run_kasino(*SIMULATE, "--jobs", 3, "--json").stdout)
    assert without_timings(shared) == without_timings(report)


def test_a_cluster_gives_the_same_report(report):
    from distributed import LocalCluster

    loopback = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    with LocalCluster(n_workers=0, threads_per_worker=1, **loopback) as cluster:
        command = *SIMULATE, "--scheduler", cluster.scheduler_address, "--jobs", 1, "--json"
        assert run_kasino(*command).stderr.endswith("has no workers\n")
        cluster.scale(2)
        cluster.wait_for_workers(2)
        done = run_kasino(*command)
        assert cluster.scheduler.n_tasks > 0
    assert done.stderr == ""
    assert without_timings(json.loads(done.stdout)) == without_timings(report)


def test_two_rule_sets_meet_the_same_shuffles(kasino):
    Path("short.yaml").write_text("extends: kasino\nmatch: {rounds: 2}")
    options = "--players=random,random", "--matches=10", "--jobs=1", "--set=scoring.cards.10D=12"
    command = "simulate", "short.yaml", "short.yaml", *options, "--set=capture.duty=hand"
    report = kasino(*command, "--json").json

    for before, after in zip(report["players"], report["versus"]["players"], strict=True):
        lines = before["lines_per_round"]
        assert after["lines_per_round"] == lines | {"10D": pytest.approx(lines["10D"] * 6)}
    assert "Change in a round random #1 random #2" in kasino(*command).rows


def test_greedy_fills_the_seats_unless_told_otherwise(kasino):
    changes = "--set=players.min=3", "--set=match.rounds=1"
    done = kasino("simulate", *changes, "--matches=1", "--jobs=1")
    assert "greedy #1 greedy #2 greedy #3" in done.rows
    assert "Seat advantage seat 0 seat 1 seat 2" in done.rows


@pytest.mark.parametrize(("name", "start"), [("a.png", b"\x89PNG"), ("a.svg", b"<?xml")])
def test_a_chart_is_drawn(kasino, name, start):
    done = kasino(*SIMULATE, "kasino", "swedish", "--matches=2", "--jobs=1", "--plot", name)
    assert done.status == 0
    assert Path(name).read_bytes().startswith(start)


def test_ctrl_c_reports_what_has_finished():
    with in_terminal(*SIMULATE, "--matches", 10**6, "--jobs", 2) as terminal:
        shown = ""
        while not re.search(r"[1-9][0-9]*/$", shown):
            shown += terminal.read_until("/")
        os.killpg(terminal.process.pid, signal.SIGINT)
        shown = terminal.read_until("of 1000000 matches.")
        assert terminal.process.wait(PATIENCE) == 130
    finished = int(re.search(r"Stopped after (\d+)", shown)[1])
    assert f"{finished} matches, {2 * finished} rounds" in shown
    assert "Traceback" not in shown


def test_a_crashed_worker_ends_the_run_with_a_report(install_plugin, tmp_path, monkeypatch):
    install_plugin("""
        import os

        @kasino.hookimpl
        def kasino_manifest():
            return kasino.Manifest(bots={"crash": lambda seed: os._exit(1)})
    """)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    done = run_kasino("simulate", "--players=crash,random", "--jobs=2", "--json")
    assert (done.returncode, json.loads(done.stdout)["is_complete"]) == (1, False)
    assert "a worker process was killed, or crashed\n" in done.stderr


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        (["--players", "greedy,you"], "there is no bot called 'you'"),
        (["--players", "greedy"], "Kasino is for 2, 3 or 4 players, not 1"),
        (["--plot", "chart.doc"], "a chart's name ends in .png"),
        (["--plot", "missing/chart.png"], "there is no folder missing"),
    ],
)
def test_what_would_fail_is_refused_before_playing(kasino, options, problem):
    done = kasino("simulate", *options)
    assert (done.status, done.out) == (1, "")
    assert done.err.startswith(problem)


@pytest.mark.parametrize(
    ("library", "option", "extra"),
    [("matplotlib", "--plot=a.png", "plot"), ("distributed", "--scheduler=unused", "cluster")],
)
def test_a_missing_extra_is_named(kasino, monkeypatch, library, option, extra):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, "kasino.cli.chart", raising=False)
    assert f"needs the '{extra}' extra" in kasino("simulate", option).err
