"""Rule functions turned into tables: each is asked about the whole pack, and its answers are kept.

A table is called like the function that it came from. When `Variant.replace` changes the pack, it
is asked about cards that it has not seen, and answers in one of two ways:

- A table made in this process still has its function, and asks that.
- A table loaded from a save has none. It answers for a card from a new deck as for its first copy.

Where both ways have an answer they must agree, since the two variants are equal until then.
"""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import compress, permutations, product
from typing import TypeAlias

import attrs

from .._base.errors import ScorpionError, quote
from .._cards.card import Card, card_key
from .._cards.faces import Rank, Suit

#: ``rule(card, onto)``: a build rule, a carry rule or a run rule.
BuildRule: TypeAlias = Callable[[Card, Card], bool]
#: ``rule(card)``: whether a card may go in an empty column.
FillRule: TypeAlias = Callable[[Card], bool]
#: ``rule(card, column)``: a lift rule, a drop rule or a column fill rule.
ColumnRule: TypeAlias = Callable[[Card, int], bool]


class _NewPackError(ScorpionError):
    """A table cannot answer for a card from outside its pack."""


class _Table:
    cards: tuple[Card, ...]
    #: The function, for a new pack. It is never compared or stored.
    source: Callable[..., bool] | None

    def _kept(self, *indexes: int) -> bool:
        raise NotImplementedError

    def _treats_copies_alike(self, first_copies: list[int]) -> bool:
        raise NotImplementedError

    @cached_property
    def _indexes(self) -> dict[int, int]:
        return {card_key(card): index for index, card in enumerate(self.cards)}

    @cached_property
    def _stand_ins(self) -> dict[tuple[Rank, Suit], int]:
        """The first copy of each face, if that can answer for any other."""
        first = {(c.rank, c.suit): index for index, c in reversed(list(enumerate(self.cards)))}
        alike = self._treats_copies_alike([first[card.rank, card.suit] for card in self.cards])
        return first if alike else {}

    def _answer(self, *cards: Card) -> bool:
        known = [self._indexes[card_key(card)] for card in cards if card_key(card) in self._indexes]
        if len(known) == len(cards):
            return len(set(known)) == len(known) and self._kept(*known)
        stand_ins = [self._stand_ins.get((card.rank, card.suit), -1) for card in cards]
        kept = None if -1 in stand_ins else self._kept(*stand_ins)
        answer = bool(self.source(*cards)) if self.source else kept
        if answer is None:
            new = (
                cards[stand_ins.index(-1)] if self._stand_ins else max(cards, key=lambda c: c.deck)
            )
            raise _NewPackError(f"a loaded rule knows only its own pack, which has no {new}")
        if kept not in (None, answer):
            raise _NewPackError(
                "it treats a card from a new deck unlike the first copy, which a saved copy of "
                "this variant would not"
            )
        return answer


@attrs.frozen(repr=False, slots=False)
class PairTable(_Table):
    """For each card, the indexes of the cards on which the rule allows it."""

    cards: tuple[Card, ...]
    parents: tuple[bytes, ...]
    source: BuildRule | None = attrs.field(default=None, eq=False)

    def __call__(self, card: Card, onto: Card) -> bool:
        return self._answer(card, onto)

    def children(self) -> tuple[bytes, ...]:
        """The table the other way round. The markers have rows too, with nothing in them."""
        rows = [bytearray() for _ in range(256)]
        for card, parents in enumerate(self.parents):
            for onto in parents:
                rows[onto].append(card)
        return tuple(map(bytes, rows))

    def within(self, other: "PairTable") -> "PairTable":
        """The pairs that both rules allow."""
        rows = zip(self.parents, other.parents, strict=True)
        both = [ours.translate(None, ours.translate(None, theirs)) for ours, theirs in rows]
        return PairTable(self.cards, tuple(both))

    def _kept(self, *indexes: int) -> bool:
        card, onto = indexes
        if card != onto:
            return onto in self.parents[card]
        # Two copies of one card go together if it goes on all others of its rank, or of its suit.
        own = self.cards[card]
        others = [(i, other) for i, other in enumerate(self.cards) if i != card]
        kin = (
            {i for i, other in others if other.rank is own.rank},
            {i for i, other in others if other.suit is own.suit},
        )
        return any(group and group <= {*self.parents[card]} for group in kin)

    def _treats_copies_alike(self, first_copies: list[int]) -> bool:
        return all(
            (onto in self.parents[card]) == (first_onto in self.parents[first])
            for card, first in enumerate(first_copies)
            for onto, first_onto in enumerate(first_copies)
            if first != first_onto
        )

    def __repr__(self) -> str:
        return f"<rule for pairs of {len(self.cards)} cards>"

    def __reduce__(self) -> tuple[object, ...]:
        return PairTable, (self.cards, self.parents)


BuildTable = PairTable  # its name in pickles of 0.1.0


@attrs.frozen(repr=False, slots=False)
class FillTable(_Table):
    """The indexes of the cards that a rule allows, such as those that fill an empty column."""

    cards: tuple[Card, ...]
    fillers: bytes
    source: FillRule | None = attrs.field(default=None, eq=False)

    def __call__(self, card: Card) -> bool:
        return self._answer(card)

    def _kept(self, *indexes: int) -> bool:
        return indexes[0] in self.fillers

    def _treats_copies_alike(self, first_copies: list[int]) -> bool:
        return all(self._kept(card) == self._kept(first) for card, first in enumerate(first_copies))

    def __repr__(self) -> str:
        return f"<fill rule for {len(self.cards)} cards>"

    def __reduce__(self) -> tuple[object, ...]:
        return FillTable, (self.cards, self.fillers)


@attrs.frozen(repr=False)
class ColumnTable:
    """For each column, the cards that the rule allows there."""

    columns: tuple[FillTable, ...]

    def __call__(self, card: Card, column: int) -> bool:
        return self.columns[column](card)

    def allowed(self) -> tuple[bytes, ...]:
        return tuple(column.fillers for column in self.columns)

    def forbidden(self) -> tuple[bytes, ...]:
        pack = bytes(range(len(self.columns[0].cards)))
        return tuple(pack.translate(None, cards) for cards in self.allowed())

    def __repr__(self) -> str:
        return f"<rule for {len(self.columns)} columns>"


def pair_table(rule: BuildRule, cards: tuple[Card, ...], name: str) -> PairTable:
    if isinstance(rule, PairTable) and rule.cards == cards:
        return rule
    answers, indexes = iter(_answers(rule, name, permutations(cards, 2))), range(len(cards))
    parents = [
        bytes(onto for onto in indexes if onto != card and next(answers)) for card in indexes
    ]
    return PairTable(cards, tuple(parents), rule)


def fill_table(rule: FillRule, cards: tuple[Card, ...], name: str = "fill_rule") -> FillTable:
    if isinstance(rule, FillTable) and rule.cards == cards:
        return rule
    allowed = compress(range(len(cards)), _answers(rule, name, product(cards)))
    return FillTable(cards, bytes(allowed), rule)


def column_table(
    rule: ColumnRule, cards: tuple[Card, ...], name: str, width: int, plain: FillRule
) -> ColumnTable:
    """`plain` answers for the columns that were added since the rule was asked."""
    if isinstance(rule, ColumnTable):
        rules: list[FillRule] = [*rule.columns, *[plain] * width]
        return ColumnTable(tuple(fill_table(each, cards, name) for each in rules[:width]))
    answers = _answers(rule, name, product(cards, range(width)))

    def in_column(column: int) -> FillTable:
        allowed = compress(range(len(cards)), answers[column::width])
        return FillTable(cards, bytes(allowed), lambda card: rule(card, column))

    return ColumnTable(tuple(map(in_column, range(width))))


def _answers(
    rule: Callable[..., bool], name: str, questions: Iterable[tuple[Card | int, ...]]
) -> list[bool | None]:
    if not callable(rule):
        raise TypeError(f"{name} must be a function, not {type(rule).__name__}")
    answers = [_ask(rule, name, question) for question in questions]
    if all(answer is None for answer in answers):
        raise ScorpionError(
            f"{name} answers None for every card, and must answer True or False; "
            "is a 'return' missing?"
        )
    return answers


def _ask(rule: Callable[..., bool], name: str, question: tuple[Card | int, ...]) -> bool | None:
    try:
        answer = rule(*question)
        return None if answer is None else bool(answer)
    except _NewPackError as error:
        raise ScorpionError(f"pass {name} again along with the new cards: {error}") from None
    except Exception as error:
        call = f"{name}({', '.join(map(str, question))})"
        cause = f"{type(error).__name__}: {quote(str(error), 120)}"
        raise ScorpionError(f"{call} raised {cause}") from error
