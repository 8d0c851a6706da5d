"""The rules of play. Legality is decided here and nowhere else.

A card is its index in the variant's sorted pack, and a pile is `bytes` from its base up.
A move is ``card * STRIDE + column``, so sorting moves gives the guaranteed order.
Only `play` reads a hidden card, so a view runs on the same code with each one set to `HIDDEN`.
"""

import enum
from collections.abc import Iterable
from itertools import pairwise
from typing import TypeAlias

from ._cards import Card
from ._limits import MAX_COLUMNS
from ._moves import Action, DealReserve, Move
from ._rule_tables import BuildTable, FillTable
from ._shuffle import deck_order

Piles: TypeAlias = tuple[bytes, ...]
#: The face-up and the face-down part of each column, the reserve, and the removed runs.
State: TypeAlias = tuple[Piles, Piles, bytes, Piles]

HIDDEN = 255
NO_CARD = 254  # stands for a card from outside the pack, which lies nowhere
STRIDE = MAX_COLUMNS
DEAL = -1
IN_RESERVE = -1
RUN_LENGTH = 13
_KING_TO_ACE = bytes(range(RUN_LENGTH, 0, -1))


class RefusalReason(enum.StrEnum):
    """Why a move is refused. Later releases may add to this list.

    >>> SCORPION.deal(1).refusal("reserve").reason
    <RefusalReason.NOT_STUCK: 'not-stuck'>
    """

    GAME_WON = "game-won"
    NOT_FACE_UP = "not-face-up"
    NO_SUCH_COLUMN = "no-such-column"
    SAME_COLUMN = "same-column"
    DOES_NOT_BUILD = "does-not-build"
    DOES_NOT_FILL = "does-not-fill"
    TARGET_NOT_ON_TOP = "target-not-on-top"
    NO_RESERVE = "no-reserve"
    RESERVE_IS_OPEN = "reserve-is-open"
    NOT_STUCK = "not-stuck"


class Engine:
    """One variant's rules as lookup tables. Nothing changes it after it is made."""

    def __init__(
        self,
        *,
        builds: BuildTable,
        fills: FillTable,
        heights: tuple[int, ...],
        face_down: tuple[int, ...],
        open_reserve: bool,
        deals_any_time: bool,
        removes_runs: bool,
    ) -> None:
        self.cards = cards = builds.cards
        self.ids = {card._key: index for index, card in enumerate(cards)}
        self.by_deck = deck_order(cards)
        self.ranks = bytes(card.rank.value for card in cards).ljust(256, b"\0")
        self.parents = builds.parents
        self.children = tuple(
            bytes(card for card, parents in enumerate(builds.parents) if onto in parents)
            for onto in range(len(cards))
        )
        self.fillers = fills.fillers
        self.heights = heights
        self.face_down = face_down
        self.open_reserve = open_reserve
        self.deals_any_time = deals_any_time
        self.removes_runs = removes_runs
        self.actions: dict[int, Action] = {DEAL: DealReserve()} | {
            index * STRIDE + to: Move(card, to)
            for index, card in enumerate(cards)
            for to in range(len(heights))
        }

    def encode(self, cards: Iterable[Card | None]) -> bytes:
        return bytes(HIDDEN if card is None else self.ids[card._key] for card in cards)

    def decode(self, pile: bytes) -> tuple[Card, ...]:
        return tuple([self.cards[card] for card in pile])

    def lay_out(self, order: bytes) -> State:
        """Deal row by row, passing over the columns that are full."""
        columns = [bytearray() for _ in self.heights]
        cards = iter(order)
        for row in range(max(self.heights)):
            for column, height in zip(columns, self.heights, strict=True):
                if row < height:
                    column.append(next(cards))
        up, down, removed = list(map(bytes, columns)), [], []
        for index, count in enumerate(self.face_down):
            down.append(up[index][:count])
            up[index] = up[index][count:]
        if self.removes_runs:
            removed = self._settle(up, down, range(len(up)))
        return tuple(up), tuple(down), bytes(cards), tuple(sorted(removed))

    def is_run(self, pile: bytes) -> bool:
        return pile.translate(self.ranks) == _KING_TO_ACE and all(
            card in self.children[onto] for onto, card in pairwise(pile)
        )

    def is_won(self, state: State) -> bool:
        up, down, reserve, _ = state
        for column in up:
            if column and (len(column) != RUN_LENGTH or not self.is_run(column)):
                return False
        return not reserve and not any(down)

    def source(self, state: State, card: int) -> int | None:
        """The column in which a card lies face up, `IN_RESERVE`, or None."""
        for index, column in enumerate(state[0]):
            if card in column:
                return index
        return IN_RESERVE if self.open_reserve and card in state[2] else None

    def card_moves(self, state: State) -> list[int]:
        """Every legal move but the deal, in order."""
        up, _, reserve, _ = state
        if not reserve and self.is_won(state):
            return []
        face_up = b"".join(up) + reserve if self.open_reserve else b"".join(up)
        children = self.children
        moves = []
        for to, column in enumerate(up):
            for card in children[column[-1]] if column else self.fillers:
                if card in face_up and card not in column:
                    moves.append(card * STRIDE + to)
        moves.sort()
        return moves

    def legal_moves(self, state: State) -> list[int]:
        moves = self.card_moves(state)
        if state[2] and not self.open_reserve and self._allows_deal(state, moves):
            moves.append(DEAL)
        return moves

    def _allows_deal(self, state: State, card_moves: list[int]) -> bool:
        if not self.deals_any_time:
            for move in card_moves:
                if not self.is_idle(state, move):
                    return False
        return True

    def card_fault(
        self, state: State, card: int, source: int | None, to: int
    ) -> RefusalReason | None:
        """Why a card, lying at `source`, may not go to a column."""
        up = state[0]
        if not state[2] and self.is_won(state):
            return RefusalReason.GAME_WON
        if source is None:
            return RefusalReason.NOT_FACE_UP
        if to >= len(up):
            return RefusalReason.NO_SUCH_COLUMN
        if to == source:
            return RefusalReason.SAME_COLUMN
        if up[to]:
            return None if card in self.children[up[to][-1]] else RefusalReason.DOES_NOT_BUILD
        return None if card in self.fillers else RefusalReason.DOES_NOT_FILL

    def deal_fault(self, state: State) -> RefusalReason | None:
        """Why the reserve may not be dealt."""
        if not state[2]:
            return RefusalReason.GAME_WON if self.is_won(state) else RefusalReason.NO_RESERVE
        if self.open_reserve:
            return RefusalReason.RESERVE_IS_OPEN
        return None if self._allows_deal(state, self.card_moves(state)) else RefusalReason.NOT_STUCK

    def is_idle(self, state: State, move: int) -> bool:
        """Whether a legal move is idle."""
        card = move // STRIDE
        source = None if move == DEAL else self.source(state, card)
        if source is None or source == IN_RESERVE:
            return False
        up, down, _, removed = state
        column = up[source]
        if card == column[0]:
            return not down[source] and not up[move % STRIDE]
        if card not in self.children[column[column.index(card) - 1]]:
            return False
        # Tried without the hidden cards, which can neither start a removal nor be part of a win.
        after = self.move_card((up, (b"",) * len(up), b"", removed), card, source, move % STRIDE)
        wins = not state[2] and not any(down) and self.is_won(after)
        return after[3] == removed and not wins

    def play(self, state: State, move: int) -> State:
        """Make a move that is known to be legal."""
        if move == DEAL:
            return self.deal_reserve(state)
        card = move // STRIDE
        source = self.source(state, card)
        assert source is not None
        return self.move_card(state, card, source, move % STRIDE)

    def move_card(self, state: State, card: int, source: int, to: int) -> State:
        up, down, reserve, removed = state
        columns = list(up)
        if source == IN_RESERVE:
            columns[to] += bytes((card,))
            return self._settled(columns, down, reserve.replace(bytes((card,)), b""), removed, [to])
        column = up[source]
        height = column.index(card)
        columns[source] = column[:height]
        columns[to] += column[height:]
        if self.removes_runs or (not height and down[source]):
            return self._settled(columns, down, reserve, removed, (source, to))
        return tuple(columns), down, reserve, removed

    def deal_reserve(self, state: State) -> State:
        up, down, reserve, removed = state
        # A reserve with more cards than there are columns goes round again.
        columns = [column + reserve[index :: len(up)] for index, column in enumerate(up)]
        return self._settled(columns, down, b"", removed, range(len(up)))

    def _settled(
        self, up: list[bytes], down: Piles, reserve: bytes, removed: Piles, changed: Iterable[int]
    ) -> State:
        hidden = list(down)
        runs = self._settle(up, hidden, changed)
        return (
            tuple(up),
            tuple(hidden),
            reserve,
            tuple(sorted((*removed, *runs))) if runs else removed,
        )

    def _settle(self, up: list[bytes], down: list[bytes], changed: Iterable[int]) -> list[bytes]:
        """Remove finished runs and turn up uncovered cards, in place. Returns the runs."""
        runs = []
        for index in changed:
            while self.removes_runs and self.is_run(up[index][-RUN_LENGTH:]):
                runs.append(up[index][-RUN_LENGTH:])
                up[index] = up[index][:-RUN_LENGTH]
            if not up[index] and down[index]:
                up[index], down[index] = down[index][-1:], down[index][:-1]
        return runs

    def score(self, state: State) -> int:
        up, down, _, removed = state
        pairs = sum(card in self.children[onto] for pile in up for onto, card in pairwise(pile))
        turned = max(0, sum(self.face_down) - sum(map(len, down)))
        alone = sum(not hidden and self.is_run(pile) for pile, hidden in zip(up, down, strict=True))
        return pairs + 3 * turned + 4 * alone + (RUN_LENGTH - 1 + 4) * len(removed)
