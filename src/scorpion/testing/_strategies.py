"""Strategies. Each shrinks towards few cards, few columns, few moves and plain rules."""

from typing import TypeAlias

from hypothesis import strategies as st

from .._cards import Card, Rank, Suit, pack
from .._engine import BuildRule, CompletedRuns, FillRule, ReserveRule
from .._game import Game
from .._position import Tableau
from .._variant import VARIANTS, Variant, with_options
from ._making import Choose, dealt_game, make_game, near_a_win, partial_position, pick, play_on

VariantSource: TypeAlias = Variant | st.SearchStrategy[Variant] | None


def _step(card: Card, onto: Card) -> int:
    return onto.rank.value - card.rank.value


def _same_suit(card: Card, onto: Card) -> bool:
    return card.suit is onto.suit


_BUILD_RULES: tuple[BuildRule, ...] = (
    lambda card, onto: _step(card, onto) == 1 and card.suit is onto.suit,
    lambda card, onto: _step(card, onto) == 1,
    lambda card, onto: _step(card, onto) == 1 and card.suit.colour is onto.suit.colour,
    lambda card, onto: _step(card, onto) == 1 and (card.suit, card.deck) == (onto.suit, onto.deck),
    lambda card, onto: _step(card, onto) in (1, -12) and card.suit is onto.suit,
    lambda card, onto: _step(card, onto) in (1, -1) and card.suit is onto.suit,
)
_FILL_RULES: tuple[FillRule, ...] = (
    lambda card: card.rank is Rank.KING,
    lambda card: True,
    lambda card: card.rank.value >= Rank.QUEEN.value,
    lambda card: card.suit is Suit.CLUBS,
    lambda card: False,
)
_CARRY_RULES: tuple[BuildRule | None, ...] = (
    *[None] * 3,
    _BUILD_RULES[0],
    _same_suit,
    lambda card, onto: False,
)
_RUN_RULES: tuple[BuildRule | None, ...] = (None, _same_suit)


def _chooser(draw: st.DrawFn) -> Choose:
    return lambda most: draw(st.integers(0, most))


def cards(variant: Variant | None = None) -> st.SearchStrategy[Card]:
    """Cards from a variant's pack, or from one deck.

    >>> from hypothesis import find
    >>> find(cards(), lambda card: card.suit is Suit.HEARTS)
    Card.parse('AH')
    """
    return st.sampled_from(variant.cards if variant else pack())


@st.composite
def variants(draw: st.DrawFn, *, built_in: bool = True, invented: bool = True) -> Variant:
    """Variants under every option: built-in ones, and ones with any mix of the other fields.

    >>> from hypothesis import find
    >>> find(variants(built_in=False), lambda variant: variant.cells).cells
    1
    """
    sources = [_invented()] * invented + [st.sampled_from(list(VARIANTS.values()))] * built_in
    variant = draw(st.one_of(sources))
    options = draw(st.sampled_from(ReserveRule)), draw(st.sampled_from(CompletedRuns))
    return with_options(variant, *options)


@st.composite
def _invented(draw: st.DrawFn) -> Variant:
    choose = _chooser(draw)
    suits, decks = 1 + choose(3), 1 + choose(1)
    chosen = pack(decks, list(Suit)[:suits])
    width, reserve, cells = suits * decks + choose(5), choose(8), pick(choose, [0, 0, 1, 2, 3])
    dealt = len(chosen) - reserve - choose(cells)
    heights = [dealt // width + (index < dealt % width) for index in range(width)]
    for index in range(1, width):
        shift = choose(heights[index])
        heights[index - 1] += shift
        heights[index] -= shift
    open_reserve = choose(2) == 2
    return Variant(
        name="invented",
        cards=chosen,
        column_heights=heights,
        face_down_counts=[choose(min(4, max(0, height - 1))) for height in heights],
        reserve_size=reserve,
        open_reserve=open_reserve,
        build_rule=pick(choose, _BUILD_RULES),
        fill_rule=pick(choose, _FILL_RULES),
        carry_rule=pick(choose, _CARRY_RULES),
        run_rule=pick(choose, _RUN_RULES),
        cells=cells,
        deal_size=None if open_reserve else choose(3) or None,
    )


def _variant_from(draw: st.DrawFn, source: VariantSource) -> Variant:
    return source if isinstance(source, Variant) else draw(variants() if source is None else source)


@st.composite
def tableaux(
    draw: st.DrawFn,
    variant: VariantSource = None,
    *,
    near_win: bool | None = None,
    partial: bool = False,
) -> Tableau:
    """Valid positions of a variant, or of a strategy for variants.

    Random play seldom gets far in this game. So with `near_win` a position is made by
    disturbing a won one, and without it by playing on from a deal. The default mixes the two.
    With `partial`, it is a lesson that may leave out cards and columns.

    >>> from hypothesis import find
    >>> print(find(tableaux(SCORPION, partial=True), lambda tableau: True).columns)
    (<Column AC>,)
    """
    rules, choose = _variant_from(draw, variant), _chooser(draw)
    if partial:
        return partial_position(choose, rules)
    if not choose(1) if near_win is None else near_win:
        return near_a_win(choose, rules)
    return play_on(choose, dealt_game(choose, rules), 30).tableau


@st.composite
def games(draw: st.DrawFn, variant: VariantSource = None, *, max_moves: int = 30) -> Game:
    """Games from a numbered deal or from near a win, with some of their moves undone.

    >>> from hypothesis import find
    >>> find(games(SCORPION), lambda game: True).deal_number
    1
    """
    return make_game(_chooser(draw), _variant_from(draw, variant), max_moves)
