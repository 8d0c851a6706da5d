"""Grades and seeded deals are frozen: a failure here is a break, never a figure to update."""

import datetime
import hashlib
import itertools
import random

import pytest
from rule_mixes import TWO_SUITS, after_calls, mixed_position
from support import lesson, reference_verdicts, run

from scorpion import (
    SCORPION,
    SPIDERETTE,
    VARIANTS,
    WASP,
    DealReserve,
    Move,
    ScorpionError,
    Status,
    Variant,
)
from scorpion.solver import Difficulty, Grade, Verdict, grade, solve, winnable_deal

PINNED_GRADES = [
    ("scorpion", 37, 0.67),
    ("scorpion-ii", 5, 0.74),
    ("wasp", 1, 0.19),
    ("scorpion-tail", 1, 0.23),
    ("three-blind-mice", 4, 0.59),
    ("how-they-run", 4, 0.59),
    ("scorpion-head", 8, 0.13),
    ("scorpion-two-suits", 1, 0.57),
    ("yukon", 4, 0.29),
    ("spider-one-suit", 5, 0.19),
]
PINNED_SEEDS = [
    ("scorpion", "2026-12-25", None, 781413093),
    ("scorpion", "2026-12-26", "easy", 700960046),
    ("scorpion", 42, "medium", 891138240),
    ("scorpion-ii", "", "hard", 704034217),
    ("wasp", "2026-12-25", None, 361926877),
    ("scorpion-head", "2026-12-25", None, 475987662),
    ("spider", "2026-12-25", None, 361926877),
    ("spider-one-suit", "2026-12-25", None, 361926877),
    ("spider-two-suits", "2026-12-25", None, 361926877),
    ("spiderette", "2026-12-25", None, 361926877),
    ("simple-simon", "2026-12-25", None, 361926877),
    ("yukon", "2026-12-25", None, 530046975),
    ("russian-solitaire", "2026-12-25", None, 747308105),
    ("yukon", 42, "medium", 891138240),
    ("simple-simon", 42, "hard", 197281919),
]


@pytest.mark.parametrize(("name", "number", "ease"), PINNED_GRADES)
def test_a_grade_never_changes(name, number, ease):
    assert grade(VARIANTS[name].deal(number)).ease == ease


@pytest.mark.parametrize(("name", "seed", "difficulty", "number"), PINNED_SEEDS)
def test_a_seed_never_changes_its_deal(name, seed, difficulty, number):
    assert winnable_deal(VARIANTS[name], seed=seed, difficulty=difficulty) == number


# The procedure as docs/frozen.md writes it out, through the public API.


def builds(table):
    moves = [move for move in table.progress_moves() if isinstance(move, Move)]
    return [move for move in moves if table.columns[move.to].face_up]


def merit(table, move):
    run_rule = table.variant.run_rule or table.variant.build_rule
    lowest = [column.face_up[0] for column in table.columns if column.face_up]
    return run_rule(move.card, table.columns[move.to].face_up[-1]), move.card in lowest


def outlook(table, move):
    hidden = {card for column in table.columns for card in column.face_down}
    while move:
        table = table.play(move)
        turned = hidden & {card for column in table.columns for card in column.face_up}
        seen = [m for m in builds(table) if not turned & {m.card, table.columns[m.to].face_up[-1]}]
        move = seen[0] if seen else None
    room = sum(not column.face_up for column in table.columns) + table.cells.count(None)
    return room, len(turned)


def favourites(table):
    others = [
        move
        for move in table.legal_moves()
        if move != DealReserve() and (move in table.progress_moves() or move.card in table.cells)
    ]
    moves, rate = (builds(table), merit) if builds(table) else (others, outlook)
    ratings = {move: rate(table, move) for move in moves}
    best = [move for move in moves if ratings[move] == max(ratings.values())]
    return best or [move for move in table.legal_moves() if move == DealReserve()]


def documented_ease(start):
    chance, wins, known = random.Random(1), 0, {}
    for _ in range(100):
        table = start
        while moves := known.get(table) or known.setdefault(table, favourites(table)):
            table = table.play(moves[int(chance.random() * len(moves))])
        wins += table.status is Status.WON
    return wins / 100


def test_the_player_is_the_one_in_the_manual():
    # On these tables it matters which favourite is drawn.
    seeds = [1363, 2679, 3431, 4089, 5734, 9118, 10152, 11515, 11562, 12220, 12267, 12549]
    tables = [mixed_position(seed) for seed in seeds]
    eases = [grade(table).ease for table in tables]
    assert eases == [documented_ease(table) for table in tables]
    assert len(set(eases)) > 8


@pytest.mark.parametrize("difficulty", [None, *Difficulty])
def test_a_seed_takes_the_first_of_its_numbers_that_has_the_grade(difficulty):
    for attempt in itertools.count(1):
        digest = hashlib.sha256(f"blåbær:{attempt}".encode()).hexdigest()
        number = int(digest, 16) % 999_999_999 + 1
        found = grade(TWO_SUITS.deal(number))
        if found.ease and difficulty in (None, found.difficulty):
            break
    assert winnable_deal(TWO_SUITS, seed="blåbær", difficulty=difficulty) == number


@pytest.mark.parametrize("variant", [SCORPION, SPIDERETTE, VARIANTS["russian-solitaire"]])
def test_a_seed_does_not_depend_on_the_solver(variant):
    number = winnable_deal(variant, seed=7, budget=1)
    assert number == winnable_deal(variant, seed=7)
    assert solve(variant.deal(number)).verdict is Verdict.WINNABLE


def test_each_day_has_its_own_deal_however_the_date_is_given():
    days = [datetime.date(2027, 1, day) for day in range(1, 9)]
    numbers = [winnable_deal(SCORPION, seed=day) for day in days]
    assert all(abs(a - b) > 1000 for a, b in itertools.combinations(numbers, 2))
    assert all(solve(SCORPION.deal(n)).verdict is Verdict.WINNABLE for n in numbers)
    for seed in ("2027-01-01", datetime.datetime(2027, 1, 1, 23, 59)):
        assert winnable_deal(SCORPION, seed=seed) == numbers[0]
    assert winnable_deal(SCORPION, seed=-12) == winnable_deal(SCORPION, seed="-12")


def test_a_grade_is_the_same_for_equal_rules_under_another_name():
    renamed = Variant.from_dict(SCORPION.replace(name="mine").to_dict())
    assert grade(renamed.deal(87)) == grade(SCORPION.deal(87))


def test_the_ends_of_the_scale():
    assert grade(lesson(f"1: {run('S')}")) == Grade(1.0, Difficulty.EASY)
    assert grade(lesson("1: AS")) == Grade(0.0, Difficulty.HARD)


def test_a_stopped_grade_rests_on_the_games_that_were_finished():
    assert grade(WASP.deal(1), time_limit=0) == Grade(0.0, Difficulty.HARD, games=0)
    easy = SCORPION.deal(winnable_deal(SCORPION, 1, difficulty="easy"))
    found = grade(easy, cancel=after_calls(200))
    assert 0 < found.games < 100 and found.ease > 0.5


def test_the_next_winnable_deal_is_the_one_in_the_reference():
    rules = {"variant": "scorpion", "reserve_rule": "when-stuck", "verdict": "winnable"}
    first = min(int(row["deal"]) for row in reference_verdicts() if rules.items() <= row.items())
    assert winnable_deal(SCORPION, 1) == winnable_deal(SCORPION, first) == first


def test_the_next_deal_of_a_difficulty_is_the_first_winnable_one_with_that_grade():
    first, number = {}, 0
    while len(first) < len(Difficulty):
        number = winnable_deal(SCORPION, number + 1)
        first.setdefault(grade(SCORPION.deal(number)).difficulty, number)
    assert {wanted: winnable_deal(SCORPION, 1, difficulty=wanted) for wanted in first} == first


def test_a_random_winnable_deal():
    number = winnable_deal(SCORPION, difficulty="easy")
    assert number > 10**9
    assert solve(SCORPION.deal(number)).verdict is Verdict.WINNABLE
    assert grade(SCORPION.deal(number)).difficulty is Difficulty.EASY


@pytest.mark.parametrize(
    ("variant", "options", "message"),
    [
        (SCORPION, {"start": 1, "tries": 4}, "no winnable deal of scorpion .* among the 4 tried$"),
        (SCORPION, {"start": 10**20 - 2, "budget": 1}, "among the 2 tried"),
        (WASP, {"seed": 2, "difficulty": "hard", "tries": 1}, "no hard .* simple player"),
        (SPIDERETTE.replace(deal_order=None), {"seed": 1, "tries": 2}, "have no deal_order"),
        (SPIDERETTE, {"seed": 1, "difficulty": "easy"}, "next to no easy .* wins 0 of its first"),
        (SPIDERETTE, {"difficulty": "medium"}, "next to no medium deals"),
        (SPIDERETTE, {"seed": 1, "difficulty": "easy", "time_limit": 0}, "out of time"),
        (SCORPION, {"cancel": lambda: True}, "cancelled"),
        (SCORPION, {"seed": 1, "time_limit": 0}, "out of time"),
        (SCORPION, {"start": 1, "seed": 1}, "not both"),
        (SCORPION, {"difficulty": "tough"}, "one of easy, medium, hard"),
        (SCORPION, {"seed": 10**5000}, "a huge number"),
    ],
)
def test_the_hunt_for_a_deal_says_why_it_ends(variant, options, message):
    with pytest.raises(ScorpionError, match=message):
        winnable_deal(variant, **options)


def test_a_hunt_for_a_difficulty_gives_up_after_its_work_unless_it_is_given_more(monkeypatch):
    monkeypatch.setattr("scorpion.solver._deals._STEPS_FOR_A_TRY", 1)
    wanted = {"start": 1, "difficulty": "medium"}
    with pytest.raises(ScorpionError, match=r"among the \d+ tried; give a time limit"):
        winnable_deal(SCORPION, **wanted)
    for more in ({"time_limit": 600}, {"tries": 10**6}):
        assert winnable_deal(SCORPION, **wanted, **more) == 37
    assert winnable_deal(SCORPION, seed=42, difficulty="medium") == 891138240


def test_a_hunt_cancelled_in_its_last_try_says_so():
    with pytest.raises(ScorpionError, match="cancelled"):
        winnable_deal(SCORPION, 5, tries=1, cancel=after_calls(1))


@pytest.mark.parametrize("seed", [1.5, True, b"x", ["x"]])
def test_a_seed_of_the_wrong_type(seed):
    with pytest.raises(TypeError, match="seed"):
        winnable_deal(SCORPION, seed=seed)
