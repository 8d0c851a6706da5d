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

from ...._engine import DEAL, STRIDE, ReserveRule, State
from .meantime import Meantime
from .traits import Traits

#: The cards whose builds are withheld.
Withheld: TypeAlias = frozenset[int]
NOTHING: Withheld = frozenset()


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
        meantime = Meantime(traits, state)
        if not _all_can_be_shut_out(meantime, withheld):
            return {}
        for card in free:
            if not meantime.can_shut_out(card, [card]):
                return {builds[card]: withheld}
    choices = {builds[card]: withheld.union(free[:turn]) for turn, card in enumerate(free)}
    others = [move for move in moves if move == DEAL or not up[move % STRIDE]]
    return choices | dict.fromkeys(others, withheld.union(free))


def _all_can_be_shut_out(meantime: Meantime, withheld: Withheld) -> bool:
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
