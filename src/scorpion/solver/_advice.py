"""A hint as a value, and its words."""

from collections.abc import Iterable
from itertools import chain
from types import MappingProxyType
from typing import Any

import attrs

from .._base.language import AnyLanguage, Noun, Phrase
from .._base.pickles import Value, Word
from .._cards.card import Card
from .._cards.wording import mention
from .._moves import SAY_DEAL, SAY_MOVE, SAY_TO_CELL, Action, DealReserve, Move
from .._position.tableau_and_view import View, state_of, view_of
from .._variant.variant import engine_of


class Advice(Word):
    """What a hinted move is good for. Later releases may add to this list.

    >>> hint(View.parse("1: [?] 9C 4H\\n2: TC", partial=True)).advice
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
# Translators: these tell a card from another that looks the same, and stand where a card would.
_IN_COLUMN = Phrase("{card} in column {column}")
_IN_ROW = Phrase("{card} in row {row} of column {column}")
_IN_CELL = Phrase("{card} in the cell")
_IN_RESERVE = Phrase("{card} in the reserve")


def name_card(card: Card, view: View | None, language: AnyLanguage) -> Noun:
    """A card in a sentence. If a copy of it is in sight too, it is named by where it lies."""
    name = mention(card, language)

    def copies(cards: Iterable[Card | None]) -> int:
        return sum(c is not None and (c.rank, c.suit) == (card.rank, card.suit) for c in cards)

    if view is None:
        return name
    piles = [column.face_up for column in view.columns]
    if copies(chain(*piles, view.cells, view.reserve)) < 2:
        return name
    for index, pile in enumerate(piles):
        if card in pile:
            row = view.columns[index].face_down + pile.index(card) + 1
            where = _IN_ROW if copies(pile) > 1 else _IN_COLUMN
            return where.noun(language, card=name, column=index + 1, row=row)
    return (_IN_CELL if card in view.cells else _IN_RESERVE).noun(language, card=name)


def name_move(move: Action, view: View | None, language: AnyLanguage, *, start: bool) -> str:
    """A move in words, at the start of a sentence or within one."""
    say = Phrase.sentence if start else Phrase.say
    if isinstance(move, DealReserve):
        return say(SAY_DEAL, language)
    card = name_card(move.card, view, language)
    if isinstance(move, Move):
        return say(SAY_MOVE, language, card=card, column=move.to + 1)
    return say(SAY_TO_CELL, language, card=card)


@attrs.frozen
class Hint(Value):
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
    #: The moves that the hint has in mind, from `move` up to the next hidden card.
    line: tuple[Action, ...] = attrs.field(
        default=attrs.Factory(lambda self: (self.move,), takes_self=True),
        converter=tuple[Action, ...],
    )
    #: The view that it was made from, by which its sentences tell copies of a card apart.
    view: View | None = attrs.field(default=None, eq=False, repr=False)

    @property
    def reason(self) -> str:
        """The reason as an English sentence."""
        return self.describe_reason()

    def describe(self, language: AnyLanguage = "en") -> str:
        """The move and its reason, as two sentences."""
        move = name_move(self.move, self.view, language, start=True)
        return f"{move}. {self.describe_reason(language)}."

    def describe_reason(self, language: AnyLanguage = "en") -> str:
        """The reason alone, as a sentence."""
        details: dict[str, object] = {}
        if self.card is not None:
            # The card that a move builds on is already told by the move's column.
            view = None if self.advice is Advice.BUILDS else self.view
            details["card"] = name_card(self.card, view, language)
        if self.column is not None:
            details["column"] = self.column + 1
        try:
            return _REASONS[self.advice].sentence(language, **details)
        except KeyError:
            return _BARE_REASONS[self.advice].sentence(language)

    def describe_line(self, language: AnyLanguage = "en") -> tuple[str, ...]:
        """Each move of `line`, as a sentence.

        >>> hint(View.parse("1: [?] 9C 4H\\n2: TC", partial=True)).describe_line()
        ('Move the 9♣ to column 2',)
        """
        view, sentences = self.view, []
        for move in self.line:
            sentences.append(name_move(move, view, language, start=True))
            if view is not None:
                engine = engine_of(view.variant)
                code = next(code for code, action in engine.actions.items() if action == move)
                view = view_of(view.variant, engine.play(state_of(view), code))
        return tuple(sentences)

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
            "line": [str(move) for move in self.line],
            "plan": list(self.describe_line(language)),
        }

    def __str__(self) -> str:
        return self.describe()

    def __setstate__(self, fields: dict[str, Any]) -> None:
        """Open an earlier release's pickle, which lacks the newer fields."""
        Hint.__init__(self, **fields)
