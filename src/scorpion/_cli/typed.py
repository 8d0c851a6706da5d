"""What a player types, and moves written so that they can be typed, in the player's language."""

import functools
import re
import unicodedata
from collections.abc import Mapping
from types import MappingProxyType

from .. import Action, Card, DealReserve, Move, ScorpionError, pack
from .._base import CASES, AnyLanguage, Phrase
from .._base.limits import MAX_MOVE_TEXT
from .._cards import mention
from .._moves import spell_move
from .._position import card_signs

#: For each command, the words that give it, with commas between them. Help shows the first.
COMMANDS = MappingProxyType(
    {
        # Translators: For each command, give one or more single words, with commas between them.
        "undo": Phrase.in_context("command", "undo, u"),
        "redo": Phrase.in_context("command", "redo"),
        "restart": Phrase.in_context("command", "restart"),
        "hint": Phrase.in_context("command", "hint, h"),
        "odds": Phrase.in_context("command", "odds"),
        "review": Phrase.in_context("command", "review"),
        "moves": Phrase.in_context("command", "moves"),
        "finish": Phrase.in_context("command", "finish"),
        "code": Phrase.in_context("command", "code"),
        "save": Phrase.in_context("command", "save"),
        "help": Phrase.in_context("command", "help, rules, ?"),
        "quit": Phrase.in_context("command", "quit, exit, q"),
        "reserve": Phrase.in_context("command", "reserve, deal"),
        "cell": Phrase.in_context("command", "cell"),
    }
)
# Translators: The small words that a player may type in a move, such as "the" and "onto".
_SMALL_WORDS = Phrase.in_context("command", "move, the, of, to, on, onto, column, a")
# Translators: Write "letters" for moves like QS>7, or "signs" for the cards' own, like Q♠>7.
_NOTATION = Phrase.in_context("notation", "letters")
_WORD = re.compile(r"#[0-9]+|[♣♦♥♠?]|\w+")


def first_words(language: AnyLanguage) -> dict[str, str]:
    return {name: words.say(language).split(",")[0].strip() for name, words in COMMANDS.items()}


def _plain(text: str) -> list[str]:
    """The words, without case or accents, and as a terminal without Unicode shows them."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("ø", "oe"))
    return _WORD.findall("".join(letter for letter in letters if not unicodedata.combining(letter)))


def command_for(word: str, language: AnyLanguage) -> str | None:
    """The command that a word gives. The English and Norwegian words work in any language."""
    for each in (language, "en", "nb"):
        for name, words in COMMANDS.items():
            if _plain(word) in map(_plain, words.say(each).split(",")):
                return name
    return None


def move_text(line: str, language: AnyLanguage) -> str | None:
    """A move or a card alone, as the library reads it. None for a line that is neither."""
    for text in (line, _in_english(line, language)):
        for read in (Card.parse, spell_move):
            try:
                read(text)
            except ScorpionError:
                continue
            return text
    return None


def _key(*words: str) -> str:
    return " ".join(_plain(" ".join(words)))


@functools.lru_cache(maxsize=8)
def _card_words(language: AnyLanguage) -> Mapping[str, str]:
    """Each card's text, under each word or pair of words that names it in the language."""
    small, cards = _plain(_SMALL_WORDS.say(language)), {}
    for card in pack():
        for case in CASES:
            said = _plain(mention(card, language).in_case(case))
            if len(said := [word for word in said if word not in small]) == 2:
                cards[_key(*said)] = str(card)
        for rank in (card.rank.label(), card.rank.label(language), card.rank.describe(language)):
            cards[_key(rank + card.suit.value)] = str(card)
            for suit in (card.suit.symbol, card.suit.describe(language)):
                cards[_key(rank, suit)] = cards[_key(suit, rank)] = str(card)
    return MappingProxyType(cards)


def _in_english(line: str, language: AnyLanguage) -> str:
    cards, small = _card_words(language), _plain(_SMALL_WORDS.say(language))
    typed, english = _plain(line[:MAX_MOVE_TEXT]), []
    # A small word can be a rank as well, as the Spanish "a" is.
    words = [
        w for at, w in enumerate(typed) if w not in small or _key(*typed[at : at + 2]) in cards
    ]
    while words:
        length = 2 if _key(*words[:2]) in cards else 1
        word, words = _key(*words[:length]), words[length:]
        english.append(cards.get(word) or command_for(word, language) or word)
    return " ".join(english).replace(" #", "#")


def notation(move: Action, language: AnyLanguage) -> str:
    """A move in short."""
    if _NOTATION.say(language) != "signs":
        return str(move)
    words = first_words(language)
    if isinstance(move, DealReserve):
        return words["reserve"]
    target = move.to + 1 if isinstance(move, Move) else words["cell"]
    return f"{card_signs(move.card, language)}>{target}"
