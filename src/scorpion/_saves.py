"""The saved-game format. docs/formats.md describes it, and every version must stay readable."""

import re
from collections.abc import Mapping
from typing import Any

from ._errors import ScorpionError, at_most, quote, whole_number
from ._game import Game
from ._json_data import FORMAT_VERSION, check_version, read_fields, reading
from ._limits import MAX_MOVES
from ._moves import Action, Move
from ._tableau import Tableau
from ._variant import Variant

_FORMAT = "scorpion-game"


def game_to_dict(game: Game) -> dict[str, Any]:
    played = game.moves
    return {
        "format": _FORMAT,
        "version": FORMAT_VERSION,
        "deal_number": None if game.deal_number is None else str(game.deal_number),
        "start": game.start.to_text(),
        "moves": [str(move) for move in (*played, *game.undone)],
        "undo_point": len(played),
        "variant": game.start.variant.to_dict(),
    }


def game_from_dict(data: Mapping[str, Any]) -> Game:
    if not isinstance(data, Mapping) or data.get("format") != _FORMAT:
        raise ScorpionError(f"this is not a saved game: it has no 'format' of '{_FORMAT}'")
    check_version(data, "the save")
    _, _, number, start_text, moves, undo_point, rules = read_fields(
        data,
        "the save",
        format=str,
        version=int,
        deal_number=(str, None),
        start=str,
        moves=list,
        undo_point=int,
        variant=Mapping,
    )
    at_most(MAX_MOVES, moves, "moves")
    whole_number(undo_point, 0, len(moves), "the save's undo point")
    if number is not None and not re.fullmatch("[0-9]{1,20}", number):
        raise ScorpionError(f"the save's deal number must be 1 to 20 digits, not {quote(number)}")
    variant = Variant.from_dict(rules)
    with reading("the save's starting position"):
        start = Tableau.parse(start_text, variant)
        if start.variant != variant:
            raise ScorpionError("its options differ from those of the save's variant")
    game = _replay(Game(start, deal_number=None if number is None else int(number)), moves)
    for _ in range(len(moves) - undo_point):
        game = game.undo()
    return game


def _replay(game: Game, moves: list[Any]) -> Game:
    # A stored move names its copy exactly, so it is read without the position.
    known: dict[str, Action] = {}
    for number, text in enumerate(moves, 1):
        if not isinstance(text, str):
            raise ScorpionError(f"move {number} of the save must be text")
        try:
            if text not in known:
                known[text] = Move.parse(text)
            game = game.play(known[text])
        except ScorpionError as error:
            raise ScorpionError(f"move {number} of the save, {quote(text)}: {error}") from error
    return game
