"""Rule functions turned into data: each is asked once, and its answers are kept."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

import attrs

from ._cards import Card
from ._errors import ScorpionError, quote

BuildRule: TypeAlias = Callable[[Card, Card], bool]
FillRule: TypeAlias = Callable[[Card], bool]


def _index(cards: tuple[Card, ...], card: Card) -> int:
    """Find a card; a copy from a deck that was never asked about counts as its first copy."""
    if card in cards:
        return cards.index(card)
    for index, known in enumerate(cards):
        if known.rank is card.rank and known.suit is card.suit:
            return index
    raise ScorpionError(
        f"a loaded rule knows only its own pack, which has no {card}; give both rules anew"
    )


@attrs.frozen(repr=False)
class BuildTable:
    """For each card, the indexes of the cards that it builds on."""

    cards: tuple[Card, ...]
    parents: tuple[bytes, ...]
    # Asked again only when evolve changes the pack. It is never compared or stored.
    source: BuildRule | None = attrs.field(default=None, eq=False)

    def __call__(self, card: Card, onto: Card) -> bool:
        if self.source and not (card in self.cards and onto in self.cards):
            return bool(self.source(card, onto))
        return _index(self.cards, onto) in self.parents[_index(self.cards, card)]

    def __repr__(self) -> str:
        return f"<build rule for {len(self.cards)} cards>"

    def __reduce__(self) -> tuple[object, ...]:
        return BuildTable, (self.cards, self.parents)


@attrs.frozen(repr=False)
class FillTable:
    """The indexes of the cards that may fill an empty column."""

    cards: tuple[Card, ...]
    fillers: bytes
    source: FillRule | None = attrs.field(default=None, eq=False)

    def __call__(self, card: Card) -> bool:
        if self.source and card not in self.cards:
            return bool(self.source(card))
        return _index(self.cards, card) in self.fillers

    def __repr__(self) -> str:
        return f"<fill rule for {len(self.cards)} cards>"

    def __reduce__(self) -> tuple[object, ...]:
        return FillTable, (self.cards, self.fillers)


def build_table(rule: BuildRule, cards: tuple[Card, ...]) -> BuildTable:
    _require_function(rule, "build_rule")
    if isinstance(rule, BuildTable):
        if rule.cards == cards:
            return rule
        if rule.source and not set(cards) <= set(rule.cards):
            rule = rule.source
    parents = []
    for card in cards:
        row = bytearray()
        for index, onto in enumerate(cards):
            try:
                if onto is not card and rule(card, onto):
                    row.append(index)
            except Exception as error:
                raise _failure(f"build_rule({card}, {onto})", error) from error
        parents.append(bytes(row))
    return BuildTable(cards, tuple(parents), rule)


def fill_table(rule: FillRule, cards: tuple[Card, ...]) -> FillTable:
    _require_function(rule, "fill_rule")
    if isinstance(rule, FillTable) and rule.cards == cards:
        return rule
    fillers = bytearray()
    for index, card in enumerate(cards):
        try:
            if rule(card):
                fillers.append(index)
        except Exception as error:
            raise _failure(f"fill_rule({card})", error) from error
    return FillTable(cards, bytes(fillers), rule)


def _require_function(rule: object, name: str) -> None:
    if not callable(rule):
        raise TypeError(f"{name} must be a function, not {type(rule).__name__}")


def _failure(call: str, error: Exception) -> ScorpionError:
    return ScorpionError(f"{call} raised {type(error).__name__}: {quote(str(error), 120)}")
