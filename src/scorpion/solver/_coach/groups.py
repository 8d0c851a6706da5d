"""The features of games with a carry rule, which are few and cheap so that the search can go deep.

A column's *group* is the cards at its top that can be lifted together. A group is *ready* if it has
yet to reach a parent, and a top card takes it.
"""

from functools import reduce
from itertools import pairwise
from math import log
from operator import or_
from typing import Any, NamedTuple

from ..._engine.state import State
from .evaluation import UNKNOWN, Evaluation


class ColumnFeatures(NamedTuple):
    empty_columns: float
    covering_columns: float
    strangers: float
    #: Strangers of no lower rank than the card beneath.
    rising_strangers: float
    #: Cards that lie on a parent, but make no run with it.
    mixed_pairs: float
    runs_squared: float
    kings_at_foot: float
    other_kings: float
    aces_on_top: float
    #: One divided by the number of moves that would empty the column.
    nearly_empty: float
    rank_at_foot: float
    #: The number of runs that lie on face-down cards.
    covering_runs_log: float
    #: These count again when a deal lands on them.
    buried_mixed_pairs: float
    buried_strangers: float
    #: These count again in step with the share of the reserve that has been dealt.
    late_mixed_pairs: float
    late_covering_columns: float


class TableFeatures(NamedTuple):
    removed_runs: float
    any_empty_column: float
    #: Ready groups that would turn a card, empty a column, or leave a card that is not a parent.
    ready_to_turn: float
    ready_to_empty: float
    ready_strangers: float
    mobility_log: float
    #: The chance that the card which is about to turn can move, and that it takes a group.
    turned_card_moves: float
    turned_card_takes: float
    turns_last_card: float


class GroupEvaluation(Evaluation):
    column_features, table_features = ColumnFeatures._fields, TableFeatures._fields

    def _count_column(
        self, up: bytes, down: bytes
    ) -> tuple[ColumnFeatures, int, int, int, int, int]:
        """The notes are sets of cards: those that the top card takes; the group's base, in the
        set that tells what its move would gain; and the parents of such a base.
        """
        engine = self._engine
        children, run_children, ranks = engine.children, engine.run_children, engine.ranks
        pile, king = up.rstrip(UNKNOWN), engine.run_length
        strangers = rising = mixed_pairs = kings = squares = 0
        run = 1 if pile else 0
        for under, card in pairwise(pile):
            if card in run_children[under]:
                run += 1
                continue
            squares, run = squares + run * run, 1
            if card in children[under]:
                mixed_pairs += 1
            else:
                strangers += 1
                rising += ranks[card] >= ranks[under]
                kings += ranks[card] == king
        runs, lowest = bool(pile) + strangers + mixed_pairs, ranks[pile[0]] if pile else 0
        is_covered, late = pile != up, max(0, 1 - self._undealt / (engine.reserve_size or 1))
        features = ColumnFeatures(
            empty_columns=not up,
            covering_columns=bool(down),
            strangers=strangers,
            rising_strangers=rising,
            mixed_pairs=mixed_pairs,
            runs_squared=(squares + run * run) / 50,
            kings_at_foot=lowest == king and not down,
            other_kings=kings + bool(lowest == king and down),
            aces_on_top=bool(up) and ranks[up[-1]] == 1,
            nearly_empty=1 / (runs + len(down) + is_covered) if up else 0,
            rank_at_foot=0 if down else lowest / king,
            covering_runs_log=log(1 + runs) if down else 0,
            buried_mixed_pairs=is_covered * mixed_pairs,
            buried_strangers=is_covered * strangers,
            late_mixed_pairs=late * mixed_pairs,
            late_covering_columns=late * bool(down),
        )
        if is_covered or not pile:
            return features, 0, 0, 0, 0, 0
        height, takes = len(pile) - len(engine.liftable(pile)), self._takes[pile[-1]]
        base, parents = 1 << pile[height], self._parents[pile[height]]
        if not height:
            return features, takes, base if down else 0, 0 if down else base, 0, parents
        if pile[height] in children[pile[height - 1]]:
            return features, takes, 0, 0, 0, 0
        return features, takes, 0, 0, base, parents

    def _count_table(self, table: State, *notes: Any) -> TableFeatures:
        takes, turning, emptying, strangers, parents = notes
        up, wanted = table.up, reduce(or_, takes)
        any_empty = b"" in up
        to_turn = (wanted & sum(turning)).bit_count()
        to_empty = (wanted & sum(emptying)).bit_count()
        moves = is_parent = is_last = 0
        if UNKNOWN in up and len(table.reserve) >= self._undealt:
            moves = (wanted & self._hidden).bit_count()
            is_parent = (reduce(or_, parents) & self._hidden).bit_count()
            is_last = not table.down[up.index(UNKNOWN)]
        return TableFeatures(
            removed_runs=len(table.removed),
            any_empty_column=any_empty,
            ready_to_turn=to_turn,
            ready_to_empty=to_empty,
            ready_strangers=(wanted & sum(strangers)).bit_count(),
            mobility_log=log(1 + to_turn + to_empty + any_empty),
            turned_card_moves=moves / self._hidden_count,
            turned_card_takes=is_parent / self._hidden_count,
            turns_last_card=is_last,
        )
