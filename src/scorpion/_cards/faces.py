"""Ranks, suits and colours, with their signs and names."""

import functools
from collections.abc import Iterable

from .._base.language import AnyLanguage, Phrase
from .._base.pickles import Choice, Word


class Colour(Word):
    """The colour of a suit.

    >>> Suit.HEARTS.colour
    <Colour.RED: 'red'>
    """

    BLACK = "black"
    RED = "red"


class Suit(Choice):
    """A suit. Its value is the letter used in text.

    >>> Suit.SPADES.value, Suit.SPADES.symbol
    ('S', '♠')
    """

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def colour(self) -> Colour:
        """Red or black."""
        return Colour.RED if self._value_ in "DH" else Colour.BLACK

    @property
    def symbol(self) -> str:
        """One of ♣ ♦ ♥ ♠."""
        return "♣♦♥♠"["CDHS".index(self._value_)]

    def describe(self, language: AnyLanguage = "en") -> str:
        """The suit's name, such as "spades" or "spar"."""
        return _SUIT_NAMES["CDHS".index(self._value_)].say(language)


@functools.total_ordering
class Rank(Choice):
    """A rank. Ranks compare with each other, and `value` is 1 for the Ace to 13 for the King.

    >>> Rank.JACK.value, Rank.JACK.label(), Rank.JACK.label("nb")
    (11, 'J', 'Kn')
    """

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    def __lt__(self, other: "Rank") -> bool:
        return self.value < other.value if isinstance(other, Rank) else NotImplemented

    def label(self, language: AnyLanguage = "en") -> str:
        """What is printed in the corner of a card, such as "10", "Q" or "D"."""
        return LABELS[self.value - 1].say(language)

    def describe(self, language: AnyLanguage = "en") -> str:
        """The rank's name, such as "queen" or "dame"."""
        return _RANK_NAMES[self.value - 1].say(language)


def phrases(context: str, texts: Iterable[str]) -> tuple[Phrase, ...]:
    """A message for each rank, or for each suit."""
    return tuple(Phrase.in_context(context, text) for text in texts)


RANK_LETTERS = "A23456789TJQK"
LABELS = phrases("rank in the corner", (letter.replace("T", "10") for letter in RANK_LETTERS))
_RANK_NAMES = phrases("rank", (rank.name.lower() for rank in Rank))
_SUIT_NAMES = phrases("suit", (suit.name.lower() for suit in Suit))
#: Babel finds only literals, so these are added to the template for translators.
COMPOSED = *LABELS, *_RANK_NAMES, *_SUIT_NAMES
