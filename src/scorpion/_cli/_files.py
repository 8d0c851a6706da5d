"""Read files as editors write them, and write saves so that none is ever half written."""

import codecs
import contextlib
import os
import secrets
import shutil
import sys
from pathlib import Path

from .. import Game, ScorpionError
from .._base import quote
from .._base.limits import MAX_SAVE_TEXT

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or "the name is not usable"


def read_text(name: str) -> str:
    try:
        with contextlib.nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:
            data = file.read(MAX_SAVE_TEXT + 1)
    except (OSError, ValueError) as error:
        raise ScorpionError(f"cannot read {quote(name, 200)}: {_cause(error)}") from None
    if len(data) > MAX_SAVE_TEXT:
        raise ScorpionError(
            f"{quote(name, 200)} is too large: the limit is {MAX_SAVE_TEXT:,} bytes"
        )
    for encoding in _likely_encodings(data):
        with contextlib.suppress(UnicodeDecodeError):
            text = data.decode(encoding).removesuffix("\x1a")  # the DOS end-of-file mark
            if "\0" not in text:
                return text
    raise ScorpionError(f"{quote(name, 200)} is not text in UTF-8, UTF-16, UTF-32 or Windows-1252")


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    if data[:200].count(0) > len(data[:200]) // 3:
        return ["utf-16-le" if data[0] else "utf-16-be"]
    return ["utf-8", "cp1252"]


def is_save(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n").startswith("{") or '"scorpion-game"' in text


def check_replaceable(name: str, game: Game) -> None:
    """A slip of the name must not cost the player another game, or some other file."""
    if os.path.exists(name) and (
        not os.path.isfile(name) or (os.path.getsize(name) and not _is_a_save_of(name, game))
    ):
        raise ScorpionError(f"{quote(name, 200)} is not a save of this game, so it is kept")


def _is_a_save_of(name: str, game: Game) -> bool:
    try:
        return Game.from_json(read_text(os.path.abspath(name))).start == game.start
    except ScorpionError:
        return False


def write_save(name: str, game: Game) -> None:
    try:
        target = Path(os.path.realpath(name))
        draft = target.parent / f".scorpion-{secrets.token_hex(8)}.tmp"
        try:
            with draft.open("x", encoding="utf-8") as file:
                file.write(game.to_json() + "\n")
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise ScorpionError(f"cannot write {quote(name, 200)}: {_cause(error)}") from None
