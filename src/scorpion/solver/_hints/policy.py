"""Choose a move from a view alone, in such a way that following the choices must come to an end.

A *gain* wins, or improves a part of the table's standing that no move can make worse again: it
turns a card, uses the reserve, removes a run, or lifts a card off one that it does not build on.
A game has only so many. So it is enough that hints cannot circle between gains, where a view has
no surprises. The policy takes the first of these ways that it finds:

1. With no card hidden, the solver's move, if it is a forward move, or if the solver's next moves
   are seen to reach a gain. In that case the next hint makes the same check on a shorter chain.
2. A *forward move*: a gain, or a step to a table that is sure to offer a forward move again. Each
   step adds to the pairs or frees a cell, which cannot go on for ever. See `forward`.
3. A move along a shortest *detour* to a gain, or to the best table of all if no gain can be
   reached. The next hint is sure to find the rest of it. See `detours`.
4. A move into an empty column, if filling them all in that way lets the reserve be dealt.
5. Any progress move. It adds to the pairs, which cannot go on for ever.

Each way leads only to itself, to an earlier way or to a gain, so there is no circle. Nothing in
this depends on which cards build, carry or fill, on cells, or on when the reserve may be dealt.
"""

from ..._engine import HIDDEN, State
from .._order import rank
from .._proofs import Pruner
from .._search import Stop
from .detours import first_of_detour, first_towards_deal
from .endgame import endgame_move
from .forward import forward_moves
from .race import best_move


def choose(pruner: Pruner, view: State, effort: int, stop: Stop) -> int | None:
    engine = pruner.engine
    if engine.is_won(view):
        return None
    choices = rank(pruner.traits, view, pruner.moves(view))
    ranked = sorted(choices, key=lambda choice: (choice[0], -choice[1]))
    forward = forward_moves(engine, view, [move for _, move, _ in ranked], effort, stop)
    if not any(view.down) and HIDDEN not in view.reserve:
        move = endgame_move(pruner, view, forward, effort, stop)
    else:
        move = best_move(pruner, view, forward, effort, stop) if forward else None
    if move is None:
        move = first_of_detour(engine, view, effort, stop)
    if move is None:
        move = first_towards_deal(engine, view)
    if move is None:
        move = next((m for m in engine.legal_moves(view) if not engine.is_idle(view, m)), None)
    return move
