"""The saved-game format. docs/formats.md describes it, and every version must stay readable."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from .._base.errors import ScorpionError, at_most, reading, whole_number
from .._base.json_data import JsonFormat
from .._base.limits import MAX_EDITS
from .._engine.shuffle import read_deal_number
from .._moves import Action, Move
from .._position.tableau_and_view import Tableau, state_of
from .._position.typed_copies import TypedTable
from .._text.writing import write_position
from .._variant.data import LATEST_VERSION
from .._variant.variant import Variant
from .history import Edit

#: Called between the steps of reading a game, so that it can raise when time is up.
Check: TypeAlias = Callable[[], None]

_NAME = "scorpion-game"
_SAVE = JsonFormat(
    "the save",
    required={
        "format": str,
        "version": int,
        "deal_number": (str, None),
        "start": str,
        "moves": list,
        "undo_point": int,
        "variant": Mapping,
    },
    optional={"other_variants": list},
    latest_version=LATEST_VERSION,
)
_EDIT = JsonFormat("an edit", required={"edit": str, "position": str}, optional={"variant": int})


class Record(NamedTuple):
    """A game as it is stored. Its moves have not been checked, unless it has their results."""

    start: Tableau
    deal_number: int | None
    #: The moves played, and then those undone.
    moves: Sequence[Action | Edit]
    undo_point: int
    #: The table after each move, where that is known. It saves making the moves again.
    results: Sequence[Tableau] = ()


def write_save(record: Record) -> dict[str, Any]:
    variants = {record.start.variant: 0}

    def written(move: Action | Edit) -> str | dict[str, Any]:
        if not isinstance(move, Edit):
            return str(move)
        number = variants.setdefault(move.tableau.variant, len(variants))
        edit = {"edit": move.label, "position": _text(move.tableau)}
        return {**edit, "variant": number} if number else edit

    moves = list(map(written, record.moves))
    first, *others = (variant.to_dict() for variant in variants)
    version = max(rules.get("version", 1) for rules in (first, *others))
    has_edits = any(isinstance(move, Edit) for move in record.moves)
    return {
        "format": _NAME,
        "version": max(version, 2 if has_edits else 1),
        "deal_number": None if record.deal_number is None else str(record.deal_number),
        "start": _text(record.start),
        "moves": moves,
        "undo_point": record.undo_point,
        "variant": first,
        **({"other_variants": others} if others else {}),
    }


def _text(tableau: Tableau) -> str:
    return write_position(tableau.variant, state_of(tableau), tableau.partial, in_a_save=True)


def read_save(data: Mapping[str, Any], max_moves: int, check: Check) -> Record:
    if not isinstance(data, Mapping) or data.get("format") != _NAME:
        raise ScorpionError(f"this is not a saved game: it has no 'format' of '{_NAME}'")
    _SAVE.read(data)
    stored, number = at_most(max_moves, data["moves"], "moves"), data["deal_number"]
    at_most(MAX_EDITS, (move for move in stored if isinstance(move, Mapping)), "edits")
    undo_point = whole_number(data["undo_point"], 0, len(stored), "the save's undo point")
    with reading("the save"):
        deal_number = None if number is None else read_deal_number(number)
    others = at_most(min(MAX_EDITS, max_moves), data.get("other_variants", ()), "variants")

    @cache  # rules that no edit uses are never made
    def variant(number: int) -> Variant:
        index = whole_number(number, 0, len(others), "its variant")
        return Variant.from_dict(others[index - 1] if index else data["variant"])

    rules = variant(0)
    with reading("the save's starting position"):
        start = _position(data["start"], rules)
    return Record(start.table, deal_number, _moves(stored, start, variant, check), undo_point)


def _position(text: str, variant: Variant) -> TypedTable:
    typed = TypedTable.parse(text, variant)
    if typed.table.variant != variant:
        raise ScorpionError("its options differ from those of the save's variant")
    return typed


def _moves(
    stored: Sequence[object], typed: TypedTable, variant: Callable[[int], Variant], check: Check
) -> list[Action | Edit]:
    # A stored move names its copy exactly, so it is read without the position.
    known: dict[str, Action] = {}
    moves: list[Action | Edit] = []
    for number, move in enumerate(stored, 1):
        if isinstance(move, str):
            if move not in known:
                with reading(f"move {number} of the save"):
                    known[move] = typed.renumbered(Move.parse(move))
            moves.append(known[move])
        elif isinstance(move, Mapping):
            check()
            with reading(f"move {number} of the save"):
                edit = _EDIT.read(move)
                rules = variant(edit.get("variant", 0))
                typed, known = _position(edit["position"], rules), {}
                moves.append(Edit(typed.table, edit["edit"]))
        else:
            raise ScorpionError(f"move {number} of the save must be text, or an edit")
    return moves
