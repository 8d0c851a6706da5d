"""The rules of play. Legality is decided here and nowhere else.

Only `play` reads a hidden card, so a view runs on the same code with each one set to `HIDDEN`.
"""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import pairwise
from typing import Any

from .._cards.card import Card, card_key
from .._moves import Action, DealReserve, Move, ToCell, ToFoundation
from .rule_tables import ColumnTable, PairTable
from .shuffle import deck_order, row_by_row
from .state import (
    DEAL,
    EMPTY_CELL,
    HIDDEN,
    IN_CELL,
    IN_RESERVE,
    NO_CARD,
    STRIDE,
    TO_CELL,
    TO_FOUNDATION,
    Piles,
    State,
    move_of,
)
from .terms import CompletedRuns, RefusalReason, ReserveRule

#: Makes a state from a tuple of its parts, three times as fast as `State(...)` does.
_state = partial(tuple.__new__, State)


class Engine:
    """One variant's rules as lookup tables. Nothing changes it after it is made."""

    # Without slots, CPython reads an object of over 30 attributes more slowly, and so every step.
    __slots__ = (
        "_homes", "_run_ranks", "_waits_until_stuck", "actions", "barred", "by_deck", "cards",
        "carried", "cells", "children", "column_fillers", "columns_alike", "deal_order",
        "deal_size", "face_down", "fillers", "fills_before_drop_rule", "foundation_suits",
        "foundations", "heights", "ids", "locked", "open_reserve", "options", "parents", "ranks",
        "removes_runs", "reserve_rule", "reserve_size", "run_children", "run_length",
    )  # fmt: skip

    def __init__(self, rules: Mapping[str, Any], options: frozenset[str]) -> None:
        """`rules` has the fields of a `Variant`, in which the rule functions are tables."""
        #: The optional fields that are in use. A proof holds only if it names them all.
        self.options = options
        builds: PairTable = rules["build_rule"]
        runs: PairTable = rules["run_rule"].within(builds) if rules["run_rule"] else builds
        carries: PairTable | None = rules["carry_rule"]
        self.cards = cards = builds.cards
        self.ids = {card_key(card): index for index, card in enumerate(cards)}
        self.by_deck = deck_order(cards)
        #: Each card's rank, counted from 1 for the lowest in the pack up to `run_length`.
        below = cards[0].rank.value - 1
        self.ranks = bytes(card.rank.value - below for card in cards).ljust(256, b"\0")
        self.run_length = max(self.ranks)
        self._run_ranks = bytes(range(self.run_length, 0, -1))
        #: For each card, those that it builds on; and those that build on it.
        self.parents, self.children = builds.parents, builds.children()
        #: For each card, those that build on it and make a run pair with it.
        self.run_children = self.children if runs == builds else runs.children()
        #: For each card, those that can be carried on it. None if all can.
        self.carried = carries.children() if carries else None
        self.fillers: bytes = rules["fill_rule"].fillers
        self.heights: tuple[int, ...] = rules["column_heights"]
        lifts: ColumnTable | None = rules["lift_rule"]
        drops: ColumnTable | None = rules["drop_rule"]
        fills: ColumnTable | None = rules["column_fill_rule"]
        #: For each column, the cards that cannot be lifted from it; and those that cannot be
        #: dropped in it. None without that rule.
        self.locked = lifts.forbidden() if lifts else None
        self.barred = drops.forbidden() if drops else None
        self.fills_before_drop_rule = (
            fills.allowed() if fills else (self.fillers,) * len(self.heights)
        )
        #: For each column, the cards that it takes when it is empty.
        self.column_fillers = tuple(
            taken.translate(None, self.barred[column]) if self.barred else taken
            for column, taken in enumerate(self.fills_before_drop_rule)
        )
        self.columns_alike = not (lifts or drops or fills)
        self.face_down: tuple[int, ...] = rules["face_down_counts"]
        self.reserve_size: int = rules["reserve_size"]
        self.deal_size: int | None = rules["deal_size"]
        self.deal_order: tuple[int, ...] = rules["deal_order"] or row_by_row(self.heights)
        self.cells: int = rules["cells"]
        self.open_reserve: bool = rules["open_reserve"]
        self.reserve_rule: ReserveRule = rules["reserve_rule"]
        self._waits_until_stuck = self.reserve_rule is ReserveRule.WHEN_STUCK
        self.removes_runs = rules["completed_runs"] is CompletedRuns.REMOVE
        self.foundations: bool = rules["foundations"]
        lowest = cards[: self.ranks.count(1)] if self.foundations else ()
        self.foundation_suits = tuple(card.suit for card in lowest)
        #: For each card, the indexes of the foundations of its suit.
        self._homes = tuple(
            bytes(n for n, suit in enumerate(self.foundation_suits) if suit is card.suit)
            for card in cards
        ) + (b"",) * (256 - len(cards))
        #: The public value of each move.
        self.actions: dict[int, Action] = {DEAL: DealReserve()}
        for index, card in enumerate(cards):
            self.actions |= {move_of(index, to): Move(card, to) for to in range(len(self.heights))}
            if self.cells:
                self.actions[move_of(index, TO_CELL)] = ToCell(card)
            if self.foundations:
                self.actions[move_of(index, TO_FOUNDATION)] = ToFoundation(card)

    def encode(self, cards: Iterable[Card | None]) -> bytes:
        return bytes(HIDDEN if card is None else self.ids[card_key(card)] for card in cards)

    def decode(self, pile: bytes) -> tuple[Card, ...]:
        return tuple([self.cards[card] for card in pile])

    # Reading the table

    def is_run(self, pile: bytes) -> bool:
        return (
            pile.translate(self.ranks) == self._run_ranks
            and not self.foundations  # then a run neither wins, nor scores, nor leaves
            and all(card in self.run_children[onto] for onto, card in pairwise(pile))
        )

    def is_won(self, state: State) -> bool:
        for column in state.up:
            if column and (len(column) != self.run_length or not self.is_run(column)):
                return False
        return not (state.reserve or any(state.down) or state.cells.strip(EMPTY_CELL))

    def source(self, state: State, card: int) -> int | None:
        """The column in which a card lies face up, `IN_RESERVE`, `IN_CELL`, or None."""
        index = 0  # every step comes here, and enumerate costs as much as the search
        for column in state.up:
            if card in column:
                return index
            index += 1  # noqa: SIM113
        if card != NO_CARD and card in state.cells:
            return IN_CELL
        return IN_RESERVE if self.open_reserve and card in state.reserve else None

    def liftable(self, pile: bytes) -> bytes:
        """The top part of a face-up pile in which each card can be carried on the one beneath."""
        if (carried := self.carried) is None:
            return pile
        height = len(pile) - 1
        while height > 0 and pile[height] in carried[pile[height - 1]]:
            height -= 1
        return pile[height:]

    def is_locked(self, card: int, source: int | None) -> bool:
        """Whether the lift rule holds a card that lies at `source`."""
        if self.locked is None or source is None or source < 0:
            return False
        return card in self.locked[source]

    def is_barred(self, card: int, to: int) -> bool:
        """Whether the drop rule keeps a card out of `to`, which may be a cell or a foundation."""
        return self.barred is not None and to < len(self.barred) and card in self.barred[to]

    def foundation_for(self, state: State, card: int) -> int | None:
        """The index of the first foundation that takes the card."""
        for index in self._homes[card]:
            if len(state.foundations[index]) + 1 == self.ranks[card]:
                return index
        return None

    def awaited(self, state: State, card: int) -> list[int]:
        """The copies of the card that must go to a foundation next, if this one is to follow."""
        heights = (len(state.foundations[index]) for index in self._homes[card])
        rank = 1 + max(height for height in heights if height < self.ranks[card])
        home = b"".join(state.foundations)
        return [c for c in self._lower_in_suit(card) if self.ranks[c] == rank and c not in home]

    def _lower_in_suit(self, card: int) -> list[int]:
        lower = range(self.ranks.index(self.ranks[card]))  # the pack is sorted by rank
        return [other for other in lower if self._homes[other] == self._homes[card]]

    def score(self, state: State) -> int:
        if self.foundations:
            return sum(map(len, state.foundations))
        up, down = state.up, state.down
        pairs = sum(card in self.children[onto] for pile in up for onto, card in pairwise(pile))
        turned = max(0, sum(self.face_down) - sum(map(len, down)))
        alone = sum(not hidden and self.is_run(pile) for pile, hidden in zip(up, down, strict=True))
        return pairs + 3 * turned + 4 * alone + (self.run_length - 1 + 4) * len(state.removed)

    def standing(self, state: State) -> tuple[int, int, int, int]:
        """Greater for a table that stands better. Progress raises it, and idle moves never do."""
        children, run_children = self.children, self.run_children
        strangers = pairs = 0
        for pile in state.up:
            for onto, card in pairwise(pile):
                if card in children[onto]:
                    pairs += 1 + (card in run_children[onto])
                else:
                    strangers += 1
        waiting = sum(map(len, state.down)) + len(state.reserve)
        done = len(state.removed) + sum(map(len, state.foundations))
        return -waiting, done, -strangers, pairs

    # What is legal

    def card_moves(self, state: State) -> list[int]:
        """Every legal move but the deal, in order."""
        up = state.up
        if not state.reserve and self.is_won(state):
            return []
        loose = b"".join(up if self.carried is None else map(self.liftable, up))
        if self.open_reserve:
            loose += state.reserve
        children = self.children
        moves = []
        if self.cells:
            loose += state.cells
            if NO_CARD in state.cells:
                moves = [column[-1] * STRIDE + TO_CELL for column in up if column]
        if self.foundations:
            moves += self.foundation_moves(state)
        to = 0  # as in `source`, counting is quicker than enumerate
        for column in up:
            for card in children[column[-1]] if column else self.column_fillers[to]:
                if card in loose and card not in column:
                    moves.append(card * STRIDE + to)
            to += 1  # noqa: SIM113
        moves.sort()
        return moves if self.columns_alike else self._past_the_locks(state, moves)

    def _past_the_locks(self, state: State, moves: list[int]) -> list[int]:
        return [
            move
            for move in moves
            if not self.is_locked(card := move // STRIDE, self.source(state, card))
            and not self.is_barred(card, move % STRIDE)
        ]

    def foundation_moves(self, state: State) -> list[int]:
        free = [column[-1] for column in state.up if column]
        free += state.cells + state.reserve if self.open_reserve else state.cells
        taken = (card for card in free if self.foundation_for(state, card) is not None)
        moves = [card * STRIDE + TO_FOUNDATION for card in taken]
        return moves if self.columns_alike else self._past_the_locks(state, moves)

    def safe_moves(self, state: State) -> list[int]:
        """The moves to a foundation after which no card could want this one, or its foundation."""
        if not self.foundations or (state.reserve and not self.open_reserve):
            return []
        home = set(b"".join(state.foundations))
        return sorted(
            move
            for move in self.foundation_moves(state)
            if home.issuperset(self.children[move // STRIDE])
            and home.issuperset(self._lower_in_suit(move // STRIDE))
        )

    def legal_moves(self, state: State) -> list[int]:
        moves = self.card_moves(state)
        if state.reserve and not self.open_reserve and self._allows_deal(state, moves):
            moves.append(DEAL)
        return moves

    def _allows_deal(self, state: State, card_moves: list[int]) -> bool:
        if not self._waits_until_stuck:
            return self.reserve_rule == "any-time" or b"" not in state.up
        for move in card_moves:  # noqa: SIM110  (a generator would slow every step)
            if not self.is_idle(state, move):
                return False
        return True

    def card_fault(
        self, state: State, card: int, source: int | None, to: int
    ) -> RefusalReason | None:
        """Why a card, lying at `source`, may not go to a column."""
        up = state.up
        if not state.reserve and self.is_won(state):
            return RefusalReason.GAME_WON
        if source is None:
            return RefusalReason.NOT_FACE_UP
        if to >= len(up):
            return RefusalReason.NO_SUCH_COLUMN
        if to == source:
            return RefusalReason.SAME_COLUMN
        if self.locked and self.is_locked(card, source):
            return RefusalReason.CANNOT_LIFT
        if self.barred and self.is_barred(card, to):
            return RefusalReason.CANNOT_DROP
        if self.carried and source >= 0 and card not in self.liftable(up[source]):
            return RefusalReason.DOES_NOT_CARRY
        if up[to]:
            return None if card in self.children[up[to][-1]] else RefusalReason.DOES_NOT_BUILD
        return None if card in self.column_fillers[to] else RefusalReason.DOES_NOT_FILL

    def cell_fault(self, state: State, card: int, source: int | None) -> RefusalReason | None:
        """Why a card, lying at `source`, may not go to a cell."""
        if self.is_won(state):
            return RefusalReason.GAME_WON
        if source is None:
            return RefusalReason.NOT_FACE_UP
        if self.is_locked(card, source):
            return RefusalReason.CANNOT_LIFT
        if NO_CARD not in state.cells:
            return RefusalReason.NO_EMPTY_CELL
        return None if source >= 0 and state.up[source][-1] == card else RefusalReason.NOT_ON_TOP

    def foundation_fault(self, state: State, card: int, source: int | None) -> RefusalReason | None:
        """Why a card, lying at `source`, may not go to a foundation."""
        if self.is_won(state):
            return RefusalReason.GAME_WON
        if source is None:
            return RefusalReason.NOT_FACE_UP
        if not self.foundations:
            return RefusalReason.NO_FOUNDATIONS
        if self.is_locked(card, source):
            return RefusalReason.CANNOT_LIFT
        if self.foundation_for(state, card) is None:
            return RefusalReason.NOT_NEXT
        return None if source < 0 or state.up[source][-1] == card else RefusalReason.NOT_UNCOVERED

    def deal_fault(self, state: State) -> RefusalReason | None:
        """Why the reserve may not be dealt."""
        if not state.reserve:
            return RefusalReason.GAME_WON if self.is_won(state) else RefusalReason.NO_RESERVE
        if self.open_reserve:
            return RefusalReason.RESERVE_IS_OPEN
        if self._allows_deal(state, self.card_moves(state) if self._waits_until_stuck else []):
            return None
        return RefusalReason.NOT_STUCK if self._waits_until_stuck else RefusalReason.EMPTY_COLUMN

    def is_idle(self, state: State, move: int) -> bool:
        """Whether a legal move is idle."""
        card, to = move // STRIDE, move % STRIDE
        source = None if move == DEAL else self.source(state, card)
        if source is None or source == IN_RESERVE or to == TO_FOUNDATION:
            return False
        up = state.up
        if source == IN_CELL:
            return not up[to]
        column = up[source]
        if card == column[0]:
            return not state.down[source] and (to == TO_CELL or not up[to])
        beneath = column[column.index(card) - 1]
        if card not in self.children[beneath]:
            return False
        if card not in self.run_children[beneath]:
            target = b"" if to == TO_CELL else up[to]
            if target and card in self.run_children[target[-1]]:
                return False
        if not self.removes_runs and (state.reserve or any(state.down)):
            return True
        # Lifting it off a face-up card turns no card unless a run goes, so none is looked at.
        after = self.move_card(state, card, source, to)
        return after.removed == state.removed and not self.is_won(after)

    # Changing the table

    def lay_out(self, order: bytes) -> State:
        """Deal the columns, then the reserve, and then the cells."""
        columns = [bytearray() for _ in self.heights]
        cards = iter(order)
        for index in self.deal_order:
            columns[index].append(next(cards))
        piles = list(zip(map(bytes, columns), self.face_down, strict=True))
        rest = bytes(cards)
        return self._settled(
            [pile[count:] for pile, count in piles],
            tuple([pile[:count] for pile, count in piles]),
            rest[: self.reserve_size],
            (),
            rest[self.reserve_size :].ljust(self.cells, EMPTY_CELL),
            (b"",) * len(self.foundation_suits),
            range(len(piles)) if self.removes_runs else (),
        )

    def play(self, state: State, move: int) -> State:
        """Make a move that is known to be legal."""
        if move == DEAL:
            return self.deal_reserve(state)
        card = move // STRIDE
        source = self.source(state, card)
        assert source is not None
        return self.move_card(state, card, source, move % STRIDE)

    def move_card(self, state: State, card: int, source: int, to: int) -> State:
        up, down, reserve, removed, cells, homes = state
        columns = list(up)
        if to == TO_FOUNDATION:
            index, lone = self.foundation_for(state, card), bytes((card,))
            homes = tuple([pile + lone if n == index else pile for n, pile in enumerate(homes)])
            if source >= 0:
                columns[source] = up[source][:-1]
            reserve, cells = reserve.replace(lone, b""), cells.replace(lone, EMPTY_CELL)
            return self._settled(columns, down, reserve, removed, cells, homes, (max(source, 0),))
        if source < 0:
            lone = bytes((card,))
            columns[to] += lone
            reserve, cells = reserve.replace(lone, b""), cells.replace(lone, EMPTY_CELL)
            return self._settled(columns, down, reserve, removed, cells, homes, (to,))
        column = up[source]
        height = column.index(card)
        columns[source] = column[:height]
        if to == TO_CELL:
            cells, to = cells.replace(EMPTY_CELL, column[height:], 1), source
        else:
            columns[to] += column[height:]
        if self.removes_runs or (not height and down[source]):
            return self._settled(columns, down, reserve, removed, cells, homes, (source, to))
        return _state((tuple(columns), down, reserve, removed, cells, homes))

    def next_deal(self, state: State) -> bytes:
        """The cards that one deal takes. They go to the columns from the left, and round again."""
        return state.reserve[: self.deal_size]

    def deal_reserve(self, state: State) -> State:
        up, dealt = state.up, self.next_deal(state)
        columns = [column + dealt[index :: len(up)] for index, column in enumerate(up)]
        rest = state.reserve[len(dealt) :]
        return self._settled(columns, state.down, rest, *state[3:], range(len(up)))

    def settle(self, state: State) -> State:
        """A table that was made under other rules, once its finished runs have left."""
        return self._settled(list(state.up), *state[1:], range(len(state.up)))

    def _settled(
        self,
        up: list[bytes],
        down: Piles,
        reserve: bytes,
        removed: Piles,
        cells: bytes,
        foundations: Piles,
        changed: Iterable[int],
    ) -> State:
        """The table once finished runs have left these columns, and uncovered cards have turned."""
        for index in changed:
            while self.removes_runs and self.is_run(up[index][-self.run_length :]):
                removed = tuple(sorted((*removed, up[index][-self.run_length :])))
                up[index] = up[index][: -self.run_length]
            if not up[index] and (hidden := down[index]):
                up[index], down = hidden[-1:], (*down[:index], hidden[:-1], *down[index + 1 :])
        return _state((tuple(up), down, reserve, removed, cells, foundations))
