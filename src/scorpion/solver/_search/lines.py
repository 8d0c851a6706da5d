"""Replay a winning line from a changed position, and take the needless moves out of one."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate, count
from typing import TypeAlias

from ..._engine.engine import Engine
from ..._engine.state import DEAL, State, card_of, column_of, move_of
from .._proofs.traits import Traits

#: A move, and the card that it lands on, as bytes: empty if it lands on no card of a column.
Landing: TypeAlias = tuple[int, bytes]
#: Whether a table is what the caller wants, in place of a win.
Goal: TypeAlias = Callable[[State], object]

_REPLAYED_PER_POSITION = 20
_SMALLEST_BUDGET = 50_000  # a smaller one may still tidy as much as this


def trace(engine: Engine, state: State, line: Sequence[int]) -> tuple[list[Landing], list[State]]:
    """The landings of a legal line, and the position before each."""
    landings, states = [], []
    for move in line:
        to_column = move != DEAL and column_of(move) < len(state.up)
        landings.append((move, state.up[column_of(move)][-1:] if to_column else b""))
        states.append(state)
        state = engine.play(state, move)
    return landings, states


def replay(
    engine: Engine,
    state: State,
    landings: Sequence[Landing],
    *,
    follow_cards: bool = True,
    goal: Goal | None = None,
) -> list[int] | None:
    """The moves made, if the landings still win from this position, or end in the goal.

    With `follow_cards`, each card goes onto the same card as before, wherever that now lies,
    and stays put if it is there already. Without, each goes to the same column.
    """
    line = []
    for move, onto in landings:
        if engine.is_won(state):
            break
        card, to = card_of(move), column_of(move)
        if move == DEAL:
            if engine.deal_fault(state):
                return None
            state = engine.deal_reserve(state)
        elif to >= len(state.up):
            if move not in engine.card_moves(state):
                return None
            state = engine.play(state, move)
        else:
            source, up = engine.source(state, card), state.up
            if follow_cards and up[to][-1:] != onto:
                if onto and any(onto + bytes((card,)) in column for column in up):
                    continue
                to = next((i for i, column in enumerate(up) if column[-1:] == onto), to)
            if source is None or engine.card_fault(state, card, source, to):
                return None
            state, move = engine.move_card(state, card, source, to), move_of(card, to)
        line.append(move)
    return line if (goal or engine.is_won)(state) else None


def until_goal(engine: Engine, state: State, line: list[int], goal: Goal) -> list[int] | None:
    """The start of a legal line, up to the first table that meets the goal, if any does."""
    for made, table in enumerate(accumulate(line, engine.play, initial=state)):
        if goal(table):
            return line[:made]
    return None


def tidy_line(
    traits: Traits, root: State, line: list[int], stop: Callable[[], bool], goal: Goal | None = None
) -> list[int]:
    """Drop moves until no position repeats and the line fails without any one of them."""
    while not stop():
        shorter = _without_loops(traits.engine, root, line)
        shorter = _without_some_moves(traits, root, shorter, stop, goal)
        if goal:  # without some moves, it may be met sooner
            shorter = until_goal(traits.engine, root, shorter, goal) or shorter
        if len(shorter) == len(line):
            break
        line = shorter
    return line


def tidying_limit(line: list[int], budget: int, stop: Callable[[], bool]) -> Callable[[], bool]:
    """A `stop` for `tidy_line`, which also ends it once it has had its share of a budget."""
    replays, most_moves = count(), _REPLAYED_PER_POSITION * max(budget, _SMALLEST_BUDGET)
    return lambda: next(replays) * len(line) > most_moves or stop()


def _without_loops(engine: Engine, state: State, line: list[int]) -> list[int]:
    last_visit = {position: index for index, position in enumerate(trace(engine, state, line)[1])}
    if len(last_visit) == len(line):
        return line
    kept = []
    while state in last_visit:
        kept.append(line[last_visit[state]])
        state = engine.play(state, kept[-1])
    return kept


def _without_some_moves(
    traits: Traits, root: State, line: list[int], stop: Callable[[], bool], goal: Goal | None
) -> list[int]:
    engine = traits.engine
    landings, states = trace(engine, root, line)
    times_moved = Counter(map(card_of, line))
    for index in reversed(range(len(line))):
        move, onto = landings[index]
        # A win needs each deal, and the only move of a card to its only parent.
        needed = move == DEAL or (traits.one_parent and onto and times_moved[card_of(move)] == 1)
        if needed and goal is None:
            continue
        if stop():
            break
        for follow_cards in (True, False):
            later = landings[index + 1 :]
            rest = replay(engine, states[index], later, follow_cards=follow_cards, goal=goal)
            if rest is not None:
                line = line[:index] + rest
                landings[index:] = trace(engine, states[index], rest)[0]
                break
    return line
