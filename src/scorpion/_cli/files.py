"""Read the files that a user names."""

import json
import sys
from contextlib import nullcontext

from .._base import ScorpionError, quote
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
