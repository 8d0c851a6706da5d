"""The still form: a lesson as passages of text and pictures, for paper and for no scripts."""

from base64 import urlsafe_b64encode
from collections.abc import Iterator, Sequence
from hashlib import sha256
from types import MappingProxyType
from typing import NamedTuple

from .._base.language import AnyLanguage, Phrase
from .._moves import Action, DealReserve, Move, ToCell, ToFoundation
from ..svg._layout import Frame
from ..svg._render import Painter
from ._steps import Step

SOLUTION = Phrase("Solution")
ANOTHER_LINE = Phrase("Another line:")
FIND_THE_MOVE = Phrase("Find the next move.")
ARROWS = Phrase("Arrows show the moves that come next.")
_SHELF = MappingProxyType(
    {ToCell: Phrase("cell"), ToFoundation: Phrase.in_context("in a list of moves", "foundation")}
)
_DEAL = Phrase.in_context("in a list of moves", "reserve")

MAX_PICTURES = 100
_MOVES_BETWEEN_PICTURES = 10
_DEEPEST_INDENT = 3


class Passage(NamedTuple):
    """Some moves of one line, and what is said and shown after the last of them."""

    indent: int
    #: What introduces a variation.
    opening: str
    moves: str
    comment: str
    step: Step
    #: SVG text, or nothing.
    picture: str
    #: What explains the picture's arrows, the first time that the library draws any.
    legend: str


def branches_of(steps: Sequence[Step]) -> list[dict[Action, int]]:
    """For each step, the moves that follow it and their indexes. The first carries on the line."""
    branches: list[dict[Action, int]] = [{} for _ in steps]
    for index, step in enumerate(steps):
        if step.move and step.parent is not None:
            branches[step.parent][step.move] = index
    return branches


def label(step: Step, language: AnyLanguage) -> str:
    """A step as it stands after its number in a list of moves, such as ``5♠→7!``."""
    if not (move := step.move) or isinstance(move, DealReserve):
        return _DEAL.say(language) + step.mark if move else ""
    to = move.to + 1 if isinstance(move, Move) else _SHELF[type(move)].say(language)
    return f"{move.card.label(language)}→{to}{step.mark}"


def passages(
    steps: Sequence[Step], exercise: bool, painter: Painter, most_pictures: int = MAX_PICTURES
) -> Iterator[Passage]:
    """The first is the start, and so an exercise's question. The rest are its solution."""
    language = painter.language
    branches, numbers = branches_of(steps), [0]
    pictured = _worth_a_picture(steps)[:most_pictures]
    opening, moves, explained = "", list[str](), False
    for index, step in enumerate(steps):
        asks = exercise and not index
        if step.parent is not None:
            numbers.append(numbers[step.parent] + 1)
            moves.append(f"{numbers[-1]}.\xa0{label(step, language)}")
            if index != min(branches[step.parent].values()):
                opening = ANOTHER_LINE.say(language)
        if index + 1 in branches[index].values() and not (step.comment or index in pictured):
            continue
        picture = legend = ""
        if index in pictured:
            onward = [] if asks or step.arrows is not None else list(branches[index])
            frame = Frame(step.tableau)
            picture = painter.table(step.tableau, frame, step.highlight, step.arrows or onward)
            if onward and not explained:
                legend, explained = ARROWS.say(language), True
        comment = step.comment or (FIND_THE_MOVE.say(language) if asks else "")
        indent = min(step.depth, _DEEPEST_INDENT)
        yield Passage(indent, opening, ", ".join(moves), comment, step, picture, legend)
        opening, moves = "", []


def _worth_a_picture(steps: Sequence[Step]) -> list[int]:
    """The indexes of the steps, with those that need a picture most coming first."""
    drawn = [index for index, step in enumerate(steps) if step.arrows or step.highlight]
    commented = [index for index, step in enumerate(steps) if step.comment]
    main = [index for index, step in enumerate(steps) if not step.depth]
    return list(dict.fromkeys([0, main[-1], *drawn, *commented, *main[::_MOVES_BETWEEN_PICTURES]]))


class SharingPainter(Painter):
    """Paints the pictures of one lesson, for one page. A part that recurs points to its first."""

    root_attributes = 'xmlns:xlink="http://www.w3.org/1999/xlink" data-search-exclude=""'
    card_attribute = ""

    def __init__(self, painter: Painter, steps: Sequence[Step]) -> None:
        super().__init__(painter.language, painter.theme, False)
        # So that other lessons on the page have other ids. It holds no hidden card.
        self._salt = str([(str(step.tableau), step.comment) for step in steps[:2]])
        self._ids: dict[tuple[str, ...], str] = {}

    def recurring(self, *parts: str) -> str:
        if parts in self._ids:
            # Not a plain href: Material for MkDocs assigns to each of those, which SVG forbids.
            return f'<use xlink:href="#{self._ids[parts]}"/>'
        digest = sha256(ascii((self._salt, parts)).encode()).digest()
        self._ids[parts] = urlsafe_b64encode(digest).decode()[:6]
        drawing = parts[0] if len(parts) == 1 else "".join(map(self.recurring, parts))
        return f'<g id="{self._ids[parts]}">{drawing}</g>'
