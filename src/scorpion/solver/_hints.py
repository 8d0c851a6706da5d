"""Suggest a move from a view, in such a way that following the hints must come to an end.

A *gain* wins, or improves the table in a way that no move can take back: it turns a card, uses the
reserve, removes a run, lifts a card off one that it does not build on, or puts a card on the only
place that it can ever go to. A game has only so many, so it is enough that hints cannot circle
between gains. A hint is the first of these that there is:

1. The planner's move, if it is a gain, or if planning afresh after each move soon comes to one.
   The next hint then makes the same check on a shorter series.
2. A move along a shortest *detour* to a gain, or to the best table if no gain can be reached.
3. A move into an empty column, if filling them all in that way lets the reserve be dealt.
4. Any progress move. Those cannot go on for ever.

Each leads only to itself, to an earlier one or to a gain, whatever the rules.
"""

from collections.abc import Callable
from typing import Final

from .._base.errors import whole_number
from .._engine.engine import Engine
from .._engine.state import DEAL, IN_CELL, IN_RESERVE, State, card_of
from .._engine.terms import RefusalReason
from .._position.tableau_and_view import View, state_of
from .._variant.variant import engine_of
from ._advice import Advice, Hint, explain
from ._planner import Planner
from ._proofs.pruner import Pruner
from ._search.search import Stop

__all__ = ["Advice", "Hint"]  # pickles of 0.1.0 look for these here

#: How hard `hint` works. Its time grows about in step with this.
DEFAULT_EFFORT: Final = 6000
MAX_EFFORT = 10**7
#: So many moves are tried whatever the effort and the clock say, since a player needs some hint.
_LEAST_MOVES = 500


def hint(
    view: View,
    *,
    effort: int = DEFAULT_EFFORT,
    time_limit: float | None = None,
    cancel: Callable[[], bool] | None = None,
) -> Hint | None:
    """Suggest a move from what the player can see. More `effort` is stronger and slower.

    The same view always gives the same hint, and following hints never goes in circles. The
    answer is None when the game is over, and rarely before: when only idle moves are left, and
    there are too many series of them to try.

    After `time_limit` seconds, or once ``cancel()`` is true, it gives the best move so far. Such
    a hint need not repeat, and can take back the one before.

    >>> print(hint(View.parse("1: [?] 9C 4H\\n2: TC", partial=True)))
    Move the 9♣ to column 2. It turns up a face-down card in column 1.
    """
    if not isinstance(view, View):
        raise TypeError(f"a hint takes a View, such as tableau.view(), not {type(view).__name__}")
    effort, stop = whole_number(effort, 1, MAX_EFFORT, "the effort"), Stop(time_limit, cancel)
    pruner, state = Pruner(engine_of(view.variant)), state_of(view)
    if not (line := hinted_line(pruner, state, effort, stop)):
        return None
    if explain(view, line).advice is Advice.EMPTIES_COLUMN_FOR and not stop():
        # This reason promises the next move, so the next hint is asked what that will be.
        line = (line[0], *hinted_line(pruner, pruner.engine.play(state, line[0]), effort, stop))
    return explain(view, line)


def hinted_line(pruner: Pruner, view: State, effort: int, stop: Stop) -> tuple[int, ...]:
    engine = pruner.engine
    progress = (move for move in engine.legal_moves(view) if not engine.is_idle(view, move))
    return (
        _checked_plan(Planner(pruner, effort, stop), view)
        or _detour(engine, view, effort, stop)
        or _fills_for_deal(engine, view)
        or tuple(progress)[:1]
    )


def is_gain(engine: Engine, view: State, move: int) -> bool:
    card = card_of(move)
    source = IN_RESERVE if move == DEAL else engine.source(view, card)
    if source == IN_RESERVE:
        return True
    if len(engine.parents[card]) == 1 and not (engine.cells or card in engine.fillers):
        return True
    if source is not None and source != IN_CELL:
        pile = view.down[source] + view.up[source]
        height = pile.index(card)
        if height and card not in engine.children[pile[height - 1]]:  # none builds on a hidden card
            return True
    after = engine.play(view, move)
    return after.removed != view.removed or engine.is_won(after)


def _checked_plan(planner: Planner, view: State) -> tuple[int, ...]:
    """The moves that the next hints will give up to a gain, and the plan from there."""
    passed: dict[State, int] = {}
    most = min(10 * planner.effort, _LEAST_MOVES + planner.effort // 2)
    while view not in passed and planner.work <= most:
        if not (line := planner.line(view)):
            break
        if is_gain(planner.engine, view, line[0]) or planner.stop.stopped:
            return (*passed.values(), *line)
        passed[view] = line[0]
        view = planner.engine.play(view, line[0])
    return ()


def _detour(engine: Engine, view: State, effort: int, stop: Stop) -> tuple[int, ...]:
    """It goes out a whole layer of moves at a time, and gives up if a layer is too much.

    One move along, the layers still needed are a part of these, so the next hint finds the rest.
    """
    # Between gains the face-up piles settle everything else, and their order cannot matter.
    seen, tried = {frozenset(view.up)}, 0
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
                if (key := frozenset(after.up)) not in seen:
                    seen.add(key)
                    following.append((after, (*line, move)))
                    if (standing := engine.standing(after)) > best_standing:
                        best_standing, to_best = standing, (*line, move)
        if to_gain:
            return to_gain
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
