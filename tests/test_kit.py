"""The testing kit must fail when something is broken, and shrink to small examples."""

import attrs
import pytest
from hypothesis import find
from support import lesson

from scorpion import SCORPION, Game, Tableau, View, _tableau
from scorpion._engine import Engine
from scorpion.testing import check_tableau, check_variant, games, tableaux, variants


def drops_a_move(real):
    return lambda self, state: real(self, state)[1:]


def allows_anything(real):
    return lambda self, state, card, source, to: (
        real(self, state, card, source, to) if source is None else None
    )


def loses_the_reserve(real):
    return lambda self, *arguments: (*real(self, *arguments)[:2], b"", ())


def does_nothing(real):
    return lambda *arguments: []


def leaks_hidden_cards(real):
    return lambda self: object.__new__(View)._become(self.variant, self._state)


def scores_hidden_cards(real):
    return lambda self, state: sum(b"".join(state[1])[:1])


def forgets_turned_cards(real):
    return lambda *arguments: (e for e in real(*arguments) if e.kind != "card-turned")


@pytest.mark.parametrize(
    ("owner", "name", "fault", "complaint"),
    [
        (Engine, "card_moves", drops_a_move, "legal moves are not those"),
        (Engine, "card_fault", allows_anything, "refusal and legal_moves differ"),
        (Engine, "move_card", loses_the_reserve, "conserve the cards|deal number"),
        (Engine, "_settle", does_nothing, "cannot be face down"),
        (Engine, "is_won", does_nothing, "legal moves are not those|wrong about a win"),
        (Engine, "score", scores_hidden_cards, "depends on the hidden cards"),
        (Tableau, "view", leaks_hidden_cards, "view's text does not round-trip"),
        (_tableau, "narrate", forgets_turned_cards, "do not give the new view"),
        (Game, "redo", lambda real: lambda self: self, "redo does not reverse undo"),
    ],
)
def test_a_broken_engine_fails_the_check(monkeypatch, owner, name, fault, complaint):
    monkeypatch.setattr(owner, name, fault(getattr(owner, name)))
    with pytest.raises(AssertionError, match=complaint):
        check_variant(SCORPION)


def test_a_broken_position_fails_the_check():
    up, *rest = SCORPION.deal(1)._state
    doubled = object.__new__(Tableau)._become(SCORPION, ((up[0], up[0], *up[2:]), *rest))
    with pytest.raises(AssertionError, match="appears twice"):
        check_tableau(doubled)


def test_strategies_shrink_to_small_examples():
    assert find(tableaux(SCORPION, partial=True), lambda t: True) == lesson("1: AC")
    assert len(find(games(SCORPION), lambda game: game.moves).moves) == 1
    variant = find(variants(), lambda variant: variant.open_reserve)
    assert (len(variant.cards), variant.column_heights) == (13, (13,))


def test_the_kit_takes_rules_that_it_did_not_invent():
    by_parity = attrs.evolve(
        SCORPION,
        name="odd one",
        build_rule=lambda card, onto: (onto.rank.value - card.rank.value) % 2 == 1,
        fill_rule=lambda card: card.rank.value == 7,
    )
    check_variant(by_parity, examples=15)
