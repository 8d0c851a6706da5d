"""Write a share as a player reads it."""

from .._base import Phrase

_PERCENT = Phrase("{whole}.{tenths}%", "{whole},{tenths} %")


def percent(share: float, language: str) -> str:
    whole, tenths = divmod(round(1000 * share), 10)
    return _PERCENT.say(language, whole=whole, tenths=tenths)
