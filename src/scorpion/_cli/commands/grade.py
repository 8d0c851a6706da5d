"""Say how forgiving a deal is."""

from argparse import Namespace

import attrs

from ..._base import Phrase, ScorpionError
from ...solver import grade
from ..arguments import picks_a_deal
from ..sources import load_game, say_deal_number
from ..terminal import Terminal

_EASE = Phrase(
    "{difficulty}: a simple player who cannot see the hidden cards won {wins} of {games} games"
)
_NO_WIN = Phrase("It may not be winnable at all; scorpion solve can find out.")


def run(options: Namespace, terminal: Terminal) -> None:
    game, language = load_game(options, terminal).game, options.language
    found = grade(game.start, time_limit=options.time_limit)
    if not found.games:
        raise ScorpionError("the time limit left no time to grade the deal")
    if options.json:
        number = game.deal_number and str(game.deal_number)
        terminal.say_json({"deal_number": number, **attrs.asdict(found)})
        return
    difficulty, wins = found.difficulty.describe(language), round(found.ease * found.games)
    terminal.say(_EASE.say(language, difficulty=difficulty, wins=wins, games=found.games))
    if picks_a_deal(options):
        terminal.say(say_deal_number(game, language))
    elif not wins:
        terminal.say(_NO_WIN.say(language))
