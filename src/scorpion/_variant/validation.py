"""A table that has not been checked yet, and the checks by which a variant admits it."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import compress, count
from typing import NamedTuple, TypeAlias

from .._base.errors import ScorpionError, quote, reading, require
from .._cards.card import Card, are_missing
from .._cards.copies import number_copies
from .._engine.piles import Pile, PileKind, piles_of, state_from
from .._engine.state import State
from .variant import Variant, engine_of

#: None is a hidden card that is not known.
Cards: TypeAlias = Sequence[Card | None]

_IF_PARTIAL = "if that is meant, say 'partial: yes' or partial=True"
_TWO_FORMS = "in text, 'foundation:' takes one whole pile, and 'foundations:' the top cards"


class DraftPile(NamedTuple):
    """A `Pile` as it was given, with the line of the text that gave it."""

    kind: PileKind
    number: int
    down: Cards = ()
    up: Cards = ()
    line: int | None = None

    @property
    def cards(self) -> Cards:
        return [*self.down, *self.up]

    def error(self, cause: str) -> ScorpionError:
        name = {
            PileKind.RESERVE: "the reserve",
            PileKind.CELL: "the cells",
            PileKind.REMOVED: f"removed run {self.number + 1}",
        }.get(self.kind, f"{self.kind} {self.number + 1}")
        return ScorpionError(f"{f'line {self.line}' if self.line else name}: {cause}")


class Draft(NamedTuple):
    variant: Variant
    #: Those of one kind are in their order.
    piles: Sequence[DraftPile]
    partial: bool

    def of(self, kind: PileKind) -> list[DraftPile]:
        return [pile for pile in self.piles if pile.kind is kind]


def draft_cells(cards: Cards, line: int | None = None) -> list[DraftPile]:
    """Here None is an empty cell."""
    return [DraftPile(PileKind.CELL, n, (), [c] if c else [], line) for n, c in enumerate(cards)]


def admit(draft: Draft) -> State:
    """Check a draft against its variant, and turn it into the engine's form."""
    state, engine = _encode(draft), engine_of(draft.variant)
    for pile, column in zip(draft.of(PileKind.COLUMN), state.up, strict=True):
        if engine.removes_runs and engine.is_run(column[-engine.run_length :]):
            raise pile.error("a finished run is waiting to be removed")
    return state


def carry_over(old: Variant, state: State, partial: bool, new: Variant) -> State:
    """A table under other rules."""
    engine, width = engine_of(old), len(require(new, Variant, "the variant").column_heights)
    piles = [
        DraftPile(kind, number, engine.decode(down), engine.decode(up))
        for kind, number, down, up in piles_of(engine, state)
    ]
    piles += [DraftPile(PileKind.COLUMN, n) for n in range(len(old.column_heights), width)]
    with reading(f"the table does not fit {quote(new.name)}"):
        if not partial and new.cards != old.cards:
            raise ScorpionError("the two variants have different packs")
        piles = _fitted(piles, PileKind.COLUMN, width, "columns")
        piles = _fitted(piles, PileKind.CELL, new.cells, "cells")
        return engine_of(new).settle(_encode(Draft(new, piles, partial)))


def _fitted(piles: list[DraftPile], kind: PileKind, room: int, what: str) -> list[DraftPile]:
    """The piles, without as many of the last empty ones of a kind as there is no room for."""
    empties = [pile for pile in piles if pile.kind is kind and not pile.cards]
    if (held := sum(pile.kind is kind for pile in piles) - len(empties)) > room:
        raise ScorpionError(f"those rules have too few {what}: {room}, with {held} in use")
    kept, numbers = (pile for pile in piles if pile not in empties[room - held :]), count()
    return [pile._replace(number=next(numbers)) if pile.kind is kind else pile for pile in kept]


def _encode(draft: Draft) -> State:
    engine = engine_of(require(draft.variant, Variant, "the variant"))
    require(draft.partial, bool, "partial")
    _check_width(draft)
    for pile in draft.piles:
        if fault := _shape_fault(draft.variant, pile):
            raise pile.error(fault)
    draft = _with_foundations_in_place(draft)
    draft = _with_copies_numbered(draft, _hidden_indexes(draft))
    _check_cards(draft)
    for run in draft.of(PileKind.REMOVED):
        if not engine.removes_runs:
            raise run.error("runs are not removed when they stay")
        if not engine.is_run(engine.encode(run.up)):
            raise run.error("these cards are not a run")
    piles = [
        Pile(p.kind, p.number, engine.encode(p.down), engine.encode(p.up)) for p in draft.piles
    ]
    return state_from(engine, piles)


def _with_foundations_in_place(draft: Draft) -> Draft:
    """Each pile goes to the first foundation of its suit that is left, and the rest are empty."""
    variant, given = draft.variant, draft.of(PileKind.FOUNDATION)
    suits = engine_of(variant).foundation_suits
    homes = [DraftPile(PileKind.FOUNDATION, number) for number in range(len(suits))]
    for pile in given:
        if cards := [card for card in pile.up if card]:
            if not suits:
                raise pile.error(f"{variant.name} has no foundations")
            suit, lowest = cards[0].suit, variant.cards[0].rank.value
            for height, card in enumerate(cards):
                if (card.suit, card.rank.value) != (suit, lowest + height):
                    place = f"lie on {cards[height - 1]}" if height else f"begin one; {_TWO_FORMS}"
                    raise pile.error(f"a foundation goes up in suit, so {card} cannot {place}")
            free = [home.number for home in homes if suits[home.number] is suit and not home.up]
            if not free:
                raise pile.error(f"there is no foundation left for {suit.describe()}; {_TWO_FORMS}")
            homes[free[0]] = pile._replace(number=free[0])
    return draft._replace(piles=[*(pile for pile in draft.piles if pile not in given), *homes])


def in_reading_order(draft: Draft) -> Draft:
    """The draft with its repeats numbered as they come, face down or not; itself if it has none."""
    named = _named_cards(draft)
    if len(set(named)) == len(named):
        return draft
    return _with_copies_numbered(_with_foundations_in_place(draft), ())


def _named_cards(draft: Draft) -> list[Card]:
    return [card for pile in draft.piles for card in pile.cards if card]


def _hidden_indexes(draft: Draft) -> set[int]:
    """Which of the named cards lie face down."""
    is_closed = not draft.variant.open_reserve
    face_down = [
        is_closed if pile.kind is PileKind.RESERVE else height < len(pile.down)
        for pile in draft.piles
        for height, card in enumerate(pile.cards)
        if card
    ]
    return set(compress(count(), face_down))


def _with_copies_numbered(draft: Draft, hidden: Collection[int]) -> Draft:
    copies = iter(number_copies(_named_cards(draft), draft.variant.cards, hidden))

    def again(cards: Cards) -> Cards:
        return [card and next(copies) for card in cards]

    return draft._replace(
        piles=[p._replace(down=again(p.down), up=again(p.up)) for p in draft.piles]
    )


def _check_width(draft: Draft) -> None:
    variant, columns = draft.variant, draft.of(PileKind.COLUMN)
    width = len(variant.column_heights)
    if len(columns) > width:
        raise columns[-1].error(f"{variant.name} has only {width} columns")
    if not columns or (len(columns) < width and not draft.partial):
        raise ScorpionError(
            f"{variant.name} has {width} columns, but the position has {len(columns)}"
            + (f"; {_IF_PARTIAL}" if columns else "")
        )


def _shape_fault(variant: Variant, pile: DraftPile) -> str | None:
    match pile.kind:
        case PileKind.COLUMN if pile.down and not pile.up:
            return "the top card of a column cannot be face down"
        case PileKind.RESERVE if len(pile.cards) > variant.reserve_size:
            return f"the reserve holds at most {variant.reserve_size} cards, not {len(pile.cards)}"
        case PileKind.RESERVE if variant.open_reserve and None in pile.cards:
            return "an open reserve has no hidden cards"
        case PileKind.CELL if pile.up and pile.number >= variant.cells:
            few = {0: "no cells", 1: "only one cell"}
            return f"{variant.name} has {few.get(variant.cells, f'only {variant.cells} cells')}"
    return None


def _check_cards(draft: Draft) -> None:
    pack = set(draft.variant.cards)
    counts = Counter(card for pile in draft.piles for card in pile.cards)
    unknown = counts.pop(None, 0)
    missing = [] if draft.partial or unknown else sorted(pack - counts.keys())
    seen = set()
    for pile in draft.piles:
        for card in filter(None, pile.cards):
            if card not in pack:
                raise pile.error(f"{card} is not in the pack of {draft.variant.name}")
            if card in seen:
                times = "twice" if counts[card] == 2 else f"{counts[card]} times"
                also = f", and {are_missing(missing)}" if missing else ""
                raise pile.error(f"{card} appears {times}{also}")
            seen.add(card)
    total = len(seen) + unknown
    if not total:
        raise ScorpionError("the position has no cards")
    if missing:
        raise ScorpionError(f"{are_missing(missing)}; {_IF_PARTIAL}")
    if total > len(pack) or (total < len(pack) and not draft.partial):
        has_reserve = any(pile.cards for pile in draft.of(PileKind.RESERVE))
        raise ScorpionError(
            f"the position has {len(seen)} known cards and {unknown} hidden, "
            f"but the pack has {len(pack)}"
            + ("; is the reserve left out?" if total < len(pack) and not has_reserve else "")
        )
