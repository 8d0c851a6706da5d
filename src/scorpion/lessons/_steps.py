"""A lesson's steps, and the text after ``moves:`` that holds them. Reading plays every move."""

import textwrap
from collections.abc import Sequence

import attrs

from .._base.errors import ScorpionError, at_most, quote, reading
from .._base.pickles import Value
from .._cards.card import Card
from .._moves import Action, Move
from .._position.columns import Place
from .._position.refusal import IllegalMoveError
from .._position.tableau_and_view import Tableau
from .._position.typed_copies import TypedTable
from ..svg._arrows import MAX_ARROWS, drawable
from ._tokens import Token, escaped, tokens

MAX_MOVES = 2_000
MAX_NESTING = 20
_WIDTH = 88
_INDENT = "  "


@attrs.frozen
class Step(Value):
    """One table of a lesson, with the move that led to it and what the author says there.

    Of the steps that share a `parent`, the first carries on the line and the others begin
    variations. `arrows` and `highlight` are as `scorpion.svg.render` takes them.

    >>> step = Lesson.parse("deal: 1\\nmoves: 5S>7! {Next? [%arrows 7D>1]}").steps[1]
    >>> step.move, step.mark, step.comment, step.arrows
    (Move.parse('5S>7'), '!', 'Next?', (Move.parse('7D>1'),))
    """

    #: None at the start.
    move: Action | None
    #: The table after the move.
    tableau: Tableau
    #: The index in `Lesson.steps` of the step before the move, or None at the start.
    parent: int | None = None
    #: How many parentheses stand round the move: 0 in the main line.
    depth: int = 0
    comment: str = ""
    #: ``!``, ``?``, ``!!``, ``??``, ``!?``, ``?!`` or nothing.
    mark: str = ""
    #: The author's arrows, legal or not. None leaves it to the viewer to show what comes next.
    arrows: tuple[Action, ...] | None = None
    #: The cards that the author lights, and the columns by their index from 0.
    highlight: tuple[Card | int, ...] = ()


@attrs.define
class _Node:
    """A step that is being read, and what may follow it."""

    table: Tableau
    mark: str = ""
    #: Its comments, and the drawings in them.
    notes: list[Token] = attrs.Factory(list)
    #: The first carries on the line, and the others begin variations.
    branches: dict[Action, "_Node"] = attrs.Factory(dict)


@attrs.define
class _OpenLine:
    """A line that is being read."""

    opened_on: int
    now: _Node
    #: The node before the last move, once the line has one.
    before: _Node | None = None
    #: Notes at the head of a variation, which go to its first move.
    waiting: list[Token] = attrs.Factory(list)


def read_steps(start: Tableau, text: str) -> tuple[Step, ...]:
    root = _read_tree(start, text)
    steps = [_step(root, None, None, 0)]

    def follow(node: _Node, parent: int, depth: int) -> None:
        """Each move is followed by its variations, so this recurses only as deep as they nest."""
        while node.branches:
            (move, node), *variations = node.branches.items()
            index = len(steps)
            steps.append(_step(node, move, parent, depth))
            for move, other in variations:
                steps.append(_step(other, move, parent, depth + 1))
                follow(other, len(steps) - 1, depth + 1)
            parent = index

    follow(root, 0, 0)
    return tuple(steps)


def _read_tree(start: Tableau, text: str) -> _Node:
    root, moves = _Node(start), 0
    lines = [_OpenLine(0, root, waiting=root.notes)]
    for token in tokens(text):
        line = lines[-1]
        with reading(f"line {token.line}"):
            match token.kind:
                case "(":
                    lines.append(_variation(lines, token))
                case ")":
                    _close(lines)
                case "mark":
                    _mark(line, token.text)
                case "move":
                    if (moves := moves + 1) > MAX_MOVES:
                        raise ScorpionError(f"too many moves: the limit is {MAX_MOVES:,}")
                    notes = line.waiting if len(lines) > 1 and not line.before else []
                    line.before, line.now = line.now, _play(line.now, token.text, notes)
                case _:
                    (line.now.notes if line.before else line.waiting).append(token)
    if len(lines) > 1:
        raise ScorpionError(f"line {lines[-1].opened_on}: this '(' has no ')'")
    return root


def _play(node: _Node, text: str, notes: list[Token]) -> _Node:
    try:
        move = node.table.parse_move(text)
        if move in node.branches:
            raise ScorpionError(
                f"{quote(text)} is already played here; begin a variation where it differs"
            )
        node.branches[move] = _Node(node.table.play(move), notes=notes)
    except IllegalMoveError as error:
        raise ScorpionError(f"{quote(text)} is refused: {error}") from error
    return node.branches[move]


def _mark(line: _OpenLine, mark: str) -> None:
    if not line.before:
        raise ScorpionError(f"the mark '{mark}' must follow its move")
    if line.now.mark:
        raise ScorpionError(f"the move already has the mark '{line.now.mark}'")
    line.now.mark = mark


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


def _step(node: _Node, move: Action | None, parent: int | None, depth: int) -> Step:
    table, said = node.table, [note.text for note in node.notes if note.kind == "comment"]
    arrows: dict[Action, None] = {}
    lit: dict[Card | int, None] = {}
    for note in node.notes:
        with reading(f"line {note.line}: cannot draw {quote(note.text)}"):
            if note.kind == "arrow" and note.text:
                arrows[_arrow(table, note.text)] = None
            elif note.kind == "highlight":
                lit[_lit(table, note.text)] = None
            at_most(MAX_ARROWS, arrows, "arrows")
    drawn = tuple(arrows) if any(note.kind == "arrow" for note in node.notes) else None
    return Step(move, table, parent, depth, " ".join(said), node.mark, drawn, tuple(lit))


def _arrow(table: Tableau, text: str) -> Action:
    """It may show an illegal move. One onto a covered card points to that card's column."""
    try:
        move = table.parse_move(text)
    except IllegalMoveError as error:
        card, onto = error.refusal.card, error.refusal.onto
        place = table.locate(onto) if onto else None
        if not card or not isinstance(place, Place) or place.column is None:
            raise
        move = Move(card, place.column)
    return drawable(table, move)


def _lit(table: Tableau, text: str) -> Card | int:
    if text.isdecimal() and len(text) < 10:
        if not 1 <= int(text) <= len(table.columns):
            raise ScorpionError(f"the columns count from 1 to {len(table.columns)}")
        return int(text) - 1
    if not (place := table.locate(text)):
        raise ScorpionError("that card is not face up here")
    # With several packs a bare name may mean any copy, and the table says which.
    named = Card.parse(text)
    copies = (card for card in table.variant.cards if card.rank is named.rank)
    return next(card for card in copies if table.locate(card) == place)


def renumbered(step: Step, typed: TypedTable) -> Step:
    """The step with its cards numbered as the table has them, ready to be written out."""
    return attrs.evolve(
        step,
        move=typed.renumbered(step.move),
        arrows=step.arrows and tuple(map(typed.renumbered, step.arrows)),
        highlight=tuple(map(typed.renumbered, step.highlight)),
    )


def write_steps(steps: Sequence[Step]) -> str:
    """Each variation begins a row, and each comment ends one."""
    rows = [_braces(steps[0])]
    continued: set[int | None] = set()
    depth = 0
    for step in steps[1:]:
        opens = step.parent in continued
        rows[-1] += ")" * (depth + opens - step.depth)
        said = f"{'(' * opens}{step.move}{step.mark} {_braces(step)}".rstrip()
        if opens or rows[-1][-1:] in ("", "}", ")"):
            rows.append(_INDENT * step.depth + said)
        else:
            rows[-1] += f" {said}"
        continued.add(step.parent)
        depth = step.depth
    rows[-1] += ")" * depth
    return "\n".join(_wrapped(row) for row in rows if row)


def _braces(step: Step) -> str:
    def exact(thing: Action | Card | int) -> str:
        """A bare "5S" may be read as any copy, so the first is numbered where there are more."""
        if isinstance(thing, int):
            return str(thing + 1)
        card, arrow, target = str(thing).partition(">")
        has_copies = f"{card}#2" in map(str, step.tableau.variant.cards)
        return f"{card}{'#1' * has_copies}{arrow}{target}"

    parts = [step.comment] if step.comment else []
    for name, things in (("arrows", step.arrows), ("highlight", step.highlight or None)):
        if things is not None:
            parts.append(f"[%{' '.join([name, *map(exact, things)])}]")
    return escaped(" ".join(parts)) if parts else ""


def _wrapped(row: str) -> str:
    indent = row.removesuffix(row.lstrip())
    return textwrap.fill(
        row, _WIDTH, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )
