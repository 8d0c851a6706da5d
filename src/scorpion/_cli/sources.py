"""From a command's source, which is a deal number, a code or a file, and its flags, to a game."""

import os
import re
from argparse import Namespace
from random import Random
from typing import NamedTuple

import attrs

from .. import SCORPION, Game, Rank, Tableau, Variant, View, find_variant
from .._base.errors import ScorpionError, quote, reading
from .._base.json_data import load_json
from .._base.language import AnyLanguage, Phrase
from .._base.limits import MAX_POSITION_TEXT
from .._cards.spelling import fold, spell_card, tidy
from .._cards.wording import faces_of
from .._engine.hidden import hidden_pools
from .._engine.shuffle import read_deal_number
from .._position.tableau_and_view import state_of
from .._text.reading import names_its_rules
from .._variant.catalogue import built_in_name
from .._variant.names import namesake_of
from .._variant.variant import engine_of, is_altered, with_options
from .arguments import given, picks_a_deal
from .files import read_text, shown
from .terminal import Terminal

_CODE = re.compile(r"\s*+[snz][0-9][\w\s-]*")
_DEAL = Phrase("This is deal {number}.")
_CLASH = Phrase(
    "On the command line, {name} alone is not read as a file's name; write {path} for the file"
)


class Loaded(NamedTuple):
    game: Game
    #: Whether the source is a file with a save, to which the game can be written back.
    is_save: bool = False


def digits_in(text: str) -> str | None:
    """The number in a text such as 5 or #5, whether or not it is a deal's."""
    found = re.fullmatch(r"#? ?\+?(-?[0-9]+)", text.strip())
    return found and found[1]


def name_clash(name: str, language: AnyLanguage) -> str | None:
    """A warning, if a file has this name and a source would not be taken for that file."""
    if (name == "-" or digits_in(name)) and os.path.isfile(name):
        return _CLASH.say(language, name=name, path=os.path.join(os.curdir, name))
    return None


def say_deal_number(game: Game, language: AnyLanguage) -> str:
    return _DEAL.say(language, number=game.deal_number)


def load_view(options: Namespace, terminal: Terminal) -> View:
    loaded = _load(options, terminal)
    return loaded if isinstance(loaded, View) else loaded.game.tableau.view()


def load_game(options: Namespace, terminal: Terminal) -> Loaded:
    loaded = _load(options, terminal)
    if not isinstance(loaded, View):
        return loaded
    engine = engine_of(loaded.variant)
    unknown = b"".join(pool.cards for pool in hidden_pools(engine, state_of(loaded)) if pool.taken)
    if len(faces_of(engine.decode(unknown))) > 1:
        raise ScorpionError(
            f"this needs every card, but {shown(options.source)} has a '?' that could be "
            "more than one card; hint and odds take such a position"
        )
    return Loaded(Game(loaded.sample(Random(0))))  # there is only one table to draw


def _load(options: Namespace, terminal: Terminal) -> Loaded | View:
    source: str | None = options.source
    if source and (clash := name_clash(source, "en")):
        terminal.complain(clash)
    if source is None:
        return _new_game(options, None)
    if digits := digits_in(source):
        return _new_game(options, read_deal_number(digits))
    if picks_a_deal(options):
        raise ScorpionError(
            "--winnable, --difficulty and --seed pick a deal, "
            "so they cannot be used with a file or a code"
        )
    if _CODE.fullmatch(source) and not os.path.exists(source):
        text, is_save = source, False
        place = f"no file is named {quote(source)}, so it is read as a code"
    else:
        text, place = read_text(source), shown(source)
        is_save = text.lstrip("\ufeff \t\r\n").startswith("{") or '"scorpion-game"' in text
        if not (is_save or _CODE.fullmatch(text)):
            return _read_table(text, options, terminal)
    # A code by name checks the rules that it is given. Any other game holds its own.
    needs_rules = options.variant is not None and text.lstrip().startswith("n")
    rules = named_variant(options.variant) if needs_rules else None
    with reading(place):
        game = Game.from_json(text) if is_save else Game.from_code(text, variant=rules)
    check_flags_agree(game.start.variant, options, named=needs_rules)
    return Loaded(game, is_save)


def code_of(game: Game) -> str:
    """Short where the rules can be found by their name, as a plug-in's can."""
    variant = game.start.variant
    namesake = namesake_of(variant)
    is_offered = namesake and not built_in_name(variant.name) and not is_altered(variant, namesake)
    return game.to_code(by_name=bool(is_offered))


def _new_game(options: Namespace, number: int | None) -> Loaded:
    variant = chosen_variant(options)
    if picks_a_deal(options):
        from ..solver import winnable_deal

        number = winnable_deal(
            variant, number, **given(options, "seed", "difficulty", "time_limit")
        )
    return Loaded(Game.new(variant, number))


def _read_table(text: str, options: Namespace, terminal: Terminal) -> Loaded | View:
    """A pack to deal, or a position. It tells the user if it has had to choose the rules."""
    chosen, source = chosen_variant(options), shown(options.source)
    with reading(source):
        cards = _pack_in(text)
        named = None if options.variant is None else chosen
        read = Loaded(Game(chosen.deal_from(cards))) if cards else _position(text, named, options)
    if named is None and (cards or not names_its_rules(text)):
        terminal.complain(
            f"{source} names no game, so it is read as {chosen.name}; for another, give --variant"
        )
    return read


def _position(text: str, named: Variant | None, options: Namespace) -> Loaded | View:
    """It is only a view if it has ``?`` for some cards."""
    view = View.parse(text, named)
    rules = under_flags(view.variant, options)
    try:
        tableau = Tableau.parse(text, named)
    except ScorpionError:  # it reads as a view, so all that it lacks is the hidden cards
        return attrs.evolve(view, variant=rules)
    return Loaded(Game(attrs.evolve(tableau, variant=rules)))


def _pack_in(text: str) -> list[str] | None:
    """The cards of a text that lists them in one row or one column.

    Several rows of cards are left alone: nothing tells them from columns without their numbers.
    """
    if len(text) > MAX_POSITION_TEXT:
        return None
    lines = (tidy(re.sub("[,;]", " ", line)) for line in text.splitlines())
    rows = [line.split() for line in lines if line and not line.startswith("#")]
    if _is_a_list_of_cards(rows):
        return [word for row in rows for word in row]
    if _is_a_list_of_cards(rows[1:]) and len(rows[0]) < len(Rank) <= sum(map(len, rows[1:])):
        raise ScorpionError(
            f"{quote(' '.join(rows[0]))} stands above a pack to deal; "
            "start a comment with #, and give the rules with --variant"
        )
    return None


def _is_a_list_of_cards(rows: list[list[str]]) -> bool:
    in_one_line = len(rows) == 1 or {len(row) for row in rows} == {1}
    return in_one_line and spell_card(rows[0][0].lower()) is not None


def under_flags(variant: Variant, options: Namespace) -> Variant:
    return with_options(
        variant,
        options.reserve_rule or variant.reserve_rule,
        options.completed_runs or variant.completed_runs,
    )


def chosen_variant(options: Namespace) -> Variant:
    named = SCORPION if options.variant is None else named_variant(options.variant)
    return under_flags(named, options)


def named_variant(text: str) -> Variant:
    """A built-in variant, or else the one in a JSON file, or else one that a package offers."""
    if built_in_name(text) or not os.path.exists(text):
        with reading(f"no file is named {quote(text, 200)}, so it is read as a name"):
            return find_variant(text)
    data = read_text(text)
    with reading(shown(text)):
        return Variant.from_dict(load_json(data, "the variant"))


def check_flags_agree(stored: Variant, options: Namespace, *, named: bool) -> None:
    """A save or a code has its own rules. A name stands for them under any options."""
    flag = options.variant
    named |= flag is None or fold(flag) == fold(stored.name) or built_in_name(flag) == stored.name
    if (under_flags(stored, options) if named else chosen_variant(options)) != stored:
        raise ScorpionError("a saved game keeps its own rules, and the flags ask for others")
