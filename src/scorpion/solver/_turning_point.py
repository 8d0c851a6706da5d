"""Find the move that threw a game away, with every card in sight."""

from collections.abc import Callable
from functools import cache

import attrs

from .._base import require
from .._game import Edit, Game
from .._moves import Action
from .._position import Tableau
from ._search import Stop
from ._solve import DEFAULT_BUDGET, Solution, Verdict, check_budget, solve


@attrs.frozen
class TurningPoint:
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


def point_of_no_return(
    game: Game,
    *,
    budget: int = DEFAULT_BUDGET,
    time_limit: float | None = None,
    cancel: Callable[[], bool] | None = None,
) -> TurningPoint | None:
    """The last position of a lost game that could still be won, and a move that kept it so.

    It is None unless the game is proved unwinnable now, and proved winnable at some earlier
    point. It is also None if an edit, and no move, lost the game. It sees the hidden cards, so the
    better move may be one that no player could have known: `review` is the fair judge.

    After `time_limit` seconds, or once ``cancel()`` is true, it gives the latest position that it
    has proved winnable so far, if any.

    >>> point = point_of_no_return(Game.new(SCORPION, 49).play("5S>6"))
    >>> point.index, point.better
    (0, Move.parse('6S>5'))
    """
    moves, positions = require(game, Game, "the game").moves, game.positions
    budget, stop = check_budget(budget), Stop(time_limit, cancel)

    @cache
    def solution(index: int) -> Solution:
        if stop():
            return Solution(Verdict.UNKNOWN, (), 0)
        return solve(positions[index], budget=budget, cancel=stop)

    def verdict(index: int) -> Verdict:
        return solution(index).verdict

    if verdict(len(moves)) is not Verdict.UNWINNABLE:
        return None
    # An edit can win a game back or lose it, so each stretch of moves is searched by itself.
    starts = [0, *(index + 1 for index, move in enumerate(moves) if isinstance(move, Edit))]
    end = len(moves)
    for start in reversed(starts):
        if verdict(end) is Verdict.WINNABLE:
            return None  # the edit that followed lost it
        if (index := _last_winnable(verdict, start, end)) is not None:
            played = moves[index]
            assert not isinstance(played, Edit)
            proved = verdict(index + 1) is Verdict.UNWINNABLE
            return TurningPoint(index, positions[index], played, solution(index).moves[0], proved)
        end = start - 1
    return None


def _last_winnable(verdict: Callable[[int], Verdict], start: int, end: int) -> int | None:
    """Between edits, every position before a winnable one is winnable, so halving finds it."""
    winnable, beyond = start - 1, end
    while beyond - winnable > 1:
        middle = (winnable + beyond) // 2
        # An unknown says nothing of either half: go on to the next position that is settled.
        settled = next(
            (i for i in range(middle, beyond) if verdict(i) is not Verdict.UNKNOWN), None
        )
        if settled is not None and verdict(settled) is Verdict.WINNABLE:
            winnable = settled
        else:
            beyond = middle
    return winnable if winnable >= start else None
