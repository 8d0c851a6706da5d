"""With no card hidden, the solver is fair, so the hint is its move."""

from itertools import count

from ..._engine import State
from .._lines import tidy_line
from .._proofs import Pruner
from .._search import Stop, search
from .forward import is_gain

#: One search settles the game, so it may be this much longer than the effort.
_SEARCH_PER_EFFORT = 3
_TIDYING_PER_EFFORT = 10  # in moves replayed
_LONGEST_CHAIN = 16


def endgame_move(
    pruner: Pruner, state: State, forward: list[int], effort: int, stop: Stop
) -> int | None:
    """The solver's move if that cannot circle. Else a forward move: one that wins, if any does."""
    move, _ = _solvers_move(pruner, state, effort, stop)
    if move is not None:
        if move in forward or _leads_to_gain(pruner, state, move, effort, stop):
            return move
        for other in forward:
            after = pruner.engine.play(state, other)
            if not stop() and search(pruner, after, 1 + effort // len(forward), stop).line:
                return other
    return forward[0] if forward else None


def _solvers_move(pruner: Pruner, state: State, effort: int, stop: Stop) -> tuple[int | None, int]:
    """The first move of a tidy win, and how many positions were searched."""
    line, _, positions = search(pruner, state, _SEARCH_PER_EFFORT * effort, stop)
    if not line:
        return None, positions
    replays, most = count(), _TIDYING_PER_EFFORT * effort // len(line)
    tidied = tidy_line(pruner.traits, state, line, lambda: next(replays) > most or stop())
    return tidied[0], positions


def _leads_to_gain(pruner: Pruner, state: State, first: int, effort: int, stop: Stop) -> bool:
    """Whether asking the solver afresh after each move, as the next hints will, reaches a gain."""
    move: int | None = first
    spent = 0
    for _ in range(_LONGEST_CHAIN):
        if move is None or is_gain(pruner.engine, state, move):
            return move is not None
        if spent > 2 * _SEARCH_PER_EFFORT * effort:
            break
        state = pruner.engine.play(state, move)
        move, positions = _solvers_move(pruner, state, effort, stop)
        spent += positions
    return False
