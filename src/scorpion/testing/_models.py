"""What the library is compared with. Neither of the two models uses the engine."""

from collections.abc import Sequence
from itertools import pairwise

from .. import (
    Action,
    Card,
    Cell,
    DealReserve,
    Event,
    Foundation,
    Move,
    Place,
    ToCell,
    ToFoundation,
    Variant,
    View,
)
from .._position import events

#: A number is a slot for a removed run.
_Spot = Place | Cell | Foundation | int
#: A spot, and what lies there. None is a card's back.
_Lying = tuple[_Spot, Sequence[object]]


def expect(condition: object, broken: str) -> None:
    """Like assert, but not switched off by ``python -O``."""
    if not condition:
        raise AssertionError(broken)


def is_run_pair(rules: Variant, card: Card, onto: Card) -> bool:
    return rules.build_rule(card, onto) and (rules.run_rule is None or rules.run_rule(card, onto))


def is_run(rules: Variant, cards: Sequence[Card]) -> bool:
    lowest, highest = rules.cards[0].rank.value, rules.cards[-1].rank.value
    in_order = [card.rank.value for card in cards] == list(range(highest, lowest - 1, -1))
    return in_order and all(is_run_pair(rules, card, onto) for onto, card in pairwise(cards))


def dealt_columns(rules: Variant, cards: Sequence[Card]) -> list[list[Card]]:
    heights = rules.column_heights
    by_rows = [to for row in range(max(heights)) for to, full in enumerate(heights) if row < full]
    dealt = list(zip(cards, rules.deal_order or by_rows, strict=False))
    return [[card for card, to in dealt if to == column] for column in range(len(heights))]


class PlainTable:
    """The rules once more, from what a view shows and the variant's own functions."""

    def __init__(self, view: View) -> None:
        self.rules, self.cells, self.open_reserve = view.variant, view.cells, view.reserve
        self.face_up = [column.face_up for column in view.columns]
        self.face_down = [column.face_down for column in view.columns]
        self.reserve_count, self.removed = view.reserve_count, len(view.removed)
        self.foundations = view.foundations
        self.home = {card for pile in view.foundations for card in pile}
        self.sources = {card: index for index, pile in enumerate(self.face_up) for card in pile}

    def is_won(self, face_up: Sequence[Sequence[Card]] | None = None) -> bool:
        waiting = self.reserve_count or any(self.face_down) or any(self.cells)
        piles = [pile for pile in face_up or self.face_up if pile]
        if self.rules.foundations:
            return not waiting and not piles
        return not waiting and all(is_run(self.rules, pile) for pile in piles)

    def foundation_for(self, card: Card) -> int | None:
        lowest = self.rules.cards[0].rank
        suits = [base.suit for base in self.rules.cards if base.rank is lowest]
        for index, pile in enumerate(self.foundations):
            if (suits[index], lowest.value + len(pile)) == (card.suit, card.rank.value):
                return index
        return None

    def is_safe(self, move: Action) -> bool:
        if not isinstance(move, ToFoundation) or self.reserve_count > len(self.open_reserve):
            return False
        card, away = move.card, {*self.rules.cards} - self.home - {move.card}
        return not any(
            self.rules.build_rule(other, card)
            or (other.suit is card.suit and other.rank < card.rank)
            for other in away
        )

    def _can_lift(self, card: Card) -> bool:
        pile, carry_rule = self.face_up[self.sources[card]], self.rules.carry_rule
        pairs = pairwise(pile[pile.index(card) :])
        if self.rules.lift_rule and not self.rules.lift_rule(card, self.sources[card]):
            return False
        return carry_rule is None or all(carry_rule(upper, lower) for lower, upper in pairs)

    def _can_drop(self, card: Card, to: int) -> bool:
        rules, pile = self.rules, self.face_up[to]
        if to == self.sources.get(card) or (rules.drop_rule and not rules.drop_rule(card, to)):
            return False
        if pile:
            return rules.build_rule(card, pile[-1])
        return rules.column_fill_rule(card, to) if rules.column_fill_rule else rules.fill_rule(card)

    def card_moves(self) -> list[Action]:
        moves: list[Action] = []
        loose = [*filter(self._can_lift, self.sources), *self.open_reserve, *self.cells]
        for card in () if self.is_won() else sorted(card for card in loose if card):
            moves += [Move(card, to) for to in range(len(self.face_up)) if self._can_drop(card, to)]
            is_top = any(pile[-1] == card for pile in self.face_up if pile)
            if (is_top or card not in self.sources) and self.foundation_for(card) is not None:
                moves.append(ToFoundation(card))
            if is_top and None in self.cells:
                moves.append(ToCell(card))
        return moves

    def legal_moves(self) -> list[Action]:
        moves = self.card_moves()
        stuck, full = all(map(self.is_idle, moves)), all(self.face_up)
        may_deal = {"when-stuck": stuck, "no-empty-column": full, "any-time": True}
        can_deal = may_deal[self.rules.reserve_rule] and self.reserve_count > len(self.open_reserve)
        return [*moves, DealReserve()] if can_deal else moves

    def is_idle(self, move: Action) -> bool:
        if isinstance(move, DealReserve | ToFoundation) or move.card in self.open_reserve:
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
        if rules.completed_runs == "remove":
            length = len({card.rank for card in rules.cards})
            return not any(is_run(rules, pile[-length:]) for pile in (left, target + lifted))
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
        return -waiting, self.removed + len(self.home), builds - len(pairs), builds + run_pairs

    def score(self) -> int:
        rules, piles = self.rules, list(zip(self.face_up, self.face_down, strict=True))
        if rules.foundations:
            return len(self.home)
        builds = sum(rules.build_rule(b, a) for pile in self.face_up for a, b in pairwise(pile))
        turned = max(0, sum(rules.face_down_counts) - sum(self.face_down))
        alone = sum(is_run(rules, pile) for pile, hidden in piles if not hidden)
        run_pairs = len({card.rank for card in rules.cards}) - 1
        return builds + 3 * turned + 4 * alone + (4 + run_pairs) * self.removed


class Screen:
    """A front end that learns from events. Cards leave and land on top, or else `anywhere`."""

    def __init__(self, view: View, *, anywhere: bool = False) -> None:
        self.start, self.anywhere = view, anywhere
        self.piles: dict[object, list[object]] = {
            index: [*[None] * column.face_down, *column.face_up]
            for index, column in enumerate(view.columns)
        }
        self.piles[None] = [*view.reserve] or [None] * view.reserve_count
        self.piles |= {Cell(index): [card] for index, card in enumerate(view.cells) if card}
        self.piles |= {Foundation(index): [*pile] for index, pile in enumerate(view.foundations)}
        self.piles["removed"] = [*view.removed]

    def follow(self, told: Sequence[Event], goal: View) -> None:
        for event in told:
            self.run(event)
        expect(self.shows(goal), "the events do not give the new view")
        for event in reversed(told):
            self.run(event, backwards=True)
        expect(self.shows(self.start), "the events do not run back to the old view")

    def shows(self, view: View) -> bool:
        mine, other = self.piles, Screen(view).piles
        return all(mine.get(key, []) == other.get(key, []) for key in mine | other)

    def run(self, event: Event, *, backwards: bool = False) -> None:
        if isinstance(event, events.RunCompleted):
            lying = self.piles[event.place.column][event.place.index :][: len(event.cards)]
            expect(lying == list(event.cards), "a completed run is not where its event says")
        order = -1 if backwards else 1
        for transfer in _transfers(event)[::order]:
            (source, taken), (target, put) = transfer[::order]
            pile, index, only_top = self._pile(source, len(taken))
            cut = slice(index, None if only_top else index + len(taken))
            expect(pile[cut] == list(taken), "an event takes cards that are not there")
            del pile[cut]
            pile, index, only_top = self._pile(target, 0)
            expect(index == len(pile) if only_top else index <= len(pile), "cards land in mid-air")
            pile[index:index] = put

    def _pile(self, spot: _Spot, leaving: int) -> tuple[list[object], int, bool]:
        """The pile, the index in it, and whether only its top may change."""
        if isinstance(spot, int):
            return self.piles["removed"], spot, False
        if isinstance(spot, Cell):
            return self.piles.setdefault(spot, []), 0, True
        if isinstance(spot, Foundation):
            pile = self.piles.setdefault(spot, [])
            return pile, len(pile) - leaving, True
        only_top = spot.column is not None and not self.anywhere
        return self.piles.setdefault(spot.column, []), spot.index, only_top


def _transfers(event: Event) -> list[tuple[_Lying, _Lying]]:
    """What leaves from where, and what then arrives where."""
    match event:
        case events.CardsMoved(cards, source, target):
            return [((source, cards), (target, cards))]
        case events.HiddenCardMoved(source, target):
            return [((source, [None]), (target, [None]))]
        case events.ReserveDealt(cards, targets):
            dealt = zip(cards, targets, strict=True)
            return [((Place(None, 0), [None]), (target, [card])) for card, target in dealt]
        case events.CardTurned(card, place):
            return [((place, [None]), (place, [card]))]
        case events.CardHidden(card, place):
            return [((place, [card]), (place, [None]))]
        case events.RunRemoved(cards, source, slot):
            return [((source, cards), (slot, [cards]))]
        case events.RunReturned(cards, target, slot):
            return [((slot, [cards]), (target, cards))]
    return []
