"""The tables that are in memory: opened from disk on demand, and closed when abandoned."""

import asyncio
import time
from collections.abc import Sequence
from pathlib import Path

from ..bots.registry import find_bot
from ..engine.errors import KasinoError, SaveError
from ..engine.game import Game
from ..engine.rules import Rules
from ..folders import saves_dir
from ..matches.match import Match
from ..matches.players import Player, checked_name
from ..matches.store import SaveFile
from ..rulesets.library import Library
from .limits import Limits
from .messages import Json
from .seating import HOST, Holder, Seating
from .table import Table, bot_player
from .thinking import Thinkers

GUEST = Player(name="Guest")


class Room:
    def __init__(self, library: Library, limits: Limits) -> None:
        self._library = library
        self._limits = limits
        self._thinkers = Thinkers(limits.thinking_seconds)
        self._tables: dict[str, Table] = {}
        self._door = asyncio.Lock()

    def close(self) -> None:
        for table in self._tables.values():
            table.close()
        self._thinkers.close()

    def waiting(self) -> list[Json]:
        """The tables where someone is waiting for friends."""
        return [
            {
                "table": table.id,
                "title": table.match.game.rules.name,
                "host": table.match.narrator.names[HOST],
            }
            for table in self._tables.values()
            if table.is_attended and table.open_seats
        ]

    async def create(self, rules: Rules, name: str, others: Sequence[str | None]) -> Table:
        """A new table with the host in the first seat, and a bot or an open seat in each other."""
        host = Holder(name=checked_name(name))
        players = [Player(name=host.name)]
        for bot in others:
            if bot is not None:
                find_bot(self._library, bot)
            players.append(GUEST if bot is None else bot_player(bot))
        return await self._start(rules, players, Seating(holders={HOST: host}))

    async def rematch(self, table: Table) -> str:
        """The table where the same players meet again, with the tokens that they have."""
        async with table.lock:
            match = table.match
            if not match.game.is_over:
                raise KasinoError("a rematch can start when the match is over")
            if table.seating.rematch is None:
                again = await self._start(match.game.rules, match.players, table.seating)
                await table.note_rematch(again.id)
            assert table.seating.rematch
            return table.seating.rematch

    async def find(self, table_id: str, token: str | None = None) -> Table:
        """A table by its id. A wrong `token` is refused before any game is read from disk."""
        if table_id not in self._tables:
            path = saves_dir() / f"{table_id}.json"
            async with self._door:
                if table_id not in self._tables:
                    seating = await asyncio.to_thread(Seating.read, path)
                    if token:
                        seating.seat_of(token)
                    self._require_space()
                    match = await asyncio.to_thread(Match.resume, path, self._library)
                    self._add(path, match, seating)
        table = self._tables[table_id]
        table.used_at = time.monotonic()
        return table

    async def close_abandoned_tables(self) -> None:
        while True:
            await asyncio.sleep(self._limits.idle_seconds / 4)
            for table in [table for table in self._tables.values() if table.is_abandoned]:
                del self._tables[table.id]
                table.close()

    async def _start(self, rules: Rules, players: Sequence[Player], seating: Seating) -> Table:
        async with self._door:
            self._require_space()
            path, match = await asyncio.to_thread(self._deal_and_save, rules, players, seating)
            return self._add(path, match, seating)

    def _deal_and_save(
        self, rules: Rules, players: Sequence[Player], seating: Seating
    ) -> tuple[Path, Match]:
        match = Match(Game(rules, len(players)), players, self._library)
        file = SaveFile.new()
        try:
            match.save_to(file)
            seating.write(file.path)
        except SaveError:
            file.close()
            file.path.unlink(missing_ok=True)
            raise
        return file.path, match

    def _require_space(self) -> None:
        if len(self._tables) >= self._limits.tables:
            most = self._limits.tables
            raise KasinoError(f"the server is at its limit of {most} open tables; try again soon")

    def _add(self, path: Path, match: Match, seating: Seating) -> Table:
        table = Table(path, match, seating, self._thinkers, self._limits)
        self._tables[table.id] = table
        return table
