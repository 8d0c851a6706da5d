"""The *ways* that the hidden cards could lie, and whether a table can be won in each."""

import random
from collections.abc import Iterator
from itertools import chain, combinations, permutations, product, repeat
from math import comb, factorial, prod

from ..._engine.engine import Engine
from ..._engine.hidden import hidden_pools, sample, with_hidden
from ..._engine.state import State
from .._proofs.pruner import Pruner
from .._search.lines import Landing, replay, trace
from .._search.search import Stop, search
from .._solve import Verdict, verdict_of
from .._survey import Tally

_WAYS_OF_FOUR_CARDS = 24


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
