"""A turn: the player's move, and the safe moves that a front end then plays by itself.

A game does not record who made a move, so any safe move counts as the front end's.
"""

from .game import Game


def with_safe_moves(game: Game) -> Game:
    """Play the safe moves, unless that would drop moves that were undone."""
    while not game.can_redo and (safe := game.tableau.safe_moves()):
        game = game.play(safe[0])
    return game


def undo_turn(game: Game) -> Game | None:
    """None if the player has made no move."""
    while game.can_undo:
        game = game.undo()
        if not _next_is_safe(game):
            return game
    return None


def redo_turn(game: Game) -> Game | None:
    if not game.can_redo:
        return None
    game = game.redo()
    while game.can_redo and _next_is_safe(game):
        game = game.redo()
    return game


def _next_is_safe(game: Game) -> bool:
    return game.undone[0] in game.tableau.safe_moves()
