"""The moves that wait to be tried, in one of two orders. Each gives back every move put in."""

from collections import defaultdict
from heapq import heappop, heappush, heapreplace
from itertools import count
from typing import TypeAlias

from ..._engine import State
from .proofs import Withheld
from .ranking import Ranked

#: A position and the moves to try there; then the move that led to it and the node before, if any.
Node: TypeAlias = tuple[State, dict[int, Withheld], int, "Node | None"]

#: What it adds to a move's cost each time that the number of its tries doubles.
_WEARINESS = 12


class BestFirst:
    """The cheapest line first, and among equals the newest. It wins an easy game at once."""

    def __init__(self) -> None:
        self._heap: list[tuple[int, int, int, Node]] = []
        self._newest = count(0, -1)
        self._cost = 0

    def add(self, node: Node, ranked: list[Ranked]) -> None:
        """Add the moves of the position that the move last taken led to."""
        for cost, move, _ in ranked:
            heappush(self._heap, (self._cost + cost, next(self._newest), move, node))

    def take(self) -> tuple[Node, int] | None:
        if not self._heap:
            return None
        self._cost, _, move, node = heappop(self._heap)
        return node, move


class Sweep:
    """The cheapest line of each *stage* in turn, from the opening to the end and round again.

    A line's stage is the number of its progress moves. An early slip hides a vast dead region, in
    which `BestFirst` stays for good; a sweep gives the opening as many tries as the ending. A move
    also costs more the more often it has been tried, or the same few would come in every order.
    """

    def __init__(self) -> None:
        self._heaps: list[list[tuple[int, int, int, int, Node]]] = [[]]
        self._tries: defaultdict[int, int] = defaultdict(int)
        self._newest = count(0, -1)
        self._cost = self._stage = self._move = self._turn = self._size = 0

    def add(self, node: Node, ranked: list[Ranked]) -> None:
        """Add the moves of the position that the move last taken led to."""
        heaps, tries, stage = self._heaps, self._tries, self._stage
        tries[self._move] += 1
        if stage + 1 == len(heaps):
            heaps.append([])
        for change, move, progress in ranked:
            cost = self._cost + change
            weary = cost + _WEARINESS * tries[move].bit_length()
            heappush(heaps[stage + progress], (weary, next(self._newest), cost, move, node))
        self._size += len(ranked)
        self._turn = stage + 1

    def take(self) -> tuple[Node, int] | None:
        if not self._size:
            return None
        while not (heap := self._heaps[self._turn]):
            self._turn = (self._turn + 1) % len(self._heaps)
        while True:
            listed, order, cost, move, node = heap[0]
            weary = cost + _WEARINESS * self._tries[move].bit_length()
            if weary == listed:
                break
            heapreplace(heap, (weary, order, cost, move, node))
        heappop(heap)
        self._size -= 1
        self._cost, self._stage, self._move = cost, self._turn, move
        return node, move
