"""Supermoves."""

import itertools

import pytest
from support import lesson, texts

from scorpion import SPIDER, WASP, Game, Move

MIXED = "QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S AH".split()  # noqa: SIM905


@pytest.mark.parametrize(("cells", "spaces"), [*itertools.product(range(4), range(4))])
def test_it_moves_just_as_many_cards_as_the_formula_allows(cells, spaces):
    rules, most = SPIDER.replace(cells=cells), (cells + 1) * 2**spaces
    empty = "".join(f"|{3 + n}:" for n in range(spaces))
    for length in range(2, len(MIXED) + 1):
        table = lesson(f"1: [KD] {' '.join(MIXED[:length])}|2: KC{empty}", rules)
        route = table.route("QS>2")
        assert bool(route) == (length <= most)
        assert not route or Game(table, route).tableau == table.force("QS>2")


@pytest.mark.parametrize(
    ("text", "move", "route"),
    [
        ("1: 9S 8H|2: TC|3: 9D", "9S>2", "8H>3 9S>2 8H>2"),
        ("1: 9S 8H 7H 6S|2: TC|3: 7D|4:", "9S>TC", "6S>3 8H>4 9S>2 8H>2 6S>2"),
        ("1: 9S 8S 7S 6H|2: TC|3: 8D|4: 7C", "9S>2", "6H>4 9S>2 6H>2"),
        ("1: 9S|2: TC", "9S>2", "9S>2"),
        ("1: 9S 8H|2: TC", "9S>2", ""),
        ("1: 9S 7H|2: TC|3:|4:", "9S>2", ""),
        ("1: 9S 8H|2: JC|3:", "9S>2", ""),
        ("1: 9S 8H|2: TC|3:", "9S>cell", ""),
        ("1: 9S 8H|2: TC|3:", "9S>70", ""),
        ("1: 9S 8H|2: TC 2C|3:", "9S>TC", ""),
        ("1: 9S 2D|2: 9S#2 8H|3: TC|4:", "9S>3", "8H>4 9S#2>3 8H>3"),
    ],
)
def test_routes_in_spider(text, move, route):
    assert texts(lesson(text, SPIDER).route(move)) == route


def test_a_card_does_not_rest_where_it_would_finish_a_run_and_leave():
    hearts = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H"
    assert texts(lesson(f"1: 2S AH|2: 3C|3: {hearts}|4:", SPIDER).route("2S>2")) == "AH>4 2S>2 AH>2"


def test_a_route_goes_round_a_frozen_column():
    rules = SPIDER.replace(lift_rule=lambda card, column: column != 2)
    assert texts(lesson("1: 9S 8H|2: TC|3:|4:", rules).route("9S>2")) == "8H>4 9S>2 8H>2"
    assert lesson("1:|2: TC|3: 9S 8H|4:", rules).route("9S>2") == ()


def test_a_column_that_bars_some_cards_still_holds_the_others():
    rules = SPIDER.replace(drop_rule=lambda card, column: column != 3 or card.colour == "red")
    table = lesson("1: [2D] 9C 8H 7C|2: TC|3:|4:", rules)
    assert texts(table.route("9C>2")) == "7C>3 8H>4 9C>2 8H>2 7C>2"


def test_the_deal_and_a_plain_move_are_their_own_routes():
    assert texts(SPIDER.deal(1).route("reserve")) == "reserve"
    assert WASP.deal(1).route(Move.parse("5S>7")) == (Move.parse("5S>7"),)
