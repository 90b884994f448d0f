"""`kasino simulate`."""

import sys
from pathlib import Path
from random import SystemRandom
from typing import Annotated, Any

import typer

from ..bots.registry import find_bot
from ..engine.errors import KasinoError
from ..matches.players import numbered
from ..rulesets.catalog import DEFAULT_RULES
from ..rulesets.library import Library
from .arguments import AsJson, Changes, Seed, load, number_option
from .output import INTERRUPTED, complain, say, say_heading, say_json, say_table


def simulate(
    rules: Annotated[
        list[str] | None,
        typer.Argument(metavar="RULES", help="A rule set, or two to compare."),
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(metavar="NAMES", help="Bots by name.", show_default="greedy in every seat"),
    ] = None,
    matches: Annotated[int, number_option(1, 10**9, "How many, counting every seating.")] = 100,
    jobs: Annotated[
        int | None, number_option(1, 256, "Worker processes.", show_default="all cores")
    ] = None,
    seed: Seed = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Also draw a chart.")] = None,
    changes: Changes = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play many matches. With two rule sets, --set changes the second."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from ..bots import simulation
    from ..bots.trials import Plan

    *others, changed = rules or [DEFAULT_RULES]
    if len(others) > 1:
        raise typer.BadParameter("give one rule set, or two to compare")
    library = Library()
    loaded = [*map(library.load, others), load(library, changed, changes)]
    fewest = max(each.player_counts[0] for each in loaded)
    names = [name.strip() for name in players.split(",")] if players else ["greedy"] * fewest
    for each in loaded:
        each.sides(len(names))
    bots = [find_bot(library, name) for name in names]
    if plot:
        from .chart import check_chart_file

        check_chart_file(plot)

    seed = SystemRandom().getrandbits(32) if seed is None else seed
    plan = Plan([each.settings for each in loaded], names, bots, matches, seed)
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    ) as bar:
        task = bar.add_task("Playing", total=matches)
        report = simulation.simulate(
            plan,
            jobs=jobs or -1,
            scheduler=scheduler,
            progress=lambda done: bar.update(task, completed=done),
        )
    if others and changes:
        report["versus"]["rules"] += f" with {' '.join(changes)}"

    if as_json:
        say_json(report)
    elif report["matches"]:
        _show(report)
    if plot and report["matches"]:
        from .chart import draw_chart

        draw_chart(report, plot)
    if not report["is_complete"]:
        complain(f"Stopped after {report['matches']} of {matches} matches.")
        if "problem" in report:
            raise KasinoError(report["problem"])
        raise typer.Exit(INTERRUPTED)


def _show(report: dict[str, Any]) -> None:
    for each in filter(None, [report, report.get("versus")]):
        _show_rule_set(each)
    if changes := report.get("change"):
        say_heading("From the first to the second, on the same shuffles")
        figures = {"Points": "points", "Lead": "lead", "Sweeps": "sweeps"}
        rows = [
            [label, *(_estimate(change, f"{key}_per_round", "+") for change in changes)]
            for label, key in figures.items()
        ]
        say_table(["Change in a round", *_names(changes)], rows)
    say()
    say("Ranges and ± are 95% intervals. A lead is points over the average opponent.", "dim")


def _show_rule_set(report: dict[str, Any]) -> None:
    say_heading(report["rules"])
    say(f"{report['matches']} matches, {report['rounds']} rounds, seed {report['seed']}")
    players, seats = report["players"], report["seats"]
    rows = [
        *_result_rows(players),
        *(
            [f"  {label}", *(f"{player['lines_per_round'][label]:.2f}" for player in players)]
            for label in players[0]["lines_per_round"]
        ),
        ["Sweeps a round", *(_estimate(player, "sweeps_per_round") for player in players)],
        [
            "Move ms (median, p99)",
            *("{median:.3g}, {p99:.3g}".format(**p["move_ms"]) for p in players),
        ],
    ]
    say_table(["", *_names(players)], rows)
    say()
    say_table(["Seat advantage", *(f"seat {seat['seat']}" for seat in seats)], _result_rows(seats))


def _names(players: list[dict[str, Any]]) -> list[str]:
    return numbered([player["name"] for player in players])


def _result_rows(entries: list[dict[str, Any]]) -> list[list[str]]:
    def rate(entry: dict[str, Any]) -> str:
        low, high = entry["win_rate_interval"]
        return f"{entry['win_rate']:.0%} ({100 * low:.0f}-{high:.0%})"

    return [
        ["Wins (shared)", *(f"{entry['wins']} ({entry['shared_wins']})" for entry in entries)],
        ["Win rate", *map(rate, entries)],
        ["Lead a round", *(_estimate(entry, "lead_per_round", "+") for entry in entries)],
        ["Points a round", *(_estimate(entry, "points_per_round") for entry in entries)],
    ]


def _estimate(entry: dict[str, Any], key: str, sign: str = "") -> str:
    ends = entry[f"{key}_interval"]
    return f"{entry[key]:{sign}.2f}" + (f" ± {(ends[1] - ends[0]) / 2:.2f}" if ends else "")
