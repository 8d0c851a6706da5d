"""The survey command."""

import multiprocessing
import os
import re
import signal
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager

import attrs

from .. import ScorpionError, Variant
from .._base import quote, whole_number
from .._engine import check_deal_number
from ..solver import Tally, survey
from . import _phrases as phrases
from ._sources import as_number, chosen_variant
from ._terminal import Terminal

_BAR_WIDTH = 30
_MAX_JOBS = 61 if os.name == "nt" else 1024


def _deal_range(text: str) -> range:
    ends = [as_number(part) for part in re.split(r"-|\.\.|\u2013", text)]
    if None in ends or len(ends) > 2:
        raise ScorpionError(f"{quote(text)} is not a range of deals; write 1000 or 501-1000")
    first, last = map(check_deal_number, [1, *ends][-2:])
    if first > last:
        raise ScorpionError(f"the range {first}-{last} runs backwards")
    return range(first, last + 1)


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MAX_JOBS)


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _pool(jobs: int) -> Iterator[ProcessPoolExecutor]:
    """A pool that Ctrl-C stops at once, by ending its workers in the middle of their batches."""
    interrupts = []

    def interrupt(number: int, frame: object) -> None:
        interrupts.append(number)
        workers = multiprocessing.active_children()
        if not workers:
            raise KeyboardInterrupt
        for worker in workers:
            worker.terminate()

    before = signal.getsignal(signal.SIGINT)
    if before is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
    try:
        with ProcessPoolExecutor(jobs, initializer=_leave_ctrl_c_to_the_parent) as executor:
            yield executor
    except BrokenExecutor:
        if interrupts:
            raise KeyboardInterrupt from None
        raise ScorpionError("a worker process was killed; try a smaller --budget") from None
    finally:
        if before is signal.default_int_handler:
            signal.signal(signal.SIGINT, before)


def _tally(variant: Variant, deals: range, options: Namespace, terminal: Terminal) -> Tally:
    jobs = _cores() if options.jobs is None else whole_number(options.jobs, 1, _MAX_JOBS, "--jobs")
    total, tally, drawn = deals.stop - deals.start, Tally(), ""
    with _pool(jobs) as executor:
        results = survey(
            variant,
            deals,
            executor=executor,
            budget=options.budget,
            batch_size=max(1, min(25, total // (8 * jobs))),
            max_pending=16 * jobs,
        )
        try:
            for result in results:
                tally = result.tally
                filled = "#" * (_BAR_WIDTH * tally.deals // total)
                bar = f"\r[{filled:<{_BAR_WIDTH}}] {100 * tally.deals // total}% of {total}"
                if bar != drawn and terminal.err.isatty():
                    print(drawn := bar, end="", file=terminal.err, flush=True)
        finally:
            if drawn:
                print("\r" + " " * len(drawn), end="\r", file=terminal.err, flush=True)
    return tally


def run_survey(options: Namespace, terminal: Terminal) -> None:
    variant, deals, language = chosen_variant(options), _deal_range(options.deals), options.language
    tally = _tally(variant, deals, options, terminal)
    low, high = tally.interval()
    report = {"first": str(deals[0]), "last": str(deals[-1]), **attrs.asdict(tally)}
    if options.json:
        rules = {
            "variant": variant.name,
            "reserve_rule": variant.reserve_rule.value,
            "completed_runs": variant.completed_runs.value,
        }
        terminal.say_json(rules | report | {"win_rate": tally.win_rate, "interval": [low, high]})
        return
    terminal.say(phrases.SURVEY.say(language, variant=variant.describe(language), **report))
    if tally.win_rate is not None:
        rate, lowest, highest = (_percent(share, language) for share in (tally.win_rate, low, high))
        terminal.say(phrases.WIN_RATE.say(language, rate=rate, low=lowest, high=highest))


def _percent(share: float, language: str) -> str:
    whole, tenths = divmod(round(1000 * share), 10)
    return phrases.PERCENT.say(language, whole=whole, tenths=tenths)
