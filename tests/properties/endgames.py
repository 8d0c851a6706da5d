"""A search that leaves nothing out, over the public moves, and games small enough for it."""

from collections import defaultdict

from hypothesis import assume, reject
from hypothesis import strategies as st

from scorpion import Column, ScorpionError, Status, Tableau
from scorpion.testing._strategies import _filled_to, _full_foundations

MOST_CARDS, MOST_TABLES = 8, 300


@st.composite
def endgames(draw, rules):
    """A few cards of three ranks, in few columns. Lower ones are home, and higher ones left out."""
    variant, random = draw(rules), draw(st.randoms(use_true_random=True))
    full = _full_foundations(variant)
    top = random.choice([3, random.randint(3, len(full[0])), len(full[0])])
    short = random.sample([*range(len(full))] * 3, min(3 * len(full), MOST_CARDS))
    homes = _filled_to(variant, [top - short.count(index) for index in range(len(full))])
    cards = sorted({card for pile in full for card in pile[:top]}.difference(*homes))
    random.shuffle(cards)

    reserve = [cards.pop() for _ in range(random.randint(0, min(2, variant.reserve_size)))]
    piles = [[] for _ in variant.column_heights[: random.randint(2, 3)]]
    for card in cards:
        random.choice(piles).append(card)
    hidden = [random.randrange(len(pile) or 1) * random.randint(0, 1) for pile in piles]
    columns = [Column(pile[:down], pile[down:]) for pile, down in zip(piles, hidden, strict=True)]
    return Tableau(variant, columns, reserve, partial=True, foundations=homes)


@st.composite
def sequences(draw, rules):
    """A sequence in the first column and a card for it in the second, with room to rest it in."""
    variant, random = draw(rules), draw(st.randoms(use_true_random=True))
    left = random.sample(variant.cards, len(variant.cards))
    chain = [max(left[:5])]
    left.remove(chain[0])
    while len(chain) < 7 and (fitting := [c for c in left if variant.build_rule(c, chain[-1])]):
        chain.append(left.pop(left.index(fitting[0])))
    others = [
        [left.pop()] if left and random.random() < 0.6 else [] for _ in variant.column_heights
    ]
    piles = [chain[1:], chain[:1], *others][: len(others)]
    try:
        return Tableau(variant, [Column((), pile) for pile in piles], partial=True)
    except ScorpionError:  # the sequence is a whole run, or there is no card
        reject()


def tables_that_can_be_won(start):
    """Of all the tables that can be reached. If those are too many, the example is dropped."""
    reached, before = [start], defaultdict(list)
    for table in reached:
        for after in map(table.play, table.legal_moves()):
            if after not in before and after != start:
                reached.append(after)
            before[after].append(table)
        assume(len(reached) <= MOST_TABLES)
    winnable = [t for t in reached if not t.legal_moves() and t.status is Status.WON]
    known = set(winnable)
    for table in winnable:
        winnable += (fresh := set(before[table]) - known)
        known |= fresh
    return known
