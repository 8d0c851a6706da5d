"""Strategies. Each shrinks towards few cards, few columns, few moves and plain rules."""

from collections.abc import Sequence
from typing import TypeAlias, TypeVar

import attrs
from hypothesis import strategies as st

from .._base.limits import MAX_DEAL_NUMBER
from .._cards import Card, Rank, Suit, pack
from .._engine import BuildRule, FillRule
from .._game import Game
from .._position import Column, Tableau
from .._variant import VARIANTS, CompletedRuns, ReserveRule, Variant, split_into_runs

_T = TypeVar("_T")
VariantSource: TypeAlias = Variant | st.SearchStrategy[Variant] | None


def _step(card: Card, onto: Card) -> int:
    return onto.rank.value - card.rank.value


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


def cards(variant: Variant | None = None) -> st.SearchStrategy[Card]:
    """Cards from a variant's pack, or from one deck.

    >>> from hypothesis import find
    >>> find(cards(), lambda card: card.suit is Suit.HEARTS)
    Card.parse('AH')
    """
    return st.sampled_from(variant.cards if variant else pack())


@st.composite
def variants(draw: st.DrawFn, *, built_in: bool = True, invented: bool = True) -> Variant:
    """Variants under every option: built-in ones, and ones with a random pack, layout and rules."""
    sources = [_invented()] * invented + [st.sampled_from(list(VARIANTS.values()))] * built_in
    return attrs.evolve(
        draw(st.one_of(sources)),
        reserve_rule=draw(st.sampled_from(ReserveRule)),
        completed_runs=draw(st.sampled_from(CompletedRuns)),
    )


@st.composite
def _invented(draw: st.DrawFn) -> Variant:
    suits, decks = draw(st.integers(1, 4)), draw(st.integers(1, 2))
    chosen = pack(decks, list(Suit)[:suits])
    width = draw(st.integers(suits * decks, suits * decks + 5))
    reserve = draw(st.integers(0, 6))
    dealt = len(chosen) - reserve
    heights = [dealt // width + (index < dealt % width) for index in range(width)]
    for index in range(1, width):
        shift = draw(st.integers(0, heights[index]))
        heights[index - 1] += shift
        heights[index] -= shift
    return Variant(
        name="invented",
        cards=chosen,
        column_heights=heights,
        face_down_counts=[draw(st.integers(0, min(4, max(0, height - 1)))) for height in heights],
        reserve_size=reserve,
        open_reserve=draw(st.booleans()),
        build_rule=draw(st.sampled_from(_BUILD_RULES)),
        fill_rule=draw(st.sampled_from(_FILL_RULES)),
    )


def _variant_from(draw: st.DrawFn, source: VariantSource) -> Variant:
    return source if isinstance(source, Variant) else draw(variants() if source is None else source)


def _pick(draw: st.DrawFn, choices: Sequence[_T]) -> _T:
    return choices[draw(st.integers(0, len(choices) - 1))]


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
    """
    rules = _variant_from(draw, variant)
    if partial:
        return _lesson(draw, rules)
    if not draw(st.booleans()) if near_win is None else near_win:
        return _near_win(draw, rules)
    deal = Game.new(rules, draw(st.integers(1, MAX_DEAL_NUMBER)))
    return _play_on(draw, deal, 30).tableau


@st.composite
def games(draw: st.DrawFn, variant: VariantSource = None, *, max_moves: int = 30) -> Game:
    """Games from a numbered deal or from near a win, with some of their moves undone."""
    rules = _variant_from(draw, variant)
    if draw(st.booleans()):
        game = Game(_near_win(draw, rules))
    else:
        game = Game.new(rules, draw(st.integers(1, MAX_DEAL_NUMBER)))
    game = _play_on(draw, game, max_moves)
    for _ in range(draw(st.integers(0, min(3, len(game.moves))))):
        game = game.undo()
    return game


def _play_on(draw: st.DrawFn, game: Game, max_moves: int) -> Game:
    for choice in draw(st.lists(st.integers(0, 255), max_size=max_moves)):
        if moves := game.tableau.legal_moves():
            game = game.play(moves[choice % len(moves)])
    return game


def _lesson(draw: st.DrawFn, variant: Variant) -> Tableau:
    piles: list[list[Card]] = [[] for _ in range(draw(st.integers(1, len(variant.column_heights))))]
    for card in draw(st.lists(cards(variant), min_size=1, max_size=12, unique=True)):
        _pick(draw, piles).append(card)
    return Tableau(variant, [_hide_some(draw, pile) for pile in piles], partial=True)


def _near_win(draw: st.DrawFn, variant: Variant) -> Tableau:
    engine = variant._engine
    runs = [list(engine.decode(run)) for run in split_into_runs(variant._run_pairs())]
    removed = [runs.pop() for _ in range(draw(st.integers(0, len(runs) - 1)) * engine.removes_runs)]
    piles: list[list[Card]] = [[] for _ in variant.column_heights]
    first = draw(st.integers(0, len(piles) - 1))
    for index, run in enumerate(runs, first):
        piles[index % len(piles)] += run

    reserve: list[Card] = []
    for _ in range(draw(st.integers(0, 12))):
        source = _pick(draw, [pile for pile in piles if pile])
        height = len(source) - draw(st.integers(1, len(source)))
        if len(reserve) < variant.reserve_size and draw(st.integers(0, 3)) == 3:
            reserve.append(source.pop(height))
        else:
            lifted, source[height:] = source[height:], []
            _pick(draw, piles).extend(lifted)

    columns = []
    for pile in piles:
        while engine.removes_runs and engine.is_run(engine.encode(pile[-13:])):
            removed.append(pile[-13:])
            del pile[-13:]
        columns.append(_hide_some(draw, pile) if draw(st.integers(0, 3)) == 3 else Column((), pile))
    return Tableau(variant, columns, reserve, removed)


def _hide_some(draw: st.DrawFn, pile: list[Card]) -> Column:
    hidden = draw(st.integers(0, min(4, max(0, len(pile) - 1))))
    return Column(pile[:hidden], pile[hidden:])
