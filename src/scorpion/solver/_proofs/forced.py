"""Try builds in one order, where the order cannot matter.

With one parent for each card, a card must go to its parent some time, and no other card can. So an
open build stays open, and works as well early as late, unless it is first *shut out*: the card
comes to carry its own parent. Any winning line in which that does not happen still wins with the
build brought to its front. Two rules follow.

1. A build that cannot be shut out is *forced*: no other move need be tried.
2. Otherwise each build is tried first in turn, and is *withheld* from the moves tried after it,
   until it has been shut out. Lines that never shut it out were covered by trying it first. So if
   a withheld build can no longer be shut out, there is nothing new to find.

    1: 4♥ 9♠        The 2♣ is forced. After it, the 8♠ and the 4♥ can each shut out the other, so
    2: 8♠ 5♥        both are tried. With the 5♥ in a column of its own, the 8♠ would be forced too.
    3: K♣ 2♣
    4: 3♣

The argument needs only Kings in empty columns, runs that stay, and no cells or carry rule: each of
these gives other ways for a build to matter. Before a deal, of the whole reserve or of a round, it
holds if the deal waits until play is stuck. The build then comes before that deal in every line,
and early or late it leaves the same table for it.
"""

from functools import reduce
from operator import and_
from typing import TypeAlias

from ..._engine.state import DEAL, NO_CARD, STRIDE, State
from ..._engine.terms import ReserveRule
from .traits import GAP, Traits

#: The cards whose builds are withheld.
Withheld: TypeAlias = frozenset[int]
NOTHING: Withheld = frozenset()
#: A set of cards, with one bit for each.
_Cards: TypeAlias = int

#: Past this many partial chains, it is assumed that one of them gets there.
_MOST_CHAINS = 200


def in_one_order(
    traits: Traits, state: State, moves: list[int], withheld: Withheld
) -> dict[int, Withheld]:
    """The moves to try, each with the cards that are withheld after it."""
    if not _argument_holds(traits, state):
        return dict.fromkeys(moves, NOTHING)
    up = state.up
    builds = {move // STRIDE: move for move in moves if move != DEAL and up[move % STRIDE]}
    withheld = withheld.intersection(builds)  # one that has been shut out is free again
    free = [card for card in builds if card not in withheld]
    if builds and len(moves) > 1:
        meantime = _Meantime(traits, state)
        if not _all_can_be_shut_out(meantime, withheld):
            return {}
        for card in free:
            if not meantime.can_shut_out(card, [card]):
                return {builds[card]: withheld}
    choices = {builds[card]: withheld.union(free[:turn]) for turn, card in enumerate(free)}
    others = [move for move in moves if move == DEAL or not up[move % STRIDE]]
    return choices | dict.fromkeys(others, withheld.union(free))


def _all_can_be_shut_out(meantime: "_Meantime", withheld: Withheld) -> bool:
    """One of them must be shut out while none has moved, then one of the others, and so on."""
    waiting = [*withheld]
    while waiting:
        for card in waiting:
            if meantime.can_shut_out(card, waiting):
                waiting.remove(card)
                break
        else:
            return False
    return True


def _argument_holds(traits: Traits, state: State) -> bool:
    engine = traits.engine
    if engine.removes_runs:
        return False
    if state.reserve and (engine.open_reserve or engine.reserve_rule != ReserveRule.WHEN_STUCK):
        return False
    return traits.one_parent and traits.only_kings_fill


class _Meantime:
    """What could happen before the next deal, where the argument above holds.

    A card then moves at most once, and only after certain others have. This lists at least every
    card that can move, with those others. To shut out a build takes a *chain* from the parent to
    the card, in which each link goes from a card to the face-up one that it lies on, or to its
    parent.

        1: 4♥ 9♠        The 9♠ lies on the 4♥, which can go on the 5♥, which lies on the 8♠. That
        2: 8♠ 5♥        is a chain from the 9♠ to the 8♠, so the build of the 8♠ can be shut out.
    """

    def __init__(self, traits: Traits, state: State) -> None:
        self._traits = traits
        row = GAP + GAP.join(map(bytes.__add__, state.down, state.up))
        self._on_table = row
        #: For each card on the table, the one that it lies on, or `NO_CARD`.
        self._beneath = bytes.maketrans(row[1:], row[:-1])
        self._face_down = b"".join(state.down)
        #: For each card that can move, all that must have moved by then, with itself.
        self._needs: dict[int, _Cards] = {}
        #: The same for a face-down card that is turned up or has an open parent, but not yet both.
        self._half_ready: dict[int, _Cards] = {}
        #: What each way to empty a column needs.
        self._spaces: list[_Cards] = [0] * state.up.count(b"")

        self._move([(card, 0) for pile in state.up if pile for card in traits.followers[pile[-1]]])
        if self._spaces:  # any one will do, so a King needs only what they all need
            needs = reduce(and_, self._spaces)
            self._move([(king, needs) for king in traits.engine.fillers])

    def can_shut_out(self, card: int, unmoved: list[int]) -> bool:
        """Whether a chain can form from the card's parent to the card, while some cards stay."""
        beneath, face_down, needs = self._beneath, self._face_down, self._needs
        parents = self._traits.engine.parents
        # A chain is the card that it has reached, the cards that it has passed, those that must
        # have moved for it to form, and those that must have stayed. No card can do both.
        chains = [(parents[card][0], 0, 0, sum([1 << other for other in unmoved]))]
        for link, passed, moved, stayed in chains:
            while link != card:
                bit = 1 << link
                if bit & passed:
                    break
                passed |= bit
                # Either this card goes to its parent, which is a new chain to follow later...
                if link in needs and parents[link] and not needs[link] & stayed:
                    chains.append((parents[link][0], passed, moved | needs[link], stayed))
                link, stayed = beneath[link], stayed | bit  # ...or it stays where it lies.
                if bit & moved or link == NO_CARD or link in face_down:
                    break
            else:
                return True
            if len(chains) > _MOST_CHAINS:
                return True
        return False

    def _move(self, ready: list[tuple[int, _Cards]]) -> None:
        """Note that these cards can move, each after the cards given with it, and what follows."""
        beneath, face_down, followers = self._beneath, self._face_down, self._traits.followers
        for card, needs in ready:
            if card in face_down:
                if card not in self._half_ready:
                    self._half_ready[card] = needs
                    continue
                needs |= self._half_ready[card]
            elif card not in self._on_table:
                continue
            self._needs[card] = needs = needs | 1 << card
            uncovered = beneath[card]
            if uncovered == NO_CARD:
                self._spaces.append(needs)
                continue
            if followers[uncovered]:  # a parent opens
                ready.append((followers[uncovered][0], needs))
            if uncovered in face_down:  # a card turns up
                ready.append((uncovered, needs))
