"""Worked positions under rules that know the column. test_invented_games.py has thousands more."""

import pytest
from support import COLUMN_RULES, lesson, run

from scorpion import DOUBLE_SCORPION, SCORPION, SPIDERETTE, WASP, YUKON, Game, Status
from scorpion.solver import solve, why_dead, winnable_deal

LOCKED_FIVE = SCORPION.replace(lift_rule=lambda card, column: str(card) != "5S")


def wins(table):
    return Game(table, solve(table).moves).tableau.status is Status.WON


def test_empty_columns_with_other_rules_are_each_tried():
    rules = WASP.replace(lift_rule=lambda card, column: column != 1)
    table = lesson(f"1: [{run('S', 'K', 'K')}] {run('S', 'Q')} | 2: | 3:", rules)
    assert "QS>3" in map(str, solve(table).moves) and wins(table)


def test_a_column_that_takes_any_card_is_counted_as_room():
    rules = SCORPION.replace(column_fill_rule=lambda card, column: column == 2)
    text = f"1: [KS] {run('S', 'Q')} | 2: | 3:"
    assert wins(lesson(text, rules)) and not wins(lesson(text))


def test_a_locked_card_is_no_twin_of_its_copy():
    rules = DOUBLE_SCORPION.replace(lift_rule=lambda card, column: str(card) != "AS")
    first, second = run("S", "K", "2"), run("S", "K", "2").replace("S", "S#2")
    assert wins(lesson(f"1: {first} AS | 2: {second} | 3: AS#2", rules))
    assert not wins(lesson(f"1: {first} AS#2 | 2: {second} | 3: AS", rules))


def test_a_locked_card_that_must_move_is_named():
    assert str(why_dead(lesson("1: KH 5S | 2: 6S", LOCKED_FIVE))) == (
        "The 5♠ has to move, but is locked"
    )
    at_rest = lesson(f"1: {run('S', 'K', '7')} | 2: {run('S', '6')}", LOCKED_FIVE)
    assert why_dead(at_rest) is None and wins(at_rest)


def test_a_card_can_ride_out_of_the_column_that_locks_it():
    rules = SCORPION.replace(lift_rule=lambda card, column: (str(card), column) != ("5S", 0))
    table = lesson(f"1: {run('H')} {run('S', '5')} | 2: {run('S', 'K', '6')} | 3:", rules)
    assert why_dead(table) is None and wins(table)


@pytest.mark.parametrize(
    ("variant", "number"),
    [
        (COLUMN_RULES["open-column"], 366889834),
        (COLUMN_RULES["locked-nine"], 726470181),
        (YUKON.replace(drop_rule=lambda card, column: column != 6), 366889834),
        pytest.param(
            SPIDERETTE.replace(lift_rule=lambda card, column: str(card) != "KS"),
            470697130,
            marks=pytest.mark.heavy,
        ),
    ],
)
def test_a_seed_gives_a_deal_that_can_be_won_and_never_another(variant, number):
    assert winnable_deal(variant, seed=1) == number
    assert wins(variant.deal(number))
