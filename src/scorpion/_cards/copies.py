"""Deck numbers for the copies of a card that were typed without them.

Stored positions may be typed so, and must open the same in every release. So this is frozen.
"""

from collections.abc import Collection, Sequence

from .card import Card, write_cards


def number_copies(
    cards: Sequence[Card], pack: Sequence[Card], hidden: Collection[int] = ()
) -> Sequence[Card]:
    """Number the repeats so that no number tells where a card lies that is still hidden.

    `hidden` has the indexes of the face-down cards. The others are numbered first, in order, as if
    those were not there. The face-down ones share the numbers that are left in a shuffled order,
    or else one that turns up would tell whether its twin was typed before it.
    """
    if len(set(cards)) == len(cards):
        return cards
    from hashlib import sha256

    numbered, shown = list(cards), [n for n in range(len(cards)) if n not in hidden]
    named = {cards[n] for n in shown}
    spare, seen = [card for card in pack if card not in named], set()
    for n in shown:
        if cards[n] in seen and cards[n].deck == 1:
            numbered[n] = _take_copy(cards[n], spare)
        seen.add(cards[n])

    taken = {numbered[n] for n in shown} - named
    open_to_choice = [n for n in hidden if cards[n].deck == 1 or cards[n] in taken]
    fixed = {cards[n] for n in hidden if n not in open_to_choice}
    secret = write_cards(cards)

    def lot(thing: object) -> bytes:
        return sha256(f"{secret}:{thing}".encode()).digest()

    spare = sorted((card for card in spare if card not in fixed), key=lot)
    for n in sorted(open_to_choice):
        numbered[n] = _take_copy(cards[n], spare)
    return numbered


def _take_copy(card: Card, spare: list[Card]) -> Card:
    """With no copy to spare it is the card itself, which the caller will find to be repeated."""
    copies = (
        n for n, copy in enumerate(spare) if copy.rank is card.rank and copy.suit is card.suit
    )
    return card if (index := next(copies, None)) is None else spare.pop(index)
