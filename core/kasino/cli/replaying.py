"""`kasino replay`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ..matches.narration import Narrator
from ..matches.players import display_names
from ..matches.store import read_game
from ..rulesets.library import Library
from .arguments import AsJson
from .output import ask, say, say_heading, say_json
from .screen import outcome_data, show_cards, show_report


def replay(
    file: Annotated[Path, typer.Argument(help="A saved game; `kasino games` lists them.")],
    as_json: AsJson = False,
) -> None:
    """Step through a saved game. Hands are shown if the match is over."""
    record, played = read_game(file, Library())
    narrator = Narrator(display_names(record.players), played.sides)
    if as_json:
        moves = [{"seat": turn.seat, "move": str(turn.move)} for turn in played.turns]
        say_json(outcome_data(played.view(0), narrator) | {"moves": moves})
        return

    game, stage = record.start(played.rules), None
    pauses_from = 0 if sys.stdin.isatty() else sys.maxsize
    for turn in played.turns:
        view = game.view(turn.seat)
        if view.stage != stage:
            stage = view.stage
            say_heading(f"{played.rules.name}: {narrator.progress(view)}")
        if stage.round >= pauses_from:
            show_cards(view, narrator, with_hand=played.is_over)
            answer = _ask_step()
            if answer == "q":
                return
            pauses_from = {"r": stage.round + 1, "e": sys.maxsize}.get(answer, 0)
        show_report(narrator.play(game, turn.move), narrator)
    if not played.is_over:
        say("The saved game ends here; `kasino resume` continues it.")


def _ask_step() -> str:
    try:
        return ask("Enter: next move, r: next round, e: end, q: quit> ").lower()[:1]
    except EOFError:
        return "q"
