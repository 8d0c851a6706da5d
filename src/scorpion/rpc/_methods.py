"""What each method answers. docs/protocol.md and schema.json describe them."""

import time
from collections.abc import Callable
from itertools import islice
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from .. import solver, svg
from .._base import AnyLanguage, Language, ScorpionError, whole_number
from .._cards import Card, pack
from .._game import Game
from .._moves import DealReserve, ToCell
from .._position import Tableau, View
from .._variant import SCORPION, VARIANTS, Variant, with_options
from ._params import MAX_MOVES

Json: TypeAlias = dict[str, Any]
_OPTIONS = ("reserve_rule", "completed_runs")


def _state(language: AnyLanguage, game: Game, before: Game | None = None) -> Json:
    """Only the code gives a hidden card away."""
    view = game.tableau.view()
    movable = set(view.movable_cards())
    events = before.tableau.events_to(game.tableau) if before else ()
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
            str(card): _handling(view, card, stack, card in movable)
            for card in view.variant.cards
            if (stack := view.stack_from(card))
        },
    }


def _handling(view: View, card: Card, stack: tuple[Card, ...], can_move: bool) -> Json:
    return {
        "stack": list(map(str, stack)),
        "targets": list(view.drop_targets(card)) if can_move else [],
        "to_cell": can_move and view.is_legal(ToCell(card)),
        "tap": str(view.tap_move(card)) if can_move else None,
    }


def _new(language: AnyLanguage, **given: Any) -> Json:
    search = {key: given[key] for key in ("seed", "difficulty") if key in given}
    ways = [key for key in ("number", "position") if key in given]
    ways += list(search)[:1] or ["winnable"] * given.get("winnable", False)
    if len(ways) > 1:
        raise ScorpionError(f"give '{ways[0]}' or '{ways[1]}', but not both")
    start, variant, number = None, given.get("variant", SCORPION), given.get("number")
    if "position" in given:
        start = Tableau.parse(given["position"], given.get("variant"), given.get("partial", False))
        variant = start.variant
    variant = with_options(variant, *(given.get(key, getattr(variant, key)) for key in _OPTIONS))
    if start:
        return _state(language, Game(start.with_variant(variant)))
    if search or given.get("winnable"):
        limits = {key: given[key] for key in ("budget", "time_limit") if key in given}
        number = solver.winnable_deal(variant, **search, **limits)
    return _state(language, Game.new(variant, number))


def _play(language: AnyLanguage, game: Game, move: str) -> Json:
    if len(game.moves) >= MAX_MOVES:  # or no later call could read the code
        raise ScorpionError(f"too many moves: the limit is {MAX_MOVES:,}")
    # To the library a plain 5S is any copy, but a client takes its cards' names from the view.
    card, _, target = move.partition(">")
    if card in map(str, pack()) and game.tableau.locate(Card.parse(card)):
        move = f"{card}#1>{target}"
    return _state(language, game.play(move), game)


def _step(change: Callable[[Game], Game]) -> Callable[..., Json]:
    return lambda language, game: _state(language, change(game), game)


def _seek(language: AnyLanguage, game: Game, played: int) -> Json:
    found, now = game, len(game.moves)
    whole_number(played, 0, now + len(game.undone), "'played'")
    for _ in range(abs(played - now)):
        found = found.undo() if played < now else found.redo()
    return _state(language, found, game)


def _hint(language: AnyLanguage, game: Game, **options: Any) -> Json | None:
    found = solver.hint(game.tableau.view(), **options)
    return found.to_dict(language) if found else None


def _odds(language: AnyLanguage, game: Game, **options: Any) -> Json:
    moves = [
        {"move": str(move), "message": move.describe(language), "odds": tally.to_dict()}
        for move, tally in solver.odds(game.tableau.view(), **options)
    ]
    return {"moves": moves}


def _auto_finish(language: AnyLanguage, game: Game, **options: Any) -> Json:
    return {"moves": list(map(str, solver.auto_finish(game.tableau, **options) or ()))}


def _review(
    language: AnyLanguage, game: Game, time_limit: float, count: int = MAX_MOVES, **options: Any
) -> Json:
    """A remark that the clock cut short is left for the next call, unless it is the first."""
    deadline, remarks = time.monotonic() + time_limit, list[solver.Remark]()
    found = solver.review(game, time_limit=time_limit, **options)
    for remark in islice(found, whole_number(count, 1, MAX_MOVES, "'count'")):
        if remarks and time.monotonic() >= deadline:
            break
        remarks.append(remark)
    following = remarks[-1].index + 1 if remarks else len(game.moves)
    return {
        "remarks": [remark.to_dict(language) for remark in remarks],
        "next": following if following < len(game.moves) else None,
    }


def _verdict_of(ask: Callable[..., solver.Solution | solver.Grade]) -> Callable[..., Json]:
    return lambda language, game, **options: ask(game.tableau, **options).to_dict(language)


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
    view = game.tableau.view()
    return _in_words(view.variant, language) | {"table": view.describe(language)}


def _variants(language: AnyLanguage) -> Json:
    variants = [
        {
            "name": name,
            **_in_words(rules, language),
            **{o: str(getattr(rules, o)) for o in _OPTIONS},
        }
        for name, rules in VARIANTS.items()
    ]
    return {"variants": variants, "languages": list(map(str, Language))}


def _in_words(variant: Variant, language: AnyLanguage) -> Json:
    return {"title": variant.describe(language), "rules": variant.describe_rules(language)}


class Method(NamedTuple):
    """An answer, and the names of its parameters besides ``language``."""

    answer: Callable[..., Json | None]
    optional: str = ""
    required: str = "game"


METHODS = MappingProxyType(
    {
        "new": Method(
            _new,
            "variant reserve_rule completed_runs number position partial"
            " seed difficulty winnable budget time_limit",
            required="",
        ),
        "state": Method(_state),
        "play": Method(_play, required="game move"),
        "undo": Method(_step(Game.undo)),
        "redo": Method(_step(Game.redo)),
        "restart": Method(_step(Game.restart)),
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
        "solve": Method(_verdict_of(solver.solve), "budget time_limit"),
        "grade": Method(_verdict_of(solver.grade), "time_limit"),
        "review": Method(_review, "start count samples budget time_limit"),
        "point_of_no_return": Method(_point_of_no_return, "budget time_limit"),
    }
)
