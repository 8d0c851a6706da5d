"""Positions: what they answer, how they are checked, and their refusals and events."""

from .._engine.terms import Status as Status  # where pickles of 0.1.0 look for it
