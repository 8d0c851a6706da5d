"""Records of what a move does, for a front end to animate."""

from typing import Any, ClassVar, TypeAlias

import attrs

from ._cards import Card, as_cards
from ._columns import Place
from ._json_data import FORMAT_VERSION


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Place):
        return attrs.asdict(value)
    return str(value) if isinstance(value, Card) else value


class _Record:
    __slots__ = ()

    #: The event's name in JSON.
    kind: ClassVar[str]

    def to_dict(self: Any) -> dict[str, Any]:
        """The event as JSON-ready data. Columns count from 0."""
        fields = {key: _plain(value) for key, value in attrs.asdict(self, recurse=False).items()}
        return {"version": FORMAT_VERSION, "kind": self.kind, **fields}


@attrs.frozen
class CardsMoved(_Record):
    """Cards went from one place to another. Both places are those of the first card.

    >>> SCORPION.deal(1).events("5S>7")[0].target
    Place(column=6, index=7)
    """

    kind: ClassVar[str] = "cards-moved"
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    source: Place
    target: Place


@attrs.frozen
class ReserveDealt(_Record):
    """The reserve's cards, in its order, turned up and landed at `targets`."""

    kind: ClassVar[str] = "reserve-dealt"
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    targets: tuple[Place, ...] = attrs.field(converter=tuple[Place, ...])


@attrs.frozen
class CardTurned(_Record):
    """A face-down card became the top of its column, and turned up."""

    kind: ClassVar[str] = "card-turned"
    card: Card
    place: Place


@attrs.frozen
class RunCompleted(_Record):
    """Thirteen cards became a run, with the King at `place`. Nothing moves."""

    kind: ClassVar[str] = "run-completed"
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    place: Place


@attrs.frozen
class RunRemoved(_Record):
    """A run, with its King at `source`, left the table and is now ``removed[slot]``."""

    kind: ClassVar[str] = "run-removed"
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)
    source: Place
    slot: int


@attrs.frozen
class GameWon(_Record):
    """The move won the game. It is always the last event."""

    kind: ClassVar[str] = "game-won"


Event: TypeAlias = CardsMoved | ReserveDealt | CardTurned | RunCompleted | RunRemoved | GameWon
