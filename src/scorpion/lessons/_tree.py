"""The tree of a lesson's moves."""

import enum
from collections.abc import Iterator, Sequence

import attrs

from .._moves import Action
from .._position import Tableau
from . import _steps


@attrs.define(eq=False, repr=False)
class Step:
    """A table and what may follow it. A `Lesson` keeps its tree as text, and unfolds it to use."""

    table: Tableau
    comment: str = ""
    #: The first carries on the line, and the others begin variations.
    branches: dict[Action, "Step"] = attrs.Factory(dict)

    def branch(self, move: Action) -> "Step":
        self.branches[move] = Step(self.table.play(move))
        return self.branches[move]

    def line(self) -> Iterator[tuple["Step", Action, "Step"]]:
        """Each move of the line that goes on from here, between the steps before and after it."""
        before = self
        while before.branches:
            move, after = next(iter(before.branches.items()))
            yield before, move, after
            before = after


def tree_of(steps: Sequence[_steps.Step]) -> Step:
    nodes = [Step(step.tableau, step.comment) for step in steps]
    for node, step in zip(nodes, steps, strict=True):
        if step.move and step.parent is not None:
            nodes[step.parent].branches[step.move] = node
    return nodes[0]


class Bracket(enum.StrEnum):
    OPEN = "("
    CLOSE = ")"


def in_reading_order(root: Step) -> Iterator[tuple[Step, Action, Step] | Bracket]:
    """Every move, each followed by its variations. It recurses only as deep as they nest."""
    for before, move, after in root.line():
        yield before, move, after
        for other, variation in list(before.branches.items())[1:]:
            yield Bracket.OPEN
            yield before, other, variation
            yield from in_reading_order(variation)
            yield Bracket.CLOSE
