"""Cards as they stand in a sentence."""

from collections.abc import Iterable

from .._base import Phrase
from .card import Card
from .faces import Rank, Suit, any_of_rank

_MENTION = Phrase("the {label}{symbol}", "{suit} {rank}")
_WITH_DECK = Phrase("{card} from deck {deck}", "{card} fra stokk {deck}")


def mention(card: Card, language: str, *, with_deck: bool = False) -> str:
    """One card: "the 5♠" or "spar 5"."""
    text = _MENTION.say(
        language,
        label=card.rank.label(language),
        symbol=card.suit.symbol,
        rank=card.rank.describe(language),
        suit=card.suit.describe(language),
    )
    return _WITH_DECK.say(language, card=text, deck=card.deck) if with_deck else text


def faces_of(cards: Iterable[Card]) -> set[Card]:
    """The cards as they look, without their deck numbers."""
    return {Card(card.rank, card.suit) for card in cards}


def mention_all(cards: Iterable[Card], language: str, pack: Iterable[Card] = ()) -> list[str]:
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
