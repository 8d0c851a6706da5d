"""The order of the deal, and the games that have one of their own."""

import attrs
import pytest
from support import texts

from scorpion import SCORPION, SPIDER, SPIDERETTE, VARIANTS, Game, ScorpionError, Tableau, Variant
from scorpion._variant.variant import _Changes

BY_COLUMN = [column for column in range(7) for _ in range(7)]


def test_the_cards_go_to_the_columns_in_that_order():
    variant = SCORPION.replace(deal_order=BY_COLUMN)
    first = variant.deal_from(SCORPION.cards).columns[0]
    assert texts(first.face_down + first.face_up) == "AC AD AH AS 2C 2D 2H"
    assert variant.to_dict()["version"] == 4
    assert Variant.from_dict(variant.to_dict()) == variant


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"deal_order": BY_COLUMN[1:]}, "index 0 once for each of that column's 7 cards, .* is 6"),
        ({"deal_order": []}, "its count is 0"),
        ({"deal_order": [n + 1 for n in BY_COLUMN]}, "the index 7, but the columns are 0 to 6"),
        ({"deal_order": [-1]}, "an index in deal_order must be from 0"),
        ({"deal_order": iter(int, 1)}, "too many cards in deal_order"),
    ],
)
def test_an_order_that_does_not_fit_is_refused_with_the_cause(changes, cause):
    with pytest.raises(ScorpionError, match=cause):
        SCORPION.replace(**changes)


@pytest.mark.parametrize("name", list(VARIANTS)[14:])
def test_a_relative_has_a_short_code(name):
    game = Game.new(VARIANTS[name], 1)
    game = game.play(game.tableau.legal_moves()[0])
    assert len(game.to_code()) < 16 and Game.from_code(game.to_code()) == game


def test_spider_under_scorpion_s_options_reads_back():
    table = SPIDER.replace(completed_runs="stay", reserve_rule="when-stuck").deal(1)
    assert Tableau.parse(table.to_text()) == table


def test_replace_is_typed_for_every_field():
    assert _Changes.__annotations__.keys() == attrs.fields_dict(Variant).keys()


def test_an_inherited_order_that_no_longer_fits_becomes_row_by_row():
    level = SPIDERETTE.replace(column_heights=[3] * 7, face_down_counts=[2] * 7, reserve_size=31)
    assert level.deal_order == (*range(7),) * 3
    assert SPIDERETTE.replace(column_heights=iter(range(1, 8))) == SPIDERETTE
    with pytest.raises(ScorpionError, match="deal_order must name"):
        level.replace(
            column_heights=[2] * 7, face_down_counts=[0] * 7, reserve_size=38, deal_order=[0]
        )
