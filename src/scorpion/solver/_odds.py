"""The odds of each move: in how many of the ways that the hidden cards could lie a win is left."""

import random
from collections.abc import Callable, Iterator
from itertools import chain, combinations, islice, permutations, product, repeat
from math import comb, factorial, prod
from typing import Final

from .._base.errors import whole_number
from .._engine.engine import Engine
from .._engine.hidden import hidden_pools, sample, with_hidden
from .._engine.state import State
from .._moves import Action
from .._position.tableau_and_view import View, state_of
from .._variant.variant import engine_of
from ._proofs.pruner import Pruner
from ._search.lines import Landing, replay, trace
from ._search.search import Stop, search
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
    stop = Stop(time_limit, cancel)
    ways, exact = ways_of(engine, state, samples, b"odds")
    count = exact or samples
    solver = WaySolver(Pruner(engine), budget * max(samples, count) // count, stop)
    moves = engine.legal_moves(state)
    # One way at a time, so that all moves have been tried on the same ones if it is stopped.
    found: list[dict[int, Verdict]] = []
    for start in islice(ways, count if moves else 0):
        way = Way()
        lost = solver.verdict(way, start) is Verdict.UNWINNABLE
        verdicts = {
            move: Verdict.UNWINNABLE if lost else solver.verdict(way, engine.play(start, move))
            for move in moves
        }
        if stop():
            break
        found.append(verdicts)
    tallies = {move: tally_of([each[move] for each in found], count) for move in moves}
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


def tally_of(verdicts: list[Verdict], ways: int) -> Tally:
    winnable, unwinnable = verdicts.count(Verdict.WINNABLE), verdicts.count(Verdict.UNWINNABLE)
    return Tally(winnable, unwinnable, ways - winnable - unwinnable)


class Way:
    """What is known of the tables that come from one way that the hidden cards could lie."""

    def __init__(self) -> None:
        self.verdicts: dict[State, Verdict] = {}
        #: The first win that was found, and the latest. Either often serves for another table.
        self.wins: list[list[Landing]] = []


def ways_of(engine: Engine, view: State, most: int, purpose: bytes) -> tuple[Iterator[State], int]:
    """Every way and their number, if there are few enough. Otherwise endless guesses, and 0.

    The view and the purpose are the only seed of the guesses, so they always repeat.
    """
    pools = hidden_pools(engine, view)
    count = factorial(sum(pool.taken for pool in pools))
    count *= prod(comb(len(pool.cards), pool.taken) for pool in pools)
    if count <= max(most, _WAYS_OF_FOUR_CARDS):
        choices = product(*(combinations(pool.cards, pool.taken) for pool in pools))
        orders = (order for chosen in choices for order in permutations(chain(*chosen)))
        return (with_hidden(view, bytes(order)) for order in orders), count
    draw = random.Random(b"\xff".join((*view.up, *view.down, view.reserve)) + view.cells + purpose)
    return (sample(engine, view, draw.random, pools) for _ in repeat(None)), 0


class WaySolver:
    """Settles tables in which every card is known, and counts its work in positions."""

    def __init__(self, pruner: Pruner, budget: int, stop: Stop) -> None:
        self.pruner, self.budget, self.stop, self.work = pruner, budget, stop, 0

    def verdict(self, way: Way, table: State) -> Verdict:
        if table not in way.verdicts:
            way.verdicts[table] = Verdict.UNKNOWN if self.stop() else self._settle(way, table)
        return way.verdicts[table]

    def _settle(self, way: Way, table: State) -> Verdict:
        engine = self.pruner.engine
        self.work += 2 + 4 * len(way.wins)  # about what a guess and a replay cost
        if any(replay(engine, table, win) is not None for win in way.wins):
            return Verdict.WINNABLE
        outcome = search(self.pruner, table, self.budget, self.stop)
        self.work += outcome.positions
        if outcome.line:
            way.wins[1:] = [trace(engine, table, outcome.line)[0]]
        return verdict_of(outcome)
