"""Rank moves fairly: guess the hidden cards many times, and see which move keeps most wins."""

from heapq import heapreplace

from .._engine import DEAL, STRIDE, State
from ._guessing import guesses
from ._playouts import shortlist
from ._search import Chooser, Step, replay, search, trace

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


def best_move(chooser: Chooser, view: State, moves: list[int], effort: int) -> int:
    """Builds come first among equals: they show more cards and keep every empty column."""
    engine = chooser.engine
    deal = [move for move in moves if move == DEAL]
    fills = [move for move in moves if move != DEAL and not view[0][move % STRIDE]]
    builds = [move for move in moves if move != DEAL and move not in fills]
    if fills and len(engine.fillers) > _MOST_FILLERS_TO_SOLVE:
        fills, sure = ([], True) if builds else shortlist(engine, view, fills, effort)
        effort = effort // _GAMBLE_EFFORT if sure else effort * _GAMBLE_EFFORT
    elif not builds:
        effort *= _GAMBLE_EFFORT
    moves = builds + fills + deal
    return _race(chooser, view, moves, effort) if len(moves) > 1 else moves[0]


def _race(chooser: Chooser, view: State, moves: list[int], effort: int) -> int:
    """The move that loses the fewest winnable guesses. Among equals, the earliest listed."""
    engine = chooser.engine
    allowance = int(_SEARCH_PER_CARD * len(engine.cards))
    spent = 0
    worlds: list[tuple[State, list[Step]]] = []
    for guess in guesses(engine, view):
        spent += _COST_OF_A_GUESS
        if (
            spent > effort * _SHARE_FOR_GUESSING
            or len(worlds) * _EFFORT_PER_WINNABLE_GUESS >= effort
        ):
            break
        line, _, positions = search(chooser, guess, allowance)
        spent += positions
        if line:
            worlds.append((guess, trace(engine, guess, line)[0]))

    # Only the move with the fewest losses so far is tried further, so most are never tried.
    race = [(0, rank, 0) for rank in range(len(moves))]
    while True:
        losses, rank, tried = race[0]
        if tried == len(worlds):
            return moves[rank]
        if spent >= 2 * effort:  # out of time: take the best rate of losses so far
            return moves[min(race, key=lambda r: ((r[0] + 1) / (r[2] + 2), r[1]))[1]]
        world, steps = worlds[tried]
        move = moves[rank]
        wins = steps[0][0] == move
        if not wins:
            after = engine.play(world, move)
            spent += len(steps) // _STEPS_PER_POSITION
            wins = replay(engine, after, steps) is not None
        if not wins:
            line, _, positions = search(chooser, after, allowance)
            spent += positions
            wins = line is not None
        heapreplace(race, (losses + (not wins), rank, tried + 1))
