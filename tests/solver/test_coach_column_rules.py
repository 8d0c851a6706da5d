"""The coach under lift, drop and column fill rules, against a search that leaves nothing out."""

import random
from collections import Counter
from itertools import islice, permutations, product

import attrs
import pytest
from rule_mixes import hidden_cards, tiny_deal
from support import COLUMN_RULES

from scorpion import Column, Game, Status
from scorpion._position.tableau_and_view import state_of
from scorpion._variant.variant import engine_of
from scorpion.lessons import puzzles
from scorpion.solver import Tally, hint, odds, point_of_no_return, review

SEEDS = pytest.mark.parametrize("seeds", [20, pytest.param(300, marks=pytest.mark.heavy)])


def bent_deal(seed):
    """A tiny deal in which each of the three rules forbids some pairs of a card and a column."""
    table, rng = tiny_deal(seed, most_hidden=3), random.Random(seed)

    def by_lot(share):
        pairs = product(table.variant.cards, range(len(table.columns)))
        allowed = {pair for pair in pairs if rng.random() < share}
        return lambda card, column: (card, column) in allowed

    rules = {"lift_rule": by_lot(0.85), "drop_rule": by_lot(0.85), "column_fill_rule": by_lot(0.6)}
    return attrs.evolve(table, variant=table.variant.replace(**rules))


def bent_deals(seeds):
    """With more than six cards, a search can outgrow the budgets of hints and odds."""
    return [table for table in map(bent_deal, range(seeds)) if len(table.variant.cards) <= 6]


def reachable(table):
    engine, found = engine_of(table.variant), [state_of(table)]
    seen = set(found)
    for state in found:
        later = {engine.play(state, move) for move in engine.legal_moves(state)} - seen
        found += later
        seen |= later
    return found


def can_win(table):
    return any(map(engine_of(table.variant).is_won, reachable(table)))


def layouts(table):
    for order in map(iter, permutations(hidden_cards(table))):
        columns = [Column([next(order) for _ in c.face_down], c.face_up) for c in table.columns]
        yield attrs.evolve(table, columns=columns, reserve=list(order))


@SEEDS
def test_hints_never_circle_and_end_only_where_nothing_better_can_be_reached(seeds):
    ends = Counter()
    for table in bent_deals(seeds):
        engine, seen = engine_of(table.variant), set()
        while found := hint(table.view(), effort=100):
            assert table not in seen
            seen.add(table)
            table = table.play(found.move)
        ends[table.status] += 1
        if table.status is not Status.WON and not table.reserve:
            best = max(map(engine.standing, reachable(table)))
            assert best == engine.standing(state_of(table)) and not can_win(table)
    assert min(ends[Status.WON], ends[Status.LOST]) > seeds / 10


@SEEDS
def test_exact_odds_count_the_layouts_that_can_be_won(seeds):
    wins = 0
    for table in bent_deals(seeds):
        for move, tally in odds(table.view()):
            truth = Counter(can_win(layout.play(move)) for layout in layouts(table))
            assert tally == Tally(truth[True], truth[False])
            wins += tally.winnable
    assert wins > seeds / 2


@SEEDS
def test_the_review_and_the_way_back_blame_just_the_moves_that_lose(seeds):
    blamed = 0
    for table in filter(can_win, bent_deals(seeds)):
        for game in (Game(table, [move]) for move in table.legal_moves()):
            loses, point = not can_win(game.tableau), point_of_no_return(game)
            assert next(review(game)).lost_game == bool(point) == loses
            assert not point or Game(table, point.line).tableau.status is Status.WON
            blamed += loses
    assert blamed > seeds / 30


@pytest.mark.heavy
def test_only_the_answer_to_a_puzzle_wins():
    found = list(islice(puzzles(COLUMN_RULES["open-column"]), 3))
    assert len(found) == 3
    for puzzle in found:
        for table, move in product(layouts(puzzle.start), puzzle.start.progress_moves()):
            assert can_win(table.play(move)) == ((move,) == puzzle.main_line)
