"""The methods that answer with a state: a game, as a front end shows it."""

from collections.abc import Sequence
from typing import Any

from .. import solver
from .._base.errors import ScorpionError, whole_number
from .._base.language import AnyLanguage, Phrase
from .._engine.terms import Status
from .._game.game import Game
from .._game.history import Edit
from .._moves import Move, ToCell, ToFoundation
from .._position.events import Event
from .._position.tableau_and_view import Tableau, View
from .._variant.variant import SCORPION, with_options
from ._params import MAX_MOVES, Json, exact_move

OPTIONS = ("reserve_rule", "completed_runs")
_MOST_EVENTS_TOLD = 5  # enough for a move that removes a run, turns a card and wins
# Translators: For a screen reader, after the first of many changes to the table, as in a restart.
_MORE = Phrase.counted("There is {count} more change.", "There are {count} more changes.")


def _state(language: AnyLanguage, game: Game, events: Sequence[Event], autoplay: bool) -> Json:
    """Only the code gives a hidden card away. An edit's label might too, so it is left out."""
    view, moves = game.tableau.view(), game.moves
    if len(moves) > MAX_MOVES:  # no later call could read the code
        raise ScorpionError(f"too many moves: the limit is {MAX_MOVES:,}")
    shown, told = view.to_dict(), [event.describe(language) for event in events]
    short = told
    if len(told) > _MOST_EVENTS_TOLD:
        short = [told[0], _MORE.say(language, count=len(told) - 1)]
    return {
        "game": game.to_code(),
        "view": shown,
        "events": [event.to_dict() for event in events],
        "narration": " ".join(told),
        "verdict": Status(shown["status"]).describe(language),  # a status can take a search
        "played": len(moves),
        "can_undo": game.can_undo_turn if autoplay else game.can_undo,
        "can_redo": game.can_redo,
        "must_deal": view.must_deal,
        "cards": _cards(view),
        "summary": " ".join(short),
        "moves": ["edit" if isinstance(move, Edit) else str(move) for move in moves],
        "edited": any(isinstance(move, Edit) for move in moves),
        "deals_left": view.deals_left,
        "can_undo_turn": game.can_undo_turn,
        "locked_cards": [str(card) for card in view.locked_cards()],
        "closed_columns": list(view.closed_columns()),
    }


def _cards(view: View) -> Json:
    """How each card that can be picked up is handled."""
    names, movable = {card: str(card) for card in view.variant.cards}, set(view.movable_cards())
    cards = {}
    for card, name in names.items():
        if stack := view.stack_from(card):
            moves = view.moves_of(card) if card in movable else ()
            cards[name] = {
                "stack": [names[each] for each in stack],
                "targets": [move.to for move in moves if isinstance(move, Move)],
                "to_cell": any(isinstance(move, ToCell) for move in moves),
                "to_foundation": any(isinstance(move, ToFoundation) for move in moves),
                "tap": str(view.tap_move(card)) if moves else None,
            }
    return cards


def state(
    language: AnyLanguage, game: Game, events: Sequence[Event] = (), autoplay: bool = False
) -> Json:
    after = game.autoplay() if autoplay else game
    for move in after.moves[len(game.moves) :]:
        assert isinstance(move, ToFoundation)
        events, game = (*events, *game.tableau.events(move)), game.play(move)
    return _state(language, after, events, autoplay)


def new(language: AnyLanguage, partial: bool = False, autoplay: bool = False, **given: Any) -> Json:
    searches = bool(given.keys() & {"seed", "start", "difficulty"})
    winnable = given.get("winnable", searches)
    if (winnable or searches) + ("number" in given) + ("position" in given) > 1:
        raise ScorpionError("give only one of 'number', 'position' and a search for a deal")
    if not winnable and given.keys() & {"start", "difficulty"}:
        raise ScorpionError(
            "'start' and 'difficulty' find a winnable deal, but 'winnable' is false"
        )
    variant = given.get("variant")
    table = Tableau.parse(given["position"], variant, partial) if "position" in given else None
    variant = table.variant if table else variant or SCORPION
    variant = with_options(variant, *(given.get(key, getattr(variant, key)) for key in OPTIONS))
    if table:
        game = Game(table.with_variant(variant))
    elif winnable:
        keys = given.keys() & {"seed", "start", "difficulty", "budget", "time_limit", "cancel"}
        game = Game.new(variant, solver.winnable_deal(variant, **{key: given[key] for key in keys}))
    else:
        game = Game.new(variant, given.get("number"), seed=given.get("seed"))
    return state(language, game, (), autoplay)


def play(language: AnyLanguage, game: Game, move: str, autoplay: bool = False) -> Json:
    action = game.tableau.parse_move(exact_move(move, game.tableau), language)
    return state(language, game.play(action), game.tableau.events(action), autoplay)


def undo(language: AnyLanguage, game: Game, autoplay: bool = False) -> Json:
    return _jump(language, game, game.undo(autoplay=autoplay), autoplay)


def redo(language: AnyLanguage, game: Game, autoplay: bool = False) -> Json:
    return _jump(language, game, game.redo(autoplay=autoplay), autoplay)


def restart(language: AnyLanguage, game: Game, autoplay: bool = False) -> Json:
    return _jump(
        language, game, game.restart().autoplay() if autoplay else game.restart(), autoplay
    )


def seek(language: AnyLanguage, game: Game, played: int) -> Json:
    found, now = game, len(game.moves)
    for _ in range(abs(whole_number(played, 0, now + len(game.undone), "'played'") - now)):
        found = found.undo() if played < now else found.redo()
    return _jump(language, game, found)


def _jump(language: AnyLanguage, before: Game, after: Game, autoplay: bool = False) -> Json:
    try:
        events = before.tableau.events_to(after.tableau)
    except ScorpionError:  # an edit brought other cards, so there is nothing to animate
        events = ()
    return _state(language, after, events, autoplay)
