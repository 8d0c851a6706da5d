"""Cards, their ranks and suits, and how they are typed and spoken of."""

from .card import Card, are_missing, as_card, as_cards, pack, write_cards
from .faces import Colour, Rank, Suit
from .spelling import Spelled, fold, spell_card, tidy
from .wording import faces_of, mention, mention_all

__all__ = [
    "Card",
    "Colour",
    "Rank",
    "Spelled",
    "Suit",
    "are_missing",
    "as_card",
    "as_cards",
    "faces_of",
    "fold",
    "mention",
    "mention_all",
    "pack",
    "spell_card",
    "tidy",
    "write_cards",
]
