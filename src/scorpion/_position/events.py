"""Records of what a move or an edit does, for a front end to animate or to read aloud."""

from typing import Any, ClassVar, Literal, TypeAlias

import attrs

from .._base.language import AnyLanguage, Phrase
from .._base.pickles import Value
from .._cards.card import Card, as_cards
from .._cards.wording import mention_aloud
from .columns import AnyPlace, Cell, Foundation, Place

_MOVED = Phrase("{card} moves from column {source} to column {column}.")
_MOVED_WITH_MORE = Phrase.counted(
    "{card} moves from column {source} to column {column}, with {count} card on it.",
    "{card} moves from column {source} to column {column}, with {count} cards on it.",
)
_MOVED_FROM_A_CELL = Phrase("{card} moves from cell {cell} to column {column}.")
_MOVED_FROM_THE_RESERVE = Phrase("{card} moves from the reserve to column {column}.")
_MOVED_TO_A_CELL = Phrase("{card} moves to cell {cell}.")
_MOVED_TO_A_FOUNDATION = Phrase("{card} moves to a foundation.")
_MOVED_FROM_A_FOUNDATION = Phrase("{card} comes back from a foundation to column {column}.")
_MOVED_TO_THE_RESERVE = Phrase("{card} moves to the reserve.")
_DEALT = Phrase("{card} is dealt to column {column}.")
_RUN_COMPLETED = Phrase("The run that begins with {card} is complete in column {column}.")
_RUN_REMOVED = Phrase("The run that begins with {card} leaves the table.")
_RUN_RETURNED = Phrase("The run that begins with {card} comes back to column {column}.")
_WON = Phrase("The game is won.")
# Each of these is for a place in a column, and then for one in the reserve.
_TURNED = Phrase("{card} turns up in column {column}."), Phrase("{card} turns up in the reserve.")
_HIDDEN = (
    Phrase("{card} turns face down in column {column}."),
    Phrase("{card} turns face down in the reserve."),
)
_HIDDEN_MOVED = (
    Phrase("A face-down card moves to column {column}."),
    Phrase("A face-down card moves to the reserve."),
)


def _tell(
    phrase: Phrase, language: AnyLanguage, card: Card | None, place: AnyPlace, **slots: int
) -> str:
    if isinstance(place, Cell):
        slots["cell"] = place.index + 1
    elif isinstance(place, Place) and place.column is not None:
        slots["column"] = place.column + 1
    return phrase.sentence(language, card=card and mention_aloud(card, language), **slots)


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Cell | Foundation):
        return {type(value).__name__.lower(): value.index}
    if isinstance(value, Place):
        return attrs.asdict(value)
    return str(value) if isinstance(value, Card) else value


class _Record(Value):
    __slots__ = ()

    _since_version: ClassVar[int] = 1

    def to_dict(self: Any) -> dict[str, Any]:
        """The event as JSON-ready data. Columns count from 0."""
        fields = attrs.asdict(self, recurse=False)
        kinds = set(map(type, fields.values()))
        version = 3 if Foundation in kinds else 2 if Cell in kinds else self._since_version
        return {"version": version, "kind": self.kind} | {k: _plain(v) for k, v in fields.items()}


@attrs.frozen(repr=False)
class CardsMoved(_Record):
    """Cards went from one place to another. Both places are those of the first card.

    >>> SCORPION.deal(1).events("5S>7")[0].target
    Place(column=6, index=7)
    """

    kind: ClassVar[Literal["cards-moved"]] = "cards-moved"
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    source: AnyPlace
    target: AnyPlace

    def describe(self, language: AnyLanguage = "en") -> str:
        """What happened, for a screen reader. Each event's sentences end with a full stop.

        >>> SCORPION.deal(1).events("7D>1")[0].describe()
        'The seven of diamonds moves from column 5 to column 1, with 1 card on it.'
        """
        source, target, (card, *others) = self.source, self.target, self.cards
        if not isinstance(target, Place):
            phrase = _MOVED_TO_A_CELL if isinstance(target, Cell) else _MOVED_TO_A_FOUNDATION
            return _tell(phrase, language, card, target)
        if target.column is not None and isinstance(source, Place) and source.column is not None:
            phrase = _MOVED_WITH_MORE if others else _MOVED
            return _tell(
                phrase, language, card, target, source=source.column + 1, count=len(others)
            )
        shelves: dict[type, Phrase] = {
            Cell: _MOVED_FROM_A_CELL,
            Foundation: _MOVED_FROM_A_FOUNDATION,
        }
        phrase = shelves.get(type(source), _MOVED_FROM_THE_RESERVE)
        phrase = _MOVED_TO_THE_RESERVE if target.column is None else phrase
        return " ".join(
            _tell(phrase, language, each, target, cell=source.index + 1) for each in self.cards
        )


@attrs.frozen(repr=False)
class ReserveDealt(_Record):
    """Cards from the front of the reserve, in its order, turned up and landed at `targets`."""

    kind: ClassVar[Literal["reserve-dealt"]] = "reserve-dealt"
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    targets: tuple[Place, ...] = attrs.field(converter=tuple[Place, ...])

    def describe(self, language: AnyLanguage = "en") -> str:
        """What happened, with a sentence for each card."""
        landed = zip(self.cards, self.targets, strict=True)
        return " ".join(_tell(_DEALT, language, card, place) for card, place in landed)


@attrs.frozen(repr=False)
class CardTurned(_Record):
    """A face-down card turned up."""

    kind: ClassVar[Literal["card-turned"]] = "card-turned"
    card: Card
    place: Place

    def describe(self, language: AnyLanguage = "en") -> str:
        """What happened, as a sentence."""
        return _tell(_TURNED[self.place.column is None], language, self.card, self.place)


@attrs.frozen(repr=False)
class RunCompleted(_Record):
    """Cards became a run, with the highest at `place`. Nothing moves."""

    kind: ClassVar[Literal["run-completed"]] = "run-completed"
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    place: Place

    def describe(self, language: AnyLanguage = "en") -> str:
        """What happened, as a sentence."""
        return _tell(_RUN_COMPLETED, language, self.cards[0], self.place)


@attrs.frozen(repr=False)
class RunRemoved(_Record):
    """A run, with its highest card at `source`, left the table and is now ``removed[slot]``."""

    kind: ClassVar[Literal["run-removed"]] = "run-removed"
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    source: Place
    slot: int

    def describe(self, language: AnyLanguage = "en") -> str:
        """What happened, as a sentence."""
        return _tell(_RUN_REMOVED, language, self.cards[0], self.source)


@attrs.frozen(repr=False)
class GameWon(_Record):
    """The move won the game. It is always the last event."""

    kind: ClassVar[Literal["game-won"]] = "game-won"

    def describe(self, language: AnyLanguage = "en") -> str:
        """What happened, as a sentence."""
        return _WON.say(language)


@attrs.frozen(repr=False)
class CardHidden(_Record):
    """A face-up card turned face down. Only `Tableau.events_to` gives this."""

    _since_version: ClassVar[int] = 2
    kind: ClassVar[Literal["card-hidden"]] = "card-hidden"
    card: Card
    place: Place

    def describe(self, language: AnyLanguage = "en") -> str:
        """What happened, as a sentence."""
        return _tell(_HIDDEN[self.place.column is None], language, self.card, self.place)


@attrs.frozen(repr=False)
class HiddenCardMoved(_Record):
    """A face-down card went from one place to another. Only `Tableau.events_to` gives this."""

    _since_version: ClassVar[int] = 2
    kind: ClassVar[Literal["hidden-card-moved"]] = "hidden-card-moved"
    source: Place
    target: Place

    def describe(self, language: AnyLanguage = "en") -> str:
        """What happened, as a sentence."""
        return _tell(_HIDDEN_MOVED[self.target.column is None], language, None, self.target)


@attrs.frozen(repr=False)
class RunReturned(_Record):
    """The run ``removed[slot]`` came back to a column. Only `Tableau.events_to` gives this."""

    _since_version: ClassVar[int] = 2
    kind: ClassVar[Literal["run-returned"]] = "run-returned"
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    target: Place
    slot: int

    def describe(self, language: AnyLanguage = "en") -> str:
        """What happened, as a sentence."""
        return _tell(_RUN_RETURNED, language, self.cards[0], self.target)


Event: TypeAlias = (
    CardsMoved
    | ReserveDealt
    | CardTurned
    | RunCompleted
    | RunRemoved
    | GameWon
    | CardHidden
    | HiddenCardMoved
    | RunReturned
)
