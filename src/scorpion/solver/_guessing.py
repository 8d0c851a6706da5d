"""Guess the hidden cards."""

import random
from collections.abc import Iterator

from .._engine import HIDDEN, Engine, State


def guesses(engine: Engine, view: State) -> Iterator[State]:
    """Positions that look like this view. The view is the only seed, so they always repeat."""
    up, down, reserve, removed, _ = view
    known = b"".join((*up, reserve, *removed))
    unseen = [card for card in range(len(engine.cards)) if card not in known]
    draw = random.Random(b"\xff".join((*up, *down, reserve))).random
    while True:
        cards = bytes(sorted(unseen, key=lambda _: draw()))
        piles = []
        for pile in down:
            piles.append(cards[: len(pile)])
            cards = cards[len(pile) :]
        dealt = cards[: len(reserve)] if HIDDEN in reserve else reserve
        yield State(up, tuple(piles), dealt, removed, view.cells)
