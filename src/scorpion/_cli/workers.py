"""A pool of processes that stops at once when it is told to, and never outlives the command."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

from .._base.errors import ScorpionError

_T = TypeVar("_T")

MAX_JOBS = 61 if sys.platform == "win32" else 1024
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_JOBS)


def _hold_signals(held: bool) -> None:
    """A new process inherits this, so it is safe from Ctrl-C while it is still importing."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, held)
    else:
        signal.pthread_sigmask(signal.SIG_BLOCK if held else signal.SIG_UNBLOCK, _STOP_SIGNALS)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    _hold_signals(False)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


class _Pool(ProcessPoolExecutor):
    stopped_by: int | None = None

    def submit(self, task: Callable[..., _T], /, *args: Any, **kwargs: Any) -> Future[_T]:
        _hold_signals(True)  # any task may start a worker
        try:
            if self.stopped_by:
                raise BrokenExecutor
            return super().submit(task, *args, **kwargs)
        finally:
            _hold_signals(False)

    def stop(self, signal_number: int, frame: object) -> None:
        """End the workers in the middle of their batches, which breaks the wait for them."""
        self.stopped_by = signal_number
        for worker in multiprocessing.active_children():
            worker.kill()


@contextmanager
def worker_pool(jobs: int) -> Iterator[ProcessPoolExecutor]:
    pool = _Pool(jobs, initializer=_start_worker)
    try:
        with ExitStack() as handlers:
            for number in _STOP_SIGNALS:
                if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
                    handlers.callback(signal.signal, number, signal.signal(number, pool.stop))
            with pool:
                yield pool
    except BrokenExecutor:
        if not pool.stopped_by:
            raise ScorpionError("a worker process was killed; try a smaller --budget") from None
    if pool.stopped_by == signal.SIGINT:
        raise KeyboardInterrupt
    if pool.stopped_by:
        raise SystemExit(128 + pool.stopped_by)
