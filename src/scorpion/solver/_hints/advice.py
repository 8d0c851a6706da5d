"""A hint as a value, and its words."""

import enum
from types import MappingProxyType
from typing import Any

import attrs

from ..._base import AnyLanguage, Phrase
from ..._cards import Card, mention
from ..._moves import Action


class Advice(enum.StrEnum):
    """What a hinted move is good for. Later releases may add to this list.

    >>> hint(SCORPION.deal(5).view()).advice
    <Advice.TURNS_CARD: 'turns-card'>
    """

    WINS = "wins"
    TURNS_CARD = "turns-card"
    COMPLETES_RUN = "completes-run"
    EMPTIES_COLUMN = "empties-column"
    EMPTIES_COLUMN_FOR = "empties-column-for"
    OPENS_PLACE = "opens-place"
    DIGS = "digs"
    BUILDS = "builds"
    USES_SPACE = "uses-space"
    PREPARES = "prepares"
    DEAL_WHEN_STUCK = "deal-when-stuck"
    DEAL_EARLY = "deal-early"
    FREES_CELL = "frees-cell"
    USES_CELL = "uses-cell"


_REASONS = MappingProxyType(
    {
        Advice.WINS: Phrase("it wins the game"),
        Advice.TURNS_CARD: Phrase("it turns up a face-down card in column {column}"),
        Advice.COMPLETES_RUN: Phrase("it completes a run"),
        Advice.EMPTIES_COLUMN: Phrase("it empties column {column}"),
        Advice.EMPTIES_COLUMN_FOR: Phrase("it empties column {column}, and {card} is ready for it"),
        Advice.OPENS_PLACE: Phrase("it uncovers a place for {card}"),
        Advice.DIGS: Phrase("it digs towards the face-down cards in column {column}"),
        Advice.BUILDS: Phrase("it builds on {card}"),
        Advice.USES_SPACE: Phrase("it puts the empty column to use"),
        Advice.PREPARES: Phrase("it gains nothing by itself, but prepares a move that does"),
        Advice.DEAL_WHEN_STUCK: Phrase(
            "no other move makes progress, so it is time for the reserve"
        ),
        Advice.DEAL_EARLY: Phrase("dealing now leaves better chances than waiting"),
        Advice.FREES_CELL: Phrase("it frees a cell"),
        Advice.USES_CELL: Phrase("it puts a free cell to use"),
    }
)
#: For a hint that was made without the card or the column that its reason speaks of.
_BARE_REASONS = MappingProxyType(
    {
        Advice.TURNS_CARD: Phrase("it turns up a face-down card"),
        Advice.EMPTIES_COLUMN: Phrase("it empties a column"),
        Advice.EMPTIES_COLUMN_FOR: Phrase("it empties a column, and a card is ready for it"),
        Advice.OPENS_PLACE: Phrase("it uncovers a place for a card"),
        Advice.DIGS: Phrase("it digs towards face-down cards"),
        Advice.BUILDS: Phrase("it builds on a card"),
    }
)


@attrs.frozen
class Hint:
    """A move to play, and why. It is made from a view, so a player may see all of it.

    >>> print(Hint(Move.parse("5S>7"), Advice.BUILDS, Card.parse("6S")))
    Move the 5♠ to column 7. It builds on the 6♠.
    """

    move: Action
    #: The reason as a code.
    advice: Advice
    #: The card that the reason speaks of, if any.
    card: Card | None = None
    #: The index of the column that the reason speaks of, if any.
    column: int | None = None

    @property
    def reason(self) -> str:
        """The reason as an English sentence."""
        return self.describe_reason()

    def describe(self, language: AnyLanguage = "en") -> str:
        """The move and its reason, as two sentences."""
        return f"{self.move.describe(language)}. {self.describe_reason(language)}."

    def describe_reason(self, language: AnyLanguage = "en") -> str:
        """The reason alone, as a sentence."""
        details: dict[str, object] = {}
        if self.card is not None:
            details["card"] = mention(self.card, language)
        if self.column is not None:
            details["column"] = self.column + 1
        try:
            return _REASONS[self.advice].sentence(language, **details)
        except KeyError:
            return _BARE_REASONS[self.advice].sentence(language)

    def to_dict(self, language: AnyLanguage = "en") -> dict[str, Any]:
        """The hint as JSON-ready data, with its sentences. `column` counts from 0."""
        return {
            "version": 1,
            "move": str(self.move),
            "advice": self.advice.value,
            "card": self.card and str(self.card),
            "column": self.column,
            "reason": self.describe_reason(language),
            "message": self.describe(language),
        }

    def __str__(self) -> str:
        return self.describe()
