"""Find a build that must be made some time, and that nothing is lost by making now.

The argument needs one place for each card, only Kings in empty columns, and runs that stay. No
other card can then take the place, so the build stays open and works as well early as late, unless
the card can come to carry its own place. That takes a chain from the place to the card, in which
each link goes from a card to the one it lies on, or to one it could build on in the meantime. With
no such chain, any winning line still wins with this build brought to its front.

Before the deal this holds if the deal waits until play is stuck. The build then comes before the
deal in every line, and early or late it leaves the same table for it.
"""

from typing import TypeAlias

from ...._engine import NO_CARD, STRIDE, State
from .traits import Traits

_GAP = bytes([NO_CARD])

#: A build that may come, as three sets of bits: the card's index in the table, the indexes of its
#: place and all beneath that, and the columns whose present top must be built on first.
_Link: TypeAlias = tuple[int, int, int]


def forced_move(traits: Traits, state: State) -> int | None:
    """The first such build, or None if there is none or the argument does not hold."""
    engine = traits.engine
    up, down, reserve, _, _ = state
    if not (traits.one_place and traits.only_kings_fill) or engine.removes_runs:
        return None
    if reserve and (engine.open_reserve or engine.reserve_rule != "when-stuck"):
        return None
    # The columns in a row, each from its base up, with a gap before it.
    table = _GAP + _GAP.join(map(bytes.__add__, down, up))
    face_down = b"".join(down)
    links = _coming_builds(traits, up, table, face_down)
    for to, column in enumerate(up):
        for card in traits.heirs[column[-1]] if column else ():
            if card in table and card not in face_down:
                meantime = [link for link in links if not link[2] >> to & 1]
                if not _chain(_pile_bits(table, column[-1]), meantime) >> table.index(card) & 1:
                    return card * STRIDE + to
    return None


def _pile_bits(table: bytes, top: int) -> int:
    index = table.index(top)
    return (2 << index) - (2 << table.rindex(NO_CARD, 0, index))


def _chain(reached: int, links: list[_Link]) -> int:
    while True:
        before = reached
        for card, pile, _ in links:
            if card & reached:
                reached |= pile
        if reached == before:
            return reached


def _coming_builds(
    traits: Traits, up: tuple[bytes, ...], table: bytes, face_down: bytes
) -> list[_Link]:
    """At least every build that can be made before the deal."""
    heirs, parents = traits.heirs, traits.engine.parents
    links = []
    # A card is called when it has somewhere to go, and once more if it has to be turned up.
    calls = [(card, 1 << to) for to, pile in enumerate(up) if pile for card in heirs[pile[-1]]]
    called_once: dict[int, int] = {}
    spaces = [0] * up.count(b"")
    for kings_may_move in (False, True):
        if kings_may_move and spaces:
            needs = -1
            for space in spaces:  # any one will do, so a King needs only what they all need
                needs &= space
            calls += [(king, needs) for king in traits.engine.fillers]
        while calls:
            card, needs = calls.pop()
            index = table.find(card)
            if index < 0:
                continue
            if card in face_down:
                if card not in called_once:
                    called_once[card] = needs
                    continue
                needs |= called_once[card]
            for place in parents[card]:
                links.append((1 << index, _pile_bits(table, place), needs))
            under = table[index - 1]
            if under == NO_CARD:
                spaces.append(needs)
                continue
            for heir in heirs[under]:
                calls.append((heir, needs))
            if under in face_down:
                calls.append((under, needs))
    return links
