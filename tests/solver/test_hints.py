import os
import subprocess
import sys

import pytest
from hypothesis import given
from small_games import small_position
from support import lesson, run

from scorpion import SCORPION, SCORPION_II, VARIANTS, WASP, Status
from scorpion.solver import hint, solve
from scorpion.testing import tableaux


def follow_hints(tableau, effort):
    seen = set()
    while found := hint(tableau.view(), effort=effort):
        assert tableau not in seen, "the hints go in a circle"
        assert found.reason and found.describe_reason("nb") != found.reason
        seen.add(tableau)
        tableau = tableau.play(found.move)
    return tableau


def test_a_hint_takes_only_a_view():
    with pytest.raises(TypeError, match=r"tableau.view\(\)"):
        hint(SCORPION.deal(1))


def test_the_same_view_gives_the_same_hint_in_any_process():
    code = (
        "from scorpion import *; from scorpion.solver import hint\n"
        "for n in range(1, 9): print(hint(WASP.deal(n).view(), effort=500))"
    )
    here = [str(hint(WASP.deal(n).view(), effort=500)) for n in range(1, 9)]
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONUTF8": "1"}
    there = subprocess.check_output([sys.executable, "-c", code], env=environment, encoding="utf-8")
    assert there.splitlines() == here


@pytest.mark.parametrize("name", VARIANTS)
def test_hints_play_a_deal_to_its_end(name):
    end = follow_hints(VARIANTS[name].deal(3), effort=100)
    assert not end.progress_moves()


def test_hints_never_circle_under_any_rules():
    for seed in range(300):
        follow_hints(small_position(seed), effort=20)


@given(tableaux(near_win=True))
def test_a_hint_is_legal_and_absent_when_the_game_is_over(tableau):
    found = hint(tableau.view(), effort=30)
    assert found is None or (tableau.status is Status.PLAYING and tableau.is_legal(found.move))


def test_with_nothing_hidden_hints_win_whatever_can_be_won():
    positions = map(small_position, range(1500))
    known = [t for t in positions if not t.reserve and not any(c.face_down for c in t.columns)]
    winnable = [tableau for tableau in known if solve(tableau).verdict == "winnable"]
    assert len(winnable) > 30
    assert all(follow_hints(tableau, 1000).status is Status.WON for tableau in winnable)


def test_there_is_no_hint_when_every_move_only_circles():
    tableau = lesson("1: 6S 5S | 2:", WASP)
    assert hint(tableau.view()) is None


def test_many_ways_to_join_columns_do_not_stall_a_hint():
    columns = "|".join(f"{n}: {card}" for n, card in enumerate(run("S", "Q", "2").split(), 1))
    assert hint(lesson(columns, VARIANTS["triple-scorpion"]).view()).advice == "empties-column"


def test_guessing_wins_deals_that_a_hasty_player_loses():
    deals = [d for d in map(SCORPION_II.deal, range(1, 120)) if solve(d).verdict == "winnable"]
    hasty, careful = (
        sum(follow_hints(deal, effort).status is Status.WON for deal in deals)
        for effort in (1, 800)
    )
    assert careful > hasty


@pytest.mark.parametrize(
    ("text", "variant", "reason"),
    [
        (f"1: {run('S', 'K', '2')} | 2: AS", SCORPION, "It wins the game"),
        (f"1: {run('S', 'K', '2')} | 2: 2H AS", SCORPION, "It completes a run"),
        ("1: TC | 2: [2D] 9C", SCORPION, "It turns up a face-down card in column 2"),
        ("1: TC | 2: 9C", SCORPION, "It empties column 2"),
        ("1: TC | 2: 9C | 3: 2D KH", SCORPION, "It empties column 2, and the K♥ is ready for it"),
        ("1: TC | 2: 5H 9C | 3: 4H", SCORPION, "It uncovers a place for the 4♥"),
        ("1: TC | 2: [2D] 5H 9C", SCORPION, "It digs towards the face-down cards in column 2"),
        ("1: TC | 2: 5H 9C", SCORPION, "It builds on the 10♣"),
        ("1: | 2: 5H KC", SCORPION, "It puts the empty column to use"),
        (
            "1: TC | reserve: [2D]",
            SCORPION,
            "No other move makes progress, so it is time for the reserve",
        ),
    ],
)
def test_a_reason_is_true_of_its_move(text, variant, reason):
    assert hint(lesson(text, variant).view(), effort=50).reason == reason
