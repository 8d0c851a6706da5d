"""Pickles of 0.1.0 name this module."""

from ._engine.rule_tables import BuildTable, FillTable  # noqa: F401
