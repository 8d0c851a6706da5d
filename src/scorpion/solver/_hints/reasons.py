"""Say what a move is good for. Of the reasons that are true of it, the weightiest is given."""

from ..._cards import Rank
from ..._engine import DEAL, HIDDEN, IN_CELL, RUN_LENGTH, TO_CELL, Engine, State, card_of, column_of
from .advice import Advice, Hint


def explain(engine: Engine, view: State, move: int) -> Hint:
    action = engine.actions[move]
    if move == DEAL:
        stuck = all(engine.is_idle(view, other) for other in engine.card_moves(view))
        return Hint(action, Advice.DEAL_WHEN_STUCK if stuck else Advice.DEAL_EARLY)

    after = engine.play(view, move)
    if engine.is_won(after):
        return Hint(action, Advice.WINS)
    for column, pile in enumerate(after.up):
        if HIDDEN in pile:
            return Hint(action, Advice.TURNS_CARD, column=column)
    if _count_runs(engine, after) > _count_runs(engine, view):
        return Hint(action, Advice.COMPLETES_RUN)

    card, to = card_of(move), column_of(move)
    source, idle = engine.source(view, card), engine.is_idle(view, move)
    if source == IN_CELL:
        return Hint(action, Advice.FREES_CELL)
    if source is not None and source >= 0:
        followers = [
            engine.cards[card_of(other)]
            for other in engine.card_moves(after)
            if column_of(other) == source and card_of(other) != card
            if not engine.is_idle(after, other)
        ]
        if after.up[source] and followers:
            return Hint(action, Advice.OPENS_PLACE, followers[0])
        if not after.up[source] and not idle:
            if followers and followers[-1].rank is Rank.KING:
                return Hint(action, Advice.EMPTIES_COLUMN_FOR, followers[-1], source)
            return Hint(action, Advice.EMPTIES_COLUMN, column=source)
        if view.down[source] and not idle:
            return Hint(action, Advice.DIGS, column=source)
    if idle:
        return Hint(action, Advice.PREPARES)
    if to == TO_CELL:
        return Hint(action, Advice.USES_CELL)
    if view.up[to]:
        return Hint(action, Advice.BUILDS, engine.cards[view.up[to][-1]])
    return Hint(action, Advice.USES_SPACE)


def _count_runs(engine: Engine, state: State) -> int:
    piles = [pile[i : i + RUN_LENGTH] for pile in state.up for i in range(len(pile))]
    return len(state.removed) + sum(map(engine.is_run, piles))
