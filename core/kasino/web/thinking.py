"""Bots and hints, worked out in other processes so that no table waits for another's bot."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from ..engine.errors import KasinoError
from . import worker

# Even at low priority, more busy workers than cores delay the server. So bots take turns on
# the cores, and one that outlasts its turn thinks on in a spare worker.
AT_ONCE = min(os.process_cpu_count() or 1, 8)
SPARE_WORKERS = 8
TURN_SECONDS = 1


class Thinkers:
    def __init__(self, most_seconds: float) -> None:
        self._most_seconds = most_seconds
        self._turns = asyncio.Semaphore(AT_ONCE)
        self._pool = _new_pool()

    def close(self) -> None:
        self._pool.kill_workers()

    async def run[T, *Values](self, job: Callable[[*Values], T], *values: *Values) -> T:
        """The result of one of the functions in `worker`."""
        async with self._turns:
            thought = asyncio.create_task(self._think(job, *values))
            try:
                await asyncio.wait([thought], timeout=TURN_SECONDS)
            except asyncio.CancelledError:
                thought.cancel()
                raise
        return await thought

    async def _think[T, *Values](self, job: Callable[[*Values], T], *values: *Values) -> T:
        pool = self._pool
        try:
            async with asyncio.timeout(self._most_seconds):
                return await asyncio.get_running_loop().run_in_executor(pool, job, *values)
        except TimeoutError, BrokenProcessPool:
            # A single worker cannot be stopped, or replaced, without its whole pool.
            if pool is self._pool:
                self._pool = _new_pool()
                pool.kill_workers()
            raise KasinoError("working that out failed, or took too long") from None


def _new_pool() -> ProcessPoolExecutor:
    # Otherwise each new worker imports the engine at full priority, while tables wait.
    multiprocessing.set_forkserver_preload(["__main__", worker.__name__])
    pool = ProcessPoolExecutor(AT_ONCE + SPARE_WORKERS, initializer=worker.start)
    pool.submit(worker.warm_up)
    return pool
