"""Rank moves fairly: guess the hidden cards many times, and see which move keeps most wins."""

from heapq import heapreplace

from ..._engine import DEAL, TO_CELL, State, column_of
from .._guessing import guesses
from .._lines import Landing, replay, trace
from .._proofs import Pruner
from .._search import Stop, search
from .playouts import shortlist

# Effort is counted in positions searched. These were tuned on deals 1 to 1000.
_EFFORT_PER_WINNABLE_GUESS = 100
_SHARE_FOR_GUESSING = 0.6
_SEARCH_PER_CARD = 2.8
_COST_OF_A_GUESS = 2
_STEPS_PER_POSITION = 6  # replaying a step is this much cheaper than searching a position
#: Most games are lost on what goes in an empty column, so that choice gets this much more
#: effort. A move that keeps a column free for almost any card gets this much less.
_GAMBLE_EFFORT = 4
_MOST_FILLERS_TO_SOLVE = 12


def best_move(pruner: Pruner, view: State, moves: list[int], effort: int, stop: Stop) -> int:
    """Builds come first among equals: they show more cards, and keep every column and cell."""
    if len(moves) == 1:
        return moves[0]
    engine = pruner.engine
    deal = [move for move in moves if move == DEAL]
    to_cells = [move for move in moves if move != DEAL and column_of(move) == TO_CELL]
    to_columns = [move for move in moves if move not in deal + to_cells]
    builds = [move for move in to_columns if view.up[column_of(move)]]
    fills = [move for move in to_columns if move not in builds]
    if fills and len(engine.fillers) > _MOST_FILLERS_TO_SOLVE:
        fills, sure = ([], True) if builds else shortlist(engine, view, fills, effort, stop)
        effort = effort // _GAMBLE_EFFORT if sure else effort * _GAMBLE_EFFORT
    elif not builds:
        effort *= _GAMBLE_EFFORT
    moves = builds + fills + to_cells + deal
    return _Race(pruner, view, effort, stop).winner(moves) if len(moves) > 1 else moves[0]


class _Race:
    def __init__(self, pruner: Pruner, view: State, effort: int, stop: Stop) -> None:
        self.pruner, self.effort, self.stop = pruner, effort, stop
        self._guesses = guesses(pruner.engine, view)
        self._allowance = int(_SEARCH_PER_CARD * len(pruner.engine.cards))
        #: The guesses that can be won, each with its win.
        self._winnable: list[tuple[State, list[Landing]]] = []
        self._spent_guessing = self._spent_trying = 0

    def winner(self, moves: list[int]) -> int:
        """The move that loses the fewest winnable guesses. Among equals, the earliest listed.

        Only the move with the fewest losses so far is tried further, so most are never tried. A
        new guess is drawn when it has met all the others, so there is always a leader to name.
        """
        field = [(0, rank, 0) for rank in range(len(moves))]
        leader = moves[0]
        while not self.stop.stopped:
            losses, rank, tried = field[0]
            if tried == len(self._winnable):
                leader = moves[rank]
                if not self._guess_again():
                    break
            if self._spent_guessing + self._spent_trying >= 2 * self.effort or self.stop():
                break
            wins = self._wins(moves[rank], *self._winnable[tried])
            heapreplace(field, (losses + (not wins), rank, tried + 1))
        return leader

    def _guess_again(self) -> bool:
        """Find one more winnable guess, if the effort allows."""
        while len(self._winnable) * _EFFORT_PER_WINNABLE_GUESS < self.effort and not self.stop():
            self._spent_guessing += _COST_OF_A_GUESS
            if self._spent_guessing > self.effort * _SHARE_FOR_GUESSING:
                break
            guess = next(self._guesses)
            line, _, positions = search(self.pruner, guess, self._allowance, self.stop)
            self._spent_guessing += positions
            if line:
                self._winnable.append((guess, trace(self.pruner.engine, guess, line)[0]))
                return True
        return False

    def _wins(self, move: int, guess: State, win: list[Landing]) -> bool:
        if win[0][0] == move:
            return True
        after = self.pruner.engine.play(guess, move)
        self._spent_trying += 1 + len(win) // _STEPS_PER_POSITION
        if replay(self.pruner.engine, after, win) is not None:
            return True
        line, _, positions = search(self.pruner, after, self._allowance, self.stop)
        self._spent_trying += positions
        return line is not None
