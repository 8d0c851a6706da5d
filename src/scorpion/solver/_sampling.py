"""Rank moves fairly: guess the hidden cards many times, and see which move keeps most wins."""

import os
import random
from collections.abc import Iterator
from heapq import heapreplace

from .._engine import HIDDEN, State
from ._choices import Chooser
from ._lines import Step, replay, trace
from ._search import search

_POSITIONS_PER_GUESS, _SEARCH_PER_CARD, _SHARE = eval(os.environ.get("H", "150,3,0.6"))
_COST_OF_A_GUESS = 2
_STEPS_PER_POSITION = 6  # replaying a step is this much cheaper than searching a position


def guesses(chooser: Chooser, view: State) -> Iterator[State]:
    """Positions that look like this view. The view is the only seed, so they always repeat."""
    up, down, reserve, removed = view
    known = b"".join((*up, reserve, *removed))
    unseen = [card for card in range(len(chooser.engine.cards)) if card not in known]
    draw = random.Random(b"\xff".join((*up, *down, reserve))).random
    while True:
        cards = bytes(sorted(unseen, key=lambda _: draw()))
        piles = []
        for pile in down:
            piles.append(cards[: len(pile)])
            cards = cards[len(pile) :]
        yield up, tuple(piles), cards[: len(reserve)] if HIDDEN in reserve else reserve, removed


def best_move(chooser: Chooser, view: State, moves: list[int], effort: int) -> int:
    """The move that loses the fewest winnable guesses. Among equals, the earliest listed."""
    engine = chooser.engine
    allowance = _SEARCH_PER_CARD * len(engine.cards)
    spent = 0
    worlds: list[tuple[State, list[Step]]] = []
    for guess in guesses(chooser, view):
        if spent >= effort * _SHARE or len(worlds) * _POSITIONS_PER_GUESS >= effort:
            break
        line, _, positions = search(chooser, guess, allowance)
        spent += positions + _COST_OF_A_GUESS
        if line:
            worlds.append((guess, trace(engine, guess, line)[0]))

    # Only the move with the fewest losses so far is tried further, so most are never tried.
    race = [(0, rank, 0) for rank in range(len(moves))]
    record = {}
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
