"""Moves, drawn as arrows."""

import math
from collections.abc import Iterator, Sequence

from .._engine import RefusalReason
from .._moves import Action, DealReserve, Move, ToCell
from .._position import Cell, IllegalMoveError, Place, Position, Refusal, state_of
from .._variant import engine_of
from ._art import HEIGHT, WIDTH
from ._frame import FACE_UP_STEP, Point
from ._layout import Box
from ._theme import Theme


def drawable(position: Position, move: Action | str) -> Action:
    """An arrow may show an illegal move, but both its ends must be on the table."""
    action = position.parse_move(move) if isinstance(move, str) else move
    refusal = position.refusal(action)  # raises for what is no move at all
    if isinstance(action, DealReserve):
        if position.reserve_count and not position.variant.open_reserve:
            return action
        raise IllegalMoveError(Refusal(RefusalReason.NO_RESERVE))
    to = action.to if isinstance(action, Move) else None
    if not position.locate(action.card):
        raise IllegalMoveError(Refusal(RefusalReason.NOT_FACE_UP, action.card, to))
    if to is not None and to >= len(position.columns):
        raise IllegalMoveError(Refusal(RefusalReason.NO_SUCH_COLUMN, action.card, to))
    if refusal and to is None and not position.cells:
        raise IllegalMoveError(refusal)
    return action


def arrows_for(
    position: Position, boxes: Sequence[Box], move: Action, theme: Theme
) -> Iterator[str]:
    """One arrow for a card's move, and for a deal one to each column that gets a card."""
    tops = {box.place.column: box for box in boxes if isinstance(box.place, Place)}
    if isinstance(move, DealReserve):
        dealt = engine_of(position.variant).next_deal(state_of(position))
        start = _point(tops.pop(None), HEIGHT - 10)
        targets = list(tops.values())[: len(dealt)]
    else:
        start = _point(next(box for box in boxes if box.card == move.card), FACE_UP_STEP // 2)
        if isinstance(move, ToCell):
            cells = [box for box in boxes if isinstance(box.place, Cell)]
            targets = [min(cells, key=lambda cell: cell.card is not None)]
        else:
            targets = [tops[move.to]]
    for target in targets:
        yield _arrow(start, _point(target, HEIGHT // 2 + 6), target.width / WIDTH, theme)


def _point(box: Box, depth: int) -> Point:
    return box.x + box.width / 2, box.y + depth * box.height / HEIGHT


def _arrow(start: Point, end: Point, scale: float, theme: Theme) -> str:
    """A gentle curve with a dark rim, so that it shows on cards and on felt."""
    (x1, y1), (x2, y2) = start, end
    sag = 0.12 if x2 >= x1 else -0.12
    bend_x, bend_y = (x1 + x2) / 2 - (y2 - y1) * sag, (y1 + y2) / 2 + (x2 - x1) * sag
    heading, barb = math.atan2(y2 - bend_y, x2 - bend_x), 15 * scale
    left, right = (
        f"{x2 - barb * math.cos(heading + turn):.0f} {y2 - barb * math.sin(heading + turn):.0f}"
        for turn in (-0.5, 0.5)
    )
    tip = f"{x2:.0f} {y2:.0f}"
    path = f"M{x1:.0f} {y1:.0f}Q{bend_x:.0f} {bend_y:.0f} {tip}M{left}L{tip}L{right}"
    return (
        f'<g fill="none"><path d="{path}" stroke="#3b2300" stroke-width="{7 * scale:.3g}"/>'
        f'<path d="{path}" stroke="{theme.arrow}" stroke-width="{4 * scale:.3g}"/></g>'
    )
