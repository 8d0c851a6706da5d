"""Read and write what stands above ``moves:``, which is a position with a few more fields."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from .._base import ScorpionError, quote, reading, require
from .._cards import fold, tidy
from .._position import FIELDS, LINE_BREAK, Line, Tableau, not_a_field, says_yes, split_lines
from .._variant import Variant
from ._tokens import as_written

MAX_TITLE = 200
_OWN_FIELDS = ("title", "exercise", "deal", "moves")
_RULE_FIELDS = ("variant", "reserve-rule", "completed-runs")


class Heading(NamedTuple):
    start: Tableau
    title: str
    exercise: bool
    deal_number: int | None


def within(limit: int, text: str, what: str) -> str:
    if len(require(text, str, what)) > limit:
        raise ScorpionError(f"{what} is too long: the limit is {limit:,} characters")
    return text


def as_title(title: str) -> str:
    # Twice, since composing a few rare letters makes them longer.
    return within(MAX_TITLE, as_written(within(MAX_TITLE, title, "the title")), "the title")


def read_heading(text: str, variant: Variant | None) -> tuple[Heading, str]:
    """The heading, and the moves. Lines are blanked and never dropped, so numbers stay true."""
    rows = re.split(LINE_BREAK, text)
    fields: dict[str, Line] = {}
    moves = ""
    for index, row in enumerate(rows):
        label, colon, value = row.partition(":")
        name = fold(label)
        if not colon or name not in _OWN_FIELDS:
            continue
        if name == "moves":
            moves = "\n".join([*[""] * index, value, *rows[index + 1 :]])
            del rows[index:]
            break
        if name in fields:
            raise ScorpionError(
                f"line {index + 1}: {name} was already given on line {fields[name].number}"
            )
        fields[name], rows[index] = Line(index + 1, name, tidy(value)), ""

    position = "\n".join(rows)
    lines = split_lines(position)
    strays = [line for line in lines if not line.key]
    for line in strays[:2]:  # the second is an error in any case
        _check_spelling(line)
    if strays and "title" in fields:
        raise ScorpionError(f"line {strays[0].number}: {not_a_field(strays[0].value)}")
    if "deal" in fields:
        start, number = _dealt(fields["deal"], position, lines, variant)
    else:
        start, number = Tableau.parse(position, variant), None
    title = fields.get("title") or next(iter(strays), Line(0, "", ""))
    written = re.split(LINE_BREAK, text)[title.number - 1] if title.number else ""
    with reading(f"line {title.number}"):
        caption = as_title(as_written(written.partition(":")[2] if title.key else written))
    return Heading(start, caption, says_yes(fields.get("exercise")), number), moves


def _check_spelling(line: Line) -> None:
    """A mistyped field on the first line would otherwise pass for a title."""
    word = re.fullmatch(
        r"(\w{1,20})(?: ?[:=].*| yes| no| #?[0-9]+|(?<=exercise))", line.value.lower()
    )
    if word:
        likely = get_close_matches(word[1], [*_OWN_FIELDS, *FIELDS], n=1, cutoff=0.75)
        if likely and likely[0] in _OWN_FIELDS:
            raise ScorpionError(
                f"line {line.number}: {quote(line.value)} is not a column or a field; "
                f"did you mean '{likely[0]}:'? A title can follow 'title:'"
            )


def _dealt(
    deal: Line, position: str, lines: list[Line], variant: Variant | None
) -> tuple[Tableau, int]:
    for line in lines:
        if line.key not in ("", "partial", *_RULE_FIELDS):
            raise ScorpionError(
                f"line {line.number}: the cards are already given by 'deal:' on line {deal.number}"
            )
    # The rules are read as those of a position with one card. Every built-in pack has this one.
    card = variant.cards[0] if variant else "KS"
    rules = Tableau.parse(f"{position}\n1: {card}", variant, partial=True).variant
    with reading(f"line {deal.number}"):
        if not (digits := re.fullmatch("#? ?([0-9]{1,30})", deal.value)):
            raise ScorpionError(f"a deal is a whole number, not {quote(deal.value)}")
        return rules.deal(int(digits[1])), int(digits[1])


def write_heading(heading: Heading) -> str:
    rows = heading.start.to_text().splitlines()
    if heading.deal_number is not None:
        rows = [row for row in rows if row.startswith(_RULE_FIELDS)]
        rows.append(f"deal: {heading.deal_number}")
    title = [f"title: {heading.title}"] if heading.title else []
    return "\n".join([*title, *["exercise: yes"] * heading.exercise, *rows])
