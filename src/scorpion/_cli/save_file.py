"""Write a save so that it is never half written, and never costs the player another file."""

import contextlib
import os
import secrets
import shutil
import stat
from pathlib import Path

from .. import Game
from .._base import AnyLanguage, Phrase, ScorpionError, quote
from .files import cause, read_text

_NOT_SAVED = Phrase("The game is not saved in {file}: {why}")
_NOT_A_FILE_NAME = Phrase("that is not the name of a file")
_NO_FOLDER = Phrase("there is no such folder")
_READ_ONLY = Phrase("the file is read-only")
_ANOTHER_FILE = Phrase("that file is not a save of this game, so it is kept")
_SAVED_ELSEWHERE = Phrase("another program has saved this deal there, so that save is kept")
_SYSTEM_SAYS = Phrase("{cause}")


class NotSavedError(ScorpionError):
    def __init__(self, name: str, why: Phrase, cause: str = "") -> None:
        self.name, self.why, self.cause = name, why, cause
        super().__init__(self.describe("en"))

    def describe(self, language: AnyLanguage) -> str:
        why = self.why.say(language, cause=self.cause)
        return _NOT_SAVED.say(language, file=quote(self.name, 200), why=why)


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
