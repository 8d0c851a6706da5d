"""The commands that write for a reader or a program: show, lesson, serve and web."""

import html
import sys
from argparse import Namespace

from .._base.errors import ScorpionError, reading
from .._base.language import Phrase, language_code
from .arguments import given
from .files import UNDECODED, read_text, shown
from .sources import code_of, load_game, load_view, named_variant
from .terminal import Terminal


def run_show(options: Namespace, terminal: Terminal) -> None:
    if options.json and (options.svg or options.reveal or options.code):
        raise ScorpionError("choose one of --json, --svg, --reveal and --code")
    if options.reveal or options.code:
        game = load_game(options, terminal).game
        terminal.use_utf_8()
        terminal.say(code_of(game) if options.code else game.tableau.to_text().rstrip())
        return
    view = load_view(options, terminal)
    if options.json:
        terminal.say_json(view.to_dict())
    elif options.svg:
        from ..svg import render

        terminal.say_markup(render(view, **given(options, "four_colours", "language")))
    else:
        terminal.draw(view, options.language)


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


def run_lesson(options: Namespace, terminal: Terminal) -> None:
    from ..lessons import Lesson

    variant = None if options.variant is None else named_variant(options.variant)
    text, language = read_text(options.file, undecoded=UNDECODED), options.language
    with reading(shown(options.file)):
        _check_no_letter_is_lost(text)
        lesson = Lesson.parse(text, variant)
    untitled = _UNTITLED.say(language, variant=lesson.start.variant.describe(language))
    title = html.escape(lesson.title or untitled)
    terminal.say_markup(
        _PAGE.format(language=language_code(language), title=title, lesson=lesson.to_html(language))
    )


def _check_no_letter_is_lost(text: str) -> None:
    """A blank for a letter does a position no harm, but would spoil an author's words."""
    for number, line in enumerate(text.splitlines(), 1):
        if UNDECODED in line:
            raise ScorpionError(f"line {number}: a letter cannot be read; save the file as UTF-8")


def run_serve(options: Namespace, terminal: Terminal) -> None:
    from ..rpc import serve_streams

    if sys.stdin is None or sys.stdout is None:
        raise ScorpionError("serve needs standard input and output, and one of them is closed")
    serve_streams(sys.stdin.buffer, sys.stdout.buffer)


def run_web(options: Namespace, terminal: Terminal) -> None:
    from ..web._server import serve

    serve(browser=not options.no_browser, **given(options, "port", "language"))
