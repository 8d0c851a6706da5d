"""Why a position cannot be won, where the reason is short enough to tell."""

from itertools import chain
from types import MappingProxyType
from typing import Any

import attrs

from .._base.errors import require
from .._base.graph_search import breadth_first
from .._base.language import AND, AnyLanguage, Phrase, series
from .._base.pickles import Value, Word
from .._cards.card import Card, as_cards
from .._cards.wording import mention
from .._engine.stalemate import is_lost
from .._position.tableau_and_view import Tableau, state_of
from .._variant.variant import engine_of
from ._proofs.losses import TABLE, Relaxation, can_never_deal
from ._proofs.traits import Traits


class DeadEndReason(Word):
    """The kind of a `DeadEnd`. Later releases may add to this list.

    >>> why_dead(SCORPION.deal(1)).reason
    <DeadEndReason.WAITING_CYCLE: 'waiting-cycle'>
    """

    WAITING_CYCLE = "waiting-cycle"
    COVERS_OWN_PLACE = "covers-own-place"
    NO_EMPTY_COLUMN = "no-empty-column"
    NO_PLACE = "no-place"
    NO_PROGRESS = "no-progress"
    NO_DEAL = "no-deal"
    LOCKED = "locked"


_SENTENCES = MappingProxyType(
    {
        DeadEndReason.WAITING_CYCLE: Phrase(
            "these cards block each other, so none of them can ever be played: {cards}"
        ),
        DeadEndReason.COVERS_OWN_PLACE: Phrase(
            "{cards} lies on the very face-down card that it must go on"
        ),
        DeadEndReason.NO_EMPTY_COLUMN: Phrase(
            "{cards} needs an empty column, and none can ever be emptied"
        ),
        DeadEndReason.NO_PLACE: Phrase(
            "{cards} has to move, but can never get to a place that takes it"
        ),
        DeadEndReason.LOCKED: Phrase("{cards} has to move, but is locked"),
        DeadEndReason.NO_PROGRESS: Phrase("no move leads anywhere"),
        DeadEndReason.NO_DEAL: Phrase(
            "the reserve can never be dealt, since too few cards are left to fill every column"
        ),
    }
)


@attrs.frozen
class DeadEnd(Value):
    """A short proof that a position cannot be won. It may name hidden cards.

    >>> print(why_dead(Tableau.parse("1: [6S] 5S", partial=True)))
    The 5♠ lies on the very face-down card that it must go on
    """

    reason: DeadEndReason
    #: The cards concerned. In a cycle, each waits for the next, and the last for the first.
    cards: tuple[Card, ...] = attrs.field(default=(), converter=as_cards)

    def describe(self, language: AnyLanguage = "en") -> str:
        """The proof as a sentence."""
        names = [mention(card, language) for card in self.cards]
        return _SENTENCES[self.reason].sentence(language, cards=series(names, AND, language))

    def to_dict(self, language: AnyLanguage = "en") -> dict[str, Any]:
        """The proof as JSON-ready data, with its sentence."""
        proof = {"reason": self.reason.value, "cards": [str(card) for card in self.cards]}
        return {"version": 1, **proof, "message": self.describe(language)}

    def __str__(self) -> str:
        return self.describe()


def why_dead(tableau: Tableau) -> DeadEnd | None:
    """A short reason why the position cannot be won, or None if there is no short one.

    **The answer names hidden cards.** Show it when a game is over, or when the player asks to
    be told. None does not mean that the position can be won: only `solve` says that.

    >>> why_dead(Tableau.parse("1: 6S 8H\\n2: 9H 5S", partial=True)).cards
    (Card.parse('5S'), Card.parse('8H'))
    """
    engine, state = engine_of(require(tableau, Tableau, "the position").variant), state_of(tableau)
    traits = Traits(engine)
    if "no_deal" in traits.proofs and can_never_deal(traits, state):
        return DeadEnd(DeadEndReason.NO_DEAL)
    relaxed = Relaxation.by_building(traits, state).with_endless_space()
    if "waiting" in traits.proofs or "never_home" in traits.proofs:
        must_move = relaxed.locked if engine.foundations else relaxed.misplaced()
        if locked := [card for card in relaxed.locked if card in must_move]:
            return DeadEnd(DeadEndReason.LOCKED, engine.decode(bytes(locked[-1:])))
    # A card that could go to a cell neither waits nor lacks a parent, so no sentence would be true.
    applies = "waiting" in traits.proofs and not relaxed.empty_cells()
    stuck = sorted(relaxed.misplaced()) if applies else []
    if not stuck:
        return DeadEnd(DeadEndReason.NO_PROGRESS) if is_lost(engine, state) else None

    if cycle := _shortest_cycle(relaxed, stuck):
        reason = DeadEndReason.WAITING_CYCLE if len(cycle) > 1 else DeadEndReason.COVERS_OWN_PLACE
        return DeadEnd(reason, engine.decode(cycle))
    for card in () if relaxed.spaces else stuck:
        if card in traits.fillers and not engine.parents[card]:
            return DeadEnd(DeadEndReason.NO_EMPTY_COLUMN, [engine.cards[card]])
    shown = [card for card in stuck if card not in relaxed.face_down]
    return DeadEnd(DeadEndReason.NO_PLACE, [engine.cards[(shown or stuck)[0]]])


def _shortest_cycle(relaxed: Relaxation, stuck: list[int]) -> bytes:
    """Among stuck cards: one waits for the card on its only parent, or on its own back."""
    parents = relaxed.traits.engine.parents
    lying_on = {
        relaxed.beneath[card]: card for card in stuck if relaxed.beneath[card] not in (card, TABLE)
    }

    def longer(path: bytes) -> list[bytes]:
        card = path[-1]
        awaited = [*parents[card]] if len(parents[card]) == 1 else []
        awaited += [card] if card in relaxed.face_down else []
        return [path + bytes([lying_on[onto]]) for onto in awaited if onto in lying_on]

    # Each walk starts from a path that has ended nowhere yet, so that it can come back.
    paths = (breadth_first(bytes([card]), longer, lambda path: path[1:][-1:]) for card in stuck)
    cycles = (path[:-1] for path in chain.from_iterable(paths) if path[0] == path[-1])
    return min(cycles, key=len, default=b"")
