"""Two proofs of loss without search, from the generous game of `reach`."""

from ...._engine import State
from .reach import Reach
from .traits import Traits

#: How many uses of an empty column `lacks_space` tries before it gives up, proving nothing.
_MOST_TRIALS = 400


def waits_for_ever(traits: Traits, state: State) -> bool:
    """Whether some card must move and never can, however many empty columns appear."""
    if traits.anything_fills and b"" in state.up:
        return False
    reach = Reach.by_building(traits, state)
    if traits.anything_fills and reach.spaces:
        return False
    return bool(reach.with_endless_space().misplaced())


def lacks_space(traits: Traits, state: State) -> bool:
    """The same proof, stronger and dearer: an empty column holds one card until that card builds.

        1: K♥ K♠ K♣     The empty column can take the K♠ or the K♣, and is then gone for good.
        2:              Two Kings still share a column.

    It tries each order of filling. It does not dig, so it gives up if a cell can be emptied.
    """
    pending = [Reach.by_building(traits, state)]
    seen = set()
    trials = 0
    while pending:
        reach = pending.pop()
        misplaced = reach.misplaced()
        if not misplaced or reach.empty_cells() or trials > _MOST_TRIALS:
            return False
        outcomes = []
        for card in _worth_filling(reach, misplaced):
            trials += 1
            after = reach.after_filling(card)
            if _costs_nothing(reach, card, after):
                outcomes = [after]
                break
            outcomes.append(after)
        for after in sorted(outcomes, key=lambda after: (after.spaces, -len(after.beneath))):
            key = frozenset(after.beneath.items())
            if key not in seen:
                seen.add(key)
                pending.append(after)
    return True


def _worth_filling(reach: Reach, misplaced: list[int]) -> list[int]:
    fillers = reach.fillers() if reach.spaces else []
    if reach.traits.one_place and not reach.blocked:
        # A card that lies on its place would open a place that only it can use.
        return [card for card in fillers if card in misplaced]
    return fillers


def _costs_nothing(before: Reach, card: int, after: Reach) -> bool:
    """Whether a fill can be made at once, with no other order tried.

    It can if the card frees its column again. With one place for each card, it also can if it sets
    off builds that empty another column. Any other way to empty that column must park one of those
    same cards, until this one moves. The exceptions are a removed run and a place that it unblocks,
    since other moves might bring those about for nothing.
    """
    if card not in after.beneath:
        return True
    traits = before.traits
    return (
        after.spaces >= before.spaces
        and traits.one_place
        and not traits.engine.removes_runs
        and before.blocked <= after.blocked
    )
