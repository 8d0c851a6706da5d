"""A front end that knows no rule, and learns what happens from events alone."""

from collections.abc import Sequence

from .._cards import Card
from .._position import (
    CardHidden,
    CardsMoved,
    CardTurned,
    Cell,
    Event,
    HiddenCardMoved,
    Place,
    ReserveDealt,
    RunCompleted,
    RunRemoved,
    RunReturned,
    View,
)
from ._plain_rules import expect

#: None is a card's back.
_Cards = Sequence[Card | None]
#: A bare number is a slot among the removed runs.
_Spot = Place | Cell | int
_BACK: _Cards = (None,)


class Screen:
    """A copy of a view. Unless `anywhere` is set, cards leave and land only at a column's top."""

    def __init__(self, view: View, *, anywhere: bool = False) -> None:
        self.anywhere = anywhere
        self.piles: dict[int | Cell | None, list[Card | None]] = {
            index: [*[None] * column.face_down, *column.face_up]
            for index, column in enumerate(view.columns)
        }
        self.piles[None] = [*view.reserve] or [None] * view.reserve_count
        self.piles |= {Cell(index): [card] for index, card in enumerate(view.cells) if card}
        self.removed: list[_Cards] = list(view.removed)

    def shows(self, view: View) -> bool:
        other = Screen(view)
        return self.removed == other.removed and all(
            self.piles.get(key, []) == other.piles.get(key, []) for key in self.piles | other.piles
        )

    def run(self, event: Event, *, backwards: bool = False) -> None:
        if isinstance(event, RunCompleted):
            lying = self.piles[event.place.column][event.place.index :][:13]
            expect(lying == list(event.cards), "a completed run is not where its event says")
        for leaves, arrives in _transfers(event)[:: -1 if backwards else 1]:
            self._take(*(arrives if backwards else leaves))
            self._put(*(leaves if backwards else arrives))

    def _pile(self, spot: Place | Cell) -> tuple[list[Card | None], int, bool]:
        """The pile, the index in it, and whether only its top may change."""
        if isinstance(spot, Cell):
            return self.piles.setdefault(spot, []), 0, True
        only_top = spot.column is not None and not self.anywhere
        return self.piles.setdefault(spot.column, []), spot.index, only_top

    def _take(self, spot: _Spot, cards: _Cards) -> None:
        if isinstance(spot, int):
            expect(self.removed.pop(spot) == cards, "a removed run is not in its slot")
            return
        pile, index, only_top = self._pile(spot)
        cut = slice(index, None if only_top else index + len(cards))
        expect(pile[cut] == list(cards), "an event takes cards that are not there")
        del pile[cut]

    def _put(self, spot: _Spot, cards: _Cards) -> None:
        if isinstance(spot, int):
            self.removed.insert(spot, cards)
            return
        pile, index, only_top = self._pile(spot)
        expect(index == len(pile) if only_top else index <= len(pile), "cards land in mid-air")
        pile[index:index] = cards


def _transfers(event: Event) -> list[tuple[tuple[_Spot, _Cards], tuple[_Spot, _Cards]]]:
    """What leaves from where, and what then arrives where."""
    match event:
        case CardsMoved(cards, source, target):
            return [((source, cards), (target, cards))]
        case HiddenCardMoved(source, target):
            return [((source, _BACK), (target, _BACK))]
        case ReserveDealt(cards, targets):
            dealt = zip(cards, targets, strict=True)
            return [((Place(None, 0), _BACK), (target, [card])) for card, target in dealt]
        case CardTurned(card, place):
            return [((place, _BACK), (place, [card]))]
        case CardHidden(card, place):
            return [((place, [card]), (place, _BACK))]
        case RunRemoved(cards, source, slot):
            return [((source, cards), (slot, cards))]
        case RunReturned(cards, target, slot):
            return [((slot, cards), (target, cards))]
    return []
