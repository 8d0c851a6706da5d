"""The part of a layout that stays still while cards move: the canvas, the shelf and the scale.

The *shelf* holds the reserve, the cells and the removed runs, in rows of card-sized slots.
All lengths here are in the artwork's units, before scaling.
"""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from .._engine import CompletedRuns
from .._position import Position, state_of
from ._art import HEIGHT, WIDTH

Point: TypeAlias = tuple[float, float]

MARGIN = 12
GAP = 6
PITCH = WIDTH + GAP
TITLE_LINE = 24
LABEL_LINE = 22
FACE_UP_STEP = 26
FACE_DOWN_STEP = 11
_ROW = HEIGHT + LABEL_LINE + GAP
_FAN_SLOTS = 2  # a face-down reserve, and the removed runs, are each fanned over this many
_SLOTS_BEFORE_WRAPPING = 8
_USUAL_STEPS = 13  # a fitted table has room for a column this long before it squeezes one
_WIDEST_LETTER = 11
_LEAST_TITLED_WIDTH = 320


class Needs(NamedTuple):
    """What a canvas must have room for."""

    columns: int
    #: From the top of a column's first card to the top of its last.
    depth: int
    reserve_slots: int
    cell_slots: int
    removed_slots: int


def needs_of(position: Position, reveal: bool, *, any_later: bool = False) -> Needs:
    """What a position needs, or with `any_later` what the rest of its game is likely to."""
    state, variant = state_of(position), position.variant
    hidden_step = FACE_UP_STEP if reveal else FACE_DOWN_STEP
    depth = max(
        len(down) * hidden_step + max(0, len(up) - 1) * FACE_UP_STEP
        for down, up in zip(state.down, state.up, strict=True)
    )
    reserve, removes = len(state.reserve), bool(state.removed)
    if any_later:
        depth = min(_USUAL_STEPS, state.card_count()) * FACE_UP_STEP
        reserve = max(reserve, variant.reserve_size)
        removes |= variant.completed_runs is CompletedRuns.REMOVE
    if reserve and not (reveal or variant.open_reserve):
        reserve = _FAN_SLOTS
    return Needs(len(state.up), depth, reserve, len(state.cells), _FAN_SLOTS * removes)


def needs_of_all(needs: Sequence[Needs]) -> Needs:
    return Needs(*map(max, zip(*needs, strict=True)))


class Frame:
    """A canvas, with the shelf above the columns or beside them, scaled to `size` if given."""

    def __init__(
        self, needs: Needs, title: str, size: tuple[int, int] | None, *, beside: bool = False
    ) -> None:
        slots = needs.reserve_slots + needs.cell_slots + needs.removed_slots
        widest = max(needs.columns, min(slots, _SLOTS_BEFORE_WRAPPING))
        self._across = _FAN_SLOTS if beside else widest
        self.first_cell = self._start(needs.reserve_slots, needs.cell_slots)
        taken = self._start(self.first_cell + needs.cell_slots, needs.removed_slots)
        rows = -(-(taken + needs.removed_slots) // self._across)
        self.last_slot = rows * self._across - 1

        shelf, table = self._across * PITCH - GAP, needs.columns * PITCH - GAP
        content = shelf + 2 * MARGIN + table if beside else shelf
        inner = max(content, _LEAST_TITLED_WIDTH if title else 0)
        self.title_lines = textwrap.wrap(title, inner // _WIDEST_LETTER)
        self._shelf_top = GAP + len(self.title_lines) * TITLE_LINE + LABEL_LINE
        self.top = self._shelf_top + (0 if beside else rows * _ROW)
        lowest = max(self.top + needs.depth, self._shelf_top + (rows - 1) * _ROW)
        width, height = inner + 2 * MARGIN, lowest + HEIGHT + MARGIN

        self.width, self.height = size or (width, height)
        self.scale = min(self.width / width, self.height / height) if size else 1
        self._shelf_left = int(self.width / self.scale - content) // 2
        self.left = self._shelf_left + (content - table if beside else (shelf - table) // 2)

    def _start(self, taken: int, wanted: int) -> int:
        """The first slot of a group, which begins a new row unless it fits in the present one."""
        free = -taken % self._across
        return taken if wanted <= free else taken + free

    def slot(self, number: int) -> Point:
        row, place = divmod(number, self._across)
        return self._shelf_left + place * PITCH, self._shelf_top + row * _ROW


def best_frame(needs: Needs, title: str, size: tuple[int, int] | None) -> Frame:
    """The shelf lies above the columns, unless the cards can be larger with it beside them."""
    frames = (Frame(needs, title, size, beside=beside) for beside in (False, True))
    return max(frames, key=lambda frame: frame.scale)
