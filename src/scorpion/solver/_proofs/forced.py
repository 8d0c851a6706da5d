"""Try builds in one order, where the order cannot matter.

With one place for each card, a card must go to its place some time, and no other card can. So an
open build stays open, and works as well early as late, unless it is first *shut out*: the card
comes to carry its own place. Any winning line in which that does not happen still wins with the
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

from typing import TypeAlias

from ..._engine import DEAL, NO_CARD, STRIDE, ReserveRule, State
from .traits import Traits

#: The cards whose builds are withheld.
Withheld: TypeAlias = frozenset[int]
NOTHING: Withheld = frozenset()
#: A set of cards, with one bit for each.
_Cards: TypeAlias = int

_GAP = bytes([NO_CARD])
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
    if engine.removes_runs or engine.cells or engine.carried:
        return False
    if state.reserve and (engine.open_reserve or engine.reserve_rule != ReserveRule.WHEN_STUCK):
        return False
    return traits.one_place and traits.only_kings_fill


class _Meantime:
    """What could happen before the next deal, where the argument above holds.

    A card then moves at most once, and only after certain others have. `_Meantime` lists at least
    every card that can move, with those others. From that it tells whether a build can be *shut
    out*: whether the card can come to carry its own place. That takes a *chain* from the place to
    the card, in which each step goes from a card to the face-up one that it lies on now, or to its
    place.

        1: 4♥ 9♠        The 9♠ lies on the 4♥, which can go on the 5♥, which lies on the 8♠. That
        2: 8♠ 5♥        is a chain from the 9♠ to the 8♠, so the build of the 8♠ can be shut out.
    """

    def __init__(self, traits: Traits, state: State) -> None:
        self._traits = traits
        row = _GAP + _GAP.join(map(bytes.__add__, state.down, state.up))
        self._on_table = row
        #: For each card on the table, the one that it lies on, or `NO_CARD`.
        self._beneath = bytes.maketrans(row[1:], row[:-1])
        self._face_down = b"".join(state.down)
        #: For each card that can move, all that must have moved by then, with itself.
        self._needs: dict[int, _Cards] = {}
        self._called_once: dict[int, _Cards] = {}
        #: What each way to empty a column needs.
        self._spaces: list[_Cards] = [0] * state.up.count(b"")

        self._call([(card, 0) for pile in state.up if pile for card in traits.followers[pile[-1]]])
        if self._spaces:
            needs = -1
            for space in self._spaces:  # any one will do, so a King needs only what they all need
                needs &= space
            self._call([(king, needs) for king in traits.engine.fillers])

    def can_shut_out(self, card: int, unmoved: list[int]) -> bool:
        """Whether a chain can form from the card's place to the card, while some cards stay."""
        beneath, face_down, needs = self._beneath, self._face_down, self._needs
        places = self._traits.engine.parents
        # Each chain has reached a card. Some cards must have moved for it, and some must not.
        chains = [(places[card][0], 0, 0, sum([1 << other for other in unmoved]))]
        for link, passed, moved, stayed in chains:
            while link != card:
                bit = 1 << link
                if bit & passed:
                    break
                passed |= bit
                if link in needs and places[link] and not needs[link] & stayed:
                    chains.append((places[link][0], passed, moved | needs[link], stayed))
                link, stayed = beneath[link], stayed | bit
                if bit & moved or link == NO_CARD or link in face_down:
                    break
            else:
                return True
            if len(chains) > _MOST_CHAINS:
                return True
        return False

    def _call(self, calls: list[tuple[int, _Cards]]) -> None:
        """Move these cards, and each that they open a place for.

        A face-down card is called twice: when its place opens, and when it is turned up.
        """
        on_table, beneath, face_down = self._on_table, self._beneath, self._face_down
        followers, called_once, all_needs = self._traits.followers, self._called_once, self._needs
        for card, needs in calls:
            if card in face_down:
                if card not in called_once:
                    called_once[card] = needs
                    continue
                needs |= called_once[card]
            elif card not in on_table:
                continue
            all_needs[card] = needs = needs | 1 << card
            under = beneath[card]
            if under == NO_CARD:
                self._spaces.append(needs)
                continue
            if followers[under]:
                calls.append((followers[under][0], needs))
            if under in face_down:
                calls.append((under, needs))
