"""Cards as they stand in a sentence. Each rank has its own messages, for gender and case."""

from collections.abc import Iterable
from types import MappingProxyType

from .._base.language import AnyLanguage, Noun, Phrase
from .card import Card
from .faces import Rank, Suit

_THE_CARD = (
    Phrase.in_context("noun", "the A{suit}"),
    Phrase.in_context("noun", "the 2{suit}"),
    Phrase.in_context("noun", "the 3{suit}"),
    Phrase.in_context("noun", "the 4{suit}"),
    Phrase.in_context("noun", "the 5{suit}"),
    Phrase.in_context("noun", "the 6{suit}"),
    Phrase.in_context("noun", "the 7{suit}"),
    Phrase.in_context("noun", "the 8{suit}"),
    Phrase.in_context("noun", "the 9{suit}"),
    Phrase.in_context("noun", "the 10{suit}"),
    Phrase.in_context("noun", "the J{suit}"),
    Phrase.in_context("noun", "the Q{suit}"),
    Phrase.in_context("noun", "the K{suit}"),
)
_THE_CARD_IN_WORDS = (
    Phrase.in_context("noun", "the ace of {suit}"),
    Phrase.in_context("noun", "the two of {suit}"),
    Phrase.in_context("noun", "the three of {suit}"),
    Phrase.in_context("noun", "the four of {suit}"),
    Phrase.in_context("noun", "the five of {suit}"),
    Phrase.in_context("noun", "the six of {suit}"),
    Phrase.in_context("noun", "the seven of {suit}"),
    Phrase.in_context("noun", "the eight of {suit}"),
    Phrase.in_context("noun", "the nine of {suit}"),
    Phrase.in_context("noun", "the ten of {suit}"),
    Phrase.in_context("noun", "the jack of {suit}"),
    Phrase.in_context("noun", "the queen of {suit}"),
    Phrase.in_context("noun", "the king of {suit}"),
)
_ANY_OF_A_RANK = (
    Phrase.in_context("noun", "an Ace"),
    Phrase.in_context("noun", "a 2"),
    Phrase.in_context("noun", "a 3"),
    Phrase.in_context("noun", "a 4"),
    Phrase.in_context("noun", "a 5"),
    Phrase.in_context("noun", "a 6"),
    Phrase.in_context("noun", "a 7"),
    Phrase.in_context("noun", "an 8"),
    Phrase.in_context("noun", "a 9"),
    Phrase.in_context("noun", "a 10"),
    Phrase.in_context("noun", "a Jack"),
    Phrase.in_context("noun", "a Queen"),
    Phrase.in_context("noun", "a King"),
)
_SUITS = MappingProxyType(
    {
        Suit.CLUBS: Phrase.in_context("suit in a sentence", "♣"),
        Suit.DIAMONDS: Phrase.in_context("suit in a sentence", "♦"),
        Suit.HEARTS: Phrase.in_context("suit in a sentence", "♥"),
        Suit.SPADES: Phrase.in_context("suit in a sentence", "♠"),
    }
)
WITH_DECK = Phrase("{card} from deck {deck}")


def mention(card: Card, language: AnyLanguage, *, with_deck: bool = False) -> Noun:
    """One card: "the 5♠" or "spar 5"."""
    face = _THE_CARD[card.rank.value - 1].noun(language, suit=_SUITS[card.suit].say(language))
    return WITH_DECK.noun(language, card=face, deck=card.deck) if with_deck else face


def mention_aloud(card: Card, language: AnyLanguage) -> Noun:
    """One card without signs, which a screen reader may pass over: "the five of spades"."""
    return _THE_CARD_IN_WORDS[card.rank.value - 1].noun(language, suit=card.suit.describe(language))


def any_of_rank(rank: Rank, language: AnyLanguage) -> Noun:
    """Any card of a rank: "a King"."""
    return _ANY_OF_A_RANK[rank.value - 1].noun(language)


def faces_of(cards: Iterable[Card]) -> set[Card]:
    """The cards as they look, without their deck numbers."""
    return {Card(card.rank, card.suit) for card in cards}


def mention_all(
    cards: Iterable[Card], language: AnyLanguage, pack: Iterable[Card] = ()
) -> list[Noun]:
    """Name each face, or just the rank, as in "a King", where every suit is there."""
    faces, suits = faces_of(cards), {card.suit for card in pack} or set(Suit)
    names = []
    for rank in Rank:
        same = sorted(face for face in faces if face.rank is rank)
        if {face.suit for face in same} == suits:
            names.append(any_of_rank(rank, language))
        else:
            names += [mention(face, language) for face in same]
    return names
