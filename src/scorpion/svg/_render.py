"""Put a picture together."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from attrs import evolve

from .._base.errors import at_most, require, whole_number
from .._base.language import AnyLanguage, Phrase, as_language, language_code
from .._base.limits import MAX_CARDS, MAX_COLUMNS
from .._cards.card import Card, as_card
from .._engine.piles import Pile, PileKind
from .._game.game import Game
from .._moves import Action
from .._position.position import Position
from .._text.drawing import CAPTIONS
from .._variant.variant import Variant
from . import _art as art
from ._arrows import MAX_ARROWS, arrow_paths, draw_arrows, drawable
from ._layout import (
    FACE_UP_STEP,
    GAP,
    LABEL_LINE,
    PITCH,
    TITLE_LINE,
    Box,
    Frame,
    PileBoxes,
    position_of,
)
from ._theme import Theme, ink

# Not every program knows a font for "sans-serif", and CairoSVG tries only the first name.
_FONTS = "Arial,Helvetica,'Liberation Sans','DejaVu Sans',sans-serif"

_DEALS_LEFT = Phrase.counted("{count} deal left", "{count} deals left")
_FACE_DOWN_CARD = Phrase("a face-down card")
# Translators: {cards} names the face-down cards of a picture that reveals them, pile by pile.
_REVEALED = Phrase("Face down, in the same order: {cards}.")
# Translators: {names} lists cards, and columns as in the next message.
_HIGHLIGHTED = Phrase("Highlighted: {names}.")
_COLUMN = Phrase("column {number}")
_ARROW = Phrase("Arrow: {move}")


class _Picture(str):
    """SVG text that a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)

    def __reduce__(self) -> tuple[object, ...]:
        return str, (str(self),)  # so that no stored pickle names this class


def render(
    position: Position | Game,
    /,
    *,
    title: str | None = None,
    highlight: Iterable[Card | str | int] = (),
    arrows: Iterable[Action | str] | None = (),
    four_colours: bool = False,
    language: AnyLanguage = "en",
    theme: Theme | None = None,
    size: tuple[int, int] | None = None,
    room_for: Iterable[Position] | Game = (),
    min_step: int = 0,
    reveal: bool = False,
) -> str:
    """Draw what the player sees of a tableau, a view or a game, with a text alternative.

    `highlight` lights cards, and columns by their index from 0. A card that is not face up is
    passed over, so as to reveal nothing. `arrows` draws moves, legal or not. `four_colours` makes
    clubs green and diamonds blue. `size` and `room_for` keep one canvas through a game, and
    `min_step` keeps a long column readable: see `layout`. `reveal` shows the hidden cards, shaded,
    so such a picture is not for the player.

    A card that the lift rule holds has a padlock, and a column that takes nothing has a no-entry
    sign. Each face-up card has its text in a ``data-card`` attribute. In a notebook, the result
    shows as a picture.

    >>> picture = render(SCORPION.deal(1), title="Deal 1", highlight=["5S", 6], arrows=["5S>7"])
    >>> picture.startswith("<svg"), 'data-card="5S"' in picture
    (True, True)
    """
    shown = position_of(position)
    frame = Frame(shown, size, room_for, title, reveal, min_step)
    return Painter(language, theme, four_colours).table(shown, frame, highlight, arrows)


def render_card(
    card: Card | str | None,
    *,
    four_colours: bool = False,
    language: AnyLanguage = "en",
    theme: Theme | None = None,
) -> str:
    """Draw one card, or the back of a card for None, as a sprite. It needs no font.

    >>> "<title>queen of hearts</title>" in render_card("QH")
    True
    """
    painter = Painter(language, theme, four_colours)
    card = None if card is None else as_card(card)
    name = card.describe(painter.language) if card else _FACE_DOWN_CARD.say(painter.language)
    return painter.document(art.WIDTH + 2, art.HEIGHT + 2, name, painter.sprite(card))


class Painter:
    """Draws in one language and one theme."""

    # To a browser "block-size" is the height. CairoSVG would draw nothing under "height:auto".
    root_attributes = 'style="max-width:100%;block-size:auto"'
    card_attribute = ' data-card="{}"'

    def __init__(self, language: AnyLanguage, theme: Theme | None, four_colours: bool) -> None:
        theme = Theme() if theme is None else require(theme, Theme, "the theme")
        self.theme = evolve(theme, clubs="#0b7032", diamonds="#1553c4") if four_colours else theme
        self.language = as_language(language)

    def recurring(self, *parts: str) -> str:
        """A drawing that other pictures may have too. Here it is written out every time."""
        return "".join(parts)

    def document(self, width: int, height: int, name: str, body: str) -> str:
        return _Picture(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{width}" height="{height}" {self.root_attributes} role="img" '
            f'lang="{language_code(self.language)}" stroke-linecap="round" '
            f'stroke-linejoin="round"><title>{escape(name)}</title>{body}</svg>'
        )

    def sprite(self, card: Card | None) -> str:
        """A card or a back, with one unit round it for its edge."""
        theme = self.theme
        fill = ink(theme, card.suit) if card else "none"
        drawing = "".join(art.front(card, theme, self.language)) if card else art.back(theme)
        return f'<g transform="translate(1 1)" fill="{fill}">{drawing}</g>'

    def table(
        self,
        position: Position,
        frame: Frame,
        highlight: Iterable[Card | str | int],
        arrows: Iterable[Action | str] | None,
    ) -> str:
        language, theme, spread = self.language, self.theme, frame.spread(position)
        canvas, piles = frame.canvas(spread), list(spread.values())
        boxes = canvas.boxes
        lit_cards, lit_columns = _lit(position, boxes, highlight)
        named = [arrows] if isinstance(arrows, str) else () if arrows is None else arrows
        moves = [drawable(position, move) for move in at_most(MAX_ARROWS, named, "arrows")]
        locked, closed = position.locked_cards(), position.closed_columns()
        additions = _additions(boxes, lit_cards, lit_columns, moves, language)
        body = [
            f"<desc>{escape(' '.join([position.describe(language), *additions]))}</desc>",
            f'<rect width="{canvas.width}" height="{canvas.height}" rx="12" fill="{theme.felt}"/>',
            *(_lane(piles[column], theme) for column in lit_columns),
            *self._labels(frame, spread, position),
            *(_at(piles[column][0], self.recurring(art.no_entry())) for column in closed),
            *(
                self._box(box, _covers(after, box), lit=box in lit_cards, locked=box.card in locked)
                for box, after in zip_longest(boxes, boxes[1:])
                if not after or (after.x, after.y) != (box.x, box.y)
            ),
            draw_arrows(arrow_paths(position, boxes, *moves), frame.scale, theme),
        ]
        name = frame.title or position.variant.describe(language)
        return self.document(canvas.width, canvas.height, name, "".join(body))

    def _box(self, box: Box, covered: bool, *, lit: bool, locked: bool) -> str:
        theme = self.theme
        if box.card is None:
            blank = art.back(theme, covered=covered) if box.face_down else art.space(theme)
            return _at(box, self.recurring(blank))
        face = self.recurring(*art.front(box.card, theme, self.language, covered=covered, lit=lit))
        fill = f' fill="{ink(theme, box.card.suit)}"'
        if box.face_down:
            return _at(box, face + art.veil(theme), fill)
        if locked:
            face += self.recurring(art.padlock())
        return _at(box, face, fill + self.card_attribute.format(box.card))

    def _labels(self, frame: Frame, spread: PileBoxes, position: Position) -> Iterator[str]:
        yield f'<g font-family="{_FONTS}" font-size="13" fill="{self.theme.lettering}">'
        for number, line in enumerate(frame.title_lines, 1):
            yield (
                f'<text x="{frame.width / 2:g}" y="{(number * TITLE_LINE + 4) * frame.scale:.0f}" '
                f'text-anchor="middle" font-size="{17 * frame.scale:.3g}" font-weight="bold">'
                f"{escape(line)}</text>"
            )
        for pile, boxes in spread.items():
            if boxes and (label := self._label(pile, position)):
                yield _at(boxes[0], label)
        yield "</g>"

    def _label(self, pile: Pile, position: Position) -> str:
        if pile.kind is PileKind.COLUMN:
            return self.recurring(art.column_number(pile.number + 1, self.theme))
        at_right = pile.kind is PileKind.REMOVED
        where = f'x="{art.WIDTH}" y="-7" text-anchor="end"' if at_right else 'y="-7"'
        caption = escape(self.caption(pile, position))
        return (caption and f"<text {where}>{caption}</text>") + self.sign(pile, position.variant)

    def caption(self, pile: Pile, position: Position) -> str:
        """What stands over a pile of the shelf, if it is the first of its kind."""
        if pile.down and position.variant.deal_size:
            return _DEALS_LEFT.say(self.language, count=position.deals_left)
        return "" if pile.number else CAPTIONS[pile.kind].say(self.language)

    def sign(self, pile: Pile, variant: Variant) -> str:
        """What lies under a pile, and tells what it takes."""
        if pile.kind is not PileKind.FOUNDATION:
            return ""
        suit = variant.foundation_suits[pile.number]
        return self.recurring(art.foundation_sign(suit, self.theme))


def escape(text: str) -> str:
    """Make any text safe in XML, which has no way at all to write most control characters."""
    return html.escape(re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text))


def _additions(
    boxes: Sequence[Box],
    lit: list[Box],
    lanes: list[int],
    moves: list[Action],
    language: AnyLanguage,
) -> Iterator[str]:
    """Sentences for what the picture shows beyond the player's view."""
    if hidden := [box.card.describe(language) for box in boxes if box.card and box.face_down]:
        yield _REVEALED.say(language, cards=", ".join(hidden))
    names = [box.card.describe(language) for box in lit if box.card]
    if names := names + [_COLUMN.say(language, number=column + 1) for column in lanes]:
        yield _HIGHLIGHTED.say(language, names=", ".join(names))
    yield from (f"{_ARROW.say(language, move=move.describe(language))}." for move in moves)


def _lit(
    position: Position, boxes: Sequence[Box], highlight: Iterable[Card | str | int]
) -> tuple[list[Box], list[int]]:
    """The boxes of the cards to light, and the columns."""
    named = highlight.replace(",", " ").split() if isinstance(highlight, str) else highlight
    places, columns, last = set(), set(), len(position.columns) - 1
    for each in at_most(MAX_CARDS + MAX_COLUMNS, named, "cards and columns to highlight"):
        if isinstance(each, Card | str):
            places.add(position.locate(each))
        else:
            columns.add(whole_number(each, 0, last, "the index of a column to highlight"))
    return [box for box in boxes if box.place and box.place in places], sorted(columns)


def _covers(upper: Box | None, box: Box) -> bool:
    """Whether so little of a card shows that its picture can be left out."""
    if upper is None:
        return False
    if upper.y == box.y:
        return box.card is None and abs(upper.x - box.x) < box.width / 4
    return upper.x == box.x and 0 < (upper.y - box.y) * art.WIDTH / box.width < FACE_UP_STEP + 1


def _at(box: Box, drawing: str, attributes: str = "") -> str:
    """A drawing in the artwork's units, moved and scaled to a box."""
    scale = "" if box.width == art.WIDTH else f" scale({box.width / art.WIDTH:.4g})"
    corner = f"{round(box.x, 1):g} {round(box.y, 1):g}"
    return f'<g transform="translate({corner}){scale}"{attributes}>{drawing}</g>'


def _lane(pile: Sequence[Box], theme: Theme) -> str:
    """A glow round a column and its number."""
    depth = (pile[-1].y - pile[0].y) * art.WIDTH / pile[0].width + art.HEIGHT
    return _at(
        pile[0],
        f'<rect x="{-GAP // 2}" y="{-LABEL_LINE}" width="{PITCH}" '
        f'height="{depth + LABEL_LINE + GAP // 2:.0f}" rx="8" fill="{theme.highlight}" '
        f'fill-opacity=".3" stroke="{theme.highlight}" stroke-width="3"/>',
    )
