"""A search that only looks for a win. It leaves out moves that seldom help, so it proves no loss.

A table's *level* counts the cards in the reserve, and each *stranger*: a card that lies on one that
it does not build on. Each level has a queue, with the cheapest table first. The queues are served
in turn, so the opening gets as many tries as the ending.

Seeded deals rest on which table comes next for their weights. The solver passes in its own.
"""

from array import array
from collections.abc import Generator
from functools import lru_cache, partial
from heapq import heappop, heappush
from itertools import cycle
from operator import call
from typing import NamedTuple, TypeAlias
from zlib import crc32

from ..._engine.column_kinds import column_kinds, fillers_of
from ..._engine.engine import Engine
from ..._engine.state import DEAL, EMPTY_CELL, NO_CARD, STRIDE, State

#: A level, a cost and a checksum in one number, from the high bits down. A table's is the sum of
#: its columns', so a move changes two terms, and equal sums are taken for the same table. The
#: checksums spill into the cost, as a little noise that keeps the search out of ruts.
_Value: TypeAlias = int
_COST, _LEVEL = 28, 60
#: How many bits a queue keeps for a visit's index, and for a move.
_VISIT, _MOVE = 36, 14
#: A card that can be lifted, the cards that it should not go on, whether it should go to an empty
#: column, and the pile cut in two beneath it.
_Lift: TypeAlias = tuple[int, bytes, bool, bytes, bytes]

_MOST_COLUMNS_REMEMBERED = 50_000
_MOST_LIFTS_REMEMBERED = 150_000
_ALL = bytes(range(256))


class Weights(NamedTuple):
    """What each feature of a column costs, hidden cards included."""

    in_use: int
    base_is_no_king: int
    card: int
    hidden_card: int
    any_hidden: int
    #: A stranger; and more if it is no lower, if it is a King, and for each stranger beneath it.
    stranger: int
    rising: int
    king: int
    stacked: int
    #: A pair that builds, but is no run pair.
    mixed_pair: int
    above_lower_of_suit: int
    #: A card in the reserve or a cell.
    waiting: int
    #: The next card to be dealt here will build; and as much again for a run pair.
    lands_well: int
    #: Each move made so far.
    move: int
    #: No cost, but how many positions in a row come from one queue, to finish a manoeuvre.
    turn: int


def scout(engine: Engine, root: State, weights: Weights) -> Generator[int, None, list[int] | None]:
    """Yields how many moves it lists in each position, and returns a win if it finds one."""
    evaluator = _Evaluator(engine, weights)
    queues: list[list[int]] = [[] for _ in range(len(engine.cards) + 1)]
    in_use = filter(None, cycle(queues[::-1]))
    turns = (queue for queue in in_use for _ in range(weights.turn) if queue)
    # For each visit: its table, the number of moves to it, the visit before, and the move from it.
    visits, depths, previous, moves = [root], array("i", [0]), array("q", [0]), array("i", [DEAL])
    seen = {evaluator.table(root)}
    state = root
    while state.reserve or not engine.is_won(state):
        choices, index = evaluator.choices(state), len(visits) - 1
        spent = depths[index] * weights.move << _COST
        for value, move in choices:
            if value not in seen:
                seen.add(value)
                # One number takes a third of the memory of a tuple, and sorts the same.
                entry = (value + spent << _VISIT | index) << _MOVE | move - DEAL
                heappush(queues[value >> _LEVEL], entry)
        yield len(choices)
        if len(seen) == len(visits):
            return None
        entry = heappop(next(turns))
        index, move = (entry >> _MOVE) % (1 << _VISIT), entry % (1 << _MOVE) + DEAL
        visits.append(state := engine.play(visits[index], move))
        depths.append(depths[index] + 1)
        previous.append(index)
        moves.append(move)
    line, index = [], len(visits) - 1
    while index:
        line.append(moves[index])
        index = previous[index]
    return line[::-1] if _wins(engine, root, line[::-1]) else None


def _wins(engine: Engine, state: State, line: list[int]) -> bool:
    """The scout lists its own moves, for speed, so the engine must agree with a win."""
    for move in line:
        if move not in engine.legal_moves(state):
            return False
        state = engine.play(state, move)
    return engine.is_won(state)


class _Evaluator:
    """Values tables and moves. The same columns come up again and again, so it remembers them."""

    def __init__(self, engine: Engine, weights: Weights) -> None:
        self._engine, self._weights = engine, weights
        remembered = lru_cache(_MOST_COLUMNS_REMEMBERED)
        first: dict[object, int] = {}
        faces = bytes(first.setdefault((c.rank, c.suit), n) for n, c in enumerate(engine.cards))
        evaluate = partial(_evaluate_column, engine, weights, faces.ljust(256, EMPTY_CELL))
        # Columns with the same rules share a checksum, so that swapping them makes no new table.
        kinds = column_kinds(engine)
        by_kind = {kind: remembered(partial(evaluate, kind)) for kind in set(kinds)}
        self._columns = [by_kind[kind] for kind in kinds]
        self._fillers = fillers_of(engine)
        self._lifts = _Lifts(engine).__getitem__
        self._coming = remembered(partial(_coming, engine))

    def table(self, state: State) -> _Value:
        coming = self._coming(state.reserve, len(state.up))
        values = map(call, self._columns, state.down, state.up, coming)
        return sum(values) + self._off_the_table(state)

    def _off_the_table(self, state: State) -> _Value:
        cards = state.reserve + state.cells.replace(EMPTY_CELL, b"")
        # The cost starts halfway up its bits, so that a negative one leaves the level alone.
        cost = (1 << _LEVEL - 1) + (self._weights.waiting * len(cards) << _COST)
        return (len(state.reserve) << _LEVEL) + cost + crc32(bytes(sorted(cards)))

    def choices(self, state: State) -> list[tuple[_Value, int]]:
        """The moves worth trying, each with the value of the table after it."""
        engine, columns = self._engine, self._columns
        if engine.foundations and (safe := engine.safe_moves(state)):
            return [(self.table(engine.play(state, safe[0])), safe[0])]
        up, down, coming = state.up, state.down, self._coming(state.reserve, len(state.up))
        values = list(map(call, columns, down, up, coming))
        total = sum(values) + self._off_the_table(state)
        tops = bytes([pile[-1] if pile else NO_CARD for pile in up])
        space = tops.find(NO_CARD)
        # With no card left to turn, a run may have to be broken up to let the deal come.
        must_fill = space >= 0 and any(coming) and not any(down)
        found = []
        for source, lifts in enumerate(map(self._lifts, up)):
            for card, unwanted, fills, left, lifted in lifts:
                targets = tops.translate(None, unwanted)
                if space >= 0 and (fills or (must_fill and card in self._fillers)):
                    targets += EMPTY_CELL
                if targets:
                    rest = (
                        total - values[source] + columns[source](down[source], left, coming[source])
                    )
                    for onto in targets:
                        to = tops.index(onto)
                        after = columns[to](down[to], up[to] + lifted, coming[to])
                        found.append((rest - values[to] + after, card * STRIDE + to))
        others = self._other_moves(state)
        if not engine.columns_alike:
            # A move may be forbidden, and the first empty column does not stand for the rest.
            legal = engine.card_moves(state)
            filling = {move // STRIDE for _, move in found if move % STRIDE == space}
            found = [(value, m) for value, m in found if m in legal and m % STRIDE != space]
            spaces = [to for to, pile in enumerate(up) if not pile]
            others += [m for m in legal if m // STRIDE in filling and m % STRIDE in spaces]
        for move in others:
            found.append((self.table(engine.play(state, move)), move))
        return found

    def _other_moves(self, state: State) -> list[int]:
        """All but those from one column to another."""
        engine = self._engine
        if engine.cells or engine.open_reserve:
            loose = state.cells + state.reserve
            moves = [
                move
                for move in engine.card_moves(state)
                if move % STRIDE >= len(state.up) or move // STRIDE in loose
            ]
        else:
            moves = engine.foundation_moves(state) if engine.foundations else []
        return [*moves, DEAL] if state.reserve and not engine.deal_fault(state) else moves


def _coming(engine: Engine, reserve: bytes, columns: int) -> list[bytes]:
    """For each column, the card that the next deal puts on it, if any."""
    dealt = b"" if engine.open_reserve else reserve[: engine.deal_size]
    return [dealt[index : index + 1] for index in range(columns)]


class _Lifts(dict[bytes, list[_Lift]]):
    """For each face-up pile, its lifts. A tall pile has many, so it is they that are counted."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._fillers, self._count = engine, fillers_of(engine), 0

    def __missing__(self, pile: bytes) -> list[_Lift]:
        if self._count > _MOST_LIFTS_REMEMBERED:
            self.clear()
            self._count = 0
        engine, lifts = self._engine, []
        for height in range(len(pile) - len(engine.liftable(pile)), len(pile)):
            card = pile[height]
            in_a_run = height > 0 and card in engine.run_children[pile[height - 1]]
            # A hop out of a run is worth trying only if a foundation might take the card beneath.
            parents = b"" if in_a_run and not engine.foundations else engine.parents[card]
            unwanted = _ALL.translate(None, parents.translate(None, pile))
            fills = card in self._fillers and not in_a_run
            lifts.append((card, unwanted, fills, pile[:height], pile[height:]))
        self[pile] = lifts
        self._count += len(lifts)
        return lifts


def _evaluate_column(
    engine: Engine, weights: Weights, faces: bytes, kind: int, down: bytes, up: bytes, coming: bytes
) -> _Value:
    """The value of a column, once a finished run has left it and an uncovered card has turned."""
    ranks, children, run_children = engine.ranks, engine.children, engine.run_children
    if engine.removes_runs and engine.is_run(up[-engine.run_length :]):
        up = up[: -engine.run_length]
    pile = down + up
    hidden = max(0, len(down) - (not up))
    checksum = crc32(bytes([hidden]) + (coming + EMPTY_CELL + pile).translate(faces), kind)
    if not pile:
        return checksum
    cost = weights.in_use + weights.card * len(pile) + weights.hidden_card * hidden
    cost += weights.any_hidden * (hidden > 0)
    cost += weights.base_is_no_king * (ranks[pile[0]] < engine.run_length)
    strangers, onto = 0, pile[0]
    for card in pile[1:]:
        if card not in children[onto]:
            cost += weights.stranger + weights.stacked * strangers
            if ranks[card] >= ranks[onto]:
                cost += weights.rising + weights.king * (ranks[card] == engine.run_length)
            strangers += 1
        elif card not in run_children[onto]:
            cost += weights.mixed_pair
        onto = card
    if weights.above_lower_of_suit:
        lowest: dict[object, int] = {}
        for card in pile:
            suit = engine.cards[card].suit
            if lowest.get(suit, ranks[card]) < ranks[card]:
                cost += weights.above_lower_of_suit
            else:
                lowest[suit] = ranks[card]
    for card in coming:
        cost += weights.lands_well * ((card in children[onto]) + (card in run_children[onto]))
    return (strangers << _LEVEL) + (cost << _COST) + checksum
