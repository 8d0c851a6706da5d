"""A rule set in sentences, made by matching its tables against patterns that have names."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product

from .._base import OR, AnyLanguage, Phrase, series
from .._cards import Card, faces_of, mention, mention_all
from .._engine import Engine, ReserveRule

_ONE_HIGHER = Phrase("one rank higher")
#: By how much the card beneath is higher.
_RANK_PATTERNS: Sequence[tuple[Sequence[int], Phrase]] = (
    ((1,), _ONE_HIGHER),
    (
        (1, -12),
        Phrase("one rank higher (a King goes on an Ace)"),
    ),
    ((1, -1), Phrase("one rank higher or lower")),
    (range(1, 13), Phrase("of any higher rank")),
    (range(-12, 13), Phrase("of any rank")),
)
_SUIT_PATTERNS: Sequence[tuple[Callable[[Card, Card], bool], Phrase]] = (
    (lambda a, b: a.suit is b.suit, Phrase("of the same suit")),
    (lambda a, b: True, Phrase("of any suit")),
    (lambda a, b: a.suit.colour is b.suit.colour, Phrase("of the same colour")),
    (
        lambda a, b: a.suit.colour != b.suit.colour,
        Phrase("of the other colour"),
    ),
    (lambda a, b: a.suit is not b.suit, Phrase("of another suit")),
)
_BOTH = Phrase("{rank} and {suit}")

_GOAL = Phrase("Build all the cards into runs, from King down to Ace.")
_RUN_BY = Phrase("In a run, each card must lie on one that is {pattern}.")
_RUN_OWN = Phrase("Not every pair that builds counts in a run: {card} on {onto} does not.")
_RUNS_STAY = Phrase("Each run must end up alone in its column.")
_RUNS_LEAVE = Phrase("A finished run at the top of a column leaves the table.")
_BUILD_BY = Phrase("A card goes on the top card of another column if that is {pattern}.")
_BUILD_OWN = Phrase(
    "A card goes on the top card of another column by a house rule: {card} goes on {onto}, "
    "for example."
)
_CARRY_ALL = Phrase("Any face-up card can move, and takes along all that lies on it.")
_CARRY_NONE = Phrase("Cards move one at a time.")
_CARRY_BY = Phrase(
    "A card takes along those on it, and can move only if each of them lies on a card that is "
    "{pattern}."
)
_CARRY_OWN = Phrase(
    "A card takes along those on it, but some groups cannot move: {card} cannot be carried on "
    "{onto}, for example."
)
_FILL_ALL = Phrase("An empty column takes any card.")
_FILL_NONE = Phrase("No card can be moved to an empty column.")
_FILL_SOME = Phrase("An empty column takes only {cards}.")
_TURNING = Phrase("A face-down card turns up when it is uncovered.")
_OPEN_RESERVE = Phrase(
    "The reserve lies face up, and each of its cards can be played alone at any time."
)
_ONE_DEAL = Phrase("The reserve is dealt once, onto the columns from the left, {when}.")
_ROUNDS = Phrase("The reserve is dealt {size} at a time, onto the columns from the left, {when}.")
_WHEN_STUCK = Phrase("when no other move makes progress")
_ANY_TIME = Phrase("whenever you like")
_NO_EMPTY_COLUMN = Phrase("but not while a column is empty")
_ONE_CELL = Phrase(
    "There is one cell, which holds one card from the top of a column until it is played back."
)
_CELLS = Phrase(
    "There are {count} cells, and each holds one card from the top of a column until it is "
    "played back."
)

_Pairs = set[tuple[Card, Card]]


def describe_rules(engine: Engine, language: AnyLanguage) -> Iterator[str]:
    every = {(card, onto) for card in engine.cards for onto in engine.cards if card is not onto}

    def pairs(children: Sequence[bytes]) -> _Pairs:
        rows = zip(engine.cards, children, strict=False)
        return {(card, onto) for onto, row in rows for card in engine.decode(row)}

    def rule(allowed: _Pairs, by_pattern: Phrase, by_example: Phrase, examples: _Pairs) -> str:
        if pattern := _pattern(allowed, every, language):
            return by_pattern.say(language, pattern=pattern)
        card, onto = (mention(c, language, with_deck=c.deck > 1) for c in min(examples))
        return by_example.say(language, card=card, onto=onto)

    builds = pairs(engine.children)
    descending = {(card, onto) for card, onto in builds if card.rank.value + 1 == onto.rank.value}
    runs = descending & pairs(engine.run_children)
    yield _GOAL.say(language)
    if runs != descending:
        yield rule(runs, _RUN_BY, _RUN_OWN, descending - runs)
    yield (_RUNS_LEAVE if engine.removes_runs else _RUNS_STAY).say(language)
    yield rule(builds, _BUILD_BY, _BUILD_OWN, builds - runs or builds)

    carried = every if engine.carried is None else pairs(engine.carried)
    if carried == every or not carried:
        yield (_CARRY_ALL if carried else _CARRY_NONE).say(language)
    else:
        yield rule(carried, _CARRY_BY, _CARRY_OWN, every - carried)
    yield _fill_rule(engine, language)
    if any(engine.face_down):
        yield _TURNING.say(language)
    if engine.reserve_size:
        yield _reserve_rule(engine, language)
    if engine.cells:
        yield (_CELLS if engine.cells > 1 else _ONE_CELL).say(language, count=engine.cells)


def _pattern(allowed: _Pairs, every: _Pairs, language: AnyLanguage) -> str | None:
    for (steps, rank), (fits, suit) in product(_RANK_PATTERNS, _SUIT_PATTERNS):
        if all(
            ((card, onto) in allowed)
            == (onto.rank.value - card.rank.value in steps and fits(card, onto))
            for card, onto in every
        ):
            return _BOTH.say(language, rank=rank.say(language), suit=suit.say(language))
    return None


def _fill_rule(engine: Engine, language: AnyLanguage) -> str:
    fillers = set(engine.decode(engine.fillers))
    if len(fillers) in (0, len(engine.cards)):
        return (_FILL_ALL if fillers else _FILL_NONE).say(language)
    others = faces_of(set(engine.cards) - fillers)
    if faces_of(fillers) & others:
        names = [mention(card, language, with_deck=True) for card in sorted(fillers)]
    else:
        names = mention_all(fillers, language, pack=engine.cards)
    return _FILL_SOME.say(language, cards=series(names, OR, language))


def _reserve_rule(engine: Engine, language: AnyLanguage) -> str:
    if engine.open_reserve:
        return _OPEN_RESERVE.say(language)
    when = {
        ReserveRule.WHEN_STUCK: _WHEN_STUCK,
        ReserveRule.ANY_TIME: _ANY_TIME,
        ReserveRule.NO_EMPTY_COLUMN: _NO_EMPTY_COLUMN,
    }[engine.reserve_rule]
    in_rounds = engine.deal_size and engine.deal_size < engine.reserve_size
    return (_ROUNDS if in_rounds else _ONE_DEAL).say(
        language, size=engine.deal_size, when=when.say(language)
    )
