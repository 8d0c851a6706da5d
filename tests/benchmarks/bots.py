"""What the bots of docs/how-to/write-a-bot.md win in Little Scorpion, beside the hints.

python tests/benchmarks/bots.py FIRST LAST [BOT ...]

The bots are read from the page. The baseline for time is the random bot. A deal that is proved
unwinnable counts as lost, and is not played.
"""

import re
import sys
import time
from pathlib import Path

from scorpion import LITTLE_SCORPION
from scorpion.solver import Tally, Verdict, survey

PAGE = Path(__file__).parents[2] / "docs" / "how-to" / "write-a-bot.md"


def read_page():
    names = {}
    exec("".join(re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.S)), names)
    return names


def main(first, last, *bots):
    page, deals, baseline = read_page(), range(int(first), int(last) + 1), None
    results = list(survey(LITTLE_SCORPION, deals))
    print(f"With every card in sight: {results[-1].tally}")
    played = [result.number for result in results if result.verdict is not Verdict.UNWINNABLE]
    for name in ["random_bot", *(bots or ["greedy_bot", "lookahead_bot", "hint_bot"])]:
        started = time.process_time()
        wins = page["wins"](page[name], played)
        seconds = (time.process_time() - started) / len(played)
        baseline = baseline or seconds
        low, high = Tally(wins, len(deals) - wins).interval()
        print(
            f"{name}: won {wins} of {len(deals)}, {wins / len(deals):.1%} ({low:.1%} to "
            f"{high:.1%}); {1000 * seconds:.1f} ms a game, {seconds / baseline:.0f} times random",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
