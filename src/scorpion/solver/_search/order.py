"""The order in which a search tries its moves. Each move gets its turn, so no guess loses a win."""

from collections import defaultdict
from collections.abc import Iterable
from heapq import heappop, heappush, heapreplace
from itertools import count
from typing import Generic, TypeAlias, TypeVar

from ..._engine.state import DEAL, NO_CARD, STRIDE, TO_CELL, State
from .._proofs.traits import GAP, Traits

# A move costs the sum of where the card comes from and where it goes. Low costs are tried first.
# These were tuned on deals 1 to 1000.
_TURNS_A_CARD = -40
_FREES_A_CELL = -40
_EMPTIES_A_COLUMN = -25
_LEAVES_A_STRANGER = -20  # a card that it does not build on, or an open reserve
_LEAVES_A_PARENT = -5
_LEAVES_A_RUN = 8
_JOINS_A_RUN = 0
_ONLY_BUILDS = 10
_KING_FILLS = 15
_OTHER_CARD_FILLS = 25
_TAKES_A_CELL = 25
_GOES_HOME = 0
_DEALS = 0
_DEALS_A_ROUND = 30
_NEARS_THE_DEAL = -45
_TRIED_AGAIN = 12  # added in a `Sweep` each time that the number of a move's tries doubles

#: A move's cost, the move, and whether it looks like progress.
Ranked: TypeAlias = tuple[int, int, bool]
_Notes = TypeVar("_Notes")
#: A position and what its search noted there; then the move that led to it and the node before.
Node: TypeAlias = tuple[State, _Notes, int, "Node[_Notes] | None"]


def rank(traits: Traits, state: State, moves: Iterable[int]) -> list[Ranked]:
    engine, up = traits.engine, state.up
    children, run_children = engine.children, engine.run_children
    row = GAP + GAP.join(up)
    ranked = []
    for move in moves:
        if move == DEAL:
            ranked.append((_DEALS_A_ROUND if engine.deal_size else _DEALS, move, True))
            continue
        card, to = move // STRIDE, move % STRIDE
        if to >= len(up):
            goes = _TAKES_A_CELL if to == TO_CELL else _GOES_HOME
        elif not up[to]:
            goes = _KING_FILLS if card in traits.kings else _OTHER_CARD_FILLS
        else:
            goes = _JOINS_A_RUN if card in run_children[up[to][-1]] else _ONLY_BUILDS

        index = row.find(card)
        if index < 0:
            comes, progress = _FREES_A_CELL if card in state.cells else _LEAVES_A_STRANGER, True
        elif (under := row[index - 1]) == NO_CARD:
            if state.down[row.count(NO_CARD, 1, index)]:
                comes, progress = _TURNS_A_CARD, True
            elif to >= len(up) or up[to]:
                comes, progress = _EMPTIES_A_COLUMN, True
            else:
                comes, progress = 0, False
        elif card not in children[under]:
            comes, progress = _LEAVES_A_STRANGER, True
        elif card not in run_children[under]:
            comes, progress = _LEAVES_A_PARENT, goes == _JOINS_A_RUN
        else:
            comes, progress = _LEAVES_A_RUN, False
        ranked.append((comes + goes, move, progress))
    if traits.deal_needs_full_columns and not traits.is_dealt(state) and not any(state.down):
        return [_towards_the_deal(state, *entry) for entry in ranked]
    return ranked


def _towards_the_deal(state: State, cost: int, move: int, progress: bool) -> Ranked:
    """With no card left to turn, empty columns hold back the deal: break up runs to fill them."""
    card, to = divmod(move, STRIDE)
    fills_or_deals = move == DEAL or (to < len(state.up) and not state.up[to])
    nearer = fills_or_deals - any(pile[0] == card for pile in state.up if pile)
    return cost + nearer * _NEARS_THE_DEAL, move, nearer > 0 if nearer else progress


class BestFirst(Generic[_Notes]):
    """The cheapest line first, and among equals the newest. It wins an easy game at once."""

    def __init__(self) -> None:
        self._heap: list[tuple[int, int, int, Node[_Notes]]] = []
        self._newest = count(0, -1)
        self._cost = 0

    def add(self, node: Node[_Notes], ranked: list[Ranked]) -> None:
        """Add the moves of the position that the move last taken led to."""
        for cost, move, _ in ranked:
            heappush(self._heap, (self._cost + cost, next(self._newest), move, node))

    def take(self) -> tuple[Node[_Notes], int] | None:
        if not self._heap:
            return None
        self._cost, _, move, node = heappop(self._heap)
        return node, move


class Sweep(Generic[_Notes]):
    """The cheapest line of each *stage* in turn, from the opening to the end and round again.

    A line's stage is the number of its progress moves. An early slip hides a vast dead region, in
    which `BestFirst` stays for good; a sweep gives the opening as many tries as the ending. A move
    also costs more the more often it has been tried, or the same few would come in every order.
    """

    def __init__(self) -> None:
        self._heaps: list[list[tuple[int, int, int, int, Node[_Notes]]]] = [[]]
        self._tries: defaultdict[int, int] = defaultdict(int)
        self._newest = count(0, -1)
        self._cost = self._stage = self._move = self._turn = self._size = 0

    def add(self, node: Node[_Notes], ranked: list[Ranked]) -> None:
        """Add the moves of the position that the move last taken led to."""
        heaps, tries, stage = self._heaps, self._tries, self._stage
        tries[self._move] += 1
        if stage + 1 == len(heaps):
            heaps.append([])
        for change, move, progress in ranked:
            cost = self._cost + change
            priority = cost + _TRIED_AGAIN * tries[move].bit_length()
            heappush(heaps[stage + progress], (priority, next(self._newest), cost, move, node))
        self._size += len(ranked)
        self._turn = stage + 1

    def take(self) -> tuple[Node[_Notes], int] | None:
        if not self._size:
            return None
        while not (heap := self._heaps[self._turn]):
            self._turn = (self._turn + 1) % len(self._heaps)
        while True:
            listed, order, cost, move, node = heap[0]
            priority = cost + _TRIED_AGAIN * self._tries[move].bit_length()
            if priority == listed:
                break
            heapreplace(heap, (priority, order, cost, move, node))
        heappop(heap)
        self._size -= 1
        self._cost, self._stage, self._move = cost, self._turn, move
        return node, move
