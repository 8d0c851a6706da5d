"""The simple player, who cannot see the hidden cards. Its share of wins is a deal's grade.

It rests on the rules, the order of legal moves and the stream of `random.Random.random`.
"""

import random
from collections.abc import Callable, Iterator
from typing import Final, TypeAlias

from ..._engine.engine import Engine
from ..._engine.hidden import conceal
from ..._engine.state import DEAL, HIDDEN, NO_CARD, State, card_of, column_of
from .._stop import Stop

GAMES: Final = 100
_SEED_OF_THE_LOTS = 1
_EASY_FROM, _MEDIUM_FROM = 0.75, 0.25
_MOST_REMEMBERED = 20_000
#: The moves among which the player draws lots, in legal order, and where those it has drawn led.
_Favourites: TypeAlias = tuple[list[int], dict[int, State]]


def difficulty_of(ease: float) -> str:
    """The value of the `Difficulty` for this share of wins."""
    if ease >= _EASY_FROM:
        return "easy"
    return "medium" if ease >= _MEDIUM_FROM else "hard"


def games_won(engine: Engine, start: State, stop: Stop) -> Iterator[bool]:
    """Whether the player wins each of its games from here. They end early if it is stopped."""
    player = _Player(engine, stop)
    draw = random.Random(_SEED_OF_THE_LOTS).random
    for _ in range(GAMES):
        state = start
        while True:
            moves, results = player.favourites(state)
            if not moves:
                break
            move = moves[int(draw() * len(moves))]
            state = results.get(move) or results.setdefault(move, engine.play(state, move))
        if stop():
            return
        yield engine.is_won(state)


class _Player:
    """Its games keep meeting the same positions, so it remembers what it made of them."""

    def __init__(self, engine: Engine, stop: Stop) -> None:
        self.engine = engine
        self.stop = stop
        self._favourites: dict[State, _Favourites] = {}
        self._outlooks: dict[State, tuple[int, int]] = {}

    def favourites(self, state: State) -> _Favourites:
        if (found := self._favourites.get(state)) is None:
            if len(self._favourites) + len(self._outlooks) > _MOST_REMEMBERED:
                self._favourites, self._outlooks = {}, {}
            found = self._favourites[state] = [] if self.stop() else self._choose(state), {}
        return found

    def _choose(self, state: State) -> list[int]:
        engine = self.engine
        if builds := list(self._builds(state)):
            return _best(builds, lambda move: self._merit(state, move))
        legal = engine.legal_moves(state)
        if into_room := [
            move
            for move in legal
            if move != DEAL and (card_of(move) in state.cells or not engine.is_idle(state, move))
        ]:
            view = conceal(engine, state)
            return _best(into_room, lambda move: self._outlook(engine.play(view, move)))
        return [DEAL] if DEAL in legal else []

    def _builds(self, state: State) -> Iterator[int]:
        """The progress moves that put a card on a card."""
        for move in self.engine.card_moves(state):
            to = column_of(move)
            if to < len(state.up) and state.up[to] and not self.engine.is_idle(state, move):
                yield move

    def _merit(self, state: State, build: int) -> tuple[int, int]:
        """Whether a build makes a run pair, and whether it takes a column's whole face-up part."""
        card, onto = card_of(build), state.up[column_of(build)][-1]
        takes_all = any(pile[0] == card for pile in state.up if pile)
        return card in self.engine.run_children[onto], takes_all

    def _outlook(self, view: State) -> tuple[int, int]:
        """The empty columns and cells, and the cards turned, once all builds in sight are made."""
        passed = []
        while (outlook := self._outlooks.get(view)) is None:
            passed.append(view)
            build = None if self.stop() else next(self._builds(view), None)
            if build is None:
                room = view.up.count(b"") + view.cells.count(NO_CARD)
                outlook = room, b"".join(view.up).count(HIDDEN)
                break
            view = self.engine.play(view, build)
        self._outlooks.update(dict.fromkeys(passed, outlook))
        return outlook


def _best(moves: list[int], rate: Callable[[int], tuple[int, int]]) -> list[int]:
    if len(moves) == 1:
        return moves
    ratings = [rate(move) for move in moves]
    best = max(ratings)
    return [move for move, rating in zip(moves, ratings, strict=True) if rating == best]
