"""Everything that a verdict of `unwinnable` rests on. Nothing here ranks a move or counts a budget.

A *place* of a card is a card that it builds on, and its *heirs* are the cards that could lie on it
in a run. Each module holds one rule with its argument, and checks that the variant allows it.

A rule that leaves moves out always keeps the first move of some shortest win. So the rules can be
used together, in any order, and any of them can be skipped in any position.
"""

from .forced import NOTHING, Withheld
from .pruner import Pruner, Pruning
from .reach import TABLE, Reach
from .traits import Traits

__all__ = ["NOTHING", "TABLE", "Pruner", "Pruning", "Reach", "Traits", "Withheld"]
