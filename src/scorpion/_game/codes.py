"""A whole game as short URL-safe text. docs/formats.md describes it, and it must stay readable."""

import base64
import json
import re
import zlib
from itertools import product
from typing import Any

from .._base.errors import ScorpionError, quote, reading, require
from .._base.json_data import check_size, load_json
from .._base.limits import MAX_SAVE_TEXT
from .._engine.terms import CompletedRuns, ReserveRule
from .._position.tableau_and_view import legal_move_of, state_of, tableau_of
from .._variant.variant import OPTION_NAMES, VARIANTS, Variant, engine_of, is_built_in, with_options
from .history import Edit
from .rules_by_name import read_label, write_label
from .saves import Check, Record, read_save, write_save

_SHORT, _NAMED, _ZIPPED = "s1", "n1", "z1"
#: After its label, a code by name has packed moves, or this byte and a zipped save.
_SAVE = b"\0"
_OPTIONS = tuple(product(ReserveRule, CompletedRuns))
# Widths in bits. A number of any size is written as its own width, and then itself.
_VARIANT, _OPTION, _DEAL_WIDTH, _COUNT_WIDTH = 6, 3, 7, 5
_CHECK_BYTES = 4


def write_code(record: Record, by_name: bool) -> str:
    variant = record.start.variant
    is_dealt = record.deal_number is not None and not any(isinstance(m, Edit) for m in record.moves)
    if is_dealt and is_built_in(variant):
        return _seal(_SHORT, _pack(record, list(VARIANTS).index(variant.name)))
    if by_name and is_dealt:
        return _seal(_NAMED, write_label(variant) + _pack(record, 0))
    save = write_save(record)
    if by_name:
        save["variant"] = {name: save["variant"][name] for name in OPTION_NAMES}
    text = json.dumps(save)
    check_size(text, "the save")
    zipped = zlib.compress(text.encode(), 9)
    return (
        _seal(_NAMED, write_label(variant) + _SAVE + zipped) if by_name else _seal(_ZIPPED, zipped)
    )


def read_code(text: str, max_moves: int, check: Check, variant: Variant | None = None) -> Record:
    if len(require(text, str, "a game's code")) > MAX_SAVE_TEXT:
        raise ScorpionError(f"the code is too long: the limit is {MAX_SAVE_TEXT:,} characters")
    code = "".join(text.removeprefix("\ufeff").split())  # mail may have broken its line
    if not re.fullmatch("[snz][0-9][A-Za-z0-9_-]*", code):
        raise ScorpionError(f"{quote(text)} is not a game's code, which begins with s1, n1 or z1")
    kind, body = code[:2], code[2:]
    if kind not in (_SHORT, _NAMED, _ZIPPED):
        raise ScorpionError(f"a code that begins with {kind} is mistyped, or from a later release")
    payload = base64.urlsafe_b64decode(body + "==")[:-_CHECK_BYTES] if len(body) % 4 != 1 else b""
    if _seal(kind, payload) != code:
        raise ScorpionError("the code is cut short or mistyped: its check digits do not match")
    if kind == _SHORT:
        return _unpack(payload, list(VARIANTS.values()), max_moves, check)
    if kind == _ZIPPED:
        return read_save(_unzip(payload), max_moves, check)
    variant, payload = read_label(payload, variant)
    if not payload.startswith(_SAVE):
        return _unpack(payload, [variant], max_moves, check)
    with reading("the code"):
        save = require(_unzip(payload.removeprefix(_SAVE)), dict, "its save")
        options = require(save.get("variant"), dict, "its options")
    rules = variant.to_dict() | {name: options.get(name) for name in OPTION_NAMES}
    return read_save(save | {"variant": rules}, max_moves, check)


def _seal(kind: str, payload: bytes) -> str:
    check = zlib.crc32(kind.encode() + payload).to_bytes(_CHECK_BYTES, "little")
    return kind + base64.urlsafe_b64encode(payload + check).decode().rstrip("=")


def _unzip(payload: bytes) -> Any:
    try:
        save = zlib.decompressobj().decompress(payload, MAX_SAVE_TEXT + 1)
    except zlib.error:
        raise ScorpionError("the code does not unpack to a saved game") from None
    return load_json(save.decode("ascii", "replace"), "the code")


def _width(choices: int) -> int:
    return max(1, (choices - 1).bit_length())


def _pack(record: Record, variant_index: int) -> bytes:
    """Each move is its index among the legal ones, in as few bits as their number allows."""
    start, count = record.start, len(record.moves)
    options = _OPTIONS.index((start.variant.reserve_rule, start.variant.completed_runs))
    fields = [(1, 1), (variant_index, _VARIANT), (options, _OPTION)]
    assert record.deal_number is not None
    for number, width in (
        (record.deal_number, _DEAL_WIDTH),
        (count, _COUNT_WIDTH),
        (count - record.undo_point, _COUNT_WIDTH),
    ):
        fields += [(number.bit_length(), width), (number, number.bit_length())]
    engine = engine_of(start.variant)
    for tableau, move in zip((start, *record.results), record.moves, strict=False):
        assert not isinstance(move, Edit)
        legal = engine.legal_moves(state_of(tableau))
        fields.append((legal.index(legal_move_of(tableau, move)), _width(len(legal))))
    bits = "".join(f"{value:0{width}b}" for value, width in fields if width)
    return int(bits, 2).to_bytes((len(bits) + 7) // 8)


def _unpack(payload: bytes, variants: list[Variant], max_moves: int, check: Check) -> Record:
    bits, at = f"{int.from_bytes(payload):b}", 1

    def take(width: int, choices: int | None = None) -> int:
        nonlocal at
        value, at = int(bits[at : at + width] or "0", 2), at + width
        if at > len(bits) or (choices is not None and value >= choices):
            raise ScorpionError("the code holds no game that this release can read")
        return value

    variant = variants[take(_VARIANT, len(variants))]
    variant = with_options(variant, *_OPTIONS[take(_OPTION, len(_OPTIONS))])
    number = take(take(_DEAL_WIDTH))
    count = take(take(_COUNT_WIDTH))
    if count > max_moves:
        raise ScorpionError(f"too many moves: the limit is {max_moves:,}")
    undone = take(take(_COUNT_WIDTH), count + 1)
    engine, start = engine_of(variant), variant.deal(number)
    state, moves, results = state_of(start), [], []
    for _ in range(count):
        check()
        legal = engine.legal_moves(state)
        move = legal[take(_width(len(legal)), len(legal))]
        state = engine.play(state, move)
        moves.append(engine.actions[move])
        results.append(tableau_of(variant, state))
    return Record(start, number, moves, count - undone, results)
