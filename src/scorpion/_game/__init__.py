"""A game's history, and its saves and codes."""

from .game import Game
from .history import Edit

__all__ = ["Edit", "Game"]
