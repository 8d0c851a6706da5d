"""What a hinted move is good for."""

from functools import reduce

from ..._engine.engine import Engine
from ..._engine.state import (
    DEAL,
    IN_CELL,
    TO_CELL,
    TO_FOUNDATION,
    State,
    card_of,
    column_of,
    move_of,
)
from ..._position.tableau_and_view import View, state_of
from ..._variant.variant import engine_of
from .._advice import Advice, Hint


def explain(view: View, line: tuple[int, ...]) -> Hint:
    """The hint for a line. Of the reasons that the line bears out, the weightiest is given."""
    engine = engine_of(view.variant)
    advice, card, column = _reason(engine, state_of(view), line)
    moves = tuple(engine.actions[move] for move in line)
    return Hint(moves[0], advice, None if card is None else engine.cards[card], column, moves, view)


def _reason(
    engine: Engine, view: State, line: tuple[int, ...]
) -> tuple[Advice, int | None, int | None]:
    """The advice, and the card and the column that it speaks of."""
    move, after = line[0], engine.play(view, line[0])
    if move == DEAL:
        stuck = all(engine.is_idle(view, other) for other in engine.card_moves(view))
        return Advice.DEAL_WHEN_STUCK if stuck else Advice.DEAL_EARLY, None, None
    if engine.is_won(after):
        return Advice.WINS, None, None
    for column, pile in enumerate(after.down):
        if pile != view.down[column]:
            return Advice.TURNS_CARD, None, column
    if _count_runs(engine, after) > _count_runs(engine, view):
        return Advice.COMPLETES_RUN, None, None

    source, to = engine.source(view, card_of(move)), column_of(move)
    idle = engine.is_idle(view, move)
    if move in engine.safe_moves(view):
        return Advice.SAFE_TO_FOUNDATION, None, None
    if source == IN_CELL:
        return Advice.FREES_CELL, None, None
    if source is not None and source >= 0:
        for top in after.up[source][-1:]:
            if move_of(top, TO_FOUNDATION) in set(line) & set(engine.foundation_moves(after)):
                return Advice.UNCOVERS_FOR_FOUNDATION, top, None
        follower = _follower(engine, after, line, source)
        if after.up[source] and follower is not None:
            return Advice.OPENS_PLACE, follower, None
        if not after.up[source] and not idle:
            if follower is not None and line[1] == move_of(follower, source):
                return Advice.EMPTIES_COLUMN_FOR, follower, source
            return Advice.EMPTIES_COLUMN, None, source
        if not idle and reduce(engine.play, line, view).down[source] != view.down[source]:
            return Advice.DIGS, None, source
    if idle:
        return Advice.PREPARES, None, None
    if to in (TO_CELL, TO_FOUNDATION):
        return Advice.USES_CELL if to == TO_CELL else Advice.BUILDS_FOUNDATION, None, None
    return (
        (Advice.BUILDS, view.up[to][-1], None) if view.up[to] else (Advice.USES_SPACE, None, None)
    )


def _follower(engine: Engine, after: State, line: tuple[int, ...], column: int) -> int | None:
    """The other card that the line puts in the column, as its first move has left it."""
    table = after
    for move in line[1:]:
        if move == DEAL or table.up[column] != after.up[column]:
            break
        if column_of(move) == column:
            return None if card_of(move) == card_of(line[0]) else card_of(move)
        table = engine.play(table, move)
    return None


def _count_runs(engine: Engine, state: State) -> int:
    piles = [pile[i : i + engine.run_length] for pile in state.up for i in range(len(pile))]
    return len(state.removed) + sum(map(engine.is_run, piles))
