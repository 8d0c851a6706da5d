"""Ranks, suits and colours, with their signs and names."""

import enum
import functools
from types import MappingProxyType

from ._language import Phrase


class Colour(enum.StrEnum):
    """The colour of a suit.

    >>> Suit.HEARTS.colour
    <Colour.RED: 'red'>
    """

    BLACK = "black"
    RED = "red"


class Suit(enum.Enum):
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

    def describe(self, language: str = "en") -> str:
        """The suit's name, such as "spades" or "spar"."""
        return _SUIT_NAMES[self].say(language)


@functools.total_ordering
class Rank(enum.Enum):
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

    def label(self, language: str = "en") -> str:
        """What is printed in the corner of a card, such as "10", "Q" or "D"."""
        return _RANK_LABELS.say(language).split()[self.value - 1]

    def describe(self, language: str = "en") -> str:
        """The rank's name, such as "queen" or "dame"."""
        return _RANK_NAMES.say(language).split()[self.value - 1]


RANK_LETTERS = "A23456789TJQK"
_RANK_LABELS = Phrase("A 2 3 4 5 6 7 8 9 10 J Q K", "E 2 3 4 5 6 7 8 9 10 Kn D K")
_RANK_NAMES = Phrase(
    "ace two three four five six seven eight nine ten jack queen king",
    "ess 2 3 4 5 6 7 8 9 10 knekt dame konge",
)
_SUIT_NAMES = MappingProxyType(
    {
        Suit.CLUBS: Phrase("clubs", "kløver"),
        Suit.DIAMONDS: Phrase("diamonds", "ruter"),
        Suit.HEARTS: Phrase("hearts", "hjerter"),
        Suit.SPADES: Phrase("spades", "spar"),
    }
)
