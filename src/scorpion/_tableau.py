"""A position with all its cards."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from ._cards import Card, as_cards
from ._columns import Column
from ._draft import Draft, admit, check_whole_pack, conceal
from ._errors import at_most, require
from ._events import Event
from ._facade import property_fields, rebuild_from_fields
from ._judging import judge
from ._limits import MAX_COLUMNS, MAX_DECKS
from ._moves import Action
from ._narration import narrate
from ._position import Position
from ._position_reading import read_position
from ._refusal import IllegalMoveError, Refusal
from ._variant import Variant
from ._view import View


@attrs.frozen(
    these=property_fields("variant", "columns", "reserve", "removed", "partial"),
    slots=False,
    init=False,
    eq=False,
    repr=False,
)
class Tableau(Position):
    """A position, without history. Its `str` and `repr` show only what the player sees.

    Get one from `Variant.deal` or `parse`, build one from columns, or edit one with
    `attrs.evolve`. Each way is checked. With `partial`, cards and columns may be left out.

    >>> lesson = Tableau(SCORPION, [Column("QD", "9C 4H"), Column("", "TC")], partial=True)
    >>> print(lesson.play("9C>2"))
    1   2
    QD  TC
        9C
        4H
    """

    __slots__ = ()

    def __init__(
        self,
        variant: Variant,
        columns: Iterable[Column],
        reserve: Iterable[Card | str] = (),
        removed: Iterable[Iterable[Card | str]] = (),
        partial: bool = False,
    ) -> None:
        given = [require(c, Column, "a column") for c in at_most(MAX_COLUMNS, columns, "columns")]
        draft = Draft(
            variant,
            [(column.face_down, column.face_up) for column in given],
            as_cards(reserve),
            [as_cards(run) for run in at_most(MAX_DECKS, removed, "removed runs")],
            partial,
        )
        self._become(variant, admit(draft))

    @classmethod
    def parse(cls, text: str, variant: Variant | None = None, partial: bool = False) -> Tableau:
        """Read a position. `variant` supplies rules that are not built in.

        >>> Tableau.parse("1: 9♣ 4♥ K♦ 2♠\\n2: 10♣", partial=True).legal_moves()
        (Move.parse('9C>2'),)
        """
        draft = read_position(text, variant, partial, as_view=False)
        return cls.__new__(cls)._become(draft.variant, admit(draft))

    @property
    def columns(self) -> tuple[Column, ...]:
        """The columns, from the left, hidden cards included."""
        decode = self._engine.decode
        piles = zip(self._state[1], self._state[0], strict=True)
        return tuple(Column(decode(down), decode(up)) for down, up in piles)

    @property
    def reserve(self) -> tuple[Card, ...]:
        """The reserve, hidden or not. Its first card is dealt to the first column."""
        return self._engine.decode(self._state[2])

    def play(self, move: Action | str) -> Tableau:
        """The position after a move. One that is not legal raises `IllegalMoveError`.

        >>> SCORPION.deal(1).play("5S>7").locate("5S")
        Place(column=6, index=7)
        """
        engine, state = self._engine, self._state
        verdict = judge(engine, state, move)
        if isinstance(verdict, Refusal):
            raise IllegalMoveError(verdict)
        return _new(Tableau)._become(self._variant, engine.play(state, verdict))

    def events(self, move: Action | str) -> tuple[Event, ...]:
        """What a move does, in order. They name the cards it turns up: show them once it is made.

        >>> [event.kind for event in SCORPION.deal(1).events("5S>7")]
        ['cards-moved']
        """
        verdict = judge(self._engine, self._state, move)
        if isinstance(verdict, Refusal):
            raise IllegalMoveError(verdict)
        return tuple(narrate(self._engine, self._state, verdict))

    def view(self) -> View:
        """What the player may know."""
        return _new(View)._become(self._variant, conceal(self._variant, self._state))

    def __reduce__(self) -> tuple[object, ...]:
        return rebuild_from_fields(self)


_new = object.__new__


def dealt(variant: Variant, order: bytes) -> Tableau:
    return _new(Tableau)._become(variant, variant._engine.lay_out(order))


def dealt_from(variant: Variant, cards: tuple[Card, ...]) -> Tableau:
    check_whole_pack(variant, cards)
    return dealt(variant, variant._engine.encode(cards))
