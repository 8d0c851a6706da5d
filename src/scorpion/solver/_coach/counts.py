"""Score a view by a few counts, each with a fitted weight. The sum is the log-odds of winning.

A card is *loose* if it has yet to move: it does not lie on a card that it builds on, and is not a
King at the foot of a column. When a loose card moves, it uncovers a card that may take another
loose card, and so on. That is a *chain*, and most counts tell where the chains end. "King" and
"Ace" stand for the highest and the lowest rank of the pack.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial, reduce
from math import log
from operator import add, mul
from types import MappingProxyType
from typing import NamedTuple

from ..._engine.hidden import hidden_pools
from ..._engine.state import HIDDEN, NO_CARD, State
from .._proofs.traits import Traits

#: The kinds of rules, in the order of each count's weights.
KINDS = ("scorpion", "wasp", "cells", "several places", "spider", "yukon")
#: Written by tests/benchmarks/fit_weights.py. The first thirteen are counted column by column.
WEIGHTS = MappingProxyType(
    {
        "empty columns": (-0.39, -0.75, -0.79, -1.40, -0.53, -1.96),
        "face-down cards": (0.60, -0.07, 0.15, 0.32, -0.02, 0.28),
        "face-down cards, squared": (-2.01, -0.63, -0.53, -0.78, -0.17, -0.53),
        "cards above face-down ones": (-0.03, -0.04, -0.22, 0.00, 0.02, 0.07),
        "cards on a stranger": (0.03, 0.01, 0.02, 0.05, -0.19, 0.12),
        "cards that build but make no run": (-0.05, -0.05, -0.05, -0.05, -0.61, -0.05),
        "lengths of runs, squared": (0.12, 0.17, -0.01, 0.05, -0.05, 0.12),
        "Kings at the foot of a column": (-0.41, -0.62, -0.36, 0.03, 0.11, -0.26),
        "Kings on a face-down card": (0.03, -0.08, 0.10, 0.10, 0.07, -0.12),
        "Aces under a stranger": (0.01, 0.11, 0.05, 0.06, 0.18, -0.11),
        "places that their card carries": (-0.16, -0.20, -0.19, -0.02, -0.56, -0.10),
        "cards that carry every place, near the top": (-0.27, -0.29, -0.38, 0.13, 0.00, -0.15),
        "cards above a lower one of their suit": (0.00, 0.00, 0.00, 0.00, 0.00, 0.00),
        "face-down cards, logarithm": (-1.47, -1.61, -1.29, -1.82, -0.09, -3.40),
        "deals to come": (0.26, 1.27, 0.00, 0.62, -0.43, 0.00),
        "a deal now": (1.87, -1.64, -0.50, 0.20, -0.73, -0.50),
        "the last card of a column turns": (0.08, 0.33, -0.39, -0.16, -0.05, -0.41),
        "free cells": (0.30, 0.30, -0.04, 0.30, 0.30, 0.30),
        "runs removed, or cards on foundations": (0.16, 0.23, -0.01, 0.09, -0.33, 0.08),
        "cards that a top card takes": (0.60, -0.04, -0.33, -0.07, 0.01, -0.09),
        "chance that the turned card can move": (0.89, 1.18, 1.57, 1.06, 0.90, 1.39),
        "lowest cards with a hidden place": (0.12, 0.78, -0.91, -1.01, 0.40, -0.15),
        "chains that empty a column": (-0.17, -1.54, -0.34, -0.48, -0.01, -1.51),
        "chains that turn a card": (-0.17, -1.76, 0.14, -0.27, -0.24, -0.84),
        "chains that wait for a hidden card": (0.14, -1.70, 0.00, -0.37, -0.17, -0.96),
        "chains that are stuck": (-0.06, -1.96, -0.12, -0.45, -0.07, -0.92),
        "Kings' chains that empty a column": (-0.28, -0.55, -0.31, 0.08, 0.10, -0.22),
        "Kings' chains that turn a card": (-0.52, -0.82, -0.10, 0.08, -0.09, 0.16),
        "Kings' chains that are stuck": (-0.13, 0.31, -0.16, -0.03, -0.13, 0.03),
        "hidden places' chains that empty a column": (0.01, -0.14, -0.02, 0.16, -0.05, 0.14),
        "hidden places' chains that turn a card": (-0.85, -0.44, -0.18, -0.08, 0.02, 0.05),
        "loose cards in no chain": (-0.39, -0.04, -0.08, -0.24, 0.25, -0.36),
        "a King is ready for an empty column": (0.20, -0.27, 0.13, 0.68, 0.27, 0.32),
        "room for a King whose chain turns a card": (0.30, 0.00, 0.27, 0.08, -0.05, 0.49),
        "ways to go on, logarithm": (0.60, 0.57, 1.43, 0.71, 1.01, 1.60),
        "a constant": (0.41, 16.76, 2.08, 3.00, 5.10, 9.29),
    }
)
_COLUMN_COUNTS = 13
# Where a chain ends. The first three also stand for what a card lies on.
_FACE_DOWN, _TABLE, _CELL, _WAITING, _STUCK = HIDDEN, NO_CARD, 253, 252, 251
_UNKNOWN = bytes([HIDDEN])
# Not `sum`, whose rounding changed in Python 3.12: a view must get the same hint on every Python.
_total: Callable[[Iterable[float]], float] = partial(reduce, add)


def kind_of(traits: Traits) -> str:
    """The kind of rules whose weights suit these best."""
    if traits.engine.carried:
        return "spider"
    if traits.engine.foundations and not traits.one_place:
        return "yukon"
    if traits.engine.cells:
        return "cells"
    if not traits.one_place:
        return "several places"
    return "scorpion" if traits.only_kings_fill else "wasp"


def _bits(cards: Iterable[int]) -> int:
    """A set of cards as the bits of a number, which is far quicker than a `set`."""
    return sum([1 << card for card in cards])


class _Column(NamedTuple):
    counts: tuple[float, ...]
    score: float
    #: What the column lies on, and then its known cards.
    row: bytes
    #: Its loose cards that can be lifted.
    loose: int
    #: Its lowest card, if that lies on a face-down one and builds on a hidden one.
    waiting: bool


class Scorer:
    """Scores the tables that one view can reach before a hidden card shows."""

    def __init__(self, traits: Traits, view: State, weights: Sequence[float] | None = None) -> None:
        self._engine = engine = traits.engine
        kind = KINDS.index(kind_of(traits))
        weights = weights or [each[kind] for each in WEIGHTS.values()]
        self._column_weights, self._weights = weights[:_COLUMN_COUNTS], weights[_COLUMN_COUNTS:]
        self._takes = [_bits(cards) for cards in engine.children[: len(engine.cards)]]
        self._places = [_bits(cards) for cards in engine.parents]
        self._kings = _bits(traits.kings)
        self._higher_in_suit = [
            _bits(
                n
                for n, c in enumerate(engine.cards)
                if c.suit is card.suit and c.rank.value > card.rank.value
            )
            for card in (engine.cards if engine.foundations else ())
        ]
        hidden = [card for pool in hidden_pools(engine, view) if pool.taken for card in pool.cards]
        self._hidden, self._hidden_count = _bits(hidden), len(hidden) or 1
        self._with_hidden_place = _bits({c for card in hidden for c in engine.children[card]})
        self._undealt = view.reserve.count(HIDDEN)
        self._columns: dict[tuple[bytes, bytes], _Column] = {}

    def score(self, table: State) -> float:
        columns = self._columns_of(table)
        score = _total(map(mul, self._weights, self._count_table(table, columns)))
        return score + _total([column.score for column in columns])

    def counts(self, table: State) -> list[float]:
        """Each count, in the order of `WEIGHTS`."""
        columns = self._columns_of(table)
        by_column = map(sum, zip(*(column.counts for column in columns), strict=True))
        return [*by_column, *self._count_table(table, columns)]

    def _columns_of(self, table: State) -> list[_Column]:
        """A move changes only two columns, so each column is counted once and remembered."""
        known = self._columns
        return [
            known.get(piles) or known.setdefault(piles, self._count_column(*piles))
            for piles in zip(table.up, table.down, strict=True)
        ]

    def _count_column(self, up: bytes, down: bytes) -> _Column:
        engine, kings = self._engine, self._kings
        children, run_children, places = engine.children, engine.run_children, self._places
        pile = up.rstrip(_UNKNOWN)
        row = bytes([_FACE_DOWN if down else _TABLE]) + pile
        strangers = off_run = runs = aces = knots = loose = above = 0
        run, carried = 1, 0.0
        for card, under in zip(row[:0:-1], row[-2::-1], strict=True):  # from the top
            if card in run_children[under]:
                run += 1
            else:
                runs, run = runs + run * run, 1
                if card in children[under]:
                    off_run += 1
                else:
                    loose |= 1 << card
                    if under < _CELL:
                        strangers += 1
                        aces += not children[under]
                    if own := places[card] & above:
                        carried += own.bit_count() / places[card].bit_count()
                        knots += own == places[card] and strangers <= 2
            above |= 1 << card
        lowest = 1 << pile[0] if pile else 0
        king_at_foot = bool(lowest & kings and not down)
        if king_at_foot:
            loose &= ~lowest
        if engine.carried:
            loose &= _bits(engine.liftable(pile))
        in_the_way = lower = 0
        for card in pile if engine.foundations else ():
            in_the_way += lower >> card & 1
            lower |= self._higher_in_suit[card]
        counts = (
            not up,
            len(down),
            len(down) ** 2 / 10,
            len(pile) / 10 if down else 0,
            strangers,
            off_run,
            runs / 50,
            king_at_foot,
            bool(lowest & kings and down),
            aces,
            carried,
            knots,
            in_the_way,
        )
        waiting = bool(down and lowest & self._with_hidden_place)
        return _Column(counts, _total(map(mul, self._column_weights, counts)), row, loose, waiting)

    def _count_table(self, table: State, columns: list[_Column]) -> tuple[float, ...]:
        engine, takes, hidden = self._engine, self._takes, self._hidden
        up, down, reserve, removed, cells, foundations = table
        _, _, rows, loose_sets, waiting = zip(*columns, strict=True)
        row, loose = b"".join(rows), sum(loose_sets)
        for card in cells + reserve if engine.open_reserve else cells:
            if card != NO_CARD:
                row, loose = row + bytes((_CELL, card)), loose | 1 << card
        under = bytes.maketrans(row[1:], row[:-1])

        def end_of_chain(movers: int) -> int:
            """Move one of these cards, if any is loose, and then whatever follows."""
            nonlocal loose
            while free := movers & loose:
                card = free.bit_length() - 1
                loose ^= 1 << card
                if (uncovered := under[card]) >= _CELL:
                    return uncovered
                movers = takes[uncovered]
            return _WAITING if movers & hidden else _STUCK

        empty, free_cells, turns = up.count(b""), cells.count(NO_CARD), _UNKNOWN in up
        king_is_ready = bool(empty and loose & self._kings)
        wanted, tops, kings, later = 0, [], [], []
        for pile in up:
            if pile and pile[-1] != HIDDEN:
                wanted |= takes[pile[-1]]
                tops.append(end_of_chain(takes[pile[-1]]))
        while loose & self._kings:
            kings.append(end_of_chain(self._kings))
        while loose & self._with_hidden_place:
            later.append(end_of_chain(self._with_hidden_place))

        room, turning = empty + tops.count(_TABLE), tops.count(_FACE_DOWN)
        can_move = (wanted | self._kings if empty else wanted) & hidden
        return (
            log(1 + len(b"".join(down))),
            reserve.count(HIDDEN) / (engine.deal_size or self._undealt or 1),
            len(reserve) < self._undealt,
            turns and not down[up.index(_UNKNOWN)],
            free_cells,
            len(removed) + len(b"".join(foundations)),
            wanted.bit_count() / len(takes) * 10,
            turns * can_move.bit_count() / self._hidden_count,
            turns * sum(waiting) / self._hidden_count,
            room - empty,
            turning,
            tops.count(_WAITING),
            tops.count(_STUCK),
            kings.count(_TABLE),
            kings.count(_FACE_DOWN),
            kings.count(_STUCK),
            later.count(_TABLE),
            later.count(_FACE_DOWN),
            loose.bit_count(),
            king_is_ready,
            bool(room) and _FACE_DOWN in kings,
            log(1 + room + turning + turns + free_cells + tops.count(_CELL)),
            1,
        )
