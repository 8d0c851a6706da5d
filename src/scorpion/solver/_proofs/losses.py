"""Proofs of loss. Most play a more generous game, to find a card that must move and never can.

A card cannot leave before it is face up and a parent for it is open, and a parent opens only when
the card lying on it leaves. Nor can a card go onto a parent that it *carries*: one that lies higher
up in its own column. `Relaxation` *marks* every card that could ever meet those conditions in a
game where a parent once open stays open, a marked card is in nobody's way, and the reserve covers
nothing. Every real line of play is also a line of that game. So if a card that a win needs
elsewhere stays unmarked, there is no win.

    1: 6♠ 8♥        The tops open the 8♥ and the 5♠, but the 7♥ and the 4♠ are not there to use
    2: 9♥ 5♠        them. So nothing is marked. The 8♥ and the 5♠ must move, and never can.

The argument holds for any build and fill rule, and a card may fill if any column would take it. The
carry, lift and drop rules, deals in rounds and the reserve rule only forbid moves that the generous
game allows. A run rule changes only where a win needs each card. A card in a cell is like one in an
open reserve. An unmarked card can leave the card that it lies on only for a cell, and only if the
unmarked card on it is in a cell too. So with two cells that can be emptied, a parent opens if at
most two unmarked cards are piled on it. A card that is locked for good is never marked.
"""

from collections import defaultdict

import attrs

from ..._engine.state import NO_CARD, State
from .traits import GAP, SUITS, Traits

#: What the base of a column lies on.
TABLE = NO_CARD
#: How many uses of an empty column `lacks_space` tries before it gives up, proving nothing.
_MOST_TRIALS = 400
#: With more rivals than this the count is slow, and hardly ever falls short.
_MOST_RIVALS = 4


@attrs.define
class Relaxation:
    """How far the generous game has got."""

    traits: Traits
    cells: bytes
    #: What each unmarked card lies on. One in the reserve or a cell lies on itself, so that it
    #: opens as a parent when it is played.
    beneath: dict[int, int]
    face_down: set[int]
    #: Face-down cards for which a parent is already open.
    invited: set[int]
    #: Open parents that are carried by a card that wants them.
    blocked: set[int]
    #: How many columns are empty.
    spaces: int = 0
    #: The cards that can never be lifted; and those, or others, that may not build.
    locked: bytes = b""
    held: bytes = b""
    #: With foundations: the cards that are not yet on one, and the faces that one would take.
    left: frozenset[int] = frozenset()
    wanted: frozenset[int] = frozenset()

    @staticmethod
    def at_start(traits: Traits, state: State) -> "Relaxation":
        """The table as it lies, with no parent opened yet."""
        down, cells = state.down, state.cells
        row = GAP + GAP.join(map(bytes.__add__, down, state.up))
        loose = state.reserve + cells
        beneath = dict(zip(loose + row[1:], loose + row, strict=False))
        beneath.pop(TABLE, None)
        return Relaxation(traits, cells, beneath, set(b"".join(down)), invited=set(), blocked=set())

    @staticmethod
    def by_building(traits: Traits, state: State, held: bytes = b"") -> "Relaxation":
        """All that can happen before any card fills an empty column, or a held card moves."""
        relaxed = Relaxation.at_start(traits, state)
        relaxed.locked = locked_for_good(traits, state)
        relaxed.held = relaxed.locked + held
        if state.foundations:
            relaxed.left = frozenset(state.cards()).difference(*state.foundations)
            home = b"".join(state.foundations)
            relaxed.wanted = frozenset([*range(SUITS), *[traits.faces[c] + SUITS for c in home]])
        tops = [pile[-1] if pile else TABLE for pile in state.up]
        relaxed.spread(tops if traits.engine.open_reserve else [*tops, *state.reserve])
        return relaxed

    def with_endless_space(self) -> "Relaxation":
        """Go on as if one empty column served every card, and the cells served every column."""
        dug: set[int] = set()
        while True:
            if self.spaces and (cards := self.fillers()):
                opened = [self.beneath[card] for card in cards]
                self.beneath.update(dict.fromkeys(cards, TABLE))
            elif self.cells and (opened := [*self._within_digging() - dug]):
                dug.update(opened)
            else:
                return self
            self.spread(opened)

    def play_out(self) -> bool:
        """Go on with endless space as far as it leads, and tell whether that is to a win.

        With foundations, a card is also marked if it has been uncovered, and a card of its suit
        and the rank below has gone before it. A card that goes stays open as a parent.
        """
        if not self.traits.engine.foundations:
            return not self.with_endless_space().misplaced()
        beneath, faces = self.beneath, self.traits.faces
        while True:
            free = self.left.difference(self.with_endless_space().covered(), self.locked)
            if not (going := [card for card in free if faces[card] in self.wanted]):
                return not self.left
            self.left = self.left.difference(going)
            self.wanted = self.wanted.union([faces[card] + SUITS for card in going])
            self.spread([beneath.pop(card) for card in going if card in beneath])

    def after_filling(self, card: int) -> "Relaxation":
        """A copy in which this card has used up one empty column. It knows no foundations."""
        beneath = self.beneath | {card: TABLE}
        copies = self.face_down.copy(), self.invited.copy(), self.blocked.copy()
        rest = self.spaces - 1, self.locked, self.held
        after = Relaxation(self.traits, self.cells, beneath, *copies, *rest)
        after.spread([self.beneath[card]])
        return after

    def covered(self) -> set[int]:
        return {onto for card, onto in self.beneath.items() if onto != card}

    def empty_cells(self) -> int:
        return sum([self.beneath.get(card) != card for card in self.cells])

    def fillers(self) -> list[int]:
        """The unmarked cards that an empty column would take off another card."""
        engine, fillers = self.traits.engine, self.traits.fillers
        return [
            card
            for card, onto in self.beneath.items()
            if onto != TABLE and card not in self.face_down and card not in self.locked
            # A deal may drop a card into an empty column, whatever the fill rule says.
            if card in fillers
            or (onto == card and not engine.open_reserve and card not in self.cells)
        ]

    def misplaced(self) -> list[int]:
        """The unmarked cards that do not lie where a win needs them."""
        kings, followers, face_down = self.traits.kings, self.traits.followers, self.face_down
        return [
            card
            for card, onto in self.beneath.items()
            if (
                card not in kings
                if onto == TABLE
                else onto in face_down or card not in followers[onto]
            )
        ]

    def _within_digging(self) -> set[int]:
        """The parents that open if the empty cells take the unmarked cards off them."""
        beneath = self.beneath
        opened: set[int] = set()
        level = beneath.keys() - beneath.values()
        for _ in range(self.empty_cells()):
            level = {beneath[card] for card in level if card in beneath}
            opened |= level
        return opened

    def spread(self, opened: list[int]) -> None:
        """Open these cards, and go on until no more cards can be marked."""
        while True:
            unmarked = len(self.beneath)
            # A card that has left may have carried a blocked parent out of its column.
            opened += self.blocked
            self.blocked.clear()
            self._open(opened)
            opened = self._remove_runs() if self.traits.engine.removes_runs else []
            if not (opened or (self.blocked and len(self.beneath) < unmarked)):
                return

    def _open(self, opened: list[int]) -> None:
        """Mark each card that can go on one of these, and open the card that it leaves."""
        beneath, face_down, children = self.beneath, self.face_down, self.traits.engine.children
        held = self.held
        for onto in opened:
            if onto == TABLE:
                self.spaces += 1
                continue
            if onto in face_down:
                face_down.remove(onto)
                if onto in self.invited:
                    opened.append(beneath.pop(onto))
            for card in children[onto]:
                if held and card in held:
                    continue
                if card in face_down:
                    self.invited.add(card)
                elif beneath.get(card, onto) != onto:  # it is unmarked, and lies elsewhere
                    # To see if it carries the parent, go down to it, the table or a marked card.
                    under = onto
                    while under != card and (lower := beneath.get(under, under)) != under:
                        under = lower
                    if under == card:
                        self.blocked.add(onto)
                    else:
                        opened.append(beneath.pop(card))

    def _remove_runs(self) -> list[int]:
        """Mark each King whose run could be finished, and give the cards that they leave."""
        kings = [k for k in self.traits.kings if k in self.beneath and k not in self.face_down]
        return [self.beneath.pop(king) for king in kings if self._could_finish(king)]

    def _could_finish(self, king: int) -> bool:
        """Whether each lower rank has a card that is in place, or marked."""
        beneath, followers = self.beneath, self.traits.followers
        level = {king}
        for _ in range(self.traits.engine.run_length - 1):
            level = {f for card in level for f in followers[card] if beneath.get(f, card) == card}
            if not level:
                return False
        return True


def locked_for_good(traits: Traits, state: State) -> bytes:
    """The cards that can never be lifted: not where they lie, nor where they could be carried."""
    if not (locked := traits.engine.locked):
        return b""
    found = bytearray()
    for down, up, here in zip(state.down, state.up, locked, strict=False):
        pile = down + up
        can_ride = pile.lstrip(here)  # from the lowest card that can be lifted here
        found += pile.removesuffix(can_ride)
        found += bytes([card for card in can_ride if all(card in cards for cards in locked)])
    return bytes(found)


def can_never_deal(traits: Traits, state: State) -> bool:
    """Whether the next deal needs a card in every column, and too few are in play for that."""
    if not traits.deal_needs_full_columns or traits.is_dealt(state):
        return False
    return len(b"".join((*state.up, *state.down, state.cells.replace(GAP, b"")))) < len(state.up)


def waits_for_ever(traits: Traits, state: State) -> bool:
    """Whether some card must move and never can, however many empty columns appear."""
    anything_moves = traits.anything_fills and not (traits.engine.locked or state.foundations)
    if anything_moves and b"" in state.up:
        return False
    relaxed = Relaxation.by_building(traits, state)
    if anything_moves and relaxed.spaces:
        return False
    return not relaxed.play_out()


def lacks_space(traits: Traits, state: State) -> bool:
    """The same proof, stronger and slower: an empty column holds one card until that card builds.

        1: K♥ K♠ K♣     The empty column can take the K♠ or the K♣, and is then gone for good.
        2:              Two Kings still share a column.

    It tries each order of filling. It does not dig, so it gives up if a cell can be emptied.
    """
    pending = [Relaxation.by_building(traits, state)]
    seen = set()
    trials = 0
    while pending:
        relaxed = pending.pop()
        misplaced = relaxed.misplaced()
        if not misplaced or relaxed.empty_cells() or trials > _MOST_TRIALS:
            return False
        outcomes = []
        for card in _worth_filling(relaxed, misplaced):
            trials += 1
            after = relaxed.after_filling(card)
            if _costs_nothing(relaxed, card, after):
                outcomes = [after]
                break
            outcomes.append(after)
        for after in sorted(outcomes, key=lambda after: (after.spaces, -len(after.beneath))):
            key = frozenset(after.beneath.items())
            if key not in seen:
                seen.add(key)
                pending.append(after)
    return True


def _worth_filling(relaxed: Relaxation, misplaced: list[int]) -> list[int]:
    fillers = relaxed.fillers() if relaxed.spaces else []
    if relaxed.traits.one_parent and not relaxed.blocked:
        # A card that lies on its parent would open a parent that only it can use.
        return [card for card in fillers if card in misplaced]
    return fillers


def _costs_nothing(before: Relaxation, card: int, after: Relaxation) -> bool:
    """Whether a fill can be made at once, with no other order tried.

    It can if the card frees its column again. With one parent for each card, it also can if it sets
    off builds that empty another column. Any other way to empty that column must park one of those
    same cards, until this one moves. The exceptions are a removed run and a parent that it
    unblocks, since other moves might bring those about for nothing.
    """
    if card not in after.beneath:
        return True
    traits = before.traits
    return (
        after.spaces >= before.spaces
        and traits.one_parent
        and not traits.engine.removes_runs
        and before.blocked <= after.blocked
    )


def lacks_parents(traits: Traits, state: State) -> bool:
    """A proof of loss for cards with a choice of parents: a parent holds one of them at a time.

    *Rivals* are cards that have the same parents, cannot fill an empty column, and must all move.
    When the last of them first moves, each of the others lies on a parent that has opened, or on a
    foundation. So hold one rival still in the generous game, and count the parents that open.
    There is no win if, whichever rival is held, it gets to no foundation and no parent is over.

        1: [K♠ Q♠] Q♠       Both Queens must move, since one is face down on its King. That King
        2: K♠               opens only when both have left, and the other King holds only one.

    With cells every card would have somewhere else to go. The other rules matter only as they do
    in the generous game.
    """
    engine = traits.engine
    start, others = (
        Relaxation.at_start(traits, state),
        traits.fillers + traits.kings + state.reserve,
    )
    rivals = defaultdict(list)
    for card in start.beneath if engine.foundations else start.misplaced():
        if card not in others:
            rivals[engine.parents[card]].append(card)

    def is_left_out(held: int, cards: list[int]) -> bool:
        relaxed = Relaxation.by_building(traits, state, bytes([held]))
        relaxed.play_out()
        seeking = relaxed.left.intersection(cards) if engine.foundations else cards
        opened = (start.beneath.keys() & engine.parents[held]) - relaxed.covered()
        return held in seeking and len(opened) < len(seeking)

    return any(
        1 < len(cards) <= _MOST_RIVALS and all(is_left_out(held, cards) for held in cards)
        for cards in rivals.values()
    )
