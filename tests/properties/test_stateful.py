"""Play, edit, undo, redo, restart and save in any order, beside a model of a game."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from rule_sets import each_rule_set

from scorpion import Game, Move, Status
from scorpion.testing import games, variants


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
                after = after.with_variant(after.variant.replace(name="bent", cells=4))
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


@each_rule_set
def test_play_undo_redo_restart_and_save(variant):
    run_state_machine_as_test(
        machine_for(variant), settings=settings(max_examples=6, stateful_step_count=20)
    )


def test_play_undo_redo_restart_and_save_on_invented_rule_sets():
    run_state_machine_as_test(
        machine_for(variants(built_in=False)), settings=settings(stateful_step_count=15)
    )
