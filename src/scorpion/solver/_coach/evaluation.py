"""Evaluate the tables that a view can reach, as a weighted sum of features.

`chains` and `groups` each define a set of features, and `_families` has the weights. A card's
*parents* are the cards that it builds on, and a *stranger* lies on a face-up card that is not its
parent. "King" and "Ace" stand for the highest and the lowest rank of the pack.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial, reduce
from operator import add, mul
from typing import Any, ClassVar

from ..._engine.state import HIDDEN, State
from .._proofs.traits import Traits

UNKNOWN = bytes([HIDDEN])
TABLES_REMEMBERED = 8000
# Not `sum`, whose rounding changed in Python 3.12: a view must get the same hint on every Python.
_total: Callable[[Iterable[float]], float] = partial(reduce, add)


def bits(cards: Iterable[int]) -> int:
    """A set of cards as the bits of a number, which is far quicker than a `set`."""
    return sum([1 << card for card in cards])


class Evaluation(ABC):
    #: The names of the features that are counted in each column, and of those of the whole table.
    column_features: ClassVar[tuple[str, ...]]
    table_features: ClassVar[tuple[str, ...]]

    def __init__(
        self, traits: Traits, weights: Mapping[str, float], hidden: bytes, undealt: int
    ) -> None:
        """`hidden` has the cards that an unknown one could be, and `undealt` counts the reserve."""
        self._engine = engine = traits.engine
        self._weights = [weights[name] for name in self.table_features]
        self._column_weights = [weights[name] for name in self.column_features]
        self._takes = [bits(cards) for cards in engine.children[: len(engine.cards)]]
        self._parents = [bits(cards) for cards in engine.parents]
        self._kings = bits(traits.kings)
        self._hidden, self._hidden_count = bits(hidden), len(hidden) or 1
        self._with_hidden_parent = bits({c for card in hidden for c in engine.children[card]})
        self._undealt = undealt
        #: A move changes only two columns, so each column is counted once and remembered.
        self._columns: dict[tuple[bytes, bytes], tuple[Any, ...]] = {}
        self.score = lru_cache(TABLES_REMEMBERED)(self._score)

    def _score(self, table: State) -> float:
        known = self._columns
        columns = [
            known.get(piles) or known.setdefault(piles, self._scored_column(*piles))
            for piles in zip(table.up, table.down, strict=True)
        ]
        scores, *notes = zip(*columns, strict=True)
        return _total(map(mul, self._weights, self._count_table(table, *notes))) + _total(scores)

    def features(self, table: State) -> dict[str, float]:
        by_column, *notes = zip(*map(self._count_column, table.up, table.down), strict=True)
        counts = *map(sum, zip(*by_column, strict=True)), *self._count_table(table, *notes)
        return dict(zip(self.column_features + self.table_features, counts, strict=True))

    def _scored_column(self, up: bytes, down: bytes) -> tuple[Any, ...]:
        features, *notes = self._count_column(up, down)
        return _total(map(mul, self._column_weights, features)), *notes

    @abstractmethod
    def _count_column(self, up: bytes, down: bytes) -> tuple[Any, ...]:
        """The column's features, and then some notes on it for `_count_table`."""

    @abstractmethod
    def _count_table(self, table: State, *notes: Any) -> tuple[float, ...]:
        """It gets each kind of note as a tuple, with one item for each column."""
