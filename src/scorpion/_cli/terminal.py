"""Talk to whatever is there: a colour terminal, one without Unicode, or a pipe."""

import contextlib
import errno
import io
import json
import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import repeat
from types import MappingProxyType
from typing import TextIO

from .. import View
from .._base.language import AnyLanguage
from .._position.tableau_and_view import state_of
from .._text.drawing import draw_table

_STYLES = MappingProxyType({"red": "31;107", "black": "30;107", "back": "97;44", "faint": "2"})
_PLAIN = (
    *zip("♣♦♥♠«»„“”\u2019\u00a0\u202f", 'CDHS"""""\'  ', strict=True),
    *zip(
        "øåæœßØÅÆ¿¡…", ["oe", "aa", "ae", "oe", "ss", "Oe", "Aa", "Ae", "", "", "..."], strict=True
    ),
)


def _fit(text: str, stream: TextIO) -> str:
    """Spell out what the stream cannot encode, or leave off its accent."""
    encoding, plain = stream.encoding or "utf-8", dict(_PLAIN)
    for sign in set(text):
        if not sign.encode(encoding, "ignore"):
            text = text.replace(sign, plain.get(sign, unicodedata.normalize("NFD", sign)[0]))
    return text.encode(encoding, "backslashreplace").decode(encoding)


def _takes_escapes() -> bool:
    if sys.platform == "win32":  # its console prints escapes raw, unless it agrees to obey them
        import ctypes

        kernel, mode, standard_output, obey = ctypes.windll.kernel32, ctypes.c_ulong(), -11, 4
        console = kernel.GetStdHandle(standard_output)
        return bool(
            kernel.GetConsoleMode(console, ctypes.byref(mode))
            and kernel.SetConsoleMode(console, mode.value | obey)
        )
    return os.environ.get("TERM") != "dumb"


class Terminal:
    def __init__(self) -> None:
        # A stream is None when the shell has closed it.
        self.out: TextIO = sys.stdout or io.StringIO()
        self.err: TextIO = sys.stderr or io.StringIO()
        self.has_keyboard = bool(sys.stdin and sys.stdin.isatty())
        self.colour = not os.environ.get("NO_COLOR") and bool(
            (self.out.isatty() and _takes_escapes()) or os.environ.get("FORCE_COLOR")
        )

    def say(self, text: str) -> None:
        with self._writing():
            print(_fit(text, self.out), file=self.out, flush=True)

    def say_json(self, data: object) -> None:
        self.say(json.dumps(data))

    def say_markup(self, text: str) -> None:
        """HTML or SVG, in ASCII, which no shell garbles on its way to a file."""
        self.say(text.encode("ascii", "xmlcharrefreplace").decode())

    def use_utf_8(self) -> None:
        """For a file that must read back, and so cannot have its letters spelled out."""
        if isinstance(self.out, io.TextIOWrapper):
            self.out.reconfigure(encoding="utf-8")

    def flush(self) -> None:
        with self._writing():
            self.out.flush()

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python flushes once more as it exits, which would fail again and print a traceback.
            with contextlib.suppress(OSError, ValueError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), self.out.fileno())
            if error.errno == errno.EINVAL:  # what Windows says of a closed pipe
                raise BrokenPipeError from error
            raise

    def complain(self, text: str) -> None:
        with contextlib.suppress(OSError):
            print(_fit(f"scorpion: {' '.join(text.split())}", self.err), file=self.err)

    def draw(self, view: View, language: AnyLanguage) -> None:
        def paint(text: str, kind: str) -> str:
            return f"\x1b[{_STYLES[kind]}m{text}\x1b[0m" if self.colour else text

        self.say(draw_table(view.variant, state_of(view), language, paint))

    def typed_lines(self, prompt: str) -> Iterator[str]:
        """Each line of standard input, to its end."""
        if isinstance(sys.stdin, io.TextIOWrapper):
            encoding = sys.stdin.encoding if self.has_keyboard else "utf-8"
            sys.stdin.reconfigure(encoding=encoding, errors="replace")
        lines: Iterable[str] = iter(sys.stdin.readline, "") if sys.stdin else ()
        if self.has_keyboard and prompt and sys.stdout and sys.stderr:  # input() needs all three
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401  (gives input() line editing and history)
            lines = map(input, repeat(prompt))
        with contextlib.suppress(EOFError):
            for line in lines:
                yield line.removeprefix("\ufeff").strip()
