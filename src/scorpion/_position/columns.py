"""Columns, and places on the table."""

from typing import TypeAlias

import attrs

from .._base.errors import whole_number
from .._base.limits import MAX_CARDS
from .._base.pickles import Value
from .._cards.card import Card, as_cards
from .._engine.piles import Pile, PileKind


@attrs.frozen(repr=False)
class Column(Value):
    """A column of a `Tableau`, from its base. Each part takes cards or their text.

    >>> column = Column("JD 5H", "AS")
    >>> column, len(column)
    (<Column [? ?] AS>, 3)
    """

    face_down: tuple[Card, ...] = attrs.field(default=(), converter=as_cards)
    face_up: tuple[Card, ...] = attrs.field(default=(), converter=as_cards)

    def __len__(self) -> int:
        return len(self.face_down) + len(self.face_up)

    def __repr__(self) -> str:
        hidden = [f"[{' '.join('?' * len(self.face_down))}]"] if self.face_down else []
        return f"<{' '.join(['Column', *hidden, *map(str, self.face_up)])}>"


def _as_count(count: int) -> int:
    return whole_number(count, 0, MAX_CARDS, "the number of face-down cards")


@attrs.frozen(repr=False)
class ViewColumn(Value):
    """A column of a `View`: how many cards lie face down, and the face-up ones.

    >>> SCORPION.deal(1).view().columns[0].face_down
    3
    """

    face_down: int = attrs.field(default=0, converter=_as_count)
    face_up: tuple[Card, ...] = attrs.field(default=(), converter=as_cards)

    def __len__(self) -> int:
        return self.face_down + len(self.face_up)


@attrs.frozen(repr=False)
class Place(Value):
    """Where a card lies, in a column or in the reserve.

    >>> SCORPION.deal(1).locate("AS")
    Place(column=0, index=3)
    """

    #: The column's index, or None for the reserve.
    column: int | None
    #: How many cards lie beneath it, face-down ones included, or before it in the reserve.
    index: int


@attrs.frozen(repr=False)
class Cell(Value):
    """Where a card lies, in a free cell.

    >>> SCORPION_HEAD.deal(1952).play("4D>cell").locate("4D")
    Cell(index=0)
    """

    #: Which cell, from the left.
    index: int


@attrs.frozen(repr=False)
class Foundation(Value):
    """Where a card lies, on a foundation.

    >>> YUKON.deal(2).play("AS>foundation").locate("AS")
    Foundation(index=3)
    """

    #: Which foundation. They are in the order ♣ ♦ ♥ ♠.
    index: int


AnyPlace: TypeAlias = Place | Cell | Foundation


def place_in(pile: Pile, height: int) -> AnyPlace | None:
    """Where the card at this height of a pile lies. A removed run is nowhere on the table."""
    match pile.kind:
        case PileKind.COLUMN:
            return Place(pile.number, height)
        case PileKind.RESERVE:
            return Place(None, height)
        case PileKind.CELL:
            return Cell(pile.number)
        case PileKind.FOUNDATION:
            return Foundation(pile.number)
        case PileKind.REMOVED:
            return None
