"""Can this deal be won, and what should I play?

`hint`, `chance` and `odds` are fair: they see only a view. `review` blames a move only for what the
player could see. All else here sees the hidden cards. A name outside `__all__` is not public.
"""

from ._advice import Advice, Hint
from ._advice import name_move as name_move
from ._chance import chance
from ._chance import say_chance as say_chance
from ._coach.choice import DEFAULT_EFFORT
from ._dead_ends import DeadEnd, DeadEndReason, why_dead
from ._deals import winnable_deal
from ._grade import Difficulty, Grade, grade
from ._hints import hint
from ._odds import instead_of_odds as instead_of_odds
from ._odds import odds
from ._review import Judgement, Remark, review
from ._solve import (
    DEFAULT_BUDGET,
    Solution,
    TurningPoint,
    Verdict,
    auto_finish,
    solve,
)
from ._survey import SurveyResult, Tally, survey
from ._way_back import NoWayBack, point_of_no_return, way_back

__all__ = [
    "DEFAULT_BUDGET",
    "DEFAULT_EFFORT",
    "Advice",
    "DeadEnd",
    "DeadEndReason",
    "Difficulty",
    "Grade",
    "Hint",
    "Judgement",
    "NoWayBack",
    "Remark",
    "Solution",
    "SurveyResult",
    "Tally",
    "TurningPoint",
    "Verdict",
    "auto_finish",
    "chance",
    "grade",
    "hint",
    "odds",
    "point_of_no_return",
    "review",
    "solve",
    "survey",
    "way_back",
    "why_dead",
    "winnable_deal",
]
