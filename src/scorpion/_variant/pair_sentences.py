"""A rule about pairs of cards in sentences: the nearest plain rule, and then its exceptions."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import permutations
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from .._base.language import OR, AnyLanguage, Noun, Phrase, series
from .._cards.faces import Suit
from .._cards.wording import any_of_rank, name_any_of
from .._engine.engine import Engine

#: A card and the one beneath it, by their indexes.
Pairs: TypeAlias = set[tuple[int, int]]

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
_SUIT_BENEATH = (
    Phrase("That card must be of the same suit."),
    Phrase("That card can be of any suit."),
    Phrase("That card must be of the same colour."),
    Phrase("That card must be of the other colour."),
    Phrase("That card must be of another suit."),
)
_ONE_HIGHER = Phrase("The card beneath must be one rank higher.")
_ROUND_THE_CORNER = Phrase(
    "The card beneath must be one rank higher, but {highest} goes on {lowest}."
)
_ONE_APART = Phrase("The card beneath must be one rank higher or lower.")
_ONE_LOWER = Phrase("The card beneath must be one rank lower.")
_UP_TO_TWO = Phrase("The card beneath must be one or two ranks higher.")
_ANY_HIGHER = Phrase("The card beneath must be of a higher rank.")
_ANY_RANK = Phrase("The card beneath can be of any rank.")
_SAME_DECK = Phrase("Both cards must be from the same deck.")
# Translators: The sentences on the card beneath come next, and are then about {card} alone.
_OWN_RULE = Phrase("{card} has a rule of its own.")
#: A help screen has room for so many sentences about the exceptions to one rule.
_MOST_EXCEPTIONS = 12
_RULES_TRIED = 3
_EXCEPT = Phrase("There are exceptions.")
_MORE = Phrase.counted("There is {count} more exception.", "There are {count} more exceptions.")


class Exceptions(NamedTuple):
    """The sentences for pairs that are allowed against the plain rule, or for those forbidden."""

    some: Phrase
    #: Where that is so for {card} on whatever card; and for whatever card on {onto}.
    on_every: Phrase | None = None
    every_on: Phrase | None = None
    #: Where it is so for any two cards of one rank.
    same_rank: Phrase | None = None


class Wording(NamedTuple):
    """How to tell one rule about pairs of cards."""

    #: Where the card beneath is one rank higher: a sentence for each of the suit patterns.
    one_higher: Sequence[Phrase]
    #: Where it is not: this, and then a sentence for its rank and one for its suit.
    otherwise: Phrase
    allowed: Exceptions
    forbidden: Exceptions
    #: For a rule that allows no pair, and for one that allows every pair.
    nothing: Phrase | None = None
    everything: Phrase | None = None


def _composed(start: str) -> tuple[Sequence[Phrase], Phrase]:
    """The sentences are put together in English, so that a translator still gets each whole."""
    texts = (f"{start} is one rank higher and {suit}" for suit in _SUIT_PATTERNS)
    *one_higher, otherwise = map(Phrase, (*texts, f"{start} fits."))
    return one_higher, otherwise


RUN = Wording(
    *_composed("In a run, each card must lie on one that"),
    Exceptions(Phrase("In a run, {card} may also lie on {onto}.")),
    Exceptions(Phrase("In a run, {card} may not lie on {onto}.")),
)
BUILD = Wording(
    *_composed("A card goes on the top card of another column if that"),
    Exceptions(
        Phrase("{card} also goes on {onto}."),
        Phrase("{card} goes on any card."),
        Phrase("Any card goes on {onto}."),
        Phrase("A card also goes on any other card of its own rank."),
    ),
    Exceptions(
        Phrase("{card} does not go on {onto}."),
        Phrase("{card} goes on no card."),
        Phrase("No card goes on {onto}."),
    ),
    nothing=Phrase("A card cannot be put on another in the columns."),
)
CARRY_ALL = Phrase("Any face-up card can move, and takes along all that lies on it.")
CARRY = Wording(
    *_composed(
        "A card takes along those on it, and can move only if each of them lies on a card that"
    ),
    Exceptions(
        Phrase("{card} can also be carried on {onto}."),
        Phrase("{card} can be carried on any card."),
        Phrase("Any card can be carried on {onto}."),
    ),
    Exceptions(
        Phrase("{card} cannot be carried on {onto}."),
        Phrase("{card} cannot be carried on another card."),
        Phrase("No card can be carried on {onto}."),
    ),
    nothing=Phrase("Cards move one at a time."),
    everything=CARRY_ALL,
)
#: Babel finds only literals, so these are added to the template for translators.
COMPOSED = tuple(p for rule in (RUN, BUILD, CARRY) for p in (*rule.one_higher, rule.otherwise))


#: All that a plain rule asks of a pair: how much higher the card beneath is, the indexes of the
#: two suits, and whether they share a deck. Thousands of pairs are of a few such kinds.
_Kind: TypeAlias = tuple[int, int, int, bool]
_SUITS = tuple(Suit)


class _PlainRule(NamedTuple):
    kinds: frozenset[_Kind]
    #: The rule as the rule of the game, and as that of a few cards which have their own.
    sentences: tuple[Phrase, ...]
    as_exception: tuple[Phrase, ...] = ()


def end_ranks(engine: Engine, language: AnyLanguage) -> dict[str, Noun]:
    """The slots {highest} and {lowest}."""
    highest, lowest = (any_of_rank(engine.cards[end].rank, language) for end in (-1, 0))
    return {"highest": highest, "lowest": lowest}


class PairSentences:
    """The sentences about one pack's rules, in one language."""

    def __init__(self, engine: Engine, language: AnyLanguage) -> None:
        self._engine, self._language = engine, language
        suits = [_SUITS.index(card.suit) for card in engine.cards]
        self._facts = engine.ranks, suits, [card.deck for card in engine.cards]
        self._kinds = Counter(self._kinds_of(permutations(range(len(engine.cards)), 2)))

    def _kinds_of(self, pairs: Iterable[tuple[int, int]]) -> list[_Kind]:
        rank, suit, deck = self._facts
        return [(rank[b] - rank[a], suit[a], suit[b], deck[a] == deck[b]) for a, b in pairs]

    @cached_property
    def _kind_of(self) -> dict[tuple[int, int], _Kind]:
        """Only a rule with exceptions needs it."""
        every = list(permutations(range(len(self._engine.cards)), 2))
        return dict(zip(every, self._kinds_of(every), strict=True))

    def describe(self, wording: Wording, allowed: Pairs) -> list[str]:
        """Of the plain rules that get the fewest pairs wrong, it takes the shortest to tell."""
        hits, wrong = Counter(self._kinds_of(allowed)), {}
        for rule in self._plain_rules(wording):
            wrong[rule] = len(allowed) + sum(self._kinds[k] - 2 * hits[k] for k in rule.kinds)
            if not wrong[rule]:
                return list(map(self._say, rule.sentences))

        def told(plain: _PlainRule) -> list[str]:
            usual = {pair for pair, kind in self._kind_of.items() if kind in plain.kinds}
            exceptions = list(self._exceptions(wording, list(wrong), allowed, allowed ^ usual))
            if (more := len(exceptions) - _MOST_EXCEPTIONS) > 0:
                exceptions[_MOST_EXCEPTIONS:] = [_MORE.say(self._language, count=more)]
            warning = [] if plain.kinds else [_EXCEPT]  # or what follows would contradict it
            return [*map(self._say, [*plain.sentences, *warning]), *exceptions]

        return min(map(told, sorted(wrong, key=wrong.__getitem__)[:_RULES_TRIED]), key=len)

    def _plain_rules(self, wording: Wording) -> Iterator[_PlainRule]:
        """The simplest first, since of two that are equally near, the first is taken."""
        kinds, ranks = frozenset(self._kinds), self._engine.run_length
        if wording.everything:
            yield _PlainRule(kinds, (wording.everything,))
        higher_by: Sequence[tuple[Sequence[int], Phrase]] = (
            ((1,), _ONE_HIGHER),
            ((1, 1 - ranks), _ROUND_THE_CORNER),
            ((1, -1), _ONE_APART),
            ((-1,), _ONE_LOWER),
            ((1, 2), _UP_TO_TWO),
            (range(1, ranks), _ANY_HIGHER),
            (range(-ranks, ranks), _ANY_RANK),
        )
        for steps, rank in higher_by:
            for suit, fits in enumerate(_SUIT_PATTERNS.values()):
                taken = frozenset(
                    (higher, own, onto, same_deck)
                    for higher, own, onto, same_deck in kinds
                    if higher in steps and fits(_SUITS[own], _SUITS[onto])
                )
                apart = rank, _SUIT_BENEATH[suit]
                said = (wording.one_higher[suit],) if steps == (1,) else (wording.otherwise, *apart)
                yield _PlainRule(taken, said, apart)
                if (in_one_deck := frozenset(kind for kind in taken if kind[-1])) != taken:
                    yield _PlainRule(in_one_deck, (*said, _SAME_DECK))
        if wording.nothing:
            yield _PlainRule(frozenset(), (wording.nothing,))

    def _exceptions(
        self, wording: Wording, rules: list[_PlainRule], allowed: Pairs, odd: Pairs
    ) -> Iterator[str]:
        """Each step tells some of the `odd` pairs, and leaves the rest to the next."""
        sides = (wording.allowed, allowed), (wording.forbidden, self._kind_of.keys() - allowed)
        for phrases, pairs in sides if odd else ():
            for end, phrase in enumerate((phrases.on_every, phrases.every_on)):
                counts = Counter(pair[end] for pair in pairs)
                whole = {p[end] for p in odd if counts[p[end]] == len(self._engine.cards) - 1}
                if phrase and whole:
                    yield self._say(phrase, card=whole, onto=whole)
                    odd = {pair for pair in odd if pair[end] not in whole}
            equals = {pair for pair, (higher_by, *_) in self._kind_of.items() if not higher_by}
            if phrases.same_rank and equals & odd and equals <= pairs:
                yield self._say(phrases.same_rank)
                odd -= equals
        for rule in (rule for rule in rules if rule.as_exception and len(odd) > _MOST_EXCEPTIONS):
            unfit = {p[0] for p, k in self._kind_of.items() if (k in rule.kinds) != (p in allowed)}
            fit = set(range(len(self._engine.cards))) - unfit
            own = fit & {card for card, _ in odd}
            if len({self._engine.ranks[card] for card in own}) > 2:
                # The Kings of a suit may fit any rule. With them, the suit can be named as a whole.
                suits = {self._engine.cards[card].suit for card in own}
                own = {card for card in fit if self._engine.cards[card].suit in suits}
                yield " ".join([self._say(_OWN_RULE, card=own), *map(self._say, rule.as_exception)])
                odd = {pair for pair in odd if pair[0] not in own}
        for phrases, pairs in sides:
            for cards, ontos in self._blocks(odd & pairs):
                yield self._say(phrases.some, card=cards, onto=ontos)

    def _blocks(self, pairs: Pairs) -> list[tuple[set[int], set[int]]]:
        """Sets of cards, each with the cards that all of them are paired with."""
        ontos_of = defaultdict(set)
        for card, onto in sorted(pairs):
            ontos_of[card].add(onto)
        cards_of = defaultdict(set)
        for card, ontos in ontos_of.items():
            cards_of[frozenset(ontos)].add(card)
        return [(cards, set(ontos)) for ontos, cards in cards_of.items()]

    def _say(self, phrase: Phrase, **cards: set[int]) -> str:
        engine, language = self._engine, self._language
        names = {
            slot: series(
                name_any_of(engine.decode(bytes(some)), engine.cards, language), OR, language
            )
            for slot, some in cards.items()
        }
        return phrase.sentence(language, **end_ranks(engine, language), **names)
