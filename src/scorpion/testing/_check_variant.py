"""One call that tries the library on a rule set."""

import pickle
import random

from .._base import require, whole_number
from .._variant import Variant
from ._invariants import check_game, check_tableau
from ._making import make_game
from ._plain_rules import expect


def check_variant(variant: Variant, *, examples: int = 40) -> None:
    """Run the library's invariants on games of this variant, from deals and from near a win.

    It checks that the library plays your rules as they are written, and cannot know whether they
    are the rules that you meant. If an invariant is broken, it raises `AssertionError` with the
    position. The games are the same on every run, short ones first, and nothing is kept.

    >>> check_variant(WASP.replace(completed_runs="remove"), examples=5)
    """
    require(variant, Variant, "the variant")
    for copy in (Variant.from_dict(variant.to_dict()), pickle.loads(pickle.dumps(variant))):
        expect(
            copy == variant and hash(copy) == hash(variant), "a stored variant comes back changed"
        )
    # Not Hypothesis: what it draws depends on the caller's profile and on the modules imported.
    draw = random.Random(0).random
    for number in range(whole_number(examples, 1, 10**6, "the number of examples")):
        game = make_game(lambda most: int(draw() * (most + 1)), variant, min(30, 3 * number))
        check_tableau(game.tableau)
        check_game(game)
