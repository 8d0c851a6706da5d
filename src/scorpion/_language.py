"""Pickles of 0.1.0 name this module."""

from ._base.language import Language  # noqa: F401
