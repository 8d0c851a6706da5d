"""Play out a game that holds no more surprises."""

from .._base import require
from .._engine import conceal
from .._moves import Action
from .._position import Tableau, state_of
from .._variant import engine_of
from ._solve import DEFAULT_BUDGET, solve


def auto_finish(tableau: Tableau, *, budget: int = DEFAULT_BUDGET) -> tuple[Action, ...] | None:
    """The moves that win from here, if no card is hidden and a win is found. Else None.

    >>> auto_finish(Tableau.parse("1: KS QS JS TS 9S 8S 7S\\n2: 6S 5S 4S 3S 2S AS", partial=True))
    (Move.parse('6S>1'),)
    """
    state = state_of(require(tableau, Tableau, "the position"))
    if conceal(engine_of(tableau.variant), state) != state:
        return None
    return solve(tableau, budget=budget).moves or None
