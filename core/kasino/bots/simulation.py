"""Running a simulation's trials on local cores, or on a Dask cluster."""

import signal
import threading
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError
from contextlib import closing, contextmanager, suppress
from typing import Any

from joblib import Parallel, delayed, parallel_config

from ..engine.errors import KasinoError
from .summary import Summary
from .trials import Plan, Trial, run_trial

type _Results = Generator[list[Trial]]


class _WorkersLostError(KasinoError):
    pass


def simulate(
    plan: Plan,
    *,
    jobs: int = -1,
    scheduler: str | None = None,
    progress: Callable[[int], object] = lambda _matches: None,
) -> dict[str, Any]:
    """The report on all matches or, if stopped, on those that had finished.

    It stops at Ctrl-C, and if the workers are lost. The report then has that as its `problem`.
    """
    summary = Summary(plan)
    tasks = (delayed(run_trial)(plan, number) for number in range(plan.trials))
    running = _on_cluster(tasks, scheduler) if scheduler else _on_cores(tasks, jobs)
    try:
        with suppress(KeyboardInterrupt), warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*tasks .* (have been cancelled|not used)")
            with running as results, closing(results):
                _add_up(results, summary, progress)
    except _WorkersLostError as error:
        return summary.report() | {"problem": str(error)}
    return summary.report()


def _add_up(results: _Results, summary: Summary, progress: Callable[[int], object]) -> None:
    stop = threading.Event()
    for trials in results:
        with _on_ctrl_c(lambda *_: stop.set()):  # Half a trial would skew the report.
            summary.add(trials)
        if stop.is_set():
            return
        progress(summary.matches)


@contextmanager
def _on_cores(tasks: Iterable[object], jobs: int) -> Iterator[_Results]:
    # Ctrl-C reaches every process of a terminal, and only this one should answer it.
    ignore = (signal.SIGINT, signal.SIG_IGN)
    try:
        with parallel_config("loky", initializer=signal.signal, initargs=ignore):
            # Workers inherit this, which covers them until their initializer has run.
            with _on_ctrl_c(signal.SIG_IGN):
                results = Parallel(jobs, return_as="generator")(tasks)
            yield results
    except BrokenExecutor:
        raise _WorkersLostError("a worker process was killed, or crashed") from None


@contextmanager
def _on_ctrl_c(handler: Callable[..., object] | signal.Handlers) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


@contextmanager
def _on_cluster(tasks: Iterable[object], scheduler: str) -> Iterator[_Results]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise KasinoError("--scheduler needs the 'cluster' extra; see docs/simulation.md") from None
    try:
        client = Client(scheduler, timeout=10)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise KasinoError(f"cannot reach the Dask scheduler at {scheduler}: {error}") from None
    with client, parallel_config("dask"):
        if not client.nthreads():  # type: ignore[no-untyped-call]
            raise KasinoError(f"the Dask scheduler at {scheduler} has no workers")
        try:
            yield Parallel(-1, return_as="generator")(tasks)
        except CancelledError, KilledWorker:
            raise _WorkersLostError(f"lost the Dask cluster at {scheduler}") from None
