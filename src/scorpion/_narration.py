"""Tell a move as events, by reading what the engine did."""

from collections.abc import Iterator

from ._cards import write_cards
from ._columns import Place
from ._engine import DEAL, IN_RESERVE, RUN_LENGTH, STRIDE, Engine, State
from ._events import CardsMoved, CardTurned, Event, GameWon, ReserveDealt, RunCompleted, RunRemoved


def place_of(engine: Engine, state: State, card: int) -> Place | None:
    source = engine.source(state, card)
    if source is None:
        return None
    if source == IN_RESERVE:
        return Place(None, state[2].index(card))
    return Place(source, len(state[1][source]) + state[0][source].index(card))


def stack_of(state: State, place: Place) -> bytes:
    """The card at a face-up place, and those that go along with it."""
    if place.column is None:
        return state[2][place.index : place.index + 1]
    return state[0][place.column][place.index - len(state[1][place.column]) :]


def narrate(engine: Engine, state: State, move: int) -> Iterator[Event]:
    before, down, reserve, removed = state
    after = engine.play(state, move)
    up = list(before)

    def land(cards: bytes, column: int) -> Place:
        place = Place(column, len(down[column]) + len(up[column]))
        up[column] += cards
        return place

    if move == DEAL:
        targets = [land(bytes([card]), index % len(up)) for index, card in enumerate(reserve)]
        yield ReserveDealt(engine.decode(reserve), targets)
        changed = list(range(len(up)))
    else:
        card, to = divmod(move, STRIDE)
        source = place_of(engine, state, card)
        assert source is not None
        stack = stack_of(state, source)
        changed = [to]
        if source.column is not None:
            up[source.column] = up[source.column].removesuffix(stack)
            changed.insert(0, source.column)
        yield CardsMoved(engine.decode(stack), source, land(stack, to))

    gone = [write_cards(engine.decode(run)) for run in removed]
    for column in changed:
        pile, hidden = up[column], len(down[column])
        for start in range(len(pile) - RUN_LENGTH + 1):
            run = pile[start : start + RUN_LENGTH]
            if engine.is_run(run) and not any(run in old for old in before):
                yield RunCompleted(engine.decode(run), Place(column, hidden + start))
        while (run := pile[-RUN_LENGTH:]) in after[3]:
            pile, cards = pile.removesuffix(run), engine.decode(run)
            gone = sorted([*gone, write_cards(cards)])
            yield RunRemoved(
                cards, Place(column, hidden + len(pile)), gone.index(write_cards(cards))
            )
        if len(after[1][column]) < hidden:
            yield CardTurned(engine.cards[down[column][-1]], Place(column, hidden - 1))
    if engine.is_won(after):
        yield GameWon()
