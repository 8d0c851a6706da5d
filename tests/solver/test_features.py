import itertools
import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import attrs
import pytest
from support import lesson, reference_verdicts, run, texts

from scorpion import SCORPION, THREE_BLIND_MICE, WASP, Game, ScorpionError
from scorpion.solver import (
    Tally,
    Verdict,
    auto_finish,
    point_of_no_return,
    solve,
    survey,
    why_dead,
    winnable_deal,
)


def test_the_next_winnable_deal_is_the_one_in_the_reference():
    rules = {"variant": "scorpion", "reserve_rule": "when-stuck", "verdict": "winnable"}
    first = min(int(row["deal"]) for row in reference_verdicts() if rules.items() <= row.items())
    assert winnable_deal(SCORPION, 1) == winnable_deal(SCORPION, first) == first


def test_a_random_winnable_deal():
    number = winnable_deal(SCORPION)
    assert number > 10**9
    assert solve(SCORPION.deal(number)).verdict is Verdict.WINNABLE


def test_the_hunt_for_a_deal_ends():
    with pytest.raises(ScorpionError, match="among the 4 tried"):
        winnable_deal(SCORPION, 1, tries=4)
    with pytest.raises(ScorpionError, match="among the 2 tried"):
        winnable_deal(SCORPION, 10**20 - 2, budget=1)
    with pytest.raises(ScorpionError, match="cancelled"):
        winnable_deal(SCORPION, cancel=lambda: True)


def test_auto_finish_needs_every_card_in_sight_and_a_win():
    low = run("S", "6", "2")
    assert texts(auto_finish(lesson(f"1: {run('S', 'K', '7')} | 2: {low} AS"))) == "6S>1"
    assert auto_finish(lesson(f"1: {run('S', 'K', '7')} | 2: [AS] {low}")) is None
    assert auto_finish(lesson(f"1: {run('S', 'K', '2')} | reserve: [AS]")) is None
    assert auto_finish(lesson(f"1: {run('S', 'K', '2')} | reserve: AS", THREE_BLIND_MICE))
    assert auto_finish(lesson(f"1: {run('S', 'K', '7')} AS | 2: 6S 5S 4S 2S 3S")) is None
    assert auto_finish(lesson(f"1: {run('S')}")) is None


@pytest.mark.parametrize("number", [5, 87, 113])
def test_the_point_of_no_return(number):
    game = Game.new(SCORPION, number)
    while moves := game.tableau.progress_moves():
        game = game.play(moves[-1])
    point = point_of_no_return(game)
    assert point.proved and point.played == game.moves[point.index]
    assert point.tableau == Game(game.start, game.moves[: point.index]).tableau
    assert solve(point.tableau.play(point.better)).verdict is Verdict.WINNABLE
    assert solve(point.tableau.play(point.played)).verdict is Verdict.UNWINNABLE


def test_there_is_no_such_point_in_a_game_that_is_not_lost_or_never_had_a_chance():
    assert point_of_no_return(Game.new(SCORPION, 5)) is None
    assert point_of_no_return(Game.new(SCORPION, 1).play("5S>7")) is None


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
