"""The still form: a lesson as passages of text and pictures, for paper and for no scripts."""

import re
from base64 import urlsafe_b64encode
from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple

from .._base.language import AnyLanguage, Phrase
from .._moves import Action, Move, ToCell
from ..svg import Theme, render
from ._steps import Step

SOLUTION = Phrase("Solution")
ANOTHER_LINE = Phrase("Another line:")
FIND_THE_MOVE = Phrase("Find the next move.")
ARROWS = Phrase("Arrows show the moves that come next.")
_TO_A_CELL = Phrase("cell")
_DEAL = Phrase.in_context("in a list of moves", "reserve")

MAX_PICTURES = 100
_MOVES_BETWEEN_PICTURES = 10
_DEEPEST_INDENT = 3

_SHAPE = r"(?P<part><(?:rect|path) [^>]*/>)"
_CARD = r'<g transform="translate\((?P<x>\S+) (?P<y>\S+)\)"(?P<part>[^>]*>(?:<use [^>]*>)+</g>)'


class Look(NamedTuple):
    language: AnyLanguage = "en"
    theme: Theme = Theme()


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
    if not isinstance(move := step.move, Move | ToCell):
        return _DEAL.say(language) + step.mark if move else ""
    to = move.to + 1 if isinstance(move, Move) else _TO_A_CELL.say(language)
    return f"{move.card.rank.label(language)}{move.card.suit.symbol}→{to}{step.mark}"


def passages(
    steps: Sequence[Step], exercise: bool, look: Look, most_pictures: int = MAX_PICTURES
) -> Iterator[Passage]:
    """The first is the start, and so an exercise's question. The rest are its solution."""
    language = look.language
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
            arrows = step.arrows or onward
            picture = render(
                step.tableau, arrows=arrows, highlight=step.highlight, **look._asdict()
            )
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
    return list(dict.fromkeys([0, *drawn, *commented, main[-1], *main[::_MOVES_BETWEEN_PICTURES]]))


def sharing_parts(pictures: Sequence[str]) -> list[str]:
    """The pictures for one page, with each part that recurs defined once, in the first."""
    together = re.sub(' (?:data-card|style)="[^"]*"', "", "\n".join(pictures))
    # Lessons that differ get different ids, so that they can share a page.
    prefix = urlsafe_b64encode(sha256(together.encode()).digest()).decode()[:4]
    ids: dict[str, str] = {}

    def share(pattern: str, text: str) -> str:
        counts = Counter(found["part"] for found in re.finditer(pattern, text))

        def use(found: re.Match[str]) -> str:
            if counts[found["part"]] == 1:
                return found[0]
            part, at = found["part"], ""
            if pattern == _CARD:
                part, at = f"<g{part}", f' x="{found["x"]}" y="{found["y"]}"'
            # Not a plain href: Material for MkDocs assigns to each of those, which SVG forbids.
            return f'<use xlink:href="#{ids.setdefault(part, f"{prefix}{len(ids)}")}"{at}/>'

        return re.sub(pattern, use, text)

    short = share(_CARD, share(_SHAPE, together))
    defined = "".join(re.sub(r"^<\w+", rf'\g<0> id="{name}"', part) for part, name in ids.items())
    root = '<svg xmlns:xlink="http://www.w3.org/1999/xlink" data-search-exclude="" '
    return (
        short.replace("</desc>", f"</desc><defs>{defined}</defs>", 1)
        .replace("<svg ", root)
        .split("\n")
    )
