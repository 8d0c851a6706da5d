"""Put a lesson's HTML together: a picture and its text, and the viewer that takes their place."""

import html
import json
import re
from collections.abc import Iterator
from importlib.resources import files
from string import Template

from .._base import AnyLanguage, language_code
from .._cards import Card
from .._moves import Action, Move, ToCell
from ..svg import Theme
from . import _words as words
from ._playback import Playback
from ._still import still_picture
from ._tree import Bracket, Step, in_reading_order

#: The script's modules, each after those that it imports.
_MODULES = ("scenes.js", "table.js", "hand.js", "viewer.js")


def write_html(root: Step, title: str, exercise: bool, language: AnyLanguage) -> str:
    playback = Playback(root, exercise, language)
    said = {name: phrase.say(language) for name, phrase in words.VIEWER.items()}
    name = _text(title or words.LESSON.say(language))
    moves = f'<div class="scorpion-moves">{"".join(_moves(root, language))}</div>'
    if exercise:
        moves = f"<details><summary>{words.SOLUTION.say(language)}</summary>{moves}</details>"
    theme = Theme()
    data = json.dumps(playback.data() | {"words": said}, ensure_ascii=False, separators=(",", ":"))
    return Template(_asset("lesson.html")).substitute(
        said,
        language=language_code(language),
        name=name,
        caption=f'<figcaption style="font-weight:600">{name}</figcaption>' if title else "",
        picture=still_picture(root.table, playback.stage.room_for, language),
        introduction=_text(root.comment),
        move_list=moves,
        colours=f"--felt:{theme.felt};--lettering:{theme.lettering};--arrow:{theme.arrow}",
        style=_asset("viewer.css"),
        data=data.replace("</", "<\\/"),  # it holds the card art, but none of the author's words
        script=re.sub("(?m)^(?:import .*|export )", "", "\n".join(map(_asset, _MODULES))),
    )


def _asset(name: str) -> str:
    return (files(__package__) / "viewer" / name).read_text("utf-8").strip()


def _text(text: str) -> str:
    """An author's words as HTML. Control characters and half characters have no place there."""
    return html.escape(re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "\ufffd", text))


def _moves(root: Step, language: AnyLanguage) -> Iterator[str]:
    """The list of moves. The script finds each move's words and comment here."""
    numbers = {root: 0}
    for item in in_reading_order(root):
        if isinstance(item, Bracket):
            yield "<span>(" if item is Bracket.OPEN else ")</span> "
            continue
        before, move, after = item
        numbers[after] = numbers[before] + 1
        label = _label(move, language)
        yield f'<b title="{move.describe(language)}">{numbers[after]}.\xa0{label}</b> '
        if after.comment:
            yield f"<i>{_text(after.comment)}</i> "


def _label(move: Action, language: AnyLanguage) -> str:
    def face(card: Card) -> str:
        return f"{card.rank.label(language)}{card.suit.symbol}"

    if isinstance(move, Move):
        return f"{face(move.card)}→{move.to + 1}"
    if isinstance(move, ToCell):
        return f"{face(move.card)}→{words.TO_A_CELL.say(language)}"
    return words.RESERVE.say(language).lower()
