"""Goals and move limits. test_invented_games.py checks the verdicts against a full search."""

import pickle

import pytest
from rule_mixes import after_calls
from support import REMOVING, lesson, run

from scorpion import SCORPION, SPIDER_ONE_SUIT, WASP, YUKON, Game, ScorpionError, Status
from scorpion.solver import Verdict, solve


def face_down(table):
    return sum(len(column.face_down) for column in table.columns)


def never(table):
    return False


def test_a_goal_that_the_start_meets_needs_no_moves():
    found = solve(SCORPION.deal(1), goal=lambda table: True, max_moves=0)
    assert (found.verdict, found.moves, found.positions) == (Verdict.WINNABLE, (), 1)


def test_a_goal_can_be_met_in_a_lost_game():
    deal = SCORPION.deal(1)
    found = solve(deal, goal=lambda table: table.score >= 4)
    assert solve(deal).verdict is Verdict.UNWINNABLE
    assert Game(deal, found.moves).tableau.score >= 4


def test_a_goal_can_tell_empty_columns_apart_and_refuse_a_safe_move():
    table = lesson("1: KS QS | 2: JS | 3: | 4:", WASP)
    found = solve(table, goal=lambda t: [str(c) for c in t.columns[3].face_up] == ["JS"])
    assert [str(move) for move in found.moves] == ["JS>4"]


@pytest.mark.parametrize("number", range(1, 9))
def test_a_line_ends_at_the_goal_and_needs_each_of_its_moves(number):
    def turned_two(table):
        return face_down(table) <= 19

    deal = YUKON.deal(number)
    moves = solve(deal, goal=turned_two, max_moves=12).moves
    assert list(map(turned_two, Game(deal, moves).positions)) == [False] * len(moves) + [True]
    for index in range(len(moves)):
        table = deal
        for move in moves[:index] + moves[index + 1 :]:
            if not table.is_legal(move):
                break
            table = table.play(move)
        assert not turned_two(table)


def test_a_far_goal_is_found_on_the_way_to_a_win():
    deal = SPIDER_ONE_SUIT.deal(2)
    found = solve(deal, goal=lambda table: len(table.removed) == 7, budget=5000)
    assert len(Game(deal, found.moves).tableau.removed) == 7


def test_a_move_limit_alone_is_exact():
    deal = SCORPION.deal(5)
    assert solve(deal, max_moves=51).verdict is Verdict.UNWINNABLE
    game = Game(deal, solve(deal, max_moves=52).moves)
    assert (game.tableau.status, len(game.moves)) == (Status.WON, 52)
    assert solve(deal, max_moves=40).positions == 1  # so many cards lie wrong


def test_a_king_that_leaves_with_its_run_need_not_be_lifted():
    table = lesson(f"1: {run('H', 'K', '2')} {run('S', 'K', '2')} | 2: AH AS", REMOVING)
    assert len(solve(table, max_moves=2).moves) == 2


def test_the_sentence_says_what_was_asked():
    deal = SCORPION.deal(5)
    found = [
        solve(deal, max_moves=3),
        solve(deal, goal=never, max_moves=3),
        solve(lesson("1: AS"), goal=never),
        solve(deal, goal=lambda table: True),
    ]
    assert [each.to_dict()["message"] for each in pickle.loads(pickle.dumps(found))] == [
        "This game cannot be won in so few moves",
        "The goal cannot be reached in so few moves",
        "The goal cannot be reached",
        "The goal can be reached",
    ]


@pytest.mark.parametrize("asked", [{"goal": never}, {"max_moves": 150}])
def test_the_budget_the_clock_and_a_cancel_hold(asked):
    deal, heard = YUKON.deal(9), []
    found = solve(deal, **asked, budget=700, progress=heard.append)
    assert (found.verdict, found.positions) == (Verdict.UNKNOWN, 700)
    assert heard == sorted(heard) and heard[-1] > 600
    assert solve(deal, **asked, time_limit=0).positions == 0
    assert solve(deal, **asked, budget=10**12, cancel=after_calls(3)).positions < 200


@pytest.mark.parametrize("error", [KeyError("mine"), StopIteration("mine")])
@pytest.mark.parametrize("calls", [0, 40, 90])
def test_an_error_in_the_goal_reaches_the_caller(error, calls):
    is_time = after_calls(calls)

    def goal(table):
        if is_time():
            raise error

    with pytest.raises(type(error), match="mine"):
        solve(WASP.deal(1), goal=goal, budget=600)


@pytest.mark.parametrize(
    ("asked", "error", "name"),
    [
        ({"max_moves": -1}, ScorpionError, "max_moves"),
        ({"max_moves": 2.5}, TypeError, "max_moves"),
        ({"max_moves": True}, TypeError, "max_moves"),
        ({"goal": "won"}, TypeError, "goal"),
        ({"goal": lambda table: None, "max_moves": 3}, ScorpionError, "goal answers None"),
    ],
)
def test_a_bad_argument_is_named(asked, error, name):
    with pytest.raises(error, match=name):
        solve(WASP.deal(1), **asked)
