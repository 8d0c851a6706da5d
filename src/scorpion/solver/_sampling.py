"""Rank moves fairly: guess the hidden cards many times, and see which move keeps most wins."""

import os
from heapq import heapreplace

from .._engine import DEAL, STRIDE, State
from ._choices import Chooser
from ._guessing import guesses
from ._lines import Step, replay, trace
from ._playouts import rank_fills
from ._search import search

_POSITIONS_PER_GUESS, _SEARCH_PER_CARD, _MULT, _TOP = eval(os.environ.get("H", "100,3,4,1"))
_COST_OF_A_GUESS = 2
_STEPS_PER_POSITION = 6  # replaying a step is this much cheaper than searching a position
_MOST_FILLERS_TO_SOLVE = 8


def best_move(chooser: Chooser, view: State, moves: list[int], effort: int) -> int:
    engine = chooser.engine
    fills = [move for move in moves if move != DEAL and not view[0][move % STRIDE]]
    builds = [move for move in moves if move != DEAL and move not in fills]
    MODE = os.environ.get("MODE")
    if MODE and builds and len(builds) > 1 and (MODE == "all" or fills):
        return rank_fills(engine, view, builds, effort // 8)[0]
    if len(engine.fillers) > _MOST_FILLERS_TO_SOLVE and fills:
        if builds:
            fills = []
        else:
            fills = rank_fills(engine, view, fills, effort)[:_TOP]
    moves = builds + fills + [DEAL] * (DEAL in moves)
    if len(moves) == 1:
        return moves[0]
    return _race(chooser, view, moves, effort if builds else effort * _MULT)


def _race(chooser: Chooser, view: State, moves: list[int], effort: int) -> int:
    """The move that loses the fewest winnable guesses. Among equals, the earliest listed."""
    engine = chooser.engine
    allowance = _SEARCH_PER_CARD * len(engine.cards)
    spent = 0
    worlds: list[tuple[State, list[Step]]] = []
    for guess in guesses(engine, view):
        if spent >= effort * 0.6 or len(worlds) * _POSITIONS_PER_GUESS >= effort:
            break
        line, _, positions = search(chooser, guess, allowance)
        spent += positions + _COST_OF_A_GUESS
        if line:
            worlds.append((guess, trace(engine, guess, line)[0]))

    # Only the move with the fewest losses so far is tried further, so most are never tried.
    race = [(0, rank, 0) for rank in range(len(moves))]
    while True:
        losses, rank, tried = race[0]
        if tried == len(worlds):
            return moves[rank]
        if spent >= 2 * effort:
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
