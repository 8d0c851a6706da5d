"""Pickles of 0.1.0 name this module."""

from ._cards.faces import Colour, Rank, Suit  # noqa: F401
