"""Write a position as text: to read back, to look at, and to hear."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from types import MappingProxyType

from .._base.language import AnyLanguage, Phrase
from .._cards.card import Card
from .._engine.piles import Pile, PileKind, piles_of
from .._engine.state import HIDDEN, NO_CARD, State
from .._variant.names import namesake_of, written_name
from .._variant.variant import OPTION_NAMES, SCORPION, Variant, engine_of, is_altered

#: The kinds of which a table to look at shows only the top cards, in one row.
SIDE_BY_SIDE = PileKind.CELL, PileKind.FOUNDATION
#: For a pile that has cards, and for an empty one if that is told.
_TOLD = MappingProxyType(
    {
        # Translators: {cards} is a list such as "3 face down, ace of spades, four of hearts".
        PileKind.COLUMN: (Phrase("Column {number}: {cards}."), Phrase("Column {number}: empty.")),
        PileKind.RESERVE: (Phrase("Reserve: {cards}."), None),
        PileKind.CELL: (Phrase("Cell {number}: {card}."), Phrase("Cell {number}: empty.")),
        PileKind.FOUNDATION: (
            Phrase("Foundation {number}: up to {card}."),
            Phrase("Foundation {number}: empty."),
        ),
        PileKind.REMOVED: (None, None),
    }
)
# Translators: So many cards, as the first item in a list of cards.
_FACE_DOWN = Phrase.counted("{count} face down", "{count} face down")
_LOCKED = Phrase("Locked, and cannot be picked up: {names}.")
_CLOSED = Phrase("Column {number} takes no card.")
_RUNS_REMOVED = Phrase("Runs removed: {count}.")


def shelves(piles: list[Pile], *side_by_side: PileKind) -> Iterator[Pile]:
    """The rows beneath the columns: a pile that has cards, or the tops of some `side_by_side`."""
    for kind, group in groupby(piles, lambda pile: pile.kind):
        if kind in side_by_side:
            yield Pile(kind, 0, b"", bytes(pile.up[-1] if pile.up else NO_CARD for pile in group))
        elif kind is not PileKind.COLUMN:
            yield from (pile for pile in group if pile.down or pile.up)


def _names(variant: Variant, pile: bytes) -> list[str]:
    marks = {HIDDEN: "?", NO_CARD: "-"}
    return [marks.get(card) or str(variant.cards[card]) for card in pile]


def _line(variant: Variant, pile: Pile) -> str:
    label = pile.number + 1 if pile.kind is PileKind.COLUMN else pile.kind
    down = [f"[{' '.join(_names(variant, pile.down))}]"] if pile.down else []
    return " ".join([f"{label}:", *down, *_names(variant, pile.up)])


def _rule_lines(variant: Variant, in_a_save: bool = False) -> list[str]:
    lines = [f"variant: {written_name(variant, in_a_save=in_a_save)}"]
    namesake = namesake_of(variant, in_a_save=in_a_save)
    # A reader takes an option that is left out from the variant that is named.
    usual = SCORPION, SCORPION if is_altered(variant, namesake) else namesake or SCORPION
    for option in OPTION_NAMES:
        if any(getattr(variant, option) != getattr(other, option) for other in usual):
            lines.append(f"{option.replace('_', '-')}: {getattr(variant, option)}")
    return lines


def write_position(variant: Variant, state: State, partial: bool, in_a_save: bool = False) -> str:
    lines = _rule_lines(variant, in_a_save)
    if partial:
        lines.append("partial: yes")
    piles = piles_of(engine_of(variant), state)
    in_use = [row for row in shelves(piles, PileKind.CELL) if {*row.down, *row.up} != {NO_CARD}]
    lines += [_line(variant, pile) for pile in (*piles[: len(state.up)], *in_use)]
    return "\n".join([*lines, ""])


def write_table(variant: Variant, view: State) -> str:
    """The columns side by side, as a player sees them. It names any rules but Scorpion's."""
    piles = piles_of(engine_of(variant), view)
    columns = [[str(p.number + 1), *_names(variant, p.down + p.up)] for p in piles[: len(view.up)]]
    width = 2 + max(len(str(card)) for card in variant.cards)
    rows = zip_longest(*columns, fillvalue="")
    lines = ["".join(cell.ljust(width) for cell in row).rstrip() for row in rows]
    beneath = [_line(variant, row) for row in shelves(piles, *SIDE_BY_SIDE)]
    above = [] if variant == SCORPION else _rule_lines(variant)
    return "\n".join([*above, *lines, *(r.replace("foundation:", "foundations:") for r in beneath)])


def tell_table(variant: Variant, view: State, language: AnyLanguage) -> Iterator[str]:
    """A sentence for each pile, which is read from its base."""
    for kind, number, down, up in piles_of(engine_of(variant), view):
        if phrase := _TOLD[kind][not (down or up)]:
            backs = [_FACE_DOWN.say(language, count=len(down))] if down else []
            shown = up[-1:] if kind in SIDE_BY_SIDE else up
            cards = ", ".join(backs + [variant.cards[card].describe(language) for card in shown])
            yield phrase.say(language, number=number + 1, cards=cards, card=cards)
    if view.removed:
        yield _RUNS_REMOVED.say(language, count=len(view.removed))


def tell_locks(
    locked: Sequence[Card], closed: Sequence[int], language: AnyLanguage
) -> Iterator[str]:
    if locked:
        yield _LOCKED.say(language, names=", ".join(card.describe(language) for card in locked))
    yield from (_CLOSED.say(language, number=column + 1) for column in closed)
