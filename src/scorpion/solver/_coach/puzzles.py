"""Find puzzles in a real deal: late positions where one move wins, and the others lose.

Such positions are rare on a winning line, and common where careless play goes wrong. So play
goes on at random from points on such a line, and each loss is traced back to the last table that
could still be won.
"""

import random
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice, pairwise, permutations

from ..._base.walks import breadth_first
from ..._cards.card import Card
from ..._cards.wording import faces_of
from ..._engine.engine import Engine
from ..._engine.hidden import with_hidden
from ..._engine.state import State
from ..._game.game import Game
from ..._moves import Action
from ..._position.tableau_and_view import Tableau, state_of, tableau_of
from ..._variant.variant import engine_of
from .._solve import Verdict, solve

_MOST_HIDDEN = 5
_PLAYOUTS = 25
_BUDGET_PER_CARD = 3  # a position that takes the solver longer is no exercise for a person
_BUDGET_FOR_THE_DEAL = 5_000
_MOST_TABLES = 3_000


def find_puzzles(
    deal: Tableau, rng: random.Random, cancel: Callable[[], bool]
) -> Iterator[tuple[list[Tableau], Action]]:
    """Yield each puzzle as the tables that it could be, with the true one first, and its answer.

    In each of them the answer wins, and every other progress move is proved to lose.
    """
    variant, engine = deal.variant, engine_of(deal.variant)
    solved = cache(partial(solve, budget=_BUDGET_PER_CARD * len(variant.cards), cancel=cancel))

    def can_win(table: Tableau) -> bool:
        return solved(table).verdict is Verdict.WINNABLE

    if not (win := solve(deal, budget=_BUDGET_FOR_THE_DEAL, cancel=cancel).moves):
        return
    line = [state_of(table) for table in Game(deal, win).positions]
    early = [state for state in line if len(_hidden(engine, state)) > _MOST_HIDDEN] or line[:1]
    for _ in range(_PLAYOUTS):
        if cancel():
            return
        # The square root favours late starts, from which more playouts uncover enough cards.
        start = early[int(rng.random() ** 0.5 * len(early))]
        forks = [tableau_of(variant, state) for state in _forks_of_a_loss(engine, start, rng)]
        if not (forks and can_win(forks[0])):
            continue
        table = next(filter(can_win, reversed(forks)))
        moves = table.progress_moves()
        if answer := next((move for move in moves if can_win(table.play(move))), None):
            wrong, layouts = [move for move in moves if move != answer], _layouts(table)
            if all(
                all(solved(layout.play(move)).verdict is Verdict.UNWINNABLE for move in wrong)
                and can_win(layout.play(answer))
                for layout in layouts
            ):
                yield layouts, answer


def _hidden(engine: Engine, state: State) -> bytes:
    return b"".join(state.down) + (b"" if engine.open_reserve else state.reserve)


def _layouts(table: Tableau) -> list[Tableau]:
    variant, view = table.variant, state_of(table.view())
    orders = permutations(_hidden(engine_of(variant), state_of(table)))
    return [tableau_of(variant, with_hidden(view, bytes(order))) for order in orders]


def _forks_of_a_loss(engine: Engine, state: State, rng: random.Random) -> list[State]:
    """Play progress moves at random. If that loses, give each late table that had a choice."""
    forks = []
    while moves := [move for move in engine.legal_moves(state) if not engine.is_idle(state, move)]:
        if len(moves) > 1 and len(_hidden(engine, state)) <= _MOST_HIDDEN:
            forks.append(state)
        state = engine.play(state, moves[int(rng.random() * len(moves))])
    return [] if engine.is_won(state) else forks


def stranded_card(tables: list[Tableau]) -> Card | None:
    """A card that is proved never to get to its place in a run, or to its foundation."""
    cards, goes_home = tables[0].variant.cards, tables[0].variant.foundations
    stranded = {card for card in faces_of(cards) if goes_home or card.rank is not cards[-1].rank}
    for table in tables:
        stranded &= faces_of(filter(table.locate, cards)) - faces_of(_ever_placed(table))
        if not stranded:
            return None
    return min(stranded) if goes_home else max(stranded)


def _ever_placed(table: Tableau) -> tuple[Card, ...]:
    """The cards that are in their place on some table that can follow, or all if those are many."""
    engine, start = engine_of(table.variant), state_of(table)

    def following(state: State) -> Iterator[State]:
        return (engine.play(state, move) for move in engine.legal_moves(state))

    reached = [start, *islice(breadth_first(start, following, key=tuple), _MOST_TABLES)]
    if len(reached) > _MOST_TABLES:
        return engine.cards
    if engine.foundations:
        return engine.decode(bytes({card for s in reached for card in b"".join(s.foundations)}))
    pairs = {pair for s in reached for pile in (*s.up, *s.removed) for pair in pairwise(pile)}
    return engine.decode(bytes({c for onto, c in pairs if c in engine.run_children[onto]}))
