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

from typing import Annotated, Any

import attrs

from .. import SCORPION, WASP, Card, Column, Game, Move, Rank, Suit, Tableau, Variant, View
from ._checks import check_game, check_tableau, check_variant
from ._source import source_of
from ._strategies import cards, games, tableaux, variants

__all__ = ["cards", "check_game", "check_tableau", "check_variant", "games", "tableaux", "variants"]


def _print(value: object, printer: Any, cycle: bool) -> None:
    """IPython calls this hook too, and must show no hidden card."""
    is_test = type(printer).__module__.startswith("hypothesis.")
    for number, line in enumerate((source_of(value) if is_test else repr(value)).splitlines()):
        if number:
            printer.break_()
        printer.text(line)


def _teach(kind: type[Any], whole: st.SearchStrategy[Any], **parts: Any) -> None:
    """``from_type`` draws the `whole`. ``builds`` finds each part in its attrs field's type."""
    for name, part in parts.items():
        field = attrs.fields_dict(kind)[name]
        object.__setattr__(field, "type", Annotated[field.type or object, part])
    st.register_type_strategy(kind, lambda _: whole)
    kind._repr_pretty_ = _print


_teach(Card, st.builds(Card), rank=st.sampled_from(Rank), suit=st.sampled_from(Suit))
_teach(Move, st.builds(Move), card=st.builds(Card), to=st.integers(0, 6))
_teach(View, tableaux().map(Tableau.view))
_teach(Game, games(), start=tableaux())
# builds draws each argument on its own, so these keep to one deck in seven columns, where all fit.
_shuffled = st.permutations(SCORPION.cards)
_columns = _shuffled.map(lambda pack: [Column(pack[i:14:7], pack[14 + i :: 7]) for i in range(7)])
_teach(Tableau, tableaux(), variant=st.sampled_from([SCORPION, WASP]), columns=_columns)
_teach(
    Variant,
    variants(),
    name=st.just("invented"),
    column_heights=st.permutations(range(4, 11)),
    face_down_counts=st.lists(st.integers(0, 3), min_size=7, max_size=7),
    reserve_size=st.just(3),
)
