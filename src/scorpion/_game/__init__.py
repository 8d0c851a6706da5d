"""A game's history, and its saves and codes."""

from .game import Game as Game  # where pickles of 0.1.0 look for it
