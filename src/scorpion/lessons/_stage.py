"""Where each card lies on each table of a lesson, as numbers for the script.

A *piece* is a card, numbered by where it lies at the start, so the number tells nothing of its
face. A *pile* is a column, a cell, the reserve or the removed runs.
"""

import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from .._base import AnyLanguage
from .._cards import Card
from .._moves import Action
from .._position import CardsMoved, Cell, Place, ReserveDealt, Tableau
from ..svg import Box, layout, render_card
from . import _words as words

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
    """Where a card lies in its pile."""

    #: How many cards of the pile are drawn beneath it.
    level: int
    #: From the pile's corner.
    x: int
    y: int
    face_down: bool


#: For each piece, its pile and the number of its spot.
Placing: TypeAlias = list[tuple[int, int]]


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
        self._spots = Numbered[Spot]()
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

    def place(self, table: Tableau, keep_hidden: Collection[Card] = ()) -> Placing:
        """Cards to keep hidden are drawn face down, whatever the table says."""
        placing, levels = [(0, 0)] * len(self.pieces), Counter[int]()
        for card, box in self._cards(table):
            pile, face_down = self.pile_of(box.place), box.face_down or card in keep_hidden
            corner = self._corners[pile]
            spot = Spot(levels[pile], round(box.x - corner.x), round(box.y - corner.y), face_down)
            placing[self.pieces[card]] = pile, self._spots.number(spot)
            levels[pile] += 1
            if not face_down:
                self._turned.add(card)
        return placing

    def arrows(self, table: Tableau, move: Action) -> list[tuple[int, int]]:
        """The piece that a move lifts and the pile that it goes to; a deal has several."""
        event = table.events(move)[0]
        assert isinstance(event, CardsMoved | ReserveDealt)
        targets = [event.target] if isinstance(event, CardsMoved) else event.targets
        return [
            (self.pieces[card], self.pile_of(target))
            for card, target in zip(event.cards, targets, strict=False)
        ]

    def data(self, language: AnyLanguage) -> dict[str, Any]:
        """What is common to all tables. Only a card that some table shows gets a face."""
        canvas = layout(self.room_for[0], room_for=self.room_for)
        fragments, faces = Numbered[str](), Numbered[tuple[str, tuple[int, ...]]]()

        def art(card: Card | None) -> tuple[int, ...]:
            # Cut at each tag and path, the 52 pictures are mostly the same few fragments.
            picture = re.sub("<title>.*?</title>", "", render_card(card, language=language))
            cuts = re.split(r"(?=<)|(?<=\d)(?=m)|(?<=z)", picture.replace('"', "'"))
            return tuple(map(fragments.number, filter(None, cuts)))

        def face(card: Card) -> int:
            return faces.number((card.describe(language), art(card)))

        return {
            "size": [canvas.width, canvas.height],
            "cardSize": [canvas.boxes[0].width, canvas.boxes[0].height],
            "piles": list(self._piles(language)),
            "spots": list(self._spots),
            "pieces": [face(card) if card in self._turned else None for card in self.pieces],
            "back": art(None),
            "faces": list(faces),
            "fragments": list(fragments),
        }

    def _piles(self, language: AnyLanguage) -> Iterator[tuple[str, str, float, float] | None]:
        """The kind, name and corner of each pile, or None for one that never holds a card."""
        names = [
            *(("column", words.COLUMN, n + 1) for n in range(self.columns)),
            *(("cell", words.CELL, n + 1) for n in range(self.reserve - self.columns)),
            ("reserve", words.RESERVE, 0),
            ("removed", words.REMOVED, 0),
        ]
        for pile, (kind, name, number) in enumerate(names):
            box = self._corners.get(pile)
            yield (kind, name.say(language, number=number), box.x, box.y) if box else None


def _depth(table: Tableau) -> float:
    """From the highest card in a column to the lowest."""
    boxes = layout(table).boxes
    tops = [box.y for box in boxes if isinstance(box.place, Place) and box.place.column is not None]
    return max(tops) - min(tops)
