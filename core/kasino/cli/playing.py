"""`kasino play`, `kasino resume` and `kasino games`."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from ..bots.registry import DEFAULT_BOT, available_bots
from ..engine.errors import KasinoError, SaveError
from ..engine.game import Game
from ..engine.rules import Rules
from ..matches.match import Match
from ..matches.players import display_names, seat_players
from ..matches.store import Saved, SaveFile, saved_games
from ..rulesets.catalog import DEFAULT_RULES
from ..rulesets.library import Library
from .arguments import AsJson, Changes, RulesName, Seed, load, number_option
from .output import complain, say, say_json, say_table
from .screen import outcome_data
from .sitting import Sitting


def play(
    rules: RulesName = DEFAULT_RULES,
    players: Annotated[
        str | None,
        typer.Option(
            metavar="NAMES", help="Bots and people, in seat order.", show_default="you,expert"
        ),
    ] = None,
    seed: Seed = None,
    changes: Changes = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, if only bots play.")] = False,
) -> None:
    """Play a match, without the menu."""
    library = Library()
    loaded = load(library, rules, changes)
    match = new_match(library, loaded, (players or default_players(loaded)).split(","), seed)
    if as_json and match.people:
        raise typer.BadParameter("--json is for matches between bots")
    run_match(match, as_json=as_json)


def resume(
    file: Annotated[
        Path | None, typer.Argument(help="A saved game.", show_default="the newest unfinished one")
    ] = None,
) -> None:
    """Continue a saved game."""
    if file is None:
        newest = unfinished_games(1)
        if not newest:
            raise KasinoError("there is no unfinished game; start one with `kasino`")
        file = newest[0].path
    resume_match(file, Library())


def games(
    limit: Annotated[int, number_option(1, 10**9, "The most games to list.")] = 20,
    as_json: AsJson = False,
) -> None:
    """List the saved games, newest first."""
    problems: list[str] = []
    found = list(islice(saved_games(problems), limit + 1))
    complain(*problems)
    if as_json:
        say_json([
            {"file": str(path), "changed": changed.isoformat(timespec="seconds"),
             "rules": record.rules.get("name"), "players": display_names(record.players),
             **record.standing.model_dump()}
            for path, changed, record in found[:limit]
        ])  # fmt: skip
        return
    for saved in found[:limit]:
        say(describe(saved))
        say(f"  {saved.path}", "dim")
    if not found:
        say("There are no saved games.")
    elif len(found) > limit:
        say("... and more: raise --limit.")


def default_players(rules: Rules) -> str:
    return ",".join(["you"] + [DEFAULT_BOT] * (rules.player_counts[0] - 1))


def new_match(library: Library, rules: Rules, names: Sequence[str], seed: int | None) -> Match:
    players = seat_players(names, available_bots(library))
    return Match(Game(rules, len(players), seed), players, library)


def run_match(match: Match, *, as_json: bool = False) -> None:
    """Sit people down to a saved match, or let bots play an unsaved one through."""
    with match:
        if match.people:
            try:
                match.save_to(SaveFile.new())
            except SaveError as error:
                raise SaveError(f"{error}\nKASINO_HOME can name another folder for it.") from None
            Sitting(match).run()
            return
        while bot := match.bot_to_move:
            match.play(bot.choose(match.game.view(match.game.turn)))
    view, narrator = match.game.view(0), match.narrator
    if as_json:
        say_json(outcome_data(view, narrator) | {"seed": match.game.seed})
        return
    rows = [[str(result.number), *result.points] for result in view.results]
    say_table(["Round", *narrator.side_names], [*rows, ["Match", *view.scores]], bold_rows=1)
    say(narrator.outcome(view))


def resume_match(path: Path, library: Library) -> None:
    with Match.resume(path, library) as match:
        if match.game.is_over:
            say(f"That match is over. {match.narrator.outcome(match.game.view(0))}")
        else:
            Sitting(match).run()


def unfinished_games(most: int) -> list[Saved]:
    problems: list[str] = []
    found = (saved for saved in saved_games(problems) if not saved.record.standing.is_over)
    newest = list(islice(found, most))
    complain(*problems)
    return newest


def describe(saved: Saved) -> str:
    record, standing = saved.record, saved.record.standing
    state = "finished" if standing.is_over else f"round {standing.round}"
    scores = " to ".join(map(str, standing.scores))
    names = ", ".join(display_names(record.players))
    return f"{saved.changed:%Y-%m-%d %H:%M} {record.rules.get('name')} ({names}): {state}, {scores}"
