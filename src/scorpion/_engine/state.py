"""A table and a move in the engine's compact form.

A card is its index in the variant's sorted pack, and a pile is `bytes` from its base up.
"""

from typing import NamedTuple, TypeAlias

Piles: TypeAlias = tuple[bytes, ...]

#: Stands in a view for each card that the player cannot see.
HIDDEN = 255
#: Stands in an empty cell, and for a card from outside the pack.
NO_CARD = 254
EMPTY_CELL = bytes([NO_CARD])

# Where a card comes from, if not from a column.
IN_RESERVE = -1
IN_CELL = -2

#: A move is ``card * STRIDE + column``, so sorting moves gives the guaranteed order.
STRIDE = 64
#: The "column" of a move to the first empty cell.
TO_CELL = STRIDE - 1
#: The "column" of a move to the first foundation that takes the card.
TO_FOUNDATION = STRIDE - 2
#: The move that deals the reserve.
DEAL = -1


class State(NamedTuple):
    #: The face-up part of each column.
    up: Piles
    #: The face-down part of each column, which lies beneath that.
    down: Piles
    reserve: bytes
    #: The runs that have left the table, sorted.
    removed: Piles
    #: A card or `NO_CARD` for each cell.
    cells: bytes
    #: Each foundation from its base. A game without foundations has none.
    foundations: Piles = ()

    def cards(self) -> bytes:
        """Every card on the table, wherever it lies."""
        piles = *self.up, *self.down, self.reserve, *self.removed, self.cells, *self.foundations
        return b"".join(piles).replace(EMPTY_CELL, b"")

    def card_count(self) -> int:
        return len(self.cards())


def move_of(card: int, to: int) -> int:
    return card * STRIDE + to


def card_of(move: int) -> int:
    return move // STRIDE


def column_of(move: int) -> int:
    return move % STRIDE
