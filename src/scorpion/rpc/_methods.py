"""What each method answers. docs/protocol.md and schema.json describe them."""

import re
import time
from collections.abc import Callable
from itertools import islice
from types import MappingProxyType
from typing import Any, NamedTuple

from .. import solver, svg
from .._base.errors import ScorpionError, whole_number
from .._base.language import AnyLanguage, Language
from .._cards.card import Card, pack
from .._game.game import Game
from .._moves import DealReserve, ToCell
from .._position.events import Event
from .._position.tableau_and_view import Tableau
from .._variant.variant import SCORPION, VARIANTS, Variant, with_options
from ._params import MAX_MOVES, Json

_OPTIONS = ("reserve_rule", "completed_runs")


def _state(language: AnyLanguage, game: Game, events: tuple[Event, ...] = ()) -> Json:
    """Only the code gives a hidden card away."""
    view = game.tableau.view()
    movable, names = set(view.movable_cards()), {card: str(card) for card in view.variant.cards}
    return {
        "game": game.to_code(),
        "view": view.to_dict(),
        "events": [event.to_dict() for event in events],
        "narration": " ".join(event.describe(language) for event in events),
        "verdict": view.status.describe(language),
        "played": len(game.moves),
        "can_undo": game.can_undo,
        "can_redo": game.can_redo,
        "must_deal": view.progress_moves() == (DealReserve(),),
        "cards": {
            name: {
                "stack": [names[each] for each in stack],
                "targets": list(view.drop_targets(card)) if card in movable else [],
                "to_cell": card in movable and view.is_legal(ToCell(card)),
                "tap": str(view.tap_move(card)) if card in movable else None,
            }
            for card, name in names.items()
            if (stack := view.stack_from(card))
        },
    }


def _new(language: AnyLanguage, partial: bool = False, **given: Any) -> Json:
    searching = given.get("winnable", False) or "seed" in given or "difficulty" in given
    if searching + ("number" in given) + ("position" in given) > 1:
        raise ScorpionError("give only one of 'number', 'position' and a search for a deal")
    variant, number = given.get("variant"), given.get("number")
    start = Tableau.parse(given["position"], variant, partial) if "position" in given else None
    variant = start.variant if start else variant or SCORPION
    variant = with_options(variant, *(given.get(key, getattr(variant, key)) for key in _OPTIONS))
    if searching:
        keys = given.keys() & {"seed", "difficulty", "budget", "time_limit"}
        number = solver.winnable_deal(variant, **{key: given[key] for key in keys})
    game = Game(start.with_variant(variant)) if start else Game.new(variant, number)
    return _state(language, game)


def _play(language: AnyLanguage, game: Game, move: str) -> Json:
    if len(game.moves) >= MAX_MOVES:  # or no later call could read the code
        raise ScorpionError(f"too many moves: the limit is {MAX_MOVES:,}")
    # To the library a plain 5S is any copy, but a client takes its cards' names from the view.
    drop = re.fullmatch("([A2-9TJQK][CDHS])>([1-9][0-9]?|cell)", move)
    if drop and game.tableau.locate(Card.parse(drop[1])):
        move = f"{drop[1]}#1>{drop[2]}"
    action = game.tableau.parse_move(move, language)
    return _state(language, game.play(action), game.tableau.events(action))


def _jump(language: AnyLanguage, before: Game, after: Game) -> Json:
    try:
        return _state(language, after, before.tableau.events_to(after.tableau))
    except ScorpionError:  # an edit brought other cards, so there is nothing to animate
        return _state(language, after)


def _seek(language: AnyLanguage, game: Game, played: int) -> Json:
    found, now = game, len(game.moves)
    for _ in range(abs(whole_number(played, 0, now + len(game.undone), "'played'") - now)):
        found = found.undo() if played < now else found.redo()
    return _jump(language, game, found)


def _hint(language: AnyLanguage, game: Game, **options: Any) -> Json | None:
    found = solver.hint(game.tableau.view(), **options)
    return found.to_dict(language) if found else None


def _odds(language: AnyLanguage, game: Game, **options: Any) -> Json:
    view, moves = game.tableau.view(), []
    for move, tally in solver.odds(view, **options):
        message = solver.name_move(move, view, language, start=True)
        moves.append({"move": str(move), "message": message, "odds": tally.to_dict()})
    return {"moves": moves}


def _auto_finish(language: AnyLanguage, game: Game, **options: Any) -> Json:
    return {"moves": list(map(str, solver.auto_finish(game.tableau, **options) or ()))}


def _review(language: AnyLanguage, game: Game, count: int = MAX_MOVES, **options: Any) -> Json:
    """A remark that the clock cut short is left for the next call, unless it is the first."""
    deadline, end = time.monotonic() + options["time_limit"], len(game.moves)
    count, remarks = whole_number(count, 1, MAX_MOVES, "count"), list[Json]()
    for remark in islice(solver.review(game, **options), count):
        if remarks and time.monotonic() >= deadline:
            break
        remarks.append(remark.to_dict(language))
    following = remarks[-1]["index"] + 1 if remarks else end
    return {"remarks": remarks, "next": following if following < end else None}


def _solve(language: AnyLanguage, game: Game, **options: Any) -> Json:
    return solver.solve(game.tableau, **options).to_dict(language)


def _grade(language: AnyLanguage, game: Game, **options: Any) -> Json:
    return solver.grade(game.tableau, **options).to_dict(language)


def _point_of_no_return(language: AnyLanguage, game: Game, **options: Any) -> Json | None:
    found = solver.point_of_no_return(game, **options)
    return found.to_dict() if found else None


def _layout(language: AnyLanguage, game: Game, **options: Any) -> Json:
    return svg.layout(game.tableau.view(), **options).to_dict()


def _picture(language: AnyLanguage, game: Game, **options: Any) -> Json:
    return {"svg": str(svg.render(game.tableau.view(), language=language, **options))}


def _sprites(language: AnyLanguage, **options: Any) -> Json:
    def draw(card: Card | None) -> str:
        return str(svg.render_card(card, language=language, **options))

    faces = {str(card): {"name": card.describe(language), "svg": draw(card)} for card in pack()}
    return {"back": draw(None), "faces": faces}


def _describe(language: AnyLanguage, game: Game) -> Json:
    return _about(game.tableau.variant, language) | {"table": game.tableau.describe(language)}


def _variants(language: AnyLanguage) -> Json:
    variants = [_about(variant, language) for variant in VARIANTS.values()]
    return {"variants": variants, "languages": list(map(str, Language))}


def _about(variant: Variant, language: AnyLanguage) -> Json:
    words = {"title": variant.describe(language), "rules": variant.describe_rules(language)}
    return {"name": variant.name} | words | {key: str(getattr(variant, key)) for key in _OPTIONS}


class Method(NamedTuple):
    """An answer, and the names of its parameters besides ``language``."""

    answer: Callable[..., Json | None]
    optional: str = ""
    required: str = "game"


_WAYS_TO_DEAL = "number position partial seed difficulty winnable budget time_limit"
METHODS = MappingProxyType(
    {
        "new": Method(_new, f"variant reserve_rule completed_runs {_WAYS_TO_DEAL}", required=""),
        "state": Method(_state),
        "play": Method(_play, required="game move"),
        "undo": Method(lambda language, game: _jump(language, game, game.undo())),
        "redo": Method(lambda language, game: _jump(language, game, game.redo())),
        "restart": Method(lambda language, game: _jump(language, game, game.restart())),
        "seek": Method(_seek, required="game played"),
        "hint": Method(_hint, "effort time_limit"),
        "odds": Method(_odds, "samples budget time_limit"),
        "auto_finish": Method(_auto_finish, "budget time_limit"),
        "describe": Method(_describe),
        "layout": Method(_layout, "size min_step title"),
        "picture": Method(_picture, "size min_step title highlight arrows four_colours theme"),
        "sprites": Method(_sprites, "four_colours theme", required=""),
        "variants": Method(_variants, required=""),
        # These see everything.
        "save": Method(lambda language, game: game.to_dict()),
        "solve": Method(_solve, "budget time_limit"),
        "grade": Method(_grade, "time_limit"),
        "review": Method(_review, "start count samples budget time_limit"),
        "point_of_no_return": Method(_point_of_no_return, "budget time_limit"),
    }
)
