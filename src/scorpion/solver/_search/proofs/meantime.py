"""What could happen before the next deal, with one place for each card and only Kings in spaces.

A card then moves at most once, and only after certain others have. `Meantime` lists at least every
card that can move, with those others. From that it tells whether a build can be *shut out*: whether
the card can come to carry its own place. That takes a *chain* from the place to the card, in which
each step goes from a card to the face-up one that it lies on now, or to its place.

    1: 4♥ 9♠        The 9♠ lies on the 4♥, which can go on the 5♥, which lies on the 8♠. That is a
    2: 8♠ 5♥        chain from the 9♠ to the 8♠, so the build of the 8♠ can be shut out.
"""

from typing import TypeAlias

from ...._engine import NO_CARD, State
from .traits import Traits

_GAP = bytes([NO_CARD])
#: Past this many partial chains, it is assumed that one of them gets there.
_MOST_CHAINS = 200

#: A set of cards, with one bit for each.
_Cards: TypeAlias = int


class Meantime:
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

        self._call([(card, 0) for pile in state.up if pile for card in traits.heirs[pile[-1]]])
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
        heirs, called_once, all_needs = self._traits.heirs, self._called_once, self._needs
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
            if heirs[under]:
                calls.append((heirs[under][0], needs))
            if under in face_down:
                calls.append((under, needs))
