"""A game in progress: its players, its bots, and the file that it is saved in."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Self

from ..bots.base import Bot
from ..bots.registry import make_bot
from ..engine.errors import KasinoError, SaveError
from ..engine.game import Game
from ..engine.moves import Move
from ..rulesets.library import Library
from .narration import Narrator, Report
from .players import Player, display_names
from .record import Record, Transcript
from .store import SaveFile, opening, read_game, read_record


class Match:
    """A change counts only once it is saved. Without a `file`, nothing is saved."""

    def __init__(self, game: Game, players: Sequence[Player], library: Library) -> None:
        self.game = game
        self.file: SaveFile | None = None
        self._library = library
        self._transcript = Transcript.of(game)
        self._seat(players)

    @classmethod
    def resume(cls, path: Path, library: Library) -> Match:
        """Open a saved game to play on. One that cannot be opened is left as it is."""
        read_record(path)  # A path that holds no game gets no lock file.
        file = SaveFile(path)
        try:
            record, game = read_game(path, library)
            with opening(path):
                match = cls(game, record.players, library)
        except BaseException:
            file.close()
            raise
        match.file = file
        return match

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self.file:
            self.file.close()

    @property
    def people(self) -> list[int]:
        """The seats that people play."""
        return [seat for seat, player in enumerate(self.players) if player.bot is None]

    @property
    def bot_to_move(self) -> Bot | None:
        return None if self.game.is_over else self._bots.get(self.game.turn)

    @property
    def can_undo(self) -> bool:
        """Undo is for one person against bots: it would show a person another's cards."""
        people = self.people
        return len(people) == 1 and len(self._transcript.moves) > people[0]

    def save_to(self, file: SaveFile) -> None:
        self.file = file
        file.write(self.record())

    def play(self, move: Move | str) -> Report:
        game = self.game.copy()
        report = self.narrator.play(game, move)
        self._commit(game, self._transcript.after(report.turn.move, game))
        return report

    def undo(self) -> None:
        """Go back to the person's last turn."""
        if len(self.people) != 1:
            raise KasinoError("undo is only for one person playing against bots")
        if not self.can_undo:
            raise KasinoError("you have made no move to undo")
        game, count = self.game.copy(), 1
        while game.undo().seat not in self.people:
            count += 1
        shuffles, moves = self._transcript
        self._commit(game, Transcript(shuffles, moves[:-count]))

    def reseat(self, seat: int, player: Player) -> None:
        """Put another person or a bot in a seat."""
        before = self.players
        self._seat([player if index == seat else old for index, old in enumerate(before)])
        try:
            if self.file:
                self.file.write(self.record())
        except SaveError:
            self._seat(before)
            raise

    def record(self) -> Record:
        return self._transcript.record(self.game, self.players)

    def _commit(self, game: Game, transcript: Transcript) -> None:
        if self.file:
            self.file.write(transcript.record(game, self.players))
        self.game, self._transcript = game, transcript

    def _seat(self, players: Sequence[Player]) -> None:
        # A bot's seed is drawn from the game's, and does not give the shuffles away.
        self._bots = {
            seat: make_bot(
                self._library, player.bot, Random(f"{self.game.seed}/bot/{seat}").getrandbits(32)
            )
            for seat, player in enumerate(players)
            if player.bot
        }
        self.players = list(players)
        self.narrator = Narrator(display_names(players), self.game.sides)
