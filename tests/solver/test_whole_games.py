"""The proofs, on whole games that are small enough to search with nothing left out."""

import random
from collections import Counter

import attrs
from whole_games import check_game, tiny_variant

from scorpion import CompletedRuns, Rank, ReserveRule, Variant
from scorpion.solver import DeadEndReason

SEEDS = range(650)


def test_solve_why_dead_and_status_agree_with_a_search_of_everything():
    met = sum((check_game(seed, most=150, searches=3) for seed in SEEDS), Counter())
    assert min(met[kind] for kind in ("games won", "games lost", "lost", *DeadEndReason)) > 20, met


def test_the_invented_rule_sets_vary_every_field_under_every_option():
    variants = [tiny_variant(random.Random(seed)) for seed in SEEDS]
    for field in attrs.fields_dict(Variant).keys() - {"name"}:
        assert len({getattr(variant, field) for variant in variants}) > 1, field
    options = {(variant.reserve_rule, variant.completed_runs) for variant in variants}
    assert len(options) == len(ReserveRule) * len(CompletedRuns)
    assert {card.rank for variant in variants for card in variant.cards} == set(Rank)
