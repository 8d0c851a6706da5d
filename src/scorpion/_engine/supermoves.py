"""Supermoves: a sequence that cannot be carried at once is moved in parts, by legal moves.

To move a stretch of the sequence, rest its upper part somewhere, move its lower part, and bring
the upper part after it. Each of the three steps is the same problem with one resting place fewer.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from .engine import Engine
from .state import NO_CARD, TO_CELL, State, card_of, column_of, move_of

#: How many stretches the search may consider. No built-in game comes near it.
_MOST_STRETCHES = 20_000
#: In a plan, the place where the stretch is to end up.
_GOAL = -1

#: Each step is the height of a card in the sequence, and the column that it goes to.
_Plan: TypeAlias = tuple[tuple[int, int], ...]


class _Rest(NamedTuple):
    """Resting places that take the same cards. They are used from the left."""

    #: The heights in the sequence of the cards that can be put there.
    takes: frozenset[int]
    #: Those of the cards that no lock keeps from going in and out.
    allows: frozenset[int]
    columns: tuple[int, ...]


def route(engine: Engine, view: State, move: int) -> list[int]:
    """The legal moves that bring a card to a column with all that lies on it, or else none."""
    card, to = card_of(move), column_of(move)
    source = engine.source(view, card)
    if source is None or source < 0 or to == source or to >= len(view.up):
        return []
    sequence = view.up[source][view.up[source].index(card) :]
    builds = all(upper in engine.children[lower] for lower, upper in pairwise(sequence))
    if not (builds and _takes(engine, view, to, card)):
        return []
    # Wherever the sequence is split, that card is lifted from the source and ends in the target.
    splits = [
        height
        for height, upper in enumerate(sequence)
        if height and not (engine.is_locked(upper, source) or engine.is_barred(upper, to))
    ]
    others = [column for column in range(len(view.up)) if column not in (source, to)]
    rests = _resting_places(engine, view, sequence, splits, others)
    plan = _shortest_plan(engine, sequence, rests) or ()
    moves = [move_of(sequence[height], to if goal == _GOAL else goal) for height, goal in plan]
    for step in moves:  # a run that leaves, or a win, can cut a plan short
        if step not in engine.card_moves(view):
            return []
        view = engine.play(view, step)
    return moves


def _takes(engine: Engine, view: State, to: int, card: int) -> bool:
    pile = view.up[to]
    taken = engine.children[pile[-1]] if pile else engine.column_fillers[to]
    return card in taken and not engine.is_barred(card, to)


def _resting_places(
    engine: Engine, view: State, sequence: bytes, splits: list[int], columns: list[int]
) -> tuple[_Rest, ...]:
    alike: dict[tuple[frozenset[int], frozenset[int]], tuple[int, ...]] = {}
    for column in columns:
        allows = frozenset(
            height
            for height in splits
            if not engine.is_locked(sequence[height], column)
            and not engine.is_barred(sequence[height], column)
        )
        takes = frozenset(
            height
            for height in allows
            if _takes(engine, view, column, sequence[height])
            and not _would_leave(engine, view.up[column] + sequence[height:])
        )
        alike[takes, allows] = (*alike.get((takes, allows), ()), column)
    rests = [_Rest(*kind, columns) for kind, columns in alike.items()]
    rests.append(
        _Rest(frozenset(splits), frozenset(splits), (TO_CELL,) * view.cells.count(NO_CARD))
    )
    return tuple(rest for rest in rests if rest.takes and rest.columns)


def _would_leave(engine: Engine, pile: bytes) -> bool:
    return engine.removes_runs and engine.is_run(pile[-engine.run_length :])


def _shortest_plan(engine: Engine, sequence: bytes, rests: tuple[_Rest, ...]) -> _Plan | None:
    #: For each height, how many times the carry rule has cut the sequence up to that card.
    cuts = [0]
    for pair in pairwise(sequence):
        cuts.append(cuts[-1] + (len(engine.liftable(bytes(pair))) == 1))

    def within(low: int, high: int, free: tuple[int, ...]) -> _Plan | None:
        """Places that this stretch cannot use are left out, so that more plans are shared."""
        needed = cuts[high - 1] - cuts[low]
        if not needed:
            return ((low, _GOAL),)
        inside = range(low + 1, high)
        useful = [not rest.takes.isdisjoint(inside) for rest in rests]
        return best(low, high, tuple([n * use for n, use in zip(free, useful, strict=True)]))

    def plans(low: int, high: int, free: tuple[int, ...]) -> Iterator[_Plan]:
        for kind, (takes, allows, columns) in enumerate(rests):
            if not free[kind]:
                continue
            column, fewer = columns[-free[kind]], (*free[:kind], free[kind] - 1, *free[kind + 1 :])
            for split in range(high - 1, high - 2 if column == TO_CELL else low, -1):
                upper = split in takes and within(split, high, fewer)
                lower = upper and within(low, split, fewer)
                if upper and lower and allows.issuperset(dict(upper)):
                    aside = [(card, column if goal == _GOAL else goal) for card, goal in upper]
                    yield (*aside, *lower, *upper)

    @cache
    def best(low: int, high: int, free: tuple[int, ...]) -> _Plan | None:
        found, fewest_possible = None, 2 * (cuts[high - 1] - cuts[low]) + 1
        for plan in plans(low, high, free) if best.cache_info().misses < _MOST_STRETCHES else ():
            if found is None or len(plan) < len(found):
                found = plan
            if len(found) == fewest_possible:
                break
        return found

    return within(0, len(sequence), tuple(len(rest.columns) for rest in rests))
