"""Where things lie in a picture of a table."""

import textwrap
from typing import TypeAlias

from .._position import Place, View
from ._art import HEIGHT, WIDTH

Point: TypeAlias = tuple[int, int]

MARGIN = 16
TITLE_LINE = 24
LABEL_LINE = 22
FACE_UP_STEP = 26
_FACE_DOWN_STEP = 11
_PITCH = WIDTH + 10
_FAN_STEP = 16
_WIDEST_LETTER = 11
_LEAST_TITLED_WIDTH = 320


class Layout:
    def __init__(self, view: View, title: str | None) -> None:
        self.columns = view.columns
        self._reserve_step = _PITCH if view.variant.open_reserve else _FAN_STEP
        shelves = [
            (view.reserve_count, self._reserve_step),
            (len(view.removed), _PITCH),
        ]
        shelf_width = sum((count - 1) * step + _PITCH + MARGIN for count, step in shelves if count)
        table_width = len(self.columns) * _PITCH
        inner = max(table_width, shelf_width - MARGIN, _LEAST_TITLED_WIDTH if title else 0)
        self.width = inner - (_PITCH - WIDTH) + 2 * MARGIN
        self.title_lines = textwrap.wrap(title or "", inner // _WIDEST_LETTER)
        self._left = MARGIN + (inner - table_width) // 2
        self.shelf_top = MARGIN // 2 + len(self.title_lines) * TITLE_LINE + LABEL_LINE
        self.top = self.shelf_top + (HEIGHT + LABEL_LINE + 6 if shelf_width else 0)
        lowest = max(self.top_of(index)[1] for index in range(len(self.columns)))
        self.height = lowest + HEIGHT + MARGIN

    def corner(self, place: Place) -> Point:
        """The top left corner of the card at a place."""
        if place.column is None:
            return MARGIN + place.index * self._reserve_step, self.shelf_top
        down = min(place.index, self.columns[place.column].face_down)
        drop = down * _FACE_DOWN_STEP + (place.index - down) * FACE_UP_STEP
        return self._left + place.column * _PITCH, self.top + drop

    def top_of(self, column: int) -> Point:
        """The corner of a column's top card, or of its outline when it is empty."""
        return self.corner(Place(column, max(0, len(self.columns[column]) - 1)))

    def removed_run(self, from_right: int) -> Point:
        return self.width - MARGIN - WIDTH - from_right * _PITCH, self.shelf_top
