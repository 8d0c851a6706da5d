"""Write a whole web page round a lesson."""

import html
from argparse import Namespace

from ..._base import Phrase, ScorpionError, language_code, reading
from ...lessons import Lesson
from ..files import UNDECODED, read_text, shown
from ..rules import named_variant
from ..terminal import Terminal

_UNTITLED = Phrase("A lesson in {variant}")
_PAGE = """\
<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<style>
body {{ max-width: 60rem; margin: 1rem auto; padding: 0 0.5rem; font-family: sans-serif }}
</style>
</head>
<body>
<main>
{lesson}
</main>
</body>
</html>"""


def run(options: Namespace, terminal: Terminal) -> None:
    variant = None if options.variant is None else named_variant(options.variant)
    text, language = read_text(options.file, undecoded=UNDECODED), options.language
    with reading(shown(options.file)):
        _check_no_letter_is_lost(text)
        lesson = Lesson.parse(text, variant)
    untitled = _UNTITLED.say(language, variant=lesson.start.variant.describe(language))
    title = html.escape(lesson.title or untitled)
    terminal.use_utf_8()
    terminal.say(
        _PAGE.format(language=language_code(language), title=title, lesson=lesson.to_html(language))
    )


def _check_no_letter_is_lost(text: str) -> None:
    """A blank for a letter does a position no harm, but would spoil an author's words."""
    for number, line in enumerate(text.splitlines(), 1):
        if UNDECODED in line:
            raise ScorpionError(f"line {number}: a letter cannot be read; save the file as UTF-8")
