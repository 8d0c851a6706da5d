"""The files of the table: one script, which holds its markup, style and words, and its page."""

import json
import os
import re
from collections.abc import Mapping
from gettext import NullTranslations
from importlib.resources import files
from pathlib import Path

from .._base.errors import ScorpionError, quote
from .._base.language import Language, as_language, read_language
from .._variant.variant import VARIANTS
from ._words import words_in

PAGE, SCRIPT = "index.html", "scorpion-table.js"
#: Plain scripts that share one scope. A last one follows, which says where the calls go.
_PARTS = (
    "hand",
    "screen",
    "client",
    "board",
    "storage",
    "supermoves",
    "session",
    "odds",
    "coach",
    "ending",
    "chart",
    "review",
    "menu",
    "actions",
    "element",
)
#: A locale's folder: a language, and perhaps a script, a region, an encoding and a modifier.
_LOCALE = re.compile(
    r"([a-z]{2,3}|[a-z]{5,8})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?(?:\.[\w-]+)?"
    r"(?:[-_@]([a-z\d]{1,12}))?",
    re.IGNORECASE | re.ASCII,
)


def asset(name: str) -> str:
    return (files(__package__) / "page" / name).read_text("utf-8")


def script(connection: str, catalogues: Mapping[str, NullTranslations]) -> str:
    words = {code: words_in(catalogue) for code, catalogue in catalogues.items()}
    titles = {
        code: {name: variant.describe(catalogue) for name, variant in VARIANTS.items()}
        for code, catalogue in catalogues.items()
    }
    constants = {
        "MARKUP": asset("table.html"),
        "STYLE": asset("table.css"),
        "WORDS": words,
        "TITLES": titles,
    }
    lines = [f"const {name} = {json.dumps(value)};" for name, value in constants.items()]
    return "\n".join([*lines, *(asset(f"{part}.js") for part in (*_PARTS, connection))])


def page_files(
    connection: str, catalogues: Mapping[str, NullTranslations], language: str = ""
) -> dict[str, str]:
    """Without a `language`, the page takes the browser's."""
    return {
        PAGE: asset(PAGE).replace('lang=""', f'lang="{language}"'),
        SCRIPT: f'(() => {{\n"use strict";\n{script(connection, catalogues)}}})();\n',
    }


def read_catalogues(folder: str | os.PathLike[str] | None = None) -> dict[str, NullTranslations]:
    """The library's catalogues and those in a folder, by the codes that browsers use."""
    paths = sorted(Path(folder).glob("*/LC_MESSAGES/scorpion.mo")) if folder else []
    if folder and not paths:
        raise ScorpionError(
            f"{quote(str(folder), 200)} holds no compiled catalogue, such as "
            "pl/LC_MESSAGES/scorpion.mo"
        )
    own = {_language_tag(path.parts[-3]): read_language(str(path)) for path in paths}
    return {language.value: as_language(language) for language in Language} | own


def _language_tag(locale: str) -> str:
    """A browser's name for a locale: ``pt-BR`` for ``pt_BR``, ``sr-Latn`` for ``sr@latin``."""
    if not (found := _LOCALE.fullmatch(locale)):
        raise ScorpionError(
            f"the catalogue's folder {quote(locale)} must be named after its language, "
            "as are pl, pt_BR and sr@latin"
        )
    language, writing, region, modifier = found.groups("")
    if named := {"latin": "Latn", "cyrillic": "Cyrl"}.get(modifier.lower()):
        writing, modifier = named, ""
    private_use = modifier and f"x-{modifier[:8]}"
    return "-".join(filter(None, (language, writing, region, private_use)))


def write_page(
    folder: str | os.PathLike[str], *, catalogues: str | os.PathLike[str] | None = None
) -> None:
    """Write the page and the scripts of a table that runs on Pyodide, for a static site.

    They need ``pyodide/`` and ``python.zip`` beside them, which ``examples/web/serve.py`` adds.
    `catalogues` is a folder with more languages, such as ``pl/LC_MESSAGES/scorpion.mo``.
    """
    texts = page_files("pyodide", read_catalogues(catalogues)) | {"worker.js": asset("worker.js")}
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        Path(folder, name).write_text(text, "utf-8")
