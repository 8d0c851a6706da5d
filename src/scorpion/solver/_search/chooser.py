"""The moves worth trying in a position, with their costs."""

from ..._engine import State
from .proofs import Pruner
from .ranking import rank


class Chooser(Pruner):
    def choices(self, state: State) -> list[tuple[int, int]]:
        """The cost and the move of each choice. It reads no hidden card, so a view will do."""
        return [(cost, move) for cost, move, _ in rank(self.traits, state, self.moves(state))]
