"""Write a position as text: one form to read back, and one to look at."""

from itertools import zip_longest

from .._cards import write_cards
from .._engine import HIDDEN, NO_CARD, CompletedRuns, ReserveRule, State
from .._variant import Variant, engine_of, written_name


def _names(variant: Variant, pile: bytes) -> list[str]:
    marks = {HIDDEN: "?", NO_CARD: "-"}
    return [marks.get(card) or str(variant.cards[card]) for card in pile]


def _bracketed(variant: Variant, pile: bytes) -> list[str]:
    return [f"[{' '.join(_names(variant, pile))}]"] if pile else []


def _tail(variant: Variant, state: State) -> list[str]:
    lines = []
    if state.reserve:
        shown = (_names if variant.open_reserve else _bracketed)(variant, state.reserve)
        lines.append(f"reserve: {' '.join(shown)}")
    if set(state.cells) - {NO_CARD}:
        lines.append(f"cells: {' '.join(_names(variant, state.cells))}")
    runs = map(engine_of(variant).decode, state.removed)
    return lines + sorted(f"removed: {write_cards(run)}" for run in runs)


def write_position(variant: Variant, state: State, partial: bool) -> str:
    lines = [f"variant: {written_name(variant)}"]
    if variant.reserve_rule is not ReserveRule.WHEN_STUCK:
        lines.append(f"reserve-rule: {variant.reserve_rule}")
    if variant.completed_runs is not CompletedRuns.STAY:
        lines.append(f"completed-runs: {variant.completed_runs}")
    if partial:
        lines.append("partial: yes")
    for number, (up, down) in enumerate(zip(state.up, state.down, strict=True), 1):
        lines.append(" ".join([f"{number}:", *_bracketed(variant, down), *_names(variant, up)]))
    return "\n".join([*lines, *_tail(variant, state), ""])


def write_table(variant: Variant, state: State) -> str:
    """The columns side by side, as they lie in front of a player."""
    columns = [
        [str(number), *["?"] * len(down), *_names(variant, up)]
        for number, (up, down) in enumerate(zip(state.up, state.down, strict=True), 1)
    ]
    width = 2 + max(len(str(card)) for card in variant.cards)
    rows = zip_longest(*columns, fillvalue="")
    lines = ["".join(cell.ljust(width) for cell in row).rstrip() for row in rows]
    return "\n".join([*lines, *_tail(variant, state)])
