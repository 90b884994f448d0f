"""What runs in a bot's process. A game does not pickle, so it arrives as its record."""

import multiprocessing
import os
import signal
import sys
import threading
from functools import cache, lru_cache

from ..bots.hints import hint
from ..matches.match import Match
from ..matches.record import Record
from ..rulesets.library import Library
from .guidance import guide
from .messages import Consider, Json

MOST_GAMES_KEPT = 200
LOWEST_PRIORITY = 19


def start() -> None:
    if sys.platform != "win32":
        os.nice(LOWEST_PRIORITY)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The server handles Ctrl-C for all.
    threading.Thread(target=_end_with_server, daemon=True).start()


def warm_up() -> None:
    _library()


def bot_move(table: str, record: Record) -> str:
    match = _follower(table).catch_up(record)
    bot = match.bot_to_move
    assert bot
    return str(bot.choose(match.game.view(match.game.turn)))


def hinted_move(table: str, record: Record) -> tuple[str, str]:
    game = _follower(table).catch_up(record).game
    move, reason = hint(game.view(game.turn))
    return str(move), reason


def guidance(table: str, record: Record, picked: Consider) -> Json:
    game = _follower(table).catch_up(record).game
    return guide(game.view(game.turn), picked)


class Follower:
    """A copy of one table's match, which plays only the moves that it has not seen."""

    def __init__(self) -> None:
        self._match: Match | None = None
        self._moves: list[str] = []

    def catch_up(self, record: Record) -> Match:
        if self._match is None:
            game = record.start(_library().restore(record.rules))
            self._match = Match(game, record.players, _library())
        match = self._match
        for seat, player in enumerate(record.players):
            if match.players[seat] != player:
                match.reseat(seat, player)
        while self._moves != record.moves[: len(self._moves)]:
            match.game.undo()
            self._moves.pop()
        for move in record.moves[len(self._moves) :]:
            match.game.play(move)
            self._moves.append(move)
        return match


@lru_cache(MOST_GAMES_KEPT)
def _follower(table: str) -> Follower:
    return Follower()


@cache
def _library() -> Library:
    return Library()


def _end_with_server() -> None:
    """A server that is killed cannot stop its workers, so each one watches for that."""
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)
