"""Which moves a search may leave out. The two long arguments are in `forced` and `losses`."""

from collections.abc import Iterable

from ..._engine.engine import Engine
from ..._engine.state import NO_CARD, STRIDE, State, move_of
from .forced import NOTHING, Withheld, in_one_order
from .losses import can_never_deal, lacks_parents, lacks_space, waits_for_ever
from .traits import GAP, SOUND_FOR, Traits

_NEXT_PILE = b"\xff"
_TURNED = b"\xfd"


class Pruner:
    def __init__(self, engine: Engine, proofs: Iterable[str] = SOUND_FOR) -> None:
        self.engine, self.traits = engine, Traits(engine, proofs)

    def key(self, state: State) -> bytes | State:
        """Equal only for positions that play alike, among those reached from one start."""
        return _symmetric_key(self.traits, state) if "symmetry" in self.traits.proofs else state

    def moves(self, state: State) -> list[int]:
        """Some of the legal moves. If any move can win, one of these can. A view will do."""
        traits = self.traits
        if "safe_builds" in traits.proofs and (safe := _safe_build(traits, state)) is not None:
            return [safe]
        # Such a card must go to its foundation some time, and until then is only in the way.
        if state.foundations and "safe_homes" in traits.proofs:
            for move in self.engine.safe_moves(state):
                return [move]
        moves = self.engine.legal_moves(state)
        if b"" in state.up:
            if "symmetry" in traits.proofs and not traits.column_kinds:
                moves = _without_mirrors(self.engine, state, moves)
            if "early_fills" in traits.proofs:
                moves = _without_early_fills(traits, state, moves)
        return moves

    def fewest_moves(self, state: State, withheld: Withheld) -> dict[int, Withheld]:
        """Slower than `moves`, and only for a search that hands on what each move withholds."""
        moves = self.moves(state)
        if "forced_moves" not in self.traits.proofs:
            return dict.fromkeys(moves, NOTHING)
        return in_one_order(self.traits, state, moves, withheld)

    def is_dead(self, state: State, *, thorough: bool = False) -> bool:
        """True only with proof that there is no win."""
        traits = self.traits
        if "no_deal" in traits.proofs and can_never_deal(traits, state):
            return True
        if thorough and "space" in traits.proofs and traits.one_parent:
            return lacks_space(traits, state)
        waiting = "never_home" if state.foundations else "waiting"
        if waiting in traits.proofs and waits_for_ever(traits, state):
            return True
        has_rivals = thorough and "rivals" in traits.proofs and not traits.one_parent
        return has_rivals and lacks_parents(traits, state)


def _dealt_columns(engine: Engine, state: State) -> int:
    """How many columns, from the left, a deal will land on. No deal is longer than the next."""
    return 0 if engine.open_reserve or not state.reserve else len(engine.next_deal(state))


def _symmetric_key(traits: Traits, state: State) -> bytes:
    """Equal for positions that play alike, among those reached from one start, under any rules.

    The columns on which no deal will land can be taken in any order, if they have the same rules.
    Nothing knows one cell from another, or a card from its twin: one that every rule treats alike,
    as from another deck.
    """
    piles, down, reserve, removed, cells, foundations = state
    removed = removed or foundations  # no game has both
    if traits.one_parent:
        # There are no twins, and the face-down cards are all the others, in their first order.
        rest = (reserve, bytes(sorted(cells)), *removed) if cells else (reserve, *removed)
    else:
        twins, columns = traits.twins, zip(down, piles, strict=True)
        piles = tuple([(hidden + _TURNED + shown).translate(twins) for hidden, shown in columns])
        rest = reserve.translate(twins), bytes(sorted(cells.translate(twins)))
    if traits.column_kinds:
        piles = tuple(map(bytes.__add__, traits.column_kinds, piles))
    fixed = _dealt_columns(traits.engine, state) if reserve else 0
    return _NEXT_PILE.join((*piles[:fixed], *sorted(piles[fixed:]), *rest))


def _without_mirrors(engine: Engine, state: State, moves: list[int]) -> list[int]:
    """Leave out moves to all spare columns but the first, and those that only swap two columns."""
    up, fixed = state.up, _dealt_columns(engine, state)
    if b"" not in up[fixed:]:
        return moves
    spare = up.index(b"", fixed)
    mirrors = {to for to in range(spare + 1, len(up)) if not up[to]}
    swaps = {
        move_of(pile[0], spare)
        for pile, hidden in zip(up[fixed:], state.down[fixed:], strict=True)
        if pile and not hidden
    }
    return [m for m in moves if m % STRIDE not in mirrors and m not in swaps]


def _safe_build(traits: Traits, state: State) -> int | None:
    """Find a build that plainly cannot harm, so that no other move need be tried.

    With one parent for each card, a card must go to its parent some time, and no other card can.
    Once the last deal is made, going early can harm in three ways only:

    1. A card beneath the parent later wants to go on one of the cards that were carried along.
    2. With cells: the parent is covered, so it and the cards beneath cannot go to a cell.
    3. With a carry rule: the parent has to carry more, and perhaps cannot.

    None of these happens if the parent is *anchored*: its column is the start of a run, with the
    King on the table. Those cards need never move, except that cells could hold them all and so
    lend out their column. With no cells and no carry rule, the build is also safe if what moves is
    a *tail*: the end of a run, down to the Ace, on which nothing goes.
    """
    engine = traits.engine
    if not (traits.one_parent and traits.is_dealt(state)):
        return None
    followers, tails, kings = traits.followers, traits.tails, traits.kings
    # A tail that ends a column is followed by a gap.
    face_up = b"" if engine.cells or engine.carried else GAP.join(state.up) + GAP
    for to, pile in enumerate(state.up):
        for card in followers[pile[-1]] if pile else ():
            base = pile[0]
            is_anchored = base in kings and not state.down[to] and tails[base].startswith(pile)
            is_safe = (is_anchored and len(pile) > engine.cells) or tails[card] + GAP in face_up
            if is_safe and not engine.card_fault(state, card, engine.source(state, card), to):
                return move_of(card, to)
    return None


def _without_early_fills(traits: Traits, state: State, moves: list[int]) -> list[int]:
    """Leave out a move to an empty column that can as well be made later.

    Once the last deal is made, the column stays free until it is wanted. So such a *fill* can be
    put off until just before the first move that needs it. It is needed at once only if:

    - it turns a card, or puts a King where a win needs it;
    - it uncovers a card on which another card in sight builds, or an Ace whose run is then removed;
    - the top card that it carries off is a parent for a card that it leaves behind.

    This does not hold with cells, where an uncovered card can itself move, nor with a carry rule,
    where the cards left behind may be freed. Where runs are removed it needs one parent for each
    card: otherwise a fill may be needed to keep a run unfinished while its cards are of use.
    """
    if traits.engine.removes_runs and not traits.one_parent:
        return moves
    if not traits.is_dealt(state) or traits.only_kings_fill:
        return moves
    up, early = state.up, _cards_that_can_wait(traits, state)
    return [move for move in moves if move // STRIDE not in early or up[move % STRIDE]]


def _cards_that_can_wait(traits: Traits, state: State) -> bytearray:
    engine, kings = traits.engine, traits.kings
    children, in_sight = engine.children, b"".join((*state.up, state.reserve))
    waiting = bytearray()
    for pile in state.up:
        under = NO_CARD
        for card in pile:
            if under != NO_CARD and card not in kings:
                for child in children[under]:
                    if child != card and child in in_sight:
                        break
                else:
                    if not (engine.removes_runs and engine.ranks[under] == 1):
                        waiting.append(card)
            if card in children[pile[-1]]:
                break  # every card above this one would carry its parent off
            under = card
    return waiting
