"""What the solver may assume about a rule set, read from its tables and never from its name."""

from ...._engine import RUN_LENGTH, Engine


class Traits:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        ranks, cards = engine.ranks, range(len(engine.cards))
        self.kings = bytes(cards[-len(cards) // RUN_LENGTH :])
        #: For each card, those that could lie on it in a run.
        self.heirs = tuple(
            bytes([child for child in children if ranks[child] + 1 == ranks[card]])
            for card, children in enumerate(engine.children)
        )
        #: No cell, carry rule or run rule, and at most one deal, with no need of full columns.
        self.plain = (
            not (engine.cells or engine.carried or engine.deal_size)
            and engine.run_children == engine.children
            and engine.reserve_rule != "no-empty-column"
        )
        #: Each card but a King builds on just one card, of the next rank, and a King on none.
        #: Since the pack can be built into runs, no two cards then share a place either.
        self.one_place = (
            self.plain and self.heirs == engine.children and max(map(len, self.heirs)) == 1
        )
        #: With `one_place`: for each card, its run from that card down to the Ace.
        self.tails: list[bytes] = []
        for card in cards if self.one_place else ():  # by rank, so an heir is already listed
            heirs = self.heirs[card]
            self.tails.append(bytes([card]) + (self.tails[heirs[0]] if heirs else b""))
        self.only_kings_fill = set(engine.fillers) <= set(self.kings)
        self.anything_fills = len(engine.fillers) == len(cards)
