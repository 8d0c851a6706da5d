"""Where every card lies. The *shelf* holds the reserve, the cells and the removed runs."""

import math
import textwrap
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias

import attrs

from .._base.errors import ScorpionError, at_most, require, whole_number
from .._base.limits import MAX_MOVES
from .._base.pickles import Value
from .._cards.card import Card
from .._engine.terms import CompletedRuns
from .._game.game import Game
from .._position.columns import Cell, Place
from .._position.position import Position
from .._position.tableau_and_view import Tableau, state_of
from ._art import HEIGHT, WIDTH

Point: TypeAlias = tuple[float, float]

MAX_TITLE_LENGTH = 500
MAX_PIXELS = 100_000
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
_BACKS_FAN_STEP = 16


@attrs.frozen
class Box(Value):
    """The rectangle of a card, or of an empty column or cell. `x` and `y` are its top left corner.

    >>> box = layout(SCORPION.deal(1)).boxes[3]
    >>> box.card, box.place, box.x, box.y
    (Card.parse('AS'), Place(column=0, index=3), 12, 185)
    """

    #: None for the back of a card, and for an empty space. A removed run shows its highest card.
    card: Card | None
    #: As `Position.locate` gives it. An empty column has index 0, and a removed run has None.
    place: Place | Cell | None
    x: float
    y: float
    width: float
    height: float
    #: Whether a card lies face down here. It tells a back from an empty space.
    face_down: bool = False

    def to_dict(self) -> dict[str, Any]:
        """The box as JSON-ready data. Its place is as in an event, so columns count from 0.

        >>> layout(SCORPION.deal(1)).boxes[3].to_dict()
        {'card': 'AS', 'place': {'column': 0, 'index': 3}, 'x': 12, 'y': 185, 'width': 66, ...}
        """
        data = attrs.asdict(self) | {"card": self.card and str(self.card)}
        return (
            data | {"place": {"cell": self.place.index}} if isinstance(self.place, Cell) else data
        )


@attrs.frozen
class Layout(Value):
    """What `layout` gives: the boxes in drawing order, on a canvas of `width` by `height`.

    >>> table = layout(SCORPION.deal(1))
    >>> len(table.boxes), table.width, table.height
    (52, 522, 416)
    """

    boxes: tuple[Box, ...] = attrs.field(converter=tuple[Box, ...])
    width: int
    height: int

    def at(self, x: float, y: float) -> Box | None:
        """The uppermost box at a point, or None where there is only felt.

        >>> layout(SCORPION.deal(1)).at(40, 300).card
        Card.parse('8D')
        """
        for box in reversed(self.boxes):
            if box.x <= x < box.x + box.width and box.y <= y < box.y + box.height:
                return box
        return None

    def to_dict(self) -> dict[str, Any]:
        """The layout as JSON-ready data.

        >>> list(layout(SCORPION.deal(1)).to_dict())
        ['version', 'width', 'height', 'boxes']
        """
        boxes = [box.to_dict() for box in self.boxes]
        return {"version": 1, "width": self.width, "height": self.height, "boxes": boxes}


def layout(
    position: Position | Game,
    /,
    *,
    size: tuple[int, int] | None = None,
    room_for: Iterable[Position] | Game = (),
    min_step: int = 0,
    title: str | None = None,
    reveal: bool = False,
) -> Layout:
    """Where each card of a tableau, a view or a game lies. `render` draws just this.

    The canvas is as large as the position needs. There are two ways to keep it, and the columns
    on it, still through a game. `size` is a width and a height in pixels: the cards are scaled to
    it, and a long column is squeezed. `room_for` takes other positions, or a whole game,
    and makes the canvas large enough for every one.

    `min_step` is for a front end that scrolls. At least that many pixels of each face-up card
    show, and enough of each back to count it, even if the layout must grow taller than `size`.
    `title` leaves room for a title. A box names a hidden card only with `reveal`.

    >>> table = layout(SCORPION.deal(1), size=(390, 600))
    >>> table.at(30, 200).place, table.at(30, 50).place
    (Place(column=0, index=6), Place(column=None, index=1))
    """
    shown = position_of(position)
    frame = frame_for(shown, size, room_for, title, reveal)
    return arrange(shown, frame, reveal, min_step)


def position_of(position: Position | Game) -> Position:
    if isinstance(position, Game):
        return position.tableau
    if isinstance(position, Position):
        return position
    raise TypeError(f"a picture takes a Tableau, View or Game, not {type(position).__name__}")


class _Needs(NamedTuple):
    """What a canvas must have room for."""

    columns: int
    #: From the top of a column's first card to the top of its last.
    depth: int
    reserve_slots: int
    cell_slots: int
    removed_slots: int


def _needs_of(position: Position, reveal: bool, *, any_later: bool = False) -> _Needs:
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
    return _Needs(len(state.up), depth, reserve, len(state.cells), _FAN_SLOTS * removes)


class Frame:
    """The part of a layout that stays still while cards move: the canvas, the shelf and the scale.

    Its lengths are in the artwork's units, before it is scaled to `size`.
    """

    def __init__(
        self, needs: _Needs, title: str, size: tuple[int, int] | None, *, beside: bool = False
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


def frame_for(
    position: Position,
    size: tuple[int, int] | None,
    room_for: Iterable[Position] | Game,
    title: str | None,
    reveal: bool,
) -> Frame:
    if require(reveal, bool, "reveal") and not isinstance(position, Tableau):
        raise ScorpionError("a view holds no hidden card to reveal")
    if title is not None and len(require(title, str, "the title")) > MAX_TITLE_LENGTH:
        raise ScorpionError(f"the title is too long: the limit is {MAX_TITLE_LENGTH} characters")
    given = room_for.positions if isinstance(room_for, Game) else room_for
    others = at_most(MAX_MOVES + 1, given, "positions")
    needs = [_needs_of(position_of(other), reveal) for other in others]
    needs.append(_needs_of(position, reveal, any_later=size is not None and not others))
    most, pixels = _Needs(*map(max, zip(*needs, strict=True))), _pixels(size)
    # The shelf lies above the columns, unless the cards can be larger with it beside them.
    frames = (Frame(most, title or "", pixels, beside=beside) for beside in (False, True))
    return max(frames, key=lambda frame: frame.scale)


def _pixels(size: tuple[int, int] | None) -> tuple[int, int] | None:
    if size is None:
        return None
    try:
        width, height = size
    except (TypeError, ValueError):
        raise TypeError("size must be a pair: a width and a height") from None
    return (
        whole_number(width, 1, MAX_PIXELS, "the width"),
        whole_number(height, 1, MAX_PIXELS, "the height"),
    )


def arrange(position: Position, frame: Frame, reveal: bool, min_step: int) -> Layout:
    min_step = whole_number(min_step, 0, MAX_PIXELS, "min_step")
    state, scale, cards = state_of(position), frame.scale, position.variant.cards

    def box(card: Card | None, place: Place | Cell | None, at: Point, down: bool = False) -> Box:
        return Box(card, place, at[0] * scale, at[1] * scale, WIDTH * scale, HEIGHT * scale, down)

    def column(number: int) -> Iterator[Box]:
        down, up = state.down[number], state.up[number]
        least = min_step and min_step / scale
        steps: list[float] = [FACE_UP_STEP if reveal else FACE_DOWN_STEP] * len(down)
        steps += [max(FACE_UP_STEP, least)] * len(up)
        room, wanted = frame.height / scale - frame.top - HEIGHT - MARGIN, sum(steps[:-1])
        squeeze = room / wanted if wanted > max(room, 0) else 1
        x: float = frame.left + number * PITCH
        y: float = frame.top
        if not steps:
            yield box(None, Place(number, 0), (x, y))
        for index, card in enumerate(down + up):
            hidden = index < len(down)
            yield box(known(card, hidden), Place(number, index), (x, y), hidden)
            y += max(steps[index] * squeeze, min(steps[index], least / 3) if hidden else least)

    def known(card: int, hidden: bool) -> Card | None:
        return None if hidden and not reveal else cards[card]

    def shelf() -> Iterator[Box]:
        hidden = not position.variant.open_reserve
        x, y = frame.slot(0)
        for index, card in enumerate(state.reserve):
            fanned = x + _fan(index, len(state.reserve), _BACKS_FAN_STEP), y
            at = fanned if hidden and not reveal else frame.slot(index)
            yield box(known(card, hidden), Place(None, index), at, hidden)
        for index, held in enumerate(position.cells):
            yield box(held, Cell(index), frame.slot(frame.first_cell + index))
        # Fanned leftwards, so that each run's suit shows.
        x, y = frame.slot(frame.last_slot)
        for index, run in enumerate(position.removed):
            yield box(run[0], None, (x - _fan(index, len(state.removed), PITCH), y))

    boxes = (*(each for number in range(len(state.up)) for each in column(number)), *shelf())
    bottom = max(each.y for each in boxes) + (HEIGHT + MARGIN) * scale
    return Layout(boxes, frame.width, max(frame.height, math.floor(bottom)))


def _fan(index: int, count: int, step: int) -> int:
    """How far a card lies from the first of a pile that may spread into the next slot."""
    return min(index * step, index * PITCH // max(1, count - 1))
