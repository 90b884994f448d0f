"""Bots and hints, worked out in other processes so that no table waits for another's bot."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from ..engine.errors import KasinoError
from ..matches.record import Record
from . import worker

# More workers than cores, so that a quick bot need not queue behind slow ones.
MOST_WORKERS = 8


class Thinkers:
    def __init__(self, most_seconds: float) -> None:
        self._most_seconds = most_seconds
        self._pool = _new_pool()

    async def bot_move(self, table: str, record: Record) -> str:
        return await self._run(worker.bot_move, table, record)

    async def hint(self, table: str, record: Record) -> tuple[str, str]:
        """A move's text, and the reason for it."""
        return await self._run(worker.hinted_move, table, record)

    def close(self) -> None:
        self._pool.kill_workers()

    async def _run[T](self, job: Callable[[str, Record], T], table: str, record: Record) -> T:
        pool = self._pool
        try:
            async with asyncio.timeout(self._most_seconds):
                return await asyncio.get_running_loop().run_in_executor(pool, job, table, record)
        except TimeoutError, BrokenProcessPool:
            # A single worker cannot be stopped, or replaced, without its whole pool.
            if pool is self._pool:
                self._pool = _new_pool()
                pool.kill_workers()
            raise KasinoError("the bot stopped, or took too long") from None


def _new_pool() -> ProcessPoolExecutor:
    # A forked worker would inherit the server's sockets, and its locks on saved games.
    pool = ProcessPoolExecutor(MOST_WORKERS, multiprocessing.get_context("spawn"), worker.start)
    pool.submit(worker.warm_up)
    return pool
