"""The commands that search: solve, survey and grade."""

import re
from argparse import Namespace

from .. import Variant
from .._base.errors import ScorpionError, quote, whole_number
from .._base.language import Phrase
from .._engine.shuffle import read_deal_number
from ..solver import Tally, Verdict, grade, solve, survey, why_dead
from .arguments import given, picks_a_deal
from .coaching import interval_text, line_text, percent
from .sources import chosen_variant, digits_in, load_game, say_deal_number
from .terminal import Terminal
from .workers import MAX_JOBS, usable_cores, worker_pool


def run_solve(options: Namespace, terminal: Terminal) -> None:
    tableau, language = load_game(options, terminal).game.tableau, options.language
    solution = solve(tableau, **given(options, "budget", "time_limit", "max_moves"))
    dead_end = why_dead(tableau) if solution.verdict is Verdict.UNWINNABLE else None
    why = dead_end and dead_end.describe(language)
    if options.json:
        terminal.say_json({**solution.to_dict(language), "why": why})
        return
    terminal.say(f"{solution.verdict}: {solution.describe(language)}")
    if solution.moves:
        terminal.say(line_text(solution.moves, language))
    if why:
        terminal.say(why)


_BAR_WIDTH = 30
_COUNTS = Phrase(
    "{variant}, deals {first} to {last}: {winnable} winnable, {unwinnable} unwinnable, "
    "{unknown} unknown"
)
_WIN_RATE = Phrase("{rate} of the settled deals can be won ({interval})")


def run_survey(options: Namespace, terminal: Terminal) -> None:
    variant, deals, language = chosen_variant(options), _deal_range(options.deals), options.language
    tally = _tally(variant, deals, options, terminal)
    report = {"first": str(deals[0]), "last": str(deals[-1]), **tally.to_dict()}
    if options.json:
        rules = {
            "variant": variant.name,
            "reserve_rule": variant.reserve_rule.value,
            "completed_runs": variant.completed_runs.value,
        }
        terminal.say_json(rules | report)
        return
    terminal.say(_COUNTS.say(language, variant=variant.describe(language), **report))
    if tally.win_rate is not None:
        rate, interval = percent(tally.win_rate, language), interval_text(tally, language)
        terminal.say(_WIN_RATE.say(language, rate=rate, interval=interval))


def _deal_range(text: str) -> range:
    ends = [digits_in(part) or "" for part in re.split(r"-|\.\.|\u2013", text)]
    if not all(ends) or len(ends) > 2:
        raise ScorpionError(f"{quote(text)} is not a range of deals; write 1000 or 501-1000")
    first, last = map(read_deal_number, ["1", *ends][-2:])
    if first > last:
        raise ScorpionError(f"the range {first}-{last} runs backwards")
    return range(first, last + 1)


def _tally(variant: Variant, deals: range, options: Namespace, terminal: Terminal) -> Tally:
    jobs = usable_cores() if options.jobs is None else options.jobs
    jobs = whole_number(jobs, 1, MAX_JOBS, "--jobs")
    total, tally, drawn = deals.stop - deals.start, Tally(), ""
    with worker_pool(jobs) as executor:
        results = survey(
            variant,
            deals,
            executor=executor,
            batch_size=max(1, min(25, total // (8 * jobs))),
            max_pending=16 * jobs,
            **given(options, "budget"),
        )
        try:
            for result in results:
                tally = result.tally
                filled = "#" * (_BAR_WIDTH * tally.deals // total)
                bar = f"\r[{filled:<{_BAR_WIDTH}}] {100 * tally.deals // total}% of {total}"
                if bar != drawn and terminal.err.isatty():
                    print(drawn := bar, end="", file=terminal.err, flush=True)
        finally:
            if drawn:
                print("\r" + " " * len(drawn), end="\r", file=terminal.err, flush=True)
    return tally


_EASE = Phrase.counted(
    "{difficulty}: a simple player who cannot see the hidden cards won {wins} of {count} game",
    "{difficulty}: a simple player who cannot see the hidden cards won {wins} of {count} games",
)
_NO_WIN = Phrase("It may not be winnable at all; scorpion solve can find out.")


def run_grade(options: Namespace, terminal: Terminal) -> None:
    game, language = load_game(options, terminal).game, options.language
    found = grade(game.start, time_limit=options.time_limit)
    if not found.games:
        raise ScorpionError("the time limit left no time to grade the deal")
    if options.json:
        number = game.deal_number and str(game.deal_number)
        terminal.say_json({"deal_number": number, **found.to_dict(language)})
        return
    difficulty, wins = found.difficulty.describe(language), round(found.ease * found.games)
    terminal.say(_EASE.say(language, difficulty=difficulty, wins=wins, count=found.games))
    if picks_a_deal(options):
        terminal.say(say_deal_number(game, language))
    elif not wins:
        terminal.say(_NO_WIN.say(language))
