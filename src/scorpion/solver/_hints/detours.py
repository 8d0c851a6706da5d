"""When no move goes forward: the shortest series of any moves that reaches a gain.

The search goes out a whole layer of moves at a time, and gives up if a layer does not fit in its
allowance. One move along a shortest detour, the layers still needed are a part of those searched
here. So they fit as well, and the next hint finds the rest of the detour.
"""

from ..._engine import Engine, RefusalReason, State
from .._search import Stop
from .forward import is_gain

#: So many moves are tried whatever the effort and the clock say, since a player needs some hint.
_LEAST_MOVES = 500
_MOVES_PER_EFFORT = 5


def first_of_detour(engine: Engine, view: State, effort: int, stop: Stop) -> int | None:
    """If no gain can be reached at all, it heads for the table that stands best, if any does."""
    allowance, tried = _LEAST_MOVES + _MOVES_PER_EFFORT * effort, 0
    # Between gains the face-up piles settle everything else, and their order cannot matter.
    seen = {frozenset(view.up)}
    layer: list[tuple[State, int | None]] = [(view, None)]
    best_standing, towards_best = engine.standing(view), None
    while layer:
        following: list[tuple[State, int | None]] = []
        towards_gain = None
        for table, first in layer:
            moves = engine.legal_moves(table)
            tried += len(moves)
            if tried > allowance or (tried > _LEAST_MOVES and stop()):
                return None
            for move in moves if towards_gain is None else ():
                start = move if first is None else first
                if is_gain(engine, table, move):
                    towards_gain = start
                    break
                after = engine.play(table, move)
                if (key := frozenset(after.up)) not in seen:
                    seen.add(key)
                    following.append((after, start))
                    if (standing := engine.standing(after)) > best_standing:
                        best_standing, towards_best = standing, start
        if towards_gain is not None:
            return towards_gain
        layer = following
    return towards_best


def first_towards_deal(engine: Engine, view: State) -> int | None:
    """Fill the empty columns that hold back the reserve, which may be too long a detour to find."""
    fills: list[int] = []
    while engine.deal_fault(view) is RefusalReason.EMPTY_COLUMN:
        empty = view.up.count(b"")
        for move in engine.card_moves(view):
            if (after := engine.play(view, move)).up.count(b"") < empty:
                break
        else:
            return None
        fills.append(move)
        view = after
    return fills[0] if fills else None
