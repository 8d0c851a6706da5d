"""Gains, and the steps after which a gain is sure to follow. `policy` defines a gain.

A *step* is a progress move that is no gain, such as putting one whole column on another, or a
move that frees a cell. A table is *open* if taking the first legal step a few times comes to a
table with a gain. That is one chain and no search, so its cost is small whatever the rules. An
open table has a gain, or a first step that leads to an open table: either is a forward move.
"""

from ..._engine import DEAL, IN_CELL, IN_RESERVE, Engine, State, card_of
from .._search import Stop

_LONGEST_CHAIN = 12
_MOST_MOVES_ALONG_A_CHAIN = 1000
_FEWEST_CANDIDATES, _MOST_CANDIDATES = 5, 100


def forward_moves(
    engine: Engine, view: State, candidates: list[int], effort: int, stop: Stop
) -> list[int]:
    """Those of the candidates that go forward, in order. In an open table there is always one."""
    found: list[int] = []
    for move in candidates[: min(_FEWEST_CANDIDATES + effort, _MOST_CANDIDATES)]:
        if found and stop():
            break
        if is_gain(engine, view, move) or (
            _is_step(engine, view, move)
            and not stop()
            and _way_on(engine, engine.play(view, move)) is not None
        ):
            found.append(move)
    if not found and (way_on := _way_on(engine, view)) is not None:
        return [way_on]
    return found


def is_gain(engine: Engine, view: State, move: int) -> bool:
    card = card_of(move)
    source = IN_RESERVE if move == DEAL else engine.source(view, card)
    if source == IN_RESERVE:
        return True
    if source is not None and source != IN_CELL:
        pile = view.down[source] + view.up[source]
        height = pile.index(card)
        if height and card not in engine.children[pile[height - 1]]:  # none builds on a hidden card
            return True
    after = engine.play(view, move)
    return after.removed != view.removed or engine.is_won(after)


def _is_step(engine: Engine, view: State, move: int) -> bool:
    return move != DEAL and (card_of(move) in view.cells or not engine.is_idle(view, move))


def _way_on(engine: Engine, view: State) -> int | None:
    """The first move of the chain, if the table is open."""
    chain: list[int] = []
    tried = 0
    for _ in range(_LONGEST_CHAIN):
        moves = engine.legal_moves(view)
        tried += len(moves)
        if tried > _MOST_MOVES_ALONG_A_CHAIN:
            break
        for move in moves:
            if is_gain(engine, view, move):
                return [*chain, move][0]
        step = next((move for move in moves if _is_step(engine, view, move)), None)
        if step is None:
            break
        chain.append(step)
        view = engine.play(view, step)
    return None
