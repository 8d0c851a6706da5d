"""Best-first search. The order decides only how soon a win is found: it drops no position."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from .._engine import DEAL, STRIDE, State
from ._choices import Chooser, Pruning
from ._waiting import lacks_space, waits_for_ever

#: The last move of a line, and the line before it.
_Path: TypeAlias = "tuple[int, _Path] | None"
#: Hears how many positions have been searched, and answers whether to stop.
Watcher: TypeAlias = Callable[[int], bool]

_WATCH_EVERY = 128
#: Most searches end within this many positions, which is too soon for `lacks_space` to pay.
_QUICK = 150
#: With more cards than this to try in each empty column, `lacks_space` is kept for rare moments.
_FEW_FILLERS = 8
_POSITIONS_PER_DEAR_PROOF = 100


class Outcome(NamedTuple):
    #: A winning line, or None.
    line: list[int] | None
    #: Whether the search came to its end, so that having no line is a proof.
    complete: bool
    positions: int


def search(chooser: Chooser, root: State, budget: int, watcher: Watcher | None = None) -> Outcome:
    quick = _best_first(chooser, root, min(budget, _QUICK), watcher, count_spaces=False)
    if quick.complete or quick.positions < _QUICK or budget <= _QUICK:
        return quick
    return _best_first(chooser, root, budget, watcher, count_spaces=True, spent=quick.positions)


def _best_first(
    chooser: Chooser,
    root: State,
    budget: int,
    watcher: Watcher | None,
    *,
    count_spaces: bool,
    spent: int = 0,
) -> Outcome:
    engine, traits = chooser.engine, chooser.traits
    waiting = Pruning.WAITING in chooser.pruning
    count_spaces = count_spaces and Pruning.SPACE in chooser.pruning
    cheap_to_count = len(engine.fillers) <= _FEW_FILLERS
    next_dear_proof = 0

    seen: set[bytes] = set()
    frontier: list[tuple[int, int, State, int, _Path]] = []
    order = 0
    state, cost, path = root, 0, None
    dealt = filled = True
    while True:
        key = chooser.key(state)
        if key not in seen:
            positions = spent + len(seen)
            if positions >= budget or (
                watcher and not len(seen) % _WATCH_EVERY and watcher(positions)
            ):
                return Outcome(None, False, positions)
            seen.add(key)
            if engine.is_won(state):
                return Outcome(_unwind(path), True, positions + 1)

            # Building changes little in these proofs, so they run when something else happens.
            if count_spaces and (filled or dealt) and cheap_to_count:
                dead = lacks_space(traits, state)
            elif count_spaces and dealt and positions >= next_dear_proof:
                dead = lacks_space(traits, state)
                next_dear_proof += _POSITIONS_PER_DEAR_PROOF
            else:
                dead = waiting and (filled or dealt) and waits_for_ever(traits, state)
            for change, move in () if dead else chooser.choices(state):
                order -= 1  # among equals, the newest first
                heappush(frontier, (cost + change, order, state, move, path))

        if not frontier:
            return Outcome(None, True, spent + len(seen))
        cost, _, parent, move, before = heappop(frontier)
        state, path = engine.play(parent, move), (move, before)
        dealt = move == DEAL
        filled = not dealt and not parent[0][move % STRIDE]


def _unwind(path: _Path) -> list[int]:
    line = []
    while path:
        move, path = path
        line.append(move)
    return line[::-1]
