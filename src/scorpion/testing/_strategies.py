"""Strategies. Each shrinks towards few cards, few columns, few moves and plain rules."""

from collections.abc import Callable, Sequence
from itertools import chain, takewhile
from types import MappingProxyType
from typing import TypeAlias, TypeVar

from hypothesis import strategies as st

from .. import SCORPION, VARIANTS, WASP, Card, Column, Game, Rank, Suit, Tableau, Variant, pack
from .._base.limits import MAX_DEAL_NUMBER
from .._engine.rule_tables import BuildRule, ColumnRule, FillRule
from .._engine.terms import CompletedRuns, ReserveRule
from .._variant.variant import engine_of, runs_of, with_options

_T = TypeVar("_T")
_Rules: TypeAlias = Variant | st.SearchStrategy[Variant] | None
#: Gives a whole number from 0 to its argument. Low choices make small, plain cases.
Choose: TypeAlias = Callable[[int], int]

#: What each `StrategyName` field names. ``st.builds`` draws the arguments apart, so they keep to
#: one deck in seven columns, where they all fit together.
ARGUMENTS = MappingProxyType(
    {
        "to": st.integers(0, 6),
        "name": st.just("invented"),
        "heights": st.permutations(range(4, 11)),
        "hidden": st.lists(st.integers(0, 3), min_size=7, max_size=7),
        "reserve": st.just(3),
        "variant": st.sampled_from([SCORPION, WASP]),
        "columns": st.permutations(SCORPION.cards).map(
            lambda order: [Column(order[i:14:7], order[14 + i :: 7]) for i in range(7)]
        ),
    }
)


def _chooser(draw: st.DrawFn) -> Choose:
    return lambda most: draw(st.integers(0, most))


def _pick(choose: Choose, choices: Sequence[_T]) -> _T:
    return choices[choose(len(choices) - 1)]


def cards(variant: Variant | None = None) -> st.SearchStrategy[Card]:
    """Cards from a variant's pack, or from one deck.

    >>> from hypothesis import find
    >>> find(cards(), lambda card: card.suit is Suit.HEARTS)
    Card.parse('AH')
    """
    return st.sampled_from(variant.cards if variant else pack())


@st.composite
def variants(draw: st.DrawFn, *, built_in: bool = True, invented: bool = True) -> Variant:
    """Variants under every option: built-in ones, and ones with any pack and mix of fields.

    >>> from hypothesis import find
    >>> find(variants(built_in=False), lambda variant: variant.cells).cells
    1
    """
    sources = [st.sampled_from(list(VARIANTS.values()))] * built_in + [_invented()] * invented
    variant, reserve_rule = draw(st.one_of(sources)), draw(st.sampled_from(ReserveRule))
    endings = [CompletedRuns.STAY] if variant.foundations else list(CompletedRuns)
    return with_options(variant, reserve_rule, draw(st.sampled_from(endings)))


@st.composite
def _invented(draw: st.DrawFn) -> Variant:
    choose = _chooser(draw)
    suits, decks = 1 + choose(3), 1 + choose(1)
    length = min(len(Rank), 3 + choose(15))  # about a third have all the ranks
    highest = len(Rank) - choose(len(Rank) - length)
    chosen = pack(decks, list(Suit)[:suits], list(Rank)[highest - length : highest])
    foundations = choose(2) == 2
    width = (1 if foundations else suits * decks) + choose(5)  # a run needs a column of its own
    cells = _pick(choose, [0, 0, 1, 2, 3])
    reserve = choose(min(8, len(chosen) // 2))
    dealt = max(1, len(chosen) - reserve - choose(cells))
    heights = [dealt // width + (index < dealt % width) for index in range(width)]
    for index in range(1, width):
        shift = choose(heights[index])
        heights[index - 1] += shift
        heights[index] -= shift

    def stepping(*steps: int, alike: Callable[[Card], object] = lambda c: c.suit) -> BuildRule:
        return lambda a, b: b.rank.value - a.rank.value in steps and alike(a) == alike(b)

    by_suit, same_suit = stepping(1), stepping(*range(-length, length))
    builds = [
        by_suit,
        stepping(1, alike=lambda card: True),
        stepping(1, alike=lambda card: card.suit.colour),
        stepping(1, alike=lambda card: (card.suit, card.deck)),
        stepping(1, 1 - length),
        stepping(1, -1),
    ]
    if foundations:  # with one colour it makes no run, and so will not do without them
        builds.append(lambda a, b: builds[1](a, b) and a.suit.colour is not b.suit.colour)
    fills: list[FillRule] = [
        lambda card: card.rank.value == highest,
        lambda card: True,
        lambda card: card.rank.value >= highest - 1,
        lambda card: card.suit is Suit.CLUBS,
        lambda card: False,
    ]

    def column_rule(usual: FillRule) -> ColumnRule | None:
        """Mostly none; or else one that treats one column, one card or one colour apart."""
        if choose(4) < 4:
            return None
        special, odd_card, odd_rule = choose(width - 1), _pick(choose, chosen), _pick(choose, fills)
        rules: list[ColumnRule] = [
            lambda card, column: column != special and usual(card),
            lambda card, column: card != odd_card and usual(card),
            lambda card, column: (odd_rule if column == special else usual)(card),
            lambda card, column: card.colour is odd_card.colour or column % 2 == 0,
        ]
        return _pick(choose, rules)

    open_reserve = choose(2) == 2
    turns = [index for index, height in enumerate(heights) for _ in range(height)]
    return Variant(
        name="invented",
        cards=chosen,
        column_heights=heights,
        face_down_counts=[choose(min(4, max(0, height - 1))) for height in heights],
        reserve_size=reserve,
        open_reserve=open_reserve,
        build_rule=_pick(choose, builds),
        fill_rule=_pick(choose, fills),
        carry_rule=_pick(choose, [None, None, None, by_suit, same_suit, stepping()]),
        run_rule=_pick(choose, [None, same_suit]),
        cells=cells,
        deal_size=None if open_reserve else choose(3) or None,
        deal_order=draw(st.permutations(turns)) if choose(3) == 3 else None,
        foundations=foundations,
        lift_rule=column_rule(lambda card: True),
        drop_rule=column_rule(lambda card: True),
        column_fill_rule=column_rule(fills[0]),
    )


def _variant_from(draw: st.DrawFn, source: _Rules) -> Variant:
    return source if isinstance(source, Variant) else draw(variants() if source is None else source)


@st.composite
def tableaux(
    draw: st.DrawFn, variant: _Rules = None, *, near_win: bool | None = None, partial: bool = False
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
        return _partial_position(draw, rules)
    if choose(1) if near_win is None else near_win:
        return near_a_win(choose, rules)
    return make_game(choose, rules, 30, dealt=True).tableau


@st.composite
def games(draw: st.DrawFn, variant: _Rules = None, *, max_moves: int = 30) -> Game:
    """Games from a numbered deal or from near a win, with some of their moves undone.

    >>> from hypothesis import find
    >>> find(games(SCORPION), lambda game: True).deal_number
    1
    """
    return make_game(_chooser(draw), _variant_from(draw, variant), max_moves)


def make_game(choose: Choose, variant: Variant, max_moves: int, *, dealt: bool = False) -> Game:
    if dealt or not choose(1):
        game = Game.new(variant, 1 + choose(MAX_DEAL_NUMBER - 1))
    else:
        game = Game(near_a_win(choose, variant))
    for _ in range(choose(max_moves)):
        if moves := game.tableau.legal_moves():
            game = game.play(_pick(choose, moves))
    for _ in range(choose(min(3, len(game.moves)))):
        game = game.undo()
    return game


def _partial_position(draw: st.DrawFn, variant: Variant) -> Tableau:
    choose = _chooser(draw)
    piles: list[list[Card]] = [[] for _ in range(1 + choose(len(variant.column_heights) - 1))]
    # A list of whole placings, so that shrinking can drop any card and leave the rest as they lie.
    placing = st.tuples(cards(variant), st.integers(0, len(piles) - 1))
    placed = dict(draw(st.lists(placing, min_size=1, max_size=12)))
    for card, to in placed.items():
        piles[to].append(card)
    free = [[*takewhile(lambda c: c not in placed, pile)] for pile in _full_foundations(variant)]
    foundations = _filled_to(variant, [choose(len(pile)) for pile in free])
    taken = {*placed, *chain(*foundations)}
    left = [card for card in variant.cards if card not in taken]
    cells = [left.pop(choose(len(left) - 1)) for _ in range(choose(min(variant.cells, len(left))))]
    removed = _remove_runs(variant, piles)
    columns = [_hide_some(choose, pile) for pile in piles]
    return Tableau(
        variant, columns, removed=removed, partial=True, cells=cells, foundations=foundations
    )


def near_a_win(choose: Choose, variant: Variant) -> Tableau:
    """A won table, disturbed a few times."""
    engine = engine_of(variant)
    foundations: list[list[Card]] = []
    if full := _full_foundations(variant):
        heights = [len(pile) - choose(len(pile)) for pile in full]
        heights[0] = min(heights[0], engine.run_length - 1)  # to leave a card on the table
        runs = [pile[height:][::-1] for pile, height in zip(full, heights, strict=True)]
        foundations = _filled_to(variant, heights)
    else:
        runs = [list(engine.decode(run)) for run in runs_of(variant)]
    removed = [runs.pop() for _ in range(choose(len(runs) - 1) * engine.removes_runs)]
    piles: list[list[Card]] = [[] for _ in variant.column_heights]
    for index, run in enumerate(runs, choose(len(piles) - 1)):
        piles[index % len(piles)] += run

    reserve: list[Card] = []
    cells: list[Card | None] = [None] * variant.cells
    for _ in range(_pick(choose, (0, 1, 1, 2, 2, 3, 4, 6, 9, 12))):
        source = _pick(choose, [pile for pile in piles if pile])
        height = len(source) - 1 - choose(len(source) - 1)
        fate = choose(4) if sum(map(len, piles)) > 1 else 0
        free = [index for index, card in enumerate(cells) if not card]
        if fate == 3 and len(reserve) < variant.reserve_size:
            reserve.append(source.pop(height))
        elif fate == 4 and free:
            cells[_pick(choose, free)] = source.pop(height)
        else:
            lifted, source[height:] = source[height:], []
            _pick(choose, piles).extend(lifted)

    removed += _remove_runs(variant, piles)
    columns = [_hide_some(choose, pile) if choose(3) == 3 else Column((), pile) for pile in piles]
    return Tableau(variant, columns, reserve, removed, cells=cells, foundations=foundations)


def _full_foundations(variant: Variant) -> list[list[Card]]:
    count = len(variant.cards) // engine_of(variant).run_length if variant.foundations else 0
    return [list(variant.cards[index::count]) for index in range(count)]


def _filled_to(variant: Variant, heights: list[int]) -> list[list[Card]]:
    """Foundations of these heights. Within a suit the fullest comes first, as play leaves them."""
    pairs = zip(_full_foundations(variant), heights, strict=True)
    in_order = sorted(pairs, key=lambda pair: (pair[0][0].suit.value, -pair[1]))
    return [pile[:height] for pile, height in in_order]


def _remove_runs(variant: Variant, piles: list[list[Card]]) -> list[list[Card]]:
    engine, removed = engine_of(variant), []
    for pile in piles:
        while engine.removes_runs and engine.is_run(engine.encode(pile[-engine.run_length :])):
            removed.append(pile[-engine.run_length :])
            del pile[-engine.run_length :]
    return removed


def _hide_some(choose: Choose, pile: list[Card]) -> Column:
    hidden = choose(min(4, max(0, len(pile) - 1)))
    return Column(pile[:hidden], pile[hidden:])
