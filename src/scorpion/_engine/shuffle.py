"""Numbered deals, the same as PySolFC's. Stored deal numbers depend on every line here."""

import re
from collections.abc import Sequence

from .._base.errors import ScorpionError, quote, whole_number
from .._base.limits import MAX_DEAL_NUMBER
from .._cards.card import Card

_FIRST_LARGE_NUMBER = 32000


def check_deal_number(number: object) -> int:
    return whole_number(number, 1, MAX_DEAL_NUMBER, "a deal number")


def read_deal_number(text: str) -> int:
    if not re.fullmatch("0{0,10}[0-9]{1,20}", text):
        raise ScorpionError(f"a deal number is a whole number of 1 to 20 digits, not {quote(text)}")
    return check_deal_number(int(text))


def random_deal_number() -> int:
    # From the whole range: a small number could be found from the face-up cards.
    import secrets

    return secrets.randbelow(MAX_DEAL_NUMBER) + 1


def deck_order(cards: tuple[Card, ...]) -> bytes:
    """The indexes of a sorted pack, deck by deck and then suit by suit."""
    keys = [(card.deck, "CSHD".index(card.suit.value)) for card in cards]
    return bytes(sorted(range(len(cards)), key=keys.__getitem__))


def shuffled(cards: tuple[Card, ...], by_deck: bytes, number: int) -> bytes:
    """The indexes of a sorted pack, in the order in which deal `number` gives them out."""
    number = check_deal_number(number)
    small = number < _FIRST_LARGE_NUMBER
    one_deck = cards[by_deck[-1]].deck == 1
    order = list(range(len(cards)) if small and one_deck else by_deck)
    if small:
        state = number
        for i in range(len(order) - 1, 0, -1):
            state = (state * 214013 + 2531011) % 2**31
            j = (state >> 16) % (i + 1)
            order[i], order[j] = order[j], order[i]
    else:
        import random

        # Python promises the stream of random(), but not what shuffle() does with it.
        draw = random.Random(number).random
        for i in range(len(order) - 1, 0, -1):
            j = int(draw() * (i + 1))
            order[i], order[j] = order[j], order[i]
    return bytes(reversed(order))


def row_by_row(heights: Sequence[int]) -> tuple[int, ...]:
    """The column that each card is dealt to, passing over those that are full."""
    return tuple([n for row in range(max(heights)) for n, full in enumerate(heights) if row < full])
