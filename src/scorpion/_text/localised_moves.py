"""Moves as a player types and reads them in short, in the words of any catalogue."""

import functools
import re
import unicodedata
from collections.abc import Mapping
from types import MappingProxyType

from .._base.language import CASES, AnyLanguage, Phrase
from .._base.limits import MAX_MOVE_TEXT
from .._cards.card import Card, pack
from .._cards.faces import Rank
from .._cards.spelling import spell_card
from .._cards.wording import WITH_DECK, mention
from .._moves import Action, DealReserve, Move, ToCell

# Translators: For each command, give one or more single words, with commas between them.
RESERVE_WORDS = Phrase.in_context("command", "reserve, deal")
CELL_WORDS = Phrase.in_context("command", "cell")
FOUNDATION_WORDS = Phrase.in_context("command", "foundation, home")
# Translators: The small words that a player may type in a move, such as "the" and "onto".
_SMALL_WORDS = Phrase.in_context("command", "move, the, of, to, on, onto, column, a")
# Translators: Write "letters" for moves like QS>7, or "signs" for the cards' own, like Q♠>7.
_NOTATION = Phrase.in_context("notation", "letters")


def first_word(words: Phrase, language: AnyLanguage) -> str:
    return words.say(language).split(",")[0].strip()


def is_one_of(word: str, words: Phrase, language: AnyLanguage) -> bool:
    return bare_words(word) in map(bare_words, words.say(language).split(","))


def bare_words(text: str) -> tuple[str, ...]:
    """The words, without case or accents, and as a terminal without Unicode shows them."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("ø", "oe"))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return tuple(re.findall(r"#[0-9]+|[♣♦♥♠?]|\w+", bare))


@functools.lru_cache(maxsize=8)
def _vocabulary(language: AnyLanguage) -> Mapping[tuple[str, ...], str]:
    """The English for each word, or pair of words, that names a card or a place."""
    small = bare_words(_SMALL_WORDS.say(language))
    known: dict[tuple[str, ...], str] = {}
    for words in (RESERVE_WORDS, CELL_WORDS, FOUNDATION_WORDS):
        english = first_word(words, "en")
        known |= {bare_words(word): english for word in words.say(language).split(",")}
    for card in pack():
        names = [mention(card, language).in_case(case) for case in CASES]
        known |= {tuple(w for w in bare_words(name) if w not in small): str(card) for name in names}
        for rank in (card.rank.label(), card.rank.label(language), card.rank.describe(language)):
            known[bare_words(rank + card.suit.value)] = str(card)
            for suit in (card.suit.symbol, card.suit.describe(language)):
                known[bare_words(f"{rank} {suit}")] = known[bare_words(f"{suit} {rank}")] = str(
                    card
                )
                known[bare_words(suit + rank)] = str(card)  # one word, as in German
    for named in Rank:  # the French "as" is any ace, and not the AS
        known.pop(bare_words(named.describe(language)), None)
    return MappingProxyType(known)


def in_english(text: str, language: AnyLanguage) -> str:
    """A move or a card, word by word. What is not known is left as it is."""
    known, small = _vocabulary(language), bare_words(_SMALL_WORDS.say(language))
    from_deck = " ".join(bare_words(WITH_DECK.say(language, card="", deck="")))
    spaced = " ".join(bare_words(text[: MAX_MOVE_TEXT + 1]))
    typed, english = bare_words(spaced.replace(f" {from_deck} ", " #")), []
    # A small word can be a rank as well, as the Spanish "a" is.
    words = tuple(w for at, w in enumerate(typed) if w not in small or typed[at : at + 2] in known)
    while words:
        length = 2 if words[:2] in known else 1
        english.append(known.get(words[:length], words[0]))
        words = words[length:]
    return " ".join(english).replace(" #", "#")


def lone_rank(text: str, language: AnyLanguage) -> bool:
    """Whether a rank's name, such as the French "as", would be taken for a card in letters."""
    words = in_english(re.sub(r"\b[A-Z]{2}\b", "", text), language).split()
    names = {rank.describe(language).lower() for rank in Rank}
    return any(word in names and spell_card(word) for word in words)


def card_signs(card: Card, language: AnyLanguage) -> str:
    """A card as its corner shows it, with the number of any later deck."""
    return card.label(language) + str(card)[2:]


def notation(move: Action, language: AnyLanguage) -> str:
    """A move in short, which can be typed back."""
    if _NOTATION.say(language) != "signs":
        return str(move)
    if isinstance(move, DealReserve):
        return first_word(RESERVE_WORDS, language)
    words = CELL_WORDS if isinstance(move, ToCell) else FOUNDATION_WORDS
    target = move.to + 1 if isinstance(move, Move) else first_word(words, language)
    return f"{card_signs(move.card, language)}>{target}"


def written_forms(move: Action, language: AnyLanguage) -> set[str]:
    """Each way in which the library writes a move, in a terminal without Unicode too."""
    forms = {str(move), notation(move, language), move.describe(language)}
    return forms | {form.translate(str.maketrans("♣♦♥♠", "CDHS")) for form in forms}
