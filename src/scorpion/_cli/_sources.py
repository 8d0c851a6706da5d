"""From a deal number or a file, and the flags for the rules, to a game."""

import re
from argparse import Namespace

import attrs

from .. import SCORPION, Game, ScorpionError, Tableau, Variant, View
from .._base import quote, reading
from .._variant import find_variant
from ._files import is_save, read_text


def as_number(text: str) -> int | None:
    """The number in a text that is nothing else. One with too many digits stays too large."""
    found = re.fullmatch("([+-]?)0*([0-9]+)", text.strip())
    return int(found[1] + found[2][:50]) if found else None


def with_options(variant: Variant, options: Namespace) -> Variant:
    return attrs.evolve(
        variant,
        reserve_rule=options.reserve_rule or variant.reserve_rule,
        completed_runs=options.completed_runs or variant.completed_runs,
    )


def chosen_variant(options: Namespace) -> Variant:
    named = SCORPION if options.variant is None else find_variant(options.variant)
    return with_options(named, options)


def load(options: Namespace) -> tuple[Game | View, bool]:
    """The game, or just a view if the file has ``?`` for cards; and whether it was a save."""
    number = as_number(options.source)
    if number is not None:
        return Game.new(chosen_variant(options), number), False
    text = read_text(options.source)
    with reading(quote(options.source, 200)):
        if is_save(text):
            game = Game.from_json(text)
            rules = game.start.variant
            name = (
                rules.name
                if options.variant in (None, rules.name)
                else chosen_variant(options).name
            )
            if name != rules.name or with_options(rules, options) != rules:
                raise ScorpionError("a save keeps its own rules, and the flags ask for others")
            return game, True
        given = None if options.variant is None else chosen_variant(options)
        view = View.parse(text, given)
        rules = with_options(view.variant, options)
        try:
            tableau = Tableau.parse(text, given)
        except ScorpionError:  # it reads as a view, so all that it lacks is the hidden cards
            return attrs.evolve(view, variant=rules), False
        return Game(attrs.evolve(tableau, variant=rules)), False


def load_view(options: Namespace) -> View:
    loaded, _ = load(options)
    return loaded.tableau.view() if isinstance(loaded, Game) else loaded


def load_game(options: Namespace) -> tuple[Game, bool]:
    loaded, was_save = load(options)
    if isinstance(loaded, View):
        raise ScorpionError(
            f"this needs every card, but {quote(options.source, 200)} has '?' for some"
        )
    return loaded, was_save
