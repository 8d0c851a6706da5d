"""Hypothesis strategies, and checks to run on a rule set of your own.

It needs the ``testing`` extra.
"""

try:
    import hypothesis  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "scorpion.testing needs Hypothesis: install scorpion-solitaire with its 'testing' extra",
        name="hypothesis",
    ) from error

from ._check_variant import check_variant
from ._invariants import check_game, check_tableau
from ._strategies import cards, games, tableaux, variants

__all__ = ["cards", "check_game", "check_tableau", "check_variant", "games", "tableaux", "variants"]
