"""Suggest a move."""

from argparse import Namespace

from ... import Status, View
from ..._base import AnyLanguage, Phrase
from ...solver import Hint, hint
from ..arguments import given
from ..sources import load_view
from ..terminal import Terminal

_NO_HINT = Phrase("The hint finds no way on")


def hint_text(view: View, found: Hint | None, language: AnyLanguage) -> str:
    if found:
        return f"{found.move}: {found.describe(language)}"
    over = view.status is not Status.PLAYING
    return view.status.describe(language) if over else _NO_HINT.say(language)


def run(options: Namespace, terminal: Terminal) -> None:
    view = load_view(options, terminal)
    found = hint(view, **given(options, "effort", "time_limit"))
    if options.json:
        terminal.say_json(
            {
                "status": view.status.value,
                "move": found and str(found.move),
                "advice": found and found.advice.value,
                "reason": found and found.describe_reason(options.language),
            }
        )
    else:
        terminal.say(hint_text(view, found, options.language))
