"""People at one keyboard, playing a match until it ends or they leave."""

import sys
from collections import deque
from contextlib import suppress

import typer

from ..engine.errors import KasinoError, SaveError
from ..engine.moves import Move
from ..matches.match import Match
from ..matches.narration import Report
from .output import ask, console, say
from .screen import show_report, show_turn
from .turn import TurnPrompt

INTERRUPTED = 130
_ERASE_SCROLLBACK = "\x1b[3J"


class Sitting:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._recent: deque[Report] = deque(maxlen=match.game.players)
        self._shares_keyboard = len(match.people) > 1
        self._is_interactive = console.is_terminal and sys.stdin.isatty()

    def run(self) -> None:
        match = self._match
        if self._is_interactive:
            with suppress(ImportError):  # Windows edits lines without it.
                import readline  # noqa: F401 (importing it gives `input` arrow keys and history)
        try:
            self._introduce()
            while not match.game.is_over:
                bot = match.bot_to_move
                move = bot.choose(match.game.view(match.game.turn)) if bot else self._ask_person()
                self._play(move, is_person=bot is None)
        except EOFError:
            pass
        except KeyboardInterrupt:
            raise typer.Exit(INTERRUPTED) from None
        finally:
            assert match.file
            command = "replay" if match.game.is_over else "resume"
            say()
            say(f"The game is saved: kasino {command} {_for_shell(str(match.file.path))}")

    def _introduce(self) -> None:
        match = self._match
        seats = [
            f"{name} ({'bot' if player.bot else 'person'})"
            for name, player in zip(match.narrator.names, match.players, strict=True)
        ]
        say(f"{match.game.rules.name}: {', '.join(seats)}", "bold")
        say("Type a move's number, a card, or 'help'.")
        for turn in match.game.turns[1 - match.game.players :]:
            say(match.narrator.line(turn))

    def _play(self, move: Move, *, is_person: bool) -> None:
        report = self._match.play(move)
        if is_person and self._shares_keyboard and console.is_terminal:
            console.clear()
            console.file.write(_ERASE_SCROLLBACK)
            for earlier in list(self._recent)[1:]:
                say(" ".join([earlier.line, *earlier.callouts]))
        self._recent.append(report)
        show_report(report, self._match.narrator)
        if report.result and self._is_interactive and not self._match.game.is_over:
            _wait("Press Enter to go on. ")

    def _ask_person(self) -> Move:
        match = self._match
        name = match.narrator.names[match.game.turn]
        if self._shares_keyboard:
            _wait(f"{name}: press Enter when only you can see the screen. ")
        while True:
            view = match.game.view(match.game.turn)
            show_turn(view, match.narrator)
            prompt = TurnPrompt(view, name)
            prompt.list_moves()
            while (answer := prompt.read()) == "undo" and not self._undo():
                pass
            if answer == "quit":
                raise EOFError
            if isinstance(answer, Move):
                return answer

    def _undo(self) -> bool:
        try:
            self._match.undo()
        except SaveError:
            raise
        except KasinoError as error:
            say(f"Not allowed: {error}", "red")
            return False
        say("Back to your last turn.")
        return True


def _wait(prompt: str) -> None:
    if ask(prompt).lower() in ("quit", "q"):
        raise EOFError


def _for_shell(path: str) -> str:
    return f'"{path}"' if " " in path else path
