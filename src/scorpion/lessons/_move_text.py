"""Read and write the text after ``moves:``. Reading plays every move."""

import textwrap

import attrs

from .._base import ScorpionError, quote, reading
from .._cards import tidy
from .._position import IllegalMoveError, Tableau
from ._limits import MAX_MOVES, MAX_NESTING
from ._tokens import Token, escaped, tokens
from ._tree import Bracket, Step, in_reading_order

_WIDTH = 88
_INDENT = "  "


@attrs.define
class _OpenLine:
    """A line that is being read."""

    opened_on: int
    now: Step
    #: The step before the last move, once the line has one.
    before: Step | None = None
    #: Comments at the head of a variation, which go to its first move.
    waiting: list[str] = attrs.Factory(list)


def read_moves(start: Tableau, text: str) -> Step:
    root = Step(start)
    lines = [_OpenLine(0, root)]
    comments = {root: lines[0].waiting}
    for token in tokens(text):
        line = lines[-1]
        with reading(f"line {token.line}"):
            if token.kind == "comment":
                (comments[line.now] if line.before else line.waiting).append(token.text)
            elif token.kind == Bracket.OPEN:
                lines.append(_variation(lines, token))
            elif token.kind == Bracket.CLOSE:
                _close(lines)
            elif len(comments) > MAX_MOVES:
                raise ScorpionError(f"too many moves: the limit is {MAX_MOVES:,}")
            else:
                heads_variation = len(lines) > 1 and not line.before
                line.before, line.now = line.now, _play(line.now, token.text)
                comments[line.now] = line.waiting if heads_variation else []
    if len(lines) > 1:
        raise ScorpionError(f"line {lines[-1].opened_on}: this '(' has no ')'")
    for step, said in comments.items():
        step.comment = tidy(" ".join(said))
    return root


def _play(step: Step, text: str) -> Step:
    try:
        move = step.table.parse_move(text)
        if move in step.branches:
            raise ScorpionError(
                f"{quote(text)} is already played here; begin a variation where it differs"
            )
        return step.branch(move)
    except IllegalMoveError as error:
        raise ScorpionError(f"{quote(text)} is refused: {error}") from error


def _variation(lines: list[_OpenLine], token: Token) -> _OpenLine:
    if not (fork := lines[-1].before):
        raise ScorpionError("a variation must follow the move that it replaces")
    if len(lines) > MAX_NESTING:
        raise ScorpionError(f"variations are nested too deeply: the limit is {MAX_NESTING}")
    return _OpenLine(token.line, fork)


def _close(lines: list[_OpenLine]) -> None:
    if len(lines) == 1:
        raise ScorpionError("this ')' has no '('")
    if not lines.pop().before:
        raise ScorpionError("this variation has no move; a comment goes in { }")


def write_moves(root: Step) -> str:
    """Each variation begins a row, and each comment ends one."""
    rows = [(0, escaped(root.comment))] if root.comment else []
    depth = 0
    for item in in_reading_order(root):
        if item is Bracket.OPEN:
            depth += 1
            rows.append((depth, "("))
        elif item is Bracket.CLOSE:
            depth -= 1
            rows[-1] = rows[-1][0], rows[-1][1] + ")"
        else:
            _, move, step = item
            said = f"{move} {escaped(step.comment)}" if step.comment else str(move)
            row = "" if not rows or rows[-1][1].endswith(("}", ")")) else rows.pop()[1]
            rows.append((depth, row + said if row in ("", "(") else f"{row} {said}"))
    return "\n".join(_wrapped(row, _INDENT * depth) for depth, row in rows)


def _wrapped(row: str, indent: str) -> str:
    rows = textwrap.wrap(row, _WIDTH - len(indent), break_long_words=False, break_on_hyphens=False)
    return "\n".join(indent + row for row in rows)
