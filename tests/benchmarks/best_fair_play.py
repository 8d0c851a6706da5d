"""How near the hints come to the best play that does not see the hidden cards.

python tests/benchmarks/best_fair_play.py [COUNT]

On a tiny pack, a player's chance of winning from a view can be worked out exactly, by averaging
over every card that could show next. This does so for the best player, for the hints, and for one
who makes progress moves at random, from the opening views of COUNT deals. No weights were fitted
to these rules.
"""

import statistics
import sys
from functools import cache
from itertools import permutations

from hints import FIRST_DEAL

from scorpion import WASP, Rank, Suit, pack
from scorpion._engine.state import HIDDEN
from scorpion._position.tableau_and_view import state_of, view_of
from scorpion._variant.variant import engine_of
from scorpion.solver import hint

#: Wasp with the Tens to Kings of three suits, five of them face down.
TINY = WASP.replace(
    cards=pack(1, list(Suit)[:3], ranks=list(Rank)[9:]),
    column_heights=[3] * 4,
    face_down_counts=[2, 2, 1, 0],
    reserve_size=0,
)


def players(variant):
    """For each player, a function from a view to the chance of winning."""
    engine = engine_of(variant)

    def average(player, table):
        """A player's chance from a table on which cards may be about to show."""
        row = b"".join(table.up)
        unseen = set(range(len(engine.cards))) - {*row}
        chances = []
        for cards in map(iter, permutations(unseen, row.count(HIDDEN))):
            up = tuple(bytes(next(cards) if c == HIDDEN else c for c in pile) for pile in table.up)
            shown = table._replace(up=up)
            chances.append(1 if engine.is_won(shown) else player(shown))
        return statistics.fmean(chances)

    @cache
    def best(view):
        """Every table within reach is tried, by idle moves too."""
        seen, tables, chance = {view}, [view], 0
        while tables and chance < 1:
            table = tables.pop()
            for after in {engine.play(table, move) for move in engine.legal_moves(table)} - seen:
                seen.add(after)
                if HIDDEN in b"".join(after.up) or engine.is_won(after):
                    chance = max(chance, average(best, after))
                else:
                    tables.append(after)
        return chance

    @cache
    def hints(view):
        found = hint(view_of(variant, view))
        codes = {engine.actions[move]: move for move in engine.legal_moves(view)}
        return average(hints, engine.play(view, codes[found.move])) if found else 0

    @cache
    def careless(view):
        moves = [move for move in engine.legal_moves(view) if not engine.is_idle(view, move)]
        return statistics.fmean([average(careless, engine.play(view, m)) for m in moves] or [0])

    return best, hints, careless


def main(count=200):
    views = [state_of(TINY.deal(n).view()) for n in range(FIRST_DEAL, FIRST_DEAL + count)]
    chances = [[player(view) for player in players(TINY)] for view in views]
    best, hints, careless = map(statistics.fmean, zip(*chances, strict=True))
    gaps = [each[0] - each[1] for each in chances]
    assert min(gaps) > -1e-9, "the hints did better than the best fair play"
    margin = 1.96 * statistics.stdev(gaps) / count**0.5
    print(
        f"best {best:.1%}, hints {hints:.1%}, at random {careless:.1%}; "
        f"the hints fall short by {100 * (best - hints):.2f} ± {100 * margin:.2f} points"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
