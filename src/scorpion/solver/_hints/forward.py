"""Gains, and the steps after which a gain is sure to follow. `policy` defines a gain.

A *step* is a progress move that is no gain, such as putting one whole column on another, or a
move that frees a cell. A table is *open* if taking the first legal step a few times comes to a
table with a gain. That is one chain and no search, so its cost is small whatever the rules. An
open table has a gain, or a first step that leads to an open table: either is a forward move.
"""

from ..._engine import DEAL, Engine, State, card_of
from .._search import Stop

_LONGEST_CHAIN = 12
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
    if engine.is_idle(view, move):
        return False
    after = engine.play(view, move)
    # The last part of a standing counts the pairs, which an idle move can take apart again.
    return engine.standing(after)[:-1] > engine.standing(view)[:-1] or engine.is_won(after)


def _is_step(engine: Engine, view: State, move: int) -> bool:
    return move != DEAL and (card_of(move) in view.cells or not engine.is_idle(view, move))


def _way_on(engine: Engine, view: State) -> int | None:
    """The first move of the chain, if the table is open."""
    chain: list[int] = []
    for _ in range(_LONGEST_CHAIN):
        moves = engine.legal_moves(view)
        for move in moves:
            if is_gain(engine, view, move):
                return [*chain, move][0]
        step = next((move for move in moves if _is_step(engine, view, move)), None)
        if step is None:
            break
        chain.append(step)
        view = engine.play(view, step)
    return None
