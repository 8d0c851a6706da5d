"""A *determinization* is one way that the unknown cards of a view could lie."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, combinations, permutations, product, repeat
from math import comb, factorial, inf, prod

from ..._engine.engine import Engine
from ..._engine.hidden import hidden_pools, sample, with_hidden
from ..._engine.state import State
from .._proofs.pruner import Pruner
from .._search.lines import Landing, replay, trace
from .._search.search import Outcome, search
from .._solve import Verdict, verdict_of
from .._stop import Stop
from .._survey import Tally

_ORDERS_OF_FOUR_CARDS = 24


def tally_of(verdicts: list[Verdict], count: int) -> Tally:
    winnable, unwinnable = verdicts.count(Verdict.WINNABLE), verdicts.count(Verdict.UNWINNABLE)
    return Tally(winnable, unwinnable, count - winnable - unwinnable)


class Findings:
    """What is known of the tables that come from one determinization."""

    def __init__(self) -> None:
        self.verdicts: dict[State, Verdict] = {}
        #: The first win that was found, and the latest. Either often serves for another table.
        self.wins: list[list[Landing]] = []


def determinizations(
    engine: Engine, view: State, most: int, purpose: bytes
) -> tuple[Iterator[State], int]:
    """All of them and their number, if there are few enough. Otherwise endless samples, and 0.

    The view and the purpose are the only seed of the samples, so they always repeat.
    """
    pools = hidden_pools(engine, view)
    count = factorial(sum(pool.taken for pool in pools))
    count *= prod(comb(len(pool.cards), pool.taken) for pool in pools)
    if count <= max(most, _ORDERS_OF_FOUR_CARDS):
        choices = product(*(combinations(pool.cards, pool.taken) for pool in pools))
        orders = (order for chosen in choices for order in permutations(chain(*chosen)))
        return (with_hidden(view, bytes(order)) for order in orders), count
    draw = random.Random(b"\xff".join((*view.up, *view.down, view.reserve)) + view.cells + purpose)
    return (sample(engine, view, draw.random, pools) for _ in repeat(None)), 0


class MeteredSolver:
    """Settles tables in which every card is known, and counts its work in positions.

    One search takes at most `budget`. Once the work has reached `limit`, all else is unknown.
    """

    def __init__(
        self,
        pruner: Pruner,
        budget: int,
        stop: Stop,
        solve: Callable[[State, int], Outcome] | None = None,
    ) -> None:
        self._solve = solve or partial(search, pruner, stop=stop)
        self.pruner, self.budget, self.stop = pruner, budget, stop
        self.work, self.limit = 0, inf

    def is_spent(self) -> bool:
        return self.work >= self.limit or self.stop()

    def verdict(self, found: Findings, table: State) -> Verdict:
        if table not in found.verdicts:
            verdict = Verdict.UNKNOWN if self.is_spent() else self._settle(found, table)
            found.verdicts[table] = verdict
        return found.verdicts[table]

    def _settle(self, found: Findings, table: State) -> Verdict:
        engine, budget = self.pruner.engine, int(min(self.budget, self.limit - self.work))
        self.work += 2 + 4 * len(found.wins)  # about what a sample and a replay cost
        if any(replay(engine, table, win) is not None for win in found.wins):
            return Verdict.WINNABLE
        outcome = self._solve(table, budget)
        self.work += outcome.positions
        if outcome.line:
            found.wins[1:] = [trace(engine, table, outcome.line)[0]]
        return verdict_of(outcome)
