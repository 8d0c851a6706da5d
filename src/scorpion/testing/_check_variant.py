"""One call that tries a rule set."""

import pickle

from hypothesis import HealthCheck, given, settings

from .._base import require, whole_number
from .._game import Game
from .._variant import Variant
from ._invariants import check_game, check_tableau
from ._plain_rules import expect
from ._strategies import games


def check_variant(variant: Variant, *, examples: int = 40) -> None:
    """Run the library's invariants on games of this variant, from deals and from near a win.

    It raises `AssertionError` with a small example if one is broken. The games are the same on
    every run, and nothing is kept between runs.

    >>> check_variant(attrs.evolve(WASP, completed_runs="remove"), examples=5)
    """
    require(variant, Variant, "the variant")
    for copy in (Variant.from_dict(variant.to_dict()), pickle.loads(pickle.dumps(variant))):
        expect(
            copy == variant and hash(copy) == hash(variant), "a stored variant comes back changed"
        )

    @settings(
        max_examples=whole_number(examples, 1, 10**6, "the number of examples"),
        derandomize=True,
        database=None,
        deadline=None,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    @given(games(variant))
    def invariants_hold(game: Game) -> None:
        check_tableau(game.tableau)
        check_game(game)

    invariants_hold()
