"""A position at the head of a lesson or a save, whose moves count its copies in reading order.

There ``5S#2`` is the second 5♠ of the text. On the table that card may have another number.
"""

from typing import TypeVar, cast

import attrs

from .._cards.card import Card
from .._moves import Move, ToCell, ToFoundation
from .._variant.validation import admit, in_reading_order
from .._variant.variant import Variant, engine_of
from .tableau_and_view import Tableau, state_of, tableau_of

_T = TypeVar("_T")


class TypedTable:
    def __init__(self, table: Tableau, as_typed: Tableau) -> None:
        self.table = table
        #: The same table with the numbers that the moves use.
        self.as_typed = as_typed

    @classmethod
    def parse(cls, text: str, variant: Variant | None) -> "TypedTable":
        from .._text.reading import read_position

        draft = read_position(text, variant, partial=False, as_view=False)
        table, counted = tableau_of(draft.variant, admit(draft)), in_reading_order(draft)
        return cls(table, table if counted is draft else tableau_of(draft.variant, admit(counted)))

    def renumbered(self, thing: _T) -> _T:
        """A card, or a move of one, as the table numbers it. Anything else is left as it is."""
        if self.table is self.as_typed:
            return thing
        if isinstance(thing, Move | ToCell | ToFoundation):
            return attrs.evolve(thing, card=self.renumbered(thing.card))
        typed, actual = (
            engine_of(each.variant).decode(state_of(each)._replace(removed=()).cards())
            for each in (self.as_typed, self.table)
        )
        if isinstance(thing, Card) and thing in typed:
            return cast(_T, actual[typed.index(thing)])
        return thing
