"""Tell a move as events, by reading what the engine did."""

from collections.abc import Iterator

from .._cards.card import write_cards
from .._engine.engine import Engine
from .._engine.piles import piles_of
from .._engine.state import DEAL, State, card_of, column_of
from .columns import AnyPlace, Place, place_in
from .events import CardsMoved, CardTurned, Event, GameWon, ReserveDealt, RunCompleted, RunRemoved


def place_of(engine: Engine, state: State, card: int) -> AnyPlace | None:
    for pile in piles_of(engine, state):
        if card in pile.up:
            return place_in(pile, len(pile.down) + pile.up.index(card))
    return None


def stack_of(state: State, card: int) -> bytes:
    """A face-up card, and those that lie on it."""
    return next((pile[pile.index(card) :] for pile in state.up if card in pile), bytes([card]))


def narrate(engine: Engine, state: State, move: int) -> Iterator[Event]:
    after = engine.play(state, move)
    up = list(state.up)

    def land(cards: bytes, column: int) -> Place:
        place = Place(column, len(state.down[column]) + len(up[column]))
        up[column] += cards
        return place

    if move == DEAL:
        dealt = engine.next_deal(state)
        targets = [land(bytes([card]), index % len(up)) for index, card in enumerate(dealt)]
        yield ReserveDealt(engine.decode(dealt), targets)
        changed = list(range(len(up)))
    else:
        card, to = card_of(move), column_of(move)
        source, stack = place_of(engine, state, card), stack_of(state, card)
        changed = [index for index, pile in enumerate(up) if card in pile]
        up = [pile.removesuffix(stack) for pile in up]
        target = land(stack, to) if to < len(up) else place_of(engine, after, card)
        changed += [to] if to < len(up) else []
        assert source and target
        yield CardsMoved(engine.decode(stack), source, target)

    gone = [write_cards(engine.decode(run)) for run in state.removed]
    for column in changed:
        pile, hidden = up[column], len(state.down[column])
        for start in range(len(pile) - engine.run_length + 1):
            run = pile[start : start + engine.run_length]
            if engine.is_run(run) and not any(run in old for old in state.up):
                yield RunCompleted(engine.decode(run), Place(column, hidden + start))
        while (run := pile[-engine.run_length :]) in after.removed:
            pile, cards = pile.removesuffix(run), engine.decode(run)
            gone = sorted([*gone, write_cards(cards)])
            yield RunRemoved(
                cards, Place(column, hidden + len(pile)), gone.index(write_cards(cards))
            )
        if len(after.down[column]) < hidden:
            yield CardTurned(engine.cards[state.down[column][-1]], Place(column, hidden - 1))
    if engine.is_won(after):
        yield GameWon()
