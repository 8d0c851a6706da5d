"""Why a move is refused, as data and as a sentence."""

from types import MappingProxyType
from typing import Any

import attrs

from .._base.errors import ScorpionError, member
from .._base.language import OR, AnyLanguage, Phrase, series
from .._base.pickles import GrownValue
from .._cards.card import Card, as_cards
from .._cards.wording import faces_of, mention, mention_all
from .._engine.terms import RefusalReason

_SENTENCES = MappingProxyType(
    {
        RefusalReason.GAME_WON: Phrase("the game is already won"),
        RefusalReason.NOT_FACE_UP: Phrase("{card} is not face up on the table"),
        RefusalReason.NO_SUCH_COLUMN: Phrase("there is no column {column}"),
        RefusalReason.SAME_COLUMN: Phrase("{card} is already in column {column}"),
        RefusalReason.DOES_NOT_BUILD: Phrase("{card} does not go on {onto}"),
        RefusalReason.DOES_NOT_FILL: Phrase("{card} does not go in an empty column"),
        RefusalReason.TARGET_NOT_ON_TOP: Phrase("{onto} is not the top card of a column"),
        RefusalReason.NO_RESERVE: Phrase("there is no reserve to deal"),
        RefusalReason.RESERVE_IS_OPEN: Phrase(
            "an open reserve is never dealt: play its cards one at a time"
        ),
        RefusalReason.NOT_STUCK: Phrase(
            "the reserve waits until you are stuck, and {card} can still go to column {column}"
        ),
        RefusalReason.DOES_NOT_CARRY: Phrase(
            "{card} cannot move, because {onto} cannot be carried along with it"
        ),
        RefusalReason.NO_EMPTY_CELL: Phrase("there is no empty cell"),
        RefusalReason.NOT_ON_TOP: Phrase("only the top card of a column can go to a cell"),
        RefusalReason.EMPTY_COLUMN: Phrase(
            "the reserve cannot be dealt while column {column} is empty"
        ),
        RefusalReason.NO_FOUNDATIONS: Phrase("this game has no foundations"),
        RefusalReason.NOT_NEXT: Phrase("{allowed} must go to a foundation before {card}"),
        RefusalReason.NOT_UNCOVERED: Phrase("{card} is covered, so it cannot go to a foundation"),
        RefusalReason.ON_FOUNDATION: Phrase("{card} is on a foundation, and cannot come back"),
        RefusalReason.CANNOT_LIFT: Phrase("{card} is locked in column {column}"),
        RefusalReason.CANNOT_DROP: Phrase("column {column} is closed to {card}"),
    }
)
_CLOSED = Phrase("column {column} is closed, and takes no card")
_NOT_THIS_COLUMN = Phrase("{card} cannot go in the empty column {column}")
_NO_CELLS = Phrase("this game has no cells")
_BUT_A_FOUNDATION = MappingProxyType(
    {
        RefusalReason.DOES_NOT_BUILD: Phrase(
            "{card} does not go on {onto}, but it can go to a foundation"
        ),
        RefusalReason.NOT_STUCK: Phrase(
            "the reserve waits until you are stuck, and {card} can still go to a foundation"
        ),
    }
)
_COVERED = MappingProxyType(
    {
        RefusalReason.TARGET_NOT_ON_TOP: Phrase("{onto} is covered, so nothing can go on it"),
        RefusalReason.NOT_ON_TOP: Phrase("{card} is covered, so it cannot go to a cell"),
    }
)
_NOT_STUCK_FOR_A_CELL = Phrase(
    "the reserve waits until you are stuck, and {card} can still go to a cell"
)
#: By whether the card goes on other cards, in an empty column, and in an empty cell.
_GOES_ONLY = MappingProxyType(
    {
        (True, False, False): Phrase("{card} goes only on {allowed}"),
        (True, True, False): Phrase("{card} goes only on {allowed}, or in an empty column"),
        (True, False, True): Phrase("{card} goes only on {allowed}, or in an empty cell"),
        (True, True, True): Phrase(
            "{card} goes only on {allowed}, or in an empty column, or in an empty cell"
        ),
        (False, True, False): Phrase("{card} goes only in an empty column"),
        (False, False, True): Phrase("{card} goes only in an empty cell"),
        (False, True, True): Phrase("{card} goes only in an empty column, or in an empty cell"),
    }
)
_TAKES_ONLY = Phrase("an empty column takes only {allowed}")
_MOST_LISTED = 4


def _as_reason(reason: RefusalReason | str) -> RefusalReason:
    return member(RefusalReason, reason, "a refusal's reason")


@attrs.frozen(getstate_setstate=False)
class Refusal(GrownValue):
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
    #: The index of the column that `card` would go to; for `empty-column`, that column; and for
    #: `cannot-lift`, the one in which it is locked.
    column: int | None = None
    #: The card that it would go on; for `does-not-carry`, a card that cannot come along.
    onto: Card | None = None
    #: What would do instead: the cards that it goes on, those that the column takes, those that
    #: must go first, or other copies.
    allowed: tuple[Card, ...] = attrs.field(default=(), converter=as_cards)
    #: For `does-not-build`: whether the card could go in an empty column.
    may_fill: bool = False
    #: For `does-not-build`: whether the card could go in an empty cell.
    may_use_cell: bool = False
    #: For `does-not-build` and `not-stuck`: whether the card can go to a foundation now.
    may_use_foundation: bool = False
    #: For `no-empty-cell`: whether the game has any cells. This only chooses the wording.
    has_cells: bool = attrs.field(default=True, eq=False)
    #: Whether the card that is not on top lies face up under another. So does this.
    covered: bool = attrs.field(default=False, eq=False)
    #: For `does-not-fill`: whether other columns take other cards. So does this.
    columns_differ: bool = attrs.field(default=False, eq=False)

    def describe(self, language: AnyLanguage = "en") -> str:
        """The refusal as a sentence.

        >>> SCORPION.deal(1).refusal("5S>1").describe("nb")
        'Spar 5 kan bare legges på spar 6'
        """
        refused = self.onto or self.card
        # When another copy of the same card would do, the sentence must tell them apart.
        by_deck = refused is not None and faces_of([refused]) <= faces_of(self.allowed)
        phrase, names = _SENTENCES[self.reason], mention_all(self.allowed, language)
        if self.may_use_foundation:
            phrase = _BUT_A_FOUNDATION.get(self.reason, phrase)
        elif self.reason is RefusalReason.NOT_STUCK and self.column is None:
            phrase = _NOT_STUCK_FOR_A_CELL
        elif not self.has_cells:
            phrase = _NO_CELLS
        elif self.columns_differ:
            phrase = _NOT_THIS_COLUMN
        elif self.reason is RefusalReason.CANNOT_DROP and not self.allowed:
            phrase = _CLOSED
        elif self.covered:
            phrase = _COVERED.get(self.reason, phrase)
        elif not by_deck and len(names) <= _MOST_LISTED:
            if self.reason is RefusalReason.DOES_NOT_BUILD:
                phrase = _GOES_ONLY.get((bool(names), self.may_fill, self.may_use_cell), phrase)
            elif self.reason is RefusalReason.DOES_NOT_FILL and names:
                phrase = _TAKES_ONLY
        return phrase.sentence(
            language,
            card=self.card and mention(self.card, language, with_deck=by_deck),
            onto=self.onto and mention(self.onto, language, with_deck=by_deck),
            column=None if self.column is None else self.column + 1,
            allowed=series(names, OR, language),
        )

    def to_dict(self, language: AnyLanguage = "en") -> dict[str, Any]:
        """The refusal as JSON-ready data, with its sentence. Columns count from 0."""
        return {
            "version": 3 if self.may_use_foundation else 2 if self.may_use_cell else 1,
            "reason": self.reason.value,
            "card": self.card and str(self.card),
            "column": self.column,
            "onto": self.onto and str(self.onto),
            "allowed": [str(card) for card in self.allowed],
            "may_fill": self.may_fill,
            **{key: True for key in ("may_use_cell", "may_use_foundation") if getattr(self, key)},
            "message": self.describe(language),
        }

    def __str__(self) -> str:
        return self.describe()


class IllegalMoveError(ScorpionError):
    """A move that the rules refuse.

    >>> try:
    ...     SCORPION.deal(1).play("5S>1")
    ... except IllegalMoveError as error:
    ...     print(error.refusal)
    The 5♠ goes only on the 6♠
    """

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)  # as the one argument, so that the error unpickles
        #: Why the move was refused.
        self.refusal = refusal


IllegalMoveError.__module__ = "scorpion"  # as a traceback names it
