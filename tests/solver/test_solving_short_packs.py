"""Each of the solver's functions, in packs that lack the Ace, the King or both."""

import random
import re
from itertools import chain, islice

import pytest
from invented_games import reachable, resting_places, settle
from support import lesson

from scorpion import LITTLE_SCORPION, Game, Rank, Status, Suit, pack
from scorpion._position.tableau_and_view import state_of
from scorpion._variant.variant import engine_of
from scorpion.solver import (
    DeadEndReason,
    Difficulty,
    auto_finish,
    grade,
    point_of_no_return,
    solve,
    survey,
    why_dead,
    winnable_deal,
)
from scorpion.solver._coach.puzzles import PuzzleFinder


def five_ranks(lowest):
    ranks = list(Rank)[lowest - 1 : lowest + 4]
    return LITTLE_SCORPION.replace(
        name=f"from {lowest}",
        cards=pack(1, [Suit.CLUBS, Suit.HEARTS, Suit.SPADES], ranks=ranks),
        column_heights=[4, 3, 3, 3],
        face_down_counts=[2, 1, 0, 0],
        fill_rule=lambda card: card.rank is ranks[-1],
    )


LOW, MIDDLE, HIGH = map(five_ranks, (1, 5, 9))
NUMBERS = range(1, 41)


def can_be_won(tableau):
    engine, state = engine_of(tableau.variant), state_of(tableau)
    return settle(engine, reachable(engine, state, 10**6))[state][0]


def test_a_survey_gives_the_true_verdicts():
    verdicts = [result.verdict == "winnable" for result in survey(MIDDLE, NUMBERS)]
    assert verdicts == [can_be_won(MIDDLE.deal(number)) for number in NUMBERS]
    assert len(set(verdicts)) == 2


@pytest.mark.parametrize("variant", [LOW, HIGH])
def test_the_same_order_of_cards_plays_alike_in_any_range_of_ranks(variant):
    for number in NUMBERS:
        order = random.Random(number).sample(range(15), 15)
        deals = [v.deal_from(v.cards[index] for index in order) for v in (variant, MIDDLE)]
        ours, theirs = ((solve(d).verdict, solve(d).positions, grade(d)) for d in deals)
        assert ours == theirs


def test_no_dead_end_speaks_of_a_card_that_the_pack_lacks():
    tables = [*map(MIDDLE.deal, NUMBERS), lesson("1: 9S 9H", MIDDLE), lesson("1: 9S", MIDDLE)]
    tables.append(lesson("1: 7S", MIDDLE))
    dead_ends = [dead_end for table in tables if (dead_end := why_dead(table))]
    assert {dead_end.reason for dead_end in dead_ends} == set(DeadEndReason) - {"no-deal", "locked"}
    assert not re.search(r"King|Ace|[KA][♣♥♠]", " ".join(map(str, dead_ends)))


def test_a_short_game_is_finished_unless_the_caller_stops_it():
    tableau = lesson("1: 9S 8S 7S | 2: 6S 5S", MIDDLE)
    assert [str(move) for move in auto_finish(tableau)] == ["6S>1"]
    assert auto_finish(tableau, time_limit=0) is auto_finish(tableau, cancel=lambda: True) is None


def puzzles(variant, count):
    found = (islice(PuzzleFinder(variant, 10**6, None).puzzles(n), 1) for n in range(1, 999))
    return list(islice(chain.from_iterable(found), count))


def test_only_the_answer_to_a_puzzle_wins_and_any_other_move_is_the_point_of_no_return():
    found = puzzles(MIDDLE, 3)
    assert len(found) == 3
    for layouts, answer in found:
        for table in layouts:
            assert [m for m in table.progress_moves() if can_be_won(table.play(m))] == [answer]
        wrong = next(move for move in layouts[0].progress_moves() if move != answer)
        point = point_of_no_return(Game(layouts[0], [wrong]))
        assert (point.index, point.played, point.proved) == (0, wrong, True)
        assert can_be_won(layouts[0].play(point.better))


def test_a_stranded_card_never_gets_to_its_place_and_is_not_of_the_highest_rank():
    engine, named = engine_of(MIDDLE), 0
    for table in map(MIDDLE.deal, NUMBERS):
        if card := PuzzleFinder(table.variant, 10**6, None).stranded_card([table]):
            named += 1
            (index,) = engine.encode([card])
            (place,) = engine.parents[index]
            for state in reachable(engine, state_of(table), 10**6):
                face_up = place in b"".join(state.up)
                assert not (face_up and resting_places(state).get(index) == place)
    assert named > 10


@pytest.mark.parametrize("difficulty", Difficulty)
def test_little_scorpion_has_winnable_deals_of_each_grade(difficulty):
    for choice in ({"start": 1}, {"seed": "2026-12-25"}):
        deal = LITTLE_SCORPION.deal(winnable_deal(LITTLE_SCORPION, difficulty=difficulty, **choice))
        assert grade(deal).difficulty is difficulty
        assert Game(deal, solve(deal).moves).tableau.status is Status.WON
