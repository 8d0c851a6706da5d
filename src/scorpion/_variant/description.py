"""A rule set in sentences, for a help screen. They are made from its tables alone."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

from .._base.language import AnyLanguage, Phrase
from .._cards.faces import Rank
from .._engine.engine import Engine
from .._engine.terms import ReserveRule
from .column_sentences import DROP, LIFT, describe_bans, describe_fills
from .pair_sentences import BUILD, CARRY, CARRY_ALL, RUN, Pairs, PairSentences, end_ranks

_GOAL = Phrase("Build all the cards into runs, from King down to Ace.")
_SHORT_GOAL = Phrase("Build all the cards into runs, from {highest} down to {lowest}.")
_HOME_GOAL = Phrase("Build each suit on a foundation, from Ace up to King.")
_SHORT_HOME_GOAL = Phrase("Build each suit on a foundation, from {lowest} up to {highest}.")
_GOING_HOME = Phrase("Only an uncovered card goes to a foundation, and it never comes back.")
_RUNS_STAY = Phrase("Each run must end up alone in its column.")
_RUNS_LEAVE = Phrase("A finished run at the top of a column leaves the table.")
_RIDES = Phrase("A card that cannot be picked up can still be carried along on another.")
_TURNING = Phrase("A face-down card turns up when it is uncovered.")
_OPEN_RESERVE = Phrase(
    "The reserve lies face up, and each of its cards can be played alone at any time."
)


def _dealt(when: str, *forms: str) -> Phrase:
    texts = [
        f"The reserve is dealt {how}, onto the columns from the left, {when}." for how in forms
    ]
    return Phrase(*texts)


_WHEN = "when no other move makes progress", "whenever you like", "but not while a column is empty"
#: For each reserve rule: a reserve that is dealt at once, and one that is dealt in rounds.
_DEALS = MappingProxyType(
    {
        rule: (_dealt(when, "once"), _dealt(when, "{count} card at a time", "{count} at a time"))
        for rule, when in zip(ReserveRule, _WHEN, strict=True)
    }
)
#: Babel finds only literals, so these are added to the template for translators.
COMPOSED = tuple(phrase for pair in _DEALS.values() for phrase in pair)
_CELLS = Phrase.counted(
    "There is one cell, which holds one card from the top of a column until it is played back.",
    "There are {count} cells, and each holds one card from the top of a column until it is "
    "played back.",
)


def describe_rules(engine: Engine, language: AnyLanguage) -> Iterator[str]:
    sentences, ends = PairSentences(engine, language), end_ranks(engine, language)
    builds = _pairs(engine.children)
    is_short = engine.run_length < len(Rank)
    if engine.foundations:
        yield (_SHORT_HOME_GOAL if is_short else _HOME_GOAL).say(language, **ends)
        yield _GOING_HOME.say(language)
    else:
        yield (_SHORT_GOAL if is_short else _GOAL).say(language, **ends)
        descending = {(a, b) for a, b in builds if engine.ranks[a] + 1 == engine.ranks[b]}
        if (runs := descending & _pairs(engine.run_children)) != descending:
            yield from sentences.describe(RUN, runs)
        yield (_RUNS_LEAVE if engine.removes_runs else _RUNS_STAY).say(language)
    yield from sentences.describe(BUILD, builds)
    if engine.carried is None:
        yield CARRY_ALL.say(language)
    else:
        yield from sentences.describe(CARRY, _pairs(engine.carried))
    if engine.locked:
        yield from describe_bans(engine, LIFT, engine.locked, language)
        carries = engine.carried is None or any(engine.carried)
        if carries and any(0 < len(cards) < len(engine.cards) for cards in engine.locked):
            yield _RIDES.say(language)
    if engine.barred:
        yield from describe_bans(engine, DROP, engine.barred, language)
    yield from describe_fills(engine, language)
    if any(engine.face_down):
        yield _TURNING.say(language)
    if engine.reserve_size:
        yield _reserve_rule(engine, language)
    if engine.cells:
        yield _CELLS.say(language, count=engine.cells)


def _pairs(children: Sequence[bytes]) -> Pairs:
    return {(card, onto) for onto, row in enumerate(children) for card in row}


def _reserve_rule(engine: Engine, language: AnyLanguage) -> str:
    if engine.open_reserve:
        return _OPEN_RESERVE.say(language)
    in_rounds = (engine.deal_size or engine.reserve_size) < engine.reserve_size
    return _DEALS[engine.reserve_rule][in_rounds].say(language, count=engine.deal_size)
