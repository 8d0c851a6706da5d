"""The testing kit draws cases of every kind, passes sound rules, and shrinks to small examples."""

import subprocess
import sys

import attrs
import pytest
from hypothesis import Phase, find, given, settings
from rule_sets import each_rule_set
from support import lesson

from scorpion import SCORPION, Game, Rank, Tableau
from scorpion.testing import check_game, check_tableau, check_variant, games, tableaux, variants


def test_the_check_plays_the_same_games_under_any_profile_and_keeps_nothing(tmp_path):
    code = """if True:
        import sys, hypothesis, scorpion, scorpion.testing._checks as kit
        if sys.argv[1:]:
            import scorpion.solver
            hypothesis.settings.register_profile("none", phases=[])
            hypothesis.settings.load_profile("none")
        kit.check_game = print
        kit.check_variant(scorpion.WASP, examples=3)
    """
    plain, other = (
        subprocess.check_output([sys.executable, "-c", code, *extra], cwd=tmp_path)
        for extra in ([], ["other"])
    )
    assert plain == other and plain.count(b"1   2   3") == 3
    assert not list(tmp_path.iterdir())


def test_a_broken_position_fails_the_check():
    state = SCORPION.deal(1)._state
    doubled = Tableau._from_state(SCORPION, state._replace(up=(state.up[0], *state.up[:-1])))
    with pytest.raises(AssertionError, match="appears twice"):
        check_tableau(doubled)


def test_strategies_shrink_to_small_examples():
    assert find(tableaux(SCORPION, partial=True), lambda t: True) == lesson("1: AC")
    assert len(find(games(SCORPION), lambda game: game.moves).moves) == 1
    variant = find(variants(built_in=False), lambda variant: variant.open_reserve)
    assert (len(variant.cards), variant.column_heights) == (3, (3,))


def test_invented_packs_are_whole_or_lack_ranks_at_either_end():
    ends = set()

    @given(variants(built_in=False))
    def look(variant):
        ends.add((variant.cards[0].rank is Rank.ACE, variant.cards[-1].rank is Rank.KING))

    look()
    assert len(ends) == 4


@pytest.mark.parametrize(
    "field", ["foundations", "lift_rule", "drop_rule", "column_fill_rule", "deal_order"]
)
def test_invented_rules_combine_a_field_with_each_of_the_others(field):
    others = {"foundations", "deal_order", "cells", "open_reserve", "deal_size", "carry_rule"}
    others |= {
        "run_rule",
        "reserve_size",
        "several decks",
        "lift_rule",
        "drop_rule",
        "column_fill_rule",
    }

    def has_met_them_all(variant):
        if getattr(variant, field):
            others.difference_update(name for name, value in vars_of(variant).items() if value)
        return not others

    def vars_of(variant):
        decks = {"several decks": any(card.deck > 1 for card in variant.cards)}
        return attrs.asdict(variant, recurse=False) | decks

    until_found = settings(max_examples=300, phases=[Phase.generate])
    find(variants(built_in=False), has_met_them_all, settings=until_found)


@each_rule_set
def test_each_built_in_rule_set_passes_the_check(variant):
    check_variant(variant, examples=settings().max_examples // 15)


@settings(max_examples=settings().max_examples // 2)
@given(games(variants(built_in=False)) | tableaux(partial=True).map(Game))
def test_invented_rule_sets_and_lessons_pass_the_checks(game):
    check_tableau(game.tableau)
    check_game(game)


@each_rule_set
def test_generated_games_reach_the_end_of_the_game(variant):
    reached, runs = set(), set() if variant.foundations else {"run-completed"}

    def plays_on_to_them_all(tableau):
        for _ in range(5):
            for move in tableau.progress_moves()[:1]:
                reached.update(event.kind for event in tableau.events(move))
                empty = [len(column) for column in tableau.columns].count(0)
                tableau = tableau.play(move)
                if [len(column) for column in tableau.columns].count(0) > empty:
                    reached.add("column-emptied")
        return reached >= {"game-won", "column-emptied"} | runs

    until_found = settings(max_examples=200, phases=[Phase.generate])
    find(tableaux(variant, near_win=True), plays_on_to_them_all, settings=until_found)
    assert ("run-removed" in reached) == (variant.completed_runs == "remove")


def test_the_kit_takes_rules_that_it_did_not_invent():
    by_parity = attrs.evolve(
        SCORPION,
        name="odd one",
        build_rule=lambda card, onto: (onto.rank.value - card.rank.value) % 2 == 1,
        fill_rule=lambda card: card.rank.value == 7,
    )
    check_variant(by_parity, examples=15)
