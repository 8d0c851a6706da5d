"""A proof of loss for cards with a choice of places: a place holds only one of them at a time.

*Rivals* are cards that have the same places, can go nowhere else, and must all move. When the last
of them first moves, each of the others lies on a place that has opened, and it needs one more. So
hold one rival still in the generous game of `reach`, and count the places that open. If there are
fewer places than rivals, whichever rival is held, there is no win.

    1: [K♠ Q♠] Q♠       Both Queens must move, since one is face down on its King. That King opens
    2: K♠               only when both have left, and the other King holds only one.

A card that fills an empty column has somewhere else to go, and so is no rival. With cells every
card has, and nothing is proved. The other rules matter only as they do in the generous game.
"""

from collections import defaultdict

from ...._engine import State
from .reach import Reach
from .traits import Traits

#: With more rivals than this the count is dear, and hardly ever falls short.
_MOST_RIVALS = 4


def lacks_places(traits: Traits, state: State) -> bool:
    engine = traits.engine
    if engine.cells:
        return False
    start = Reach.at_start(traits, state)
    rivals = defaultdict(list)
    for card in start.misplaced():
        if card not in engine.fillers and card not in traits.kings and card not in state.reserve:
            rivals[engine.parents[card]].append(card)
    for places, cards in rivals.items():
        if 1 < len(cards) <= _MOST_RIVALS:
            in_play = start.beneath.keys() & places
            if all(len(in_play - _covered(traits, state, held)) < len(cards) for held in cards):
                return True
    return False


def _covered(traits: Traits, state: State, held: int) -> set[int]:
    """The cards that are never uncovered while this one is held still."""
    reach = Reach.by_building(traits, state, held).with_endless_space()
    return {place for card, place in reach.beneath.items() if place != card}
