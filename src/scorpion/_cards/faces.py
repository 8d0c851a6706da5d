"""Ranks, suits and colours, with their signs and names."""

import functools
from types import MappingProxyType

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
        return _SUIT_NAMES[self].say(language)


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
        return _LABELS[self.value - 1].say(language)

    def describe(self, language: AnyLanguage = "en") -> str:
        """The rank's name, such as "queen" or "dame"."""
        return _RANK_NAMES[self.value - 1].say(language)


RANK_LETTERS = "A23456789TJQK"
_LABELS = (
    Phrase.in_context("rank in the corner", "A"),
    Phrase.in_context("rank in the corner", "2"),
    Phrase.in_context("rank in the corner", "3"),
    Phrase.in_context("rank in the corner", "4"),
    Phrase.in_context("rank in the corner", "5"),
    Phrase.in_context("rank in the corner", "6"),
    Phrase.in_context("rank in the corner", "7"),
    Phrase.in_context("rank in the corner", "8"),
    Phrase.in_context("rank in the corner", "9"),
    Phrase.in_context("rank in the corner", "10"),
    Phrase.in_context("rank in the corner", "J"),
    Phrase.in_context("rank in the corner", "Q"),
    Phrase.in_context("rank in the corner", "K"),
)
_RANK_NAMES = (
    Phrase.in_context("rank", "ace"),
    Phrase.in_context("rank", "two"),
    Phrase.in_context("rank", "three"),
    Phrase.in_context("rank", "four"),
    Phrase.in_context("rank", "five"),
    Phrase.in_context("rank", "six"),
    Phrase.in_context("rank", "seven"),
    Phrase.in_context("rank", "eight"),
    Phrase.in_context("rank", "nine"),
    Phrase.in_context("rank", "ten"),
    Phrase.in_context("rank", "jack"),
    Phrase.in_context("rank", "queen"),
    Phrase.in_context("rank", "king"),
)
_SUIT_NAMES = MappingProxyType(
    {
        Suit.CLUBS: Phrase.in_context("suit", "clubs"),
        Suit.DIAMONDS: Phrase.in_context("suit", "diamonds"),
        Suit.HEARTS: Phrase.in_context("suit", "hearts"),
        Suit.SPADES: Phrase.in_context("suit", "spades"),
    }
)
