"""The rules once more, from plain lists and the variant's functions, without the engine."""

from collections.abc import Sequence
from itertools import pairwise

from .._cards import Card
from .._engine import CompletedRuns, ReserveRule
from .._moves import Action, DealReserve, Move, ToCell
from .._position import View
from .._variant import Variant


def expect(condition: object, broken: str) -> None:
    """Like assert, but not switched off by ``python -O``."""
    if not condition:
        raise AssertionError(broken)


def is_run_pair(rules: Variant, card: Card, onto: Card) -> bool:
    return rules.build_rule(card, onto) and (rules.run_rule is None or rules.run_rule(card, onto))


def is_run(rules: Variant, cards: Sequence[Card]) -> bool:
    in_order = [card.rank.value for card in cards] == list(range(13, 0, -1))
    return in_order and all(is_run_pair(rules, card, onto) for onto, card in pairwise(cards))


class PlainTable:
    """What a view shows, and what follows from it."""

    def __init__(self, view: View) -> None:
        self.rules, self.cells, self.open_reserve = view.variant, view.cells, view.reserve
        self.face_up = [column.face_up for column in view.columns]
        self.face_down = [column.face_down for column in view.columns]
        self.reserve_count, self.removed = view.reserve_count, len(view.removed)
        self.sources = {card: index for index, pile in enumerate(self.face_up) for card in pile}

    def is_won(self, face_up: Sequence[Sequence[Card]] | None = None) -> bool:
        waiting = self.reserve_count or any(self.face_down) or any(self.cells)
        return not waiting and all(is_run(self.rules, p) for p in face_up or self.face_up if p)

    def _can_lift(self, card: Card) -> bool:
        pile, carry_rule = self.face_up[self.sources[card]], self.rules.carry_rule
        pairs = pairwise(pile[pile.index(card) :])
        return carry_rule is None or all(carry_rule(upper, lower) for lower, upper in pairs)

    def card_moves(self) -> list[Move | ToCell]:
        rules, moves = self.rules, list[Move | ToCell]()
        loose = [*filter(self._can_lift, self.sources), *self.open_reserve, *self.cells]
        for card in () if self.is_won() else sorted(card for card in loose if card):
            moves += [
                Move(card, to)
                for to, pile in enumerate(self.face_up)
                if to != self.sources.get(card)
                and (rules.build_rule(card, pile[-1]) if pile else rules.fill_rule(card))
            ]
            if None in self.cells and any(pile[-1] == card for pile in self.face_up if pile):
                moves.append(ToCell(card))
        return moves

    def legal_moves(self) -> list[Action]:
        moves = self.card_moves()
        match self.rules.reserve_rule:
            case ReserveRule.WHEN_STUCK:
                may_deal = all(map(self.is_idle, moves))
            case ReserveRule.NO_EMPTY_COLUMN:
                may_deal = all(self.face_up)
            case ReserveRule.ANY_TIME:
                may_deal = True
        return [
            *moves,
            *[DealReserve()] * (may_deal and self.reserve_count > len(self.open_reserve)),
        ]

    def is_idle(self, move: Action) -> bool:
        if isinstance(move, DealReserve) or move.card in self.open_reserve:
            return False
        rules, card = self.rules, move.card
        target = self.face_up[move.to] if isinstance(move, Move) else ()
        if card in self.cells:
            return not target
        source = self.sources[card]
        pile = self.face_up[source]
        left, lifted = pile[: pile.index(card)], pile[pile.index(card) :]
        if not left:
            return not self.face_down[source] and not target
        if not rules.build_rule(card, left[-1]):
            return False
        if target and is_run_pair(rules, card, target[-1]) > is_run_pair(rules, card, left[-1]):
            return False
        if rules.completed_runs is CompletedRuns.REMOVE:
            return not is_run(rules, left[-13:]) and not is_run(rules, (target + lifted)[-13:])
        if isinstance(move, ToCell):
            return True
        changed = {source: left, move.to: target + lifted}
        return not self.is_won([changed.get(i, pile) for i, pile in enumerate(self.face_up)])

    def standing(self) -> tuple[int, int, int, int]:
        """Greater for a table that stands better."""
        pairs = [(card, onto) for pile in self.face_up for onto, card in pairwise(pile)]
        builds = sum(self.rules.build_rule(*pair) for pair in pairs)
        run_pairs = sum(is_run_pair(self.rules, *pair) for pair in pairs)
        waiting = sum(self.face_down) + self.reserve_count
        return -waiting, self.removed, builds - len(pairs), builds + run_pairs
