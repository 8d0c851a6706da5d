"""Pickles of 0.1.0 name this module."""

from ._position.columns import Column, Place, ViewColumn  # noqa: F401
