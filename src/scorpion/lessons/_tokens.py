"""Cut the text after ``moves:`` into moves, marks, comments and so on. No rule is known here."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import groupby
from typing import NamedTuple

from .._base.errors import ScorpionError, at_most, quote
from .._cards.spelling import tidy
from .._moves import spell_move
from .._text.lines import LINE_BREAK
from ..svg._arrows import MAX_ARROWS

_PIECES = r"""(?xm)
      ^[^\S\n]*\#.*                         # a note for the author alone
    | \{ (?P<comment> (?:[^{}\\]|\\[\s\S])*+ ) \}
    | (?P<sign> [(){}] )
    | (?P<mark> [!?‼⁇⁉⁈\uff01\uff1f]+ | \$[0-9]* )
    | (?P<word> [0-9]++\. | [^\s(){},;.$!?‼⁇⁉⁈\uff01\uff1f]+ )
    | (?P<newline> \n )
"""
_DRAWING = r"(?i)\[%(arrows|highlight)\b([^][]*)(\]?)"
#: In the order of their numbers in PGN, from $1.
_MARKS = ("!", "?", "!!", "??", "!?", "?!")
# They set the direction of a text, or make an emoji of a sign, or allow or forbid a line break.
_MEANINGFUL_INVISIBLES = "\u200b\u200e\u200f\u2060\ufe0e\ufe0f"
_ARROW = "[>→➡⇒]"
_MOST_WORDS = 14  # "move the five of spades from deck 2 onto the six of spades"
_STRAY = {
    "{": "this comment has no '}'; inside a comment, write a brace as '\\{'",
    "}": "this '}' ends no comment; inside a comment, write a brace as '\\}'",
}


class Token(NamedTuple):
    line: int
    #: "move", "mark", "comment", "arrow", "highlight", "(" or ")".
    kind: str
    text: str


def tokens(text: str) -> Iterator[Token]:
    for is_word, group in groupby(_pieces(text), key=lambda piece: piece.kind == "word"):
        pieces = list(group)
        yield from _moves(pieces) if is_word else pieces


def as_written(text: str) -> str:
    """Tidy a title or a comment, but keep the invisible signs that change how it shows."""
    words = text.replace("\ufeff", "").split() if tidy(text) else []
    plain = f"[^{_MEANINGFUL_INVISIBLES}]+"
    return " ".join(re.sub(plain, lambda part: tidy(part[0]), word) for word in words)


def escaped(comment: str) -> str:
    return "{" + re.sub(r"[{}\\]", r"\\\g<0>", comment) + "}"


def _pieces(text: str) -> Iterator[Token]:
    line = 1
    for found in re.finditer(_PIECES, re.sub(LINE_BREAK, "\n", text)):
        if found["sign"] in _STRAY:
            raise ScorpionError(f"line {line}: {_STRAY[found['sign']]}")
        if found["sign"]:
            yield Token(line, found["sign"], "")
        elif found["comment"]:
            yield from _notes(line, re.sub(r"\\([{}\\])", r"\1", found["comment"]))
        elif found["mark"]:
            yield Token(line, "mark", _mark(line, found["mark"]))
        elif word := tidy(found["word"] or ""):
            yield Token(line, "word", word)
        line += found[0].count("\n")


def _mark(line: int, text: str) -> str:
    numbered = {f"${number}": mark for number, mark in enumerate(_MARKS, 1)}
    mark = numbered.get(text) or unicodedata.normalize("NFKC", text)
    if mark not in _MARKS:
        raise ScorpionError(
            f"line {line}: {quote(text)} is not a mark; write {', '.join(_MARKS)} or $1 to $6"
        )
    return mark


def _notes(line: int, comment: str) -> Iterator[Token]:
    """The words of a comment, and each thing that it draws. An empty arrow stands for none."""
    comment = comment.replace("\ufeff", "")
    said = as_written(re.sub(_DRAWING, " ", comment))
    for name in dict.fromkeys(re.findall(r"\[%([a-z]{4,12})\b", said.lower())):
        if meant := get_close_matches(name, ["arrows", "highlight"], 1, 0.8):
            raise ScorpionError(f"line {line}: '[%{name}' draws nothing; write '[%{meant[0]}'")
    if said:
        yield Token(line, "comment", said)
    for name, drawn, closed in re.findall(_DRAWING, comment):
        if not closed:
            raise ScorpionError(f"line {line}: this '[%{name}' has no ']'")
        words = tidy(re.sub("[,;]", " ", drawn)).split()
        if name.lower() == "highlight":
            yield from (Token(line, "highlight", word) for word in words)
        else:
            moves = _moves([Token(line, "word", word) for word in words])
            arrows = at_most(MAX_ARROWS, (move.text for move in moves), f"arrows on line {line}")
            yield from (Token(line, "arrow", arrow) for arrow in arrows or [""])


def _moves(words: list[Token]) -> Iterator[Token]:
    """A move may be several words, as "9♥ → 10♥" is, so take the most that spell one."""
    start = 0
    while start < len(words):
        line, _, first = words[start]
        if first.endswith("."):  # a move's number
            start += 1
            continue
        ahead = words[start : start + _MOST_WORDS]
        text, count = _longest_move([word.text.rstrip(".") for word in ahead])
        if text.endswith(":"):
            raise ScorpionError(
                f"line {line}: {quote(text)} is not a move; fields go above 'moves:'"
            )
        if not re.search(r"[0-9♣♦♥♠]", text) and not _spells_a_move(text):
            raise ScorpionError(
                f"line {line}: {quote(text)} is not a move; a comment goes in braces, {{like this}}"
            )
        yield Token(line, "move", text)
        start += count


def _spells_a_move(text: str) -> bool:
    try:
        spell_move(text)
    except ScorpionError:
        return False
    return True


def _longest_move(words: list[str]) -> tuple[str, int]:
    """The move and its number of words; or, where there is none, the words to complain of."""
    arrows = [index for index, word in enumerate(words) if re.search(_ARROW, word)]
    for count in range(arrows[1] if len(arrows) > 1 else len(words), 0, -1):
        if _spells_a_move(text := " ".join(words[:count])):
            return text, count
    count = 3 if arrows[:1] == [1] and not words[1].strip("-=>→➡⇒") else 1
    return " ".join(words[:count]), count
