"""What our classes tell Hypothesis. The testing kit is loaded only when Hypothesis asks."""

from collections.abc import Iterator
from typing import Any


class StrategyName:
    """`Annotated` metadata that names the strategy with which ``st.builds`` draws a field."""

    __slots__ = ("_name",)
    # The protocol of annotated-types, by which metadata is unpacked only when it is read.
    __is_annotated_types_grouped_metadata__ = True

    def __init__(self, name: str) -> None:
        self._name = name

    def __iter__(self) -> Iterator[object]:
        from ..testing._strategies import ARGUMENTS

        yield ARGUMENTS[self._name]

    def __repr__(self) -> str:
        return f"StrategyName({self._name!r})"


def print_pretty(value: object, printer: Any, cycle: bool) -> None:
    """A ``_repr_pretty_``. A failed property gets code with every card, and IPython the `repr`."""
    text = repr(value)
    if type(printer).__module__.startswith("hypothesis."):
        from ..testing._source import source_of

        text = source_of(value)
    for number, line in enumerate(text.splitlines()):
        if number:
            printer.break_()
        printer.text(line)
