"""Make positions and games out of a series of choices. Low choices give small, plain ones."""

from collections.abc import Callable, Sequence
from typing import TypeAlias, TypeVar

from .._base.limits import MAX_DEAL_NUMBER
from .._cards import Card
from .._game import Game
from .._position import Column, Tableau
from .._variant import Variant, engine_of, runs_of

_T = TypeVar("_T")
#: Gives a whole number from 0 to its argument.
Choose: TypeAlias = Callable[[int], int]


def pick(choose: Choose, choices: Sequence[_T]) -> _T:
    return choices[choose(len(choices) - 1)]


def make_game(choose: Choose, variant: Variant, max_moves: int) -> Game:
    game = Game(near_a_win(choose, variant)) if choose(1) else dealt_game(choose, variant)
    game = play_on(choose, game, max_moves)
    for _ in range(choose(min(3, len(game.moves)))):
        game = game.undo()
    return game


def dealt_game(choose: Choose, variant: Variant) -> Game:
    return Game.new(variant, 1 + choose(MAX_DEAL_NUMBER - 1))


def play_on(choose: Choose, game: Game, max_moves: int) -> Game:
    for _ in range(choose(max_moves)):
        if moves := game.tableau.legal_moves():
            game = game.play(pick(choose, moves))
    return game


def partial_position(choose: Choose, variant: Variant) -> Tableau:
    piles: list[list[Card]] = [[] for _ in range(1 + choose(len(variant.column_heights) - 1))]
    left = list(variant.cards)
    for _ in range(1 + choose(11)):
        pick(choose, piles).append(left.pop(choose(len(left) - 1)))
    cells = [
        left.pop(choose(len(left) - 1)) if left and choose(1) else None
        for _ in range(variant.cells)
    ]
    return Tableau(variant, [_hide_some(choose, p) for p in piles], partial=True, cells=cells)


def near_a_win(choose: Choose, variant: Variant) -> Tableau:
    """A won table, disturbed a few times."""
    engine = engine_of(variant)
    runs = [list(engine.decode(run)) for run in runs_of(variant)]
    removed = [runs.pop() for _ in range(choose(len(runs) - 1) * engine.removes_runs)]
    piles: list[list[Card]] = [[] for _ in variant.column_heights]
    for index, run in enumerate(runs, choose(len(piles) - 1)):
        piles[index % len(piles)] += run

    reserve: list[Card] = []
    cells: list[Card | None] = [None] * variant.cells
    for _ in range(pick(choose, (0, 1, 1, 2, 2, 3, 4, 6, 9, 12))):
        source = pick(choose, [pile for pile in piles if pile])
        height = len(source) - 1 - choose(len(source) - 1)
        fate = choose(4)
        if fate == 3 and len(reserve) < variant.reserve_size:
            reserve.append(source.pop(height))
        elif fate == 4 and None in cells:
            cells[pick(choose, [i for i, card in enumerate(cells) if not card])] = source.pop(
                height
            )
        else:
            lifted, source[height:] = source[height:], []
            pick(choose, piles).extend(lifted)

    columns = []
    for pile in piles:
        while engine.removes_runs and engine.is_run(engine.encode(pile[-13:])):
            removed.append(pile[-13:])
            del pile[-13:]
        columns.append(_hide_some(choose, pile) if choose(3) == 3 else Column((), pile))
    return Tableau(variant, columns, reserve, removed, cells=cells)


def _hide_some(choose: Choose, pile: list[Card]) -> Column:
    hidden = choose(min(4, max(0, len(pile) - 1)))
    return Column(pile[:hidden], pile[hidden:])
