"""The budget and a cancel bound the work in any variant. Work is counted in calls, not in time."""

import sys
from contextlib import contextmanager

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorpion import SCORPION, Suit, pack
from scorpion.solver import solve, why_dead
from scorpion.solver._search.order import BestFirst, Sweep
from scorpion.solver._search.search import MOVES_PER_POSITION
from scorpion.testing import variants

UP_OR_DOWN = SCORPION.replace(
    build_rule=lambda card, onto: (
        card.suit is onto.suit and abs(card.rank.value - onto.rank.value) == 1
    )
)
LARGEST = SCORPION.replace(
    cards=pack(19, [Suit.SPADES]),
    column_heights=[8] * 23 + [7] * 9,
    face_down_counts=[3] * 32,
    reserve_size=0,
    build_rule=lambda card, onto: True,
)
EXTREMES = {
    "up or down": UP_OR_DOWN,
    "anything builds": LARGEST,
    "anything fills too": LARGEST.replace(fill_rule=lambda card: True, cells=32),
    "nineteen suits": LARGEST.replace(
        build_rule=lambda card, onto: (
            card.deck == onto.deck and card.rank.value + 1 == onto.rank.value
        ),
        fill_rule=lambda card: True,
        completed_runs="remove",
    ),
}


@contextmanager
def at_most(calls):
    """Fail as soon as more functions than this have been called, built-in ones included."""

    def count(frame, event, argument):
        nonlocal calls
        calls -= event in ("call", "c_call")
        assert calls >= 0, "too much work"

    before = sys.getprofile()
    sys.setprofile(count)
    try:
        yield
    finally:
        sys.setprofile(before)


def check_bounds(deal, budget, looks):
    """Each step may take one look at every pair of cards, and a position takes far less."""
    cards = len(deal.variant.cards)
    step = 20_000 + 10 * cards**2
    with at_most(step + 1_000 * cards):
        why_dead(deal)
    asked = []
    with at_most(step * (looks + 1)):
        solve(deal, budget=10**12, cancel=lambda: asked.append(1) or len(asked) > looks)
    assert len(asked) <= looks + 1
    with at_most(step):
        assert solve(deal, budget=10**12, time_limit=0).positions == 0
    with at_most(step + 100 * cards * budget):
        assert solve(deal, budget=budget).positions <= budget


@settings(max_examples=settings().max_examples // 3)
@given(variants(), st.integers(1, 1000), st.integers(1, 400), st.integers(0, 8))
def test_work_is_bounded_in_generated_variants(variant, number, budget, looks):
    check_bounds(variant.deal(number), budget, looks)


@pytest.mark.parametrize("name", EXTREMES)
def test_work_is_bounded_in_the_loosest_and_largest_variants(name):
    check_bounds(EXTREMES[name].deal(3), budget=60, looks=2)


def test_the_moves_kept_in_memory_are_bounded_by_the_budget(monkeypatch):
    kept = []
    for frontier in (BestFirst, Sweep):

        def add(self, node, ranked, add=frontier.add):
            kept.append(len(ranked))
            add(self, node, ranked)

        monkeypatch.setattr(frontier, "add", add)
    solution = solve(LARGEST.deal(3), budget=2000)
    assert (solution.verdict, solution.positions) == ("unknown", len(kept))
    assert sum(kept[:-1]) <= MOVES_PER_POSITION * 2000 < sum(kept)
