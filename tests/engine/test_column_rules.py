"""Lift, drop and column fill rules."""

import pickle

import pytest
from support import COLUMN_RULES, lesson, texts

from scorpion import SCORPION, YUKON, Card, Game, ScorpionError, Status, Variant, pack

LOCKED = SCORPION.replace(cells=1, lift_rule=lambda card, column: str(card) != "9H")
FROZEN = SCORPION.replace(
    lift_rule=lambda card, column: column != 1, drop_rule=lambda card, column: column != 1
)


def test_a_locked_card_is_not_lifted_but_rides_on_another():
    table = lesson("1: 5S 9H|2: TH|3: 6S", LOCKED)
    assert texts(table.moves_of("9H")) == texts(table.stack_from("9H")) == ""
    assert texts(table.locked_cards()) == "9H"
    assert texts(table.play("5S>3").columns[2].face_up) == "6S 5S 9H"
    assert texts(table.force("9H>2").columns[1].face_up) == "TH 9H"


def test_a_card_in_a_cell_is_not_asked_about_lifting_but_about_dropping():
    rules = FROZEN.replace(cells=1, lift_rule=lambda card, column: False)
    assert texts(lesson("1: TH|2: TC|cells: 9H", rules).legal_moves()) == "9H>1"
    assert texts(lesson("1: TC|2: TH|cells: 9H", rules).legal_moves()) == ""


def test_a_locked_card_does_not_go_home_and_the_game_is_lost():
    table = lesson("1: 2S|2: AS", YUKON.replace(lift_rule=lambda card, column: column != 1))
    assert (table.safe_moves(), table.legal_moves(), table.status) == ((), (), Status.LOST)


def test_the_rules_bind_the_player_alone():
    table = lesson("1: 6S|2: 5S|3: 2C|reserve: [9D 9C 9H]", FROZEN)
    assert table.must_deal and table.closed_columns() == (1,)
    assert texts(table.play("reserve").columns[1].face_up) == "5S 9C"


@pytest.mark.parametrize(
    ("rules", "text", "move", "reason", "sentence"),
    [
        (LOCKED, "1: TH|2: 9H", "9H>1", "cannot-lift", "The 9♥ is locked in column 2"),
        (LOCKED, "1: TH|2: 9H", "9H>cell", "cannot-lift", "The 9♥ is locked in column 2"),
        (FROZEN, "1: 9H|3:", "9H>3", "does-not-fill", "An empty column takes only a King"),
        (FROZEN, "1: 9H|2: TH", "9H>2", "cannot-drop", "Column 2 is closed, and takes no card"),
        (
            COLUMN_RULES["open-column"],
            "1: 9S|5: TS",
            "9S>5",
            "cannot-drop",
            "Column 5 is closed to the 9♠",
        ),
        (
            COLUMN_RULES["open-column"],
            "1: 9S|5: TS",
            "9S>2",
            "does-not-fill",
            "The 9♠ cannot go in the empty column 2",
        ),
    ],
)
def test_a_refusal_names_the_lock(rules, text, move, reason, sentence):
    refusal = lesson(text, rules).refusal(move)
    assert (refusal.reason, str(refusal)) == (reason, sentence)


def test_a_column_that_is_added_later_has_no_lock_and_the_plain_fill_rule():
    closed = dict.fromkeys(["lift_rule", "drop_rule", "column_fill_rule"], lambda card, n: False)
    layout = {"column_heights": [7] * 7 + [0], "face_down_counts": [0] * 8}
    king, five = Card.parse("KS"), Card.parse("5S")
    for rules in (
        SCORPION.replace(**closed),
        Variant.from_dict(SCORPION.replace(**closed).to_dict()),
    ):
        wider = rules.replace(**layout)
        assert (
            wider.lift_rule(five, 7) and wider.drop_rule(five, 7) and not wider.lift_rule(five, 6)
        )
        assert wider.column_fill_rule(king, 7) and not wider.column_fill_rule(five, 7)
    assert not SCORPION.replace(**closed, **layout).lift_rule(five, 7)


def test_a_rule_answers_for_a_new_pack():
    layout = {"column_heights": [13] * 8, "face_down_counts": [0] * 8, "reserve_size": 0}
    doubled = FROZEN.replace(cards=pack(decks=2), **layout)
    assert [doubled.lift_rule(Card.parse("5S#2"), n) for n in (0, 1, 7)] == [True, False, True]


def test_a_lock_is_lifted_in_mid_game_and_the_game_is_stored_as_version_5():
    game = Game(lesson("1: 9H|2: TH", LOCKED))
    game = game.edit(game.tableau.with_variant(LOCKED.replace(lift_rule=None)), "key").play("9H>2")
    assert game.to_dict()["version"] == LOCKED.to_dict()["version"] == 5
    assert Game.from_json(game.to_json()) == Game.from_code(game.to_code()) == game
    assert pickle.loads(pickle.dumps((game, LOCKED.lift_rule))) == (game, LOCKED.lift_rule)


@pytest.mark.parametrize("name", ["lift_rule", "drop_rule", "column_fill_rule"])
def test_a_rule_that_takes_the_wrong_arguments_is_named(name):
    with pytest.raises(ScorpionError, match=rf"{name}\(AC, 0\) raised TypeError"):
        SCORPION.replace(**{name: lambda card: True})
    with pytest.raises(TypeError, match=f"{name} must be a function, not list"):
        SCORPION.replace(**{name: [5]})


@pytest.mark.parametrize("name", ["fill_rule", "build_rule", "carry_rule", "run_rule", "lift_rule"])
def test_a_rule_that_forgets_to_return_is_refused(name):
    with pytest.raises(ScorpionError, match=f"{name} answers None for every card.*'return'"):
        YUKON.replace(**{name: lambda *question: None})


def test_a_rule_may_answer_none_for_some_cards():
    assert SCORPION.replace(fill_rule=lambda card: card.rank.value == 13 or None) == SCORPION


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["AC"], "one entry for each column"),
        ([3] * 7, "must be str"),
        (["5S#2"] * 7, "not in the pack"),
    ],
)
def test_a_stored_rule_that_is_damaged_is_refused(rows, cause):
    with pytest.raises(ScorpionError, match=cause):
        Variant.from_dict(LOCKED.to_dict() | {"lifts_from": rows})
