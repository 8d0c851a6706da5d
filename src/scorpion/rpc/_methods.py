"""The table of methods, and what they answer. docs/protocol.md and schema.json describe them."""

import math
from collections.abc import Callable
from itertools import islice
from types import MappingProxyType
from typing import Any, NamedTuple

from .. import __version__, solver, svg
from .._base.errors import ScorpionError, whole_number
from .._base.language import AnyLanguage, Language
from .._cards.card import Card, pack
from .._cards.faces import Suit
from .._game.game import Game
from .._game.history import Edit
from .._position.tableau_and_view import View
from .._variant.checks import count_runs
from .._variant.names import namesake_of
from .._variant.plugins import offered_variants
from .._variant.variant import SCORPION, SPIDER, VARIANTS, YUKON, Variant, is_altered
from ..solver._stop import Stop
from . import _states
from ._params import MAX_MOVES, Json, exact_move


def _route(language: AnyLanguage, view: View, move: str) -> Json:
    return {"moves": [str(step) for step in view.route(exact_move(move, view))]}


def _hint(language: AnyLanguage, view: View, **options: Any) -> Json | None:
    found = solver.hint(view, **options)
    return found.to_dict(language) if found else None


def _chance(language: AnyLanguage, view: View, **options: Any) -> Json:
    chance = solver.chance(view, **options)
    message = None if chance is None else solver.say_chance(chance, language)
    return {"chance": chance, "message": message}


def _odds(language: AnyLanguage, view: View, **options: Any) -> Json:
    moves = []
    found = solver.odds(view, **options)
    for move, tally in found:
        message = solver.name_move(move, view, language)
        moves.append({"move": str(move), "message": message, "odds": tally.to_dict()})
    note = solver.instead_of_odds(found, language)
    return {"moves": moves, "worked_out": note is None, "message": note}


def _auto_finish(language: AnyLanguage, game: Game, **options: Any) -> Json:
    return {"moves": list(map(str, solver.auto_finish(game.tableau, **options) or ()))}


def _verify(language: AnyLanguage, game: Game, start: Game) -> Json:
    if any(isinstance(move, Edit) for move in start.moves):
        raise ScorpionError("'start' holds an edit, so no game can be a win from it")
    return {"valid": game.is_win_from(start.start)}


def _review(language: AnyLanguage, game: Game, count: int = MAX_MOVES, **options: Any) -> Json:
    """A remark that the clock cut short is left for the next call, unless it is the first."""
    is_over, end = Stop(options["time_limit"], options["cancel"]), len(game.moves)
    count, remarks = whole_number(count, 1, MAX_MOVES, "count"), list[Json]()
    for remark in islice(solver.review(game, **options), count):
        if remarks and is_over():
            break
        remarks.append(remark.to_dict(language))
    following = remarks[-1]["index"] + 1 if remarks else end
    return {"remarks": remarks, "next": following if following < end else None}


def _solve(language: AnyLanguage, game: Game, **options: Any) -> Json:
    solution = solver.solve(game.tableau, **options)
    why = solver.why_dead(game.tableau) if solution.verdict is solver.Verdict.UNWINNABLE else None
    return solution.to_dict(language) | {"dead_end": why.to_dict(language) if why else None}


def _grade(language: AnyLanguage, game: Game, **options: Any) -> Json:
    return solver.grade(game.tableau, **options).to_dict(language)


def _point_of_no_return(language: AnyLanguage, game: Game, **options: Any) -> Json | None:
    found = solver.point_of_no_return(game, **options)
    if found is None:
        return None
    message = solver.name_move(found.better, found.tableau.view(), language)
    return found.to_dict() | {"message": message}


def _way_back(language: AnyLanguage, game: Game, **options: Any) -> Json:
    return solver.way_back(game, **options).to_dict(language)


def _layout(language: AnyLanguage, view: View, **options: Any) -> Json:
    return svg.layout(view, **options).to_dict()


def _picture(language: AnyLanguage, view: View, **options: Any) -> Json:
    return {"svg": str(svg.render(view, language=language, **options))}


def _sprites(language: AnyLanguage, **options: Any) -> Json:
    def draw(card: Card | None) -> str:
        return str(svg.render_card(card, language=language, **options))

    faces = {str(card): {"name": card.describe(language), "svg": draw(card)} for card in pack()}
    return {"back": draw(None), "faces": faces}


def _describe(language: AnyLanguage, game: Game, move: str | None = None) -> Json:
    view = game.tableau.view()
    namesake = namesake_of(view.variant)
    action = None if move is None else view.parse_move(exact_move(move, view), language)
    return _about(view.variant, language) | {
        "house_rule": not namesake or is_altered(view.variant, namesake),
        "table": view.describe(language),
        "move_message": action and solver.name_move(action, view, language),
    }


def _variants(language: AnyLanguage) -> Json:
    variants, broken = [], []
    for name, found in {**VARIANTS, **offered_variants()}.items():
        if isinstance(found, Variant):
            variants.append(_about(found, language))
        else:
            broken.append({"name": name, "message": str(found)})
    return {
        "variants": variants,
        "broken": broken,
        "languages": list(map(str, Language)),
        "library_version": __version__,
    }


def _about(variant: Variant, language: AnyLanguage) -> Json:
    family = YUKON if variant.foundations else SPIDER if variant.carry_rule else SCORPION
    return {
        "name": variant.name,
        "title": variant.describe(language),
        "rules": variant.describe_rules(language),
        "family": family.name,
        "family_title": family.describe(language),
        **{key: str(getattr(variant, key)) for key in _states.OPTIONS},
        "columns": len(variant.column_heights),
        "decks": math.ceil(count_runs(variant.cards) / len(Suit)),
        "cells": variant.cells,
        "foundation_suits": [suit.value for suit in variant.foundation_suits],
        "deals": variant.deal(1).deals_left,
    }


class Method(NamedTuple):
    """An answer, and the names of its parameters besides ``language``."""

    answer: Callable[..., Json | None]
    optional: str = ""
    required: str = "game"

    @property
    def is_search(self) -> bool:
        return "time_limit" in self.optional


_DEAL_OPTIONS = "number position partial seed start difficulty winnable budget time_limit"
#: A method that sees no hidden card takes a game, or a view with its variant.
_VIEW = "game view variant"
METHODS = MappingProxyType(
    {
        "new": Method(
            _states.new,
            f"variant reserve_rule completed_runs {_DEAL_OPTIONS} autoplay",
            required="",
        ),
        "state": Method(_states.state, "autoplay"),
        "play": Method(_states.play, "autoplay", required="game move"),
        "undo": Method(_states.undo, "autoplay"),
        "redo": Method(_states.redo, "autoplay"),
        "restart": Method(_states.restart, "autoplay"),
        "seek": Method(_states.seek, required="game played"),
        "route": Method(_route, _VIEW, required="move"),
        "hint": Method(_hint, f"{_VIEW} effort time_limit", required=""),
        "chance": Method(_chance, f"{_VIEW} time_limit", required=""),
        "odds": Method(_odds, f"{_VIEW} samples budget time_limit", required=""),
        "auto_finish": Method(_auto_finish, "budget time_limit"),
        "verify": Method(_verify, required="game start"),
        "describe": Method(_describe, "move"),
        "layout": Method(_layout, f"{_VIEW} size min_step title", required=""),
        "picture": Method(
            _picture,
            f"{_VIEW} size min_step title highlight arrows four_colours theme",
            required="",
        ),
        "sprites": Method(_sprites, "four_colours theme", required=""),
        "variants": Method(_variants, required=""),
        "cancel": Method(lambda language, id: None, required="id"),  # the serving loop acts on it
        # These see everything.
        "save": Method(lambda language, game: game.to_dict()),
        "solve": Method(_solve, "max_moves budget time_limit"),
        "grade": Method(_grade, "time_limit"),
        "review": Method(_review, "start count way_back samples budget time_limit"),
        "way_back": Method(_way_back, "budget time_limit"),
        "point_of_no_return": Method(_point_of_no_return, "budget time_limit"),
    }
)
