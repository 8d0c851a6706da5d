"""Cards and packs."""

import functools
import operator
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise, product, starmap
from typing import Any

import attrs

from .._base.errors import ScorpionError, at_most, quote, require, whole_number
from .._base.hypothesis_hooks import print_pretty
from .._base.language import AND, AnyLanguage, Phrase, series
from .._base.limits import MAX_CARDS, MAX_DECKS, MAX_MOVE_TEXT, MAX_POSITION_TEXT, MIN_RANKS
from .._base.pickles import Value
from .._base.pydantic_field import TextField
from .faces import RANK_LETTERS, Colour, Rank, Suit
from .spelling import spell_card, tidy

_NAME = Phrase("{rank} of {suit}")


def _deck_number(deck: int) -> int:
    return whole_number(deck, 1, MAX_DECKS, "a card's deck")


class _Keyed(Value, TextField):
    # Outside the attrs fields, so that asdict and evolve see rank, suit and deck alone.
    __slots__ = ("_key",)
    _key: int
    _definition = "card"


@functools.total_ordering
@attrs.frozen(repr=False)
class Card(_Keyed):
    """A playing card. Cards sort by rank, then suit (♣ ♦ ♥ ♠), then deck.

    `deck` keeps the copies in a larger pack apart, so a card is a stable key for a sprite.

    >>> Card(Rank.FIVE, Suit.SPADES)
    Card.parse('5S')
    >>> print(Card(Rank.TEN, Suit.HEARTS, deck=2))
    TH#2
    """

    rank: Rank
    suit: Suit
    deck: int = attrs.field(default=1, converter=_deck_number)

    def __attrs_post_init__(self) -> None:
        rank = require(self.rank, Rank, "a card's rank")
        suit = require(self.suit, Suit, "a card's suit")
        face = rank._value_ * 4 + "CDHS".index(suit._value_)
        object.__setattr__(self, "_key", face * MAX_DECKS + self.deck)

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read a card from signs or words, in English or Norwegian.

        >>> Card.parse("10♥"), Card.parse("six of spades"), Card.parse("♥Kn")
        (Card.parse('TH'), Card.parse('6S'), Card.parse('JH'))
        """
        short = len(require(text, str, "a card's text")) <= MAX_MOVE_TEXT
        spelled = spell_card(tidy(text).lower()) if short else None
        if spelled is None:
            raise ScorpionError(f"{quote(text)} is not a card; write one like 5S, TH or QD#2")
        return cls(spelled.rank, spelled.suit, 1 if spelled.deck is None else spelled.deck)

    @classmethod
    def _from_data(cls, data: Any) -> "Card":
        return cls.parse(data)

    @property
    def colour(self) -> Colour:
        """Red or black."""
        return self.suit.colour

    def label(self, language: AnyLanguage = "en") -> str:
        """What is printed in the corner of the card. Copies from different decks share it.

        >>> Card.parse("QH").label(), Card.parse("QH").label("nb")
        ('Q♥', 'D♥')
        """
        return self.rank.label(language) + self.suit.symbol

    def describe(self, language: AnyLanguage = "en") -> str:
        """The card's name. Copies from different decks look alike, and share it.

        >>> Card.parse("6S").describe(), Card.parse("6S").describe("nb")
        ('six of spades', 'spar 6')
        """
        rank, suit = self.rank.describe(language), self.suit.describe(language)
        return _NAME.say(language, rank=rank, suit=suit)

    def __str__(self) -> str:
        face = f"{RANK_LETTERS[self.rank.value - 1]}{self.suit.value}"
        return face if self.deck == 1 else f"{face}#{self.deck}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    _repr_pretty_ = print_pretty

    def __hash__(self) -> int:
        return self._key

    def __lt__(self, other: "Card") -> bool:
        return self._key < other._key if isinstance(other, Card) else NotImplemented


#: A card's place in the order of all cards, without the cost of a call to `hash`.
card_key: Callable[[Card], int] = operator.attrgetter("_key")


def pack(
    decks: int = 1, suits: Iterable[Suit] = tuple(Suit), ranks: Iterable[Rank] = tuple(Rank)
) -> tuple[Card, ...]:
    """The cards for a `Variant`: each of the `ranks` in each of the `suits`, once for each deck.

    A short pack has an unbroken range of three or more ranks.

    >>> len(pack(decks=2)), len(pack(decks=4, suits=[Suit.SPADES]))
    (104, 52)
    >>> len(pack(ranks=[rank for rank in Rank if rank >= Rank.SIX]))
    32
    """
    decks = whole_number(decks, 1, MAX_DECKS, "the number of decks")
    chosen = [require(suit, Suit, "a suit") for suit in at_most(len(Suit), suits, "suits")]
    if not chosen or len(set(chosen)) < len(chosen):
        raise ScorpionError("a pack takes one to four different suits; repeat them with decks=")
    in_order = sorted(require(rank, Rank, "a rank") for rank in at_most(len(Rank), ranks, "ranks"))
    check_ranks(in_order)
    faces = product(in_order, [suit for suit in Suit if suit in chosen], range(1, decks + 1))
    return tuple(starmap(Card, faces))


def check_ranks(ranks: Sequence[Rank]) -> None:
    """Check that a pack's sorted ranks are an unbroken range, and enough for a run."""
    for rank, following in pairwise(ranks):
        if rank is following:
            raise ScorpionError(f"rank {rank.label()} is given twice; repeat cards with decks=")
        if following._value_ > rank._value_ + 1:
            raise ScorpionError(
                f"the pack has a gap between ranks {rank.label()} and {following.label()}"
                + ("; Aces are low" if rank is Rank.ACE else "")
            )
    if len(ranks) < MIN_RANKS:
        raise ScorpionError(f"a pack needs at least {MIN_RANKS} ranks, not {len(ranks)}")


def as_card(card: Card | str) -> Card:
    return Card.parse(card) if isinstance(card, str) else require(card, Card, "a card")


def as_cards(cards: Iterable[Card | str]) -> tuple[Card, ...]:
    """Convert cards, their texts, or one text such as "5S 4S"."""
    if type(cards) is tuple and len(cards) <= MAX_CARDS and {*map(type, cards)} <= {Card}:
        return cards  # as the engine gives them, for each column that a front end reads
    if isinstance(cards, str):
        if len(cards) > MAX_POSITION_TEXT:
            raise ScorpionError(f"too many cards: the limit is {MAX_CARDS}")
        cards = cards.replace(",", " ").split()
    given = at_most(MAX_CARDS, cards, "cards")
    return tuple([card if isinstance(card, Card) else as_card(card) for card in given])


def write_cards(cards: Iterable[Card | None]) -> str:
    return " ".join("?" if card is None else str(card) for card in cards)


def are_missing(cards: list[Card]) -> str:
    """For an error message: "5H and JD are missing"."""
    names = [str(card) for card in cards[:5]]
    if len(cards) > 5:
        names.append(f"{len(cards) - 5} more")
    return f"{series(names, AND, 'en')} {'is' if len(cards) == 1 else 'are'} missing"
