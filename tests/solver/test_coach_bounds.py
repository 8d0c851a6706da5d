"""Effort, budget and cancel bound the work under any rules. Work is counted, never timed."""

from collections import Counter
from contextlib import contextmanager

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from rule_mixes import after_calls

from scorpion import (
    SCORPION,
    VARIANTS,
    WASP,
    Card,
    Column,
    Game,
    Rank,
    Status,
    Suit,
    Tableau,
    pack,
)
from scorpion._engine.engine import Engine
from scorpion.solver import chance, grade, hint, instead_of_odds, odds, point_of_no_return, review
from scorpion.testing import games, tableaux


@contextmanager
def counting_work():
    """Count the positions whose moves are listed, and the moves that are played."""
    work = Counter()

    def counted(method):
        def counting(*arguments):
            work[method.__name__] += 1
            return method(*arguments)

        return counting

    with pytest.MonkeyPatch.context() as patch:
        for method in (Engine.card_moves, Engine.play):
            patch.setattr(Engine, method.__name__, counted(method))
        yield work


def one_card_columns(count):
    """Any two can be joined, in any order, and no join leads to anything."""
    variant = VARIANTS["triple-scorpion"].replace(
        cards=pack(4), column_heights=[13] * 16, face_down_counts=[0] * 16
    )
    cards = [Card(rank, Suit.SPADES, deck) for deck in (1, 2, 3, 4) for rank in list(Rank)[1:5]]
    return Tableau(variant, [Column([], [card]) for card in cards[:count]], partial=True)


ANYTHING_GOES = WASP.replace(build_rule=lambda card, onto: True, cells=3)
UP_OR_DOWN = SCORPION.replace(
    build_rule=lambda card, onto: (
        card.suit is onto.suit and abs(card.rank.value - onto.rank.value) == 1
    )
)


@given(tableaux() | tableaux(partial=True), st.sampled_from([1, 10, 100]))
@example(one_card_columns(12), 1)
@example(one_card_columns(16), 1)
@example(ANYTHING_GOES.deal(1), 10)
@example(UP_OR_DOWN.deal(3), 100)
def test_effort_bounds_the_work_under_any_rules(tableau, effort):
    with counting_work() as work:
        found = hint(tableau.view(), effort=effort)
    cards = len(tableau.variant.cards)
    assert work["card_moves"] <= 500 + 3 * cards + 25 * effort
    assert work["play"] <= 2000 + 10 * cards + 100 * effort
    assert found is None or (tableau.status is Status.PLAYING and tableau.is_legal(found.move))


@given(tableaux(), st.integers(0, 30))
@example(one_card_columns(16), 0)
@example(ANYTHING_GOES.deal(1), 30)
def test_a_cancelled_hint_ends_soon_whatever_the_effort_and_still_gives_a_move(tableau, calls):
    with counting_work() as work:
        found = hint(tableau.view(), effort=10**6, cancel=after_calls(calls))
    assert work["card_moves"] <= 500 + 100 * calls
    assert tableau.is_legal(found.move) if found else not tableau.progress_moves()


@pytest.mark.parametrize(
    "ask",
    [
        lambda game, cancel: odds(game.tableau.view(), budget=10**9, cancel=cancel),
        lambda game, cancel: list(review(game, budget=10**9, cancel=cancel)),
        lambda game, cancel: point_of_no_return(game, budget=10**9, cancel=cancel),
        lambda game, cancel: chance(game.tableau.view(), cancel=cancel),
        lambda game, cancel: grade(game.tableau, cancel=cancel),
    ],
    ids=["odds", "review", "point_of_no_return", "chance", "grade"],
)
@settings(max_examples=settings().max_examples // 4)
@given(games(max_moves=5), st.integers(0, 10))
@example(Game(ANYTHING_GOES.deal(1), ANYTHING_GOES.deal(1).legal_moves()[:1]), 10)
def test_cancel_ends_the_work_soon_whatever_the_budget(ask, game, calls):
    with counting_work() as work:
        ask(game, after_calls(calls))
    assert work["card_moves"] <= 50 * (1 + calls)
    assert work["play"] <= 500 * (1 + calls)


@settings(max_examples=settings().max_examples // 2)
@given(tableaux())
def test_the_budget_bounds_the_work_of_odds(tableau):
    with counting_work() as work:
        found = odds(tableau.view(), samples=2, budget=5)
    searches = (1 + len(found)) * (found[0][1].deals if found else 0)
    assert work["card_moves"] <= 1 + 2 * 10 * searches


@pytest.mark.heavy
@pytest.mark.parametrize("name", ["spider", "yukon", "triple-scorpion"])
def test_odds_that_cannot_be_worked_out_give_up_early(name):
    with counting_work() as work:
        found = odds(VARIANTS[name].deal(1).view())
    assert instead_of_odds(found, "en") and work["play"] < 40_000


@pytest.mark.parametrize("name", ["scorpion", "wasp", "yukon", "spider"])
def test_the_chance_takes_no_more_work_than_a_hint_with_a_choice(name):
    view = Game.new(VARIANTS[name], 5).autoplay().tableau.view()  # a safe move needs no search
    with counting_work() as for_chance:
        assert 0 < chance(view) < 1
    with counting_work() as for_hint:
        hint(view)
    assert for_chance["play"] <= for_hint["play"] + len(hint(view).line) + 10
