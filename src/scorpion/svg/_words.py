"""The words in a picture, and its text alternative."""

import html
import re
from collections.abc import Iterable

from .._base import Phrase
from .._cards import Card
from .._moves import Action
from .._position import View

RESERVE = Phrase("Reserve", "Reserve")
REMOVED = Phrase("Removed", "Grunnbunker")
FACE_DOWN_CARD = Phrase("a face-down card", "et skjult kort")
_COLUMN = Phrase("Column {number}", "Kolonne {number}")
_EMPTY = Phrase("empty", "tom")
_FACE_DOWN = Phrase("{count} face down", "{count} med baksiden opp")
_RUNS_REMOVED = Phrase("Runs removed: {count}", "Sekvenser tatt ut: {count}")
_HIGHLIGHTED = Phrase("Highlighted", "Uthevet")
_ARROW = Phrase("Arrow: {move}", "Pil: {move}")


def escape(text: str) -> str:
    """Make any text safe in XML, which has no way at all to write most control characters."""
    return html.escape(re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text))


def alternative(view: View, lit: Iterable[Card], arrows: Iterable[Action], language: str) -> str:
    """All that the picture shows, in sentences. Each column is read from its base."""

    def pile(label: str, face_down: int, cards: Iterable[Card]) -> str:
        names = [_FACE_DOWN.say(language, count=face_down)] if face_down else []
        names += [card.describe(language) for card in cards]
        return f"{label}: {', '.join(names) or _EMPTY.say(language)}"

    sentences = [
        pile(_COLUMN.say(language, number=number), column.face_down, column.face_up)
        for number, column in enumerate(view.columns, 1)
    ]
    if view.reserve_count:
        hidden = view.reserve_count - len(view.reserve)
        sentences.append(pile(RESERVE.say(language), hidden, view.reserve))
    if view.removed:
        sentences.append(_RUNS_REMOVED.say(language, count=len(view.removed)))
    if lit:
        sentences.append(pile(_HIGHLIGHTED.say(language), 0, lit))
    sentences += [_ARROW.say(language, move=move.describe(language)) for move in arrows]
    return ". ".join(sentences) + "."
