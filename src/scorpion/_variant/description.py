"""A rule set in sentences, made by matching its tables against patterns that have names."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import permutations, product
from types import MappingProxyType
from typing import NamedTuple

from .._base.language import OR, AnyLanguage, Phrase, series
from .._cards.faces import Rank, Suit
from .._cards.wording import any_of_rank, faces_of, mention, mention_all
from .._engine.engine import Engine
from .._engine.terms import ReserveRule

_SUITS = tuple(Suit)
#: The end of a sentence about the card beneath, and the two suits for which it is true.
_SUIT_PATTERNS: Mapping[str, Callable[[Suit, Suit], bool]] = MappingProxyType(
    {
        "of the same suit.": lambda suit, onto: suit is onto,
        "of any suit.": lambda suit, onto: True,
        "of the same colour.": lambda suit, onto: suit.colour is onto.colour,
        "of the other colour.": lambda suit, onto: suit.colour is not onto.colour,
        "of another suit.": lambda suit, onto: suit is not onto,
    }
)


class _Wording(NamedTuple):
    """How to tell one rule about pairs of cards."""

    #: Where the card beneath is one rank higher: a sentence for each of the suit patterns.
    one_higher: Sequence[Phrase]
    #: Where it is not: this, and then a sentence for its rank and one for its suit.
    otherwise: Phrase
    #: Where no pattern fits.
    by_example: Phrase


def _wording(start: str, by_example: Phrase) -> _Wording:
    """The sentences are put together in English, so that a translator still gets each whole."""
    texts = (f"{start} is one rank higher and {suit}" for suit in _SUIT_PATTERNS)
    *one_higher, otherwise = map(Phrase, (*texts, f"{start} fits."))
    return _Wording(one_higher, otherwise, by_example)


_RUN = _wording(
    "In a run, each card must lie on one that",
    Phrase("Not every pair that builds counts in a run: {card} on {onto} does not."),
)
_BUILD = _wording(
    "A card goes on the top card of another column if that",
    Phrase(
        "A card goes on the top card of another column by a house rule: {card} goes on {onto}, "
        "for example."
    ),
)
_CARRY = _wording(
    "A card takes along those on it, and can move only if each of them lies on a card that",
    Phrase(
        "A card takes along those on it, but some groups cannot move: {card} cannot be carried on "
        "{onto}, for example."
    ),
)
_ROUND_THE_CORNER = Phrase(
    "The card beneath must be one rank higher, but {highest} goes on {lowest}."
)
_ONE_APART = Phrase("The card beneath must be one rank higher or lower.")
_ANY_HIGHER = Phrase("The card beneath must be of a higher rank.")
_ANY_RANK = Phrase("The card beneath can be of any rank.")
_SUIT_BENEATH = (
    Phrase("That card must be of the same suit."),
    Phrase("That card can be of any suit."),
    Phrase("That card must be of the same colour."),
    Phrase("That card must be of the other colour."),
    Phrase("That card must be of another suit."),
)

_GOAL = Phrase("Build all the cards into runs, from King down to Ace.")
_SHORT_GOAL = Phrase("Build all the cards into runs, from {highest} down to {lowest}.")
_HOME_GOAL = Phrase("Build each suit on a foundation, from Ace up to King.")
_SHORT_HOME_GOAL = Phrase("Build each suit on a foundation, from {lowest} up to {highest}.")
_GOING_HOME = Phrase("Only an uncovered card goes to a foundation, and it never comes back.")
_RUNS_STAY = Phrase("Each run must end up alone in its column.")
_RUNS_LEAVE = Phrase("A finished run at the top of a column leaves the table.")
_CARRY_ALL = Phrase("Any face-up card can move, and takes along all that lies on it.")
_CARRY_NONE = Phrase("Cards move one at a time.")
_FILL_ALL = Phrase("An empty column takes any card.")
_FILL_NONE = Phrase("No card can be moved to an empty column.")
_FILL_SOME = Phrase("An empty column takes only {cards}.")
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
COMPOSED = (
    *(phrase for rule in (_RUN, _BUILD, _CARRY) for phrase in (*rule.one_higher, rule.otherwise)),
    *(phrase for pair in _DEALS.values() for phrase in pair),
)
_CELLS = Phrase.counted(
    "There is one cell, which holds one card from the top of a column until it is played back.",
    "There are {count} cells, and each holds one card from the top of a column until it is "
    "played back.",
)

#: A card and the one beneath it, by their indexes.
_Pairs = set[tuple[int, int]]


def describe_rules(engine: Engine, language: AnyLanguage) -> Iterator[str]:
    every = set(permutations(range(len(engine.cards)), 2))

    def pairs(children: Sequence[bytes]) -> _Pairs:
        return {(card, onto) for onto, row in enumerate(children) for card in row}

    def rule(wording: _Wording, allowed: _Pairs, examples: _Pairs) -> str:
        if sentences := _by_pattern(wording, allowed, every, engine):
            return " ".join(sentence.say(language, **ends) for sentence in sentences)
        example = engine.decode(bytes(min(examples)))
        card, onto = (mention(c, language, with_deck=c.deck > 1) for c in example)
        return wording.by_example.say(language, card=card, onto=onto)

    ends = {
        "highest": any_of_rank(engine.cards[-1].rank, language),
        "lowest": any_of_rank(engine.cards[0].rank, language),
    }
    builds = pairs(engine.children)
    descending = {
        (card, onto) for card, onto in builds if engine.ranks[card] + 1 == engine.ranks[onto]
    }
    runs = descending & pairs(engine.run_children)
    is_short = engine.run_length < len(Rank)
    if engine.foundations:
        yield (_SHORT_HOME_GOAL if is_short else _HOME_GOAL).say(language, **ends)
        yield _GOING_HOME.say(language)
    else:
        yield (_SHORT_GOAL if is_short else _GOAL).say(language, **ends)
        if runs != descending:
            yield rule(_RUN, runs, descending - runs)
        yield (_RUNS_LEAVE if engine.removes_runs else _RUNS_STAY).say(language)
    yield rule(_BUILD, builds, builds - runs or builds)

    carried = every if engine.carried is None else pairs(engine.carried)
    if carried == every or not carried:
        yield (_CARRY_ALL if carried else _CARRY_NONE).say(language)
    else:
        yield rule(_CARRY, carried, every - carried)
    yield _fill_rule(engine, language)
    if any(engine.face_down):
        yield _TURNING.say(language)
    if engine.reserve_size:
        yield _reserve_rule(engine, language)
    if engine.cells:
        yield _CELLS.say(language, count=engine.cells)


def _by_pattern(wording: _Wording, allowed: _Pairs, every: _Pairs, engine: Engine) -> list[Phrase]:
    ranks, rank_of = engine.run_length, engine.ranks
    suit_of = [_SUITS.index(card.suit) for card in engine.cards]
    # No pattern asks more of a pair than this, and thousands of pairs are of a few such kinds.
    kinds = {(rank_of[b] - rank_of[a], suit_of[a], suit_of[b], (a, b) in allowed) for a, b in every}
    higher_by: Sequence[tuple[Sequence[int], Phrase | None]] = (
        ((1,), None),
        ((1, 1 - ranks), _ROUND_THE_CORNER),
        ((1, -1), _ONE_APART),
        (range(1, ranks), _ANY_HIGHER),
        (range(-ranks, ranks), _ANY_RANK),
    )
    for (steps, rank), (suit, fits) in product(higher_by, enumerate(_SUIT_PATTERNS.values())):
        if all(
            is_allowed == (step in steps and fits(_SUITS[card], _SUITS[onto]))
            for step, card, onto, is_allowed in kinds
        ):
            return (
                [wording.otherwise, rank, _SUIT_BENEATH[suit]]
                if rank
                else [wording.one_higher[suit]]
            )
    return []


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
    in_rounds = (engine.deal_size or engine.reserve_size) < engine.reserve_size
    return _DEALS[engine.reserve_rule][in_rounds].say(language, count=engine.deal_size)
