"""Can this deal be won, and what should I play?

`hint` is fair: it sees only a view. Everything else here sees the hidden cards.
"""

from .._base import publish as _publish
from ._dead_ends import DeadEnd, DeadEndReason, why_dead
from ._features import TurningPoint, auto_finish, point_of_no_return, winnable_deal
from ._hints import DEFAULT_EFFORT, Advice, Hint, hint
from ._solve import DEFAULT_BUDGET, Solution, Verdict, solve
from ._survey import SurveyResult, Tally, survey

__all__ = [
    "DEFAULT_BUDGET",
    "DEFAULT_EFFORT",
    "Advice",
    "DeadEnd",
    "DeadEndReason",
    "Hint",
    "Solution",
    "SurveyResult",
    "Tally",
    "TurningPoint",
    "Verdict",
    "auto_finish",
    "hint",
    "point_of_no_return",
    "solve",
    "survey",
    "why_dead",
    "winnable_deal",
]

_publish(__name__)
