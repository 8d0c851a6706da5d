"""What the solver may assume about a rule set, read from its tables and never from its name."""

from collections.abc import Iterable
from functools import cached_property
from types import MappingProxyType

from ..._cards.faces import Suit
from ..._engine.column_kinds import column_kinds, column_rules, fillers_of
from ..._engine.engine import Engine
from ..._engine.state import NO_CARD, State
from ..._engine.terms import ReserveRule

#: Parts the columns, where they are joined into one row to be searched at once.
GAP = bytes([NO_CARD])

SUITS = len(Suit)

_DEALING = frozenset({"deal_order", "deal_size"})
_COLUMN_RULES = frozenset({"lift_rule", "drop_rule", "column_fill_rule"})
_EVERY_FIELD = _DEALING | _COLUMN_RULES | {"run_rule", "carry_rule", "cells", "foundations"}
#: For each proof, the optional rule fields that its argument covers. Any other switches it off.
SOUND_FOR = MappingProxyType(
    {
        "symmetry": _EVERY_FIELD,
        "no_deal": _EVERY_FIELD,
        "twins": _EVERY_FIELD,
        "safe_homes": _EVERY_FIELD,
        "length": _EVERY_FIELD,
        "never_home": _EVERY_FIELD - {"cells"},
        "safe_builds": _DEALING | {"run_rule", "carry_rule", "cells"},
        "early_fills": _DEALING | {"run_rule"},
        "waiting": _EVERY_FIELD - {"foundations"},
        "space": _EVERY_FIELD - {"foundations"},
        "rivals": _EVERY_FIELD - {"cells"},
        "forced_moves": _DEALING | {"run_rule"},
    }
)


class Traits:
    def __init__(self, engine: Engine, proofs: Iterable[str] = SOUND_FOR) -> None:
        self.engine = engine
        #: Those of the proofs asked for that may be used under these rules.
        self.proofs = frozenset(name for name in proofs if engine.options <= SOUND_FOR[name])
        count = len(engine.cards)
        #: The cards of the highest rank, which come last in the pack.
        self.kings = bytes(range(count - count // engine.run_length, count))
        #: For each card, those that could lie on it in a run.
        self.followers = tuple(
            bytes([card for card in cards if engine.ranks[card] + 1 == rank]) if cards else b""
            for rank, cards in zip(engine.ranks, engine.run_children, strict=False)
        )
        #: *One parent for each card*: the 5♠ builds on the 6♠ and on nothing else, and so on, and a
        #: King builds on nothing. As the pack can be built into runs, no two cards share a parent.
        self.one_parent = self.followers == engine.children and max(map(len, self.followers)) == 1
        self.fillers = fillers_of(engine)
        self.only_kings_fill = set(self.fillers) <= set(self.kings)
        self.anything_fills = len(self.fillers) == count
        kinds = column_kinds(engine)
        #: Each column's kind as a byte. There are none if all columns have the same rules.
        self.column_kinds = [bytes([kind]) for kind in kinds] if any(kinds) else []
        self.deal_needs_full_columns = engine.reserve_rule is ReserveRule.NO_EMPTY_COLUMN

    def is_dealt(self, state: State) -> bool:
        """Whether no deal is still to come."""
        return self.engine.open_reserve or not state.reserve

    @cached_property
    def faces(self) -> list[int]:
        """For each card, a number for its suit and rank. That of the next rank is `SUITS` more."""
        suits, ranked = list(Suit), zip(self.engine.cards, self.engine.ranks, strict=False)
        return [suits.index(card.suit) + SUITS * (rank - 1) for card, rank in ranked]

    @cached_property
    def tails(self) -> list[bytes]:
        """With one parent for each card: for each card, its run from there down to the Ace."""
        tails: list[bytes] = []
        for card, followers in enumerate(self.followers):  # by rank, so followers come first
            tails.append(bytes([card]) + (tails[followers[0]] if followers else b""))
        return tails

    @cached_property
    def twins(self) -> bytes:
        """A table for `bytes.translate`: each card to the first that every rule treats alike."""
        engine = self.engine
        others = [t for t in (engine.run_children, engine.carried) if t and t != engine.children]
        ruled = {cards for rules in column_rules(engine) for cards in rules}
        first: dict[object, int] = {}
        twins = bytearray(range(256))
        for card in range(len(engine.cards)) if "twins" in self.proofs else ():
            roles = [(table[card], bytes([card in row for row in table])) for table in others]
            builds = engine.children[card], engine.parents[card]
            home = engine.foundations and engine.cards[card].suit
            columns = bytes([card in cards for cards in ruled])
            treatment = engine.ranks[card], columns, builds, home, *roles
            twins[card] = first.setdefault(treatment, card)
        return bytes(twins)
