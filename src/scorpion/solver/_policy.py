"""Choose a move from a view alone, in such a way that following the choices must come to an end.

A *gain* is a move that can never be undone: it turns a card, uses the reserve, removes a run,
wins, or lifts a card off one that it does not build on. A game has only so many. Between gains
there are idle moves and *joins*, which put a whole column onto another. A position is *open* if
joins alone lead to a gain. The policy has three ways to go, and none can circle:

- In an open position, a gain, or a join that keeps it open. Each join uses up a column.
- In any other, a step along a shortest way to an open position. If there is none, any join.
- With no card hidden, the solver's move, after checking that its next ones reach a gain.
"""

from .._engine import DEAL, HIDDEN, IN_RESERVE, STRIDE, State
from ._sampling import best_move
from ._search import Chooser, search, tidy_line

_LONGEST_DETOUR = 12
_MOST_IDLE_POSITIONS = 2000
#: With no card hidden, one search settles the game, so it may be this much longer than usual.
_ENDGAME_EFFORT = 3


class Policy:
    def __init__(self, chooser: Chooser, effort: int) -> None:
        self.chooser = chooser
        self.engine = chooser.engine
        self.effort = effort
        self._open: dict[bytes, bool] = {}  # joins in any order reach the same positions

    def choose(self, view: State) -> int | None:
        if self.engine.is_won(view):
            return None
        moves = self._forward_moves(view)
        if not any(view[1]) and HIDDEN not in view[2]:
            move = self._solvers_move(view)
            if move is not None and (move in moves or self._leads_to_gain(view, move)):
                return move
        elif len(moves) > 1:
            return best_move(self.chooser, view, moves, self.effort)
        return moves[0] if moves else self._way_out(view)

    def _forward_moves(self, view: State) -> list[int]:
        """Gains, and joins that keep the position open, with the likeliest first."""
        ranked = sorted(self.chooser.choices(view), key=lambda choice: (choice[0], -choice[1]))
        return [move for _, move in ranked if self._goes_forward(view, move)]

    def _goes_forward(self, view: State, move: int) -> bool:
        if self._is_gain(view, move):
            return True
        return not self.engine.is_idle(view, move) and self._is_open(self.engine.play(view, move))

    def _is_open(self, view: State) -> bool:
        key = self.chooser.key(view)
        if key not in self._open:
            moves = self.engine.legal_moves(view)
            self._open[key] = any(self._goes_forward(view, move) for move in moves)
        return self._open[key]

    def _is_gain(self, view: State, move: int) -> bool:
        engine = self.engine
        if engine.is_idle(view, move):
            return False
        source = IN_RESERVE if move == DEAL else engine.source(view, move // STRIDE)
        assert source is not None
        if source == IN_RESERVE or view[1][source] or view[0][source][0] != move // STRIDE:
            return True
        after = engine.play(view, move)
        return after[3] != view[3] or engine.is_won(after)

    def _way_out(self, view: State) -> int | None:
        engine = self.engine
        seen = {self.chooser.key(view)}
        queue: list[tuple[State, int | None]] = [(view, None)]
        for position, first in queue:
            for move in engine.legal_moves(position):
                after = engine.play(position, move)
                key = self.chooser.key(after)
                if key not in seen:
                    if len(seen) >= _MOST_IDLE_POSITIONS:
                        return None  # a join made blindly here could undo the last hint
                    seen.add(key)
                    queue.append((after, move if first is None else first))
                    if self._is_open(after):
                        return queue[-1][1]
        return next((m for m in engine.legal_moves(view) if not engine.is_idle(view, m)), None)

    def _solvers_move(self, state: State) -> int | None:
        line = search(self.chooser, state, _ENDGAME_EFFORT * self.effort).line
        return tidy_line(self.chooser.traits, state, line, lambda: False)[0] if line else None

    def _leads_to_gain(self, state: State, move: int | None) -> bool:
        for _ in range(_LONGEST_DETOUR):
            if move is None or self._is_gain(state, move):
                return move is not None
            state = self.engine.play(state, move)
            move = self._solvers_move(state)
        return False
