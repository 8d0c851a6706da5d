"""Pickles of 0.1.0 name this module."""

from ._position.refusal import IllegalMoveError, Refusal  # noqa: F401
