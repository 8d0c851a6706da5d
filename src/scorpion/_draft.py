"""A position that has not been checked yet, and the checks that admit it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

import attrs

from ._cards import Card
from ._engine import HIDDEN, RUN_LENGTH, State
from ._errors import ScorpionError, require
from ._language import AND, series
from ._variant import Variant

#: None is a hidden card that is not known.
Cards: TypeAlias = Sequence[Card | None]

_IF_PARTIAL = "if that is meant, say 'partial: yes' or partial=True"


class Draft(NamedTuple):
    variant: Variant
    #: The face-down and the face-up cards of each column.
    columns: Sequence[tuple[Cards, Sequence[Card]]]
    reserve: Cards
    removed: Sequence[Sequence[Card]]
    partial: bool
    #: The line of the text that gave each part, by the names that `parts` uses.
    lines: Mapping[str, int] = MappingProxyType({})

    def parts(self) -> Iterator[tuple[str, Cards]]:
        for number, (down, up) in enumerate(self.columns, 1):
            yield f"column {number}", [*down, *up]
        yield "the reserve", self.reserve
        for number, run in enumerate(self.removed, 1):
            yield f"removed run {number}", run

    def error(self, part: str, cause: str) -> ScorpionError:
        where = f"line {self.lines[part]}" if part in self.lines else part
        return ScorpionError(f"{where}: {cause}")


def admit(draft: Draft) -> State:
    """Check a draft against its variant, and turn it into the engine's form."""
    engine = require(draft.variant, Variant, "the variant")._engine
    require(draft.partial, bool, "partial")
    _check_shape(draft)
    _check_cards(draft)
    up = tuple(engine.encode(cards) for _, cards in draft.columns)
    down = tuple(engine.encode(cards) for cards, _ in draft.columns)
    removed = [engine.encode(run) for run in draft.removed]
    for number, run in enumerate(removed, 1):
        if not engine.removes_runs:
            raise draft.error(f"removed run {number}", "runs are not removed when they stay")
        if not engine.is_run(run):
            raise draft.error(f"removed run {number}", "these cards are not a run, King to Ace")
    for number, column in enumerate(up, 1):
        if engine.removes_runs and engine.is_run(column[-RUN_LENGTH:]):
            raise draft.error(f"column {number}", "a finished run is waiting to be removed")
    return up, down, engine.encode(draft.reserve), tuple(sorted(removed))


def conceal(variant: Variant, state: State) -> State:
    """Forget which cards the hidden ones are."""
    up, down, reserve, removed = state
    unknown = bytes([HIDDEN])
    if not variant.open_reserve:
        reserve = unknown * len(reserve)
    return up, tuple([unknown * len(pile) for pile in down]), reserve, removed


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
                also = f", and {_are_missing(missing)}" if missing else ""
                if card.deck == 1 and attrs.evolve(card, deck=2) in pack:
                    also += f"; write a second copy as {card}#2"
                raise draft.error(part, f"{card} appears {times}{also}")
            seen.add(card)
    total = len(seen) + unknown
    if not total:
        raise ScorpionError("the position has no cards")
    if missing:
        raise ScorpionError(f"{_are_missing(missing)}; {_IF_PARTIAL}")
    if total > len(pack) or (total < len(pack) and not draft.partial):
        raise ScorpionError(
            f"the position has {len(seen)} known cards and {unknown} hidden, "
            f"but the pack has {len(pack)}"
            + ("; is the reserve left out?" if total < len(pack) and not draft.reserve else "")
        )


def _are_missing(cards: list[Card]) -> str:
    names = [str(card) for card in cards[:5]]
    if len(cards) > 5:
        names.append(f"{len(cards) - 5} more")
    return f"{series(names, AND, 'en')} {'is' if len(cards) == 1 else 'are'} missing"


def check_whole_pack(variant: Variant, cards: Sequence[Card]) -> None:
    """Check that the cards to deal are the variant's pack, in any order."""
    if len(cards) != len(variant.cards):
        raise ScorpionError(f"{variant.name} deals {len(variant.cards)} cards, not {len(cards)}")
    spare = Counter(cards) - Counter(variant.cards)
    if spare:
        card = min(spare)
        fault = "is given more than once" if card in variant.cards else "is not in the pack"
        raise ScorpionError(
            f"{card} {fault}, and {_are_missing(sorted({*variant.cards} - {*cards}))}"
        )
