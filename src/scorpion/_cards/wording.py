"""Cards as they stand in a sentence. Each rank has its own messages, for gender and case."""

from collections.abc import Iterable, Sequence

from .._base.language import AnyLanguage, Noun, Phrase
from .card import Card
from .faces import LABELS, Colour, Rank, Suit, phrases

_THE_CARD = phrases("noun", (f"the {label.text}{{suit}}" for label in LABELS))
_THE_CARD_IN_WORDS = phrases("noun", (f"the {rank.name.lower()} of {{suit}}" for rank in Rank))
_NUMBERS = "a 2", "a 3", "a 4", "a 5", "a 6", "a 7", "an 8", "a 9", "a 10"
_ANY_OF_A_RANK = phrases("noun", ("an Ace", *_NUMBERS, "a Jack", "a Queen", "a King"))
_SUITS = phrases("suit in a sentence", (suit.symbol for suit in Suit))
_ANY_OF_A_SUIT = phrases("noun", ("a club", "a diamond", "a heart", "a spade"))
_ANY_OF_A_COLOUR = phrases("noun", (f"a {colour} card" for colour in Colour))
COMPOSED = (
    *_THE_CARD,
    *_THE_CARD_IN_WORDS,
    *_ANY_OF_A_RANK,
    *_SUITS,
    *_ANY_OF_A_SUIT,
    *_ANY_OF_A_COLOUR,
)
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


def name_any_of(cards: Iterable[Card], pack: Sequence[Card], language: AnyLanguage) -> list[Noun]:
    """Few names for just these cards of a pack: whole colours, suits and ranks, then the rest."""
    given, names = set(cards), []
    left = set(given)

    def take(group: set[Card], name: Noun) -> None:
        if group & left and group <= given:
            names.append(name)
            left.difference_update(group)

    for colour, phrase in zip(Colour, _ANY_OF_A_COLOUR, strict=True):
        same = {card for card in pack if card.colour is colour}
        if len({card.suit for card in same}) > 1:
            take(same, phrase.noun(language))
    for suit, phrase in zip(Suit, _ANY_OF_A_SUIT, strict=True):
        take({card for card in pack if card.suit is suit}, phrase.noun(language))
    for rank in sorted({card.rank for card in left}):
        of_rank = [card for card in pack if card.rank is rank]
        take(set(of_rank), any_of_rank(rank, language))
        for card in (card for card in of_rank if card in left):
            take({copy for copy in of_rank if copy.suit is card.suit}, mention(card, language))
            take({card}, mention(card, language, with_deck=True))
    return names
