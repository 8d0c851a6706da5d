"""Write a tally, for a player and as JSON."""

from typing import Any

import attrs

from .._base import AnyLanguage, Phrase
from ..solver import Tally

_PERCENT = Phrase("{whole}.{tenths}%")
_INTERVAL = Phrase("95% interval {low} to {high}")


def percent(share: float, language: AnyLanguage) -> str:
    whole, tenths = divmod(round(1000 * share), 10)
    return _PERCENT.say(language, whole=whole, tenths=tenths)


def interval_text(tally: Tally, language: AnyLanguage) -> str:
    low, high = (percent(end, language) for end in tally.interval())
    return _INTERVAL.say(language, low=low, high=high)


def tally_data(tally: Tally) -> dict[str, Any]:
    return attrs.asdict(tally) | {"win_rate": tally.win_rate, "interval": tally.interval()}
