"""Pickles of 0.1.0 name this module."""

from ._solve import TurningPoint  # noqa: F401
