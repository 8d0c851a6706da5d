"""Rank moves fairly: guess the hidden cards many times, and see which move keeps most wins."""

import os
import random
from collections.abc import Iterator
from heapq import heapreplace
from itertools import islice

from .._engine import DEAL, HIDDEN, STRIDE, State
from ._choices import Chooser
from ._lines import Step, replay, trace
from ._search import search
from ._waiting import Reach

_POSITIONS_PER_GUESS, _SEARCH_PER_CARD, _SHARE = eval(os.environ.get("H", "150,3,0.6"))
_COST_OF_A_GUESS = 2
RES, LEFT, TOP, MULT = eval(os.environ.get("G", "False,0.5,8,4"))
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


def shortlist(chooser: Chooser, view: State, moves: list[int], effort: int) -> list[int]:
    """Builds first, since they keep every empty column. Then the fills likeliest to free one again."""
    fills = [move for move in moves if move != DEAL and not view[0][move % STRIDE]]
    cards = {move // STRIDE for move in fills}
    merit = dict.fromkeys(cards, 0.0)
    if len(cards) > 1:
        for guess in islice(guesses(chooser, view), effort // 100):
            reach = Reach.by_building(chooser.traits, guess, reserve_in_play=RES)
            for card in cards:
                if card in reach.beneath:
                    after = reach.after_filling(card)
                    merit[card] += (
                        min(1, after.spaces - reach.spaces + 1)
                        + 0.01 * (len(reach.face_down) - len(after.face_down))
                        + 0.002 * (len(reach.beneath) - len(after.beneath))
                    )
                else:
                    merit[card] += LEFT
    best = sorted(fills, key=lambda move: -merit[move // STRIDE])[:TOP]
    return (
        [move for move in moves if move not in fills and move != DEAL]
        + best
        + [DEAL] * (DEAL in moves)
    )


def best_move(chooser: Chooser, view: State, moves: list[int], effort: int) -> int:
    """The move that loses the fewest winnable guesses. Among equals, the earliest listed."""
    engine = chooser.engine
    moves = shortlist(chooser, view, moves, effort)
    if not view[0][moves[0] % STRIDE]:
        effort *= MULT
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
