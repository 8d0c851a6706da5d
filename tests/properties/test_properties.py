"""The invariants of the testing kit, on every built-in rule set and on invented ones."""

import attrs
import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from support import EVERY_RULE_SET, SPIDER, SPIDERETTE, rule_set_id

from scorpion import Game, Move, Status
from scorpion.testing import check_game, check_tableau, check_variant, games, tableaux, variants
from scorpion.testing._models import PlainTable


@pytest.mark.parametrize("variant", [*EVERY_RULE_SET, SPIDER, SPIDERETTE], ids=rule_set_id)
def test_built_in_rule_sets(variant):
    check_variant(variant, examples=settings().max_examples // 4)


@settings(max_examples=3 * settings().max_examples)
@given(games(variants(built_in=False)))
def test_invented_rule_sets(game):
    check_tableau(game.tableau)
    check_game(game)


@given(tableaux(partial=True))
def test_lessons(tableau):
    check_tableau(tableau)
    check_game(Game(tableau, tableau.legal_moves()[:1]))


@settings(max_examples=3 * settings().max_examples)
@given(tableaux(near_win=True) | tableaux(partial=True))
def test_a_game_is_lost_just_when_no_moves_reach_a_table_that_stands_better(tableau):
    while moves := tableau.progress_moves():
        tableau = tableau.play(moves[0])
    start, reached, seen = PlainTable(tableau.view()).standing(), [tableau], {tableau}
    for position in reached:
        plain = PlainTable(position.view())
        if plain.is_won() or plain.standing() > start:
            assert tableau.status is not Status.LOST
            return
        if len(reached) > 100:
            return
        reached += (fresh := {position.play(move) for move in position.legal_moves()} - seen)
        seen |= fresh
    assert tableau.status is Status.LOST


@pytest.mark.filterwarnings("ignore:Generating overly large repr")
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


def machine_for(variant):
    class PlayedGame(RuleBasedStateMachine):
        """A game beside a model of it: a list of positions, and a finger on one of them."""

        @initialize(game=games(variant, max_moves=0))
        def begin(self, game):
            self.game, self.positions, self.at = game, [game.start], 0

        @precondition(lambda self: self.game.tableau.legal_moves())
        @rule(choices=st.lists(st.integers(0, 99), min_size=1, max_size=4))
        def play(self, choices):
            for choice in choices:
                if moves := self.positions[self.at].legal_moves():
                    move = moves[choice % len(moves)]
                    self.positions[self.at + 1 :] = [self.positions[self.at].play(move)]
                    self.game, self.at = self.game.play(move), self.at + 1

        @precondition(lambda self: self.game.tableau.status is not Status.WON)
        @rule(card=st.integers(0, 99), shift=st.integers(1, 9), new_rules=st.booleans())
        def edit(self, card, shift, new_rules):
            before = after = self.positions[self.at]
            columns = before.columns
            cards = [(c, at) for at, column in enumerate(columns) for c in column.face_up]
            if cards and shift % len(columns):
                card, at = cards[card % len(cards)]
                after = before.force(Move(card, (at + shift) % len(columns)))
            if new_rules:
                after = attrs.evolve(after, variant=after.variant.replace(name="bent", cells=4))
            self.positions[self.at + 1 :] = [after]
            self.game, self.at = self.game.edit(after, "wand"), self.at + 1

        @precondition(lambda self: self.at)
        @rule()
        def undo(self):
            self.game, self.at = self.game.undo(), self.at - 1

        @precondition(lambda self: self.at + 1 < len(self.positions))
        @rule()
        def redo(self):
            self.game, self.at = self.game.redo(), self.at + 1

        @rule()
        def restart(self):
            self.game, self.positions, self.at = self.game.restart(), self.positions[:1], 0

        @rule()
        def save_and_load(self):
            loaded = Game.from_json(self.game.to_json())
            assert loaded == self.game
            self.game = loaded

        @invariant()
        def game_matches_model(self):
            assert self.game.tableau == self.positions[self.at]
            assert len(self.game.moves) == self.at
            assert self.game.positions == tuple(self.positions[: self.at + 1])
            assert self.game.can_undo == (self.at > 0)
            assert self.game.can_redo == (self.at + 1 < len(self.positions))

    return PlayedGame


@pytest.mark.parametrize("variant", EVERY_RULE_SET, ids=rule_set_id)
def test_play_undo_redo_restart_and_save(variant):
    run_state_machine_as_test(
        machine_for(variant), settings=settings(max_examples=6, stateful_step_count=20)
    )


def test_play_undo_redo_restart_and_save_on_invented_rule_sets():
    run_state_machine_as_test(
        machine_for(variants(built_in=False)), settings=settings(stateful_step_count=15)
    )
