"""Find how long a game could be won, with every card in sight and with bounded work."""

from itertools import count

from ..._engine.stalemate import is_lost
from ..._engine.state import State
from .._proofs.pruner import Pruner
from .._search.lines import tidy_line
from .._search.search import search
from .._stop import Stop

#: The searches of each round get the work divided by one of these.
_QUICK_ROUND, _SLOWER_ROUNDS = 100, (20, 4, 1)
#: How many moves may be replayed to shorten a win.
_TIDYING = 200_000


class Hindsight:
    """The tables of a game without edits. A win settles all before it, and a loss all after."""

    def __init__(self, pruner: Pruner, tables: list[State], stop: Stop) -> None:
        self._pruner, self._tables, self._stop = pruner, tables, stop
        self._budgets_tried: dict[int, int] = {}
        last = len(tables) - 1
        self.won_until = last if pruner.engine.is_won(tables[last]) else -1
        self.lost_from = last if is_lost(pruner.engine, tables[last]) else last + 1
        #: The moves that win from the table `won_until`.
        self.win: list[int] = []
        self.work = 0

    def threw_away(self, turn: int) -> bool | None:
        """Whether this move threw a win away, or None if the search could not tell."""
        if turn < self.won_until or turn >= self.lost_from:
            return False
        return True if self.won_until + 1 == self.lost_from else None

    def search(self, work: int, budget_for_start: int) -> None:
        """Close in from both sides. The start is the likeliest win, so it has its own budget."""
        self._round(max(1, work // _QUICK_ROUND), work)
        self.settle(0, budget_for_start)
        for divisor in _SLOWER_ROUNDS:
            self._round(max(1, work // divisor), work)

    def _round(self, budget: int, work: int) -> None:
        """Halve the open range twice: an unknown table first counts as lost, and then as won."""
        for seeks_a_win in (True, False):
            low, high = self.won_until, self.lost_from
            while high - low > 1 and self.work < work and not self._stop():
                middle = (low + high) // 2
                self.settle(middle, min(budget, work - self.work))
                low, high = max(low, self.won_until), min(high, self.lost_from)
                if low < middle < high:
                    low, high = (low, middle) if seeks_a_win else (middle, high)

    def settle(self, turn: int, budget: int) -> None:
        is_open = self.won_until < turn < self.lost_from
        if not is_open or budget <= self._budgets_tried.get(turn, 0) or self._stop():
            return
        self._budgets_tried[turn] = budget
        line, complete, positions = search(self._pruner, self._tables[turn], budget, self._stop)
        self.work += positions
        if line is not None:
            self.won_until, self.win = turn, line
            self._follow_the_win()
        elif complete:
            self.lost_from = turn

    def tidy_the_win(self) -> None:
        if self.win:
            replays, most = count(), _TIDYING // len(self.win)
            traits, table = self._pruner.traits, self._tables[self.won_until]
            self.win = tidy_line(
                traits, table, self.win, lambda: next(replays) > most or self._stop()
            )
            self._follow_the_win()

    def _follow_the_win(self) -> None:
        """As long as the game made the moves of the win, it could still be won."""
        for table in self._tables[self.won_until + 1 :]:
            if self._pruner.engine.play(self._tables[self.won_until], self.win[0]) != table:
                break
            self.won_until, self.win = self.won_until + 1, self.win[1:]
