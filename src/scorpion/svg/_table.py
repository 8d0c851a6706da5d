"""Put a picture together."""

import math
from collections.abc import Iterable, Iterator

from .._base import ScorpionError, as_language, at_most, require
from .._base.limits import MAX_CARDS
from .._cards import Card, as_card
from .._engine import RefusalReason
from .._game import Game
from .._moves import Action, DealReserve
from .._position import IllegalMoveError, Place, Position, Refusal, Tableau, View
from . import _art as art
from . import _words as words
from ._layout import FACE_UP_STEP, MARGIN, TITLE_LINE, Layout, Point

MAX_TITLE_LENGTH = 500
MAX_ARROWS = 500

_LETTERING = 'font-family="system-ui,sans-serif" fill="#f2f8f0"'


def render(
    position: Position | Game,
    /,
    *,
    title: str | None = None,
    highlight: Iterable[Card | str] = (),
    arrows: Iterable[Action | str] = (),
    four_colours: bool = False,
    language: str = "en",
) -> str:
    """Draw what the player sees of a tableau, a view or a game, with a text alternative.

    `highlight` lights cards; any that is not face up is passed over, so as to reveal nothing.
    `arrows` draws moves, legal or not. `four_colours` makes clubs green and diamonds blue.

    >>> picture = render(SCORPION.deal(1), title="Deal 1", highlight=["6S"], arrows=["5S>7"])
    >>> picture.startswith("<svg")
    True
    """
    view = _view_of(position)
    language = as_language(language)
    if title is not None and len(require(title, str, "the title")) > MAX_TITLE_LENGTH:
        raise ScorpionError(f"the title is too long: the limit is {MAX_TITLE_LENGTH} characters")
    named = highlight.replace(",", " ").split() if isinstance(highlight, str) else highlight
    stacks = map(view.stack_from, at_most(MAX_CARDS, named, "cards to highlight"))
    lit = sorted({stack[0] for stack in stacks if stack})
    given = at_most(MAX_ARROWS, [arrows] if isinstance(arrows, str) else arrows, "arrows")
    moves = [_drawable(view, move) for move in given]
    layout = Layout(view, title)

    def draw(card: Card | None, corner: Point, covered: bool) -> str:
        shift = f'transform="translate({corner[0]} {corner[1]})"'
        if card is None:
            return f"<g {shift}>{art.back(covered=covered)}</g>"
        face = art.front(card, language, covered=covered, lit=card in lit)
        return f'<g {shift} fill="{art.ink(card.suit, four_colours)}">{face}</g>'

    body = [
        f"<desc>{words.alternative(view, lit, moves, language)}</desc>",
        f'<rect x="1" y="1" width="{layout.width - 2}" height="{layout.height - 2}" rx="12" '
        'fill="#1d6645" stroke="#4b9870" stroke-width="2"/>',
        *_labels(view, layout, language),
        f"<g {art.CARD_STYLE}>",
        *(draw(*placed) for placed in _placed_cards(view, layout)),
        "</g>",
        *(_arrow(*ends) for move in moves for ends in _arrow_ends(view, layout, move)),
    ]
    name = title or view.variant.describe(language)
    return _document(layout.width, layout.height, name, language, "".join(body))


def render_card(
    card: Card | str | None, *, four_colours: bool = False, language: str = "en"
) -> str:
    """Draw one card, or the back of a card for None, as a sprite for your own front end.

    >>> "<title>queen of hearts</title>" in render_card("QH")
    True
    """
    language = as_language(language)
    if card is None:
        name, ink, drawing = words.FACE_DOWN_CARD.say(language), "none", art.back()
    else:
        card = as_card(card)
        name, ink = card.describe(language), art.ink(card.suit, four_colours)
        drawing = art.front(card, language)
    body = f'<g transform="translate(1 1)" fill="{ink}" {art.CARD_STYLE}>{drawing}</g>'
    return _document(art.WIDTH + 2, art.HEIGHT + 2, name, language, body)


def _document(width: int, height: int, name: str, language: str, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" style="max-width:100%;height:auto" role="img" lang="{language}">'
        f"<title>{words.escape(name)}</title>{body}</svg>"
    )


def _view_of(position: Position | Game) -> View:
    if isinstance(position, Game):
        position = position.tableau
    if isinstance(position, Tableau):
        return position.view()
    if isinstance(position, View):
        return position
    raise TypeError(f"render takes a Tableau, View or Game, not {type(position).__name__}")


def _drawable(view: View, move: Action | str) -> Action:
    """An arrow may show an illegal move, but both its ends must be on the table."""
    action = view.parse_move(move) if isinstance(move, str) else move
    view.refusal(action)  # raises for what is no move at all
    if isinstance(action, DealReserve):
        if view.reserve_count and not view.reserve:
            return action
        raise IllegalMoveError(Refusal(RefusalReason.NO_RESERVE))
    if not view.locate(action.card):
        raise IllegalMoveError(Refusal(RefusalReason.NOT_FACE_UP, action.card, action.to))
    if action.to >= len(view.columns):
        raise IllegalMoveError(Refusal(RefusalReason.NO_SUCH_COLUMN, action.card, action.to))
    return action


def _placed_cards(view: View, layout: Layout) -> Iterator[tuple[Card | None, Point, bool]]:
    """Each card, or None for a back, with its corner and whether another card covers it."""
    for index in range(view.reserve_count):
        card = view.reserve[index] if view.reserve else None
        yield card, layout.corner(Place(None, index)), not card and index < view.reserve_count - 1
    for from_right, run in enumerate(reversed(view.removed)):
        yield run[0], layout.removed_run(from_right), False
    for number, column in enumerate(layout.columns):
        for index, card in enumerate([*[None] * column.face_down, *column.face_up]):
            yield card, layout.corner(Place(number, index)), index < len(column) - 1


def _labels(view: View, layout: Layout, language: str) -> Iterator[str]:
    yield f'<g {_LETTERING} font-size="13" text-anchor="middle">'
    for number, line in enumerate(layout.title_lines, 1):
        yield (
            f'<text x="{layout.width // 2}" y="{number * TITLE_LINE + 4}" font-size="17" '
            f'font-weight="600">{words.escape(line)}</text>'
        )
    for shown, x, anchor, label in (
        (view.reserve_count, MARGIN, "start", words.RESERVE),
        (len(view.removed), layout.width - MARGIN, "end", words.REMOVED),
    ):
        if shown:
            y = layout.shelf_top - 7
            yield f'<text x="{x}" y="{y}" text-anchor="{anchor}">{label.say(language)}</text>'
    for index, column in enumerate(layout.columns):
        x, y = layout.corner(Place(index, 0))
        yield f'<text x="{x + art.WIDTH // 2}" y="{y - 7}">{index + 1}</text>'
        if not len(column):
            yield f'<g transform="translate({x} {y})">{art.space()}</g>'
    yield "</g>"


def _arrow_ends(view: View, layout: Layout, move: Action) -> Iterator[tuple[Point, Point]]:
    def middle(corner: Point, depth: int) -> Point:
        return corner[0] + art.WIDTH // 2, corner[1] + depth

    if isinstance(move, DealReserve):
        start = middle(layout.corner(Place(None, view.reserve_count - 1)), art.HEIGHT - 10)
        targets = list(range(min(view.reserve_count, len(layout.columns))))
    else:
        place = view.locate(move.card)
        assert place is not None
        start, targets = middle(layout.corner(place), FACE_UP_STEP // 2), [move.to]
    for column in targets:
        yield start, middle(layout.top_of(column), art.HEIGHT // 2 + 6)


def _arrow(start: Point, end: Point) -> str:
    """A gentle curve with a dark rim, so that it shows on cards and on felt."""
    (x1, y1), (x2, y2) = start, end
    sag = 0.12 if x2 >= x1 else -0.12
    bend_x, bend_y = (x1 + x2) / 2 - (y2 - y1) * sag, (y1 + y2) / 2 + (x2 - x1) * sag
    heading = math.atan2(y2 - bend_y, x2 - bend_x)
    barbs = [
        f"{x2 - 15 * math.cos(heading + turn):.0f} {y2 - 15 * math.sin(heading + turn):.0f}"
        for turn in (-0.5, 0.5)
    ]
    path = f"M{x1} {y1}Q{bend_x:.0f} {bend_y:.0f} {x2} {y2}M{barbs[0]}L{x2} {y2}L{barbs[1]}"
    return (
        '<g fill="none" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{path}" stroke="#3b2300" stroke-width="7"/>'
        f'<path d="{path}" stroke="#ffae1f" stroke-width="4"/></g>'
    )
