"""Records of what a move or an edit does, for a front end to animate."""

from typing import Any, ClassVar, Literal, TypeAlias

import attrs

from .._cards import Card, as_cards
from .columns import Cell, Place


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Cell):
        return {"cell": value.index}
    if isinstance(value, Place):
        return attrs.asdict(value)
    return str(value) if isinstance(value, Card) else value


class _Record:
    __slots__ = ()

    _since_version: ClassVar[int] = 1

    def to_dict(self: Any) -> dict[str, Any]:
        """The event as JSON-ready data. Columns count from 0."""
        fields = attrs.asdict(self, recurse=False)
        version = 2 if Cell in map(type, fields.values()) else self._since_version
        return {"version": version, "kind": self.kind} | {k: _plain(v) for k, v in fields.items()}


@attrs.frozen
class CardsMoved(_Record):
    """Cards went from one place to another. Both places are those of the first card.

    >>> SCORPION.deal(1).events("5S>7")[0].target
    Place(column=6, index=7)
    """

    kind: ClassVar[Literal["cards-moved"]] = "cards-moved"
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    source: Place | Cell
    target: Place | Cell


@attrs.frozen
class ReserveDealt(_Record):
    """Cards from the front of the reserve, in its order, turned up and landed at `targets`."""

    kind: ClassVar[Literal["reserve-dealt"]] = "reserve-dealt"
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    targets: tuple[Place, ...] = attrs.field(converter=tuple[Place, ...])


@attrs.frozen
class CardTurned(_Record):
    """A face-down card turned up."""

    kind: ClassVar[Literal["card-turned"]] = "card-turned"
    card: Card
    place: Place


@attrs.frozen
class RunCompleted(_Record):
    """Thirteen cards became a run, with the King at `place`. Nothing moves."""

    kind: ClassVar[Literal["run-completed"]] = "run-completed"
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    place: Place


@attrs.frozen
class RunRemoved(_Record):
    """A run, with its King at `source`, left the table and is now ``removed[slot]``."""

    kind: ClassVar[Literal["run-removed"]] = "run-removed"
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    source: Place
    slot: int


@attrs.frozen
class GameWon(_Record):
    """The move won the game. It is always the last event."""

    kind: ClassVar[Literal["game-won"]] = "game-won"


@attrs.frozen
class CardHidden(_Record):
    """A face-up card turned face down. Only `Tableau.events_to` gives this."""

    _since_version: ClassVar[int] = 2
    kind: ClassVar[Literal["card-hidden"]] = "card-hidden"
    card: Card
    place: Place


@attrs.frozen
class HiddenCardMoved(_Record):
    """A face-down card went from one place to another. Only `Tableau.events_to` gives this."""

    _since_version: ClassVar[int] = 2
    kind: ClassVar[Literal["hidden-card-moved"]] = "hidden-card-moved"
    source: Place
    target: Place


@attrs.frozen
class RunReturned(_Record):
    """The run ``removed[slot]`` came back to a column. Only `Tableau.events_to` gives this."""

    _since_version: ClassVar[int] = 2
    kind: ClassVar[Literal["run-returned"]] = "run-returned"
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    target: Place
    slot: int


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
