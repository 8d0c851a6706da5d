"""A position that has not been checked yet, and the checks that admit it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias, TypeVar

from .._base.errors import ScorpionError, quote, reading, require
from .._cards.card import Card, are_missing, number_copies
from .._engine.state import HIDDEN, NO_CARD, State
from .._variant.variant import Variant, engine_of

#: None is a hidden card that is not known.
Cards: TypeAlias = Sequence[Card | None]

_T = TypeVar("_T")
_IF_PARTIAL = "if that is meant, say 'partial: yes' or partial=True"


class Draft(NamedTuple):
    variant: Variant
    #: The face-down and the face-up cards of each column.
    columns: Sequence[tuple[Cards, Sequence[Card]]]
    reserve: Cards
    removed: Sequence[Sequence[Card]]
    #: Here None is an empty cell. Empty ones at the end may be left out.
    cells: Cards
    partial: bool
    #: The line of the text that gave each part, by the names that `parts` uses.
    lines: Mapping[str, int] = MappingProxyType({})

    def parts(self) -> Iterator[tuple[str, Cards]]:
        for number, (down, up) in enumerate(self.columns, 1):
            yield f"column {number}", [*down, *up]
        yield "the reserve", self.reserve
        yield "the cells", [card for card in self.cells if card]
        for number, run in enumerate(self.removed, 1):
            yield f"removed run {number}", run

    def error(self, part: str, cause: str) -> ScorpionError:
        where = f"line {self.lines[part]}" if part in self.lines else part
        return ScorpionError(f"{where}: {cause}")


def admit(draft: Draft) -> State:
    """Check a draft against its variant, and turn it into the engine's form."""
    state, engine = _encode(draft), engine_of(draft.variant)
    for number, column in enumerate(state.up, 1):
        if engine.removes_runs and engine.is_run(column[-engine.run_length :]):
            raise draft.error(f"column {number}", "a finished run is waiting to be removed")
    return state


def carry_over(draft: Draft, variant: Variant) -> State:
    """The table of a sound draft, under other rules."""
    width = len(require(variant, Variant, "the variant").column_heights)
    with reading(f"the table does not fit {quote(variant.name)}"):
        if not draft.partial and variant.cards != draft.variant.cards:
            raise ScorpionError("the two variants have different packs")
        added = max(0, width - len(draft.variant.column_heights))
        columns = _fitted([*draft.columns, *[((), ())] * added], ((), ()), width, "columns")
        cells = _fitted(list(draft.cells), None, variant.cells, "cells")
        state = _encode(draft._replace(variant=variant, columns=columns, cells=cells))
    return engine_of(variant).settle(state)


def _fitted(places: list[_T], empty: _T, room: int, what: str) -> list[_T]:
    """The places, without as many of the last empty ones as there is no room for."""
    empties = [index for index, place in enumerate(places) if place == empty]
    if (held := len(places) - len(empties)) > room:
        raise ScorpionError(f"those rules have too few {what}: {room}, with {held} in use")
    return [place for index, place in enumerate(places) if index not in empties[room - held :]]


def _encode(draft: Draft) -> State:
    engine = engine_of(require(draft.variant, Variant, "the variant"))
    require(draft.partial, bool, "partial")
    _check_shape(draft)
    draft = _with_copies_numbered(draft)
    _check_cards(draft)
    up = tuple(engine.encode(cards) for _, cards in draft.columns)
    down = tuple(engine.encode(cards) for cards, _ in draft.columns)
    removed = [engine.encode(run) for run in draft.removed]
    for number, run in enumerate(removed, 1):
        if not engine.removes_runs:
            raise draft.error(f"removed run {number}", "runs are not removed when they stay")
        if not engine.is_run(run):
            raise draft.error(f"removed run {number}", "these cards are not a run")
    empty = bytes([NO_CARD])
    cells = engine.encode(draft.cells).replace(bytes([HIDDEN]), empty).ljust(engine.cells, empty)
    reserve = engine.encode(draft.reserve)
    return State(up, down, reserve, tuple(sorted(removed)), cells[: engine.cells])


def _with_copies_numbered(draft: Draft) -> Draft:
    named = [card for _, cards in draft.parts() for card in cards if card]
    copies = iter(number_copies(named, draft.variant.cards))

    def again(cards: Cards) -> list[Any]:
        return [card and next(copies) for card in cards]

    return draft._replace(  # in the order of `parts`
        columns=[(again(down), again(up)) for down, up in draft.columns],
        reserve=again(draft.reserve),
        cells=again(draft.cells),
        removed=[again(run) for run in draft.removed],
    )


def _check_shape(draft: Draft) -> None:
    variant, given = draft.variant, len(draft.columns)
    width = len(variant.column_heights)
    if given > width:
        raise draft.error(f"column {given}", f"{variant.name} has only {width} columns")
    if not given or (given < width and not draft.partial):
        raise ScorpionError(
            f"{variant.name} has {width} columns, but the position has {given}"
            + (f"; {_IF_PARTIAL}" if given else "")
        )
    for number, (down, up) in enumerate(draft.columns, 1):
        if down and not up:
            raise draft.error(f"column {number}", "the top card of a column cannot be face down")
    if len(draft.reserve) > variant.reserve_size:
        raise draft.error(
            "the reserve",
            f"the reserve holds at most {variant.reserve_size} cards, not {len(draft.reserve)}",
        )
    if any(draft.cells[variant.cells :]):
        cells = {0: "no cells", 1: "only one cell"}.get(
            variant.cells, f"only {variant.cells} cells"
        )
        raise draft.error("the cells", f"{variant.name} has {cells}")
    if variant.open_reserve and None in draft.reserve:
        raise draft.error("the reserve", "an open reserve has no hidden cards")


def _check_cards(draft: Draft) -> None:
    pack = set(draft.variant.cards)
    counts = Counter(card for _, cards in draft.parts() for card in cards)
    unknown = counts.pop(None, 0)
    missing = [] if draft.partial or unknown else sorted(pack - counts.keys())
    seen = set()
    for part, cards in draft.parts():
        for card in filter(None, cards):
            if card not in pack:
                raise draft.error(part, f"{card} is not in the pack of {draft.variant.name}")
            if card in seen:
                times = "twice" if counts[card] == 2 else f"{counts[card]} times"
                also = f", and {are_missing(missing)}" if missing else ""
                raise draft.error(part, f"{card} appears {times}{also}")
            seen.add(card)
    total = len(seen) + unknown
    if not total:
        raise ScorpionError("the position has no cards")
    if missing:
        raise ScorpionError(f"{are_missing(missing)}; {_IF_PARTIAL}")
    if total > len(pack) or (total < len(pack) and not draft.partial):
        raise ScorpionError(
            f"the position has {len(seen)} known cards and {unknown} hidden, "
            f"but the pack has {len(pack)}"
            + ("; is the reserve left out?" if total < len(pack) and not draft.reserve else "")
        )
