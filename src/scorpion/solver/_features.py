"""What games build from the solver: winnable deals, auto-finish and the point of no return."""

from collections.abc import Callable

import attrs

from .._base import ScorpionError, require, whole_number
from .._base.limits import MAX_DEAL_NUMBER
from .._engine import check_deal_number, random_deal_number
from .._game import Game
from .._moves import Action
from .._position import Tableau
from .._variant import Variant
from ._solve import DEFAULT_BUDGET, MAX_BUDGET, Solution, Verdict, solve


def winnable_deal(
    variant: Variant,
    start: int | None = None,
    *,
    budget: int = DEFAULT_BUDGET,
    tries: int = 1000,
    cancel: Callable[[], bool] | None = None,
) -> int:
    """The number of a deal proved winnable: the first from `start` on, or else a random one.

    Deals that `budget` does not settle are passed over. After `tries` deals with no win, or
    once ``cancel()`` is true, it raises `ScorpionError`.

    >>> winnable_deal(SCORPION_II, 1)
    1
    """
    require(variant, Variant, "the variant")
    whole_number(tries, 1, MAX_BUDGET, "the number of tries")
    if start is not None:
        tries = min(tries, MAX_DEAL_NUMBER + 1 - check_deal_number(start))
    for offset in range(tries):
        if cancel and cancel():
            raise ScorpionError("the search for a winnable deal was cancelled")
        number = random_deal_number() if start is None else start + offset
        if solve(variant.deal(number), budget=budget, cancel=cancel).verdict is Verdict.WINNABLE:
            return number
    raise ScorpionError(f"no winnable deal of {variant.name} was found among the {tries:,} tried")


def auto_finish(tableau: Tableau, *, budget: int = DEFAULT_BUDGET) -> tuple[Action, ...] | None:
    """The moves that win from here, if no card is hidden and a win is found. Else None.

    >>> auto_finish(Tableau.parse("1: KS QS JS TS 9S 8S 7S\\n2: 6S 5S 4S 3S 2S AS", partial=True))
    (Move.parse('6S>1'),)
    """
    _, down, reserve, _, _ = require(tableau, Tableau, "the position")._state
    if any(down) or (reserve and not tableau.variant.open_reserve):
        return None
    return solve(tableau, budget=budget).moves or None


@attrs.frozen
class TurningPoint:
    """Where a game was thrown away."""

    #: How many moves had been played: ``game.moves[index]`` is the one that lost.
    index: int
    #: The last position that could still be won.
    tableau: Tableau
    #: The move that was played there.
    played: Action
    #: A move that would have kept the game winnable.
    better: Action
    #: False if the next position was too hard to settle, so that the slip may have come later.
    proved: bool


def point_of_no_return(game: Game, *, budget: int = DEFAULT_BUDGET) -> TurningPoint | None:
    """The last position of a lost game that could still be won, and a move that kept it so.

    It is None unless the game is proved unwinnable now, and proved winnable at some earlier
    point. It is worked out from the hidden cards, so the better move may be one that no player
    could have known.

    >>> text = "1: KS QS JS TS 9S 8S 7S\\n2: 6S 5S 4S 3S 2S AS"
    >>> point_of_no_return(Game(Tableau.parse(text, partial=True))) is None  # not lost
    True
    """
    moves = require(game, Game, "the game").moves
    positions = [game.start]
    for move in moves:
        positions.append(positions[-1].play(move))
    solutions: dict[int, Solution] = {}

    def verdict(index: int) -> Verdict:
        if index not in solutions:
            solutions[index] = solve(positions[index], budget=budget)
        return solutions[index].verdict

    if verdict(len(moves)) is not Verdict.UNWINNABLE:
        return None
    # Every position before a winnable one is winnable, so the last can be found by halving.
    winnable, beyond = -1, len(moves)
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
    if winnable < 0:
        return None
    better = solutions[winnable].moves[0]
    proved = verdict(winnable + 1) is Verdict.UNWINNABLE
    return TurningPoint(winnable, positions[winnable], moves[winnable], better, proved)
