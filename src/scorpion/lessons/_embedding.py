"""What the extensions for Sphinx and Markdown share: their options, and a site's two files."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import attrs

from .._base.errors import ScorpionError, quote, reading
from .._base.json_data import load_json
from .._base.language import as_language, read_language
from .._cards.spelling import fold
from .._variant.variant import Variant
from ..solver._stop import Stop
from ..svg._render import Painter
from ..svg._theme import Theme
from ._html import Host, script, style, write_html
from ._lesson import Lesson

#: The name of the directive, and of the fenced block.
NAME = "scorpion-lesson"
SCRIPT, STYLE = "scorpion-lessons.js", "scorpion-lessons.css"
#: A site may set any but the last for all its lessons.
OPTIONS = ("language", "theme", "four-colours", "interactive", "time-limit", "variant", "file")

Finder: TypeAlias = Callable[[str], object]


class Embedded(NamedTuple):
    """A lesson, and how its author wants it shown."""

    lesson: Lesson
    painter: Painter
    interactive: bool
    time_limit: float | None

    def to_html(self, host: Host, warn: Callable[[str], object]) -> str:
        lesson, stop = self.lesson, Stop(self.time_limit)
        content = lesson.steps, lesson.title, lesson.exercise
        return write_html(*content, self.painter, self.interactive, stop, host=host, warn=warn)


class Block(NamedTuple):
    """A directive or a fence, as it stands in a page."""

    page: str
    line: int
    options: list[tuple[str, str]]
    text: str
    first_line: int

    def read(self, site: Mapping[str, Any], in_site: Finder, find: Finder) -> Embedded:
        """`in_site` finds the site's files, and `find` the block's. An error has its line."""
        with _at(self.page, self.line):
            given = _with_paths(_by_name(site.items(), OPTIONS[:-1]), in_site)
            given |= _with_paths(_by_name(self.options, OPTIONS), find)
            language, variant, seconds = given.get("language", "en"), None, given.get("time-limit")
            language = read_language(language) if isinstance(language, str) else language
            theme = _theme(given.get("theme", {}))
            painter = Painter(language, theme, _flag(given, "four-colours", False))
            if seconds is not None and not re.fullmatch(r"[0-9]+(\.[0-9]*)?", str(seconds)):
                raise ScorpionError(f"time-limit is a number of seconds, not {quote(str(seconds))}")
            interactive = _flag(given, "interactive", True)
            if "variant" in given:
                with reading("the variant"):
                    variant = Variant.from_dict(load_json(_read(given["variant"]), "its file"))
            source, first_line, text = self.page, self.first_line, self.text
            if "file" in given:
                if text.strip():
                    raise ScorpionError("give a lesson or a file, and not both")
                source, first_line, text = given["file"], 1, _read(given["file"])
        with _at(source, first_line):
            lesson = Lesson.parse("\n" * (first_line - 1) + text, variant)
        return Embedded(lesson, painter, interactive, None if seconds is None else float(seconds))


@contextmanager
def _at(source: str, line: int) -> Iterator[None]:
    try:
        yield
    except (ScorpionError, TypeError) as error:
        message = str(error) if re.match("line [0-9]", str(error)) else f"line {line}: {error}"
        raise ScorpionError(f"{source}, {message}" if source else message) from None


def _by_name(options: Iterable[tuple[str, Any]], known: tuple[str, ...]) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for name, value in options:
        if fold(name) not in known:
            raise ScorpionError(f"{quote(name)} is not one of {', '.join(known)}")
        if fold(name) in given:
            raise ScorpionError(f"{name} is given twice")
        given[fold(name)] = value
    return given


def _with_paths(given: dict[str, Any], find: Finder) -> dict[str, Any]:
    files = [name for name in given if name in ("file", "variant") or ".mo" in str(given[name])]
    return given | {name: str(find(given[name])) for name in files}


def _flag(given: Mapping[str, Any], name: str, default: bool) -> bool:
    word = str(given.get(name, default)).lower()
    if word not in ("", "yes", "true", "no", "false"):
        raise ScorpionError(f"{name} is yes or no, not {quote(word)}")
    return word not in ("no", "false")


def _theme(given: Theme | Mapping[str, str] | str) -> Theme:
    if isinstance(given, Theme):
        return given
    if isinstance(given, str):
        pairs = (pair.partition("=") for pair in re.split(r"[\s,;]+(?=\w+=)", given))
        given = {name: colour for name, _, colour in pairs}
    with reading("the theme"):
        return Theme(**_by_name(dict(given).items(), tuple(attrs.fields_dict(Theme))))


def _read(path: str) -> str:
    try:
        data = Path(path).read_bytes()
        return data.decode(json.detect_encoding(data))
    except (OSError, UnicodeError) as error:
        raise ScorpionError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from error


def site_language(code: str, warn: Callable[[str], object]) -> str:
    """The language of a site, or English if the library has no catalogue for that."""
    try:
        as_language(code)
    except ScorpionError:
        warn(
            f"{NAME}: there is no catalogue for the site's language, {quote(code)}, so lessons are "
            "in English; set their 'language' to a code or to the path of a .mo file"
        )
        return "en"
    return code


def write_shared_files(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / SCRIPT).write_text(script(), "utf-8")
    (folder / STYLE).write_text(style(), "utf-8")


def pyinstaller_hooks() -> list[str]:
    """PyInstaller calls this, through an entry point."""
    return [str(Path(__file__).with_name("pyinstaller"))]
