"""All that is tuned for a family of rules, in the solver and in the coach.

No number here can make an answer wrong: each only makes it quicker or stronger. The features are
defined in `_coach`, and tests/benchmarks/fit_weights.py fits their weights.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from ._frozen.scout import Weights
from ._proofs.traits import Traits


def _named(**weights: float) -> Mapping[str, float]:
    return MappingProxyType(weights)


_SCOUT_LIKE_SPIDER = Weights(
    in_use=32, base_is_no_king=0, card=4, hidden_card=32, any_hidden=36, stranger=128, rising=28,
    king=4, stacked=8, mixed_pair=48, above_lower_of_suit=0, waiting=96, lands_well=-16, move=1,
    turn=7,
)  # fmt: skip
_SCOUT_LIKE_YUKON = Weights(
    in_use=4, base_is_no_king=8, card=8, hidden_card=48, any_hidden=-12, stranger=32, rising=0,
    king=12, stacked=0, mixed_pair=0, above_lower_of_suit=8, waiting=32, lands_well=0, move=5,
    turn=7,
)  # fmt: skip


class Family(NamedTuple):
    #: The weight of each feature of the planner's evaluation.
    weights: Mapping[str, float]
    #: How much of a hint's effort pays for evaluating one table.
    effort_per_table: int
    #: About how long the solver takes for a position with one deck, where Scorpion's takes 1.
    position_cost: float
    #: Whether the solver is so quick and telling that it pays to test plans on determinizations.
    tests_plans: bool = False
    #: Whether the features are those of `_coach.groups`, and not those of `_coach.chains`.
    by_groups: bool = False
    #: The weights of the scout, if one looks for a win beside the exhaustive search.
    scout_weights: Weights | None = None


LIKE_SCORPION = Family(
    weights=_named(
        empty_columns=-0.39, face_down=0.60, face_down_squared=-2.01, above_face_down=-0.03,
        strangers=0.03, mixed_pairs=-0.05, runs_squared=0.12, kings_at_foot=-0.41,
        kings_on_face_down=0.03, buried_aces=0.01, carried_parents=-0.16, knots=-0.27,
        face_down_log=-1.47, deals_to_come=0.26, deals_now=1.87, turns_last_card=0.08,
        free_cells=0.30, finished=0.16, wanted_cards=0.60, turned_card_moves=0.89,
        hidden_parents=0.12, chains_emptying=-0.17, chains_turning=-0.17, chains_waiting=0.14,
        chains_stuck=-0.06, king_chains_emptying=-0.28, king_chains_turning=-0.52,
        king_chains_stuck=-0.13, later_chains_emptying=0.01, later_chains_turning=-0.85,
        unchained=-0.39, king_is_ready=0.20, room_for_turning_king=0.30, mobility_log=0.60,
        constant=0.41,
    ),
    effort_per_table=60,
    position_cost=1,
    tests_plans=True,
)  # fmt: skip
LIKE_RUSSIAN = LIKE_SCORPION._replace(position_cost=2, scout_weights=_SCOUT_LIKE_YUKON)
LIKE_WASP = Family(
    weights=_named(
        empty_columns=-0.75, face_down=-0.07, face_down_squared=-0.63, above_face_down=-0.04,
        strangers=0.01, mixed_pairs=-0.05, runs_squared=0.17, kings_at_foot=-0.62,
        kings_on_face_down=-0.08, buried_aces=0.11, carried_parents=-0.20, knots=-0.29,
        face_down_log=-1.61, deals_to_come=1.27, deals_now=-1.64, turns_last_card=0.33,
        free_cells=0.30, finished=0.23, wanted_cards=-0.04, turned_card_moves=1.18,
        hidden_parents=0.78, chains_emptying=-1.54, chains_turning=-1.76, chains_waiting=-1.70,
        chains_stuck=-1.96, king_chains_emptying=-0.55, king_chains_turning=-0.82,
        king_chains_stuck=0.31, later_chains_emptying=-0.14, later_chains_turning=-0.44,
        unchained=-0.04, king_is_ready=-0.27, room_for_turning_king=0.00, mobility_log=0.57,
        constant=16.76,
    ),
    effort_per_table=25,
    position_cost=1.2,
)  # fmt: skip
WITH_CELLS = Family(
    weights=_named(
        empty_columns=-0.79, face_down=0.15, face_down_squared=-0.53, above_face_down=-0.22,
        strangers=0.02, mixed_pairs=-0.05, runs_squared=-0.01, kings_at_foot=-0.36,
        kings_on_face_down=0.10, buried_aces=0.05, carried_parents=-0.19, knots=-0.38,
        face_down_log=-1.29, deals_to_come=0.00, deals_now=-0.50, turns_last_card=-0.39,
        free_cells=-0.04, finished=-0.01, wanted_cards=-0.33, turned_card_moves=1.57,
        hidden_parents=-0.91, chains_emptying=-0.34, chains_turning=0.14, chains_waiting=0.00,
        chains_stuck=-0.12, king_chains_emptying=-0.31, king_chains_turning=-0.10,
        king_chains_stuck=-0.16, later_chains_emptying=-0.02, later_chains_turning=-0.18,
        unchained=-0.08, king_is_ready=0.13, room_for_turning_king=0.27, mobility_log=1.43,
        constant=2.08,
    ),
    effort_per_table=15,
    position_cost=3,
)  # fmt: skip
WITH_SEVERAL_PARENTS = Family(
    weights=_named(
        empty_columns=-1.40, face_down=0.32, face_down_squared=-0.78, above_face_down=0.00,
        strangers=0.05, mixed_pairs=-0.05, runs_squared=0.05, kings_at_foot=0.03,
        kings_on_face_down=0.10, buried_aces=0.06, carried_parents=-0.02, knots=0.13,
        face_down_log=-1.82, deals_to_come=0.62, deals_now=0.20, turns_last_card=-0.16,
        free_cells=0.30, finished=0.09, wanted_cards=-0.07, turned_card_moves=1.06,
        hidden_parents=-1.01, chains_emptying=-0.48, chains_turning=-0.27, chains_waiting=-0.37,
        chains_stuck=-0.45, king_chains_emptying=0.08, king_chains_turning=0.08,
        king_chains_stuck=-0.03, later_chains_emptying=0.16, later_chains_turning=-0.08,
        unchained=-0.24, king_is_ready=0.68, room_for_turning_king=0.08, mobility_log=0.71,
        constant=3.00,
    ),
    effort_per_table=45,
    position_cost=1.7,
)  # fmt: skip
LIKE_YUKON = Family(
    weights=_named(
        empty_columns=-1.96, face_down=0.28, face_down_squared=-0.53, above_face_down=0.07,
        strangers=0.12, mixed_pairs=-0.05, runs_squared=0.12, kings_at_foot=-0.26,
        kings_on_face_down=-0.12, buried_aces=-0.11, carried_parents=-0.10, knots=-0.15,
        face_down_log=-3.40, deals_to_come=0.00, deals_now=-0.50, turns_last_card=-0.41,
        free_cells=0.30, finished=0.08, wanted_cards=-0.09, turned_card_moves=1.39,
        hidden_parents=-0.15, chains_emptying=-1.51, chains_turning=-0.84, chains_waiting=-0.96,
        chains_stuck=-0.92, king_chains_emptying=-0.22, king_chains_turning=0.16,
        king_chains_stuck=0.03, later_chains_emptying=0.14, later_chains_turning=0.05,
        unchained=-0.36, king_is_ready=0.32, room_for_turning_king=0.49, mobility_log=1.60,
        constant=9.29,
    ),
    effort_per_table=30,
    position_cost=3,
    scout_weights=_SCOUT_LIKE_YUKON,
)  # fmt: skip
LIKE_SPIDER = Family(
    weights=_named(
        empty_columns=2.93, covering_columns=-1.41, strangers=0.79, rising_strangers=-0.78,
        mixed_pairs=-1.54, runs_squared=0.98, kings_at_foot=0.04, other_kings=0.37,
        aces_on_top=-2.11, nearly_empty=2.94, rank_at_foot=0.25, covering_runs_log=-2.72,
        buried_mixed_pairs=-0.63, buried_strangers=-1.46, late_mixed_pairs=-0.51,
        late_covering_columns=-1.77, removed_runs=0.14, any_empty_column=1.97, ready_to_turn=-0.42,
        ready_to_empty=3.05, ready_strangers=0.86, mobility_log=3.78, turned_card_moves=6.24,
        turned_card_takes=5.46, turns_last_card=-1.48,
    ),
    effort_per_table=12,
    by_groups=True,
    position_cost=1.2,
    scout_weights=_SCOUT_LIKE_SPIDER,
)  # fmt: skip


def family_of(traits: Traits) -> Family:
    engine = traits.engine
    if engine.foundations:
        is_tight = traits.one_parent and traits.only_kings_fill and not engine.cells
        return LIKE_RUSSIAN if is_tight else LIKE_YUKON
    if engine.carried:
        return LIKE_SPIDER
    if engine.cells:
        return WITH_CELLS
    if not traits.one_parent:
        return WITH_SEVERAL_PARENTS
    return LIKE_SCORPION if traits.only_kings_fill else LIKE_WASP


def positions_for(traits: Traits, work: int) -> int:
    """How many positions the solver searches in the time that it needs for `work` in Scorpion."""
    decks = max(1, len(traits.engine.cards) / 52)
    return max(1, int(work / family_of(traits).position_cost / decks))
