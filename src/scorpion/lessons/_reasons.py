"""Why a wrong move in a puzzle loses."""

from itertools import pairwise

from .._base import AnyLanguage, Phrase
from .._cards import Card, Rank, faces_of, mention
from .._position import Status, Tableau, state_of
from .._variant import engine_of
from ..solver import why_dead

_MOST_TABLES = 3_000

_STUCK = Phrase("No move leads anywhere now")
_STRANDED = Phrase("Whatever you play next, {card} never gets to its place in a run")


def why_it_loses(tables: list[Tableau], language: AnyLanguage) -> str | None:
    """A reason that holds for the table however its hidden cards lie, and so gives none away."""
    dead_end = why_dead(tables[0])
    if dead_end and all(why_dead(table) == dead_end for table in tables[1:]):
        return dead_end.describe(language)
    if all(table.status is Status.LOST for table in tables):
        return _STUCK.say(language)
    cards = tables[0].variant.cards
    stranded = {card for card in faces_of(cards) if card.rank is not Rank.KING}
    for table in tables:
        stranded &= faces_of(filter(table.locate, cards)) - faces_of(_ever_placed(table))
        if not stranded:
            return None
    return _STRANDED.say(language, card=mention(max(stranded), language))


def _ever_placed(table: Tableau) -> tuple[Card, ...]:
    """The cards that make a run pair on some table that can follow, or all if those are many."""
    engine, reached, seen = engine_of(table.variant), [state_of(table)], {state_of(table)}
    placed: set[int] = set()
    for state in reached:
        if len(reached) > _MOST_TABLES:
            return engine.cards
        for pile in (*state.up, *state.removed):
            placed.update(
                card for onto, card in pairwise(pile) if card in engine.run_children[onto]
            )
        following = {engine.play(state, move) for move in engine.legal_moves(state)} - seen
        reached += following
        seen |= following
    return engine.decode(bytes(placed))
