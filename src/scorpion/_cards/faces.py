"""Ranks, suits and colours, with their signs and names."""

import enum
import functools
from types import MappingProxyType

from .._base import Phrase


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
        return _RANK_WORDS[self.value - 1][0].say(language)

    def describe(self, language: str = "en") -> str:
        """The rank's name, such as "queen" or "dame"."""
        return _RANK_WORDS[self.value - 1][1].say(language)


RANK_LETTERS = "A23456789TJQK"
#: For each rank: its label, its name, and any one card of it.
_RANK_WORDS = (
    (Phrase("A", "E"), Phrase("ace", "ess"), Phrase("an Ace", "et ess")),
    (Phrase("2", "2"), Phrase("two", "2"), Phrase("a 2", "en toer")),
    (Phrase("3", "3"), Phrase("three", "3"), Phrase("a 3", "en treer")),
    (Phrase("4", "4"), Phrase("four", "4"), Phrase("a 4", "en firer")),
    (Phrase("5", "5"), Phrase("five", "5"), Phrase("a 5", "en femmer")),
    (Phrase("6", "6"), Phrase("six", "6"), Phrase("a 6", "en sekser")),
    (Phrase("7", "7"), Phrase("seven", "7"), Phrase("a 7", "en sjuer")),
    (Phrase("8", "8"), Phrase("eight", "8"), Phrase("an 8", "en åtter")),
    (Phrase("9", "9"), Phrase("nine", "9"), Phrase("a 9", "en nier")),
    (Phrase("10", "10"), Phrase("ten", "10"), Phrase("a 10", "en tier")),
    (Phrase("J", "Kn"), Phrase("jack", "knekt"), Phrase("a Jack", "en knekt")),
    (Phrase("Q", "D"), Phrase("queen", "dame"), Phrase("a Queen", "en dame")),
    (Phrase("K", "K"), Phrase("king", "konge"), Phrase("a King", "en konge")),
)
_SUIT_NAMES = MappingProxyType(
    {
        Suit.CLUBS: Phrase("clubs", "kløver"),
        Suit.DIAMONDS: Phrase("diamonds", "ruter"),
        Suit.HEARTS: Phrase("hearts", "hjerter"),
        Suit.SPADES: Phrase("spades", "spar"),
    }
)


def any_of_rank(rank: Rank, language: str) -> str:
    return _RANK_WORDS[rank.value - 1][2].say(language)
