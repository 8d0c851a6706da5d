"""The many ways in which people type a card."""

import re
import unicodedata
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from .._base.limits import MAX_MOVE_TEXT
from .faces import RANK_LETTERS, Rank, Suit

_T = TypeVar("_T")

# The byte order mark, zero-width and direction marks, and the text and emoji selectors.
_INVISIBLE = MappingProxyType(dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f")))


def _spellings(members: list[_T], *rows: str) -> Mapping[str, _T]:
    return MappingProxyType(
        {word: item for row in rows for word, item in zip(row.split(), members, strict=True)}
    )


_RANK_SIGNS = _spellings(list(Rank), " ".join(RANK_LETTERS.lower()), "a 2 3 4 5 6 7 8 9 10 j q k")
_RANK_WORDS = _spellings(
    list(Rank),
    "a 2 3 4 5 6 7 8 9 t j q k",
    "e 2 3 4 5 6 7 8 9 10 kn d k",
    "ace two three four five six seven eight nine ten jack queen king",
    "ess to tre fire fem seks sju åtte ni ti knekt dame konge",
    "ess to tre fire fem seks syv åtte ni ti knekt dame konge",
)
_SUIT_LETTERS = _spellings(list(Suit), "c d h s")
_SUIT_WORDS = _spellings(
    list(Suit),
    "♣ ♦ ♥ ♠",
    "♧ ♢ ♡ ♤",
    "♣ ♦ ❤ ♠",
    "clubs diamonds hearts spades",
    "club diamond heart spade",
    "kløver ruter hjerter spar",
    "klover ruter hjerter spar",
)


class Spelled(NamedTuple):
    """A card as it was typed: `deck` is None when the text names none."""

    rank: Rank
    suit: Suit
    deck: int | None


def tidy(text: str) -> str:
    """Drop invisible marks, and make every run of white space one space."""
    # Composing takes quadratic time on a pile of accents, and no word that long means anything.
    return " ".join(
        unicodedata.normalize("NFC", word) if len(word) <= MAX_MOVE_TEXT else word
        for word in text.translate(_INVISIBLE).split()
    )


def fold(text: str) -> str:
    """Reduce a name or keyword to lower case, with hyphens between its words."""
    return re.sub("[ _\u2010-\u2015-]+", "-", tidy(text).lower())


def spell_card(text: str) -> Spelled | None:
    """Read one card from tidy lower-case text, or return None."""
    face, hash_sign, deck = re.sub(" (from deck|fra stokk) ", "#", text).partition("#")
    if hash_sign and not re.fullmatch("[0-9]{1,3}", deck):
        return None
    found = _spell_face(face.strip().removeprefix("the "))
    return Spelled(*found, int(deck) if deck else None) if found else None


def _spell_face(text: str) -> tuple[Rank, Suit] | None:
    # A suit letter takes only an English rank before it: "DD" or "S5" is more likely a slip.
    if text[:-1] in _RANK_SIGNS and text[-1:] in _SUIT_LETTERS:
        return _RANK_SIGNS[text[:-1]], _SUIT_LETTERS[text[-1]]
    words = re.sub("([♣♦♥♠♧♢♡♤❤])", r" \1 ", text.replace(" of ", " ", 1)).split()
    if len(words) == 2:
        for rank, suit in (words, words[::-1]):
            if rank in _RANK_WORDS and suit in _SUIT_WORDS:
                return _RANK_WORDS[rank], _SUIT_WORDS[suit]
    return None
