"""A hint as a value, and its words."""

from types import MappingProxyType
from typing import Any

import attrs

from .._base.language import AnyLanguage, Noun, Phrase
from .._base.pickles import GrownValue, Word
from .._cards.card import Card
from .._cards.wording import mention
from .._moves import Action, DealReserve, Move, ToCell, ToFoundation, say_move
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
    SAFE_TO_FOUNDATION = "safe-to-foundation"
    BUILDS_FOUNDATION = "builds-foundation"
    UNCOVERS_FOR_FOUNDATION = "uncovers-for-foundation"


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
        Advice.SAFE_TO_FOUNDATION: Phrase("it is safe, since no card will need to go on it"),
        Advice.BUILDS_FOUNDATION: Phrase("it builds up a foundation"),
        Advice.UNCOVERS_FOR_FOUNDATION: Phrase("it uncovers {card}, which can go to a foundation"),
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
        Advice.UNCOVERS_FOR_FOUNDATION: Phrase("it uncovers a card that can go to a foundation"),
    }
)
# Translators: these tell a card from another that looks the same, and stand where a card would.
_IN_COLUMN = Phrase("{card} in column {column}")
_IN_ROW = Phrase("{card} in row {row} of column {column}")
_IN_CELL = Phrase("{card} in the cell")
_IN_RESERVE = Phrase("{card} in the reserve")
_PAST_MOVES = MappingProxyType(
    {
        # Translators: This and the next three name a past move, so they must not be orders.
        Move: Phrase("{card} to column {column}"),
        ToCell: Phrase("{card} to a cell"),
        ToFoundation: Phrase("{card} to a foundation"),
        DealReserve: Phrase("dealing the reserve"),
    }
)


def name_card(card: Card, view: View | None, language: AnyLanguage) -> Noun:
    """A card in a sentence. If a copy of it is in sight too, it is named by where it lies."""
    name = mention(card, language)
    if view is None:
        return name
    engine, state = engine_of(view.variant), state_of(view)
    copies = engine.encode(c for c in engine.cards if c.rank is card.rank and c.suit is card.suit)

    def count(pile: bytes) -> int:
        return len(pile) - len(pile.translate(None, copies))

    if count(b"".join((*state.up, state.cells, state.reserve))) < 2:
        return name
    number = engine.encode([card])
    for index, pile in enumerate(state.up):
        if number in pile:
            row = len(state.down[index]) + pile.index(number) + 1
            where = _IN_ROW if count(pile) > 1 else _IN_COLUMN
            return where.noun(language, card=name, column=index + 1, row=row)
    return (_IN_CELL if number in state.cells else _IN_RESERVE).noun(language, card=name)


def name_move(move: Action, view: View | None, language: AnyLanguage, *, start: bool = True) -> str:
    """A move as an order, at the start of a sentence or within one."""
    card = None if isinstance(move, DealReserve) else name_card(move.card, view, language)
    return say_move(move, language, card=card, start=start)


def name_past_move(
    move: Action, view: View | None, language: AnyLanguage, *, start: bool = True
) -> str:
    """The same for a move that is no longer to be made, and so is no order."""
    card = None if isinstance(move, DealReserve) else name_card(move.card, view, language)
    column = move.to + 1 if isinstance(move, Move) else None
    say = Phrase.sentence if start else Phrase.say
    return say(_PAST_MOVES[type(move)], language, card=card, column=column)


@attrs.frozen(getstate_setstate=False)
class Hint(GrownValue):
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
        move = name_move(self.move, self.view, language)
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
            sentences.append(name_move(move, view, language))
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
