"""Search for a caller's goal, or for a win within so many moves.

A goal can tell columns and copies apart, and can be met in a lost game. So with one, the search
leaves out nothing but tables that it has already reached in as few moves. With a move limit alone
it uses the proofs, since each of them keeps some shortest win.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeAlias

from ..._engine.engine import Engine
from ..._engine.state import DEAL, State
from .._proofs.forced import NOTHING
from .._proofs.length import fewest_moves_to_win
from .._proofs.pruner import Pruner
from .._stop import Stop
from .lines import Goal, tidy_line, tidying_limit, until_goal
from .order import Node, Sweep, rank
from .search import Allowance, Outcome, line_to, search

#: How many moves were made to reach a table, and its evaluation.
_Notes: TypeAlias = tuple[int, int]

#: Most short goals are settled within so many positions, before a whole win is worth seeking.
_QUICK = 2000
_MOST_REMEMBERED = 20_000
# An evaluation is on the scale of a move's cost in `order`. Deals 1 to 100 were used to choose it.
_MOVE_NEEDED = 60
_COLUMN_IN_USE = 10
_HIDDEN = 10
_OFF_ITS_RUN = 5
_HINDERS_THE_SUIT = 15


def search_for(
    pruner: Pruner,
    root: State,
    goal: Goal | None,
    max_moves: int,
    budget: int,
    stop: Stop,
    progress: Callable[[int], object] | None,
) -> Outcome:
    """A quick look; then an ordinary win, which passes most goals on its way; then the rest."""
    allowance = Allowance(budget, stop, progress)
    allowance.budget = min(budget // 10 + 1, _QUICK)
    bounded = _BoundedSearch(pruner, root, goal, max_moves)
    if (outcome := bounded.run(allowance)).complete:
        return outcome
    spent, share = allowance.positions, (budget - allowance.positions) // (2 if goal else 1)
    win = search(pruner, root, share, stop, (lambda n: progress(spent + n)) if progress else None)
    allowance.positions += win.positions
    if win.line is None and win.complete and goal is None:
        return Outcome(None, True, allowance.positions)
    if line := win.line and until_goal(pruner.engine, root, win.line, goal or pruner.engine.is_won):
        if len(line) > max_moves:
            line = tidy_line(pruner.traits, root, line, tidying_limit(line, budget, stop), goal)
        if len(line) <= max_moves:
            return Outcome(line, True, allowance.positions)
    allowance.budget = budget
    return bounded.run(allowance)


class _BoundedSearch:
    """A sweep with a stage for each move, which visits a table again if it gets there sooner.

    It is no generator, since that would turn a goal's `StopIteration` into another error.
    """

    def __init__(self, pruner: Pruner, root: State, goal: Goal | None, max_moves: int) -> None:
        self._pruner, self._goal, self._max_moves = pruner, goal, max_moves
        self._column = lru_cache(_MOST_REMEMBERED)(partial(_evaluate_column, pruner.engine))
        self._depths: dict[object, int] = {}
        self._frontier: Sweep[_Notes] = Sweep()
        self._next: tuple[State, int, Node[_Notes] | None] = root, DEAL, None

    def run(self, allowance: Allowance) -> Outcome:
        """Go on until the goal is met, no table is left, or the allowance is spent."""
        pruner, goal, depths, take = self._pruner, self._goal, self._depths, self._frontier.take
        state, move, parent = self._next
        while True:
            key, depth = state if goal else pruner.key(state), parent[1][0] + 1 if parent else 0
            known = depths.get(key)
            is_sooner = known is None or depth < known
            goes_on = (
                allowance.spend_position(known is None) if is_sooner else allowance.spend_work()
            )
            if not goes_on:
                self._next = state, move, parent
                return Outcome(None, False, allowance.positions)
            if known is None and (goal or pruner.engine.is_won)(state):
                return Outcome(line_to(parent, move), True, allowance.positions)
            if is_sooner:
                depths[key] = depth
                if depth < self._max_moves:
                    moves, value = self._expand(state, self._max_moves - depth)
                    allowance.spend_moves(len(moves))
                    change = value - (parent[1][1] if parent else 0)
                    ranked = rank(pruner.traits, state, moves)
                    steps = [(cost + change, step, True) for cost, step, _ in ranked]
                    self._frontier.add((state, (depth, value), move, parent), steps)
            if not (taken := take()):
                return Outcome(None, True, allowance.positions)
            parent, move = taken
            state = pruner.engine.play(parent[0], move)

    def _expand(self, state: State, moves_left: int) -> tuple[list[int], int]:
        """The moves to try, and the table's evaluation."""
        pruner = self._pruner
        if self._goal:
            by_suit = zip(*map(self._column, state.down, state.up), strict=False)
            return pruner.engine.legal_moves(state), min(map(sum, by_suit))
        needed = fewest_moves_to_win(pruner.traits, state)
        if needed > moves_left or pruner.is_dead(state):
            return [], 0
        return list(pruner.fewest_moves(state, NOTHING)), _MOVE_NEEDED * needed


def _evaluate_column(engine: Engine, down: bytes, up: bytes) -> list[int]:
    """For each suit, what this column costs if that suit is to make the first run.

    Nothing is known of a goal, but most ask for turned cards, empty columns or a run.
    """
    pile, cards = down + up, engine.cards
    common = _COLUMN_IN_USE * bool(pile) + _HIDDEN * len(down)
    hindrances = dict.fromkeys((card.suit for card in cards[: engine.ranks.count(1)]), 0)
    buried = set()
    for card in down:
        buried.add(cards[card].suit)
        for suit in buried:
            hindrances[suit] += 1
    for height, card in enumerate(up):
        if not height or card not in engine.run_children[up[height - 1]]:
            if engine.ranks[card] < engine.run_length:
                common += _OFF_ITS_RUN
                hindrances[cards[card].suit] += 1
            if height:
                hindrances[cards[up[height - 1]].suit] += 1
    return [common + _HINDERS_THE_SUIT * count for count in hindrances.values()]
