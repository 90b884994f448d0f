"""How the commands start, and how they grow.

Times are CPU time. Start-up is measured in new processes, and all else inside this one, so that
start-up cannot hide how a command grows.
"""

import io
import itertools
import os
import resource
import shutil
import subprocess
import sys
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from unittest.mock import patch

import kasino
from kasino.cli.app import app
from kasino.folders import house_rules_dir
from kasino.matches.match import Match
from kasino.matches.players import Player
from kasino.matches.store import SaveFile
from kasino.rulesets.library import Library

BARE = "import pydantic, yaml, pluggy, typer, rich"
# pydantic and rich load almost nothing until something is taken from them.
USABLE = f"{BARE}, rich.console; from pydantic import BaseModel"
RULES_LIST = "from kasino.cli import main; import sys; sys.argv[1:] = ['rules', 'list']; main()"


def run() -> None:
    for measure in (start_up, rounds, saved_moves, saved_games, rule_files, tables):
        with _empty_home():
            measure()
        print()


def start_up() -> None:
    with TemporaryDirectory() as bytecode:
        environment = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        runs = [
            [_process_seconds(code, environment) for code in (RULES_LIST, BARE, USABLE)]
            for _ in range(9)
        ]
    ours, bare, usable = map(min, zip(*runs, strict=True))
    print(f"`kasino rules list` takes {ours * 1000:.0f} ms, which is")
    print(f"  {ours / bare:.2f} times `{BARE}`")
    print(f"  {ours / usable:.2f} times the same with BaseModel and rich.console")


def rounds() -> None:
    sizes = (9, 90)
    files = {size: str(_saved_match("kasino", {"match.rounds": size})) for size in sizes}
    print("Rounds")
    for label, command in {
        "play": lambda size: [*_play("greedy,greedy"), "--set", f"match.rounds={size}"],
        "play, saved": lambda size: [*_play("you,greedy"), "--set", f"match.rounds={size}"],
        "resume": lambda size: ["resume", files[size]],
        "replay": lambda size: ["replay", files[size]],
    }.items():
        _print_growth(label, sizes, [_cost(command(size), "1\n" * 24 * size) for size in sizes])


def saved_moves() -> None:
    """The two matches take turns, so that a busy machine slows both alike."""
    with _match_in_round(1) as early, _match_in_round(90) as late:
        seconds = [[_move_seconds(early), _move_seconds(late)] for _ in range(47)]
    first, last = map(median, zip(*seconds, strict=True))
    print(f"A saved move takes {first * 1000:.2f} ms in round 1, and in round 90")
    print(f"  {last / first:.2f} times that")


def saved_games() -> None:
    finished = _saved_match("kasino", {})
    print("Finished saved games")
    _as_files_grow(
        lambda number: shutil.copy(finished, finished.with_stem(str(number))),
        {"the menu": [], "games": ["games", "--limit", "1000"]},
    )


def rule_files() -> None:
    house_rules_dir().mkdir()
    print("Rule files")
    _as_files_grow(
        lambda number: (house_rules_dir() / f"house-{number}.yaml").write_text(
            f"extends: kasino\nscoring: {{sweep: {number}}}\n"
        ),
        {"the menu": [], "rules list": ["rules", "list"], "rules show": ["rules", "show"]},
    )


def tables() -> None:
    """Every command that meets a table, in a one-round match."""
    cases = list(itertools.product((4, 40), (1, 2), (2, 6)))
    for game in ("kasino", "byggkasino"):
        print(f"{game}: ms by table cards/decks/players, and the slowest over the first")
        print(" " * 16, *(f"{'/'.join(map(str, case)):>7}" for case in cases))
        columns = [dict(_time_commands(game, *case)) for case in cases]
        for label in columns[0]:
            row = [column[label] for column in columns]
            cells = (f"{seconds * 1000:7.0f}" for seconds in row)
            print(f"  {label:14}", *cells, f"{max(row) / row[0]:7.1f}x")


def _time_commands(game: str, table: int, decks: int, players: int) -> Iterator[tuple[str, float]]:
    file = Path(os.environ["KASINO_HOME"], "table.yaml")
    file.write_text(
        f"extends: {game}\n"
        f"players: {{min: {players}, max: {players}}}\n"
        # Two decks go evenly to six players only without a few cards.
        f"deck: {{copies: {decks}, remove: {['KC', 'QC'] if decks > 1 else []}}}\n"
        f"deal: {{table: {table}, hand: {min(4, (52 * decks - table) // players)}}}\n"
        "match: {rounds: 1}\n"
    )
    rules, saved = str(file), str(_saved_match(file, {}))
    position = kasino.Game(kasino.load_rules(file), players, seed=1).position
    spot = ["moves", rules, "--table", position.text()[0], "--hand", position.text()[1]]
    bots, others = ",".join(["greedy"] * players), ",greedy" * (players - 1)
    sides = [f"--cards={card}" for card in position.rules.setup.deck[: players - 1]]
    commands = {
        "moves": (spot, ""),
        "moves --check": ([*spot, "--check", str(next(position.legal_moves()))], ""),
        "score": (["score", rules, *sides], ""),
        "a turn": (_play(f"you{others}", rules), ""),
        "a hint": (_play(f"you{others}", rules), "hint\n"),
        "play": (_play(bots, rules), ""),
        "resume": (["resume", saved], ""),
        "replay": (["replay", saved], ""),
        "simulate": (["simulate", rules, "--matches=2", "--jobs=1", "--seed=1"], ""),
        "rules show": (["rules", "show", rules], ""),
        "rules check": (["rules", "check", rules], ""),
    }
    for label, (arguments, typed) in commands.items():
        yield label, _best_seconds(arguments, typed)


def _play(players: str, rules: str = "kasino") -> list[str]:
    return ["play", rules, "--players", players, "--seed", "1"]


def _saved_match(name: str | Path, changes: dict[str, int]) -> Path:
    file = SaveFile.new()
    with _match_after(kasino.load_rules(name, changes), kasino.MOST_ROUNDS) as match:
        match.save_to(file)
    return file.path


def _match_in_round(number: int) -> Match:
    match = _match_after(kasino.load_rules("kasino", {"match.rounds": 90}), number - 1)
    match.save_to(SaveFile.new())
    return match


def _match_after(rules: kasino.Rules, rounds: int) -> Match:
    """A match that has been played at random for so many rounds, or to its end."""
    game, rng = kasino.Game(rules, rules.player_counts[0], seed=1), Random(1)
    while not game.is_over and len(game.results) < rounds:
        game.play(rng.choice(list(itertools.islice(game.legal_moves(), 50))))
    return Match(game, [Player(name="you")] * game.players, Library())


def _move_seconds(match: Match) -> float:
    move, started = next(match.game.legal_moves()), process_time()
    match.play(move)
    return process_time() - started


def _as_files_grow(write: Callable[[int], object], commands: dict[str, list[str]]) -> None:
    sizes, costs = (10, 100, 1000), []
    for size in sizes:
        for number in range(size):
            write(number)
        costs.append([_cost(arguments) for arguments in commands.values()])
    for label, *row in zip(commands, *costs, strict=True):
        _print_growth(label, sizes, row)


def _print_growth(label: str, sizes: Sequence[int], costs: Sequence[tuple[float, int]]) -> None:
    steps = [
        f"{size}: {after[0] / before[0]:4.1f}x time, {after[1] / before[1]:4.1f}x memory"
        for size, (before, after) in zip(sizes[1:], itertools.pairwise(costs), strict=True)
    ]
    print(f"  {label:12} {sizes[0]}: {costs[0][0] * 1000:4.0f} ms", *steps, sep=" | ")


def _cost(arguments: list[str], typed: str = "") -> tuple[float, int]:
    """A command's seconds, and its peak of memory. Tracing is slow, so that is a run of its own."""
    seconds = _best_seconds(arguments, typed)
    tracemalloc.start()
    _seconds(arguments, typed)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds, peak


def _best_seconds(arguments: list[str], typed: str) -> float:
    """The better of two runs, since the first may have had to import something."""
    return min(_seconds(arguments, typed) for _ in range(2))


def _seconds(arguments: list[str], typed: str) -> float:
    with (
        open(os.devnull, "w") as nowhere,
        redirect_stdout(nowhere),
        patch("sys.stdin", io.StringIO(typed)),
    ):
        started = process_time()
        if status := app(arguments, standalone_mode=False):
            raise RuntimeError(f"kasino {arguments} ended with status {status}")
        return process_time() - started


def _process_seconds(code: str, environment: dict[str, str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-c", code], env=environment, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


@contextmanager
def _empty_home() -> Iterator[None]:
    with TemporaryDirectory() as home, patch.dict(os.environ, KASINO_HOME=home):
        yield


if __name__ == "__main__":
    run()
