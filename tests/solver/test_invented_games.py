"""The proofs, on whole games that are small enough to search with nothing left out."""

import random
from collections import Counter

import attrs
import pytest
from invented_games import check_game, check_pruning, reachable, tiny_variant

from scorpion import CompletedRuns, Rank, ReserveRule, Variant
from scorpion._position.tableau_and_view import state_of
from scorpion._variant.variant import engine_of
from scorpion.solver import DeadEndReason
from scorpion.solver._proofs.pruner import Pruner

SEEDS = range(400)


def test_solve_why_dead_and_status_agree_with_a_search_of_everything():
    met = sum((check_game(seed, most=150, searches=3) for seed in SEEDS), Counter())
    kinds = "games won", "games lost", "lost", "lost in spite of hops", *DeadEndReason
    assert min(met[kind] for kind in kinds) > 10, met


@pytest.mark.heavy
@pytest.mark.parametrize("rules", ["foundations", "columns"])
def test_they_agree_on_thousands_of_games(rules):
    met = sum((check_game(seed, 150, 2, **{rules: True}) for seed in range(2500)), Counter())
    assert min(met["games won"], met["games lost"]) > 200, met


@pytest.mark.parametrize("rule", ["no_deal", "safe_homes", "never_home"])
def test_a_rule_alone_prunes_with_foundations_and_loses_no_win(rule):
    pruned = 0
    for seed in range(400):
        variant = tiny_variant(random.Random(seed), foundations=True)
        engine = engine_of(variant)
        if tables := reachable(engine, state_of(variant.deal(seed + 1)), 150):
            check_pruning(pruner := Pruner(engine, [rule]), tables, seed)
            pruned += any(
                pruner.is_dead(table) or pruner.moves(table) != engine.legal_moves(table)
                for table in tables
            )
    assert pruned >= 3


def test_the_invented_rule_sets_vary_every_field_under_every_option():
    variants = [tiny_variant(random.Random(seed)) for seed in SEEDS]
    for field in attrs.fields_dict(Variant).keys() - {"name"}:
        assert len({getattr(variant, field) for variant in variants}) > 1, field
    options = {(variant.reserve_rule, variant.completed_runs) for variant in variants}
    assert len(options) == len(ReserveRule) * len(CompletedRuns)
    assert {card.rank for variant in variants for card in variant.cards} == set(Rank)
