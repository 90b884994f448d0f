"""One match, the browsers that sit at it, and its bots."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from pathlib import Path

from ..bots.registry import DEFAULT_BOT
from ..engine.errors import KasinoError, SaveError
from ..engine.view import View
from ..matches.match import Match
from ..matches.players import Player, checked_name
from . import worker
from .guidance import guide, has_builds
from .limits import Limits
from .messages import Consider, Json
from .presenting import present_log, present_move, present_report, present_view
from .seating import HOST, Holder, NoSeatError, Seating
from .thinking import Thinkers

type Listener = Callable[[Json], None]

# With more loose cards than this, some house rules make a search slow. A worker can
# be stopped then, and a thread cannot.
MOST_CARDS_SEARCHED_HERE = 16

_log = logging.getLogger(__name__)


class Table:
    """Each change is made under `lock`, saved in a thread, and only then announced."""

    def __init__(
        self, path: Path, match: Match, seating: Seating, thinkers: Thinkers, limits: Limits
    ) -> None:
        self.id = path.stem
        self.match = match
        self.seating = seating
        self.lock = asyncio.Lock()
        self.used_at = time.monotonic()
        self._path = path
        self._thinkers = thinkers
        self._limits = limits
        self._listeners: dict[Listener, int] = {}
        self._stamp = _new_stamp()
        self._bots: asyncio.Task[None] | None = None
        self._trouble: str | None = None

    @property
    def open_seats(self) -> list[int]:
        return [seat for seat in self.match.people if seat not in self.seating.holders]

    @property
    def is_attended(self) -> bool:
        return bool(self._listeners)

    @property
    def is_abandoned(self) -> bool:
        is_idle = time.monotonic() - self.used_at > self._limits.idle_seconds
        return is_idle and not (self.is_attended or self.lock.locked())

    def close(self) -> None:
        if self._bots:
            self._bots.cancel()
        self.match.close()

    async def join(self, name: str) -> Holder:
        """Give the first open seat to a newcomer."""
        holder = Holder(name=checked_name(name))
        async with self.lock:
            if not self.open_seats:
                raise KasinoError("every seat at this table is taken")
            seat = self.open_seats[0]
            # The claim is saved last, so that a failure leaves the seat open.
            await asyncio.to_thread(self.match.reseat, seat, Player(name=holder.name))
            await self._save_seating(holders=self.seating.holders | {seat: holder})
            self._announce()
        return holder

    async def sit(self, token: str, listener: Listener) -> int:
        """Start sending a seat's view, and take the seat back from any bot that stood in."""
        async with self.lock:
            seat = self.seating.seat_of(token)
            if seat not in range(len(self.match.players)):
                raise NoSeatError
            if self.match.players[seat].bot and not self.match.game.is_over:
                person = Player(name=checked_name(self.seating.holders[seat].name))
                await asyncio.to_thread(self.match.reseat, seat, person)
            self._listeners[listener] = seat
            self._announce(with_log=[listener])
        return seat

    async def leave(self, listener: Listener) -> None:
        async with self.lock:
            del self._listeners[listener]
            self.used_at = time.monotonic()
            self._announce()

    async def consider(self, seat: int, picked: Consider) -> Json:
        async with self.lock:
            view, record = self._view_on_turn(seat, picked.stamp), self.match.record()
        if len(view.table) <= MOST_CARDS_SEARCHED_HERE:
            return await asyncio.to_thread(guide, view, picked)
        return await self._thinkers.run(worker.guidance, self.id, record, picked)

    async def play(self, seat: int, stamp: str, move: str) -> None:
        async with self.lock:
            self._view_on_turn(seat, stamp)
            await self._play(move)

    async def undo(self, stamp: str) -> None:
        async with self.lock:
            self._require_solo("undo")
            self._require_current(stamp)
            await asyncio.to_thread(self.match.undo)
            self._stamp = _new_stamp()
            self._announce(with_log=list(self._listeners))

    async def hint(self, seat: int, stamp: str) -> Json:
        async with self.lock:
            self._require_solo("a hint")
            view, record = self._view_on_turn(seat, stamp), self.match.record()
        move, reason = await self._thinkers.run(worker.hinted_move, self.id, record)
        return {"move": present_move(view.check(move), view.piles), "reason": reason}

    async def hand_over(self, asker: int, seat: int) -> None:
        """Let a bot play for someone who is not here."""
        async with self.lock:
            if asker != HOST:
                raise KasinoError("only the host can hand a seat to a bot")
            if self.match.game.is_over:
                raise KasinoError("the match is over")
            if seat not in self.match.people or seat in self._listeners.values():
                raise KasinoError("only an absent player's seat can go to a bot")
            await asyncio.to_thread(self.match.reseat, seat, bot_player(DEFAULT_BOT))
            self._announce()

    async def note_rematch(self, table: str) -> None:
        """The caller holds `lock`, so that two players cannot start a rematch each."""
        await self._save_seating(rematch=table)
        self._announce()

    @property
    def _is_solo(self) -> bool:
        """A bot that stands in for a friend does not count: those cards are the friend's."""
        return len(self.seating.holders) == 1 and not self.open_seats

    def _require_solo(self, aid: str) -> None:
        if not self._is_solo:
            raise KasinoError(f"{aid} is only for one person playing against bots")

    def _require_current(self, stamp: str) -> None:
        if stamp != self._stamp:
            raise KasinoError("the table has changed since then")
        if self.match.game.is_over:
            raise KasinoError("the match is over")

    def _view_on_turn(self, seat: int, stamp: str) -> View:
        self._require_current(stamp)
        if self.match.game.turn != seat:
            raise KasinoError("it is not your turn")
        return self.match.game.view(seat)

    async def _save_seating(self, **changes: object) -> None:
        seating = self.seating.model_copy(update=changes)
        await asyncio.to_thread(seating.write, self._path)
        self.seating = seating

    async def _play(self, move: str) -> None:
        report = await asyncio.to_thread(self.match.play, move)
        self._stamp, self._trouble = _new_stamp(), None
        self._announce(report=present_report(report, self.match.narrator))

    def _announce(self, report: Json | None = None, with_log: list[Listener] | None = None) -> None:
        for listener, seat in self._listeners.items():
            view = self.match.game.view(seat)
            update: Json = {"state": self._state(view), "report": report}
            if listener in (with_log or ()):
                update["log"] = present_log(view, self.match.narrator)
            listener(update)
        if self._bot_is_due and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._run_bots())

    def _state(self, view: View) -> Json:
        return present_view(view, self.match.narrator) | {
            "stamp": self._stamp,
            "seats": [
                {
                    "name": name,
                    "side": seat % view.stage.sides,
                    "cards": view.hand_sizes[seat],
                    "status": self._status(seat),
                }
                for seat, name in enumerate(self.match.narrator.names)
            ],
            "has_builds": has_builds(view),
            "is_host": view.seat == HOST,
            "is_solo": self._is_solo,
            "can_undo": self._is_solo and self.match.can_undo and not view.is_over,
            "has_rematch": self.seating.rematch is not None,
            "trouble": self._trouble if self.match.bot_to_move else None,
        }

    def _status(self, seat: int) -> str:
        if self.match.players[seat].bot:
            return "bot"
        if seat in self._listeners.values():
            return "present"
        return "away" if seat in self.seating.holders else "open"

    @property
    def _bot_is_due(self) -> bool:
        return self.is_attended and self.match.bot_to_move is not None

    async def _run_bots(self) -> None:
        while self._bot_is_due:
            try:
                await self._move_bot()
            except Exception as error:  # noqa: BLE001 (a table must never stall without a word)
                await self._report_trouble(error)
                await asyncio.sleep(self._limits.retry_seconds)

    async def _move_bot(self) -> None:
        async with self.lock:
            if not self._bot_is_due:
                return
            stamp, record = self._stamp, self.match.record()
        move = await self._thinkers.run(worker.bot_move, self.id, record)
        async with self.lock:
            # Meanwhile, the person may have undone a move, or come back to this seat.
            if stamp == self._stamp and self.match.bot_to_move:
                await self._play(move)

    async def _report_trouble(self, error: Exception) -> None:
        # A plugin's error may quote the bot's hand, so only the server's terminal gets it.
        vague = "a bot could not move; the terminal that runs the server says why"
        trouble = str(error) if isinstance(error, SaveError) else vague
        async with self.lock:
            if trouble != self._trouble:
                is_bug = not isinstance(error, KasinoError)
                _log.error("Table %s: %s", self.id, error, exc_info=error if is_bug else None)
                self._trouble = trouble
                self._announce()


def bot_player(bot: str) -> Player:
    return Player(name=checked_name(bot.capitalize()), bot=bot.casefold())


def _new_stamp() -> str:
    """A name for one position. A count of moves would repeat after an undo."""
    return secrets.token_hex(6)
