"""Foundations: their rules, and how positions, events and saves carry them."""

import pickle
import random

import attrs
import pytest
from support import lesson, run, texts

from scorpion import (
    RUSSIAN_SOLITAIRE,
    SCORPION,
    YUKON,
    Card,
    Cell,
    Foundation,
    Game,
    Move,
    Place,
    Rank,
    ScorpionError,
    Suit,
    Tableau,
    ToFoundation,
    Variant,
    View,
    pack,
)

DOUBLE = YUKON.replace(
    name="double", cards=pack(2, [Suit.HEARTS, Suit.SPADES]), build_rule=SCORPION.build_rule
)
HOMING = SCORPION.replace(name="homing", foundations=True, cells=1)
OPEN = HOMING.replace(open_reserve=True)
TABLE = lesson("1: [KD] 3S 2S | 2: 5H AH 2H | 3: 3C | foundation: AS", YUKON)


def test_a_card_goes_to_the_first_foundation_that_takes_it():
    table = lesson("1: 2S AS | 2: AS | 3: AH", DOUBLE)
    for move in ("AS#2>foundation", "AS>home", "2S>foundation", "AH>foundation"):
        table = table.play(move)
    assert [texts(pile) for pile in table.foundations] == ["AH", "", "AS#2 2S", "AS"]
    assert (table.status, table.score, table.legal_moves()) == ("won", 4, ())
    assert table.locate("AS#1") == Foundation(3)
    assert SCORPION.deal(1).foundations == SCORPION.deal(1).safe_moves() == ()


def test_cards_of_a_cell_and_an_open_reserve_go_too_but_not_those_to_be_dealt():
    assert texts(lesson("1: 9C | cells: AH | reserve: AS", OPEN).legal_moves()) == (
        "AH>foundation AS>foundation"
    )
    assert texts(lesson("1: 9C | cells: 5H | reserve: [AS]", HOMING).legal_moves()) == "reserve"


def test_a_run_neither_wins_nor_scores():
    table = lesson(f"1: {run('S')}", RUSSIAN_SOLITAIRE)
    assert (table.status, table.score) == ("playing", 0)
    events = lesson(f"1: {run('S', low='2')} | 2: AS", RUSSIAN_SOLITAIRE).events("AS>1")
    assert [event.kind for event in events] == ["cards-moved"]


def test_a_short_pack_begins_its_foundations_with_its_lowest_rank():
    short = Variant(
        name="short",
        cards=pack(suits=[Suit.CLUBS], ranks=[Rank.FIVE, Rank.SIX, Rank.SEVEN]),
        column_heights=[3],
        face_down_counts=[0],
        reserve_size=0,
        foundations=True,
    )
    table = Tableau.parse("1: 7C\nfoundations: 6C", short)
    assert texts(table.foundations[0]) == "5C 6C"
    assert table.play("7C>foundation").status == "won"


@pytest.mark.parametrize(
    ("variant", "text", "safe"),
    [
        (YUKON, "1: AS | 2: 2H | foundations: AH", "AS>foundation"),
        (YUKON, "1: 2H | foundations: AH AS", ""),
        (YUKON, "1: 2H | foundations: AH AS AC", "2H>foundation"),
        (RUSSIAN_SOLITAIRE, "1: 2H | foundations: AH", "2H>foundation"),
        (DOUBLE, "1: 2H | foundations: AH", ""),
        (DOUBLE, "1: 2H | foundations: AH AH", "2H>foundation"),
        (HOMING, "1: AH | reserve: [5C]", ""),
        (OPEN, "1: AH | reserve: 5C", "AH>foundation"),
    ],
)
def test_which_moves_are_safe(variant, text, safe):
    table = lesson(text, variant)
    assert texts(table.safe_moves()) == texts(table.view().safe_moves()) == safe


def test_a_tap_prefers_a_foundation_and_drop_targets_are_columns():
    table = lesson("1: 2S | 2: 3H | foundation: AS", YUKON)
    assert table.tap_move("2S") == ToFoundation(Card.parse("2S")) == Move.parse("2s > HOME")
    assert table.drop_targets("2S") == (1,)
    assert (table.tap_move("AS"), table.stack_from("AS")) == (None, ())


@pytest.mark.parametrize(
    ("table", "move", "reason", "message"),
    [
        (TABLE, "5H>home", "not-next", "The A♥ must go to a foundation before the 5♥"),
        (TABLE, "AH>home", "not-uncovered", "The A♥ is covered, so it cannot go to a foundation"),
        (TABLE, "AS>3", "on-foundation", "The A♠ is on a foundation, and cannot come back"),
        (TABLE, "KD>home", "not-face-up", "The K♦ is not face up on the table"),
        (SCORPION.deal(1), "8D>home", "no-foundations", "This game has no foundations"),
    ],
)
def test_refusals(table, move, reason, message):
    refusal = table.refusal(move)
    assert (refusal.reason, str(refusal)) == (reason, message)
    assert table.view().refusal(move) == refusal


def test_the_card_that_is_needed_is_not_one_that_is_home_already():
    table = lesson("1: 3S | foundation: AS 2S 3S#2 | foundation: AS", DOUBLE)
    assert texts(table.refusal("3S#1>foundation").allowed) == "2S#2"


def test_the_events_of_a_move_and_of_its_undo():
    before = lesson("1: [KD] 2S | foundation: AS", YUKON)
    moved, turned = before.events("2S>foundation")
    assert (moved.source, moved.target, turned.kind) == (Place(0, 1), Foundation(3), "card-turned")
    assert (moved.to_dict()["version"], moved.to_dict()["target"]) == (3, {"foundation": 3})
    back = before.play("2S>foundation").events_to(before)
    assert [(e.source, texts(e.cards)) for e in back if e.kind == "cards-moved"] == [
        (Foundation(3), "2S")
    ]
    held = lesson("1: 9C | cells: AH", HOMING)
    (back,) = held.play("AH>foundation").events_to(held)
    assert (back.source, back.target) == (Foundation(2), Cell(0))


@pytest.mark.parametrize("variant", [YUKON, DOUBLE, HOMING, OPEN], ids=repr)
def test_every_form_reads_back(variant):
    game, chance = Game.new(variant, 2), random.Random(1)
    while len(game.moves) < 60 and (moves := game.tableau.legal_moves()):
        home = [move for move in moves if isinstance(move, ToFoundation)]
        game = game.play(chance.choice(home or moves))
    table, view = game.tableau, game.tableau.view()
    assert any(table.foundations) and view.foundations == table.foundations
    assert Tableau.parse(table.to_text(), variant) == attrs.evolve(table) == table
    assert View.parse(view.to_text(), variant) == View.from_dict(view.to_dict(), variant) == view
    grid = View.parse(str(table), variant)  # it does not say which copies lie on a foundation
    assert (grid.columns, grid.cells, grid.reserve) == (view.columns, view.cells, view.reserve)
    assert list(map(len, grid.foundations)) == list(map(len, view.foundations))
    assert view.sample(chance).view() == view
    game = game.edit(game.start).undo()
    assert game.to_dict()["version"] == 4
    assert Game.from_json(game.to_json()) == Game.from_code(game.to_code()) == game
    assert pickle.loads(pickle.dumps(game)) == game


def test_the_top_cards_stand_for_the_foundations():
    table = lesson("1: KC | foundations: 3S AH", YUKON)
    assert table.to_text().endswith("1: KC\nfoundation: AH\nfoundation: AS 2S 3S\n")


@pytest.mark.parametrize(
    ("variant", "text", "cause"),
    [
        (
            YUKON,
            "foundation: AS 3S",
            "line 2: a foundation goes up in suit, so 3S cannot lie on AS",
        ),
        (YUKON, "foundation: AS 2H", "2H cannot lie on AS"),
        (YUKON, "foundation: 2S", "2S cannot begin one; .* 'foundations:' the top cards"),
        (YUKON, "foundation: [AS] 2S", "a foundation has no face-down cards"),
        (YUKON, "foundations: AS 2S", "no foundation left for spades"),
        (YUKON, "foundations: KC", "KC appears twice"),
        (SCORPION, "foundation: AS", "scorpion has no foundations"),
    ],
)
def test_a_bad_foundation_is_refused_with_the_cause(variant, text, cause):
    with pytest.raises(ScorpionError, match=cause):
        lesson(f"1: KC | {text}", variant)


def test_rules_that_cannot_have_foundations_are_refused_with_the_cause():
    with pytest.raises(ScorpionError, match="completed_runs cannot be remove"):
        YUKON.replace(completed_runs="remove")
    uneven = [*(card for card in pack() if str(card) != "5H"), "5S#2"]
    with pytest.raises(ScorpionError, match="cannot fill its foundations: it has 1 of AH, but 0"):
        YUKON.replace(cards=uneven)


def test_a_table_carries_over_only_if_its_foundations_can():
    assert SCORPION.deal(1).with_variant(HOMING).foundations == ((),) * 4
    assert HOMING.deal(1).with_variant(SCORPION) == SCORPION.deal(1)
    assert TABLE.with_variant(RUSSIAN_SOLITAIRE).foundations == TABLE.foundations
    with pytest.raises(ScorpionError, match="scorpion has no foundations"):
        TABLE.with_variant(SCORPION)


def test_a_hop_that_uncovers_a_card_for_a_foundation_is_no_stalemate():
    text = "1: [KC] 3S 2H | 2: [KD] 3C | foundations: {}"
    assert lesson(text.format("2S"), YUKON).status == "playing"
    assert lesson(text.format("AS"), YUKON).status == "lost"
