"""Why a move is refused, as data and as a sentence."""

from __future__ import annotations

from collections.abc import Iterable
from types import MappingProxyType
from typing import Any

import attrs

from ._cards import Card, as_cards, mention
from ._engine import RefusalReason
from ._errors import ScorpionError, member
from ._faces import Rank, Suit
from ._json_data import FORMAT_VERSION
from ._language import OR, Phrase, series

_SENTENCES = MappingProxyType(
    {
        RefusalReason.GAME_WON: Phrase("the game is already won", "spillet er allerede vunnet"),
        RefusalReason.NOT_FACE_UP: Phrase(
            "{card} is not face up on the table", "{card} ligger ikke åpent på bordet"
        ),
        RefusalReason.NO_SUCH_COLUMN: Phrase(
            "there is no column {column}", "det finnes ingen kolonne {column}"
        ),
        RefusalReason.SAME_COLUMN: Phrase(
            "{card} is already in column {column}", "{card} ligger allerede i kolonne {column}"
        ),
        RefusalReason.DOES_NOT_BUILD: Phrase(
            "{card} does not go on {onto}", "{card} kan ikke legges på {onto}"
        ),
        RefusalReason.DOES_NOT_FILL: Phrase(
            "{card} does not go in an empty column", "{card} kan ikke legges i en tom kolonne"
        ),
        RefusalReason.TARGET_NOT_ON_TOP: Phrase(
            "{onto} is not the top card of a column", "{onto} ligger ikke øverst i en kolonne"
        ),
        RefusalReason.NO_RESERVE: Phrase(
            "there is no reserve to deal", "det er ingen reserve å dele ut"
        ),
        RefusalReason.RESERVE_IS_OPEN: Phrase(
            "an open reserve is never dealt: play its cards one at a time",
            "en åpen reserve deles ikke ut: spill kortene ett og ett",
        ),
        RefusalReason.NOT_STUCK: Phrase(
            "the reserve waits until you are stuck, and {card} can still go to column {column}",
            "reserven venter til du står fast, og {card} kan fortsatt gå til kolonne {column}",
        ),
    }
)
_ONLY_ON = Phrase("{card} goes only on {allowed}", "{card} kan bare legges på {allowed}")
_ONLY_ON_OR_EMPTY = Phrase(
    "{card} goes only on {allowed}, or in an empty column",
    "{card} kan bare legges på {allowed}, eller i en tom kolonne",
)
_ONLY_EMPTY = Phrase(
    "{card} goes only in an empty column", "{card} kan bare legges i en tom kolonne"
)
_TAKES_ONLY = Phrase("an empty column takes only {allowed}", "en tom kolonne tar bare {allowed}")
_ANY_OF_RANK = Phrase(
    "an Ace,a 2,a 3,a 4,a 5,a 6,a 7,an 8,a 9,a 10,a Jack,a Queen,a King",
    "et ess,en toer,en treer,en firer,en femmer,en sekser,en sjuer,en åtter,en nier,en tier,"
    "en knekt,en dame,en konge",
)
_MOST_LISTED = 4


def _as_reason(reason: RefusalReason | str) -> RefusalReason:
    return member(RefusalReason, reason, "a refusal's reason")


@attrs.frozen
class Refusal:
    """Why a move is refused. It depends on no hidden card, so a player may see it.

    >>> refusal = SCORPION.deal(1).refusal("5S>1")
    >>> print(refusal)
    The 5♠ goes only on the 6♠
    >>> refusal.reason.value, refusal.onto
    ('does-not-build', Card.parse('8D'))
    """

    #: The reason code.
    reason: RefusalReason = attrs.field(converter=_as_reason)
    #: The card that was to move; for `not-stuck`, a card that still can.
    card: Card | None = None
    #: The index of the column that `card` would go to.
    column: int | None = None
    #: The card that it would go on.
    onto: Card | None = None
    #: What would do instead: the cards it builds on, those that fill a column, or other copies.
    allowed: tuple[Card, ...] = attrs.field(default=(), converter=as_cards)
    #: For `does-not-build`: whether the card could go in an empty column.
    may_fill: bool = False

    def describe(self, language: str = "en") -> str:
        """The refusal as a sentence.

        >>> SCORPION.deal(1).refusal("5S>1").describe("nb")
        'Spar 5 kan bare legges på spar 6'
        """
        builds = self.reason is RefusalReason.DOES_NOT_BUILD
        refused = self.onto or self.card
        # When another copy of the same card would do, the sentence must tell them apart.
        by_deck = refused is not None and _faces([refused]) <= _faces(self.allowed)
        allowed = [] if by_deck else _name_all(self.allowed, language)
        phrase = _SENTENCES[self.reason]
        if 0 < len(allowed) <= _MOST_LISTED:
            phrase = (_ONLY_ON_OR_EMPTY if self.may_fill else _ONLY_ON) if builds else _TAKES_ONLY
        elif builds and self.may_fill and not self.allowed:
            phrase = _ONLY_EMPTY
        return phrase.sentence(
            language,
            card=self.card and mention(self.card, language, with_deck=by_deck),
            onto=self.onto and mention(self.onto, language, with_deck=by_deck),
            column=None if self.column is None else self.column + 1,
            allowed=series(allowed, OR, language),
        )

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """The refusal as JSON-ready data, with its sentence. Columns count from 0."""
        return {
            "version": FORMAT_VERSION,
            "reason": self.reason.value,
            "card": self.card and str(self.card),
            "column": self.column,
            "onto": self.onto and str(self.onto),
            "allowed": [str(card) for card in self.allowed],
            "may_fill": self.may_fill,
            "message": self.describe(language),
        }

    def __str__(self) -> str:
        return self.describe()


def _faces(cards: Iterable[Card]) -> set[Card]:
    return {Card(card.rank, card.suit) for card in cards}


def _name_all(cards: Iterable[Card], language: str) -> list[str]:
    """Name each face, or just the rank where all four suits are there."""
    faces = _faces(cards)
    names = []
    for rank, any_of_rank in zip(Rank, _ANY_OF_RANK.say(language).split(","), strict=True):
        same = sorted(face for face in faces if face.rank is rank)
        names += [any_of_rank] if len(same) == len(Suit) else [mention(f, language) for f in same]
    return names


class IllegalMoveError(ScorpionError):
    """A move that the rules refuse.

    >>> try:
    ...     SCORPION.deal(1).play("5S>1")
    ... except IllegalMoveError as error:
    ...     print(error.refusal)
    The 5♠ goes only on the 6♠
    """

    __module__ = "scorpion"

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)  # as the one argument, so that the error unpickles
        #: Why the move was refused.
        self.refusal = refusal
