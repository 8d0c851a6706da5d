"""The ways that the hidden cards could lie."""

import random
from collections.abc import Iterator
from itertools import chain, combinations, permutations, product
from math import comb, factorial, prod

from .._engine import Engine, State, hidden_pools, sample, with_hidden


def guesses(engine: Engine, view: State, purpose: bytes = b"") -> Iterator[State]:
    """Positions that look like this view, drawn evenly and without end.

    The view and the purpose are the only seed, so they always repeat.
    """
    seed = b"\xff".join((*view.up, *view.down, view.reserve)) + view.cells + purpose
    draw, pools = random.Random(seed).random, hidden_pools(engine, view)
    while True:
        yield sample(engine, view, draw, pools)


def count_ways(engine: Engine, view: State) -> int:
    pools = hidden_pools(engine, view)
    choices = prod(comb(len(pool.cards), pool.taken) for pool in pools)
    return choices * factorial(sum(pool.taken for pool in pools))


def every_way(engine: Engine, view: State) -> Iterator[State]:
    """Each position that looks like this view, once."""
    choices = (combinations(pool.cards, pool.taken) for pool in hidden_pools(engine, view))
    for chosen in product(*choices):
        for order in permutations(chain(*chosen)):
            yield with_hidden(view, bytes(order))
