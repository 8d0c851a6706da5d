"""A rule set as data, and the built-in ones as constants."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from operator import attrgetter
from types import MappingProxyType
from typing import Annotated, Any, Final, TypedDict, Unpack

import attrs

import scorpion  # for the type of a deal, which a higher layer defines

from .._base.errors import at_most, reading, require, whole_number
from .._base.hypothesis_hooks import StrategyName, print_pretty
from .._base.language import AnyLanguage, Phrase
from .._base.limits import MAX_CARDS, MAX_CELLS, MAX_COLUMNS
from .._base.pickles import pickled_call
from .._base.pydantic_field import PydanticField
from .._cards.card import Card, as_cards, card_key, pack
from .._cards.copies import number_copies
from .._cards.faces import Suit
from .._engine.engine import Engine
from .._engine.rule_tables import (
    BuildRule,
    ColumnRule,
    ColumnTable,
    FillRule,
    PairTable,
    column_table,
    fill_table,
    pair_table,
)
from .._engine.shuffle import row_by_row, shuffled
from .._engine.terms import CompletedRuns, ReserveRule, as_completed_runs, as_reserve_rule
from .catalogue import CATALOGUE, any_card, built_in_name, kings_only, same_suit
from .checks import (
    check_deal_order,
    check_foundations,
    check_layout,
    check_name,
    check_pack,
    check_reserve,
    check_runs,
    check_same_pack,
    count_runs,
    match_ranks,
)
from .data import FIRST_FIELDS, Options, read_variant, stored, version_of, write_variant

#: The two options, which a position's text and a short code hold beside the name.
OPTION_NAMES: Final = "reserve_rule", "completed_runs"
HOUSE_RULES: Final = " (house rules)"
_ALTERED_TITLE = Phrase("{name} (house rules)")


def _sorted_cards(cards: Iterable[Card | str]) -> tuple[Card, ...]:
    return tuple(sorted(as_cards(cards), key=card_key))


def _counts(counts: Iterable[int]) -> tuple[int, ...]:
    taken = at_most(MAX_COLUMNS, counts, "columns")
    return tuple(whole_number(count, 0, MAX_CARDS, "a column's card count") for count in taken)


def _reserve_size(size: int) -> int:
    return whole_number(size, 0, MAX_CARDS, "reserve_size")


def _cell_count(count: int) -> int:
    return whole_number(count, 0, MAX_CELLS, "cells")


def _deal_size(size: int | None) -> int | None:
    return None if size is None else whole_number(size, 1, MAX_CARDS, "deal_size")


def _deal_order(order: Iterable[int] | None) -> tuple[int, ...] | None:
    if order is None:
        return None
    taken = at_most(MAX_CARDS, order, "cards in deal_order")
    return tuple([whole_number(n, 0, MAX_COLUMNS - 1, "an index in deal_order") for n in taken])


class _Changes(TypedDict, total=False):
    name: str
    cards: Iterable[Card | str]
    column_heights: Iterable[int]
    face_down_counts: Iterable[int]
    reserve_size: int
    open_reserve: bool
    build_rule: BuildRule
    fill_rule: FillRule
    reserve_rule: ReserveRule | str
    completed_runs: CompletedRuns | str
    carry_rule: BuildRule | None
    run_rule: BuildRule | None
    cells: int
    deal_size: int | None
    deal_order: Iterable[int] | None
    foundations: bool
    lift_rule: ColumnRule | None
    drop_rule: ColumnRule | None
    column_fill_rule: ColumnRule | None


@attrs.frozen(kw_only=True, slots=False, repr=False, cache_hash=True)
class Variant(PydanticField):
    """A rule set. Make your own from a built-in one with `replace`.

    The rule functions are asked about every card once, and only their answers count from then on.
    So a variant made from lambdas compares, hashes, pickles and saves like any other. One that
    cannot work raises `ScorpionError` when it is made.

    >>> queens = SCORPION.replace(name="queens", fill_rule=lambda card: card.rank.value >= 12)
    >>> queens.fill_rule(Card.parse("QH"))
    True
    """

    #: What the variant is called in positions and saves.
    name: Annotated[str, StrategyName("name")]
    #: The pack, kept sorted. See `pack`.
    cards: tuple[Card, ...] = attrs.field(factory=pack, converter=_sorted_cards)
    #: How many cards each column is dealt.
    column_heights: Annotated[tuple[int, ...], StrategyName("heights")] = attrs.field(
        converter=_counts
    )
    #: How many of those lie face down, from the base.
    face_down_counts: Annotated[tuple[int, ...], StrategyName("hidden")] = attrs.field(
        converter=_counts
    )
    #: How many cards are dealt to the reserve.
    reserve_size: Annotated[int, StrategyName("reserve")] = attrs.field(converter=_reserve_size)
    #: An open reserve lies face up and is played card by card, never dealt.
    open_reserve: bool = False
    #: ``build_rule(card, onto)``: whether `card` may go on `onto`.
    build_rule: BuildRule = same_suit
    #: ``fill_rule(card)``: whether `card` may go in an empty column.
    fill_rule: FillRule = kings_only
    #: When the reserve may be dealt.
    reserve_rule: ReserveRule = attrs.field(
        default=ReserveRule.WHEN_STUCK, converter=as_reserve_rule
    )
    #: What becomes of a finished run.
    completed_runs: CompletedRuns = attrs.field(
        default=CompletedRuns.STAY, converter=as_completed_runs
    )
    #: ``carry_rule(card, onto)``: whether `card`, lying on `onto`, can move with it. None: always.
    carry_rule: BuildRule | None = attrs.field(
        default=None, metadata=stored("carried_on", PairTable, since=2)
    )
    #: ``run_rule(card, onto)``: which of the pairs that build also make up a run. None: all.
    run_rule: BuildRule | None = attrs.field(
        default=None, metadata=stored("runs_on", PairTable, since=2)
    )
    #: How many free cells there are. Cards left over after the reserve are dealt to them.
    cells: int = attrs.field(
        default=0, converter=_cell_count, metadata=stored("cells", int, since=2)
    )
    #: How many cards one deal takes from the reserve. None: all of them.
    deal_size: int | None = attrs.field(
        default=None, converter=_deal_size, metadata=stored("deal_size", int, since=2)
    )
    #: The index of the column that each card is dealt to, in turn. None: row by row.
    deal_order: tuple[int, ...] | None = attrs.field(
        default=None, converter=_deal_order, metadata=stored("deal_order", list, since=4)
    )
    #: Whether the game is won on foundations, one for each card of the pack's lowest rank.
    foundations: bool = attrs.field(default=False, metadata=stored("foundations", bool, since=4))
    #: ``lift_rule(card, column)``: whether `card` may be picked up from that column. None: always.
    lift_rule: ColumnRule | None = attrs.field(
        default=None, metadata=stored("lifts_from", ColumnTable, since=5)
    )
    #: ``drop_rule(card, column)``: whether `card` may be put in that column at all. None: always.
    drop_rule: ColumnRule | None = attrs.field(
        default=None, metadata=stored("drops_in", ColumnTable, since=5)
    )
    #: ``column_fill_rule(card, column)``: whether that column takes `card` when it is empty. It is
    #: asked in place of the fill rule. None: the fill rule.
    column_fill_rule: ColumnRule | None = attrs.field(
        default=None, metadata=stored("column_fills", ColumnTable, since=5)
    )

    def __attrs_post_init__(self) -> None:
        check_name(self.name)
        check_pack(self.cards)
        check_reserve(self.open_reserve, self.deal_size)
        check_layout(
            len(self.cards),
            self.column_heights,
            self.face_down_counts,
            self.reserve_size,
            self.cells,
        )
        if self.deal_order is not None:
            check_deal_order(self.deal_order, self.column_heights)
        object.__setattr__(self, "build_rule", self._builds())
        for name in ("carry_rule", "run_rule"):
            if (rule := getattr(self, name)) is not None:
                object.__setattr__(self, name, pair_table(rule, self.cards, name))
        stay = self.completed_runs is CompletedRuns.STAY
        if require(self.foundations, bool, "foundations"):
            check_foundations(self.cards, removes_runs=not stay)
        else:
            columns = len(self.column_heights) if stay else None
            check_runs(self._builds(), self._run_pairs(), columns)
        object.__setattr__(self, "fill_rule", fill_table(self.fill_rule, self.cards))
        for name in ("lift_rule", "drop_rule", "column_fill_rule"):
            if (rule := getattr(self, name)) is not None:
                plain = self.fill_rule if name == "column_fill_rule" else any_card
                table = column_table(rule, self.cards, name, len(self.column_heights), plain)
                object.__setattr__(self, name, table)

    def _builds(self) -> PairTable:
        return pair_table(self.build_rule, self.cards, "build_rule")

    def _run_pairs(self) -> PairTable:
        if self.run_rule is None:
            return self._builds()
        return pair_table(self.run_rule, self.cards, "run_rule").within(self._builds())

    @cached_property
    def _engine(self) -> Engine:
        return Engine(vars(self), frozenset(option.name for option in _in_use(self)))

    @cached_property
    def _by_options(self) -> dict[tuple[str, str], "Variant"]:
        """See `with_options`."""
        return {(self.reserve_rule, self.completed_runs): self}

    @property
    def foundation_suits(self) -> tuple[Suit, ...]:
        """The suit that each foundation takes, so that a front end can label an empty one.

        >>> [suit.symbol for suit in YUKON.foundation_suits], SCORPION.foundation_suits
        (['♣', '♦', '♥', '♠'], ())
        """
        return self._engine.foundation_suits

    def replace(self, **changes: Unpack[_Changes]) -> "Variant":
        """A copy with other values for some fields, as `attrs.evolve` makes, with checked types.

        If new column heights do not fit the `deal_order`, it becomes the order row by row.

        >>> SCORPION.replace(name="roomy", cells=1).deal(1).is_legal("8D>cell")
        True
        """
        if self.deal_order and "column_heights" in changes:
            heights = changes["column_heights"] = _counts(changes["column_heights"])
            if heights and sorted(self.deal_order) != sorted(by_rows := row_by_row(heights)):
                changes.setdefault("deal_order", by_rows)
        return attrs.evolve(self, **changes)

    def deal(self, number: int) -> "scorpion.Tableau":
        """Deal game `number`, from 1 to 10²⁰ - 1. The shuffle is that of PySolFC.

        >>> SCORPION.deal(1).columns[0].face_up[0]
        Card.parse('AS')
        """
        return self._lay_out(shuffled(self.cards, self._engine.by_deck, number))

    def deal_from(self, cards: Iterable[Card | str]) -> "scorpion.Tableau":
        """Deal the whole pack in the order given: to the columns, the reserve and the cells.

        Copies that have no deck number are given one, which tells nothing of a hidden card.

        >>> SCORPION.deal_from(SCORPION.cards).reserve
        (Card.parse('KD'), Card.parse('KH'), Card.parse('KS'))
        """
        given, turns = as_cards(cards), self._engine.lay_out(bytes(range(len(self.cards))))
        hidden = b"".join(turns.down) + (b"" if self.open_reserve else turns.reserve)
        order = tuple(number_copies(given, self.cards, [n for n in hidden if n < len(given)]))
        check_same_pack(self.name, self.cards, order)
        return self._lay_out(self._engine.encode(order))

    def _lay_out(self, order: bytes) -> "scorpion.Tableau":
        from .._position.tableau_and_view import tableau_of

        return tableau_of(self, self._engine.lay_out(order))

    def describe(self, language: AnyLanguage = "en") -> str:
        """The variant's name as a player reads it.

        >>> SCORPION_II.describe(), SCORPION.describe("nb")
        ('Scorpion II', 'Skorpionen')
        """
        name = CATALOGUE[self.name].title.say(language) if self.name in CATALOGUE else self.name
        altered = is_altered(self, built_in(self.name))
        return _ALTERED_TITLE.say(language, name=name) if altered else name

    def describe_rules(self, language: AnyLanguage = "en") -> str:
        """The rules in a few sentences, for a help screen. They are made from the variant's data.

        A house rule is told as the nearest plain rule, and then its exceptions.

        >>> print(WASP.describe_rules())
        Build all the cards into runs, ... An empty column takes any card. ...
        """
        from .description import describe_rules

        return " ".join(describe_rules(self._engine, language))

    def to_dict(self) -> dict[str, Any]:
        """The whole rule set as JSON-ready data, as it stands in a saved game.

        >>> Variant.from_dict(WASP.to_dict()) == WASP
        True
        """
        return write_variant(vars(self), _in_use(self))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Variant":
        """Read what `to_dict` wrote."""
        fields = read_variant(data, _OPTIONAL)
        with reading("the variant"):
            loaded = cls(**fields)
        # The built-in one shares its tables, and has the rule functions that a new pack needs.
        namesake = VARIANTS.get(loaded.name)
        if namesake is None or is_altered(loaded, namesake):
            return loaded
        return with_options(namesake, loaded.reserve_rule, loaded.completed_runs)

    _definition = "variant"

    def __repr__(self) -> str:
        name = self.name + HOUSE_RULES * is_altered(self, built_in(self.name))
        return f"<Variant {name}, {self.reserve_rule}, {self.completed_runs}>"

    _repr_pretty_ = print_pretty

    def __reduce__(self) -> tuple[object, ...]:
        return pickled_call(Variant, "from_dict", data=self.to_dict())


_OPTIONAL: Final[Options] = tuple(f for f in attrs.fields(Variant) if f.name not in FIRST_FIELDS)


def _in_use(variant: Variant) -> Options:
    return [option for option in _OPTIONAL if getattr(variant, option.name) != option.default]


def format_version(variant: Variant) -> int:
    """The first version of the format that can hold these rules."""
    return version_of(vars(variant), _in_use(variant))


VARIANTS: Final[Mapping[str, Variant]] = MappingProxyType(
    {name: Variant(name=name, **entry.fields) for name, entry in CATALOGUE.items()}
)


#: A variant's rules as an engine. This is how the other layers reach them.
engine_of: Callable[[Variant], Engine] = attrgetter("_engine")


def runs_of(variant: Variant) -> list[bytes]:
    """One way to build the pack into runs."""
    holder_of, size = match_ranks(variant._run_pairs()), len(variant.cards)

    def run_from(card: int) -> bytes:
        return bytes([card]) + (run_from(holder_of[card]) if card in holder_of else b"")

    return [run_from(card) for card in range(size - count_runs(variant.cards), size)]


def with_options(variant: Variant, reserve_rule: str, completed_runs: str) -> Variant:
    """The variant under these options. Each is made once, so what is loaded shares its tables."""
    made, options = variant._by_options, (reserve_rule, completed_runs)
    if options not in made:
        made[options] = variant.replace(reserve_rule=reserve_rule, completed_runs=completed_runs)
    return made[options]


def built_in(name: str) -> Variant | None:
    """The built-in variant that a name spells."""
    return VARIANTS.get(built_in_name(name) or "")


def is_altered(variant: Variant, namesake: Variant | None) -> bool:
    """Whether more than the two options differ."""
    return namesake is not None and _rules_of(variant) != _rules_of(namesake)


def is_built_in(variant: Variant) -> bool:
    """Whether it is a built-in variant, under any options."""
    return variant.name in VARIANTS and not is_altered(variant, VARIANTS[variant.name])


_rules_of = attrgetter(*attrs.fields_dict(Variant).keys() - {"name", *OPTION_NAMES})


SCORPION: Final = VARIANTS["scorpion"]
SCORPION_II: Final = VARIANTS["scorpion-ii"]
WASP: Final = VARIANTS["wasp"]
WASP_II: Final = VARIANTS["wasp-ii"]
SCORPION_TAIL: Final = VARIANTS["scorpion-tail"]
THREE_BLIND_MICE: Final = VARIANTS["three-blind-mice"]
DOUBLE_SCORPION: Final = VARIANTS["double-scorpion"]
TRIPLE_SCORPION: Final = VARIANTS["triple-scorpion"]
FARMERS_WIFE: Final = VARIANTS["farmers-wife"]
HOW_THEY_RUN: Final = VARIANTS["how-they-run"]
SCORPION_HEAD: Final = VARIANTS["scorpion-head"]
SCORPION_ONE_SUIT: Final = VARIANTS["scorpion-one-suit"]
SCORPION_TWO_SUITS: Final = VARIANTS["scorpion-two-suits"]
LITTLE_SCORPION: Final = VARIANTS["little-scorpion"]
SPIDER: Final = VARIANTS["spider"]
SPIDER_ONE_SUIT: Final = VARIANTS["spider-one-suit"]
SPIDER_TWO_SUITS: Final = VARIANTS["spider-two-suits"]
SPIDERETTE: Final = VARIANTS["spiderette"]
SIMPLE_SIMON: Final = VARIANTS["simple-simon"]
YUKON: Final = VARIANTS["yukon"]
RUSSIAN_SOLITAIRE: Final = VARIANTS["russian-solitaire"]
