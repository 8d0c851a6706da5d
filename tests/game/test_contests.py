"""What a site needs for a contest: a deal from a seed, and a check of a claimed win."""

import datetime

import pytest

from scorpion import SCORPION, WASP, Game, ScorpionError
from scorpion.solver import solve, winnable_deal

START = SCORPION.deal(5)


@pytest.fixture(scope="module")
def won():
    return Game(START, solve(START).moves)


def test_a_seed_gives_its_first_deal():
    day = Game.new(WASP, seed=datetime.date(2026, 12, 25))
    assert day == Game.new(WASP, seed="2026-12-25") != Game.new(WASP, seed="2026-12-26")
    assert Game.new(SCORPION, seed=0).deal_number == Game.new(WASP, seed="0").deal_number
    firsts = [winnable_deal(WASP, seed=n) == Game.new(WASP, seed=n).deal_number for n in range(8)]
    assert set(firsts) == {True, False}
    with pytest.raises(ScorpionError, match="not both"):
        Game.new(WASP, 1, seed=1)


def test_a_win_that_was_played_is_valid(won):
    assert won.is_win_from(START) and Game.from_code(won.to_code()).is_win_from(START)
    assert not won.undo().is_win_from(START)


def test_no_forged_win_is_valid(won):
    unwinnable = Game.new(SCORPION, 1)
    assert not unwinnable.edit(won.tableau).is_win_from(unwinnable.start)
    assert not won.is_win_from(unwinnable.start)
    assert not Game(won.tableau).is_win_from(START)
    assert not won.edit(won.tableau).is_win_from(START)
    for rules in (WASP.replace(name="scorpion"), SCORPION.replace(reserve_rule="any-time")):
        easier = Game(rules.deal(5), solve(rules.deal(5)).moves)
        assert easier.tableau.status == "won" and not easier.is_win_from(START)
    with pytest.raises(TypeError, match="the start must be Tableau"):
        won.is_win_from(won)
