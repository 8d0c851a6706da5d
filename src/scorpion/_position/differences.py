"""Tell as events how one table becomes any other with the same cards.

Only cards that are face up on one of the two tables are named. Face-down cards all look alike, so
they move only where a pile's count of them changes.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count, takewhile
from typing import TypeAlias

from .._base.errors import ScorpionError
from .._cards.card import Card, write_cards
from .._engine.engine import Engine
from .._engine.piles import piles_of
from .._engine.state import DEAL, TO_CELL, TO_FOUNDATION, State, move_of
from .columns import AnyPlace, Cell, Foundation, Place, place_in
from .events import (
    CardHidden,
    CardsMoved,
    CardTurned,
    Event,
    HiddenCardMoved,
    RunRemoved,
    RunReturned,
)

#: A card, or a number that stands for some card's back.
_Piece: TypeAlias = Card | int


def move_between(engine: Engine, before: State, after: State) -> int | None:
    """The one move that makes the change, if there is one, whether or not the rules allow it."""
    moves = [DEAL] if before.reserve and not engine.open_reserve else []
    for card in range(len(engine.cards)):
        if (source := engine.source(before, card)) is not None:
            moves += [move_of(card, to) for to in range(len(before.up)) if to != source]
            if not engine.cell_fault(before, card, source):
                moves.append(move_of(card, TO_CELL))
            if not engine.foundation_fault(before, card, source):
                moves.append(move_of(card, TO_FOUNDATION))
    return next((move for move in moves if engine.play(before, move) == after), None)


class Table:
    """A table as plain lists, which the steps of `become` change as they yield their events."""

    def __init__(self, engine: Engine, state: State) -> None:
        #: The columns by index, and the reserve under None.
        self.piles: dict[int | None, list[_Piece]] = defaultdict(list)
        #: The piles at which cards come and go only singly, on top.
        self.shelves: dict[Cell | Foundation, list[Card]] = defaultdict(list)
        self.removed: list[tuple[Card, ...]] = []
        self.cards = set(engine.decode(state.cards()))
        self.hidden: set[Card] = set()
        for pile in piles_of(engine, state):
            cards = engine.decode(pile.down + pile.up)
            self.hidden.update(cards[: len(pile.down)])
            match place_in(pile, 0):
                case Place(column):
                    self.piles[column] += cards
                case None:
                    self.removed.append(cards)
                case place:
                    self.shelves[place] += cards

    def _find(self, piece: _Piece) -> Place:
        """Where it lies; or the base of the first column, for one that is in no pile."""
        found = (Place(key, pile.index(piece)) for key, pile in self.piles.items() if piece in pile)
        return next(found, Place(0, 0))

    def _put_on_top(self, pile: int | None, cards: tuple[Card, ...]) -> Place:
        self.piles[pile] += cards
        return self._find(cards[0])

    def become(self, goal: "Table") -> Iterator[Event]:
        if self.cards != goal.cards:
            raise ScorpionError("the two tables do not have the same cards")
        leaving = [run for run in goal.removed if run not in self.removed]
        yield from self._bring_back(goal)
        for card in sorted(self.hidden - goal.hidden):
            yield CardTurned(card, self._find(card))
        yield from self._fill_shelves(goal)
        for card in sorted(goal.hidden - self.hidden):
            yield CardHidden(card, self._find(card))
        for run in leaving:  # each is first gathered at the top of its highest card's column
            goal._put_on_top(self._find(run[0]).column or 0, run)
        self._forget_hidden_cards(goal)
        yield from self._arrange(goal)
        for run in reversed(leaving):
            source = self._find(run[0])
            del self.piles[source.column][source.index :]
            self.removed = sorted([*self.removed, run], key=write_cards)
            yield RunRemoved(run, source, self.removed.index(run))

    def _bring_back(self, goal: "Table") -> Iterator[Event]:
        """Put on the piles the removed runs and the shelves' cards that do not stay as they are."""
        for slot, run in reversed(list(enumerate(self.removed))):
            if run not in goal.removed:
                del self.removed[slot]
                yield RunReturned(run, self._put_on_top(goal._find(run[0]).column or 0, run), slot)
        for place, shelf in self.shelves.items():
            while shelf != goal.shelves[place][: len(shelf)]:
                card = shelf.pop()
                yield CardsMoved([card], place, self._put_down(card, place, goal))

    def _put_down(self, card: Card, source: AnyPlace, goal: "Table") -> AnyPlace:
        """Between a cell and a foundation a card goes straight, if that is ready for it."""
        for place, wanted in goal.shelves.items():
            shelf = self.shelves.get(place)
            is_ready = shelf is not None and [*shelf, card] == wanted[: len(shelf) + 1]
            if is_ready and type(place) is not type(source):
                self.shelves[place].append(card)
                return place
        return self._put_on_top(goal._find(card).column, (card,))

    def _fill_shelves(self, goal: "Table") -> Iterator[Event]:
        for place, wanted in goal.shelves.items():
            for card in wanted[len(self.shelves[place]) :]:
                source = self._find(card)
                del self.piles[source.column][source.index]
                yield CardsMoved([card], source, place)

    def _forget_hidden_cards(self, goal: "Table") -> None:
        """Number the backs on both tables, so that as many as can stay in their pile."""
        numbers, spare, lacking = count(), list[int](), []
        for key in [*self.piles, *(key for key in goal.piles if key not in self.piles)]:
            here, there = self.piles[key], goal.piles[key]
            backs = [index for index, piece in enumerate(here) if piece in goal.hidden]
            wanted = [index for index, piece in enumerate(there) if piece in goal.hidden]
            for index in backs:
                here[index] = number = next(numbers)
                if wanted:
                    there[wanted.pop(0)] = number
                else:
                    spare.append(number)
            lacking += [(there, index) for index in wanted]
        for (there, index), number in zip(lacking, spare, strict=True):
            there[index] = number

    def _arrange(self, goal: "Table") -> Iterator[Event]:
        """Bring each piece to its pile, and only then put each pile in order."""
        for key, wanted in goal.piles.items():
            for index, piece in enumerate(wanted):
                if piece not in self.piles[key]:
                    beneath = self.piles[key].index(wanted[index - 1]) if index else -1
                    yield self._move(wanted[index:], Place(key, beneath + 1))
        for key, wanted in goal.piles.items():
            for index, piece in enumerate(wanted):
                if self.piles[key][index] != piece:
                    yield self._move(wanted[index:], Place(key, index))

    def _move(self, wanted: list[_Piece], target: Place) -> Event:
        """Move the first piece, with as many of the next ones as already lie on it."""
        source = self._find(wanted[0])
        pile = self.piles[source.column]
        pairs = takewhile(
            lambda pair: pair[0] == pair[1] and isinstance(pair[0], Card),
            zip(wanted, pile[source.index :], strict=False),
        )
        cards = [card for card, _ in pairs if isinstance(card, Card)]
        pieces = wanted[: len(cards) or 1]
        del pile[source.index : source.index + len(pieces)]
        self.piles[target.column][target.index : target.index] = pieces
        return CardsMoved(cards, source, target) if cards else HiddenCardMoved(source, target)
