"""What the engine is checked against: plain lists, and the variant's own rule functions."""

from collections.abc import Sequence
from itertools import pairwise

from .._cards import Card
from .._moves import Move
from .._position import CardsMoved, CardTurned, Event, ReserveDealt, RunCompleted, RunRemoved, View
from .._variant import Variant


def expect(condition: object, broken: str) -> None:
    """Like assert, but not switched off by ``python -O``."""
    if not condition:
        raise AssertionError(broken)


def is_run(variant: Variant, cards: Sequence[Card]) -> bool:
    in_order = [card.rank.value for card in cards] == list(range(13, 0, -1))
    return in_order and all(variant.build_rule(card, onto) for onto, card in pairwise(cards))


def is_won(view: View) -> bool:
    return not view.reserve_count and all(
        not column.face_down and is_run(view.variant, column.face_up)
        for column in view.columns
        if len(column)
    )


def card_moves(view: View) -> list[Move]:
    rules, columns = view.variant, view.columns
    sources = {card: index for index, column in enumerate(columns) for card in column.face_up}
    return [
        Move(card, to)
        for card in ([] if is_won(view) else sorted([*sources, *view.reserve]))
        for to, column in enumerate(columns)
        if to != sources.get(card)
        and (rules.build_rule(card, column.face_up[-1]) if len(column) else rules.fill_rule(card))
    ]


class Screen:
    """A front end's copy of a view, which only events change. None is a card's back."""

    def __init__(self, view: View) -> None:
        self.variant = view.variant
        self.piles: dict[int | None, list[Card | None]] = {
            index: [*[None] * column.face_down, *column.face_up]
            for index, column in enumerate(view.columns)
        }
        self.piles[None] = [*view.reserve] or [None] * view.reserve_count
        self.removed = list(view.removed)

    def shows(self, view: View) -> bool:
        return vars(self) == vars(Screen(view))

    def _take(self, pile: int | None, index: int, cards: Sequence[Card | None]) -> None:
        cut = slice(index, index + len(cards) if pile is None else None)
        expect(self.piles[pile][cut] == list(cards), "an event takes cards that are not there")
        del self.piles[pile][cut]

    def _put(self, pile: int | None, index: int, cards: Sequence[Card | None]) -> None:
        expect(pile is None or index == len(self.piles[pile]), "an event lands cards in mid-air")
        self.piles[pile][index:index] = cards

    def run(self, event: Event, *, backwards: bool = False) -> None:
        leave, arrive = (self._put, self._take) if backwards else (self._take, self._put)
        steps = []
        match event:
            case CardsMoved(cards, source, target):
                steps = [
                    (leave, source.column, source.index, list[Card | None](cards)),
                    (arrive, target.column, target.index, list[Card | None](cards)),
                ]
            case ReserveDealt(cards, targets):
                for card, target in zip(cards, targets, strict=True):
                    steps += [
                        (leave, None, 0, [None]),
                        (arrive, target.column, target.index, [card]),
                    ]
            case CardTurned(card, place):
                steps = [
                    (leave, place.column, place.index, [None]),
                    (arrive, place.column, place.index, [card]),
                ]
            case RunCompleted(cards, place):
                lying = self.piles[place.column][place.index : place.index + 13]
                expect(lying == list(cards), "a completed run is not where its event says")
                expect(is_run(self.variant, cards), "a completed run is not a run")
            case RunRemoved(cards, source, slot):
                expect(is_run(self.variant, cards), "a removed run is not a run")
                steps = [(leave, source.column, source.index, list(cards))]
                if backwards:
                    expect(self.removed.pop(slot) == cards, "a removed run is not in its slot")
                else:
                    self.removed.insert(slot, cards)
        for act, pile, index, moving in reversed(steps) if backwards else steps:
            act(pile, index, moving)
