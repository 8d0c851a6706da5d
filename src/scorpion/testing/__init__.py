"""Hypothesis strategies, and checks to run on a rule set of your own. See the ``testing`` extra.

``st.from_type`` and ``st.builds`` know cards, moves, variants, tableaux and games, and a property
that fails prints code that rebuilds them.
"""

try:
    from hypothesis import strategies as st
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "scorpion.testing needs Hypothesis: install scorpion-solitaire with its 'testing' extra",
        name="hypothesis",
    ) from error

from .. import Card, Game, Move, Tableau, Variant, View
from ._checks import check_game, check_tableau, check_variant
from ._strategies import cards, games, tableaux, variants

__all__ = ["cards", "check_game", "check_tableau", "check_variant", "games", "tableaux", "variants"]

# Hypothesis loads this module as a plug-in. A function puts off the work until a type is drawn.
st.register_type_strategy(Card, lambda _: st.builds(Card))
st.register_type_strategy(Move, lambda _: st.builds(Move))
st.register_type_strategy(Variant, lambda _: variants())
st.register_type_strategy(Tableau, lambda _: tableaux())
st.register_type_strategy(View, lambda _: tableaux().map(Tableau.view))
st.register_type_strategy(Game, lambda _: games())
