"""Each promise's property fails when a fault that breaks that promise is planted in the library."""

import copy

import pytest
import test_promises as promises
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from support import COLUMN_RULES

import scorpion
from scorpion import (
    SCORPION,
    SCORPION_HEAD,
    SPIDER,
    SPIDERETTE,
    YUKON,
    Game,
    Position,
    Rank,
    ScorpionError,
    Status,
    Suit,
    Tableau,
    ToFoundation,
    Variant,
    View,
    pack,
)
from scorpion._engine import supermoves
from scorpion._engine.engine import Engine
from scorpion._engine.shuffle import row_by_row
from scorpion._engine.state import card_of
from scorpion._variant import validation
from scorpion._variant import variant as variant_module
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


def shows_every_card(real):
    return Tableau.to_text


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


def deals_row_by_row(real):
    def lay_out(self, order):
        engine = copy.copy(self)
        engine.deal_order = row_by_row(self.heights)
        return real(engine, order)

    return lay_out


def loses_what_goes_home(real):
    return lambda self, state, *rest: real(self, state, *rest)._replace(
        foundations=state.foundations
    )


def takes_the_last_foundation(real):
    def foundation_for(self, state, card):
        first, homes = real(self, state, card), self._homes[card]
        heights = [len(pile) for pile in state.foundations]
        return first if first is None else max(n for n in homes if heights[n] == heights[first])

    return foundation_for


def takes_a_covered_card(real):
    return lambda *arguments: None if (fault := real(*arguments)) == "not-uncovered" else fault


def calls_safe_when(condition):
    """A fault that calls more moves safe: those for which `condition(engine, home, card)` holds."""

    def fault(real):
        def safe_moves(self, state):
            home, moves = set(b"".join(state.foundations)), self.foundation_moves(state)
            more = [move for move in moves if condition(self, home, card_of(move))]
            may_deal = state.reserve and not self.open_reserve
            return [] if may_deal else sorted({*real(self, state), *more})

        return safe_moves

    return fault


calls_every_move_safe = calls_safe_when(lambda engine, home, card: True)
sends_a_two_home_at_once = calls_safe_when(lambda engine, home, card: engine.ranks[card] == 2)
forgets_the_other_copy = calls_safe_when(lambda e, home, card: home.issuperset(e.children[card]))


def forgets_the_reserve(real):
    return lambda self, state: real(self, state._replace(reserve=b""))


def takes_mixed_suits_for_a_run(real):
    return lambda self, pile: pile.translate(self.ranks) == self._run_ranks


def overlooks_a_run_that_a_deal_completes(real):
    def deal_reserve(self, state):
        engine = copy.copy(self)
        engine.removes_runs = False
        return real(engine, state)

    return deal_reserve


def overlooks_a_card_that_can_go_home(real):
    def status(self):
        others = [move for move in self.progress_moves() if not isinstance(move, ToFoundation)]
        return Status.LOST if self.progress_moves() and not others else real.fget(self)

    return property(status)


def scores_where_cards_lie(real):
    return lambda self, state: real(self, state) + len(state.up[-1])


def numbers_hidden_copies_too(real):
    return lambda cards, pack, hidden: real(cards, pack)


def leaves_a_card_where_it_rested(real):
    return lambda *arguments: real(*arguments)[:-1]


def forgets_the_locks(real):
    return lambda self, state, moves: moves


def always(answer):
    return lambda real: lambda *arguments: answer


#: The start of a property's name, and a fault that it must find.
FAULTS = [
    ("card_conservation", Engine, "move_card", loses_the_reserve),
    ("card_conservation", Engine, "move_card", copies_what_it_moves),
    ("legal_move_closure", Engine, "_settled", turns_no_card),
    ("legal_move_closure", Engine, "card_fault", allows_any_face_up_card),
    ("the_legal_moves", Engine, "card_moves", drops_the_first),
    ("secrecy_no_answer", Engine, "score", scores_hidden_cards),
    ("secrecy_no_answer", Tableau, "view", keeps_hidden_cards),
    ("a_position_and_its_view", Tableau, "view", keeps_hidden_cards),
    ("a_game_round_trips", Game, "to_code", forgets_undone_moves),
    ("a_variant_round_trips", Variant, "to_dict", forgets_the_options),
    ("undo_retraces", Game, "redo", changes_nothing),
    ("the_events", Tableau, "events", forgets_turned_cards),
    ("progress_moves", Engine, "is_idle", always(False)),
    ("a_game_is_lost", Position, "status", gives_up_too_soon),
    ("a_game_is_lost", Position, "status", never_gives_up),
]

SHORT = {"reserve_size": 2, "column_heights": (4, 3, 3), "face_down_counts": (1, 0, 0)}
LOW_RANKS = list(Rank)[:3]
LITTLE_SPIDER = SPIDERETTE.replace(
    cards=pack(ranks=LOW_RANKS), deal_order=None, deal_size=1, reserve_rule="any-time", **SHORT
)
LITTLE_YUKON = YUKON.replace(cards=pack(ranks=LOW_RANKS), deal_order=None, **SHORT)
TWO_COPIES = LITTLE_YUKON.replace(cards=pack(2, [Suit.HEARTS, Suit.SPADES], LOW_RANKS))
#: Faults that show only under some rules. Other solitaire programs have shipped several of them.
FAULTS_OF_RELATIVES = [
    (SPIDER, "secrecy_packs", variant_module, "number_copies", numbers_hidden_copies_too),
    (SPIDER, "secrecy_packs", validation, "number_copies", numbers_hidden_copies_too),
    (SPIDERETTE, "a_route", supermoves, "route", leaves_a_card_where_it_rested),
    (
        COLUMN_RULES["frozen-column"],
        "legal_move_closure",
        Engine,
        "_past_the_locks",
        forgets_the_locks,
    ),
    (COLUMN_RULES["locked-nine"], "the_legal_moves", Engine, "is_locked", always(False)),
    (COLUMN_RULES["open-column"], "the_legal_moves", Engine, "is_barred", always(False)),
    (YUKON, "card_conservation", Engine, "move_card", loses_what_goes_home),
    (YUKON, "legal_move_closure", Engine, "foundation_fault", takes_a_covered_card),
    (YUKON, "a_safe_move", Engine, "safe_moves", calls_every_move_safe),
    (YUKON, "a_safe_move", Engine, "safe_moves", sends_a_two_home_at_once),
    (TWO_COPIES, "a_safe_move", Engine, "safe_moves", forgets_the_other_copy),
    (LITTLE_YUKON, "the_legal_moves", Engine, "safe_moves", forgets_the_reserve),
    (YUKON, "the_legal_moves", Position, "status", overlooks_a_card_that_can_go_home),
    (YUKON, "the_legal_moves", Engine, "score", scores_where_cards_lie),
    (YUKON, "the_cards_are_dealt", Engine, "lay_out", deals_row_by_row),
    (LITTLE_SPIDER, "the_events", Engine, "is_run", takes_mixed_suits_for_a_run),
    (
        LITTLE_SPIDER,
        "legal_move_closure",
        Engine,
        "deal_reserve",
        overlooks_a_run_that_a_deal_completes,
    ),
]
PROPERTIES = {name for name in vars(promises) if name.startswith("test_")}


def named(start):
    (name,) = [name for name in PROPERTIES if name.startswith(f"test_{start}")]
    return name


def failure_of(start, rules, *phases):
    body = getattr(promises, named(start)).hypothesis.inner_test

    @settings(max_examples=3000, phases=[Phase.generate, *phases], report_multiple_bugs=False)
    @given(st.data())
    def check(data):
        body(rules, data)

    with pytest.raises((AssertionError, ScorpionError)) as failure:
        check()
    assert body.__name__ in [entry.name for entry in failure.traceback]
    assert "do_draw" not in [entry.name for entry in failure.traceback], "it failed while drawing"
    return failure.value


@pytest.mark.parametrize("rule_set", ["scorpion", "invented"])
@pytest.mark.parametrize(("start", "owner", "name", "fault"), FAULTS)
def test_a_planted_fault_is_found(monkeypatch, rule_set, start, owner, name, fault):
    monkeypatch.setattr(owner, name, fault(getattr(owner, name)))
    failure_of(start, promises.RULE_SETS[rule_set])


@pytest.mark.parametrize(("variant", "start", "owner", "name", "fault"), FAULTS_OF_RELATIVES)
def test_a_fault_planted_in_a_relative_is_found(monkeypatch, variant, start, owner, name, fault):
    monkeypatch.setattr(owner, name, fault(getattr(owner, name)))
    failure_of(start, st.just(variant))


def test_every_property_has_a_planted_fault():
    starts = [start for start, *_ in FAULTS] + [start for _, start, *_ in FAULTS_OF_RELATIVES]
    assert set(map(named, starts)) == PROPERTIES


def test_a_fault_shrinks_to_a_case_of_three_or_four_cards(monkeypatch):
    monkeypatch.setattr(Engine, "move_card", loses_the_reserve(Engine.move_card))
    failure = failure_of("card_conservation", promises.RULE_SETS["invented"], Phase.shrink)
    report = "\n".join(failure.__notes__)
    game = eval(report.partition("Draw 1: ")[2], vars(scorpion))
    assert len(game.start.variant.cards) <= 4
    assert (game.start.reserve_count, game.moves) == (1, ())
    assert game.start.movable_cards()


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
        (SCORPION, Engine, "score", scores_hidden_cards, "the score is not"),
        (SCORPION, Tableau, "__repr__", shows_every_card, "depends on the hidden cards"),
        (SCORPION, Tableau, "view", keeps_hidden_cards, "view's text does not round-trip"),
        (SCORPION, Tableau, "events", forgets_turned_cards, "do not give the new view"),
        (SCORPION, Game, "redo", changes_nothing, "redo does not reverse undo"),
        (SPIDERETTE, Engine, "liftable", changes_nothing, "legal"),
        (SPIDERETTE, Engine, "_allows_deal", always(True), "legal"),
        (SCORPION_HEAD, Engine, "cell_fault", always(None), "legal"),
        (SPIDERETTE, Engine, "lay_out", deals_row_by_row, "not dealt in order"),
        (YUKON, Engine, "safe_moves", sends_a_two_home_at_once, "safe moves are not those"),
        (TWO_COPIES, Engine, "foundation_for", takes_the_last_foundation, "foundation"),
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
