"""Read a position from text, as generously as can be done without guessing."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import attrs

from ._cards import Card
from ._draft import Draft
from ._errors import ScorpionError, at_most, quote, require
from ._json_data import reading
from ._limits import MAX_CARDS, MAX_COLUMNS, MAX_DECKS, MAX_POSITION_TEXT
from ._slips import FIELDS, check_title, not_a_field
from ._spelling import tidy
from ._variant import Variant, as_completed_runs, as_reserve_rule
from ._variant_names import find_variant, fold
from ._variants import SCORPION


class _Line(NamedTuple):
    number: int
    #: A field's name, a column's number, or "" for a line that is neither.
    key: str
    value: str


def read_position(text: str, variant: Variant | None, partial: bool, *, as_view: bool) -> Draft:
    if variant is not None:
        require(variant, Variant, "the variant")
    require(partial, bool, "partial")
    lines = list(_split(text))
    title = lines.pop(0) if lines and not lines[0].key else None
    fields, removed = _index(lines)
    if title:
        with reading(f"line {title.number}"):
            check_title(title.value, None if "variant" in fields else variant or SCORPION)
    variant = _read_variant(fields, variant)
    if line := fields.get("partial"):
        if fold(line.value) not in ("yes", "true", "no", "false"):
            raise ScorpionError(
                f"line {line.number}: partial is yes or no, not {quote(line.value)}"
            )
        partial = partial or fold(line.value) in ("yes", "true")

    where = {}
    columns = []
    width = max((int(key) for key in fields if key.isdigit()), default=0)
    if not width:
        raise ScorpionError("the text has no columns; write each like '1: [JD 5H] AS 4H'")
    for number in range(1, width + 1):
        line = fields.get(str(number))
        if line:
            where[f"column {number}"] = line.number
        elif not partial and width <= len(variant.column_heights):
            raise ScorpionError(f"column {number} is missing; write an empty one as '{number}:'")
        columns.append(_read_cards(line, as_view) if line else ([], []))

    reserve: list[Card | None] = []
    if line := fields.get("reserve"):
        where["the reserve"] = line.number
        down, up = _read_cards(line, as_view)
        if down and variant.open_reserve:
            raise ScorpionError(f"line {line.number}: an open reserve has no face-down cards")
        reserve = [*down, *up]

    runs = []
    for number, line in enumerate(removed, 1):
        where[f"removed run {number}"] = line.number
        down, up = _read_cards(line, as_view)
        if down:
            raise ScorpionError(f"line {line.number}: a removed run has no face-down cards")
        runs.append(up)
    return Draft(variant, columns, reserve, runs, partial, where)


def _split(text: str) -> Iterator[_Line]:
    if len(require(text, str, "a position's text")) > MAX_POSITION_TEXT:
        raise ScorpionError(
            f"the text is too long for a position: the limit is {MAX_POSITION_TEXT:,} characters"
        )
    for number, line in enumerate(map(tidy, re.split("\r\n|[\n\r\x85\u2028\u2029]", text)), 1):
        if not line or line.startswith("#"):
            continue
        name, colon, value = line.partition(":")
        column = re.fullmatch("(?:column-|kolonne-)?([0-9]{1,9})", fold(name))
        if colon and column:
            if not 1 <= int(column[1]) <= MAX_COLUMNS:
                raise ScorpionError(f"line {number}: columns count from 1 to at most {MAX_COLUMNS}")
            yield _Line(number, str(int(column[1])), value.strip())
        elif colon and fold(name) in FIELDS:
            yield _Line(number, fold(name), value.strip())
        else:
            yield _Line(number, "", line)


def _index(lines: list[_Line]) -> tuple[dict[str, _Line], tuple[_Line, ...]]:
    fields: dict[str, _Line] = {}
    for line in lines:
        if not line.key:
            raise ScorpionError(f"line {line.number}: {not_a_field(line.value)}")
        if line.key in fields:
            name = f"column {line.key}" if line.key.isdigit() else line.key
            raise ScorpionError(
                f"line {line.number}: {name} was already given on line {fields[line.key].number}"
            )
        if line.key != "removed":
            fields[line.key] = line
    removed = (line for line in lines if line.key == "removed" and line.value)
    return fields, at_most(MAX_DECKS, removed, "removed runs")


def _read_variant(fields: dict[str, _Line], given: Variant | None) -> Variant:
    variant = given or SCORPION
    if line := fields.get("variant"):
        with reading(f"line {line.number}"):
            variant = find_variant(line.value, given)
    reserve_rule, completed_runs = variant.reserve_rule, variant.completed_runs
    if line := fields.get("reserve-rule"):
        with reading(f"line {line.number}"):
            reserve_rule = as_reserve_rule(fold(line.value))
    if line := fields.get("completed-runs"):
        with reading(f"line {line.number}"):
            completed_runs = as_completed_runs(fold(line.value))
    if (reserve_rule, completed_runs) == (variant.reserve_rule, variant.completed_runs):
        return variant
    return attrs.evolve(variant, reserve_rule=reserve_rule, completed_runs=completed_runs)


def _read_cards(line: _Line, as_view: bool) -> tuple[list[Card | None], list[Card]]:
    """The face-down and the face-up cards of a line."""
    down: list[Card | None] = []
    up: list[Card] = []
    bracketed = False
    with reading(f"line {line.number}"):
        for token in at_most(3 * MAX_CARDS, re.findall(r"[][?]|[^][?\s,]+", line.value), "cards"):
            if token in "[]":
                if bracketed == (token == "["):
                    raise ScorpionError("the brackets do not match")
                bracketed = not bracketed
            elif token == "?" and not as_view:
                raise ScorpionError("'?' is an unknown card, which only a view may have")
            elif bracketed or token == "?":
                if up:
                    raise ScorpionError("a face-down card cannot lie on a face-up one")
                down.append(None if token == "?" else Card.parse(token))
            else:
                up.append(Card.parse(token))
        if bracketed:
            raise ScorpionError("the brackets do not match")
    return down, up
