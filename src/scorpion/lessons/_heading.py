"""Read and write what stands above ``moves:``, which is a position with a few more fields."""

import re

from .._base.errors import ScorpionError, quote, reading, require
from .._cards.spelling import fold, tidy
from .._engine.shuffle import read_deal_number
from .._position.tableau_and_view import Tableau
from .._position.typed_copies import TypedTable
from .._text.lines import FIELDS, LINE_BREAK, Line, says_yes
from .._text.reading import read_variant, split_lines, title_as_field
from .._text.titles import check_title, not_a_field
from .._variant.variant import Variant
from ._tokens import as_written

MAX_TITLE = 200
_OWN_FIELDS = ("title", "exercise", "deal", "moves")
_ALL_FIELDS = (*_OWN_FIELDS, *FIELDS)
_RULE_FIELDS = ("variant", "reserve-rule", "completed-runs")


def within(limit: int, text: str, what: str) -> str:
    if len(require(text, str, what)) > limit:
        raise ScorpionError(f"{what} is too long: the limit is {limit:,} characters")
    return text


def as_title(title: str) -> str:
    # Twice, since composing a few rare letters makes them longer.
    return within(MAX_TITLE, as_written(within(MAX_TITLE, title, "the title")), "the title")


def read_heading(
    text: str, variant: Variant | None
) -> tuple[TypedTable, str, str, bool, int | None]:
    """The fields of a `Lesson`. Lines are blanked and never dropped, so their numbers stay true."""
    rows = re.split(LINE_BREAK, text)
    fields: dict[str, Line] = {}
    moves = ""
    for index, row in enumerate(rows):
        label, *values = re.split("[:\uff1a]", row, maxsplit=1)  # or a full-width colon
        name = fold(label)
        if not values or name not in _OWN_FIELDS:
            continue
        if name == "moves":
            moves = "\n".join([*[""] * index, *values, *rows[index + 1 :]])
            del rows[index:]
            break
        value = as_written(values[0]) if name == "title" else tidy(values[0])
        _add(fields, Line(index + 1, name, value))
        rows[index] = ""

    position = "\n".join(rows)
    lines = split_lines(position)
    has_cards = "deal" in fields or any(line.key.isdigit() for line in lines)
    for number, _, stray in (line for line in lines if not line.key):
        with reading(f"line {number}"):
            if not has_cards and fold(stray).startswith("deal"):
                raise ScorpionError(f"{quote(stray)} gives no cards; did you mean 'deal:'?")
            if "title" in fields:
                raise ScorpionError(not_a_field(stray, _ALL_FIELDS))
            check_title(stray, _ALL_FIELDS)
        fields["title"] = Line(number, "title", as_written(rows[number - 1]))
    if "deal" in fields:
        start, deal_number = _dealt(fields["deal"], lines, variant)
    elif has_cards:
        start, deal_number = TypedTable.parse(position, variant), None
    else:
        raise ScorpionError("the text has no columns; give a position, or a line like 'deal: 5'")
    title = fields.get("title", Line(0, "title", ""))
    with reading(f"line {title.number}"):
        caption = as_title(title.value)
    return start, moves, caption, says_yes(fields.get("exercise")), deal_number


def _dealt(deal: Line, lines: list[Line], variant: Variant | None) -> tuple[TypedTable, int]:
    rules: dict[str, Line] = {}
    for line in lines:
        if line.key not in ("", "partial", *_RULE_FIELDS):
            raise ScorpionError(
                f"line {line.number}: the cards are already given by 'deal:' on line {deal.number}"
            )
        _add(rules, line)
    variant = read_variant(title_as_field(rules.get(""), rules, variant) | rules, variant)
    with reading(f"line {deal.number}"):
        number = read_deal_number(deal.value.removeprefix("#").lstrip())
        table = variant.deal(number)
    return TypedTable(table, table), number


def _add(fields: dict[str, Line], line: Line) -> None:
    if (first := fields.setdefault(key := line.key, line)) is not line:
        raise ScorpionError(f"line {line.number}: {key} was already given on line {first.number}")


def write_heading(start: Tableau, title: str, exercise: bool, deal_number: int | None) -> str:
    rows = start.to_text().splitlines()
    if deal_number is not None:
        rows = [*(row for row in rows if row.startswith(_RULE_FIELDS)), f"deal: {deal_number}"]
    return "\n".join([*[f"title: {title}"] * bool(title), *["exercise: yes"] * exercise, *rows])
