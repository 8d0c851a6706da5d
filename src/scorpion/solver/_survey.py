"""Solve many deals, on one core or many, in memory that does not grow with their number."""

import math
import os
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing, suppress
from itertools import chain, islice
from typing import Any

import attrs

from .._base.errors import ScorpionError, require, whole_number
from .._base.pickles import Value
from .._engine.shuffle import check_deal_number
from .._position.tableau_and_view import state_of
from .._variant.variant import Variant, engine_of
from ._proofs.pruner import Pruner
from ._search.search import search
from ._solve import DEFAULT_BUDGET, Verdict, check_budget, verdict_of

_SECONDS_BETWEEN_WAKES = 0.2
_Verdicts = list[tuple[int, Verdict]]


@attrs.frozen
class Tally(Value):
    """How many deals had each verdict.

    >>> tally = Tally(winnable=10, unwinnable=90, unknown=2)
    >>> tally.deals, tally.win_rate, [round(end, 3) for end in tally.interval()]
    (102, 0.1, [0.055, 0.174])
    """

    winnable: int = 0
    unwinnable: int = 0
    unknown: int = 0

    @property
    def deals(self) -> int:
        """How many deals were searched."""
        return self.winnable + self.unwinnable + self.unknown

    @property
    def win_rate(self) -> float | None:
        """The winnable share of the deals that were settled, or None if none was."""
        settled = self.winnable + self.unwinnable
        return self.winnable / settled if settled else None

    def interval(self, confidence: float = 0.95) -> tuple[float, float]:
        """Wilson's confidence interval for `win_rate`."""
        from statistics import NormalDist

        if not 0 < confidence < 1:
            raise ScorpionError("the confidence must lie between 0 and 1, such as 0.95")
        wins, losses = self.winnable, self.unwinnable
        if not wins + losses:
            return 0.0, 1.0
        z = -NormalDist().inv_cdf((1 - confidence) / 2)  # 1 + confidence could round to 2
        centre, scale = wins + z * z / 2, wins + losses + z * z
        margin = z * math.sqrt(wins * losses / (wins + losses) + z * z / 4)
        low, high = (centre - margin) / scale, (centre + margin) / scale
        return low if wins else 0.0, high if losses else 1.0

    def to_dict(self) -> dict[str, Any]:
        """The tally as JSON-ready data, with `win_rate` and its 95% `interval`."""
        rate = {"win_rate": self.win_rate, "interval": list(self.interval())}
        return {"version": 1, **attrs.asdict(self), **rate}


@attrs.frozen
class SurveyResult(Value):
    """One deal's verdict, and the tally up to and including it.

    >>> result = next(survey(SCORPION, [5]))
    >>> result.number, result.verdict.value, result.tally.deals
    (5, 'winnable', 1)
    """

    number: int
    verdict: Verdict
    tally: Tally


def survey(
    variant: Variant,
    numbers: Iterable[int],
    *,
    executor: Executor | None = None,
    budget: int = DEFAULT_BUDGET,
    batch_size: int = 25,
    max_pending: int = 64,
) -> Generator[SurveyResult, None, None]:
    """Solve each numbered deal, and yield the results in order. The last has the whole tally.

    Any `concurrent.futures.Executor` shares out the work. It gets `batch_size` deals to a task,
    and at most `max_pending` tasks at once: raise that for more than about 32 workers. Closing
    the generator cancels the tasks that have not begun.

    >>> for result in survey(SCORPION, range(1, 51)):
    ...     pass
    >>> result.tally
    Tally(winnable=3, unwinnable=47, unknown=0)
    """
    require(variant, Variant, "the variant")
    budget = check_budget(budget)
    batch_size = whole_number(batch_size, 1, 10**6, "the batch size")
    max_pending = whole_number(max_pending, 1, 10**6, "max_pending")
    remaining, size = map(check_deal_number, numbers), batch_size if executor else 1
    batches = iter(lambda: tuple(islice(remaining, size)), ())
    return _tallied(_solved(variant, batches, budget, executor, max_pending))


def _solve_batch(
    variant: Variant, numbers: tuple[int, ...], budget: int, _task: bytes = b""
) -> _Verdicts:
    pruner = Pruner(engine_of(variant))
    return [(n, verdict_of(search(pruner, state_of(variant.deal(n)), budget))) for n in numbers]


def _solved(
    variant: Variant,
    batches: Iterator[tuple[int, ...]],
    budget: int,
    executor: Executor | None,
    max_pending: int,
) -> Generator[_Verdicts, None, None]:
    if executor is None:
        yield from (_solve_batch(variant, batch, budget) for batch in batches)
        return
    pending: deque[Future[_Verdicts]] = deque()
    try:
        for batch in batches:
            # Dask shares equal tasks, so that cancelling one would cancel another survey's too.
            unique = os.urandom(16)
            pending.append(executor.submit(_solve_batch, variant, batch, budget, unique))
            if len(pending) >= max_pending:
                yield _first_result(pending)
        while pending:
            yield _first_result(pending)
    except BrokenExecutor:
        pending.clear()  # the executor is failing them all, and a cancel would race with that
        raise
    finally:
        for future in pending:
            future.cancel()


def _first_result(pending: deque[Future[_Verdicts]]) -> _Verdicts:
    while not pending[0].done():
        with suppress(TimeoutError):  # on Windows, Ctrl-C cannot break a wait that has no limit
            pending[0].exception(_SECONDS_BETWEEN_WAKES)
    return pending.popleft().result()


def _tallied(batches: Generator[_Verdicts, None, None]) -> Generator[SurveyResult, None, None]:
    counts = {verdict.value: 0 for verdict in Verdict}
    with closing(batches):
        for number, verdict in chain.from_iterable(batches):
            counts[verdict] += 1
            yield SurveyResult(number, verdict, Tally(**counts))
