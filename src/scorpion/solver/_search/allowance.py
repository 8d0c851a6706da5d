"""Count the work of a search, and say when it must end."""

from collections.abc import Callable

from .stop import Stop

#: Loose house rules can have thousands of moves in one position, and each takes time and memory.
#: So a search also ends once it has listed this many for each position of its budget.
MOVES_PER_POSITION = 20
_SMALLEST_BUDGET = 500  # a smaller one may still list as many moves as this

# The caller is asked whether to stop after so much work, counted in moves listed or played.
_WORK_BETWEEN_LOOKS = 400
_WORK_OF_A_POSITION = 10
_WORK_OF_A_DEAR_PROOF = 50


class Allowance:
    def __init__(self, budget: int, stop: Stop, progress: Callable[[int], object] | None) -> None:
        self.budget = budget
        self.positions = 0
        self._moves_left = MOVES_PER_POSITION * max(budget, _SMALLEST_BUDGET)
        self._work = _WORK_BETWEEN_LOOKS
        self._stop = stop
        self._progress = progress

    def spend_position(self) -> bool:
        """Count one more position, if the search may go on to it."""
        if self.positions >= self.budget or self._moves_left < 0:
            return False
        if not self.spend_work(_WORK_OF_A_POSITION):
            return False
        self.positions += 1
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

    def spend_dear_proof(self) -> None:
        self._work += _WORK_OF_A_DEAR_PROOF
