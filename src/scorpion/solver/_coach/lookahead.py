"""What a planner asks about a table: the moves worth trying, its evaluation, and its solution.

A hint may plan afresh after each move of a line, and at several efforts. Those plans meet mostly
the same tables, so the latest answers are remembered. That changes no plan, and no count of work.
"""

from collections.abc import Hashable
from functools import cache, lru_cache, partial

from ..._engine.engine import Engine
from ..._engine.hidden import hidden_pools
from ..._engine.state import STRIDE, State, card_of
from .._families import Family
from .._proofs.pruner import Pruner
from .._search.search import search
from .._stop import Stop
from .chains import ChainEvaluation
from .evaluation import TABLES_REMEMBERED, Evaluation
from .groups import GroupEvaluation


class Lookahead:
    def __init__(self, pruner: Pruner, family: Family, stop: Stop) -> None:
        self._pruner, self._engine, self.family = pruner, pruner.engine, family
        self.key = self._quick_key if family.by_groups else pruner.key
        self.moves = lru_cache(TABLES_REMEMBERED)(self._moves)
        self.search = lru_cache(TABLES_REMEMBERED)(partial(search, pruner, stop=stop))
        self._group = cache(pruner.engine.liftable)
        kind = GroupEvaluation if family.by_groups else ChainEvaluation
        self._evaluation = lru_cache(1)(partial(kind, pruner.traits, family.weights))

    def evaluation(self, view: State) -> Evaluation:
        """One evaluation serves all views until the next card shows."""
        pools = hidden_pools(self._engine, view)
        hidden = b"".join(pool.cards for pool in pools if pool.taken)
        return self._evaluation(hidden, 0 if self._engine.open_reserve else len(view.reserve))

    def _quick_key(self, table: State) -> Hashable:
        """It takes no note of twins or of where a deal will land, which costs little in a plan."""
        return frozenset(table.up) if self._engine.columns_alike else table.up

    def _moves(self, table: State) -> list[int]:
        engine, moves = self._engine, self._pruner.moves(table)
        if engine.carried:
            moves = _without_splits(engine, table, [*map(self._group, table.up)], moves) or moves
        if self._pruner.traits.one_parent and not engine.cells:
            # Lifting a card off its only parent seldom helps, so it is the last resort.
            lowest = [pile[0] for pile in table.up if pile]
            kept = [m for m in moves if card_of(m) in lowest or not engine.is_idle(table, m)]
            return kept or moves
        return moves


def _without_splits(
    engine: Engine, table: State, groups: list[bytes], moves: list[int]
) -> list[int]:
    """Under a carry rule: break a group only to make a longer one, and try one empty column."""
    inner, kept = b"".join([group[1:] for group in groups]), []
    for move in moves:
        card, to = divmod(move, STRIDE)
        if to >= len(groups):
            kept.append(move)
        elif card in inner:
            if groups[to] and card in engine.run_children[groups[to][-1]]:
                left_behind = max([group.find(card) for group in groups])
                if len(groups[to]) > left_behind:
                    kept.append(move)
        elif groups[to] or not engine.columns_alike:
            kept.append(move)
        elif to == groups.index(b""):
            source = engine.source(table, card)
            if source is None or source < 0 or table.down[source] or table.up[source][0] != card:
                kept.append(move)
    return kept
