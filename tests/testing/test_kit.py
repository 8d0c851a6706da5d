"""The testing kit must fail when something is broken, and shrink to small examples."""

import subprocess
import sys

import attrs
import pytest
from hypothesis import Phase, find, given, settings
from support import EVERY_RULE_SET, SPIDER, SPIDERETTE, lesson, rule_set_id

import scorpion
from scorpion import LITTLE_SCORPION, SCORPION, SCORPION_HEAD, Game, Rank, Tableau, View
from scorpion._engine.engine import Engine
from scorpion.testing import check_game, check_tableau, check_variant, games, tableaux, variants


def drops_a_move(real):
    return lambda self, state: real(self, state)[1:]


def allows_anything(real):
    return lambda self, state, card, source, to: (
        real(self, state, card, source, to) if source is None else None
    )


def loses_the_reserve(real):
    return lambda self, *arguments: real(self, *arguments)._replace(reserve=b"")


def does_nothing(real):
    return lambda *arguments: []


def turns_no_card(real):
    return lambda self, *arguments: real(self, *arguments[:-1], ())


def leaks_hidden_cards(real):
    return lambda self: View._from_state(self.variant, self._state)


def scores_hidden_cards(real):
    return lambda self, state: sum(b"".join(state.down)[:1])


def forgets_turned_cards(real):
    return lambda *arguments: [e for e in real(*arguments) if e.kind != "card-turned"]


@pytest.mark.parametrize(
    ("owner", "name", "fault", "complaint"),
    [
        (Engine, "card_moves", drops_a_move, "legal moves are not those"),
        (Engine, "card_fault", allows_anything, "refusal and legal_moves differ"),
        (Engine, "move_card", loses_the_reserve, "conserve the cards|deal number"),
        (Engine, "_settled", turns_no_card, "cannot be face down"),
        (Engine, "is_idle", does_nothing, "moves are not those"),
        (Engine, "is_idle", lambda real: lambda *arguments: True, "moves are not those"),
        (Engine, "is_won", does_nothing, "legal moves are not those|wrong about a win"),
        (Engine, "score", scores_hidden_cards, "depends on the hidden cards"),
        (Tableau, "view", leaks_hidden_cards, "view's text does not round-trip"),
        (Tableau, "events", forgets_turned_cards, "do not give the new view"),
        (Game, "redo", lambda real: lambda self: self, "redo does not reverse undo"),
    ],
)
def test_a_broken_engine_fails_the_check(monkeypatch, owner, name, fault, complaint):
    monkeypatch.setattr(owner, name, fault(getattr(owner, name)))
    with pytest.raises(AssertionError, match=complaint):
        check_variant(SCORPION)


@pytest.mark.parametrize(
    ("name", "fault", "variant"),
    [
        ("liftable", lambda self, pile: pile, SPIDERETTE),
        ("cell_fault", lambda *arguments: None, SCORPION_HEAD),
        ("_allows_deal", lambda *arguments: True, SPIDERETTE),
    ],
)
def test_a_broken_rule_of_the_wider_family_fails_the_check(monkeypatch, name, fault, variant):
    monkeypatch.setattr(Engine, name, fault)
    with pytest.raises(AssertionError, match="legal"):
        check_variant(variant)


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


@pytest.mark.parametrize("variant", [*EVERY_RULE_SET, SPIDER, SPIDERETTE], ids=rule_set_id)
def test_each_built_in_rule_set_passes_the_check(variant):
    check_variant(variant, examples=settings().max_examples // 15)


@given(games(variants(built_in=False)) | tableaux(partial=True).map(Game))
def test_invented_rule_sets_and_lessons_pass_the_checks(game):
    check_tableau(game.tableau)
    check_game(game)


def test_a_failed_check_gives_code_that_rebuilds_the_case(monkeypatch):
    monkeypatch.setattr(Engine, "card_moves", drops_a_move(Engine.card_moves))
    with pytest.raises(AssertionError) as failure:
        check_tableau(LITTLE_SCORPION.deal(1))
    assert eval(str(failure.value).partition("\nin ")[2], vars(scorpion)) == LITTLE_SCORPION.deal(1)


@pytest.mark.parametrize("variant", EVERY_RULE_SET, ids=rule_set_id)
def test_generated_games_reach_the_end_of_the_game(variant):
    reached = set()

    def plays_on_to_them_all(tableau):
        for _ in range(5):
            for move in tableau.progress_moves()[:1]:
                reached.update(event.kind for event in tableau.events(move))
                empty = [len(column) for column in tableau.columns].count(0)
                tableau = tableau.play(move)
                if [len(column) for column in tableau.columns].count(0) > empty:
                    reached.add("column-emptied")
        return {"game-won", "column-emptied", "run-completed"} <= reached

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
