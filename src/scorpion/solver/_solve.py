"""Can this position be won, by a player who sees every card?"""

import enum
from collections.abc import Callable
from itertools import count
from types import MappingProxyType
from typing import Final

import attrs

from .._base import AnyLanguage, Phrase, require, whole_number
from .._moves import Action
from .._position import Tableau, state_of
from .._variant import engine_of
from ._search import Chooser, Outcome, Stop, Traits, search, tidy_line

#: How many positions `solve` searches before it answers `unknown`.
DEFAULT_BUDGET: Final = 50_000
MAX_BUDGET = 10**12
_TIDYING_PER_POSITION = 20  # in moves replayed


class Verdict(enum.StrEnum):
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


@attrs.frozen
class Solution:
    """What `solve` found.

    >>> solve(SCORPION.deal(1))
    Solution(verdict=<Verdict.UNWINNABLE: 'unwinnable'>, moves=(), positions=1)
    """

    verdict: Verdict
    #: A line that wins through `play`, if the verdict is `winnable`. It reveals hidden cards.
    moves: tuple[Action, ...] = attrs.field(converter=tuple[Action, ...])
    #: How many positions were searched.
    positions: int


def verdict_of(outcome: Outcome) -> Verdict:
    if outcome.line is not None:
        return Verdict.WINNABLE
    return Verdict.UNWINNABLE if outcome.complete else Verdict.UNKNOWN


def check_budget(budget: int) -> int:
    return whole_number(budget, 1, MAX_BUDGET, "the budget")


def solve(
    tableau: Tableau,
    *,
    budget: int = DEFAULT_BUDGET,
    time_limit: float | None = None,
    progress: Callable[[int], object] | None = None,
    cancel: Callable[[], bool] | None = None,
) -> Solution:
    """Search for a win, seeing all the cards.

    The search gives up after `budget` positions, which bounds its time and memory and makes its
    answer repeat exactly. It also gives up after `time_limit` seconds, or once ``cancel()`` is
    true; a line found by then still wins, but may not be tidied. As it goes it calls `progress`
    with the number of positions so far.

    >>> solution = solve(SCORPION_II.deal(1))
    >>> solution.verdict.value, Game(SCORPION_II.deal(1), solution.moves).tableau.status.value
    ('winnable', 'won')
    """
    engine = engine_of(require(tableau, Tableau, "the position to solve").variant)
    budget, stop = check_budget(budget), Stop(time_limit, cancel)
    traits, root = Traits(engine), state_of(tableau)
    outcome = search(Chooser(traits), root, budget, stop, progress)
    line = outcome.line or []
    if line:
        replays, most = count(), _TIDYING_PER_POSITION * max(budget, DEFAULT_BUDGET) // len(line)
        line = tidy_line(traits, root, line, lambda: next(replays) > most or stop())
    return Solution(verdict_of(outcome), [engine.actions[move] for move in line], outcome.positions)
