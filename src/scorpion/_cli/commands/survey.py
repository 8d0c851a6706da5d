"""Solve a range of deals on every core, and give the share that can be won."""

import re
from argparse import Namespace

from ... import Variant
from ..._base import Phrase, ScorpionError, quote, whole_number
from ..._engine import check_deal_number
from ...solver import Tally, survey
from ..arguments import given
from ..rules import chosen_variant
from ..sources import as_number
from ..tallies import interval_text, percent, tally_data
from ..terminal import Terminal
from ..workers import MAX_JOBS, usable_cores, worker_pool

_BAR_WIDTH = 30
_COUNTS = Phrase(
    "{variant}, deals {first} to {last}: {winnable} winnable, {unwinnable} unwinnable, "
    "{unknown} unknown"
)
_WIN_RATE = Phrase("{rate} of the settled deals can be won ({interval})")


def run(options: Namespace, terminal: Terminal) -> None:
    variant, deals, language = chosen_variant(options), _deal_range(options.deals), options.language
    tally = _tally(variant, deals, options, terminal)
    report = {"first": str(deals[0]), "last": str(deals[-1]), **tally_data(tally)}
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
    ends = [as_number(part) for part in re.split(r"-|\.\.|\u2013", text)]
    if None in ends or len(ends) > 2:
        raise ScorpionError(f"{quote(text)} is not a range of deals; write 1000 or 501-1000")
    first, last = map(check_deal_number, [1, *ends][-2:])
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
