"""People at one keyboard, playing a match until it ends or they leave."""

import re
import sys
from collections import deque
from contextlib import suppress
from math import inf

import typer

from ..engine.errors import KasinoError, SaveError
from ..engine.moves import Move
from ..matches.match import Match
from ..matches.narration import Report
from .output import INTERRUPTED, ask, clear_screen, complain, console, say
from .screen import show_report, show_turn
from .turn import TurnPrompt


class Sitting:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._recent: deque[Report] = deque(maxlen=match.game.players - 1)
        self._shares_keyboard = len(match.people) > 1
        self._is_interactive = console.is_terminal and sys.stdin.isatty()

    def run(self) -> None:
        match = self._match
        if self._is_interactive:
            with suppress(ImportError):  # Windows edits lines without it.
                import readline  # Importing it gives `input` the arrow keys.

                # The up arrow would show the cards that another person had asked about.
                readline.set_auto_history(not self._shares_keyboard)
        try:
            self._introduce()
            while not match.game.is_over:
                bot = match.bot_to_move
                move = bot.choose(match.game.view(match.game.turn)) if bot else self._ask_person()
                self._play(move)
        except EOFError:
            pass
        except KeyboardInterrupt:
            raise typer.Exit(INTERRUPTED) from None
        finally:
            assert match.file
            command = "replay" if match.game.is_over else "resume"
            say()
            say("The game is saved:")
            say(f"kasino {command} {_for_shell(str(match.file.path))}")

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

    def _play(self, move: Move) -> None:
        report = self._play_when_saved(move)
        self._recent.append(report)
        show_report(report, self._match.narrator)
        if report.result and self._is_interactive and not self._match.game.is_over:
            _wait("Press Enter to go on. ")

    def _play_when_saved(self, move: Move) -> Report:
        """A full disk need not end the evening, if someone is there to make room."""
        while True:
            try:
                return self._match.play(move)
            except SaveError as error:
                if not self._is_interactive:
                    raise
                complain(str(error))
                _wait("The move is not made until it is saved. Press Enter to try again. ")

    def _ask_person(self) -> Move:
        if not self._shares_keyboard:
            return self._take_turn()
        name = self._match.narrator.names[self._match.game.turn]
        _wait(f"{name}: press Enter when only you can see the screen. ")
        try:
            return self._take_turn()
        finally:
            if console.is_terminal:
                clear_screen()
                for report in self._recent:
                    say(" ".join([report.line, *report.callouts]))

    def _take_turn(self) -> Move:
        match = self._match
        while True:
            view = match.game.view(match.game.turn)
            # Above the turn are the others' moves, and below the list are its footer and a prompt.
            taken = show_turn(view, match.narrator) + match.game.players + 1
            prompt = TurnPrompt(view, match.narrator.names[view.seat])
            prompt.list_moves(console.height - taken if console.is_terminal else inf)
            while (answer := prompt.read()) == "undo" and not self._undo():
                pass
            if answer == "quit":
                raise EOFError
            if isinstance(answer, Move):
                return answer

    def _undo(self) -> bool:
        try:
            self._match.undo()
        except KasinoError as error:
            say(f"Not undone: {error}", "red")
            return False
        say("Back to your last turn.")
        return True


def _wait(prompt: str) -> None:
    if ask(prompt).lower() in ("quit", "q"):
        raise EOFError


def _for_shell(path: str) -> str:
    return path if re.fullmatch(r"[\w./:\\-]+", path) else f'"{path}"'
