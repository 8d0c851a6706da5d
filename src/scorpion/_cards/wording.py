"""Cards as they stand in a sentence. Each rank has its own messages, for gender and case."""

from collections.abc import Iterable

from .._base.language import AnyLanguage, Noun, Phrase
from .card import Card
from .faces import LABELS, Rank, Suit, phrases

_THE_CARD = phrases("noun", (f"the {label.text}{{suit}}" for label in LABELS))
_THE_CARD_IN_WORDS = phrases("noun", (f"the {rank.name.lower()} of {{suit}}" for rank in Rank))
_NUMBERS = "a 2", "a 3", "a 4", "a 5", "a 6", "a 7", "an 8", "a 9", "a 10"
_ANY_OF_A_RANK = phrases("noun", ("an Ace", *_NUMBERS, "a Jack", "a Queen", "a King"))
_SUITS = phrases("suit in a sentence", (suit.symbol for suit in Suit))
COMPOSED = *_THE_CARD, *_THE_CARD_IN_WORDS, *_ANY_OF_A_RANK, *_SUITS
WITH_DECK = Phrase("{card} from deck {deck}")


def mention(card: Card, language: AnyLanguage, *, with_deck: bool = False) -> Noun:
    """One card: "the 5♠" or "spar 5"."""
    suit = _SUITS["CDHS".index(card.suit.value)].say(language)
    face = _THE_CARD[card.rank.value - 1].noun(language, suit=suit)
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
