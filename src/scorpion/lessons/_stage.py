"""Where each card lies on each table of a lesson, as numbers for the script.

A *piece* is a card, numbered by where it lies at the start, so the number tells nothing of its
face. A *pile* is a column, a cell, the reserve or the removed runs.
"""

from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from .._base.language import AnyLanguage, Phrase
from .._cards.card import Card
from .._moves import Action
from .._position.columns import Cell, Place
from .._position.tableau_and_view import Tableau
from ..svg._arrows import arrow_paths
from ..svg._layout import Box, layout
from ..svg._render import Painter

_COLUMN = Phrase("Column {number}")
_CELL = Phrase("Cell {number}")
_RESERVE = Phrase("Reserve")
_REMOVED = Phrase("Removed")
_EMPTY = Phrase("empty")
_FACE_DOWN = Phrase.counted("{count} face-down card", "{count} face-down cards")

_T = TypeVar("_T", bound=Hashable)


class Numbered(Generic[_T]):
    """Values that recur are listed once, and named by their index."""

    def __init__(self) -> None:
        self._numbers: dict[_T, int] = {}

    def number(self, value: _T) -> int:
        return self._numbers.setdefault(value, len(self._numbers))

    def __iter__(self) -> Iterator[_T]:
        return iter(self._numbers)


class Spot(NamedTuple):
    """How a card lies on the one beneath it, so that the cards that it carries need no mention."""

    #: That card's piece, or the complement of the pile for the first card.
    on: int
    x: int
    y: int
    face_down: bool


class Stage:
    """One canvas, with room for all the given tables. The first of them is the start."""

    def __init__(self, tables: Sequence[Tableau]) -> None:
        start = tables[0]
        self.room_for = [start, max(tables, key=_depth), max(tables, key=lambda t: len(t.removed))]
        self.columns = len(start.columns)
        self.reserve = self.columns + len(start.cells)
        self.removed = self.reserve + 1
        self.pieces = {card: piece for piece, (card, _) in enumerate(self._cards(start))}
        boxes = [box for table in self.room_for for box in self._boxes(table)]
        self._corners = {self.pile_of(box.place): box for box in reversed(boxes)}
        self._turned: set[Card] = set()

    def pile_of(self, place: Place | Cell | None) -> int:
        if isinstance(place, Cell):
            return self.columns + place.index
        if place is None:
            return self.removed
        return self.reserve if place.column is None else place.column

    def _boxes(self, table: Tableau) -> tuple[Box, ...]:
        return layout(table, room_for=self.room_for).boxes

    def _cards(self, table: Tableau) -> Iterator[tuple[Card, Box]]:
        """Every card, hidden or not, in drawing order."""
        hidden = [*(column.face_down for column in table.columns), *[()] * len(table.cells)]
        hidden.append(table.reserve)
        runs = {run[0]: run for run in table.removed}
        for box in self._boxes(table):
            if box.place and box.face_down:
                yield hidden[self.pile_of(box.place)][box.place.index], box
            elif box.card:
                yield from ((card, box) for card in runs.get(box.card, (box.card,))[::-1])

    def place(self, table: Tableau, keep_hidden: Collection[Card] = ()) -> list[Spot]:
        """A spot for each piece. Cards to keep hidden are face down, whatever the table says."""
        spots: dict[int, Spot] = {}
        tops = {pile: (~pile, corner) for pile, corner in self._corners.items()}
        for card, box in self._cards(table):
            pile, face_down = self.pile_of(box.place), box.face_down or card in keep_hidden
            (on, under), piece = tops[pile], self.pieces[card]
            spots[piece] = Spot(on, round(box.x - under.x), round(box.y - under.y), face_down)
            tops[pile] = piece, box
            if not face_down:
                self._turned.add(card)
        return [spots[piece] for piece in range(len(spots))]

    def arrows(self, table: Tableau, moves: Sequence[Action]) -> list[str]:
        return arrow_paths(table, self._boxes(table), *moves) if moves else []

    def data(self, painter: Painter) -> dict[str, Any]:
        """What is common to all tables. Only a card that some table shows gets a face."""
        canvas = layout(self.room_for[0], room_for=self.room_for)
        language = painter.language
        faces = {c: (str(c), c.describe(language), painter.sprite(c)) for c in self._turned}
        start = self.room_for[0]
        most_hidden = max(start.reserve_count, *(len(column.face_down) for column in start.columns))
        return {
            "size": [canvas.width, canvas.height],
            "cardSize": [canvas.boxes[0].width, canvas.boxes[0].height],
            "piles": list(self._piles(language)),
            "pieces": [faces.get(card) for card in self.pieces],
            "empty": _EMPTY.say(language),
            "hidden": [_FACE_DOWN.say(language, count=n + 1) for n in range(most_hidden)],
            "back": painter.sprite(None),
        }

    def _piles(self, language: AnyLanguage) -> Iterator[tuple[str, str, float, float] | None]:
        """The kind, name and corner of each pile, or None for one that never holds a card."""
        names = [
            *(("column", _COLUMN, n + 1) for n in range(self.columns)),
            *(("cell", _CELL, n + 1) for n in range(self.reserve - self.columns)),
            ("reserve", _RESERVE, 0),
            ("removed", _REMOVED, 0),
        ]
        for pile, (kind, name, number) in enumerate(names):
            box = self._corners.get(pile)
            yield (kind, name.say(language, number=number), box.x, box.y) if box else None


def _depth(table: Tableau) -> float:
    """From the highest card in a column to the lowest."""
    boxes = layout(table).boxes
    tops = [box.y for box in boxes if isinstance(box.place, Place) and box.place.column is not None]
    return max(tops) - min(tops)
