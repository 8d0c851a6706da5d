"""What the extensions for Sphinx and Markdown share."""

import json
import re
from pathlib import Path

from .._base import ScorpionError, load_json, reading
from .._variant import Variant
from ._lesson import Lesson

#: The name of the directive, and of the fenced block.
NAME = "scorpion-lesson"


def read_file(path: str) -> str:
    try:
        data = Path(path).read_bytes()
        return data.decode(json.detect_encoding(data))
    except (OSError, UnicodeError) as error:
        raise ScorpionError(f"cannot read {path}: {error}") from error


def read_embedded(text: str, first_line: int, variant_file: str | None) -> Lesson:
    """Read a lesson that begins on a line of a longer file. An error gives a line of that file."""
    try:
        variant = None
        if variant_file:
            with reading("the variant"):
                variant = Variant.from_dict(load_json(read_file(variant_file), "its file"))
        return Lesson.parse("\n" * (first_line - 1) + text, variant)
    except ScorpionError as error:
        if re.match("line [0-9]", str(error)):
            raise
        raise ScorpionError(f"line {first_line}: {error}") from error
