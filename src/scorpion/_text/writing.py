"""Write a position as text: to read back, to look at, and to hear."""

from collections.abc import Iterator
from itertools import zip_longest

from .._base.language import AnyLanguage, Phrase
from .._cards.card import write_cards
from .._engine.state import HIDDEN, NO_CARD, State
from .._engine.terms import CompletedRuns, ReserveRule
from .._variant.variant import Variant, engine_of, written_name

# Translators: {cards} is a list such as "3 face down, ace of spades, four of hearts".
_COLUMN = Phrase("Column {number}: {cards}.")
_EMPTY_COLUMN = Phrase("Column {number}: empty.")
_RESERVE = Phrase("Reserve: {cards}.")
_CELL = Phrase("Cell {number}: {card}.")
_EMPTY_CELL = Phrase("Cell {number}: empty.")
# Translators: So many cards, as the first item in a list of cards.
_FACE_DOWN = Phrase.counted("{count} face down", "{count} face down")
_RUNS_REMOVED = Phrase("Runs removed: {count}.")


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


def tell_table(variant: Variant, view: State, language: AnyLanguage) -> Iterator[str]:
    """A sentence for each pile, which is read from its base."""

    def listed(pile: bytes) -> str:
        names = [variant.cards[card].describe(language) for card in pile if card != HIDDEN]
        backs = [_FACE_DOWN.say(language, count=pile.count(HIDDEN))] if HIDDEN in pile else []
        return ", ".join(backs + names)

    for number, (up, down) in enumerate(zip(view.up, view.down, strict=True), 1):
        yield (_COLUMN if up else _EMPTY_COLUMN).say(
            language, number=number, cards=listed(down + up)
        )
    if view.reserve:
        yield _RESERVE.say(language, cards=listed(view.reserve))
    for number, card in enumerate(view.cells, 1):
        name = card != NO_CARD and listed(bytes([card]))
        yield (_CELL if name else _EMPTY_CELL).say(language, number=number, card=name)
    if view.removed:
        yield _RUNS_REMOVED.say(language, count=len(view.removed))
