"""Suggest a move from what the player can see."""

from collections.abc import Callable

import attrs

from .._base.errors import whole_number
from .._position.tableau_and_view import View, state_of
from .._variant.variant import engine_of
from ._advice import Advice, Hint
from ._coach.choice import DEFAULT_EFFORT, hinted_line
from ._coach.planner import Planner
from ._coach.reasons import explain
from ._proofs.pruner import Pruner
from ._stop import Stop

MAX_EFFORT = 10**7


def hint(
    view: View,
    *,
    effort: int = DEFAULT_EFFORT,
    time_limit: float | None = None,
    cancel: Callable[[], bool] | None = None,
) -> Hint | None:
    """Suggest a move from what the player can see. More `effort` is stronger and slower.

    The same view always gives the same hint, and following hints never goes in circles. The
    answer is None when the game is over, and when no way on is found: the reserve can never be
    dealt, or only idle moves are left and none of the series that it tries leads anywhere.

    After `time_limit` seconds, or once ``cancel()`` is true, it gives the best move so far. Such
    a hint need not repeat, and can take back the one before.

    >>> print(hint(View.parse("1: [?] 9C 4H\\n2: TC", partial=True)))
    Move the 9♣ to column 2. It turns up a face-down card in column 1.
    """
    if not isinstance(view, View):
        raise TypeError(f"a hint takes a View, such as tableau.view(), not {type(view).__name__}")
    effort, stop = whole_number(effort, 1, MAX_EFFORT, "the effort"), Stop(time_limit, cancel)
    planner, state = Planner(Pruner(engine_of(view.variant)), effort, stop), state_of(view)
    if not (line := hinted_line(planner, state)):
        return None
    if (found := explain(view, line)).advice is not Advice.EMPTIES_COLUMN_FOR or stop():
        return found
    # This reason promises the next move, so the next hint is asked what that will be. After a
    # long search that would take too long, and the promise is left out.
    if planner.work_so_far() > effort // 2:
        return attrs.evolve(found, advice=Advice.EMPTIES_COLUMN, card=None)
    return explain(view, (line[0], *hinted_line(planner, planner.engine.play(state, line[0]))))
