"""The search for a win, in three parts, so that tuning cannot make a verdict wrong.

- `proofs` decides which moves may be left out, and which positions are lost.
- `ranking` guesses which of the remaining moves is best. It only puts them in order.
- `schedule` runs the search: it takes moves from a `frontier`, counts its work against an
  `allowance`, and chooses when a costly proof is worth trying.
"""

from .chooser import Chooser
from .lines import Step, replay, tidy_line, trace
from .proofs import Traits
from .schedule import Outcome, search
from .stop import NEVER, Stop

__all__ = [
    "NEVER",
    "Chooser",
    "Outcome",
    "Step",
    "Stop",
    "Traits",
    "replay",
    "search",
    "tidy_line",
    "trace",
]
