"""Moves, drawn as arrows that keep clear of the rank and suit in the corners of every card.

A point is a complex number, so that it can be added and turned.
"""

from collections.abc import Sequence
from itertools import groupby, pairwise

import attrs

from .._engine.terms import RefusalReason
from .._moves import Action, DealReserve, Move, ToFoundation
from .._position.columns import Cell, Foundation, Place
from .._position.position import Position
from .._position.refusal import IllegalMoveError, Refusal
from .._position.tableau_and_view import state_of
from .._variant.variant import engine_of
from ._art import HEIGHT, WIDTH
from ._layout import FACE_UP_STEP, GAP, Box
from ._theme import Theme

MAX_ARROWS = 500
_LANE = 37  # from a card's left edge to the gap between its rank and its suit
_BODY = 50  # from a card's top edge to well below those
_APART = 13
_BEND = 24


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
    if refusal and to is None and not _ends(position, action):
        raise IllegalMoveError(refusal)
    return action


def arrow_paths(position: Position, boxes: Sequence[Box], *moves: Action) -> list[str]:
    """Path data: an arrow for each move of a card, and one to each column that a deal reaches."""
    scale = boxes[0].width / WIDTH
    boxes = [attrs.evolve(box, x=box.x / scale, y=box.y / scale) for box in boxes]
    piles = {box.place.column: box for box in boxes if isinstance(box.place, Place)}
    tops = [piles[column] for column in range(len(position.columns))]
    arrows: list[list[complex]] = []
    for move in moves:
        if isinstance(move, DealReserve):
            dealt = engine_of(position.variant).next_deal(state_of(position))
            arrows += [_waypoints(piles[None], top, tops, []) for top in tops[: len(dealt)]]
            continue
        source = next(box for box in boxes if box.card == move.card)
        if isinstance(move, Move):
            arrows.append(_waypoints(source, tops[move.to], tops, arrows))
            continue
        end = next(box for box in boxes if box.place == _ends(position, move)[0])
        if _in_a_column(source):
            arrows.append(_waypoints(end, source, tops, arrows)[::-1])
        else:  # along the source's row of the shelf, and then by a lane to the end's row
            start, tip = _on(source, 10, _BODY), _on(end, _LANE, _BODY)
            arrows.append([start, complex(tip.real, start.imag), tip])
    return [_path(waypoints, scale) for waypoints in arrows]


def _ends(position: Position, move: Action) -> list[Cell] | list[Foundation]:
    """The places on the shelf that a move could mean, with the likeliest first."""
    if isinstance(move, ToFoundation):
        engine, state = engine_of(position.variant), state_of(position)
        takes = engine.foundation_for(state, engine.cards.index(move.card))
        of_its_suit = [
            n for n, suit in enumerate(engine.foundation_suits) if suit is move.card.suit
        ]
        return [Foundation(n) for n in (of_its_suit if takes is None else [takes])]
    cells = position.cells
    return [Cell(n) for n in sorted(range(len(cells)), key=lambda n: cells[n] is not None)]


def _waypoints(start: Box, end: Box, tops: list[Box], others: list[list[complex]]) -> list[complex]:
    """The turning points: down a lane, across below the corners on the way, and into a column."""
    if _in_a_column(start):
        way = [_on(start, _LANE, FACE_UP_STEP / 2)]
    else:  # from the shelf, which lies above the columns or to their left, by a gap between them
        below = _on(start, _LANE, HEIGHT + GAP)
        gap = (tops[0] if below.real < tops[0].x else end).x - GAP / 2
        way = [_on(start, _LANE, _BODY), below, complex(gap, below.imag)]
    x, top = way[-1].real, next(top for top in tops if top.x == end.x)
    tip = top.x + (24 if x < top.x + _LANE else 48)
    left, right = sorted((x, top.x + _LANE))
    y = max(way[-1].imag, *(each.y + _BODY for each in tops if left <= each.x + _LANE <= right))
    taken = {
        a.imag
        for waypoints in others
        for a, b in pairwise(waypoints)
        if a.imag == b.imag and min(a.real, b.real) < right and left < max(a.real, b.real)
    }
    heights = range(round(y), round(max(each.y for each in tops) + HEIGHT + GAP), 2)
    y = next((free for free in heights if all(abs(free - other) > _APART for other in taken)), y)
    # A buried card is reached by its lane, as when an arrow to the shelf is traced backwards.
    if end is not top:
        return [*way, complex(x, y), complex(top.x + _LANE, y), _on(end, _LANE, FACE_UP_STEP / 2)]
    way += [complex(x, y), complex(tip, y)]
    return way if y < top.y + HEIGHT - _APART else [*way, complex(tip, top.y + _BODY)]


def _on(box: Box, x: float, y: float) -> complex:
    return complex(box.x + x, box.y + y)


def _in_a_column(box: Box) -> bool:
    return isinstance(box.place, Place) and box.place.column is not None


def _path(waypoints: list[complex], scale: float) -> str:
    """A line with rounded bends, and then its head."""

    def at(point: complex) -> str:
        return f"{point.real * scale:.0f} {point.imag * scale:.0f}"

    points = [point for point, _ in groupby(waypoints)]
    path = f"M{at(points[0])}"
    for before, bend, after in zip(points, points[1:], points[2:], strict=False):
        radius = min(_BEND, abs(before - bend) / 2, abs(after - bend) / 2)
        first, last = (bend + (to - bend) / abs(to - bend) * radius for to in (before, after))
        path += f"L{at(first)}Q{at(bend)} {at(last)}"
    tip, back = points[-1], points[-2] - points[-1]
    left, right = (tip + back / abs(back) * barb for barb in (11 + 7j, 11 - 7j))
    return f"{path}L{at(tip)}M{at(left)}L{at(tip)}L{at(right)}"


def draw_arrows(paths: Sequence[str], scale: float, theme: Theme) -> str:
    """Each has a dark rim, so that it shows on cards and on felt."""
    return "".join(
        f'<g fill="none"><path d="{path}" stroke="#3b2300" stroke-width="{7 * scale:.3g}"/>'
        f'<path d="{path}" stroke="{theme.arrow}" stroke-width="{4 * scale:.3g}"/></g>'
        for path in paths
    )
