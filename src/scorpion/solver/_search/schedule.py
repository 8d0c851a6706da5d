"""Share out the budget, and choose when a proof is worth trying. No choice here can lose a win."""

from collections.abc import Callable
from typing import NamedTuple

from ..._engine import DEAL, STRIDE, TO_CELL, State
from .allowance import Allowance
from .frontier import BestFirst, Node, Sweep
from .proofs import NOTHING, Pruner, Withheld
from .ranking import rank
from .stop import NEVER, Stop

#: Most searches end within so many positions for each card, too soon for the dearer rules to pay.
_QUICK_PER_CARD = 3
#: With more cards than this to try in each empty column, counting the spaces is dear.
_FEW_FILLERS = 8
# A dear count may fail to prove a loss only once in so many positions.
_POSITIONS_PER_COUNT_OF_SPACES = 50
_POSITIONS_PER_COUNT_OF_PLACES = 500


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
    """A quick look along the likeliest lines; then, from the start again, a thorough search."""
    allowance = Allowance(budget, stop, progress)
    allowance.budget = min(budget, _QUICK_PER_CARD * len(pruner.engine.cards))
    outcome = explore(pruner, root, allowance, thorough=False)
    if outcome.complete:
        return outcome
    allowance.budget = budget
    return explore(pruner, root, allowance, thorough=True)


def explore(pruner: Pruner, root: State, allowance: Allowance, *, thorough: bool) -> Outcome:
    """Visit every position that the pruner leaves, until one is won or the allowance is spent."""
    engine, traits = pruner.engine, pruner.traits
    frontier = Sweep() if thorough else BestFirst()
    is_dead = _ProofSchedule(pruner, allowance, thorough).is_dead
    seen: dict[object, Withheld] = {}
    parent: Node | None = None
    state, move, withheld = root, DEAL, NOTHING  # the start counts as freshly dealt
    while True:
        key = pruner.key(state)
        # A position is searched again if a build that was withheld there is now free.
        if key not in seen or not seen[key] <= withheld:
            if not allowance.spend_position():
                break
            seen[key] = withheld = withheld and withheld & seen.get(key, withheld)
            if engine.is_won(state):
                return Outcome(_line_to(parent, move), True, allowance.positions)
            if is_dead(state, move, parent):
                moves = {}
            elif thorough:
                moves = pruner.fewest_moves(state, withheld)
            else:
                moves = dict.fromkeys(pruner.moves(state), NOTHING)
            allowance.spend_moves(len(moves))
            frontier.add((state, moves, move, parent), rank(traits, state, moves))
        elif not allowance.spend_work():
            break
        if not (taken := frontier.take()):
            return Outcome(None, True, allowance.positions)
        parent, move = taken
        state, withheld = engine.play(parent[0], move), parent[1][move]
    return Outcome(None, False, allowance.positions)


class _ProofSchedule:
    """Try a proof of loss where it is likely to repay its cost."""

    def __init__(self, pruner: Pruner, allowance: Allowance, thorough: bool) -> None:
        self._pruner, self._allowance = pruner, allowance
        # A build may take a place that another card needs, or pile up more than the cells can
        # hold. With one place for each card and no cells it changes little, but spaces count.
        builds_matter = not pruner.traits.one_place or bool(pruner.engine.cells)
        self._after_builds = thorough and builds_matter
        self._counts_spaces = thorough and not builds_matter
        self._counts_places = thorough and not pruner.traits.one_place
        self._cheap_to_count = len(pruner.engine.fillers) <= _FEW_FILLERS
        self._next_dear_proof = 0

    def is_dead(self, state: State, move: int, parent: Node | None) -> bool:
        to = move % STRIDE
        built = parent and move != DEAL and to != TO_CELL and parent[0].up[to]
        if self._counts_spaces and self._cheap_to_count:
            return not built and self._counts_short(state)
        counts = self._counts_places or (self._counts_spaces and (move == DEAL or b"" in state.up))
        if counts and self._allowance.positions >= self._next_dear_proof:
            if self._counts_short(state):
                return True
            self._next_dear_proof += (
                _POSITIONS_PER_COUNT_OF_PLACES
                if self._counts_places
                else _POSITIONS_PER_COUNT_OF_SPACES
            )
            return False
        return (self._after_builds or not built) and self._pruner.is_dead(state)

    def _counts_short(self, state: State) -> bool:
        self._allowance.spend_dear_proof()
        return self._pruner.is_dead(state, thorough=True)


def _line_to(parent: Node | None, move: int) -> list[int]:
    line = []
    while parent:
        line.append(move)
        _, _, move, parent = parent
    return line[::-1]
