"""Play a more generous game than the real one, to find cards that must move and never can.

A card cannot leave before it is face up and a place for it is open, and a place opens only when
the card lying on it leaves. Nor can a card go onto a place that it *carries*: one that lies higher
up in its own column. `Reach` *marks* every card that could ever meet those conditions in a game
where a place once open stays open, a marked card is in nobody's way, and the reserve covers
nothing. Every real line of play is also a line of that game. So if a card that a win needs
elsewhere stays unmarked, there is no win.

    1: 6♠ 8♥        The tops open the 8♥ and the 5♠, but the 7♥ and the 4♠ are not there to use
    2: 9♥ 5♠        them. So nothing is marked. The 8♥ and the 5♠ must move, and never can.

The argument holds for any build and fill rule. A carry rule, deals in rounds and the reserve rule
only forbid moves that the generous game allows. A run rule changes only where a win needs each
card. A card in a cell is like one in an open reserve. An unmarked card can leave the card that it
lies on only for a cell, and only if the unmarked card on it is in a cell too. So with two cells
that can be emptied, a place opens if at most two unmarked cards are piled on it.
"""

from ...._engine import NO_CARD, RUN_LENGTH, State
from .traits import Traits

#: What the base of a column lies on.
TABLE = NO_CARD
_TABLE = bytes([TABLE])


class Reach:
    """How far the generous game has got."""

    __slots__ = ("beneath", "blocked", "cells", "face_down", "held", "invited", "spaces", "traits")
    traits: Traits
    #: What each unmarked card lies on. One in the reserve or a cell lies on itself, so that it
    #: opens as a place when it is played.
    beneath: dict[int, int]
    face_down: set[int]
    #: Face-down cards for which a place is already open.
    invited: set[int]
    #: Open places that are carried by a card that wants them.
    blocked: set[int]
    #: How many columns are empty.
    spaces: int
    cells: bytes
    #: A card that is not let build.
    held: int | None

    @staticmethod
    def at_start(traits: Traits, state: State) -> "Reach":
        """The table as it lies, with no place opened yet."""
        up, down, reserve, _, cells = state
        reach = Reach()
        reach.traits, reach.cells, reach.spaces, reach.held = traits, cells, 0, None
        reach.face_down, reach.invited, reach.blocked = set(b"".join(down)), set(), set()
        row = _TABLE + _TABLE.join(map(bytes.__add__, down, up))
        loose = reserve + cells
        reach.beneath = dict(zip(loose + row[1:], loose + row, strict=False))
        reach.beneath.pop(TABLE, None)
        return reach

    @staticmethod
    def by_building(traits: Traits, state: State, held: int | None = None) -> "Reach":
        """All that can happen before any card fills an empty column, or the held card builds."""
        reach = Reach.at_start(traits, state)
        reach.held = held
        tops = [pile[-1] if pile else TABLE for pile in state.up]
        reach._spread(tops if traits.engine.open_reserve else [*tops, *state.reserve])
        return reach

    def with_endless_space(self) -> "Reach":
        """Go on as if one empty column served every card, and the cells served every column."""
        dug: set[int] = set()
        while True:
            if self.spaces and (cards := self.fillers()):
                places = [self.beneath[card] for card in cards]
                self.beneath.update(dict.fromkeys(cards, TABLE))
            elif self.cells and (places := [*self._within_digging() - dug]):
                dug.update(places)
            else:
                return self
            self._spread(places)

    def after_filling(self, card: int) -> "Reach":
        """A copy in which this card has used up one empty column."""
        reach = Reach()
        reach.traits, reach.cells, reach.spaces = self.traits, self.cells, self.spaces - 1
        reach.face_down, reach.invited = self.face_down.copy(), self.invited.copy()
        reach.held = self.held
        reach.beneath, reach.blocked = self.beneath | {card: TABLE}, self.blocked.copy()
        reach._spread([self.beneath[card]])
        return reach

    def empty_cells(self) -> int:
        return sum([self.beneath.get(card) != card for card in self.cells])

    def fillers(self) -> list[int]:
        """The unmarked cards that an empty column would take off another card."""
        engine = self.traits.engine
        return [
            card
            for card, place in self.beneath.items()
            if place != TABLE and card not in self.face_down
            # A deal may drop a card into an empty column, whatever the fill rule says.
            if card in engine.fillers
            or (place == card and not engine.open_reserve and card not in self.cells)
        ]

    def misplaced(self) -> list[int]:
        """The unmarked cards that do not lie where a win needs them."""
        kings, heirs, face_down = self.traits.kings, self.traits.heirs, self.face_down
        return [
            card
            for card, place in self.beneath.items()
            if (
                card not in kings
                if place == TABLE
                else place in face_down or card not in heirs[place]
            )
        ]

    def _within_digging(self) -> set[int]:
        """The places that open if the empty cells take the unmarked cards off them."""
        beneath = self.beneath
        places: set[int] = set()
        level = beneath.keys() - beneath.values()
        for _ in range(self.empty_cells()):
            level = {beneath[card] for card in level if card in beneath}
            places |= level
        return places

    def _spread(self, places: list[int]) -> None:
        """Open these places, and go on until no more cards can be marked."""
        while True:
            unmarked = len(self.beneath)
            # A card that has left may have carried a blocked place out of its column.
            places += self.blocked
            self.blocked.clear()
            self._open(places)
            places = self._remove_runs() if self.traits.engine.removes_runs else []
            if not (places or (self.blocked and len(self.beneath) < unmarked)):
                return

    def _open(self, places: list[int]) -> None:
        """Mark each card that can go to one of these places, and open the place that it leaves."""
        beneath, face_down, children = self.beneath, self.face_down, self.traits.engine.children
        held = self.held
        for place in places:
            if place == TABLE:
                self.spaces += 1
                continue
            if place in face_down:
                face_down.remove(place)
                if place in self.invited:
                    places.append(beneath.pop(place))
            for card in children[place]:
                if card == held:
                    continue
                if card in face_down:
                    self.invited.add(card)
                elif beneath.get(card, place) != place:
                    under = place  # go down the column, to see whether the card carries the place
                    while under != card and under != (under := beneath.get(under, under)):
                        pass
                    if under == card:
                        self.blocked.add(place)
                    else:
                        places.append(beneath.pop(card))

    def _remove_runs(self) -> list[int]:
        """Mark each King whose run could be finished, and give the places that they leave."""
        kings = [k for k in self.traits.kings if k in self.beneath and k not in self.face_down]
        return [self.beneath.pop(king) for king in kings if self._could_finish(king)]

    def _could_finish(self, king: int) -> bool:
        """Whether each lower rank has a card that is in place, or marked."""
        beneath, heirs = self.beneath, self.traits.heirs
        level = {king}
        for _ in range(RUN_LENGTH - 1):
            level = {h for card in level for h in heirs[card] if beneath.get(h, card) == card}
            if not level:
                return False
        return True
