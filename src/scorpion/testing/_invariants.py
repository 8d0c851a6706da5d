"""What holds for every position and every game, under any rules."""

import json
import pickle
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import attrs

from .._base import Language, ScorpionError
from .._cards import Card
from .._game import Game
from .._moves import Action, DealReserve, Move
from .._position import Column, GameWon, Position, Status, Tableau, View
from .._variant import ReserveRule
from ._plain_rules import Screen, card_moves, expect, is_won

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
        for move in _spread(tableau.legal_moves(), 12):
            _check_play(tableau, move)


def check_game(game: Game) -> None:
    """Raise `AssertionError` if a game's history, undo, redo or save breaks an invariant.

    >>> check_game(Game.new(SCORPION, 1).play("5S>7"))
    """
    with _blaming(game):
        positions = [game.start]
        for move in game.moves:
            positions.append(positions[-1].play(move))
        earlier = game
        for position in reversed(positions):
            expect(earlier.tableau == position, "undo does not retrace the moves")
            earlier = earlier.undo() if earlier.can_undo else earlier
        expect(not earlier.moves, "undo does not reach the start")
        expect(not game.can_undo or game.undo().redo() == game, "redo does not reverse undo")
        expect(game.restart().tableau == game.start, "restart gives another position")
        for copy in (Game.from_json(game.to_json()), pickle.loads(pickle.dumps(game))):
            expect(copy == game and hash(copy) == hash(game), "a stored game comes back changed")
            expect(copy.tableau == game.tableau, "a stored game comes back at another position")


def _spread(items: Sequence[_T], most: int) -> Sequence[_T]:
    """At most about so many items, evenly spaced, and always the last."""
    return items[:: -(len(items) // most + 1)]


def _all_cards(tableau: Tableau) -> list[Card]:
    piles = [column.face_down + column.face_up for column in tableau.columns]
    return sorted(card for pile in (*piles, tableau.reserve, *tableau.removed) for card in pile)


def _check_valid(tableau: Tableau) -> None:
    expect(attrs.evolve(tableau) == tableau, "the position differs from one built from its columns")


def _check_legality(tableau: Tableau) -> None:
    view, legal, progress = tableau.view(), tableau.legal_moves(), tableau.progress_moves()
    stuck = not any(isinstance(move, Move) for move in progress)
    any_time = tableau.variant.reserve_rule is ReserveRule.ANY_TIME
    deals = view.reserve_count > len(view.reserve) and (any_time or stuck)
    expected = (*card_moves(view), *[DealReserve()] * deals)
    expect(legal == expected, "the legal moves are not those that the rules give, in order")
    expect(set(progress) <= set(legal), "a progress move is not legal")
    expect((tableau.status is Status.WON) == is_won(view), "the status is wrong about a win")
    expect(not progress or tableau.status is Status.PLAYING, "a game with progress left is over")
    expect(legal or tableau.status is not Status.PLAYING, "a game with no move goes on")

    width = len(view.columns)
    chosen = {*_spread(tableau.variant.cards, 26), *tableau.movable_cards()}
    tried: list[Action] = [Move(card, to) for card in chosen for to in range(width + 1)]
    tried.append(DealReserve())
    for move in tried:
        expect(
            tableau.is_legal(move) == (move in legal), f"refusal and legal_moves differ on {move}"
        )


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
    moves: list[Action] = [DealReserve(), *(Move(card, to) for card in cards for to in (0, 1))]
    refusals = [refusal for move in moves if (refusal := position.refusal(move))]
    queries = position.locate, position.stack_from, position.drop_targets, position.tap_move
    return [
        str(position),
        position.status,
        position.score,
        position.legal_moves(),
        position.progress_moves(),
        [refusal.to_dict(language) for refusal in refusals for language in Language],
        [query(card) for query in queries for card in cards],
    ]


def _check_play(tableau: Tableau, move: Action) -> None:
    text = tableau.to_text()
    after, events = tableau.play(move), tableau.events(move)
    expect(tableau.to_text() == text, f"playing {move} changed the position it was played on")
    expect(_all_cards(after) == _all_cards(tableau), f"{move} does not conserve the cards")
    _check_valid(after)
    expect(tableau.parse_move(str(move)) == move, f"the text of {move} means another move")

    screen = Screen(tableau.view())
    for event in events:
        screen.run(event)
    expect(screen.shows(after.view()), f"the events of {move} do not give the new view")
    for event in reversed(events):
        screen.run(event, backwards=True)
    expect(screen.shows(tableau.view()), f"the events of {move} do not run back to the old view")
    expect((events[-1] == GameWon()) == is_won(after.view()), f"{move} is wrong about a win")
