"""The words in a picture, and its text alternative."""

import html
import re
from collections.abc import Iterable, Sequence

from .._base import Phrase
from .._moves import Action
from .._position import Cell, Place
from ._layout import Box

RESERVE = Phrase("Reserve", "Reserve")
CELLS = Phrase("Cells", "Celler")
REMOVED = Phrase("Removed", "Grunnbunker")
FACE_DOWN_CARD = Phrase("a face-down card", "et skjult kort")
_COLUMN = Phrase("Column {number}", "Kolonne {number}")
_CELL = Phrase("Cell {number}", "Celle {number}")
_REVEALED = Phrase("{card} (face down)", "{card} (med baksiden opp)")
_EMPTY = Phrase("empty", "tom")
_FACE_DOWN = Phrase("{count} face down", "{count} med baksiden opp")
_RUNS_REMOVED = Phrase("Runs removed: {count}", "Sekvenser tatt ut: {count}")
_HIGHLIGHTED = Phrase("Highlighted", "Uthevet")
_ARROW = Phrase("Arrow: {move}", "Pil: {move}")


def escape(text: str) -> str:
    """Make any text safe in XML, which has no way at all to write most control characters."""
    return html.escape(re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text))


def alternative(
    boxes: Sequence[Box], lit: Iterable[Box | int], arrows: Iterable[Action], language: str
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
