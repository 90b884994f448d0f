"""Running a simulation's trials on local cores, or on a Dask cluster."""

import signal
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

from joblib import Parallel, delayed, parallel_config

from ..engine.errors import KasinoError
from .summary import Summary
from .trials import Plan, run_trial


def simulate(
    plan: Plan,
    *,
    jobs: int = -1,
    scheduler: str | None = None,
    progress: Callable[[int], object] = lambda _matches: None,
) -> dict[str, Any]:
    """The report on all matches or, after Ctrl-C, on those that had finished."""
    summary = Summary(plan)
    with suppress(KeyboardInterrupt), _workers(scheduler), warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*tasks .* (have been cancelled|not used)")
        tasks = (delayed(run_trial)(plan, number) for number in range(plan.trials))
        with closing(Parallel(jobs, return_as="generator")(tasks)) as results:
            for trials in results:
                summary.add(trials)
                progress(summary.matches)
    return summary.report()


@contextmanager
def _workers(scheduler: str | None) -> Iterator[None]:
    if scheduler is None:
        # Ctrl-C reaches every process of a terminal, and only this one should answer it.
        with parallel_config("loky", initializer=signal.signal, initargs=_IGNORE_CTRL_C):
            yield
        return
    try:
        from distributed import Client
    except ImportError:
        raise KasinoError("--scheduler needs the 'cluster' extra; see docs/simulation.md") from None
    try:
        client = Client(scheduler, timeout=10)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise KasinoError(f"cannot reach the Dask scheduler at {scheduler}: {error}") from None
    with client, parallel_config("dask"):
        yield


_IGNORE_CTRL_C = (signal.SIGINT, signal.SIG_IGN)
