"""Take the hidden cards out of a state, and put in cards that they could be."""

from collections.abc import Callable, Container
from itertools import accumulate, pairwise
from typing import NamedTuple

from .engine import Engine
from .state import HIDDEN, State

_UNKNOWN = bytes([HIDDEN])


class Pool(NamedTuple):
    """So many of the hidden cards come from among these."""

    cards: bytes
    taken: int


def conceal(engine: Engine, state: State) -> State:
    """Forget which cards the hidden ones are."""
    reserve = state.reserve if engine.open_reserve else _UNKNOWN * len(state.reserve)
    return State(
        state.up, tuple([_UNKNOWN * len(pile) for pile in state.down]), reserve, *state[3:]
    )


def conceal_all_but(engine: Engine, state: State, known: Container[int]) -> State:
    """Forget the hidden cards that the player does not know."""
    forget = bytes(card if card in known else HIDDEN for card in range(256))
    reserve = state.reserve if engine.open_reserve else state.reserve.translate(forget)
    return state._replace(down=tuple(p.translate(forget) for p in state.down), reserve=reserve)


def hidden_pools(engine: Engine, view: State) -> list[Pool]:
    """What the unknown cards can be.

    A whole view lacks just those cards. A partial one lacks others too, so its hidden cards are
    taken to be those that would complete its runs, if that makes the count come out.
    """
    known = set(view.cards()) - {HIDDEN}
    unseen = bytes(card for card in range(len(engine.cards)) if card not in known)
    count = view.card_count() - len(known)
    if count < len(unseen):
        pools = [pool for family in _families(engine) for pool in _gaps(engine, family, known)]
        if sum(pool.taken for pool in pools) == count and all(
            pool.taken <= len(pool.cards) for pool in pools
        ):
            return pools
    return [Pool(unseen, count)]


def _families(engine: Engine) -> list[set[int]]:
    """The sets of cards that can share a run: in Scorpion, the suits."""
    if engine.foundations:
        cards = list(enumerate(engine.cards))
        suits = dict.fromkeys(engine.foundation_suits)
        return [{index for index, card in cards if card.suit is suit} for suit in suits]
    families: list[set[int]] = []
    for card in range(len(engine.cards)):  # by rank, so the lower cards are already listed
        lower = {c for c in engine.run_children[card] if engine.ranks[c] + 1 == engine.ranks[card]}
        joined = {card}.union(*(family for family in families if family & lower))
        families = [family for family in families if not family & lower] + [joined]
    return families


def _gaps(engine: Engine, family: set[int], known: set[int]) -> list[Pool]:
    """What a family lacks of each rank, to make as many runs as it has begun."""
    ranks = [
        {c for c in family if engine.ranks[c] == rank + 1} for rank in range(engine.run_length)
    ]
    seen = [len(cards & known) for cards in ranks]
    pools = [  # a foundation needs only what is lower than the cards in sight
        Pool(bytes(sorted(cards - known)), max(seen[n:] if engine.foundations else seen) - seen[n])
        for n, cards in enumerate(ranks)
    ]
    return [pool for pool in pools if pool.taken]


def with_hidden(view: State, cards: bytes) -> State:
    """Put these cards in the unknown places: each column from its base, and then the reserve."""
    places = b"".join(view.down) + view.reserve
    if len(cards) < len(places):  # the player knows some, or the reserve is open
        drawn = iter(cards)
        cards = bytes([next(drawn) if card == HIDDEN else card for card in places])
    ends = [0, *accumulate(map(len, view.down))]
    down = tuple([cards[start:end] for start, end in pairwise(ends)])
    return State(view.up, down, cards[ends[-1] :], *view[3:])


def sample(
    engine: Engine, view: State, draw: Callable[[], float], pools: list[Pool] | None = None
) -> State:
    """A state that looks like the view, drawn evenly. Pass `pools` to find them only once."""

    def shuffled(cards: bytes) -> bytes:
        # Python promises the stream of random(), but not what shuffle() does with it.
        return bytes(sorted(cards, key=lambda _: draw()))

    pools = hidden_pools(engine, view) if pools is None else pools
    chosen = b"".join([shuffled(pool.cards)[: pool.taken] for pool in pools])
    return with_hidden(view, shuffled(chosen) if len(pools) > 1 else chosen)
