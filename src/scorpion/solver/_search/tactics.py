"""How the scout and the thorough search share the budget under each kind of rules."""

from typing import NamedTuple

from .._frozen.scout import Weights
from .._proofs.traits import Traits


class Tactics(NamedTuple):
    weights: Weights
    #: How many positions the scout gets in a turn, and how many the thorough search gets.
    scouting: int
    exploring: int


_LIKE_SPIDER = Weights(
    in_use=32, base_is_no_king=0, card=4, hidden_card=32, any_hidden=36, stranger=128, rising=28,
    king=4, stacked=8, mixed_pair=48, above_lower_of_suit=0, waiting=96, lands_well=-16, move=1,
)  # fmt: skip
_LIKE_YUKON = Weights(
    in_use=4, base_is_no_king=8, card=8, hidden_card=48, any_hidden=-12, stranger=32, rising=0,
    king=12, stacked=0, mixed_pair=0, above_lower_of_suit=8, waiting=32, lands_well=0, move=5,
)  # fmt: skip


def tactics_for(traits: Traits) -> Tactics:
    engine = traits.engine
    if engine.foundations:
        return Tactics(_LIKE_YUKON, 9000, 1000)
    if engine.carried:
        return Tactics(_LIKE_SPIDER, 9800, 200)
    return Tactics(_LIKE_YUKON, 0, 10_000)
