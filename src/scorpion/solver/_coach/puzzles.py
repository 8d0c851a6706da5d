"""Find puzzles in a real deal: late positions where one move wins, and the others lose.

Such positions are rare on a winning line, and common where careless play goes wrong. So play
goes on at random from points on such a line, and each loss is traced back to the last table that
could still be won.
"""

import random
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate, islice, pairwise, permutations

from ..._base.graph_search import breadth_first
from ..._cards.card import Card
from ..._cards.wording import faces_of
from ..._engine.hidden import conceal, with_hidden
from ..._engine.state import State
from ..._moves import Action
from ..._position.tableau_and_view import Tableau, state_of, tableau_of
from ..._variant.variant import Variant, engine_of
from .._families import positions_for
from .._proofs.pruner import Pruner
from .._search.search import search
from .._solve import Verdict, check_budget
from .._stop import Stop
from .determinization import Findings, MeteredSolver

_MOST_HIDDEN = 5
_PLAYOUTS = 25
_BUDGET_PER_CARD = 3  # a position that takes the solver longer is no exercise for a person
_BUDGET_FOR_THE_DEAL = 5_000
_MOST_TABLES = 3_000
#: Dealing takes about as long as searching so many positions.
_WORK_OF_A_DEAL = 10


class PuzzleFinder:
    """Looks through deals until it has done `budget` work since the last call of `start_afresh`."""

    def __init__(self, variant: Variant, budget: int, cancel: Callable[[], bool] | None) -> None:
        self._variant, self._engine = variant, engine_of(variant)
        pruner, stop = Pruner(self._engine), Stop(None, cancel)
        self._solver = MeteredSolver(pruner, _BUDGET_PER_CARD * len(variant.cards), stop)
        self._allowance = positions_for(pruner.traits, check_budget(budget))
        self.is_spent = self._solver.is_spent
        self.start_afresh()

    def start_afresh(self) -> None:
        self._solver.limit = self._solver.work + self._allowance

    def puzzles(self, number: int) -> Iterator[tuple[list[Tableau], Action]]:
        """Yield each as the tables that it could be, with the true one first, and its answer.

        In each of them the answer wins, and every other progress move is proved to lose.
        """
        engine, solver, rng = self._engine, self._solver, random.Random(number)
        deal, verdict = state_of(self._variant.deal(number)), partial(solver.verdict, Findings())

        def can_win(table: State) -> bool:
            return verdict(table) is Verdict.WINNABLE

        win, _, positions = search(solver.pruner, deal, _BUDGET_FOR_THE_DEAL, solver.stop)
        solver.work += _WORK_OF_A_DEAL + positions
        line = accumulate(win or (), engine.play, initial=deal)
        early = [table for table in line if len(self._hidden(table)) > _MOST_HIDDEN] or [deal]
        for _ in range(_PLAYOUTS if win else 0):
            if self.is_spent():
                return
            # The square root favours late starts, from which more playouts uncover enough cards.
            forks = self._forks_of_a_loss(early[int(rng.random() ** 0.5 * len(early))], rng)
            if not (forks and can_win(forks[0])):
                continue
            table = next(filter(can_win, reversed(forks)))
            moves = self._progress_moves(table)
            answer = next((move for move in moves if can_win(engine.play(table, move))), None)
            if answer is None:
                continue
            view, wrong = conceal(engine, table), [move for move in moves if move != answer]
            layouts = [with_hidden(view, bytes(o)) for o in permutations(self._hidden(table))]
            if all(
                all(verdict(engine.play(layout, move)) is Verdict.UNWINNABLE for move in wrong)
                and can_win(engine.play(layout, answer))
                for layout in layouts
            ):
                yield [tableau_of(self._variant, each) for each in layouts], engine.actions[answer]

    def _hidden(self, state: State) -> bytes:
        return b"".join(state.down) + (b"" if self._engine.open_reserve else state.reserve)

    def _progress_moves(self, state: State) -> list[int]:
        self._solver.work += 1
        engine = self._engine
        return [move for move in engine.legal_moves(state) if not engine.is_idle(state, move)]

    def _forks_of_a_loss(self, state: State, rng: random.Random) -> list[State]:
        """Play progress moves at random. If that loses, give each late table that had a choice."""
        forks = []
        while moves := self._progress_moves(state):
            if len(moves) > 1 and len(self._hidden(state)) <= _MOST_HIDDEN:
                forks.append(state)
            state = self._engine.play(state, moves[int(rng.random() * len(moves))])
        return [] if self._engine.is_won(state) else forks

    def stranded_card(self, tables: list[Tableau]) -> Card | None:
        """A card that is proved never to get to its place in a run, or to its foundation."""
        cards, goes_home = tables[0].variant.cards, tables[0].variant.foundations
        stranded = {
            card for card in faces_of(cards) if goes_home or card.rank is not cards[-1].rank
        }
        for table in tables:
            stranded &= faces_of(filter(table.locate, cards)) - faces_of(self._ever_placed(table))
            if not stranded or self.is_spent():
                return None
        return min(stranded) if goes_home else max(stranded)

    def _ever_placed(self, table: Tableau) -> tuple[Card, ...]:
        """The cards that are in place on some table that can follow, or all if those are many."""
        engine, start = self._engine, state_of(table)

        def following(state: State) -> Iterator[State]:
            return (engine.play(state, move) for move in engine.legal_moves(state))

        reached = [start, *islice(breadth_first(start, following, key=tuple), _MOST_TABLES)]
        self._solver.work += len(reached)
        if len(reached) > _MOST_TABLES:
            return engine.cards
        if engine.foundations:
            return engine.decode(bytes({card for s in reached for card in b"".join(s.foundations)}))
        pairs = {pair for s in reached for pile in (*s.up, *s.removed) for pair in pairwise(pile)}
        return engine.decode(bytes({c for onto, c in pairs if c in engine.run_children[onto]}))
