"""The odds of each move: in how many of the ways that the hidden cards could lie a win is left."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Final

from .._base import whole_number
from .._engine import State
from .._moves import Action
from .._position import View, state_of
from .._variant import engine_of
from ._guessing import count_ways, every_way, guesses
from ._lines import replay, trace
from ._proofs import Pruner
from ._search import Stop, search
from ._solve import Verdict, check_budget, verdict_of
from ._survey import Tally

SAMPLES: Final = 100
BUDGET_PER_WAY: Final = 1000
MAX_SAMPLES = 100_000
_WAYS_OF_FOUR_CARDS = 24


def odds(
    view: View,
    *,
    samples: int = SAMPLES,
    budget: int = BUDGET_PER_WAY,
    time_limit: float | None = None,
    cancel: Callable[[], bool] | None = None,
) -> tuple[tuple[Action, Tally], ...]:
    """Each legal move, best first, with a count of the ways in which it leaves a win.

    A *way* is one way that the hidden cards could lie. With four hidden cards or fewer, or no more
    ways than `samples`, every way is tried and the count is exact. Otherwise that many are drawn,
    the same for every move. This is the chance that a win exists, which is more than a player's
    chance of finding it. The same view always gives the same odds.

    A way is `unknown` if a search of `budget` positions does not settle it; where there are fewer
    ways than samples, they share what that saves. So are the ways not reached after `time_limit`
    seconds, or once ``cancel()`` is true.

    >>> view = View.parse("1: 3S 2S AS JS TS\\n2: [?] 9S 8S 7S 6S 5S 4S\\n3: KS", partial=True)
    >>> [(str(move), tally.win_rate) for move, tally in odds(view)]
    [('9S>1', 1.0), ('3S>2', 0.0)]
    """
    if not isinstance(view, View):
        raise TypeError(f"odds take a View, such as tableau.view(), not {type(view).__name__}")
    engine, state = engine_of(view.variant), state_of(view)
    samples, budget = check_samples(samples), check_budget(budget)
    ways = Ways(Pruner(engine), state, samples, budget, Stop(time_limit, cancel))
    moves = engine.legal_moves(state)
    # One way at a time, so that all moves have been tried on the same ones if it is stopped.
    counts: dict[int, Counter[Verdict]] = {move: Counter() for move in moves}
    for way in ways if moves else ():
        verdicts = [way.after(move) for move in moves]
        if ways.stop.stopped:
            break
        for move, verdict in zip(moves, verdicts, strict=True):
            counts[move][verdict] += 1
    tallies = {move: ways.tally(counts[move]) for move in moves}
    moves.sort(
        key=lambda move: (
            -tallies[move].winnable,
            tallies[move].unwinnable,
            engine.is_idle(state, move),
        )
    )
    return tuple((engine.actions[move], tallies[move]) for move in moves)


def check_samples(samples: int) -> int:
    return whole_number(samples, 1, MAX_SAMPLES, "the number of samples")


class Ways:
    """The ways to try for one view: all that there are, or a sample. Each is made as it is met."""

    def __init__(self, pruner: Pruner, view: State, samples: int, budget: int, stop: Stop) -> None:
        self.pruner, self.view, self.stop = pruner, view, stop
        there_are = count_ways(pruner.engine, view)
        self.exact = there_are <= max(samples, _WAYS_OF_FOUR_CARDS)
        self.count = there_are if self.exact else samples
        self.budget = budget * max(samples, self.count) // self.count

    def __iter__(self) -> Iterator["Way"]:
        engine, view = self.pruner.engine, self.view
        # Other guesses than a hint's, or a review would judge a hint by its own evidence.
        states = every_way(engine, view) if self.exact else guesses(engine, view, b"odds")
        for state in islice(states, self.count):
            if self.stop():
                return
            yield Way(self.pruner, state, self.budget, self.stop)

    def tally(self, counts: Counter[Verdict]) -> Tally:
        winnable, unwinnable = counts[Verdict.WINNABLE], counts[Verdict.UNWINNABLE]
        return Tally(winnable, unwinnable, self.count - winnable - unwinnable)


class Way:
    """A position with every card known. One search of it settles most of its moves as well."""

    def __init__(self, pruner: Pruner, state: State, budget: int, stop: Stop) -> None:
        self._pruner, self._state, self._budget, self._stop = pruner, state, budget, stop
        outcome = search(pruner, state, budget, stop)
        self.verdict = verdict_of(outcome)
        self._win = trace(pruner.engine, state, outcome.line)[0] if outcome.line else []
        self._verdicts = dict.fromkeys((outcome.line or ())[:1], Verdict.WINNABLE)

    def after(self, move: int) -> Verdict:
        """Whether the game can be won after this move."""
        if self.verdict is Verdict.UNWINNABLE:
            return self.verdict
        if move not in self._verdicts:
            self._verdicts[move] = self._settle(move)
        return self._verdicts[move]

    def _settle(self, move: int) -> Verdict:
        if self._stop():
            return Verdict.UNKNOWN
        engine = self._pruner.engine
        state = engine.play(self._state, move)
        if replay(engine, state, self._win) is not None:
            return Verdict.WINNABLE
        return verdict_of(search(self._pruner, state, self._budget, self._stop))
