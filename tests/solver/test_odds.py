import itertools
import os
import subprocess
import sys
from collections import Counter

import attrs
import pytest
from rule_mixes import after_calls, hidden_cards, mixed_position, small_tables
from support import lesson, run

from scorpion import SCORPION, WASP, Column, Game, ScorpionError, Status
from scorpion.solver import Tally, instead_of_odds, odds, solve


def every_way(tableau):
    for order in map(iter, itertools.permutations(hidden_cards(tableau))):
        columns = [Column([next(order) for _ in c.face_down], c.face_up) for c in tableau.columns]
        yield attrs.evolve(tableau, columns=columns, reserve=list(order))


def enumerated(tableau):
    ways = list(every_way(tableau))
    return {
        move: Tally(**Counter(solve(way.play(move)).verdict.value for way in ways))
        for move in tableau.legal_moves()
    }


def test_with_four_hidden_cards_or_fewer_the_odds_are_those_of_solving_every_way():
    tallies = []
    for table in small_tables():
        found = odds(table.view(), samples=1)
        assert dict(found) == enumerated(table)
        counts = [tally.winnable for _, tally in found]
        assert counts == sorted(counts, reverse=True)
        tallies += [tally for _, tally in found]
    assert {tally.deals for tally in tallies} >= {2, 6, 24}
    assert sum(0 < tally.win_rate < 1 for tally in tallies) > 20


def test_intervals_cover_the_truth_about_as_often_as_they_claim():
    covered = []
    for seed in range(0, 40_000, 384):  # the rules of Scorpion
        table = mixed_position(seed, hidden=(1,))
        if len(hidden_cards(table)) == 5 and table.legal_moves():
            move, truth = odds(table.view(), samples=120)[0]
            assert (truth.deals, truth.unknown) == (120, 0)
            if 0 < truth.win_rate < 1:
                low, high = dict(odds(table.view(), samples=30))[move].interval(0.8)
                covered.append(low <= truth.win_rate <= high)
    assert len(covered) > 30
    assert 0.65 < sum(covered) / len(covered) < 0.95


def test_every_move_meets_the_same_samples():
    # These five builds can be made in any order, so in each way all win or none does.
    tallies = [tally for _, tally in odds(SCORPION.deal(3).view())]
    assert tallies == [tallies[0]] * 5 and 0 < tallies[0].winnable < 100


def test_the_odds_repeat_in_any_process_and_take_only_a_view():
    code = "from scorpion import *; from scorpion.solver import odds\n"
    code += "print(odds(SCORPION.deal(4).view(), samples=40))"
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    there = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert there.strip() == str(odds(SCORPION.deal(4).view(), samples=40))
    with pytest.raises(TypeError, match=r"tableau.view\(\)"):
        odds(SCORPION.deal(1))


def test_unsettled_ways_are_kept_apart():
    assert all(
        t.unknown > 5 and t.deals == 10 for _, t in odds(WASP.deal(1).view(), samples=10, budget=2)
    )


def test_stopped_odds_count_the_ways_not_reached_as_unknown_for_every_move():
    view = SCORPION.deal(3).view()
    assert {tally for _, tally in odds(view, time_limit=0)} == {Tally(unknown=100)}
    unknown = {tally.unknown for _, tally in odds(view, cancel=after_calls(60))}
    assert len(unknown) == 1 and 0 < unknown.pop() < 100


def test_a_progress_move_comes_before_an_idle_one_that_is_as_good():
    table = lesson(f"1: {run('S', 'K', '7')} | 2: {run('S', '6')} | 3:", WASP)
    moves = [move for move, tally in odds(table.view()) if tally == Tally(1)]
    assert str(moves[0]) == "6S>1" and len(moves) == len(table.legal_moves())


def test_a_won_game_has_no_odds():
    won = Game(SCORPION.deal(5), solve(SCORPION.deal(5)).moves).tableau
    assert won.status is Status.WON and odds(won.view()) == ()


@pytest.mark.parametrize("options", [{"samples": 0}, {"budget": 0}, {"time_limit": -1}])
def test_bad_options(options):
    with pytest.raises(ScorpionError):
        odds(SCORPION.deal(1).view(), **options)


def test_a_few_settled_ways_among_many_unknown_are_not_shown_as_odds():
    few, half = ("JS>1", Tally(7, 0, 93)), ("JS>7", Tally(10, 40, 50))
    assert instead_of_odds((few,), "en") == "The odds could not be worked out here."
    assert instead_of_odds((few, half), "en") is instead_of_odds((), "en") is None


def test_the_odds_use_the_hidden_cards_that_the_player_knows():
    table = SCORPION.deal(49)
    known = list(hidden_cards(table))[1:]
    for move, tally in odds(table.view(known=known)):
        assert tally == Tally(**{solve(table.play(move)).verdict.value: 1})
    assert odds(table.view(known=known[2:]))[0][1].deals == 6
