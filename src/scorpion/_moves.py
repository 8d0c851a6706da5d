"""The four things a player can do, and how they are typed."""

import re
from typing import Annotated, Any, ClassVar, NamedTuple, TypeAlias

import attrs

from ._base.errors import ScorpionError, quote, require, whole_number
from ._base.hypothesis_hooks import StrategyName, print_pretty
from ._base.language import AnyLanguage, Noun, Phrase
from ._base.limits import MAX_COLUMN_NUMBER, MAX_MOVE_TEXT
from ._base.pickles import Value
from ._base.pydantic_field import TextField
from ._cards.card import Card
from ._cards.spelling import Spelled, spell_card, tidy
from ._cards.wording import mention

SAY_MOVE = Phrase("move {card} to column {column}")
SAY_TO_CELL = Phrase("move {card} to a cell")
SAY_TO_FOUNDATION = Phrase("move {card} to a foundation")
SAY_DEAL = Phrase("deal the reserve")
_RESERVE_WORDS = frozenset(
    {"reserve", "reserven", "deal", "hale", SAY_DEAL.text, "del ut reserven"}
)
_JOINING_WORDS = frozenset({">", "to", "on", "onto", "til", "på"})


def _column_index(to: int) -> int:
    return whole_number(to, 0, MAX_COLUMN_NUMBER - 1, "a move's column index")


class _Action(Value, TextField):
    __slots__ = ()
    _definition = "move"
    #: How the text of this kind of move ends, as a pattern.
    _ending: ClassVar[str]

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: object, handler: object) -> Any:
        of_any_move = super().__get_pydantic_json_schema__(schema, handler)
        return of_any_move | {"allOf": [{"pattern": f"{cls._ending}$"}]}

    @classmethod
    def _from_data(cls, data: Any) -> "Action":
        return Move.parse(data)


@attrs.frozen(repr=False)
class Move(_Action):
    """Move a card, and all that lies on it, to a column.

    `to` indexes `columns` from 0. Text counts columns from 1.

    >>> Move(Card.parse("5S"), 6)
    Move.parse('5S>7')
    """

    card: Card
    to: Annotated[int, StrategyName("to")] = attrs.field(converter=_column_index)
    _ending: ClassVar[str] = "[0-9]"

    def __attrs_post_init__(self) -> None:
        require(self.card, Card, "a move's card")

    @staticmethod
    def parse(text: str) -> "Action":
        """Read a move to a numbered column, a cell or a foundation, or ``reserve``.

        A move onto a card needs a position: see `Tableau.parse_move`.

        >>> Move.parse("5♠ → 7"), Move.parse("reserve")
        (Move.parse('5S>7'), DealReserve())
        """
        typed = spell_move(text)
        if typed is None:
            return DealReserve()
        if isinstance(typed.target, type):
            return typed.target(copy_named(typed.card))
        if isinstance(typed.target, Spelled):
            raise ScorpionError(
                f"{quote(text)} moves onto a card, so only a position's parse_move can read it"
            )
        return Move(copy_named(typed.card), typed.target)

    def describe(self, language: AnyLanguage = "en") -> str:
        """The move as a sentence.

        >>> Move.parse("5S>7").describe("nb")
        'Flytt spar 5 til kolonne 7'
        """
        return say_move(self, language)

    def __str__(self) -> str:
        return f"{self.card}>{self.to + 1}"

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"

    _repr_pretty_ = print_pretty


class _OneCard(_Action):
    """A move of one card to the first pile of a kind that takes it."""

    __slots__ = ()
    card: Card

    def __attrs_post_init__(self) -> None:
        require(self.card, Card, "a move's card")

    def describe(self: Any, language: AnyLanguage = "en") -> str:
        """The move as a sentence."""
        return say_move(self, language)

    def __str__(self) -> str:
        return f"{self.card}>{self._ending}"

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


@attrs.frozen(repr=False)
class ToCell(_OneCard):
    """Move the top card of a column to the first empty cell.

    >>> print(ToCell(Card.parse("5S")))
    5S>cell
    """

    card: Card
    _ending: ClassVar[str] = "cell"


@attrs.frozen(repr=False)
class ToFoundation(_OneCard):
    """Move an uncovered card, alone, to the first foundation that takes it.

    >>> print(ToFoundation(Card.parse("AS")))
    AS>foundation
    """

    card: Card
    _ending: ClassVar[str] = "foundation"


@attrs.frozen(repr=False)
class DealReserve(_Action):
    """Deal the reserve, or one round of it, onto the columns from the left.

    >>> print(DealReserve())
    reserve
    """

    _ending: ClassVar[str] = "reserve"

    def describe(self, language: AnyLanguage = "en") -> str:
        """The move as a sentence."""
        return say_move(self, language)

    def __str__(self) -> str:
        return "reserve"


Action: TypeAlias = Move | ToCell | ToFoundation | DealReserve


def say_move(
    move: Action, language: AnyLanguage, *, card: Noun | None = None, start: bool = True
) -> str:
    """A move as an order, at the `start` of a sentence or within one. `card` names its card."""
    say = Phrase.sentence if start else Phrase.say
    if isinstance(move, DealReserve):
        return say(SAY_DEAL, language)
    card = card or mention(move.card, language, with_deck=move.card.deck > 1)
    if isinstance(move, Move):
        return say(SAY_MOVE, language, card=card, column=move.to + 1)
    return say(SAY_TO_CELL if isinstance(move, ToCell) else SAY_TO_FOUNDATION, language, card=card)


class SpelledMove(NamedTuple):
    """A move as it was typed: its target is a column index, a card, or a kind of move."""

    card: Spelled
    target: int | Spelled | type[ToCell] | type[ToFoundation]


def copy_named(spelled: Spelled) -> Card:
    return Card(spelled.rank, spelled.suit, 1 if spelled.deck is None else spelled.deck)


def spell_move(text: str) -> SpelledMove | None:
    """Read a move's text. None stands for dealing the reserve."""
    if len(require(text, str, "a move's text")) > MAX_MOVE_TEXT:
        raise ScorpionError(f"{quote(text)} is too long for a move: the limit is {MAX_MOVE_TEXT}")
    plain = tidy(text).lower()
    if plain in _RESERVE_WORDS:
        return None
    words = re.sub("(?:--?|[=\u2013\u2014])?>|[→➡⇒]", " > ", plain).replace(",", " ").split()
    if words[:1] in (["move"], ["flytt"]):
        del words[0]
    for cut in range(1, len(words)):
        card = spell_card(" ".join(words[:cut]))
        if card is None:
            continue
        target = " ".join(words[cut + (words[cut] in _JOINING_WORDS) :])
        if re.fullmatch("(?:a |en )?(?:free ?|fri ?)?celle?", target):
            return SpelledMove(card, ToCell)
        if re.fullmatch("(?:a |the |en )?(?:foundations?|home|grunnbunken?|hjem)", target):
            return SpelledMove(card, ToFoundation)
        if column := re.fullmatch("(?:column |kolonne )?([0-9]{1,3})", target):
            if not int(column[1]):
                raise ScorpionError(f"{quote(text)} names column 0, but columns count from 1")
            return SpelledMove(card, int(column[1]) - 1)
        if onto := spell_card(target):
            return SpelledMove(card, onto)
    raise ScorpionError(
        f"{quote(text)} is not a move; write one like 5S>7, 5S>6S, 5S>cell or reserve"
    )
