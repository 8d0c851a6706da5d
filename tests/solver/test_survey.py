import itertools
import multiprocessing
import threading
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor

import attrs
import pytest

from scorpion import SCORPION, WASP
from scorpion.solver import Tally, solve, survey


def test_a_survey_gives_the_same_results_on_any_executor():
    variant = attrs.evolve(WASP, name="lambdas", fill_rule=lambda card: card.rank.value > 3)
    alone = list(survey(variant, range(1, 31), budget=100))
    assert [r.verdict for r in alone] == [
        solve(variant.deal(n), budget=100).verdict for n in range(1, 31)
    ]
    assert alone[-1].tally.deals == 30 and min(attrs.astuple(alone[-1].tally)) > 0
    for executor in (
        ThreadPoolExecutor(2),
        ProcessPoolExecutor(2, multiprocessing.get_context("spawn")),
    ):
        with executor:
            shared = survey(
                variant, range(1, 31), executor=executor, budget=100, batch_size=4, max_pending=3
            )
            assert list(shared) == alone


def test_a_survey_reads_no_further_ahead_than_it_must():
    numbers = itertools.count(1)
    with ThreadPoolExecutor(1) as executor:
        results = survey(SCORPION, numbers, executor=executor, batch_size=2, max_pending=3)
        assert next(results).number == 1
        results.close()
    assert next(numbers) == 7


def test_the_interval_keeps_unknowns_apart():
    assert Tally(50, 50, 900).interval() == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Tally(0, 10).interval() == pytest.approx((0, 0.2775), abs=1e-4)
    assert (Tally(unknown=3).win_rate, Tally(unknown=3).interval()) == (None, (0, 1))


def test_an_interval_can_be_all_but_certain():
    low, high = Tally(1, 1).interval(1 - 1e-16)
    assert 0 < low < 0.01 and high == pytest.approx(1 - low)


class Sharing(Executor):
    """Gives equal tasks one future, as Dask does, and runs only the first that is submitted."""

    def __init__(self):
        self.futures = {}

    def submit(self, function, *arguments):
        future = self.futures.setdefault(arguments, Future())
        if arguments[1] == (1,) and not future.done():
            future.set_result(function(*arguments))
        return future


def test_closing_a_survey_cancels_no_task_of_another():
    executor = Sharing()
    closed, going = (survey(SCORPION, [1, 2], executor=executor, batch_size=1) for _ in range(2))
    assert next(closed) == next(going)
    closed.close()
    assert [f.cancelled() for f in executor.futures.values() if not f.done() or f.cancelled()] == [
        True,
        False,
    ]


def test_a_survey_never_waits_without_a_limit(monkeypatch):
    """On Windows, Ctrl-C cannot break such a wait."""
    limits, wait = [], threading.Condition.wait

    class Late(Executor):
        def submit(self, function, *arguments):
            self.future, self.result = Future(), function(*arguments)
            return self.future

    def short_wait(condition, timeout=None):
        limits.append(timeout)
        if len(limits) == 3 or timeout is None:
            executor.future.set_result(executor.result)
        return wait(condition, 0)

    executor = Late()
    monkeypatch.setattr(threading.Condition, "wait", short_wait)
    assert next(survey(SCORPION, [5], executor=executor)).verdict == "winnable"
    assert len(limits) == 3 and max(limits) < 1


def test_any_whole_number_is_a_deal_number():
    class Five:
        def __index__(self):
            return 5

    assert list(survey(SCORPION, [Five()], budget=Five())) == list(survey(SCORPION, [5], budget=5))
