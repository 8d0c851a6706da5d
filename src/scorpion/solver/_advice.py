"""A hint as a value, and its words."""

from collections.abc import Iterable
from functools import reduce
from itertools import chain
from types import MappingProxyType
from typing import Any

import attrs

from .._base.language import AnyLanguage, Noun, Phrase
from .._base.pickles import Value, Word
from .._cards.card import Card
from .._cards.wording import mention
from .._engine.engine import Engine
from .._engine.state import DEAL, HIDDEN, IN_CELL, TO_CELL, State, card_of, column_of, move_of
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


def explain(view: View, line: tuple[int, ...]) -> Hint:
    """The hint for a line. Of the reasons that the line bears out, the weightiest is given."""
    engine = engine_of(view.variant)
    advice, card, column = _reason(engine, state_of(view), line)
    moves = tuple(engine.actions[move] for move in line)
    return Hint(moves[0], advice, None if card is None else engine.cards[card], column, moves, view)


def _reason(
    engine: Engine, view: State, line: tuple[int, ...]
) -> tuple[Advice, int | None, int | None]:
    """The advice, and the card and the column that it speaks of."""
    move, after = line[0], engine.play(view, line[0])
    if move == DEAL:
        stuck = all(engine.is_idle(view, other) for other in engine.card_moves(view))
        return Advice.DEAL_WHEN_STUCK if stuck else Advice.DEAL_EARLY, None, None
    if engine.is_won(after):
        return Advice.WINS, None, None
    for column, pile in enumerate(after.up):
        if HIDDEN in pile:
            return Advice.TURNS_CARD, None, column
    if _count_runs(engine, after) > _count_runs(engine, view):
        return Advice.COMPLETES_RUN, None, None

    source, to = engine.source(view, card_of(move)), column_of(move)
    idle = engine.is_idle(view, move)
    if source == IN_CELL:
        return Advice.FREES_CELL, None, None
    if source is not None and source >= 0:
        follower = _follower(engine, after, line, source)
        if after.up[source] and follower is not None:
            return Advice.OPENS_PLACE, follower, None
        if not after.up[source] and not idle:
            if follower is not None and line[1] == move_of(follower, source):
                return Advice.EMPTIES_COLUMN_FOR, follower, source
            return Advice.EMPTIES_COLUMN, None, source
        if not idle and reduce(engine.play, line, view).down[source] != view.down[source]:
            return Advice.DIGS, None, source
    if idle:
        return Advice.PREPARES, None, None
    if to == TO_CELL:
        return Advice.USES_CELL, None, None
    return (
        (Advice.BUILDS, view.up[to][-1], None) if view.up[to] else (Advice.USES_SPACE, None, None)
    )


def _follower(engine: Engine, after: State, line: tuple[int, ...], column: int) -> int | None:
    """The other card that the line puts in the column, as its first move has left it."""
    table = after
    for move in line[1:]:
        if move == DEAL or table.up[column] != after.up[column]:
            break
        if column_of(move) == column:
            return None if card_of(move) == card_of(line[0]) else card_of(move)
        table = engine.play(table, move)
    return None


def _count_runs(engine: Engine, state: State) -> int:
    piles = [pile[i : i + engine.run_length] for pile in state.up for i in range(len(pile))]
    return len(state.removed) + sum(map(engine.is_run, piles))
