"""Suggest a move from a view."""

from collections.abc import Callable
from typing import Final

import attrs

from ..._base import whole_number
from ..._position import View, state_of
from ..._variant import engine_of
from .._proofs import Pruner
from .._search import Stop
from .advice import Hint
from .policy import choose
from .reasons import explain

#: About how many positions `hint` looks at.
DEFAULT_EFFORT: Final = 6000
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
    answer is None when the game is over, and rarely before: when only idle moves are left, and
    there are too many series of them to try.

    After `time_limit` seconds, or once ``cancel()`` is true, it gives the best move so far. Such
    a hint need not repeat, and can take back the one before.

    >>> print(hint(View.parse("1: [?] 9C 4H\\n2: TC", partial=True)))
    Move the 9♣ to column 2. It turns up a face-down card in column 1.
    """
    if not isinstance(view, View):
        raise TypeError(f"a hint takes a View, such as tableau.view(), not {type(view).__name__}")
    engine, state = engine_of(view.variant), state_of(view)
    effort, stop = whole_number(effort, 1, MAX_EFFORT, "the effort"), Stop(time_limit, cancel)
    move = choose(Pruner(engine), state, effort, stop)
    return None if move is None else attrs.evolve(explain(engine, state, move), view=view)
