"""What holds for every position and every game, under any rules."""

import json
import pickle
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import attrs

from .. import Action, Card, Column, DealReserve, Edit, Game, Move, ToCell, ToFoundation, Variant
from .._base.errors import ScorpionError, require, whole_number
from .._base.language import Language
from .._engine.terms import Status
from .._position.events import GameWon, RunCompleted, RunRemoved
from .._position.position import Position
from .._position.tableau_and_view import Tableau, View
from ._models import PlainTable, Screen, dealt_columns, expect, is_run
from ._source import source_of
from ._strategies import make_game, near_a_win

_T = TypeVar("_T")


def check_variant(variant: Variant, *, examples: int = 40) -> None:
    """Run the library's invariants on games of this variant, from deals and from near a win.

    It checks that the library plays your rules as they are written, and cannot know whether they
    are the rules that you meant. If an invariant is broken, it raises `AssertionError` with code
    that rebuilds the case. The games are the same on every run, and nothing is kept.

    >>> check_variant(WASP.replace(completed_runs="remove"), examples=5)
    """
    require(variant, Variant, "the variant")
    _expect_copy(variant, Variant.from_dict(variant.to_dict()), "a variant's JSON")
    _expect_copy(variant, pickle.loads(pickle.dumps(variant)), "a variant's pickle")
    # Not Hypothesis: what it draws depends on the caller's profile and on the modules imported.
    draw = random.Random(0).random
    check_deal(variant, sorted(variant.cards, key=lambda _: draw()))
    check_tableau(near_a_win(lambda most: 0, variant))  # random play may never get so far
    for number in range(whole_number(examples, 1, 10**6, "the number of examples")):
        game = make_game(lambda most: int(draw() * (most + 1)), variant, min(30, 3 * number))
        check_tableau(game.tableau)
        check_game(game)


def check_tableau(tableau: Tableau) -> None:
    """Raise `AssertionError` if a position, or the engine's play from it, breaks an invariant.

    >>> check_tableau(SCORPION.deal(1))
    """
    with _blaming(tableau):
        _expect_copy(tableau, attrs.evolve(tableau), "a copy of the position")
        check_rules(tableau)
        check_refusals(tableau)
        check_round_trips(tableau)
        check_secrecy(tableau)
        for move in _spread(tableau.legal_moves(), 12):
            _check_play(tableau, move)
            check_events(tableau, move)


def check_game(game: Game) -> None:
    """Raise `AssertionError` if a game's history, undo, redo or save breaks an invariant.

    >>> check_game(Game.new(SCORPION, 1).play("5S>7"))
    """
    with _blaming(game):
        check_history(game)
        check_saves(game)
        for first, second in ((game.start, game.tableau), (game.tableau, game.start)):
            if _all_cards(first) == _all_cards(second):
                Screen(first.view(), anywhere=True).follow(first.events_to(second), second.view())


@contextmanager
def _blaming(subject: Tableau | Game) -> Iterator[None]:
    try:
        yield
    except (AssertionError, ScorpionError) as error:
        raise AssertionError(f"{error}\nin {source_of(subject)}") from error


def _expect_copy(original: _T, copy: _T, form: str) -> None:
    expect(copy == original and hash(copy) == hash(original), f"{form} does not round-trip")


def check_deal(variant: Variant, cards: Sequence[Card]) -> None:
    tableau, columns = variant.deal_from(cards), dealt_columns(variant, cards)
    gone = {card for run in tableau.removed for card in run}
    for column, dealt in zip(tableau.columns, columns, strict=True):
        lying = [*column.face_down, *column.face_up]
        expect(lying == [c for c in dealt if c not in gone], "a column is not dealt in order")
    rest = [*tableau.reserve, *filter(None, tableau.cells)]
    expect(rest == list(cards[sum(map(len, columns)) :]), "the reserve is not dealt in order")


def check_history(game: Game) -> None:
    positions = [game.start]
    for move in game.moves:
        positions.append(move.tableau if isinstance(move, Edit) else positions[-1].play(move))
    expect(game.positions == tuple(positions), "the positions are not those of the moves")
    earlier = game
    for position in reversed(positions):
        expect(earlier.tableau == position, "undo does not retrace the moves")
        earlier = earlier.undo() if earlier.can_undo else earlier
    expect(not earlier.moves, "undo does not reach the start")
    expect(not game.can_undo or game.undo().redo() == game, "redo does not reverse undo")
    expect(game.restart().tableau == game.start, "restart gives another position")


def check_saves(game: Game) -> None:
    saved, coded = Game.from_json(game.to_json()), Game.from_code(game.to_code())
    for copy in (saved, coded, pickle.loads(pickle.dumps(game))):
        _expect_copy((game, game.tableau), (copy, copy.tableau), "a stored game")


def _spread(items: Sequence[_T], most: int) -> Sequence[_T]:
    """At most about so many items, evenly spaced, and always the last."""
    return items[:: -(len(items) // most + 1)]


def _all_cards(tableau: Tableau) -> list[Card]:
    piles = [column.face_down + column.face_up for column in tableau.columns]
    others = tableau.reserve, tableau.cells, *tableau.removed, *tableau.foundations
    return sorted((card for pile in (*piles, *others) for card in pile if card), key=hash)


def check_rules(tableau: Tableau) -> None:
    plain = PlainTable(tableau.view())
    legal, progress = tableau.legal_moves(), tableau.progress_moves()
    expect(list(legal) == plain.legal_moves(), "the legal moves are not those of the rules")
    not_idle = [move for move in legal if not plain.is_idle(move)]
    expect(list(progress) == not_idle, "the progress moves are not those of the rules")
    safe = [move for move in legal if plain.is_safe(move)]
    expect(list(tableau.safe_moves()) == safe, "the safe moves are not those of the rules")
    expect(tableau.score == plain.score(), "the score is not that of the rules")
    expect((tableau.status is Status.WON) == plain.is_won(), "the status is wrong about a win")
    expect(not progress or tableau.status is Status.PLAYING, "a game with progress left is over")
    expect(legal or tableau.status is not Status.PLAYING, "a game with no move goes on")


def check_refusals(tableau: Tableau) -> None:
    width, allowed = len(tableau.columns), set(tableau.legal_moves())
    chosen = {*_spread(tableau.variant.cards, 26), *tableau.movable_cards()}
    tried: list[Action] = [Move(card, to) for card in chosen for to in range(width + 1)]
    tried += [DealReserve(), *map(ToCell, chosen), *map(ToFoundation, chosen)]
    refusals = {move: tableau.refusal(move) for move in tried}
    wrong = [move for move, refusal in refusals.items() if (refusal is None) != (move in allowed)]
    expect(not wrong, f"refusal and legal_moves differ on {wrong[:1]}")
    for refusal in {refusal.reason: refusal for refusal in refusals.values() if refusal}.values():
        sentences = [refusal.to_dict(language)["message"] for language in Language]
        expect("None" not in " ".join(sentences), f"a refusal has a gap: {refusal}")


def check_round_trips(tableau: Tableau) -> None:
    view, variant = tableau.view(), tableau.variant
    _expect_copy(tableau, Tableau.parse(tableau.to_text(), variant), "a position's text")
    _expect_copy(tableau, pickle.loads(pickle.dumps(tableau)), "a position's pickle")
    _expect_copy(tableau, Tableau.from_dict(json.loads(json.dumps(tableau.to_dict()))), "its JSON")
    _expect_copy(view, View.parse(view.to_text(), variant), "a view's text")
    _expect_copy(view, View.from_dict(json.loads(json.dumps(view.to_dict())), variant), "JSON")


def check_secrecy(tableau: Tableau) -> None:
    is_open = tableau.variant.open_reserve
    hidden = [card for column in tableau.columns for card in column.face_down]
    hidden += () if is_open else tableau.reserve
    rotated = iter(hidden[1:] + hidden[:1])
    columns = [Column([next(rotated) for _ in c.face_down], c.face_up) for c in tableau.columns]
    twin = attrs.evolve(tableau, columns=columns, reserve=tableau.reserve if is_open else rotated)
    probes = [*_spread(hidden, 3), *_spread(tableau.variant.cards, 3), *tableau.movable_cards()[:2]]
    answers = [_answers(position, probes) for position in (tableau, twin, tableau.view())]
    expect(answers[0] == answers[1] == answers[2], "an answer depends on the hidden cards")
    expect(repr(tableau) == repr(twin), "the repr depends on the hidden cards")
    views = [(view, pickle.dumps(view)) for view in (tableau.view(), twin.view())]
    expect(views[0] == views[1], "a view holds hidden cards")


def _answers(position: Position, cards: list[Card]) -> list[object]:
    moves: list[Action] = [DealReserve(), *map(ToCell, cards), *map(ToFoundation, cards)]
    moves += [Move(card, to) for card in cards for to in (0, 1)]
    refusals = [refusal for move in moves if (refusal := position.refusal(move))]
    queries = position.locate, position.stack_from, position.moves_of, position.tap_move
    facts = str(position), position.describe(), position.status, position.score, refusals
    listed = position.legal_moves(), position.progress_moves(), position.safe_moves()
    answers = [query(card) for query in queries for card in cards]
    return [*facts, *listed, position.locked_cards(), *answers]


def _check_play(tableau: Tableau, move: Action) -> None:
    after = tableau.play(move)
    expect(_all_cards(after) == _all_cards(tableau), f"{move} does not conserve the cards")
    _expect_copy(after, attrs.evolve(after), f"the position after {move}")
    expect(tableau.parse_move(str(move)) == move, f"the text of {move} means another move")
    plain, later = PlainTable(tableau.view()), PlainTable(after.view())
    if isinstance(move, ToFoundation):
        went = [index for index, pile in enumerate(after.foundations) if move.card in pile]
        expect(went == [plain.foundation_for(move.card)], f"{move} goes to the wrong foundation")
    gains = later.standing() > plain.standing() or later.is_won()
    expect(gains != plain.is_idle(move), f"{move} is wrong about whether the table stands better")


def check_events(tableau: Tableau, move: Action) -> None:
    after, events = tableau.play(move).view(), tableau.events(move)
    Screen(tableau.view()).follow(events, after)
    runs = [event.cards for event in events if isinstance(event, RunCompleted | RunRemoved)]
    expect(all(is_run(tableau.variant, run) for run in runs), f"{move} reports a false run")
    expect((events[-1] == GameWon()) == PlainTable(after).is_won(), f"{move} is wrong about a win")
