"""Read the files that a user names, and write a save without ever costing the player a file."""

import contextlib
import json
import os
import secrets
import shutil
import stat
import sys
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from .. import Game
from .._base.errors import ScorpionError, quote
from .._base.language import Phrase
from .._base.limits import MAX_SAVE_TEXT

#: What stands in a file's text for bytes that its encoding does not allow.
UNDECODED = "\ufffd"


def shown(name: str) -> str:
    """A file's name in a message."""
    return "standard input" if name == "-" else quote(name, 200)


def cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or "the name is not usable"


def read_text(name: str, undecoded: str = " ") -> str:
    """The text of a file, or of standard input for ``-``.

    What does not decode reads as blanks, so a title's accents or a no-break space in an older
    encoding do no harm.
    """
    if name == "-" and sys.stdin is None:
        raise ScorpionError("cannot read standard input: it is closed")
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:
            data = file.read(MAX_SAVE_TEXT + 1)
    except (OSError, ValueError) as error:
        raise ScorpionError(f"cannot read {shown(name)}: {cause(error)}") from None
    if len(data) > MAX_SAVE_TEXT:
        raise ScorpionError(f"{shown(name)} is too large: the limit is {MAX_SAVE_TEXT:,} bytes")
    text = data.decode(json.detect_encoding(data), "replace")
    if "\0" in text:
        raise ScorpionError(f"{shown(name)} is not text")
    return text.replace(UNDECODED, undecoded).removesuffix("\x1a")  # the DOS end-of-file mark


_NOT_A_FILE_NAME = Phrase("The game is not saved in {file}: that is not the name of a file")
_NO_FOLDER = Phrase("The game is not saved in {file}: there is no such folder")
_READ_ONLY = Phrase("The game is not saved in {file}: the file is read-only")
_ANOTHER_FILE = Phrase(
    "The game is not saved in {file}: that file is not a save of this game, so it is kept"
)
_SAVED_ELSEWHERE = Phrase(
    "The game is not saved in {file}: another program has saved this deal there, "
    "so that save is kept"
)
# Translators: {cause} is the operating system's own message.
_SYSTEM_SAYS = Phrase("The game is not saved in {file}: {cause}")


class NotSavedError(ScorpionError):
    def __init__(self, name: str, why: Phrase, cause: str = "") -> None:
        self.describe = partial(why.say, file=quote(name, 200), cause=cause)
        super().__init__(self.describe("en"))


class SaveFile:
    """A place for a save. Its name is resolved once, so the guard and the write mean one file."""

    def __init__(self, name: str, holds: Game | None = None) -> None:
        folder, last_part = os.path.split(name)
        if last_part in ("", os.curdir, os.pardir) or "\0" in name:
            raise NotSavedError(name, _NOT_A_FILE_NAME)
        if not os.path.isdir(folder or os.curdir):  # realpath alone would pass over "typo/.."
            raise NotSavedError(name, _NO_FOLDER)
        self.name, self.path = name, Path(os.path.realpath(name))
        #: The game that was last read from the file or written to it.
        self.holds = holds

    def write(self, game: Game, *, asked: bool = False) -> None:
        """Replace the game that it held; or, if the player has `asked`, any save of this deal."""
        text = game.to_json() + "\n"
        draft = self.path.parent / f".scorpion-{secrets.token_hex(8)}.tmp"
        try:
            with draft.open("x", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if os.path.lexists(self.path):
                if why := self._reason_to_keep(game, asked):
                    raise NotSavedError(self.name, why)
                # Only now: Windows could not delete a draft that had been made read-only.
                shutil.copymode(self.path, draft)
            draft.replace(self.path)
        except (OSError, UnicodeError) as error:
            raise NotSavedError(self.name, _SYSTEM_SAYS, cause(error)) from None
        finally:
            with contextlib.suppress(OSError, UnicodeError):
                draft.unlink()
        self.holds = game

    def _reason_to_keep(self, game: Game, asked: bool) -> Phrase | None:
        there = self.path.stat()
        if not stat.S_ISREG(there.st_mode):
            return _ANOTHER_FILE
        # A rename ignores the file's permissions, and root has access whatever they say.
        if not (there.st_mode & 0o222 and os.access(self.path, os.W_OK)):
            return _READ_ONLY
        if not there.st_size:
            return None
        try:
            found = Game.from_json(read_text(str(self.path)))
        except ScorpionError:
            return _ANOTHER_FILE
        if found.start != game.start:
            return _ANOTHER_FILE
        return None if asked or found == self.holds else _SAVED_ELSEWHERE
