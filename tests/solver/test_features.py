import itertools
import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import attrs
import pytest
from support import lesson, texts

from scorpion import SCORPION, WASP
from scorpion.solver import (
    Tally,
    Verdict,
    solve,
    survey,
    why_dead,
)


@pytest.mark.parametrize(
    ("text", "reason", "cards"),
    [
        ("1: 6S 8H | 2: 9H 5S", "waiting-cycle", "5S 8H"),
        ("1: [9H] 5S | 2: [6S 3D] 8H", "waiting-cycle", "3D 8H 5S"),
        ("1: [6S] 5S", "covers-own-place", "5S"),
        ("1: KH KS", "no-empty-column", "KS"),
        ("1: QS KS | 2: KH", "no-empty-column", "KS"),
        ("1: 9S | 2:", "no-place", "9S"),
        ("1: KS | 2:", "no-progress", ""),
    ],
)
def test_why_a_position_is_dead(text, reason, cards):
    dead_end = why_dead(lesson(text))
    assert (dead_end.reason, texts(dead_end.cards)) == (reason, cards)


def test_most_deals_are_dead_for_a_short_reason_and_no_winnable_one_is():
    dead = [n for n in range(1, 201) if why_dead(SCORPION.deal(n))]
    assert len(dead) > 160
    assert all(solve(SCORPION.deal(n)).verdict is Verdict.UNWINNABLE for n in dead)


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
