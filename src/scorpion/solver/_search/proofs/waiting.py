"""Proof of loss without search: find cards that must move and never can.

The argument holds for any build and fill rule. A card cannot leave its place before it is face
up and a place for it is open, and a place opens only when the card lying on it leaves. Nor can
it go onto a card that it still carries. `Reach` marks every card that could ever meet those
conditions in a game more generous than the real one: a place once open stays open, a card that
has left is in nobody's way, and the reserve covers nothing. Every real line of play is also a
line of that game. So if a card that a win needs elsewhere stays unmarked, there is no win.
"""

from __future__ import annotations

from ...._engine import RUN_LENGTH, State
from .traits import Traits

TABLE = -1
#: How many uses of an empty column `lacks_space` tries before it gives up.
_MOST_TRIALS = 400


class Reach:
    """How far the generous game has got."""

    __slots__ = ("beneath", "blocked", "face_down", "invited", "spaces", "traits")
    traits: Traits
    #: What each unmarked card lies on. A reserve card lies on itself: once played, it is a place.
    beneath: dict[int, int]
    face_down: set[int]
    #: Face-down cards for which a place is already open.
    invited: set[int]
    #: Open places that are carried by a card that wants them.
    blocked: list[int]
    spaces: int

    @staticmethod
    def by_building(traits: Traits, state: State) -> Reach:
        """All that can happen before any card goes into an empty column."""
        up, down, reserve, _, _ = state
        reach = Reach()
        reach.traits, reach.invited, reach.blocked, reach.spaces = traits, set(), [], 0
        reach.face_down = set(b"".join(down))
        reach.beneath = beneath = {card: card for card in reserve}
        opened = [] if traits.engine.open_reserve else list(reserve)
        for shown, hidden in zip(up, down, strict=True):
            pile = [TABLE, *hidden, *shown]
            opened.append(pile[-1])
            beneath.update(zip(hidden + shown, pile, strict=False))
        reach.spread(opened)
        return reach

    def spread(self, opened: list[int]) -> None:
        """Open these places, and mark every card that can then build."""
        beneath, face_down, children = self.beneath, self.face_down, self.traits.engine.children
        while opened:
            unmarked = len(beneath)
            opened += dict.fromkeys(self.blocked)
            self.blocked = []
            for place in opened:
                if place == TABLE:
                    self.spaces += 1
                    continue
                if place in face_down:
                    face_down.remove(place)
                    if place in self.invited:
                        opened.append(beneath.pop(place))
                for card in children[place]:
                    if card in face_down:
                        self.invited.add(card)
                    elif card in beneath:
                        under = place
                        while under != card and under != (under := beneath.get(under, under)):
                            pass
                        if under == card:
                            self.blocked.append(place)
                        else:
                            opened.append(beneath.pop(card))
            opened = self._removals() if self.traits.engine.removes_runs else []
            if self.blocked and len(beneath) < unmarked:
                opened.append(self.blocked.pop())

    def _removals(self) -> list[int]:
        """A King also leaves when each lower rank has a card in place, or able to move."""
        beneath, heirs, opened = self.beneath, self.traits.heirs, []
        for king in self.traits.kings:
            if king in beneath and king not in self.face_down:
                level = {king}
                for _ in range(RUN_LENGTH - 1):
                    level = {
                        h for card in level for h in heirs[card] if beneath.get(h, card) == card
                    }
                    if not level:
                        break
                else:
                    opened.append(beneath.pop(king))
        return opened

    def fillers(self) -> list[int]:
        """The unmarked cards that an empty column would take off another card."""
        allowed = self.traits.engine.fillers
        # The deal may drop a reserve card into an empty column, whatever the fill rule says.
        return [
            card
            for card, place in self.beneath.items()
            if (card in allowed or place == card) and place != TABLE and card not in self.face_down
        ]

    def with_endless_space(self) -> Reach:
        """Go on as if one empty column served every card that may fill it."""
        while self.spaces and (cards := self.fillers()):
            places = [self.beneath[card] for card in cards]
            self.beneath.update(dict.fromkeys(cards, TABLE))
            self.spread(places)
        return self

    def after_filling(self, card: int) -> Reach:
        """A copy in which this card has used up one empty column."""
        reach = Reach()
        reach.traits, reach.blocked, reach.spaces = self.traits, self.blocked, self.spaces - 1
        reach.face_down, reach.invited = self.face_down.copy(), self.invited.copy()
        reach.beneath = self.beneath | {card: TABLE}
        reach.spread([self.beneath[card]])
        return reach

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


def waits_for_ever(traits: Traits, state: State) -> bool:
    """Whether some card must move and never can, however many empty columns appear."""
    if not traits.plain or (traits.anything_fills and b"" in state.up):
        return False
    reach = Reach.by_building(traits, state)
    return not (traits.anything_fills and reach.spaces) and bool(
        reach.with_endless_space().misplaced()
    )


def lacks_space(traits: Traits, state: State) -> bool:
    """The same proof, stronger and dearer: an empty column holds one card until that card builds.

    It tries each order of filling. A card that frees its column again costs nothing and marks
    more cards, so it is taken at once with no other order tried.
    """
    pending = [Reach.by_building(traits, state)]
    seen = set()
    trials = 0
    while pending:
        reach = pending.pop()
        misplaced = reach.misplaced()
        if not misplaced:
            return False
        outcomes = []
        for card in reach.fillers() if reach.spaces else ():
            if traits.one_place and not reach.blocked and card not in misplaced:
                continue  # it would open a place that only it can use
            trials += 1
            after = reach.after_filling(card)
            if card not in after.beneath:
                outcomes = [after]
                break
            outcomes.append(after)
        if trials > _MOST_TRIALS:
            return False
        for after in sorted(outcomes, key=lambda after: (after.spaces, -len(after.beneath))):
            key = frozenset(after.beneath.items())
            if key not in seen:
                seen.add(key)
                pending.append(after)
    return True
