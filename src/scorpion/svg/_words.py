"""The words in a picture, and its text alternative."""

import html
import re
from collections.abc import Iterable, Sequence

from .._base import AnyLanguage, Phrase
from .._moves import Action
from .._position import Cell, Place
from ._layout import Box

RESERVE = Phrase("Reserve")
CELLS = Phrase("Cells")
REMOVED = Phrase("Removed")
FACE_DOWN_CARD = Phrase("a face-down card")
_COLUMN = Phrase("Column {number}")
_CELL = Phrase("Cell {number}")
_REVEALED = Phrase("{card} (face down)")
_EMPTY = Phrase("empty")
_FACE_DOWN = Phrase("{count} face down")
_RUNS_REMOVED = Phrase("Runs removed: {count}")
_HIGHLIGHTED = Phrase("Highlighted")
_ARROW = Phrase("Arrow: {move}")


def escape(text: str) -> str:
    """Make any text safe in XML, which has no way at all to write most control characters."""
    return html.escape(re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text))


def alternative(
    boxes: Sequence[Box], lit: Iterable[Box | int], arrows: Iterable[Action], language: AnyLanguage
) -> str:
    """All that the picture shows, in sentences. Each column is read from its base."""

    def column(index: int) -> str:
        return _COLUMN.say(language, number=index + 1)

    def name(box: Box) -> str:
        card = box.card.describe(language) if box.card else _EMPTY.say(language)
        return _REVEALED.say(language, card=card) if box.face_down else card

    piles: dict[str, list[Box]] = {}
    for box in boxes:
        match box.place:
            case Cell(index):
                piles[_CELL.say(language, number=index + 1)] = [box]
            case Place(where):
                label = RESERVE.say(language) if where is None else column(where)
                piles.setdefault(label, []).append(box)
    sentences = []
    for label, pile in piles.items():
        backs = sum(box.face_down and not box.card for box in pile)
        names = [_FACE_DOWN.say(language, count=backs)] if backs else []
        sentences.append(f"{label}: {', '.join([*names, *map(name, pile[backs:])])}")
    if removed := sum(box.place is None for box in boxes):
        sentences.append(_RUNS_REMOVED.say(language, count=removed))
    if names := [name(each) if isinstance(each, Box) else column(each).lower() for each in lit]:
        sentences.append(f"{_HIGHLIGHTED.say(language)}: {', '.join(names)}")
    sentences += [_ARROW.say(language, move=move.describe(language)) for move in arrows]
    return ". ".join(sentences) + "."
