"""Find a build that plainly cannot harm, so that no other move need be tried.

With one place for each card, a card must go to its place some time, and no other card can. Once
the last deal is made, going early can harm in three ways only:

1. A card beneath the place later wants to go on one of the cards that were carried along.
2. With cells: the place is covered, so it and the cards beneath cannot go to a cell.
3. With a carry rule: the place has to carry more, and perhaps cannot.

None of these happens if the place is *anchored*: its column is the start of a run, with the King
on the table. Those cards need never move, except that cells could hold them all and so lend out
their column. With no cells and no carry rule, the build is also safe if what moves is a *tail*:
the end of a run, down to the Ace, on which nothing goes.
"""

from ...._engine import NO_CARD, State, move_of
from .traits import Traits

_GAP = bytes([NO_CARD])


def safe_move(traits: Traits, state: State) -> int | None:
    """The first such build, or None if there is none or the argument does not hold."""
    engine = traits.engine
    if not (traits.one_place and traits.is_dealt(state)):
        return None
    heirs, tails, kings = traits.heirs, traits.tails, traits.kings
    # A tail that ends a column is followed by a gap.
    face_up = b"" if engine.cells or engine.carried else _GAP.join(state.up) + _GAP
    for to, pile in enumerate(state.up):
        for card in heirs[pile[-1]] if pile else ():
            is_anchored = (
                pile[0] in kings and not state.down[to] and tails[pile[0]].startswith(pile)
            )
            is_safe = (is_anchored and len(pile) > engine.cells) or tails[card] + _GAP in face_up
            if is_safe and not engine.card_fault(state, card, engine.source(state, card), to):
                return move_of(card, to)
    return None
