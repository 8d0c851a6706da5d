"""A rule set, as data."""

from __future__ import annotations

import enum
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

import attrs

from ._cards import Card, as_cards, pack
from ._engine import Engine
from ._errors import at_most, member, whole_number
from ._faces import Rank
from ._limits import MAX_CARDS, MAX_COLUMNS
from ._rule_tables import BuildRule, FillRule, build_table, fill_table
from ._shuffle import shuffled
from ._variant_checks import check_layout, check_name, check_pack, check_runs

if TYPE_CHECKING:
    from ._tableau import Tableau


class ReserveRule(enum.StrEnum):
    """When the reserve may be dealt.

    >>> attrs.evolve(SCORPION, reserve_rule=ReserveRule.ANY_TIME).deal(1).is_legal("reserve")
    True
    """

    WHEN_STUCK = "when-stuck"
    ANY_TIME = "any-time"


class CompletedRuns(enum.StrEnum):
    """Whether a finished run stays in its column or leaves the table.

    >>> SCORPION.completed_runs
    <CompletedRuns.STAY: 'stay'>
    """

    STAY = "stay"
    REMOVE = "remove"


def _same_suit(card: Card, onto: Card) -> bool:
    # _value_ is value without its descriptor, which would slow every import.
    return card.suit is onto.suit and card.rank._value_ + 1 == onto.rank._value_


def _kings_only(card: Card) -> bool:
    return card.rank is Rank.KING


def _sorted_cards(cards: Iterable[Card | str]) -> tuple[Card, ...]:
    return tuple(sorted(as_cards(cards), key=lambda card: card._key))


def _counts(counts: Iterable[int]) -> tuple[int, ...]:
    taken = at_most(MAX_COLUMNS, counts, "columns")
    return tuple(whole_number(count, 0, MAX_CARDS, "a column's card count") for count in taken)


def as_reserve_rule(rule: ReserveRule | str) -> ReserveRule:
    return member(ReserveRule, rule, "the reserve rule")


def as_completed_runs(rule: CompletedRuns | str) -> CompletedRuns:
    return member(CompletedRuns, rule, "the rule for completed runs")


@attrs.frozen(kw_only=True, slots=False, repr=False, cache_hash=True)
class Variant:
    """A rule set. Make your own from a built-in one with `attrs.evolve`.

    The two rule functions are asked about every card once, and only their answers count from
    then on. So a variant made from lambdas compares, hashes, pickles and saves like any other.
    One that cannot work raises `ScorpionError` when it is made.

    >>> queens = attrs.evolve(SCORPION, name="queens", fill_rule=lambda c: c.rank.value >= 12)
    >>> queens.fill_rule(Card.parse("QH"))
    True
    """

    #: What the variant is called in positions and saves.
    name: str
    #: The pack, kept sorted. See `pack`.
    cards: tuple[Card, ...] = attrs.field(factory=pack, converter=_sorted_cards)
    #: How many cards each column is dealt.
    column_heights: tuple[int, ...] = attrs.field(converter=_counts)
    #: How many of those lie face down, from the base.
    face_down_counts: tuple[int, ...] = attrs.field(converter=_counts)
    #: How many cards are left for the reserve.
    reserve_size: int
    #: An open reserve lies face up and is played card by card, never dealt.
    open_reserve: bool = False
    #: ``build_rule(card, onto)``: whether `card` may go on `onto`.
    build_rule: BuildRule = _same_suit
    #: ``fill_rule(card)``: whether `card` may go in an empty column.
    fill_rule: FillRule = _kings_only
    #: When the reserve may be dealt.
    reserve_rule: ReserveRule = attrs.field(
        default=ReserveRule.WHEN_STUCK, converter=as_reserve_rule
    )
    #: What becomes of a finished run.
    completed_runs: CompletedRuns = attrs.field(
        default=CompletedRuns.STAY, converter=as_completed_runs
    )

    def __attrs_post_init__(self) -> None:
        check_name(self.name)
        check_pack(self.cards)
        check_layout(self)
        builds = build_table(self.build_rule, self.cards)
        check_runs(self, builds)
        object.__setattr__(self, "build_rule", builds)
        object.__setattr__(self, "fill_rule", fill_table(self.fill_rule, self.cards))

    @cached_property
    def _engine(self) -> Engine:
        return Engine(
            builds=build_table(self.build_rule, self.cards),
            fills=fill_table(self.fill_rule, self.cards),
            heights=self.column_heights,
            face_down=self.face_down_counts,
            open_reserve=self.open_reserve,
            deals_any_time=self.reserve_rule is ReserveRule.ANY_TIME,
            removes_runs=self.completed_runs is CompletedRuns.REMOVE,
        )

    def deal(self, number: int) -> Tableau:
        """Deal game `number`, from 1 to 10²⁰ - 1. It is the same deal as in PySolFC.

        >>> SCORPION.deal(1).columns[0].face_up[0]
        Card.parse('AS')
        """
        from ._tableau import dealt

        return dealt(self, shuffled(self.cards, self._engine.by_deck, number))

    def deal_from(self, cards: Iterable[Card | str]) -> Tableau:
        """Deal the whole pack in the order given: row by row, and then the reserve.

        >>> SCORPION.deal_from(SCORPION.cards).reserve
        (Card.parse('KD'), Card.parse('KH'), Card.parse('KS'))
        """
        from ._tableau import dealt_from

        return dealt_from(self, as_cards(cards))

    def describe(self, language: str = "en") -> str:
        """The variant's name as a player reads it.

        >>> SCORPION_II.describe(), SCORPION.describe("nb")
        ('Scorpion II', 'Skorpionen')
        """
        from ._variant_names import title

        return title(self, language)

    def to_dict(self) -> dict[str, Any]:
        """The whole rule set as JSON-ready data, as it stands in a saved game.

        >>> Variant.from_dict(WASP.to_dict()) == WASP
        True
        """
        from ._variant_data import variant_to_dict

        return variant_to_dict(self)

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> Variant:
        """Read what `to_dict` wrote."""
        from ._variant_data import variant_from_dict

        return variant_from_dict(data)

    def __repr__(self) -> str:
        from ._variant_names import written_name

        return f"<Variant {written_name(self)}, {self.reserve_rule}, {self.completed_runs}>"

    def __reduce__(self) -> tuple[object, ...]:
        return Variant.from_dict, (self.to_dict(),)
