"""Replay a winning line from a changed position, and take the needless moves out of one."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeAlias

from ..._engine.engine import Engine
from ..._engine.state import DEAL, State, card_of, column_of, move_of
from .._proofs.traits import Traits

#: A move, and the card that it lands on, as bytes: empty if it lands on no card of a column.
Landing: TypeAlias = tuple[int, bytes]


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
    engine: Engine, state: State, landings: Sequence[Landing], *, follow_cards: bool = True
) -> list[int] | None:
    """The moves made, if the landings still win from this position.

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
    return line if engine.is_won(state) else None


def tidy_line(traits: Traits, root: State, line: list[int], stop: Callable[[], bool]) -> list[int]:
    """Drop moves until no position repeats and the line fails without any one of them."""
    while not stop():
        shorter = _without_some_moves(traits, root, _without_loops(traits.engine, root, line), stop)
        if len(shorter) == len(line):
            break
        line = shorter
    return line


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
    traits: Traits, root: State, line: list[int], stop: Callable[[], bool]
) -> list[int]:
    engine = traits.engine
    landings, states = trace(engine, root, line)
    times_moved = Counter(map(card_of, line))
    for index in reversed(range(len(line))):
        move, onto = landings[index]
        # A card with one parent, which moves once and goes there, cannot do without that move.
        if move == DEAL or (traits.one_parent and onto and times_moved[card_of(move)] == 1):
            continue
        if stop():
            break
        for follow_cards in (True, False):
            rest = replay(engine, states[index], landings[index + 1 :], follow_cards=follow_cards)
            if rest is not None:
                line = line[:index] + rest
                landings[index:] = trace(engine, states[index], rest)[0]
                break
    return line
