"""Can this position be won, by a player who sees every card?"""

from collections.abc import Callable
from types import MappingProxyType
from typing import Any, Final

import attrs

from .._base.errors import ScorpionError, require, whole_number
from .._base.language import AnyLanguage, Phrase
from .._base.pickles import GrownValue, Word
from .._engine.hidden import conceal
from .._engine.state import State
from .._moves import Action
from .._position.tableau_and_view import Tableau, state_of, tableau_of
from .._variant.variant import Variant, engine_of
from ._advice import name_move
from ._proofs.pruner import Pruner
from ._search.goals import search_for
from ._search.lines import tidy_line, tidying_limit
from ._search.search import Outcome, search
from ._stop import Stop

#: How many positions `solve` searches before it answers `unknown`.
DEFAULT_BUDGET: Final = 50_000
MAX_BUDGET = 10**12


class Verdict(Word):
    """The solver's answer. `unwinnable` is always a proof.

    >>> solve(SCORPION.deal(1)).verdict
    <Verdict.UNWINNABLE: 'unwinnable'>
    """

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"

    def describe(self, language: AnyLanguage = "en") -> str:
        """The verdict as a sentence."""
        return _SENTENCES[self].say(language)


_SENTENCES = MappingProxyType(
    {
        Verdict.WINNABLE: Phrase("This game can be won"),
        Verdict.UNWINNABLE: Phrase("This game cannot be won"),
        Verdict.UNKNOWN: Phrase("The search ended without an answer"),
    }
)
_TOO_FEW_MOVES = Phrase("This game cannot be won in so few moves")
_GOAL_REACHED = Phrase("The goal can be reached")
_GOAL_NOT_REACHED = Phrase("The goal cannot be reached")
_TOO_FEW_FOR_THE_GOAL = Phrase("The goal cannot be reached in so few moves")


@attrs.frozen(getstate_setstate=False)
class Solution(GrownValue):
    """What `solve` found.

    >>> solve(SCORPION.deal(1))
    Solution(verdict=<Verdict.UNWINNABLE: 'unwinnable'>, moves=(), positions=1)
    """

    verdict: Verdict
    #: A line that wins or reaches the goal, if the verdict is `winnable`. It reveals hidden cards.
    moves: tuple[Action, ...] = attrs.field(converter=tuple[Action, ...])
    #: How many positions were searched.
    positions: int
    #: Whether the verdict is about a goal in place of a win, and the move limit that it is for.
    has_goal: bool = attrs.field(default=False, repr=False)
    max_moves: int | None = attrs.field(default=None, repr=False)

    def describe(self, language: AnyLanguage = "en") -> str:
        """The verdict as a sentence, which allows for the goal and the move limit."""
        if self.verdict is Verdict.UNWINNABLE and self.max_moves is not None:
            return (_TOO_FEW_FOR_THE_GOAL if self.has_goal else _TOO_FEW_MOVES).say(language)
        if self.has_goal and self.verdict is not Verdict.UNKNOWN:
            is_reached = self.verdict is Verdict.WINNABLE
            return (_GOAL_REACHED if is_reached else _GOAL_NOT_REACHED).say(language)
        return self.verdict.describe(language)

    def to_dict(self, language: AnyLanguage = "en") -> dict[str, Any]:
        """The solution as JSON-ready data, with the verdict as a sentence."""
        moves = [str(move) for move in self.moves]
        found = {"verdict": self.verdict.value, "moves": moves, "positions": self.positions}
        return {"version": 1, **found, "message": self.describe(language)}


def verdict_of(outcome: Outcome) -> Verdict:
    if outcome.line is not None:
        return Verdict.WINNABLE
    return Verdict.UNWINNABLE if outcome.complete else Verdict.UNKNOWN


def check_budget(budget: int) -> int:
    return whole_number(budget, 1, MAX_BUDGET, "the budget")


def solve(
    tableau: Tableau,
    *,
    goal: Callable[[Tableau], object] | None = None,
    max_moves: int | None = None,
    budget: int = DEFAULT_BUDGET,
    time_limit: float | None = None,
    progress: Callable[[int], object] | None = None,
    cancel: Callable[[], bool] | None = None,
) -> Solution:
    """Search for a win, seeing all the cards.

    A `goal` takes the place of winning: the search is then for a table that makes ``goal(table)``
    true, which may be the start. With `max_moves`, only lines of at most so many moves count. The
    line that is found need not be the shortest.

    The search gives up after `budget` positions, which bounds its time and memory and makes its
    answer repeat exactly. It also gives up after `time_limit` seconds, or once ``cancel()`` is
    true; a line found by then still wins, but may not be tidied. As it goes it calls `progress`
    with the number of positions so far.

    >>> solution = solve(SCORPION_II.deal(1))
    >>> solution.verdict.value, Game(SCORPION_II.deal(1), solution.moves).tableau.status.value
    ('winnable', 'won')
    >>> solve(SCORPION.deal(1), goal=lambda table: table.score >= 5, max_moves=3).verdict.value
    'unwinnable'
    """
    variant = require(tableau, Tableau, "the position to solve").variant
    budget, stop = check_budget(budget), Stop(time_limit, cancel)
    if max_moves is not None:
        max_moves = whole_number(max_moves, 0, MAX_BUDGET, "max_moves")
    pruner, root = Pruner(engine_of(variant)), state_of(tableau)
    is_met = None if goal is None else _CallersGoal(goal, variant)
    if is_met is None and max_moves is None:
        outcome = search(pruner, root, budget, stop, progress)
    else:
        limit = MAX_BUDGET if max_moves is None else max_moves
        outcome = search_for(pruner, root, is_met, limit, budget, stop, progress)
    if is_met and outcome.positions and not is_met.has_answered:
        raise ScorpionError(
            "the goal answers None for every table, and must answer True or False; "
            "is a 'return' missing?"
        )
    if line := outcome.line or []:
        line = tidy_line(pruner.traits, root, line, tidying_limit(line, budget, stop), is_met)
    moves = [pruner.engine.actions[move] for move in line]
    return Solution(verdict_of(outcome), moves, outcome.positions, goal is not None, max_moves)


class _CallersGoal:
    """Asks a goal about the engine's states."""

    def __init__(self, goal: Callable[[Tableau], object], variant: Variant) -> None:
        if not callable(goal):
            raise TypeError(f"the goal must be a function, not {type(goal).__name__}")
        self._goal, self._variant, self.has_answered = goal, variant, False

    def __call__(self, state: State) -> object:
        answer = self._goal(tableau_of(self._variant, state))
        self.has_answered |= answer is not None
        return answer


def auto_finish(
    tableau: Tableau,
    *,
    budget: int = DEFAULT_BUDGET,
    time_limit: float | None = None,
    cancel: Callable[[], bool] | None = None,
) -> tuple[Action, ...] | None:
    """The moves that win from here, if no card is hidden and `solve` finds a win. Else None.

    >>> auto_finish(Tableau.parse("1: KS QS JS TS 9S 8S 7S\\n2: 6S 5S 4S 3S 2S AS", partial=True))
    (Move.parse('6S>1'),)
    """
    state = state_of(require(tableau, Tableau, "the position"))
    if conceal(engine_of(tableau.variant), state) != state:
        return None
    return solve(tableau, budget=budget, time_limit=time_limit, cancel=cancel).moves or None


_STILL_WINNABLE = Phrase("You can still win from here.")


@attrs.frozen(getstate_setstate=False)
class TurningPoint(GrownValue):
    """Where a game was thrown away. It is worked out from the hidden cards, and holds them.

    >>> point_of_no_return(Game.new(SCORPION, 49).play("5S>6")).played
    Move.parse('5S>6')
    """

    #: How many moves and edits had been made: ``game.moves[index]`` is the move that lost.
    index: int
    #: The last position that could still be won.
    tableau: Tableau
    #: The move that was played there.
    played: Action
    #: A move that would have kept the game winnable.
    better: Action
    #: False if the next position was not settled, so that the slip may have come later.
    proved: bool
    #: The moves that win from `tableau`, of which `better` is the first.
    line: tuple[Action, ...] = attrs.field(
        default=attrs.Factory(lambda self: (self.better,), takes_self=True),
        converter=tuple[Action, ...],
        repr=False,
    )

    def describe(self, language: AnyLanguage = "en") -> str:
        """What to tell a player who has gone back to `tableau`."""
        move = name_move(self.better, self.tableau.view(), language)
        return f"{_STILL_WINNABLE.say(language)} {move}."

    def to_dict(self, language: AnyLanguage = "en") -> dict[str, Any]:
        """The turning point as JSON-ready data. It has no table, since `index` says which it is."""
        return {
            "version": 1,
            "index": self.index,
            "played": str(self.played),
            "better": str(self.better),
            "proved": self.proved,
            "line": [str(move) for move in self.line],
            "message": self.describe(language),
        }
