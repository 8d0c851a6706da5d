"""Choose a move from a view, in such a way that following the hints must come to an end.

A *gain* wins, or improves the table in a way that no move can take back: it turns a card, uses the
reserve, removes a run, lifts a card off one that it does not build on, or puts a card on a
foundation or on the only parent that it can ever go to. A game has only so many, so it is enough
that hints cannot circle between gains. A hint is the first of these that there is:

1. The planner's move, if it is a gain, or if planning afresh after each move soon comes to one.
   The next hint then makes the same check on a shorter series. Under a carry rule plans are long
   and often circle, and what follows here would waste an empty column. So there the same check is
   then made with each of a few weaker planners, whose plans differ.
2. If planning afresh goes in a circle: the shortest way to a gain that any of those plans has.
3. A move along a shortest *detour* to a gain, or to the best table if no gain can be reached.
4. A move into an empty column, if filling them all in that way lets the reserve be dealt.
5. Any progress move, or else a move along a shortest detour to one that never makes the table
   stand worse. The table can get better only so many times.

Each leads only to itself, to an earlier one or to a gain, whatever the rules.
"""

from typing import Final

from ..._engine.engine import Engine
from ..._engine.state import DEAL, IN_CELL, IN_RESERVE, TO_FOUNDATION, State, card_of, column_of
from ..._engine.terms import RefusalReason
from .._proofs.losses import can_never_deal
from .._stop import Stop
from .planner import Planner

#: How hard `hint` works. Its time grows about in step with this.
DEFAULT_EFFORT: Final = 6000
#: So many moves are tried whatever the effort and the clock say, since a player needs some hint.
_LEAST_MOVES = 500


def hinted_line(planner: Planner, view: State) -> tuple[int, ...]:
    engine = planner.engine
    if can_never_deal(planner.pruner.traits, view):
        return ()
    progress = (move for move in engine.legal_moves(view) if not engine.is_idle(view, move))
    planners = [planner, *planner.weaker]
    checked = (_checked_plan(each, view) for each in planners)
    return (
        next(filter(None, checked), ())
        or _shortest_plan(planners[-1], view)
        or _detour(engine, view, planner.effort, planner.stop)
        or _fills_for_deal(engine, view)
        or tuple(progress)[:1]
        or _detour(engine, view, planner.effort, planner.stop, never_worse=True)
    )


def is_gain(engine: Engine, view: State, move: int) -> bool:
    card = card_of(move)
    source = IN_RESERVE if move == DEAL else engine.source(view, card)
    if source == IN_RESERVE or column_of(move) == TO_FOUNDATION:
        return True
    has_one_parent = len(engine.parents[card]) == 1 and not engine.cells
    if has_one_parent and not any(card in fillers for fillers in engine.column_fillers):
        return True
    if source is not None and source != IN_CELL:
        pile = view.up[source]
        height = pile.index(card)
        if card not in engine.children[pile[height - 1]] if height else view.down[source]:
            return True
    after = engine.play(view, move)
    return after.removed != view.removed or engine.is_won(after)


def up_to_gain(engine: Engine, view: State, line: tuple[int, ...]) -> list[State]:
    """The table before each move of the line, up to its first gain. Empty if it has no gain."""
    tables = [view]
    for move in line:
        if is_gain(engine, tables[-1], move):
            return tables
        tables.append(engine.play(tables[-1], move))
    return []


def _most_work(planner: Planner) -> int:
    return min(10 * planner.effort, _LEAST_MOVES + planner.effort // 2)


def _checked_plan(planner: Planner, view: State) -> tuple[int, ...]:
    """The moves that the next hints will give up to a gain, and the plan from there."""
    passed: dict[State, int] = {}
    work_left = _most_work(planner)
    while view not in passed and work_left >= 0:
        line, work = planner.line(view)
        if not line:
            break
        if is_gain(planner.engine, view, line[0]) or planner.stop.stopped:
            return (*passed.values(), *line)
        passed[view], work_left = line[0], work_left - work
        view = planner.engine.play(view, line[0])
    return ()


def _shortest_plan(planner: Planner, view: State) -> tuple[int, ...]:
    """It plans from the view, from each table that a plan passes before its gain, and so on.

    One move along, the plans are either fewer, or the same ones with a shorter way in them.
    """
    starts, lines, work_left = [view], [], _most_work(planner)
    for start in starts:
        line, work = planner.line(start)
        tables, work_left = up_to_gain(planner.engine, start, line), work_left - work
        if not tables or work_left < 0 or planner.stop.stopped:
            return ()
        starts += [table for table in tables if table not in starts]
        lines += [(len(tables) - i, line[i:]) for i, table in enumerate(tables) if table == view]
    return min(lines)[1]


def _detour(
    engine: Engine, view: State, effort: int, stop: Stop, *, never_worse: bool = False
) -> tuple[int, ...]:
    """It goes out a whole layer of moves at a time, and gives up if a layer is too much.

    One move along, the layers still needed are a part of these, so the next hint finds the rest.
    Only a detour that is `never_worse` may end at the first better table: from a worse one, the
    first better table would be the one that it had just left.
    """
    # Between gains the face-up piles settle everything else.
    piles = frozenset if engine.columns_alike else tuple
    seen, tried = {piles(view.up)}, 0
    layer: list[tuple[State, tuple[int, ...]]] = [(view, ())]
    best_standing, to_best = engine.standing(view), layer[0][1]
    while layer:
        following, to_gain = [], None
        for table, line in layer:
            moves = engine.legal_moves(table)
            tried += len(moves)
            if tried > _LEAST_MOVES + effort or (tried > _LEAST_MOVES and stop()):
                return ()
            for move in () if to_gain else moves:
                if is_gain(engine, table, move):
                    to_gain = (*line, move)
                    break
                after = engine.play(table, move)
                if (key := piles(after.up)) not in seen:
                    seen.add(key)
                    if (standing := engine.standing(after)) > best_standing:
                        best_standing, to_best = standing, (*line, move)
                    if standing == best_standing or not never_worse:
                        following.append((after, (*line, move)))
        if to_gain or (never_worse and to_best):
            return to_gain or to_best
        layer = following
    return to_best


def _fills_for_deal(engine: Engine, view: State) -> tuple[int, ...]:
    """Fill the empty columns that hold back the reserve, which may be too long a detour to find."""
    fills: list[int] = []
    while engine.deal_fault(view) is RefusalReason.EMPTY_COLUMN:
        empty = view.up.count(b"")
        for move in engine.card_moves(view):
            if (after := engine.play(view, move)).up.count(b"") < empty:
                break
        else:
            return ()
        fills.append(move)
        view = after
    return (*fills, DEAL) if fills else ()
