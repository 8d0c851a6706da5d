"""The features of games in which any face-up card can be lifted. Their sum is about a log-odds.

A card is *loose* if it has yet to move: it does not lie on a parent, and is not a King at the foot
of a column. When a loose card moves, it uncovers a card that may take another loose card, and so
on. That is a *chain*, and many features tell where the chains end.
"""

from math import log
from typing import Any, NamedTuple

from ..._engine.state import HIDDEN, NO_CARD, State
from .evaluation import UNKNOWN, Evaluation, bits


class ColumnFeatures(NamedTuple):
    """These are counted in each column, and added up."""

    empty_columns: float
    face_down: float
    face_down_squared: float
    above_face_down: float
    strangers: float
    #: Cards that lie on a parent, but make no run with it.
    mixed_pairs: float
    runs_squared: float
    kings_at_foot: float
    kings_on_face_down: float
    #: Aces with a stranger on them.
    buried_aces: float
    #: For each loose card, the share of its parents that lie above it in its own column.
    carried_parents: float
    #: Loose cards near the top that have all their parents above them.
    knots: float


class TableFeatures(NamedTuple):
    face_down_log: float
    deals_to_come: float
    deals_now: float
    turns_last_card: float
    free_cells: float
    #: Runs removed, or cards on the foundations.
    finished: float
    #: Cards that build on a top card.
    wanted_cards: float
    #: The chance that the card which is about to turn can move.
    turned_card_moves: float
    #: The chance that it is a parent of a card which lies on a face-down one.
    hidden_parents: float
    #: The chains that begin on a top card: they empty a column, turn a card, wait for a hidden
    #: card, or are stuck.
    chains_emptying: float
    chains_turning: float
    chains_waiting: float
    chains_stuck: float
    #: The chains that begin with a King's move to an empty column.
    king_chains_emptying: float
    king_chains_turning: float
    king_chains_stuck: float
    #: The chains that begin on a card which is still hidden.
    later_chains_emptying: float
    later_chains_turning: float
    #: Loose cards in no chain.
    unchained: float
    king_is_ready: float
    room_for_turning_king: float
    #: How many ways there are to go on.
    mobility_log: float
    constant: float


# Where a chain ends. The first three also stand for what a card lies on.
_FACE_DOWN, _TABLE, _CELL, _WAITING, _STUCK = HIDDEN, NO_CARD, 253, 252, 251


class ChainEvaluation(Evaluation):
    column_features, table_features = ColumnFeatures._fields, TableFeatures._fields

    def _count_column(self, up: bytes, down: bytes) -> tuple[ColumnFeatures, bytes, int, bool]:
        """The notes are: what the column lies on, and then its known cards; its loose cards that
        can be lifted; and whether its lowest card lies on a face-down one and has a hidden parent.
        """
        engine, kings = self._engine, self._kings
        children, run_children, parents = engine.children, engine.run_children, self._parents
        pile = up.rstrip(UNKNOWN)
        row = bytes([_FACE_DOWN if down else _TABLE]) + pile
        strangers = mixed_pairs = runs = aces = knots = loose = above = 0
        run, carried = 1, 0.0
        for card, under in zip(row[:0:-1], row[-2::-1], strict=True):  # from the top
            if card in run_children[under]:
                run += 1
            else:
                runs, run = runs + run * run, 1
                if card in children[under]:
                    mixed_pairs += 1
                else:
                    loose |= 1 << card
                    if under < _CELL:
                        strangers += 1
                        aces += not children[under]
                    if own := parents[card] & above:
                        carried += own.bit_count() / parents[card].bit_count()
                        knots += own == parents[card] and strangers <= 2
            above |= 1 << card
        lowest = 1 << pile[0] if pile else 0
        king_at_foot = bool(lowest & kings and not down)
        if king_at_foot:
            loose &= ~lowest
        if engine.carried:
            loose &= bits(engine.liftable(pile))
        features = ColumnFeatures(
            empty_columns=not up,
            face_down=len(down),
            face_down_squared=len(down) ** 2 / 10,
            above_face_down=len(pile) / 10 if down else 0,
            strangers=strangers,
            mixed_pairs=mixed_pairs,
            runs_squared=runs / 50,
            kings_at_foot=king_at_foot,
            kings_on_face_down=bool(lowest & kings and down),
            buried_aces=aces,
            carried_parents=carried,
            knots=knots,
        )
        return features, row, loose, bool(down and lowest & self._with_hidden_parent)

    def _count_table(self, table: State, *notes: Any) -> TableFeatures:
        engine, takes, hidden = self._engine, self._takes, self._hidden
        up, down, reserve, removed, cells, foundations = table
        rows, loose_sets, waiting = notes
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

        empty, free_cells, turns = up.count(b""), cells.count(NO_CARD), UNKNOWN in up
        king_is_ready = bool(empty and loose & self._kings)
        wanted, tops, kings, later = 0, [], [], []
        for pile in up:
            if pile and pile[-1] != HIDDEN:
                wanted |= takes[pile[-1]]
                tops.append(end_of_chain(takes[pile[-1]]))
        while loose & self._kings:
            kings.append(end_of_chain(self._kings))
        while loose & self._with_hidden_parent:
            later.append(end_of_chain(self._with_hidden_parent))

        room, turning = empty + tops.count(_TABLE), tops.count(_FACE_DOWN)
        can_move = (wanted | self._kings if empty else wanted) & hidden
        undealt = len(reserve) if self._undealt else 0
        return TableFeatures(
            face_down_log=log(1 + len(b"".join(down))),
            deals_to_come=undealt / (engine.deal_size or self._undealt or 1),
            deals_now=undealt < self._undealt,
            turns_last_card=turns and not down[up.index(UNKNOWN)],
            free_cells=free_cells,
            finished=len(removed) + len(b"".join(foundations)),
            wanted_cards=wanted.bit_count() / len(takes) * 10,
            turned_card_moves=turns * can_move.bit_count() / self._hidden_count,
            hidden_parents=turns * sum(waiting) / self._hidden_count,
            chains_emptying=room - empty,
            chains_turning=turning,
            chains_waiting=tops.count(_WAITING),
            chains_stuck=tops.count(_STUCK),
            king_chains_emptying=kings.count(_TABLE),
            king_chains_turning=kings.count(_FACE_DOWN),
            king_chains_stuck=kings.count(_STUCK),
            later_chains_emptying=later.count(_TABLE),
            later_chains_turning=later.count(_FACE_DOWN),
            unchained=loose.bit_count(),
            king_is_ready=king_is_ready,
            room_for_turning_king=bool(room) and _FACE_DOWN in kings,
            mobility_log=log(1 + room + turning + turns + free_cells + tops.count(_CELL)),
            constant=1,
        )
