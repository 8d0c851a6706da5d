"""A table is carried over to other rules."""

import pytest
from support import REMOVING, lesson, run

from scorpion import LITTLE_SCORPION, SCORPION, SCORPION_HEAD, WASP, Game, ScorpionError, Status

DEAL = SCORPION.deal(1)
WIDE = SCORPION.replace(
    name="wide", column_heights=[7] * 7 + [0], face_down_counts=[3] * 4 + [0] * 4, cells=1
)


def test_new_columns_and_cells_are_empty_and_can_be_used():
    wide = DEAL.with_variant(WIDE)
    assert wide.columns[:7] == DEAL.columns and len(wide.columns[7]) == 0
    assert (wide.variant, wide.cells, wide.partial) == (WIDE, (None,), False)
    assert wide.is_legal("8D>cell") and not wide.is_legal("5S>8")
    assert wide.with_variant(WIDE.replace(fill_rule=WASP.fill_rule)).is_legal("5S>8")
    assert wide.with_variant(SCORPION) == DEAL


def test_the_last_empty_columns_and_cells_go_where_there_are_fewer():
    table = lesson("1: 5S | 2: | 3: | 8: 9C", WIDE).with_variant(SCORPION)
    assert table == lesson("1: 5S | 7: 9C")
    table = lesson("1: 5S | cells: - 2H - 3H", SCORPION_HEAD)
    two_cells = SCORPION_HEAD.replace(cells=2)
    assert table.with_variant(two_cells) == lesson("1: 5S | cells: 2H 3H", two_cells)


def test_a_finished_run_leaves_if_it_now_must_and_the_card_beneath_turns_up():
    before = lesson(f"1: [2H] {run('S')}")
    after = before.with_variant(REMOVING)
    assert after == lesson(f"1: 2H | removed: {run('S')}", REMOVING)
    assert {event.kind for event in before.events_to(after)} == {"run-removed", "card-turned"}
    assert lesson(f"1: {run('S')}").with_variant(REMOVING).status is Status.WON


@pytest.mark.parametrize(
    ("table", "variant", "cause"),
    [
        (DEAL.with_variant(WIDE).force("5S>8"), SCORPION, "too few columns: 7, with 8 in use"),
        (DEAL.with_variant(WIDE).play("8D>cell"), SCORPION, "too few cells: 0, with 1 in use"),
        (DEAL, SCORPION_HEAD, "the reserve holds at most 0 cards"),
        (DEAL, LITTLE_SCORPION, "different packs"),
        (lesson("1: 5S"), LITTLE_SCORPION, "5S is not in the pack"),
        (lesson(f"1: 2H | removed: {run('S')}", REMOVING), SCORPION, "runs are not removed"),
    ],
)
def test_it_raises_where_cards_would_have_nowhere_to_be(table, variant, cause):
    with pytest.raises(ScorpionError, match=f"the table does not fit .*{cause}"):
        table.with_variant(variant)


def test_it_works_with_edits_undo_events_and_saves():
    game = Game.new(SCORPION, 1).play("5S>7")
    wide = game.edit(game.tableau.with_variant(WIDE), "relic")
    assert game.tableau.events_to(wide.tableau) == wide.tableau.events_to(game.tableau) == ()
    played = wide.play("8D>cell")
    assert [event.kind for event in played.tableau.events_to(game.tableau)] == ["cards-moved"]
    assert played.undo().undo().tableau == game.tableau
    assert Game.from_json(played.to_json()) == Game.from_code(played.to_code()) == played
