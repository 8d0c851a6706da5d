"""The fields that reach past Scorpion: cells, carry and run rules, and deals in rounds."""

import attrs
import pytest
from support import lesson, run, texts

from scorpion import (
    HOW_THEY_RUN,
    SCORPION,
    SCORPION_HEAD,
    SPIDER,
    SPIDERETTE,
    THREE_BLIND_MICE,
    WASP,
    Card,
    CardsMoved,
    Cell,
    Game,
    Move,
    Place,
    ReserveDealt,
    ScorpionError,
    Status,
    Tableau,
    ToCell,
    Variant,
    View,
)

FIVE = Card.parse("5S")
ROOMY = SCORPION.replace(name="roomy", cells=2)
MICE = THREE_BLIND_MICE.replace(name="mice", cells=1)


def test_a_card_goes_to_the_first_empty_cell_and_stays_there():
    tableau = lesson("1: [2H] 5S | 2: 8H | cells: 7H - 9C", SCORPION_HEAD)
    assert texts(tableau.legal_moves()) == "5S>cell 7H>2 8H>cell"
    after = tableau.play("5S>cell").play("7H>2")
    assert after == lesson("1: 2H | 2: 8H 7H | cells: - 5S 9C -", SCORPION_HEAD)
    assert after.cells == after.view().cells == (None, FIVE, Card.parse("9C"), None)
    assert after.to_text().endswith("cells: - 5S 9C -\n")


def test_what_a_front_end_asks_about_cells():
    tableau = lesson("1: 5S | 2: 6S | 3: 8H | cells: - 7H", ROOMY)
    assert tableau.locate("7H") == Cell(1) and texts(tableau.stack_from("7H")) == "7H"
    assert [tableau.drop_targets(card) for card in ("5S", "6S", "7H")] == [(1,), (), (2,)]
    assert [str(tableau.tap_move(card)) for card in ("5S", "6S")] == ["5S>2", "6S>cell"]
    assert tableau.locate("2D") is None and tableau.locate("2D#2") is None
    assert tableau.events("6S>cell") == (CardsMoved("6S", Place(1, 0), Cell(0)),)
    assert tableau.events("7H>3")[0].to_dict() == {
        "version": 2,
        "kind": "cards-moved",
        "cards": ["7H"],
        "source": {"cell": 1},
        "target": {"column": 2, "index": 1},
    }


@pytest.mark.parametrize("text", ["5S>cell", "5s cell", "5♠ → free cell", "spar 5 til celle"])
def test_a_move_to_a_cell_is_read_generously(text):
    assert Move.parse(text) == ToCell(FIVE) == eval(repr(ToCell(FIVE)))
    assert {Move.parse(ToCell(FIVE).describe(code)) for code in ("en", "nb")} == {ToCell(FIVE)}


@pytest.mark.parametrize(
    ("variant", "text", "move", "reason", "sentence"),
    [
        (SCORPION, "1: 5S", "5S>cell", "no-empty-cell", "This game has no cells"),
        (ROOMY, "1: 5S | cells: 2H 3H", "5S>cell", "no-empty-cell", "There is no empty cell"),
        (
            ROOMY,
            "1: 5S 2H",
            "5S>cell",
            "not-on-top",
            "The 5♠ is covered, so it cannot go to a cell",
        ),
        (ROOMY, "1: 2H | cells: 5S", "5S>cell", "not-on-top", "Only the top card"),
        (MICE, "1: 2H | reserve: 5S", "5S>cell", "not-on-top", "Only the top card"),
        (ROOMY, "1: [5S] 2H", "5S>cell", "not-face-up", "The 5♠ is not face up"),
        (ROOMY, "1: 4S | cells: 5S", "4S>5S", "target-not-on-top", "The 5♠ is not the top"),
        (ROOMY, "1: 5S | 2: 2H", "5S>2", "does-not-build", "on the 6♠, or in an empty cell"),
        (ROOMY, "1: KS | 2: 2H", "KS>2", "does-not-build", "empty column, or in an empty cell"),
        (ROOMY, f"1: {run('S')}", "AS>cell", "game-won", "The game is already won"),
        (ROOMY, "1: 2H 5S | reserve: [2D]", "reserve", "not-stuck", "5♠ can still go to a cell"),
        (SPIDER, "1: 5S 4S 3H | 2: 6S", "5S>2", "does-not-carry", "the 3♥ cannot be carried"),
        (SPIDER, "1: 5S | 2: | reserve: [2D]", "reserve", "empty-column", "column 2 is empty"),
    ],
)
def test_a_refusal_is_true(variant, text, move, reason, sentence):
    refusal = lesson(text, variant).refusal(move)
    assert refusal.reason == reason and sentence in str(refusal)


def test_idle_and_progress_with_cells():
    tableau = lesson("1: 9H | 2: 6S 5S | 3: 2D 7C | 4: [AD] 3H | 5: | cells: KH", ROOMY)
    assert texts(tableau.legal_moves()) == "3H>cell 5S>cell 7C>cell 9H>cell KH>5"
    assert texts(tableau.progress_moves()) == "3H>cell 7C>cell"


def test_a_game_is_not_won_while_a_cell_holds_a_card():
    assert lesson(f"1: {run('S')} | cells: 2H", ROOMY).status is Status.LOST
    assert lesson(f"1: {run('S', 'K', '2')} | cells: AS", ROOMY).play("AS>1").status is Status.WON


def test_a_move_to_a_cell_can_uncover_a_run_that_leaves():
    removing = ROOMY.replace(completed_runs="remove")
    after = lesson(f"1: [2D] {run('S')} 9H", removing).play("9H>cell")
    assert after == lesson(f"1: 2D | cells: 9H | removed: {run('S')}", removing)


def test_cards_left_over_are_dealt_to_the_cells_after_the_reserve():
    variant = SCORPION.replace(reserve_size=1, cells=3)
    tableau = variant.deal_from(variant.cards)
    assert (texts(tableau.reserve), texts(tableau.cells)) == ("KD", "KH KS None")
    assert None not in HOW_THEY_RUN.deal(1).cells


def test_only_a_group_that_the_carry_rule_allows_can_move():
    tableau = lesson("1: 7S 6H 5H | 2: 8D | 3: 7C", SPIDERETTE)
    assert texts(tableau.legal_moves()) == "6H>3 7C>2"
    assert [texts(tableau.stack_from(card)) for card in ("7S", "6H")] == ["", "6H 5H"]


def test_a_run_needs_run_pairs_but_the_score_counts_every_pair():
    mixed = lesson(f"1: {run('S', 'K', '2')} | 2: AH | 3: AS", SPIDERETTE)
    assert not mixed.play("AH>1").removed and mixed.play("AS>1").removed
    assert mixed.play("AH>1").score == mixed.score + 1


def test_a_hop_is_progress_if_it_gives_the_card_a_run_pair():
    tableau = lesson("1: 6H 5S | 2: 6S | 3: 6D", SPIDERETTE)
    assert (texts(tableau.legal_moves()), texts(tableau.progress_moves())) == ("5S>2 5S>3", "5S>2")
    assert str(lesson("1: 9H 5S | 2: 6D | 3: 6S", SPIDERETTE).tap_move("5S")) == "5S>3"


def test_a_run_rule_of_none_follows_a_new_build_rule():
    any_suit = SCORPION.replace(build_rule=SPIDERETTE.build_rule)
    assert lesson(f"1: {run('S', 'K', '2')} AH", any_suit).status is Status.WON


def test_each_round_starts_from_the_left_and_the_last_may_be_short():
    variant = SPIDERETTE.replace(deal_size=3)
    tableau = lesson("1: KH | 2: KD | reserve: [2C 4C 6C 8C]", variant)
    assert tableau.events("reserve") == (
        ReserveDealt("2C 4C 6C", [Place(0, 1), Place(1, 1), Place(0, 2)]),
    )
    assert tableau.play("reserve").play("reserve") == lesson("1: KH 2C 6C 8C | 2: KD 4C", variant)


def test_a_round_can_complete_a_run_but_not_with_a_face_down_king():
    dealt = lesson(f"1: [2D] {run('S', 'K', '2')} | reserve: [AS]", SPIDERETTE).play("reserve")
    assert dealt == lesson(f"1: 2D | removed: {run('S')}", SPIDERETTE)
    hidden = lesson(f"1: [KS] {run('S', 'Q', '2')} | reserve: [AS]", SPIDERETTE)
    assert not hidden.play("reserve").removed


@pytest.mark.parametrize(
    ("variant", "text", "status"),
    [
        (WASP, "1: 6S 5S | 2:", "lost"),  # a pair can only be taken apart and put back
        (ROOMY, "1: 6S 5S | 2: 9H", "lost"),
        (ROOMY, "1: 2H 6S 5S", "playing"),  # both go to the cells, which lifts the 6 off the 2
        (SPIDERETTE, "1: 6H 5S | 2: 6D", "lost"),
        (SPIDERETTE, "1: 6H 5S | 2: 6S 5H | 3: 6D", "playing"),  # two hops gain a run pair
        (SPIDERETTE, "1: 5S | 2: | reserve: [2D]", "lost"),  # a column always stays empty
        (SPIDERETTE, "1: 5S 4S | 2: | reserve: [2D]", "playing"),  # a split allows the deal
    ],
)
def test_lost_means_that_no_table_stands_better(variant, text, status):
    assert lesson(text, variant).status == lesson(text, variant).view().status == status


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"cells": 33}, "cells must be from 0 to 32"),
        ({"cells": 2, "reserve_size": 0}, "the cells hold at most 2"),
        ({"deal_size": 0}, "deal_size must be from 1"),
        ({"deal_size": 1, "open_reserve": True}, "never dealt"),
        ({"run_rule": lambda card, onto: card.rank.value > 1}, "run_rule leaves AC with no card"),
        ({"carry_rule": lambda card: True}, r"carry_rule\(AC, AD\) raised TypeError"),
    ],
)
def test_a_combination_that_cannot_work_is_refused(change, cause):
    with pytest.raises(ScorpionError, match=cause):
        SCORPION.replace(**change)


@pytest.mark.parametrize(
    ("text", "variant", "cause"),
    [
        ("1: 2H | cells: 5S", SCORPION, "line 2: scorpion has no cells"),
        ("1: 2H | cells: - - 5S", ROOMY, "line 2: roomy has only 2 cells"),
        ("1: 2H | cells: 2H", ROOMY, "line 2: 2H appears twice"),
        ("1: 2H | cells: ?", ROOMY, "line 2: '\\?' is not a card"),
        ("cell: 5S | 1: 2H", ROOMY, "line 1: .* did you mean 'cells:'"),
    ],
)
def test_cells_in_a_position_are_checked(text, variant, cause):
    with pytest.raises(ScorpionError, match=cause):
        lesson(text, variant)


def test_a_position_can_be_lent_a_cell_and_give_it_back():
    lent = attrs.evolve(SCORPION.deal(1), variant=ROOMY)
    assert attrs.evolve(lent, variant=SCORPION) == SCORPION.deal(1)
    assert Tableau(ROOMY, lent.columns, lent.reserve, cells="- \u2013") == lent


def test_new_keys_and_versions_appear_only_with_a_new_feature():
    old = SCORPION.to_dict().keys()
    by_rows = SPIDER.replace(deal_order=None)
    assert by_rows.to_dict().keys() - old == {"version", "carried_on", "runs_on", "deal_size"}
    assert SPIDER.to_dict().keys() - by_rows.to_dict().keys() == {"deal_order"}
    assert ROOMY.to_dict().keys() - old == {"version", "cells"}
    assert Variant.from_dict(SPIDER.to_dict()) == SPIDER
    saves = [Game.new(variant, 1).to_dict() for variant in (SCORPION, ROOMY, by_rows, SPIDER)]
    assert [save["version"] for save in saves] == [1, 2, 2, 4]
    view = ROOMY.deal(1).play("8D>cell").view()
    assert (view.to_dict()["version"], view.to_dict()["cells"]) == (2, ["8D", None])
    assert View.from_dict(view.to_dict(), ROOMY) == view
