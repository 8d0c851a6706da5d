"""Make a draft of a position from the lines of its text."""

from collections.abc import Mapping

from .._base.errors import ScorpionError, at_most, reading, require
from .._base.limits import MAX_RUNS
from .._cards.card import Card
from .._cards.faces import Rank
from .._cards.spelling import fold
from .._engine.piles import PileKind
from .._engine.terms import as_completed_runs, as_reserve_rule
from .._variant.names import variant_named
from .._variant.validation import Draft, DraftPile, draft_cells
from .._variant.variant import SCORPION, Variant, with_options
from .drawing import as_position_text
from .lines import Line, name_lines, read_cells, read_pile, says_yes, split_rows
from .titles import check_title, not_a_field, variant_in_title


def split_lines(text: str) -> list[Line]:
    """The lines of a position, a grid or a drawn table, each with its name."""
    return name_lines(as_position_text(split_rows(text)))


def names_its_rules(text: str) -> bool:
    """Whether a position's text says which game it is, or leaves the reader to take Scorpion."""
    return "variant" in _lines_by_name(split_lines(text), None)


def read_position(text: str, variant: Variant | None, partial: bool, *, as_view: bool) -> Draft:
    if variant is not None:
        require(variant, Variant, "the variant")
    require(partial, bool, "partial")
    lines = split_lines(text)
    fields = _lines_by_name(lines, variant)
    variant = read_variant(fields, variant)
    _check_kinds_of_pile(lines, variant)
    partial = says_yes(fields.get("partial")) or partial

    def pile(kind: PileKind, number: int, line: Line | None) -> DraftPile:
        if line is None:
            return DraftPile(kind, number)
        with reading(f"line {line.number}"):
            is_closed = kind is PileKind.RESERVE and not all_face_up[kind]
            down, up = read_pile(line.value, as_view=as_view, face_down=is_closed)
            if down and (name := all_face_up.get(kind)):
                raise ScorpionError(f"{name} has no face-down cards")
        return DraftPile(kind, number, down, up, line.number)

    all_face_up = {
        PileKind.RESERVE: variant.open_reserve and "an open reserve",
        PileKind.FOUNDATION: "a foundation",
        PileKind.REMOVED: "a removed run",
    }
    width = max((int(key) for key in fields if key.isdigit()), default=0)
    if not width:
        raise ScorpionError("the text has no columns; write each like '1: [JD 5H] AS 4H'")
    piles = []
    for number in range(1, width + 1):
        if str(number) not in fields and not partial and width <= len(variant.column_heights):
            raise ScorpionError(f"column {number} is missing; write an empty one as '{number}:'")
        piles.append(pile(PileKind.COLUMN, number - 1, fields.get(str(number))))
    piles.append(pile(PileKind.RESERVE, 0, fields.get("reserve")))
    if line := fields.get("cells"):
        with reading(f"line {line.number}"):
            piles += draft_cells(read_cells(line.value), line.number)
    if line := fields.get("foundations"):
        with reading(f"line {line.number}"):
            piles += [_up_to(top, variant, line) for top in read_cells(line.value) if top]
    for kind in (PileKind.FOUNDATION, PileKind.REMOVED):
        given = (line for line in lines if line.key == kind and line.value)
        piles += [pile(kind, n, x) for n, x in enumerate(at_most(MAX_RUNS, given, f"{kind} lines"))]
    return Draft(variant, piles, partial)


def _up_to(top: Card, variant: Variant, line: Line) -> DraftPile:
    """A foundation of which only the top card is named."""
    lower = [Card(rank, top.suit) for rank in Rank if variant.cards[0].rank <= rank < top.rank]
    return DraftPile(PileKind.FOUNDATION, 0, (), [*lower, top], line.number)


def _check_kinds_of_pile(lines: list[Line], variant: Variant) -> None:
    """Even an empty line for cells or foundations shows that the text is of another game."""
    has = {
        "cells": variant.cells,
        "foundation": variant.foundations,
        "foundations": variant.foundations,
    }
    for number, key, _ in lines:
        if not has.get(key, True):
            raise ScorpionError(
                f"line {number}: {variant.name} has no {key.removesuffix('s')}s; "
                "name the game in a line such as 'variant: yukon' or 'variant: scorpion-head'"
            )


def title_as_field(
    title: Line | None, fields: Mapping[str, Line], given: Variant | None
) -> dict[str, Line]:
    """A title that is a game's name stands for a ``variant:`` line, if nothing else gives one."""
    if title is None or given or "variant" in fields:
        return {}
    with reading(f"line {title.number}"):
        name = variant_in_title(title.value)
    return {"variant": Line(title.number, "variant", name)} if name else {}


def _lines_by_name(lines: list[Line], given: Variant | None) -> dict[str, Line]:
    title = lines[0] if lines and not lines[0].key else None
    fields = _index(lines[1:] if title else lines)
    if title:
        with reading(f"line {title.number}"):
            check_title(title.value)
    return fields | title_as_field(title, fields, given)


def _index(lines: list[Line]) -> dict[str, Line]:
    fields: dict[str, Line] = {}
    for line in lines:
        if not line.key:
            raise ScorpionError(f"line {line.number}: {not_a_field(line.value)}")
        if line.key in fields:
            name = f"column {line.key}" if line.key.isdigit() else line.key
            raise ScorpionError(
                f"line {line.number}: {name} was already given on line {fields[line.key].number}"
            )
        if line.key not in (PileKind.FOUNDATION, PileKind.REMOVED):
            fields[line.key] = line
    return fields


def read_variant(fields: Mapping[str, Line], given: Variant | None) -> Variant:
    """The rules that a text's lines name."""
    variant = given or SCORPION
    if line := fields.get("variant"):
        with reading(f"line {line.number}"):
            variant = variant_named(line.value, given)
    reserve_rule, completed_runs = variant.reserve_rule, variant.completed_runs
    if line := fields.get("reserve-rule"):
        with reading(f"line {line.number}"):
            reserve_rule = as_reserve_rule(fold(line.value))
    if line := fields.get("completed-runs"):
        with reading(f"line {line.number}"):
            completed_runs = as_completed_runs(fold(line.value))
    return with_options(variant, reserve_rule, completed_runs)
