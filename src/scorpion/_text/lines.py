"""Cut a position's text into named lines and cards. This is plain data: no rule is known here."""

import re
from collections.abc import Callable, Iterator
from types import MappingProxyType
from typing import NamedTuple

from .._base.errors import ScorpionError, at_most, quote, require
from .._base.limits import MAX_CARDS, MAX_COLUMNS, MAX_POSITION_TEXT
from .._cards.card import Card
from .._cards.spelling import fold, spell_card, tidy

LINE_BREAK = "\r\n|[\n\r\x85\u2028\u2029]"
FIELDS = ("variant", "reserve-rule", "completed-runs", "partial", "reserve", "cells", "removed")
#: Labels that may also begin a title, and the field that each stands for.
_PILE_LABELS = MappingProxyType(
    {
        "foundation": "foundation",
        "foundations": "foundations",
        "stock": "reserve",
        "talon": "reserve",
    }
)
_TOKEN = r"[][<>?]|[^][<>?\s,]+"
_COUNT = r"(?i)\[? ?([0-9]{1,3})(?: cards?)? ?]?"


class Line(NamedTuple):
    number: int
    #: A field's name, a column's number, or "" for a line that is neither.
    key: str
    value: str


def split_rows(text: str) -> list[str]:
    if len(require(text, str, "a position's text")) > MAX_POSITION_TEXT:
        raise ScorpionError(
            f"the text is too long for a position: the limit is {MAX_POSITION_TEXT:,} characters"
        )
    return re.split(LINE_BREAK, text.removeprefix("\ufeff"))


def name_lines(raw: list[str]) -> list[Line]:
    lines: list[Line] = []
    for number, text in enumerate(map(tidy, raw), 1):
        if text and not text.startswith("#"):
            lines.append(_named(number, text, at_top=not lines))
    if not any(line.key.isdigit() for line in lines):
        for index, line in enumerate(lines):
            numbers = line.value.split()
            if not line.key and numbers == [str(n + 1) for n in range(MAX_COLUMNS)][: len(numbers)]:
                grid = [row.number for row in lines[index:] if not row.key]
                others = [*lines[:index], *(other for other in lines[index:] if other.key)]
                return [*others, *_columns_of_grid(grid, raw)]
    return lines


def _is_a_pile(field: str, text: str) -> bool:
    """Whether the first line holds cards, and is not a title that begins with such a word."""
    signs = [
        token in "[]<>?" or fold(token) == "-" or spell_card(token.lower())
        for token in re.findall(_TOKEN, text)
    ]
    return all(signs) or (field == "reserve" and bool(signs[0] or text[0].isdigit()))


def _named(number: int, line: str, at_top: bool) -> Line:
    name, colon, value = line.replace("\uff1a", ":", 1).partition(":")  # or a full-width one
    column = re.fullmatch("(?:column-|kolonne-)?([0-9]{1,9})", fold(name))
    if colon and column:
        if not 1 <= int(column[1]) <= MAX_COLUMNS:
            raise ScorpionError(f"line {number}: columns count from 1 to at most {MAX_COLUMNS}")
        return Line(number, str(int(column[1])), value.strip())
    if colon and fold(name) in FIELDS:
        return Line(number, fold(name), value.strip())
    field = colon and _PILE_LABELS.get(fold(name))
    if field and (not at_top or _is_a_pile(field, value.strip())):
        return Line(number, field, value.strip())
    return Line(number, "", line)


def _columns_of_grid(numbers: list[int], raw: list[str]) -> Iterator[Line]:
    """Read the columns side by side. Each card begins under its number, or each ends under it."""
    heading, *rows = (list(re.finditer(r"\S+", raw[number - 1].expandtabs())) for number in numbers)
    ends = {word.end() for word in heading}

    def end(word: re.Match[str]) -> int:
        return word.start() + len(word[0].partition("#")[0])

    edge: Callable[[re.Match[str]], int]
    edge = end if all(end(word) in ends for row in rows for word in row) else re.Match.start
    columns: dict[int, list[str]] = {edge(word): [] for word in heading}
    for depth, (number, row) in enumerate(zip(numbers[1:], rows, strict=True)):
        for word in row:
            column = columns.get(edge(word))
            if column is None or len(column) != depth:
                raise ScorpionError(
                    f"line {number}: {quote(word[0])} is not straight under a column's number "
                    "and cards; keep the grid's spaces, or write each column like '1: [? ?] AS'"
                )
            column.append(word[0])
    for index, column in enumerate(columns.values(), 1):
        yield Line(numbers[0], str(index), " ".join(column))


def read_pile(text: str, *, as_view: bool, face_down: bool) -> tuple[list[Card | None], list[Card]]:
    """The face-down and the face-up cards of a line. A `face_down` pile needs no brackets."""
    if face_down and (count := re.fullmatch(_COUNT, text)):
        if int(count[1]) and not as_view:
            raise ScorpionError("a number stands for unknown cards, which only a view may have")
        return [None] * int(count[1]), []
    if re.findall(r"\?+", text).count("??") > 1:
        raise ScorpionError("'??' could be one card or two; write one '?' for each hidden card")
    down: list[Card | None] = []
    up: list[Card] = []
    closer = ""
    for token in at_most(3 * MAX_CARDS, re.findall(_TOKEN, text), "cards"):
        if token in "[]<>":
            if token != closer and (closer or token in "]>"):
                raise ScorpionError("the brackets do not match")
            closer = {"[": "]", "<": ">"}.get(token, "")
        elif token == "?" and not as_view:
            raise ScorpionError("'?' is an unknown card, which only a view may have")
        elif face_down or closer or token == "?":
            if up:
                raise ScorpionError("a face-down card cannot lie on a face-up one")
            down.append(None if token == "?" else Card.parse(token))
        else:
            up.append(Card.parse(token))
    if closer:
        raise ScorpionError("the brackets do not match")
    return down, up


def read_cells(text: str) -> list[Card | None]:
    """A card for each cell, or None where there is a dash of any kind."""
    tokens = at_most(MAX_CARDS, text.replace(",", " ").split(), "cells")
    return [None if fold(token) == "-" else Card.parse(token) for token in tokens]


def says_yes(line: Line | None) -> bool:
    if line and fold(line.value) not in ("yes", "true", "no", "false"):
        raise ScorpionError(f"line {line.number}: {line.key} is yes or no, not {quote(line.value)}")
    return line is not None and fold(line.value) in ("yes", "true")
