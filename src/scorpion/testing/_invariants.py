"""What holds for every position and every game, under any rules."""

import json
import pickle
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import attrs

from .._base import Language, ScorpionError
from .._cards import Card
from .._game import Edit, Game
from .._moves import Action, DealReserve, Move, ToCell
from .._position import (
    Column,
    Event,
    GameWon,
    Position,
    RunCompleted,
    RunRemoved,
    Status,
    Tableau,
    View,
)
from ._plain_rules import PlainTable, expect, is_run
from ._screen import Screen

_T = TypeVar("_T")


@contextmanager
def _blaming(subject: object) -> Iterator[None]:
    try:
        yield
    except (AssertionError, ScorpionError) as error:
        raise AssertionError(f"{error}\nin {subject!r}") from error


def check_tableau(tableau: Tableau) -> None:
    """Raise `AssertionError` if a position, or the engine's play from it, breaks an invariant.

    >>> check_tableau(SCORPION.deal(1))
    """
    with _blaming(tableau):
        _check_valid(tableau)
        _check_legality(tableau)
        _check_round_trips(tableau)
        _check_secrecy(tableau)
        plain = PlainTable(tableau.view())
        for move in _spread(tableau.legal_moves(), 12):
            _check_play(tableau, move, plain)


def check_game(game: Game) -> None:
    """Raise `AssertionError` if a game's history, undo, redo or save breaks an invariant.

    >>> check_game(Game.new(SCORPION, 1).play("5S>7"))
    """
    with _blaming(game):
        positions = [game.start]
        for move in game.moves:
            positions.append(move.tableau if isinstance(move, Edit) else positions[-1].play(move))
        expect(game.positions == tuple(positions), "the positions are not those of the moves")
        for first, second in ((game.start, game.tableau), (game.tableau, game.start)):
            if _all_cards(first) == _all_cards(second):
                _check_events(first, second, first.events_to(second), "a leap", anywhere=True)
        earlier = game
        for position in reversed(positions):
            expect(earlier.tableau == position, "undo does not retrace the moves")
            earlier = earlier.undo() if earlier.can_undo else earlier
        expect(not earlier.moves, "undo does not reach the start")
        expect(not game.can_undo or game.undo().redo() == game, "redo does not reverse undo")
        expect(game.restart().tableau == game.start, "restart gives another position")
        for copy in (
            Game.from_json(game.to_json()),
            Game.from_code(game.to_code()),
            pickle.loads(pickle.dumps(game)),
        ):
            expect(copy == game and hash(copy) == hash(game), "a stored game comes back changed")
            expect(copy.tableau == game.tableau, "a stored game comes back at another position")


def _spread(items: Sequence[_T], most: int) -> Sequence[_T]:
    """At most about so many items, evenly spaced, and always the last."""
    return items[:: -(len(items) // most + 1)]


def _all_cards(tableau: Tableau) -> list[Card]:
    piles = [column.face_down + column.face_up for column in tableau.columns]
    others = tableau.reserve, tableau.cells, *tableau.removed
    return sorted((card for pile in (*piles, *others) for card in pile if card), key=hash)


def _check_valid(tableau: Tableau) -> None:
    expect(attrs.evolve(tableau) == tableau, "the position differs from one built from its columns")


def _check_legality(tableau: Tableau) -> None:
    view, legal, progress = tableau.view(), tableau.legal_moves(), tableau.progress_moves()
    plain = PlainTable(view)
    expect(
        list(legal) == plain.legal_moves(),
        "the legal moves are not those that the rules give, in order",
    )
    expect(
        list(progress) == [move for move in legal if not plain.is_idle(move)],
        "the progress moves are not those that the rules give",
    )
    expect((tableau.status is Status.WON) == plain.is_won(), "the status is wrong about a win")
    expect(not progress or tableau.status is Status.PLAYING, "a game with progress left is over")
    expect(legal or tableau.status is not Status.PLAYING, "a game with no move goes on")

    width = len(view.columns)
    chosen = {*_spread(tableau.variant.cards, 26), *tableau.movable_cards()}
    tried: list[Action] = [Move(card, to) for card in chosen for to in range(width + 1)]
    tried += [DealReserve(), *map(ToCell, chosen)]
    allowed = set(legal)
    refusals = {move: tableau.refusal(move) for move in tried}
    wrong = [move for move, refusal in refusals.items() if (refusal is None) != (move in allowed)]
    expect(not wrong, f"refusal and legal_moves differ on {wrong[:1]}")
    for refusal in {refusal.reason: refusal for refusal in refusals.values() if refusal}.values():
        sentences = [refusal.to_dict(language)["message"] for language in Language]
        expect("None" not in " ".join(sentences), f"a refusal has a gap: {refusal}")


def _check_round_trips(tableau: Tableau) -> None:
    view, variant = tableau.view(), tableau.variant
    copies: list[tuple[str, Position, Position]] = [
        ("text", tableau, Tableau.parse(tableau.to_text(), variant)),
        ("pickle", tableau, pickle.loads(pickle.dumps(tableau))),
        ("a view's text", view, View.parse(view.to_text(), variant)),
        ("a view's JSON", view, View.from_dict(json.loads(json.dumps(view.to_dict())), variant)),
    ]
    for form, original, copy in copies:
        expect(copy == original and hash(copy) == hash(original), f"{form} does not round-trip")


def _check_secrecy(tableau: Tableau) -> None:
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
    expect(pickle.dumps(tableau.view()) == pickle.dumps(twin.view()), "a view holds hidden cards")


def _answers(position: Position, cards: list[Card]) -> list[object]:
    moves: list[Action] = [DealReserve(), *map(ToCell, cards)]
    moves += [Move(card, to) for card in cards for to in (0, 1)]
    refusals = [refusal for move in moves if (refusal := position.refusal(move))]
    queries = position.locate, position.stack_from, position.drop_targets, position.tap_move
    return [
        str(position),
        position.status,
        position.score,
        position.legal_moves(),
        position.progress_moves(),
        refusals,
        [query(card) for query in queries for card in cards],
    ]


def _check_play(tableau: Tableau, move: Action, plain: PlainTable) -> None:
    after, events = tableau.play(move), tableau.events(move)
    expect(_all_cards(after) == _all_cards(tableau), f"{move} does not conserve the cards")
    _check_valid(after)
    expect(tableau.parse_move(str(move)) == move, f"the text of {move} means another move")
    later = PlainTable(after.view())
    gains = later.standing() > plain.standing() or later.is_won()
    expect(gains != plain.is_idle(move), f"{move} is wrong about whether the table stands better")
    _check_events(tableau, after, events, str(move), anywhere=False)
    runs = [event.cards for event in events if isinstance(event, RunCompleted | RunRemoved)]
    expect(all(is_run(tableau.variant, run) for run in runs), f"{move} reports a false run")
    expect((events[-1] == GameWon()) == later.is_won(), f"{move} is wrong about a win")


def _check_events(
    before: Tableau, after: Tableau, events: Sequence[Event], what: str, *, anywhere: bool
) -> None:
    screen = Screen(before.view(), anywhere=anywhere)
    for event in events:
        screen.run(event)
    expect(screen.shows(after.view()), f"the events of {what} do not give the new view")
    for event in reversed(events):
        screen.run(event, backwards=True)
    expect(screen.shows(before.view()), f"the events of {what} do not run back to the old view")
