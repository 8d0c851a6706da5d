"""A whole game as short URL-safe text. docs/formats.md describes it, and it must stay readable."""

import base64
import json
import re
import zlib
from itertools import product

from .._base.errors import ScorpionError, quote, require
from .._base.json_data import check_size, load_json
from .._base.limits import MAX_SAVE_TEXT
from .._engine.terms import CompletedRuns, ReserveRule
from .._position.tableau_and_view import legal_move_of, state_of, tableau_of
from .._variant.variant import VARIANTS, engine_of, with_options
from .history import Edit
from .saves import Check, Record, read_save, write_save

_SHORT, _ZIPPED = "s1", "z1"
_OPTIONS = tuple(product(ReserveRule, CompletedRuns))
# Widths in bits. A number of any size is written as its own width, and then itself.
_VARIANT, _OPTION, _DEAL_WIDTH, _COUNT_WIDTH = 6, 3, 7, 5
_CHECK_BYTES = 4


def write_code(record: Record) -> str:
    variant = record.start.variant
    options = variant.reserve_rule, variant.completed_runs
    if (
        record.deal_number is not None
        and variant.name in VARIANTS
        and variant == with_options(VARIANTS[variant.name], *options)
        and not any(isinstance(move, Edit) for move in record.moves)
    ):
        return _seal(_SHORT, _pack(record, record.deal_number, _OPTIONS.index(options)))
    save = json.dumps(write_save(record))
    check_size(save, "the save")
    return _seal(_ZIPPED, zlib.compress(save.encode(), 9))


def read_code(text: str, max_moves: int, check: Check) -> Record:
    if len(require(text, str, "a game's code")) > MAX_SAVE_TEXT:
        raise ScorpionError(f"the code is too long: the limit is {MAX_SAVE_TEXT:,} characters")
    code = "".join(text.removeprefix("\ufeff").split())  # mail may have broken its line
    if not re.fullmatch("[sz][0-9][A-Za-z0-9_-]*", code):
        raise ScorpionError(f"{quote(text)} is not a game's code, which begins with s1 or z1")
    kind, body = code[:2], code[2:]
    if kind not in (_SHORT, _ZIPPED):
        raise ScorpionError(f"a code that begins with {kind} is mistyped, or from a later release")
    payload = base64.urlsafe_b64decode(body + "==")[:-_CHECK_BYTES] if len(body) % 4 != 1 else b""
    if _seal(kind, payload) != code:
        raise ScorpionError("the code is cut short or mistyped: its check digits do not match")
    if kind == _SHORT:
        return _unpack(payload, max_moves, check)
    return read_save(load_json(_unzip(payload), "the code"), max_moves, check)


def _seal(kind: str, payload: bytes) -> str:
    check = zlib.crc32(kind.encode() + payload).to_bytes(_CHECK_BYTES, "little")
    return kind + base64.urlsafe_b64encode(payload + check).decode().rstrip("=")


def _unzip(payload: bytes) -> str:
    try:
        save = zlib.decompressobj().decompress(payload, MAX_SAVE_TEXT + 1)
    except zlib.error:
        raise ScorpionError("the code does not unpack to a saved game") from None
    return save.decode("ascii", "replace")


def _width(choices: int) -> int:
    return max(1, (choices - 1).bit_length())


def _pack(record: Record, deal_number: int, options: int) -> bytes:
    """Each move is its index among the legal ones, in as few bits as their number allows."""
    start, count = record.start, len(record.moves)
    fields = [(1, 1), (list(VARIANTS).index(start.variant.name), _VARIANT), (options, _OPTION)]
    for number, width in (
        (deal_number, _DEAL_WIDTH),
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


def _unpack(payload: bytes, max_moves: int, check: Check) -> Record:
    bits, at = f"{int.from_bytes(payload):b}", 1

    def take(width: int, choices: int | None = None) -> int:
        nonlocal at
        value, at = int(bits[at : at + width] or "0", 2), at + width
        if at > len(bits) or (choices is not None and value >= choices):
            raise ScorpionError("the code holds no game that this release can read")
        return value

    variant = list(VARIANTS.values())[take(_VARIANT, len(VARIANTS))]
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
