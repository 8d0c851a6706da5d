"""Narrow down the many cards that could fill an empty column, by playing each out on guesses.

A playout is far cheaper than a search. It also values what the solver, seeing every card, does
not: a player has to run the same risk again and again, and so should prefer the move that turns
up more cards or frees a second column.
"""

from itertools import islice
from typing import NamedTuple

from ..._engine import Engine, State
from .._guessing import guesses
from .._search import Stop

# A rough model of the risk still to be run, tuned on deals 1 to 1000.
_CHANCE_PER_HIDDEN_CARD = 0.985
_RISK_PER_EXTRA_SPACE = 0.5
_EFFORT_PER_PLAYOUT = 2
_SHORTLIST = 5


class Shortlist(NamedTuple):
    moves: list[int]
    #: Whether they got their column back on every guess.
    sure: bool


def shortlist(engine: Engine, view: State, fills: list[int], effort: int, stop: Stop) -> Shortlist:
    """The best few moves. Sure ones give up nothing, so they go before any gamble."""
    totals = dict.fromkeys(fills, 0.0)
    failures: dict[int, list[int]] = {move: [] for move in fills}
    spaces = view.up.count(b"")
    count = effort // _EFFORT_PER_PLAYOUT // len(fills)
    for number, guess in enumerate(islice(guesses(engine, view), count)):
        ends = [_build_out(engine, engine.play(guess, move)) for move in fills if not stop()]
        if stop.stopped:
            break
        for move, after in zip(fills, ends, strict=True):
            totals[move] += _prospects(engine, after)
            if after.up.count(b"") < spaces or len(after.reserve) != len(view.reserve):
                failures[move].append(number)
    ranked = sorted(fills, key=totals.__getitem__, reverse=True)
    if sure := [move for move in ranked if not failures[move]]:
        return Shortlist(sure[:_SHORTLIST], sure=True)
    # Many cards start the same chain of builds, and fail on the same guesses: one is enough.
    distinct: dict[object, int] = {}
    for move in ranked:
        distinct.setdefault((*failures[move], round(totals[move])), move)
    return Shortlist(list(distinct.values())[:_SHORTLIST], sure=False)


def _build_out(engine: Engine, state: State) -> State:
    """Build while there is anything to build, as a player could without a look ahead."""
    while True:
        start = state
        for to in range(len(state.up)):
            column = state.up[to]
            for card in engine.children[column[-1]] if column else ():
                source = engine.source(state, card)
                if source is not None and source != to and _is_loose(engine, state, card, source):
                    state = engine.move_card(state, card, source, to)
                    break
        if state is start:
            if not state.reserve or engine.open_reserve or b"" in state.up:
                return state
            state = engine.deal_reserve(state)


def _is_loose(engine: Engine, state: State, card: int, source: int) -> bool:
    """Whether a face-up card can be lifted, and does not already lie on one that it builds on."""
    if source < 0:
        return True
    pile = state.up[source]
    height = pile.index(card)
    placed = height and card in engine.children[pile[height - 1]]
    return not placed and card in engine.liftable(pile)


def _prospects(engine: Engine, state: State) -> float:
    """A rough chance of winning from a position with nothing to build."""
    spaces = state.up.count(b"")
    if not spaces:
        return float(engine.is_won(state))
    chance = _CHANCE_PER_HIDDEN_CARD ** (sum(map(len, state.down)) + len(state.reserve))
    return 1 - (1 - chance) * _RISK_PER_EXTRA_SPACE ** (spaces - 1)
