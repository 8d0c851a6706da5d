"""Pickles of 0.1.0 name this module."""

from ._position.tableau_and_view import Tableau  # noqa: F401
