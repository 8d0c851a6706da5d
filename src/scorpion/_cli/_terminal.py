"""Write to whatever is there: a colour terminal, one without Unicode, or a pipe."""

import io
import json
import os
import sys
from itertools import zip_longest
from typing import TextIO

from .. import Card, Colour, View
from ._phrases import REMOVED, RESERVE

_PLAIN = (*zip("♣♦♥♠øåæØÅÆ", [*"CDHS", "oe", "aa", "ae", "Oe", "Aa", "Ae"], strict=True),)
_RED_CARD, _BLACK_CARD, _CARD_BACK, _FAINT = "31;107", "30;107", "97;44", "2"


def _fit(text: str, stream: TextIO) -> str:
    """Spell out what the stream cannot encode."""
    encoding = stream.encoding or "utf-8"
    for sign, letters in _PLAIN:
        if not sign.encode(encoding, "ignore"):
            text = text.replace(sign, letters)
    return text.encode(encoding, "backslashreplace").decode(encoding)


class Terminal:
    def __init__(self) -> None:
        # A stream is None when the shell has closed it.
        self.out: TextIO = sys.stdout or io.StringIO()
        self.err: TextIO = sys.stderr or io.StringIO()
        capable = self.out.isatty() and os.environ.get("TERM") != "dumb"
        self.colour = not os.environ.get("NO_COLOR") and (capable or "FORCE_COLOR" in os.environ)

    def say(self, text: str) -> None:
        print(_fit(text, self.out), file=self.out, flush=True)

    def say_json(self, data: object) -> None:
        self.say(json.dumps(data))

    def complain(self, text: str) -> None:
        print(_fit(f"scorpion: {' '.join(text.split())}", self.err), file=self.err)

    def flush(self) -> None:
        self.out.flush()

    def _paint(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self.colour else text

    def table(self, view: View, language: str) -> str:
        """The columns side by side."""
        width = max(4, 3 + max(len(_copy_mark(card)) for card in view.variant.cards))

        def face(card: Card) -> str:
            text = f"{card.rank.label(language):>2}{card.suit.symbol}{_copy_mark(card)}"
            style = _RED_CARD if card.suit.colour is Colour.RED else _BLACK_CARD
            return self._paint(text.ljust(width), style)

        back = self._paint("  ?".ljust(width), _CARD_BACK)
        columns = [
            [self._paint(f"{number:>3}".ljust(width), _FAINT)]
            + [back] * column.face_down
            + [face(card) for card in column.face_up]
            for number, column in enumerate(view.columns, 1)
        ]
        lines = [" ".join(row) for row in zip_longest(*columns, fillvalue=" " * width)]
        if view.reserve_count:
            cards = [face(card) for card in view.reserve] or [back] * view.reserve_count
            lines += ["", f"{RESERVE.say(language)}: {' '.join(cards)}"]
        if view.removed:
            lines.append(
                f"{REMOVED.say(language)}: {' '.join(face(run[0]) for run in view.removed)}"
            )
        return "\n".join(line.rstrip() for line in lines)


def _copy_mark(card: Card) -> str:
    return f"#{card.deck}" if card.deck > 1 else ""
