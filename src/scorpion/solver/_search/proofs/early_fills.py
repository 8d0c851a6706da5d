"""Leave out a move to an empty column that can as well be made later.

Once the last deal is made, the column stays free until it is wanted. So such a *fill* can be put
off until just before the first move that needs it. It is needed at once only if:

- it turns a card, or puts a King where a win needs it;
- it uncovers a card on which another card in sight builds, or an Ace whose run is then removed;
- the top card that it carries off is a place for a card that it leaves behind.

This does not hold with cells, where an uncovered card can itself move, nor with a carry rule,
where the cards left behind may be freed. Where runs are removed it needs one place for each card:
otherwise a fill may be needed to keep a run from being finished while its cards are still of use.
"""

from ...._engine import NO_CARD, STRIDE, State
from .traits import Traits


def without_early_fills(traits: Traits, state: State, moves: list[int]) -> list[int]:
    engine = traits.engine
    if engine.cells or engine.carried or (engine.removes_runs and not traits.one_place):
        return moves
    if not traits.is_dealt(state) or traits.only_kings_fill:
        return moves
    up, early = state.up, _cards_that_can_wait(traits, state)
    return [move for move in moves if move // STRIDE not in early or up[move % STRIDE]]


def _cards_that_can_wait(traits: Traits, state: State) -> bytearray:
    engine, kings = traits.engine, traits.kings
    children, in_sight = engine.children, b"".join((*state.up, state.reserve))
    waiting = bytearray()
    for pile in state.up:
        under = NO_CARD
        for card in pile:
            if under != NO_CARD and card not in kings:
                for child in children[under]:
                    if child != card and child in in_sight:
                        break
                else:
                    if not (engine.removes_runs and engine.ranks[under] == 1):
                        waiting.append(card)
            if card in children[pile[-1]]:
                break  # every card above this one would carry its place off
            under = card
    return waiting
