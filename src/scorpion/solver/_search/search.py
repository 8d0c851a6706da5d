"""Search for a win within a budget, and stop when the caller asks.

`_proofs` decides which moves may be left out and which positions are lost, and `order` which move
comes next. This module only chooses when a proof is worth its time, so it cannot lose a win.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeAlias

from ..._engine.engine import Engine
from ..._engine.state import DEAL, STRIDE, State
from .._families import family_of
from .._frozen.scout import Weights, scout
from .._proofs.forced import NOTHING, Withheld
from .._proofs.pruner import Pruner
from .._stop import NEVER, Stop
from .order import BestFirst, Node, Sweep, rank

#: Loose house rules can have thousands of moves in one position, and each takes time and memory.
#: So a search also ends once it has listed this many for each position of its budget.
MOVES_PER_POSITION = 20
_SMALLEST_BUDGET = 500  # a smaller one may still list as many moves as this

# The caller is asked whether to stop after so much work, counted in moves listed or played.
_WORK_BETWEEN_LOOKS = 400
_WORK_OF_A_POSITION = 10
_WORK_OF_A_SLOW_PROOF = 50

#: Most searches end within so many positions for each card, too soon for the slower rules to pay.
_QUICK_PER_CARD = 3
#: With more cards than this to try in each empty column, counting the spaces is slow.
_FEW_FILLERS = 8
# When a slow count has proved nothing, the next one waits for so many positions.
_WAIT_FOR_SPACES = 50
_WAIT_FOR_PARENTS = 500
#: Once a move has been made so often with no proof of loss, one is sought only now and then.
_PATIENCE, _NOW_AND_THEN = 8, 16

# In each round the scout gets so many positions. The exhaustive search gets far fewer, but more
# for each loss that it proved in the round before, since it may then come to an end.
_SCOUTING, _EXPLORING, _PER_LOSS = 9000, 200, 6

#: The moves to try in a position, each with the builds that are withheld after it.
_Moves: TypeAlias = dict[int, Withheld]
_Node: TypeAlias = Node[_Moves]
#: A card, and the card that it went on; or else where it went.
_Landing: TypeAlias = tuple[int, bytes | int]


class Allowance:
    """Counts the work of one search, and says when it must end."""

    def __init__(self, budget: int, stop: Stop, progress: Callable[[int], object] | None) -> None:
        self.budget = budget
        self.positions = self.losses_proved = 0
        self._moves_left = MOVES_PER_POSITION * max(budget, _SMALLEST_BUDGET)
        self._work = _WORK_BETWEEN_LOOKS
        self._stop = stop
        self._progress = progress

    def is_spent(self, budget: int) -> bool:
        return self.positions >= budget or self._moves_left < 0 or self._stop.stopped

    def spend_position(self, is_new: bool = True) -> bool:
        """Whether the search may go on to a position. A new one is counted."""
        is_spent = self.positions + is_new > self.budget or self._moves_left < 0
        if is_spent or not self.spend_work(_WORK_OF_A_POSITION):
            return False
        self.positions += is_new
        return True

    def spend_work(self, work: int = 1) -> bool:
        """Whether the caller lets the search go on."""
        self._work += work
        if self._work >= _WORK_BETWEEN_LOOKS:
            self._work = 0
            if self._progress:
                self._progress(self.positions)
            self._stop()
        return not self._stop.stopped

    def spend_moves(self, count: int) -> None:
        self._moves_left -= count
        self._work += count


class Outcome(NamedTuple):
    #: A winning line, or None.
    line: list[int] | None
    #: Whether the search came to its end, so that having no line is a proof.
    complete: bool
    positions: int


def search(
    pruner: Pruner,
    root: State,
    budget: int,
    stop: Stop = NEVER,
    progress: Callable[[int], object] | None = None,
) -> Outcome:
    """A quick look along the likeliest lines; then the scout and a thorough search take turns.

    The turns do not depend on the budget, so a larger one settles all that a smaller one does.
    """
    allowance = Allowance(budget, stop, progress)
    allowance.budget = min(budget, _QUICK_PER_CARD * len(pruner.engine.cards))
    outcome = explore(pruner, root, allowance, thorough=False)
    if outcome.complete:
        return outcome
    weights = family_of(pruner.traits).scout_weights
    scouting = _scouting(pruner.engine, root, allowance, weights) if weights else iter(())
    exploring = _exploring(pruner, root, allowance, thorough=True)
    share = 1  # the slow proofs get to see the start before the scout sets out
    while True:
        allowance.losses_proved = 0
        for searching, positions in ((exploring, share), (scouting, _SCOUTING)):
            allowance.budget = min(budget, allowance.positions + positions)
            outcome = next(searching, outcome)
            if outcome.complete or allowance.is_spent(budget):
                return outcome
        share = min(_SCOUTING, _EXPLORING + _PER_LOSS * allowance.losses_proved)


def _scouting(
    engine: Engine, root: State, allowance: Allowance, weights: Weights
) -> Iterator[Outcome]:
    """Yields whenever the allowance is spent, and when it has won."""
    positions = scout(engine, root, weights)
    try:
        while True:
            while not allowance.spend_position():
                yield Outcome(None, False, allowance.positions)
            allowance.spend_moves(next(positions))
    except StopIteration as end:
        line = end.value
    yield Outcome(line, line is not None, allowance.positions)


def explore(pruner: Pruner, root: State, allowance: Allowance, *, thorough: bool) -> Outcome:
    """Visit every position that the pruner leaves, until one is won or the allowance is spent."""
    return next(_exploring(pruner, root, allowance, thorough=thorough))


def _exploring(
    pruner: Pruner, root: State, allowance: Allowance, *, thorough: bool
) -> Iterator[Outcome]:
    """The same, but it can go on once the allowance has been raised."""
    engine, traits = pruner.engine, pruner.traits
    frontier: Sweep[_Moves] | BestFirst[_Moves] = Sweep() if thorough else BestFirst()
    is_dead = _ProofSchedule(pruner, allowance, thorough).is_dead
    seen: dict[object, Withheld] = {}
    parent: _Node | None = None
    state, move, withheld = root, DEAL, NOTHING  # the start counts as freshly dealt
    while True:
        key = pruner.key(state)
        withheld_before = seen.get(key)
        # A position is searched again if a build that was withheld there is now free.
        if withheld_before is None or not withheld_before <= withheld:
            while not allowance.spend_position():
                yield Outcome(None, False, allowance.positions)
            if withheld_before:
                withheld &= withheld_before  # only what every visit withholds is still untried
            seen[key] = withheld
            if engine.is_won(state):
                yield Outcome(line_to(parent, move), True, allowance.positions)
                return
            if is_dead(state, move, parent):
                moves = {}
            elif thorough:
                moves = pruner.fewest_moves(state, withheld)
            else:
                moves = dict.fromkeys(pruner.moves(state), NOTHING)
            allowance.spend_moves(len(moves))
            frontier.add((state, moves, move, parent), rank(traits, state, moves))
        elif not allowance.spend_work():
            yield Outcome(None, False, allowance.positions)
        if not (taken := frontier.take()):
            yield Outcome(None, True, allowance.positions)
            return
        parent, move = taken
        state, withheld = engine.play(parent[0], move), parent[1][move]


class _ProofSchedule:
    """Try a proof of loss where it is likely to repay its cost."""

    def __init__(self, pruner: Pruner, allowance: Allowance, thorough: bool) -> None:
        self._pruner, self._allowance = pruner, allowance
        # A build may take a parent that another card needs, or pile up more than the cells can
        # hold. With one parent for each card and no cells it changes little, but spaces count.
        builds_matter = not pruner.traits.one_parent or bool(pruner.engine.cells)
        self._after_builds = thorough and builds_matter
        self._counts_spaces = thorough and not builds_matter
        self._counts_parents = thorough and not pruner.traits.one_parent
        self._cheap_to_count = len(pruner.traits.fillers) <= _FEW_FILLERS
        #: How often each move has been made since it last led to a proved loss.
        self._failures: defaultdict[_Landing, int] = defaultdict(int)
        self._asked, self._next_slow_proof = allowance.positions, 0

    def is_dead(self, state: State, move: int, parent: _Node | None) -> bool:
        self._asked += 1
        to = move % STRIDE
        onto = parent[0].up[to][-1:] if parent and move != DEAL and to < len(state.up) else b""
        if self._counts_spaces and self._cheap_to_count:
            is_dead = not onto and self._counts_short(state)
        elif self._asked > self._next_slow_proof and (
            self._counts_parents or (self._counts_spaces and (move == DEAL or b"" in state.up))
        ):
            if not (is_dead := self._counts_short(state)):
                wait = _WAIT_FOR_PARENTS if self._counts_parents else _WAIT_FOR_SPACES
                self._next_slow_proof += wait
        elif self._after_builds and move != DEAL:
            is_dead = self._is_dead_after(state, (move // STRIDE, onto or to))
        else:
            is_dead = not onto and self._pruner.is_dead(state)
        self._allowance.losses_proved += is_dead
        return is_dead

    def _is_dead_after(self, state: State, landing: _Landing) -> bool:
        """Most losses come of a few moves, so the others are looked into less often."""
        self._failures[landing] = failures = self._failures[landing] + 1
        if (failures > _PATIENCE and failures % _NOW_AND_THEN) or not self._pruner.is_dead(state):
            return False
        self._failures[landing] = 0
        return True

    def _counts_short(self, state: State) -> bool:
        self._allowance.spend_work(_WORK_OF_A_SLOW_PROOF)
        return self._pruner.is_dead(state, thorough=True)


def line_to(parent: Node[Any] | None, move: int) -> list[int]:
    line = []
    while parent:
        line.append(move)
        _, _, move, parent = parent
    return line[::-1]
