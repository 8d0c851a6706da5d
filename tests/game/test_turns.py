"""A turn is the player's move, and the safe moves that a front end then plays."""

import pytest
from support import lesson, texts

from scorpion import RUSSIAN_SOLITAIRE, SPIDERETTE, THREE_BLIND_MICE, YUKON, Game, ScorpionError

START = Game(lesson("1: [AS] 9H|2: TC|3: AD|4: 8S", YUKON)).autoplay()


def test_a_turn_is_undone_and_redone_whole():
    game = START.play("9H>2").autoplay()
    assert texts(game.moves) == "AD>foundation 9H>2 AS>foundation"
    back = game.undo(autoplay=True)
    assert (back.tableau, back.autoplay()) == (START.tableau, back)
    assert back.redo(autoplay=True) == game
    assert texts(game.undo().undone) == "AS>foundation"


def test_safe_moves_alone_are_no_turn():
    game = Game.new(RUSSIAN_SOLITAIRE, 105731).autoplay()
    assert len(game.moves) == 3 and game.can_undo and not game.can_undo_turn
    with pytest.raises(ScorpionError, match="no move to undo"):
        game.undo(autoplay=True)


def test_deals_left_counts_a_short_last_deal_and_no_open_reserve():
    table = SPIDERETTE.deal(1)
    assert (table.deals_left, table.play("reserve").deals_left) == (4, 3)
    assert THREE_BLIND_MICE.deal(1).deals_left == YUKON.deal(1).deals_left == 0
