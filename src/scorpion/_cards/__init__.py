"""Cards, their ranks and suits, and how they are typed and spoken of."""

from .card import (
    Card,
    are_missing,
    as_card,
    as_cards,
    card_key,
    check_ranks,
    number_copies,
    pack,
    write_cards,
)
from .faces import Colour, Rank, Suit
from .spelling import Spelled, fold, spell_card, tidy
from .wording import any_of_rank, faces_of, mention, mention_all, mention_aloud

__all__ = [
    "Card",
    "Colour",
    "Rank",
    "Spelled",
    "Suit",
    "any_of_rank",
    "are_missing",
    "as_card",
    "as_cards",
    "card_key",
    "check_ranks",
    "faces_of",
    "fold",
    "mention",
    "mention_all",
    "mention_aloud",
    "number_copies",
    "pack",
    "spell_card",
    "tidy",
    "write_cards",
]
