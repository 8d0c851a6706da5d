"""Choose among many cards for an empty column, by playing each out on guesses.

The solver is a poor judge here. It sees the hidden cards, so to it any move that gets the
column back is as good as won. A player has to run the same risk again and again, and so should
prefer the move that also turns up more cards, or frees a second column.
"""

import os
from itertools import islice

from .._engine import IN_RESERVE, Engine, State
from ._guessing import guesses

_PER_HIDDEN_CARD, _PER_RESERVE_CARD, _PER_EXTRA_SPACE, _SURE, _N = eval(
    os.environ.get("G", "0.96,0.96,0.3,0.1,2")
)


def rank_fills(engine: Engine, view: State, fills: list[int], effort: int) -> list[int]:
    """The moves, best first. Each round plays on twice the guesses with the better half."""
    totals = dict.fromkeys(fills, 0.0)
    risky = set()
    supply = guesses(engine, view)
    leaders, dropped, played = fills, [], 0
    spaces = view[0].count(b"")
    while len(leaders) > 1:
        count = max(1, _N * effort // len(leaders) // len(fills).bit_length())
        for guess in islice(supply, count):
            for move in leaders:
                after = _build_out(engine, engine.play(guess, move))
                totals[move] += _prospects(engine, after)
                if after[0].count(b"") < spaces or len(after[2]) != len(view[2]):
                    risky.add(move)
        played += count
        # A move that always gets its column back gives up nothing, so it comes before any gamble.
        ranked = sorted(
            leaders, key=lambda move: -totals[move] / played - _SURE * (move not in risky)
        )
        half = len(ranked) // 2
        leaders, dropped = ranked[:half], ranked[half:] + dropped
    return leaders + dropped


def _build_out(engine: Engine, state: State) -> State:
    """Build while there is anything to build, as a player could without a look ahead."""
    children = engine.children
    while True:
        start = state
        for to in range(len(state[0])):
            column = state[0][to]
            for card in children[column[-1]] if column else ():
                source = engine.source(state, card)
                if source is None or source == to:
                    continue
                pile = b"" if source == IN_RESERVE else state[0][source]
                if pile.find(card) < 1 or card not in children[pile[pile.index(card) - 1]]:
                    state = engine.move_card(state, card, source, to)
                    break
        if state is start:
            if not state[2] or engine.open_reserve or b"" in state[0]:
                return state
            state = engine.deal_reserve(state)


def _prospects(engine: Engine, state: State) -> float:
    """A rough chance of winning from a position with nothing to build."""
    up, down, reserve, _ = state
    spaces = up.count(b"")
    if not spaces:
        return float(engine.is_won(state))
    chance: float = _PER_HIDDEN_CARD ** sum(map(len, down)) * _PER_RESERVE_CARD ** len(reserve)
    return 1 - (1 - chance) * _PER_EXTRA_SPACE ** (spaces - 1)
