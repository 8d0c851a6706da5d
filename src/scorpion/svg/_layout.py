"""Where every card lies. The *shelf* holds all the piles that are not columns."""

import math
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import Any, TypeAlias

import attrs

from .._base.errors import ScorpionError, at_most, require, whole_number
from .._base.limits import MAX_MOVES
from .._base.pickles import Value
from .._cards.card import Card
from .._engine.piles import Pile, PileKind, piles_of
from .._engine.terms import CompletedRuns
from .._game.game import Game
from .._position.columns import AnyPlace, Place, place_in
from .._position.position import Position
from .._position.tableau_and_view import Tableau, state_of
from .._variant.variant import engine_of
from ._art import HEIGHT, WIDTH

Point: TypeAlias = tuple[float, float]

MAX_TITLE = 500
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
_AT_THE_RIGHT = (PileKind.FOUNDATION, PileKind.REMOVED)


@attrs.frozen
class Box(Value):
    """The rectangle of a card, or of an empty space. `x` and `y` are its top left corner.

    >>> box = layout(SCORPION.deal(1)).boxes[3]
    >>> box.card, box.place, box.x, box.y
    (Card.parse('AS'), Place(column=0, index=3), 12, 185)
    """

    #: None for the back of a card, and for an empty space. A removed run shows its highest card.
    card: Card | None
    #: As `Position.locate` gives it. An empty column has index 0, and a removed run has None.
    place: AnyPlace | None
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
        if self.place and not isinstance(self.place, Place):
            data["place"] = {type(self.place).__name__.lower(): self.place.index}
        return data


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
    frame = Frame(shown, size, room_for, title, reveal, min_step)
    return frame.canvas(frame.spread(shown))


def position_of(position: Position | Game) -> Position:
    if isinstance(position, Game):
        return position.tableau
    if isinstance(position, Position):
        return position
    raise TypeError(f"a picture takes a Tableau, View or Game, not {type(position).__name__}")


#: Each pile with a box for each of its cards, or with the one box of its empty space.
PileBoxes: TypeAlias = dict[Pile, list[Box]]


def _needs_of(position: Position, reveal: bool, any_later: bool) -> tuple[Counter[PileKind], int]:
    """The slots for each kind of pile, and the depth of the columns, now or likely later on."""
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
    slots = Counter(pile.kind for pile in piles_of(engine_of(variant), state))
    slots[PileKind.RESERVE] = reserve if reveal or variant.open_reserve else reserve and _FAN_SLOTS
    slots[PileKind.REMOVED] = _FAN_SLOTS * removes
    return slots, depth


class Frame:
    """The part of a layout that stays still while cards move: the canvas, the shelf and the scale.

    Its lengths are in the artwork's units, before it is scaled to `size`.
    """

    def __init__(
        self,
        position: Position,
        size: tuple[int, int] | None = None,
        room_for: Iterable[Position] | Game = (),
        title: str | None = None,
        reveal: bool = False,
        min_step: int = 0,
    ) -> None:
        if require(reveal, bool, "reveal") and not isinstance(position, Tableau):
            raise ScorpionError("a view holds no hidden card to reveal")
        if title is not None and len(require(title, str, "the title")) > MAX_TITLE:
            raise ScorpionError(f"the title is too long: the limit is {MAX_TITLE} characters")
        self.title, self._reveal, self._size = title or "", reveal, _pixels(size)
        self._min_step = whole_number(min_step, 0, MAX_PIXELS, "min_step")
        given = room_for.positions if isinstance(room_for, Game) else room_for
        others = at_most(MAX_MOVES + 1, given, "positions")
        needs = [_needs_of(position_of(other), reveal, False) for other in others]
        needs.append(_needs_of(position, reveal, any_later=size is not None and not others))
        slots, depth = reduce(or_, (each for each, _ in needs)), max(each for _, each in needs)
        # The shelf lies above the columns, unless the cards can be larger with it beside them.
        scale_beside = self._fit(slots, depth, beside=True)
        if self._fit(slots, depth, beside=False) < scale_beside:
            self._fit(slots, depth, beside=True)

    def _fit(self, slots: Counter[PileKind], depth: int, *, beside: bool) -> float:
        """Place the shelf and the columns. It gives the scale."""
        size, title, columns = self._size, self.title, slots[PileKind.COLUMN]
        widest = max(columns, min(slots.total() - columns, _SLOTS_BEFORE_WRAPPING))
        self._across = across = _FAN_SLOTS if beside else widest
        self._first_slots: dict[PileKind, int] = {}
        taken = 0
        for kind in (kind for kind in PileKind if slots[kind] and kind is not PileKind.COLUMN):
            if slots[kind] > (free := -taken % across):
                taken += free  # it begins a new row
            if kind in _AT_THE_RIGHT and slots[kind] < across:
                taken += -(taken + slots[kind]) % across
            self._first_slots[kind], taken = taken, taken + slots[kind]
        rows = math.ceil(taken / across)

        shelf, table = across * PITCH - GAP, columns * PITCH - GAP
        content = shelf + 2 * MARGIN + table if beside else shelf
        inner = max(content, _LEAST_TITLED_WIDTH if title else 0)
        self.title_lines = textwrap.wrap(title, inner // _WIDEST_LETTER)
        self._shelf_top = GAP + len(self.title_lines) * TITLE_LINE + LABEL_LINE
        self._top = self._shelf_top + (0 if beside else rows * _ROW)
        lowest = max(self._top + depth, self._shelf_top + (rows - 1) * _ROW)
        width, height = inner + 2 * MARGIN, lowest + HEIGHT + MARGIN

        self.width, self.height = size or (width, height)
        self.scale = min(self.width / width, self.height / height) if size else 1
        self._shelf_left = int(self.width / self.scale - content) // 2
        self._left = self._shelf_left + (content - table if beside else (shelf - table) // 2)
        return self.scale

    def spread(self, position: Position) -> PileBoxes:
        cards, state, scale = position.variant.cards, state_of(position), self.scale
        size = WIDTH * scale, HEIGHT * scale

        def boxes(pile: Pile) -> Iterator[Box]:
            held, hidden = pile.down + pile.up, len(pile.down)
            for n, (x, y) in enumerate(self._points(pile, position)):
                card = cards[held[n]] if held and (self._reveal or n >= hidden) else None
                yield Box(card, place_in(pile, n), x * scale, y * scale, *size, n < hidden)

        return {pile: list(boxes(pile)) for pile in piles_of(engine_of(position.variant), state)}

    def canvas(self, spread: PileBoxes) -> Layout:
        # A removed run shows its highest card alone.
        boxes = [b for pile in spread.values() for n, b in enumerate(pile) if b.place or not n]
        bottom = max(box.y for box in boxes) + (HEIGHT + MARGIN) * self.scale
        return Layout(boxes, self.width, max(self.height, math.floor(bottom)))

    def _points(self, pile: Pile, position: Position) -> Iterable[Point]:
        """Where each card of a pile lies. An empty reserve has no place, and other piles have."""
        count = len(pile.down + pile.up)
        match pile.kind:
            case PileKind.COLUMN:
                return self._column(pile)
            case PileKind.RESERVE if pile.down and not self._reveal:
                # Each deal of several lies as one packet, so that they can be counted.
                (x, y), packet = self._slot(pile.kind, 0), position.variant.deal_size or 1
                packets = math.ceil(count / packet)
                return [(x + _fan(n // packet, packets, _BACKS_FAN_STEP), y) for n in range(count)]
            case PileKind.RESERVE:
                return [self._slot(pile.kind, n) for n in range(count)]
            case PileKind.REMOVED:  # fanned leftwards, so that each run's suit shows
                x, y = self._slot(pile.kind, _FAN_SLOTS - 1)
                return [(x - _fan(pile.number, len(state_of(position).removed), PITCH), y)] * count
            case _:
                return [self._slot(pile.kind, pile.number)] * max(1, count)

    def _slot(self, kind: PileKind, number: int) -> Point:
        row, place = divmod(self._first_slots[kind] + number, self._across)
        return self._shelf_left + place * PITCH, self._shelf_top + row * _ROW

    def _column(self, pile: Pile) -> Iterator[Point]:
        least = self._min_step and self._min_step / self.scale
        steps: list[float] = [FACE_UP_STEP if self._reveal else FACE_DOWN_STEP] * len(pile.down)
        steps += [max(FACE_UP_STEP, least)] * len(pile.up)
        room, wanted = self.height / self.scale - self._top - HEIGHT - MARGIN, sum(steps[:-1])
        squeeze = room / wanted if wanted > max(room, 0) else 1
        y: float = self._top
        for height, step in enumerate(steps or [0]):
            yield self._left + pile.number * PITCH, y
            y += max(step * squeeze, min(step, least / 3) if height < len(pile.down) else least)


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


def _fan(index: int, count: int, step: int) -> int:
    """How far a card lies from the first of a pile that may spread into the next slot."""
    return min(index * step, index * PITCH // max(1, count - 1))
