"""Whether a seed takes a deal. It tries those of `_game.seeds` in turn, and takes the first."""

from collections.abc import Iterable
from itertools import islice

from ..._base.errors import ScorpionError
from ..._engine.engine import Engine
from ..._engine.state import State
from ..._position.tableau_and_view import state_of
from ..._variant.variant import Variant, engine_of
from .._stop import Stop
from .player import GAMES, difficulty_of, games_won
from .scout import Weights, scout

#: Under rules with one of these fields, a seeded deal is one that the scout wins.
_SCOUTED = frozenset({"deal_order", "foundations"})
_POSITIONS_PER_CARD = 100
#: As many moves as the solver lists at its default budget. They fit in 400 MB.
_MOST_MOVES = 1_000_000
_FOR_RUNS = Weights(
    in_use=32, base_is_no_king=0, card=4, hidden_card=32, any_hidden=36, stranger=128, rising=28,
    king=4, stacked=8, mixed_pair=48, above_lower_of_suit=0, waiting=96, lands_well=-16, move=1,
    turn=7,
)  # fmt: skip
_FOR_FOUNDATIONS = Weights(
    in_use=4, base_is_no_king=8, card=8, hidden_card=48, any_hidden=-12, stranger=32, rising=0,
    king=12, stacked=0, mixed_pair=0, above_lower_of_suit=8, waiting=32, lands_well=0, move=5,
    turn=7,
)  # fmt: skip
#: Such rules have only hard deals if the simple player wins too few of the first deals.
_FEWEST_WINS, _FIRST_DEALS = 3, 100


def is_scouted(engine: Engine) -> bool:
    return bool(engine.options & _SCOUTED)


def seed_takes(engine: Engine, deal: State, wanted: str | None, stop: Stop) -> bool:
    """Whether the deal has the wanted difficulty, and the scout or the simple player wins it."""
    results = games_won(engine, deal, stop)
    if not is_scouted(engine):
        return plays_as(wanted, results, must_win=True)
    return (wanted is None or plays_as(wanted, results)) and _scout_wins(engine, deal, stop)


def refuse_if_all_are_hard(variant: Variant, wanted: str | None, stop: Stop) -> None:
    engine = engine_of(variant)
    if wanted in (None, "hard") or not is_scouted(engine):
        return
    deals = (state_of(variant.deal(index + 1)) for index in range(_FIRST_DEALS))
    wins = (deal for deal in deals if next(games_won(engine, deal, stop), False))
    if (won := len(list(islice(wins, _FEWEST_WINS)))) < _FEWEST_WINS and not stop():
        raise ScorpionError(
            f"{variant.name} has next to no {wanted} deals, since the simple player of grade wins "
            f"{won} of its first {_FIRST_DEALS}; ask for a hard deal, or for none in particular"
        )


def _scout_wins(engine: Engine, deal: State, stop: Stop) -> bool:
    positions = scout(engine, deal, _FOR_FOUNDATIONS if engine.foundations else _FOR_RUNS)
    listed = 0
    try:
        for _ in range(_POSITIONS_PER_CARD * len(engine.cards)):
            if stop():
                break
            if (listed := listed + next(positions)) > _MOST_MOVES:
                # To pass over this deal could give the seed another than it once had.
                raise ScorpionError(
                    "these rules allow too many moves to search for a seed's deal; "
                    "give a deal number to start from in place of the seed"
                )
    except StopIteration as end:
        return end.value is not None
    return False


def plays_as(wanted: str | None, results: Iterable[bool], *, must_win: bool = False) -> bool:
    """Whether all the games would give this grade. It plays only as many as it takes to tell."""
    allowed = range(must_win, GAMES + 1)
    enough = [wins for wins in allowed if wanted in (None, difficulty_of(wins / GAMES))]
    at_least, at_most = 0, GAMES
    for won in results:
        at_least, at_most = at_least + won, at_most - (not won)
        if at_most < enough[0] or at_least > enough[-1]:
            return False
        if at_least >= enough[0] and at_most <= enough[-1]:
            return True
    return False
