"""Running a simulation's trials on local cores, or on a Dask cluster."""

import signal
import threading
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager, suppress
from typing import Any

from joblib import Parallel, delayed, parallel_config

from ..engine.errors import KasinoError
from .summary import Summary
from .trials import Plan, Trial, run_trial

type _Results = Generator[list[Trial]]


def simulate(
    plan: Plan,
    *,
    jobs: int = -1,
    scheduler: str | None = None,
    progress: Callable[[int], object] = lambda _matches: None,
) -> dict[str, Any]:
    """The report on all matches or, after Ctrl-C, on those that had finished."""
    summary, stop = Summary(plan), threading.Event()
    tasks = (delayed(run_trial)(plan, number) for number in range(plan.trials))
    running = _on_cluster(tasks, scheduler) if scheduler else _on_cores(tasks, jobs)
    with suppress(KeyboardInterrupt), warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*tasks .* (have been cancelled|not used)")
        with running as results, closing(results):
            for trials in results:
                with _on_ctrl_c(lambda *_: stop.set()):  # Half a trial would skew the report.
                    summary.add(trials)
                if stop.is_set():
                    break
                progress(summary.matches)
    return summary.report()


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
        raise KasinoError("a worker process was killed or crashed; try fewer --jobs") from None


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
        from distributed import Client
    except ImportError:
        raise KasinoError("--scheduler needs the 'cluster' extra; see docs/simulation.md") from None
    try:
        client = Client(scheduler, timeout=10)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise KasinoError(f"cannot reach the Dask scheduler at {scheduler}: {error}") from None
    with client, parallel_config("dask"):
        if not client.nthreads():  # type: ignore[no-untyped-call]
            raise KasinoError(f"the Dask scheduler at {scheduler} has no workers")
        yield Parallel(-1, return_as="generator")(tasks)
