"""Best-first search. The order decides only how soon a win is found: it drops no position."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple, TypeAlias

from ..._engine import DEAL, STRIDE, TO_CELL, State
from .chooser import Chooser, Pruning
from .proofs import forced_move, lacks_space, waits_for_ever
from .stop import NEVER, Stop

#: The last move of a line, and the line before it.
_Path: TypeAlias = "tuple[int, _Path] | None"

_WATCH_EVERY = 32
#: Most searches end within this many positions, too soon for the dearer rules to pay.
_QUICK = 150
#: With a choice of places, an early slip hides a vast dead region. So up to half the budget goes
#: on short probes of this many positions for each card, each with its moves in another order.
_PROBE_PER_CARD = 3
#: Probes that keep meeting the same positions are in a region small enough to search whole.
_MOST_REPEATS = 4
_SCRAMBLER = 40503  # 2¹⁶ over the golden ratio
#: With more cards than this to try in each empty column, `lacks_space` is kept for rare moments.
#: With a choice of places it seldom proves anything, and is not used.
_FEW_FILLERS = 8
_POSITIONS_PER_DEAR_PROOF = 100


class Outcome(NamedTuple):
    #: A winning line, or None.
    line: list[int] | None
    #: Whether the search came to its end, so that having no line is a proof.
    complete: bool
    positions: int


def search(
    chooser: Chooser,
    root: State,
    budget: int,
    stop: Stop = NEVER,
    progress: Callable[[int], object] | None = None,
) -> Outcome:
    """A quick look; then, where cards have a choice of places, a few more; then the whole."""

    def watcher(positions: int) -> bool:
        if progress:
            progress(positions)
        return stop()

    spent = 0
    probed: set[bytes] = set()
    for attempt in count():
        probe = _PROBE_PER_CARD * len(chooser.engine.cards) if attempt else _QUICK
        stale = spent > _MOST_REPEATS * len(probed)
        last = attempt > 0 and (chooser.traits.one_place or stale or spent + probe > budget // 2)
        limit = budget if last else min(budget, spent + probe)
        seen: set[bytes] = set()
        shuffle = 0 if last else attempt
        outcome = _best_first(
            chooser, root, seen, spent, limit, watcher, thorough=last, shuffle=shuffle
        )
        if outcome.complete or outcome.positions < limit or limit == budget:
            break
        spent = limit
        probed |= seen
    return outcome


def _best_first(
    chooser: Chooser,
    root: State,
    seen: set[bytes],
    spent: int,
    budget: int,
    watcher: Callable[[int], bool],
    *,
    thorough: bool,
    shuffle: int,
) -> Outcome:
    engine, traits = chooser.engine, chooser.traits
    waiting = Pruning.WAITING in chooser.pruning
    forcing = thorough and Pruning.FORCED_MOVES in chooser.pruning
    count_spaces = thorough and Pruning.SPACE in chooser.pruning and traits.one_place
    cheap_to_count = len(engine.fillers) <= _FEW_FILLERS
    next_dear_proof = 0

    frontier: list[tuple[int, int, State, int, _Path]] = []
    order = 0
    state, cost, path = root, 0, None
    dealt = filled = True
    while True:
        key = chooser.key(state)
        if key not in seen:
            positions = spent + len(seen)
            if positions >= budget or (not len(seen) % _WATCH_EVERY and watcher(positions)):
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
            choices = [] if dead else chooser.choices(state)
            if forcing and len(choices) > 1 and (forced := forced_move(traits, state)) is not None:
                choices = [choice for choice in choices if choice[1] == forced]
            for change, move in choices:
                order -= 1  # among equals, the newest first
                if shuffle and change < 0:
                    change -= (move * shuffle * _SCRAMBLER >> 8) % 3
                heappush(frontier, (cost + change, order, state, move, path))

        if not frontier:
            return Outcome(None, True, spent + len(seen))
        cost, _, parent, move, before = heappop(frontier)
        state, path = engine.play(parent, move), (move, before)
        dealt = move == DEAL
        filled = not dealt and move % STRIDE != TO_CELL and not parent.up[move % STRIDE]


def _unwind(path: _Path) -> list[int]:
    line = []
    while path:
        move, path = path
        line.append(move)
    return line[::-1]
