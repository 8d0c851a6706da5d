"""Show a game: as a table, a picture, JSON, a position or a code."""

from argparse import Namespace

from ..._base import ScorpionError
from ..sources import load_game, load_view
from ..table import draw_table
from ..terminal import Terminal


def run(options: Namespace, terminal: Terminal) -> None:
    if options.json and (options.svg or options.reveal or options.code):
        raise ScorpionError("choose one of --json, --svg, --reveal and --code")
    if options.reveal or options.code:
        game = load_game(options, terminal).game
        terminal.say(game.to_code() if options.code else game.tableau.to_text().rstrip())
        return
    view = load_view(options, terminal)
    if options.json:
        terminal.say_json(view.to_dict())
    elif options.svg:
        from ...svg import render

        picture = render(view, four_colours=options.four_colours, language=options.language)
        terminal.say(picture.encode("ascii", "xmlcharrefreplace").decode())
    else:
        terminal.say(draw_table(terminal, view, options.language))
