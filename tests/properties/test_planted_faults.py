"""Each promise's property fails when a fault that breaks that promise is planted in the library."""

import pytest
import test_promises as promises
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from support import SPIDERETTE

import scorpion
from scorpion import (
    SCORPION,
    SCORPION_HEAD,
    Game,
    Move,
    Position,
    ScorpionError,
    Status,
    Tableau,
    Variant,
    View,
)
from scorpion._engine.engine import Engine
from scorpion.testing import check_tableau, check_variant


def loses_the_reserve(real):
    return lambda *arguments: real(*arguments)._replace(reserve=b"")


def copies_what_it_moves(real):
    def move_card(self, state, card, source, to):
        after = real(self, state, card, source, to)
        piles = zip(state.up, after.up, strict=True)
        return after._replace(up=tuple(max(pair, key=len) for pair in piles))

    return move_card


def turns_no_card(real):
    return lambda self, *arguments: real(self, *arguments[:-1], ())


def allows_any_face_up_card(real):
    return lambda self, state, card, source, to: (
        real(self, state, card, source, to) if source is None else None
    )


def drops_the_first(real):
    return lambda *arguments: real(*arguments)[1:]


def scores_hidden_cards(real):
    return lambda self, state: sum(b"".join(state.down)[:1])


def forgets_the_options(real):
    return lambda self: real(self) | {"completed_runs": "stay"}


def keeps_hidden_cards(real):
    return lambda self: View._from_state(self.variant, self._state)


def forgets_undone_moves(real):
    return lambda self: real(Game(self.start, self.moves, deal_number=self.deal_number))


def forgets_turned_cards(real):
    return lambda *arguments: [event for event in real(*arguments) if event.kind != "card-turned"]


def gives_up_too_soon(real):
    return property(lambda self: Status.PLAYING if self.progress_moves() else Status.LOST)


def never_gives_up(real):
    return property(lambda self: Status.PLAYING)


def changes_nothing(real):
    return lambda *arguments: arguments[-1]


def always(answer):
    return lambda real: lambda *arguments: answer


#: The start of a property's name, and a fault that it must find.
FAULTS = [
    ("card_conservation", Engine, "move_card", loses_the_reserve),
    ("card_conservation", Engine, "move_card", copies_what_it_moves),
    ("legal_move_closure", Engine, "_settled", turns_no_card),
    ("legal_move_closure", Engine, "card_fault", allows_any_face_up_card),
    ("the_legal_moves", Engine, "card_moves", drops_the_first),
    ("secrecy", Engine, "score", scores_hidden_cards),
    ("secrecy", Tableau, "view", keeps_hidden_cards),
    ("a_position_and_its_view", Tableau, "view", keeps_hidden_cards),
    ("a_game_round_trips", Game, "to_code", forgets_undone_moves),
    ("a_variant_round_trips", Variant, "to_dict", forgets_the_options),
    ("undo_retraces", Game, "redo", changes_nothing),
    ("the_events", Tableau, "events", forgets_turned_cards),
    ("progress_moves", Engine, "is_idle", always(False)),
    ("a_game_is_lost", Position, "status", gives_up_too_soon),
    ("a_game_is_lost", Position, "status", never_gives_up),
]
PROPERTIES = {name for name in vars(promises) if name.startswith("test_")}


def named(start):
    (name,) = [name for name in PROPERTIES if name.startswith(f"test_{start}")]
    return name


def failure_of(start, rule_set, *phases):
    body = getattr(promises, named(start)).hypothesis.inner_test

    @settings(phases=[Phase.generate, *phases], report_multiple_bugs=False)
    @given(st.data())
    def check(data):
        body(promises.RULE_SETS[rule_set], data)

    with pytest.raises((AssertionError, ScorpionError)) as failure:
        check()
    assert body.__name__ in [entry.name for entry in failure.traceback]
    assert "do_draw" not in [entry.name for entry in failure.traceback], "it failed while drawing"
    return failure.value


@pytest.mark.parametrize("rule_set", ["scorpion", "invented"])
@pytest.mark.parametrize(("start", "owner", "name", "fault"), FAULTS)
def test_a_planted_fault_is_found(monkeypatch, rule_set, start, owner, name, fault):
    monkeypatch.setattr(owner, name, fault(getattr(owner, name)))
    failure_of(start, rule_set)


def test_every_property_has_a_planted_fault():
    assert {named(start) for start, *_ in FAULTS} == PROPERTIES


def test_a_fault_shrinks_to_a_case_of_three_cards(monkeypatch):
    monkeypatch.setattr(Engine, "move_card", loses_the_reserve(Engine.move_card))
    report = "\n".join(failure_of("card_conservation", "invented", Phase.shrink).__notes__)
    game = eval(report.partition("Draw 1: ")[2], vars(scorpion))
    assert (len(game.start.variant.cards), game.start.reserve_count, game.moves) == (3, 1, ())
    assert any(isinstance(move, Move) for move in game.start.legal_moves())


@pytest.mark.parametrize(
    ("variant", "owner", "name", "fault", "complaint"),
    [
        (SCORPION, Engine, "card_moves", drops_the_first, "legal moves are not those"),
        (SCORPION, Engine, "card_fault", allows_any_face_up_card, "refusal and legal_moves differ"),
        (SCORPION, Engine, "move_card", loses_the_reserve, "conserve the cards|deal number"),
        (SCORPION, Engine, "_settled", turns_no_card, "cannot be face down"),
        (SCORPION, Engine, "is_idle", always(False), "moves are not those"),
        (SCORPION, Engine, "is_idle", always(True), "moves are not those"),
        (SCORPION, Engine, "is_won", always(False), "legal moves are not those|wrong about a win"),
        (SCORPION, Engine, "score", scores_hidden_cards, "depends on the hidden cards"),
        (SCORPION, Tableau, "view", keeps_hidden_cards, "view's text does not round-trip"),
        (SCORPION, Tableau, "events", forgets_turned_cards, "do not give the new view"),
        (SCORPION, Game, "redo", changes_nothing, "redo does not reverse undo"),
        (SPIDERETTE, Engine, "liftable", changes_nothing, "legal"),
        (SPIDERETTE, Engine, "_allows_deal", always(True), "legal"),
        (SCORPION_HEAD, Engine, "cell_fault", always(None), "legal"),
    ],
)
def test_a_fault_fails_the_users_check(monkeypatch, variant, owner, name, fault, complaint):
    monkeypatch.setattr(owner, name, fault(getattr(owner, name)))
    with pytest.raises(AssertionError, match=complaint):
        check_variant(variant)


def test_a_failed_check_gives_code_that_rebuilds_the_case(monkeypatch):
    monkeypatch.setattr(Engine, "card_moves", drops_the_first(Engine.card_moves))
    with pytest.raises(AssertionError) as failure:
        check_tableau(SCORPION.deal(1))
    assert eval(str(failure.value).partition("\nin ")[2], vars(scorpion)) == SCORPION.deal(1)
