"""A position with all its cards, and what a player may know of it. Each makes the other."""

from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Annotated, Any, Protocol

import attrs

from .._base.errors import ScorpionError, at_most, reading, require, whole_number
from .._base.hypothesis_hooks import StrategyName
from .._base.limits import MAX_CARDS, MAX_CELLS, MAX_COLUMNS, MAX_RUNS
from .._base.pickles import property_fields
from .._base.pydantic_field import PydanticField
from .._cards.card import Card, as_card, as_cards, card_key
from .._engine.hidden import conceal, conceal_all_but, sample
from .._engine.piles import PileKind, piles_of
from .._engine.state import HIDDEN, State
from .._moves import Action
from .._variant.validation import Cards, Draft, DraftPile, admit, carry_over, draft_cells
from .._variant.variant import Variant, engine_of
from .columns import Column, Place, ViewColumn
from .data import read_tableau, read_view, write_tableau, write_view
from .events import Event, GameWon
from .legality import judge
from .narration import narrate
from .position import Position
from .refusal import IllegalMoveError, Refusal


class _Random(Protocol):
    """All that is needed of a `random.Random`."""

    def random(self) -> float: ...


@attrs.frozen(
    these=property_fields(
        "variant",
        "columns",
        "reserve",
        "removed",
        "partial",
        "cells",
        "foundations",
        variant=Annotated[Variant, StrategyName("variant")],
        columns=Annotated[tuple[Column, ...], StrategyName("columns")],
    ),
    slots=False,
    init=False,
    eq=False,
    repr=False,
)
class Tableau(Position, PydanticField):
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
    _definition = "tableau"

    def __init__(
        self,
        variant: Variant,
        columns: Iterable[Column],
        reserve: Iterable[Card | str] = (),
        removed: Iterable[Iterable[Card | str]] = (),
        partial: bool = False,
        cells: Iterable[Card | str | None] = (),
        foundations: Iterable[Iterable[Card | str]] = (),
    ) -> None:
        given = [require(c, Column, "a column") for c in at_most(MAX_COLUMNS, columns, "columns")]
        parts = [(column.face_down, column.face_up) for column in given]
        piles = _drafted(parts, as_cards(reserve), cells, foundations, removed)
        self._hold(variant, admit(Draft(variant, piles, partial)))

    @classmethod
    def parse(cls, text: str, variant: Variant | None = None, partial: bool = False) -> "Tableau":
        """Read a position. `variant` supplies rules that are not built in.

        >>> Tableau.parse("1: 9♣ 4♥ K♦ 2♠\\n2: 10♣", partial=True).legal_moves()
        (Move.parse('9C>2'),)
        """
        from .._text.reading import read_position

        draft = read_position(text, variant, partial, as_view=False)
        return cls._from_state(draft.variant, admit(draft))

    @property
    def columns(self) -> tuple[Column, ...]:
        """The columns, from the left, hidden cards included."""
        decode = engine_of(self._variant).decode
        piles = zip(self._state.down, self._state.up, strict=True)
        return tuple(Column(decode(down), decode(up)) for down, up in piles)

    @property
    def reserve(self) -> tuple[Card, ...]:
        """The reserve, hidden or not. Its first card is dealt to the first column."""
        return engine_of(self._variant).decode(self._state.reserve)

    def play(self, move: Action | str) -> "Tableau":
        """The position after a move. One that is not legal raises `IllegalMoveError`.

        >>> SCORPION.deal(1).play("5S>7").locate("5S")
        Place(column=6, index=7)
        """
        variant, state = self._variant, self._state
        engine = engine_of(variant)
        verdict = judge(engine, state, move)
        if not isinstance(verdict, int):  # as `_allow` does, without the cost of a call
            raise IllegalMoveError(verdict)
        return tableau_of(variant, engine.play(state, verdict))

    def force(self, move: Action | str) -> "Tableau":
        """Move a face-up card to another column, whatever the rule functions say about that move.

        Cards still turn up, and runs are judged as usual. To keep the result in a game's history,
        pass it to `Game.edit`.

        >>> SCORPION.deal(1).force("5S>1").locate("5S")
        Place(column=0, index=7)
        """
        after = engine_of(self._variant).play(self._state, self._allow(move, forced=True))
        return Tableau._from_state(self._variant, after)

    def with_variant(self, variant: Variant) -> "Tableau":
        """The same cards under other rules. To keep that in a game's history, use `Game.edit`.

        New columns and cells are empty, and a finished run leaves if it now must. Where there are
        fewer, the last empty ones go. It raises `ScorpionError` if cards have nowhere to be.

        >>> SCORPION.deal(1).with_variant(SCORPION.replace(name="pocket", cells=1)).cells
        (None,)
        """
        state = carry_over(self._variant, self._state, self.partial, variant)
        return Tableau._from_state(variant, state)

    def events(self, move: Action | str) -> tuple[Event, ...]:
        """What a move does, in order. They name the cards it turns up: show them once it is made.

        >>> [event.kind for event in SCORPION.deal(1).events("5S>7")]
        ['cards-moved']
        """
        return tuple(narrate(engine_of(self._variant), self._state, self._allow(move)))

    def events_to(self, other: "Tableau") -> tuple[Event, ...]:
        """Events that turn this table into another with the same cards, as for an edit or an undo.

        They name only cards that are face up on one of the two tables.

        >>> start = Tableau.parse("1: [QD] 9C\\n2: 5H", partial=True)
        >>> [event.kind for event in start.force("9C>2").events_to(start)]
        ['card-hidden', 'cards-moved']
        """
        from .differences import Table, move_between

        engine, state = engine_of(self._variant), self._state
        later, goal = engine_of(require(other, Tableau, "the other table")._variant), other._state
        if self._variant == other._variant:
            move = move_between(engine, state, goal)
            if move is not None and not engine.is_won(state):
                return tuple(narrate(engine, state, move))
        events = tuple(Table(engine, state).become(Table(later, goal)))
        return (*events, GameWon()) if later.is_won(goal) and not engine.is_won(state) else events

    def view(self, *, known: Iterable[Card | str] = ()) -> "View":
        """What the player may know. `known` has any hidden cards that they have seen.

        Those stay face down, but hints and odds use them. A face-up card among them is passed over.

        >>> SCORPION.deal(1).view().columns[0].face_down
        3
        >>> SCORPION.deal(1).view(known=["5H"]).to_text().splitlines()[1]
        '1: [? 5H ?] AS 4H TH 8D'
        """
        variant, engine = self._variant, engine_of(self._variant)
        if not known:
            return View._from_state(variant, conceal(engine, self._state))
        cards = as_cards(known)
        if strays := [card for card in cards if card_key(card) not in engine.ids]:
            raise ScorpionError(f"{strays[0]} is not in the pack of {variant.name}")
        return View._from_state(variant, conceal_all_but(engine, self._state, engine.encode(cards)))

    def to_dict(self) -> dict[str, Any]:
        """The table and its rules as JSON-ready data. It names the hidden cards.

        >>> Tableau.from_dict(WASP.deal(1).to_dict()) == WASP.deal(1)
        True
        """
        return write_tableau(self._variant, self._state, self.partial)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Tableau":
        """Read what `to_dict` wrote."""
        text, variant = read_tableau(data)
        with reading("the table"):
            return cls.parse(text, variant)

    def _allow(self, move: Action | str, forced: bool = False) -> int:
        verdict = judge(engine_of(self._variant), self._state, move, forced)
        if isinstance(verdict, Refusal):
            raise IllegalMoveError(verdict)
        return verdict


@attrs.frozen(
    these=property_fields(
        "variant",
        "columns",
        "reserve",
        "reserve_count",
        "removed",
        "partial",
        "cells",
        "foundations",
        "known",
    ),
    slots=False,
    init=False,
    eq=False,
    repr=False,
)
class View(Position, PydanticField):
    """What a player knows: the face-up cards, the counts, and any hidden cards that they have seen.

    No other card and no deal number is anywhere inside. It answers the same questions as a
    `Tableau`, but cannot be played on.

    >>> view = SCORPION.deal(1).view()
    >>> view.is_legal("5S>7"), view.reserve, view.reserve_count
    (True, (), 3)
    """

    __slots__ = ("_columns",)
    _columns: tuple[ViewColumn, ...]
    _definition = "view"

    def __init__(
        self,
        variant: Variant,
        columns: Iterable[ViewColumn],
        reserve: Iterable[Card | str] = (),
        reserve_count: int | None = None,
        removed: Iterable[Iterable[Card | str]] = (),
        partial: bool = False,
        cells: Iterable[Card | str | None] = (),
        foundations: Iterable[Iterable[Card | str]] = (),
        known: Iterable[tuple[Card | str, Place]] = (),
    ) -> None:
        given = [
            require(c, ViewColumn, "a column") for c in at_most(MAX_COLUMNS, columns, "columns")
        ]
        shown = as_cards(reserve)
        if shown and not require(variant, Variant, "the variant").open_reserve:
            raise ScorpionError(
                "a view cannot show the cards of a face-down reserve, but they may be known="
            )
        count = len(shown) if reserve_count is None else reserve_count
        unknown = whole_number(count, len(shown), MAX_CARDS, "reserve_count") - len(shown)
        counts = {None: unknown} | {n: column.face_down for n, column in enumerate(given)}
        down = _face_down_piles(counts, known)
        parts = [(down[n], column.face_up) for n, column in enumerate(given)]
        piles = _drafted(parts, [*shown, *down[None]], cells, foundations, removed)
        self._hold(variant, admit(Draft(variant, piles, partial)))

    @classmethod
    def parse(cls, text: str, variant: Variant | None = None, partial: bool = False) -> "View":
        """Read a position with ``?`` for each unknown card, or the grid that `print` writes.

        Hidden cards that are named beside a ``?`` are `known`. A text with no ``?`` is a whole
        table, and its hidden cards are forgotten.

        >>> View.parse("1: [? ?] 9C 4H\\n2: TC", partial=True).legal_moves()
        (Move.parse('9C>2'),)
        """
        from .._text.reading import read_position

        draft = read_position(text, variant, partial, as_view=True)
        state = admit(draft)
        if HIDDEN not in state.cards():
            state = conceal(engine_of(draft.variant), state)
        return cls._from_state(draft.variant, state)

    @property
    def columns(self) -> tuple[ViewColumn, ...]:
        """The columns, from the left."""
        if not hasattr(self, "_columns"):  # a front end reads them many times for each move
            decode = engine_of(self._variant).decode
            piles = zip(self._state.down, self._state.up, strict=True)
            columns = tuple(ViewColumn(len(down), decode(up)) for down, up in piles)
            object.__setattr__(self, "_columns", columns)
        return self._columns

    @property
    def reserve(self) -> tuple[Card, ...]:
        """The cards of an open reserve. A face-down one has only its `reserve_count`."""
        variant = self._variant
        return engine_of(variant).decode(self._state.reserve) if variant.open_reserve else ()

    @property
    def known(self) -> tuple[tuple[Card, Place], ...]:
        """The hidden cards that the player knows, each with the place where it lies.

        >>> SCORPION.deal(1).view(known=["5H"]).known
        ((Card.parse('5H'), Place(column=0, index=1)),)
        """
        return tuple(
            (self._variant.cards[card], Place(number if kind is PileKind.COLUMN else None, height))
            for kind, number, down, _ in piles_of(engine_of(self._variant), self._state)
            for height, card in enumerate(down)
            if card != HIDDEN
        )

    def sample(self, rng: _Random) -> Tableau:
        """A tableau that looks like this view, with the unknown cards drawn evenly at random.

        In a partial view they are the cards that would complete its runs, where that settles them.

        >>> import random
        >>> view = SCORPION.deal(1).view()
        >>> view.sample(random.Random(7)).view() == view
        True
        """
        if not hasattr(rng, "random"):
            raise TypeError(f"rng must be random.Random, not {type(rng).__name__}")
        state = sample(engine_of(self._variant), self._state, rng.random)
        return Tableau._from_state(self._variant, state)

    def to_dict(self, *, with_rules: bool = False) -> dict[str, Any]:
        """The view as JSON-ready data, with its status, score and legal moves.

        It names its variant. `with_rules` adds the rules themselves, unless they are built in.

        >>> SCORPION.deal(1).view().to_dict()["columns"][0]
        {'face_down': 3, 'face_up': ['AS', '4H', 'TH', '8D']}
        """
        return write_view(self, self.known, with_rules)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], variant: Variant | None = None) -> "View":
        """Read what `to_dict` wrote. `variant` supplies rules that are not built in.

        >>> view = WASP.deal(1).view()
        >>> View.from_dict(view.to_dict()) == view
        True
        """
        fields = read_view(data, variant)
        with reading("the view"):
            return cls(**fields)

    def _to_data(self) -> dict[str, Any]:
        return self.to_dict(with_rules=True)

    def _known_state(self) -> State:
        return self._state


def _face_down_piles(
    counts: Mapping[int | None, int], known: Iterable[tuple[Card | str, Place]]
) -> dict[int | None, list[Card | None]]:
    """The hidden cards of each column, and under None those of the reserve."""
    piles: dict[int | None, list[Card | None]] = {key: [None] * n for key, n in counts.items()}
    for card, place in at_most(MAX_CARDS, known, "known cards"):
        pile = piles.get(require(place, Place, "a known card's place").column, [])
        if place.index not in range(len(pile)) or pile[place.index]:
            raise ScorpionError(f"{as_card(card)} cannot be known at {place}: no '?' lies there")
        pile[place.index] = as_card(card)
    return piles


def _drafted(
    columns: Iterable[tuple[Cards, Cards]],
    reserve: Cards,
    cells: Iterable[Card | str | None],
    foundations: Iterable[Iterable[Card | str]],
    removed: Iterable[Iterable[Card | str]],
) -> list[DraftPile]:
    from .._text.lines import read_cells

    held = read_cells(cells) if isinstance(cells, str) else at_most(MAX_CELLS, cells, "cells")
    homes = map(as_cards, at_most(MAX_RUNS, foundations, "foundations"))
    runs = map(as_cards, at_most(MAX_RUNS, removed, "removed runs"))
    return [
        *(DraftPile(PileKind.COLUMN, n, down, up) for n, (down, up) in enumerate(columns)),
        DraftPile(PileKind.RESERVE, 0, reserve),
        *draft_cells([None if card is None else as_card(card) for card in held]),
        *(DraftPile(PileKind.FOUNDATION, n, (), home) for n, home in enumerate(homes)),
        *(DraftPile(PileKind.REMOVED, n, (), run) for n, run in enumerate(runs)),
    ]


# How the other layers go between a position and the engine's form, which is taken on trust.
state_of: Callable[[Position], State] = attrgetter("_state")
tableau_of = Tableau._from_state
view_of = View._from_state


def legal_move_of(tableau: Tableau, move: Action | str) -> int:
    """The engine's form of a move. One that is not legal raises `IllegalMoveError`."""
    return tableau._allow(move)
