"""Draw what the player sees, as text."""

from itertools import zip_longest

from .. import Card, Colour, Status, View
from .._base import AnyLanguage, Phrase
from .terminal import Terminal

LINE_WIDTH = 80

_HEADING = Phrase("{variant}, score {score}")
_RESERVE = Phrase("Reserve")
_CELLS = Phrase("Cells")
_REMOVED = Phrase("Removed")
_ROUNDS = Phrase("cards: {cards}, deals left: {deals}")
_RED_CARD, _BLACK_CARD, _CARD_BACK, _FAINT = "31;107", "30;107", "97;44", "2"


def draw_table(terminal: Terminal, view: View, language: AnyLanguage) -> str:
    """A heading, the columns side by side, the cards that lie elsewhere, and how the game ended."""
    variant = view.variant
    width = max(4, 3 + max(len(_copy_mark(card)) for card in variant.cards))

    def sign(text: str, style: str) -> str:
        return terminal.paint(text.rjust(3).ljust(width), style)

    def face(card: Card) -> str:
        style = _RED_CARD if card.suit.colour is Colour.RED else _BLACK_CARD
        return sign(f"{card.rank.label(language):>2}{card.suit.symbol}{_copy_mark(card)}", style)

    back = sign("?", _CARD_BACK)
    columns = [
        [sign(str(number), _FAINT), *[back] * column.face_down, *map(face, column.face_up)]
        for number, column in enumerate(view.columns, 1)
    ]
    reserve = list(map(face, view.reserve)) or [back] * view.reserve_count
    if reserve and variant.deal_size:
        deals = len(range(0, view.reserve_count, variant.deal_size))
        reserve = [back, _ROUNDS.say(language, cards=view.reserve_count, deals=deals)]
    elsewhere = {
        _RESERVE: reserve,
        _CELLS: [face(card) if card else sign("-", _FAINT) for card in view.cells],
        _REMOVED: [face(run[0]) for run in view.removed],
    }
    shelves = [
        line
        for name, signs in elsewhere.items()
        for line in _shelf(name.say(language), signs, width)
    ]
    lines = [
        _HEADING.say(language, variant=variant.describe(language), score=view.score),
        *map(" ".join, zip_longest(*columns, fillvalue=" " * width)),
        *(["", *shelves] if shelves else []),
    ]
    if (status := view.status) is not Status.PLAYING:
        lines.append(status.describe(language))
    return "\n".join(line.rstrip() for line in lines)


def _shelf(name: str, signs: list[str], width: int) -> list[str]:
    """A named row of cards, on as many lines as it needs."""
    label = f"{name}:"
    room = (LINE_WIDTH - len(label)) // (width + 1)
    return [
        " ".join([" " * len(label) if first else label, *signs[first : first + room]])
        for first in range(0, len(signs), room)
    ]


def _copy_mark(card: Card) -> str:
    return f"#{card.deck}" if card.deck > 1 else ""
