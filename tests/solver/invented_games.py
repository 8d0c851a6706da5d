"""Invent tiny rule sets, search their deals to the end with nothing left out, and check the proofs.

The tests check the first few hundred. In a long run, each may be given foundations or column rules:
python tests/solver/invented_games.py FIRST LAST [foundations] [columns]
"""

import random
import sys
from collections import Counter
from itertools import pairwise, product

from scorpion import CompletedRuns, Game, Rank, ReserveRule, Status, Suit, Variant, pack
from scorpion._engine.stalemate import hops_lead_nowhere
from scorpion._engine.state import card_of
from scorpion._position.tableau_and_view import state_of, tableau_of
from scorpion._variant.variant import engine_of
from scorpion.solver import grade, solve, why_dead
from scorpion.solver._families import LIKE_SPIDER
from scorpion.solver._frozen.scout import _Evaluator
from scorpion.solver._proofs.forced import NOTHING
from scorpion.solver._proofs.length import fewest_moves_to_win
from scorpion.solver._proofs.pruner import Pruner
from scorpion.solver._search.search import Allowance, explore
from scorpion.solver._stop import NEVER


def tiny_variant(chance, foundations=False, columns=False):
    """Three to six ranks in one to four runs. Half are near Scorpion, where most proofs apply."""
    decks, suits, length = chance.choice(
        [(1, 1, 5), (1, 1, 6), (1, 2, 3), (1, 2, 4), (1, 2, 5), (1, 2, 6), (1, 3, 3), (1, 3, 4),
         (1, 4, 3), (2, 1, 3), (2, 1, 4), (2, 1, 5), (3, 1, 3), (2, 2, 3)]
    )  # fmt: skip
    lowest = chance.randint(0, 13 - length)
    ranks = list(Rank)[lowest : lowest + length]
    cards = pack(decks, chance.sample(list(Suit), suits), ranks=ranks)
    oddness = chance.choice([0.15, 0.6])

    def one_of(usual, *others):
        return chance.choice(others) if chance.random() < oddness else usual

    def step(card, onto):
        return onto.rank.value - card.rank.value

    def in_suit(card, onto):
        return card.suit is onto.suit and step(card, onto) == 1

    def by_lot(share):
        """Any pairs at all, besides those that the runs need."""
        pairs = {(card, onto) for card in cards for onto in cards if chance.random() < share}
        return lambda card, onto: (
            (card, onto) in pairs or (card.deck == onto.deck and in_suit(card, onto))
        )

    some_cards = chance.sample(cards, chance.randint(0, len(cards) // 2))
    completed_runs = chance.choice([*CompletedRuns, "stay"])
    width = max(2, decks * suits + chance.randint(-(completed_runs == "remove"), 2))
    cells, open_reserve = one_of(0, 0, 1, 1, 2), one_of(False, False, False, True)
    reserve_size = chance.randint(0, min(4, len(cards) - 4))
    heights = [0] * width
    for _ in range(len(cards) - reserve_size - chance.randint(0, cells)):
        heights[chance.randrange(width)] += 1
    variant = Variant(
        name="tiny",
        cards=cards,
        column_heights=heights,
        face_down_counts=[chance.randrange(h) * chance.randint(0, 1) if h else 0 for h in heights],
        reserve_size=reserve_size,
        open_reserve=open_reserve,
        deal_size=None if open_reserve else one_of(None, None, 1, 2, width + 1),
        cells=cells,
        build_rule=one_of(
            in_suit,
            by_lot(0),
            by_lot(0.08),
            lambda card, onto: step(card, onto) == 1,
            lambda card, onto: card.suit is onto.suit and step(card, onto) % length == 1,
            lambda card, onto: card.suit is onto.suit and abs(step(card, onto)) == 1,
        ),
        fill_rule=chance.choice(
            [
                lambda card: card.rank is ranks[-1],
                lambda card: card.rank is ranks[-1],
                lambda card: True,
                lambda card: card in some_cards,
                lambda card: card in some_cards or card.rank is ranks[-1],
            ]
        ),
        carry_rule=one_of(None, None, in_suit, by_lot(0.5), lambda card, _: card in some_cards),
        run_rule=one_of(None, None, in_suit, by_lot(0.3)),
        reserve_rule=chance.choice([*ReserveRule, "when-stuck"]),
        completed_runs=completed_runs,
    )
    if chance.random() < 0.2:
        order = [index for index, height in enumerate(heights) for _ in range(height)]
        variant = variant.replace(deal_order=chance.sample(order, len(order)))
    if foundations or chance.random() < 0.3:
        variant = variant.replace(foundations=True, completed_runs="stay")
    return with_column_rules(chance, variant) if columns or chance.random() < 0.2 else variant


def with_column_rules(chance, variant):
    """One to three of them. Each forbids a card, a column, or pairs of the two by lot."""
    cards, columns = variant.cards, range(len(variant.column_heights))

    def any_rule():
        one_card, one_column, share = chance.choice(cards), chance.choice(columns), chance.random()
        pairs = {pair for pair in product(cards, columns) if chance.random() < share / 2}
        return chance.choice(
            [
                lambda card, column: card != one_card,
                lambda card, column: column != one_column,
                lambda card, column: column == one_column or variant.fill_rule(card),
                lambda card, column: (card, column) not in pairs,
            ]
        )

    fields = chance.sample(
        ["lift_rule", "drop_rule", "column_fill_rule"], chance.choice([1, 1, 2, 3])
    )
    return variant.replace(**{field: any_rule() for field in fields})


def reachable(engine, root, most):
    """Each table that can follow, with those that lead to it. None if there are too many."""
    parents, queue = {root: []}, [root]
    for state in queue:
        for move in engine.legal_moves(state):
            after = engine.play(state, move)
            if after not in parents:
                parents[after] = []
                queue.append(after)
            parents[after].append(state)
        if len(queue) > most:
            return None
    return parents


def settle(engine, parents):
    """For each table: whether it can be won, and whether nothing better can be reached from it."""
    value = {state: (engine.is_won(state), engine.standing(state)) for state in parents}
    best = {}
    for goal in sorted(parents, key=value.get, reverse=True):
        reaching = [goal]
        for state in reaching:
            if state not in best:
                best[state] = value[goal]
                reaching += parents[state]
    return {s: (best[s][0], best[s] == value[s] and not best[s][0]) for s in parents}


def moves_to(goal, parents):
    """The length of the shortest line to the goal, for each table that has one."""
    queue = [state for state in parents if goal(state)]
    length = dict.fromkeys(queue, 0)
    for state in queue:
        for parent in parents[state]:
            if parent not in length:
                length[parent] = length[state] + 1
                queue.append(parent)
    return length


def check_pruning(pruner, parents, seed):
    """On every table, the moves that are left begin a shortest win, and equal keys play alike."""
    engine, length_by_key = pruner.engine, {}
    length = moves_to(engine.is_won, parents)
    for state in parents:
        shortest, case = length.get(state), f"seed {seed}: {state}"
        assert length_by_key.setdefault(pruner.key(state), shortest) == shortest, case
        if shortest:
            left = [length.get(engine.play(state, m)) for m in pruner.fewest_moves(state, NOTHING)]
            assert shortest - 1 in left, case
            assert fewest_moves_to_win(pruner.traits, state) <= shortest, case
            assert not (pruner.is_dead(state) or pruner.is_dead(state, thorough=True)), case


def losing_moves(parents, truth):
    """The tables on either side of each. A rule can only go wrong by losing a win."""
    return [(p, s) for s in parents if not truth[s][0] for p in parents[s] if truth[p][0]]


def is_true(dead_end, engine, state):
    """Whether what the sentence says of its cards holds on every table that can follow."""
    cards, later = engine.encode(dead_end.cards), reachable(engine, state, 10**6)
    now = resting_places(state)
    if dead_end.reason == "no-progress":
        return settle(engine, later)[state][1]
    if dead_end.reason == "no-deal":
        return state.reserve and all(table.reserve == state.reserve for table in later)
    if dead_end.reason == "locked":
        return not any(card_of(m) in cards for table in later for m in engine.card_moves(table))
    if dead_end.reason == "no-empty-column" and any(b"" in table.up for table in later):
        return False
    if dead_end.reason == "covers-own-place" and now[cards[0]] not in engine.parents[cards[0]]:
        return False
    return not any(
        onto != now.get(card) and onto in engine.parents[card]
        for table in later
        for card, onto in resting_places(table).items()
        if card in cards
    )


def resting_places(state):
    piles = *map(bytes.__add__, state.down, state.up), *state.removed
    return {card: onto for pile in piles for onto, card in pairwise(pile)}


def check_move_limit(table, goal, shortest, case):
    """A line is found with as many moves as the shortest has, and ruled out with one fewer."""
    if shortest is None:
        for limit in (None, 9):
            assert solve(table, goal=goal, max_moves=limit).verdict == "unwinnable", case
        return
    if shortest:
        assert solve(table, goal=goal, max_moves=shortest - 1).verdict == "unwinnable", case
    solution = solve(table, goal=goal, max_moves=shortest)
    assert (solution.verdict, len(solution.moves)) == ("winnable", shortest), case
    end = Game(table, solution.moves).tableau
    assert goal(end) if goal else end.status is Status.WON, case


def check_goal(chance, variant, parents, case):
    """The goal is one exact column, or one exact table, so that no symmetry holds for it."""
    wanted, root = tableau_of(variant, chance.choice(list(parents))), next(iter(parents))
    index = chance.randrange(len(wanted.columns))
    goal = chance.choice([wanted.__eq__, lambda t: t.columns[index] == wanted.columns[index]])
    length = moves_to(lambda state: goal(tableau_of(variant, state)), parents)
    for state in (root, chance.choice(list(parents))):
        check_move_limit(tableau_of(variant, state), goal, length.get(state), f"{case}: {state}")


def check_scout(engine, tables, case):
    """It lists its own moves, and values each table without making the move."""
    evaluator = _Evaluator(engine, LIKE_SPIDER.scout_weights)
    for state in tables:
        for value, move in [] if engine.is_won(state) else evaluator.choices(state):
            assert move in engine.legal_moves(state), f"{case}: {state}"
            assert engine.removes_runs or value == evaluator.table(engine.play(state, move)), case


def check_game(seed, most, searches, foundations=False, columns=False):
    """Check one deal of one rule set, and count what was met."""
    chance = random.Random(seed)
    variant = tiny_variant(chance, foundations, columns)
    engine, pruner, met = engine_of(variant), Pruner(engine_of(variant)), Counter()
    root = state_of(variant.deal(seed + 1))
    if not (parents := reachable(engine, root, most)):
        return Counter(["too large"])
    check_pruning(pruner, parents, seed)
    check_goal(chance, variant, parents, f"seed {seed}")
    truth, length = settle(engine, parents), moves_to(engine.is_won, parents)
    assert truth[root][0] or not grade(tableau_of(variant, root)).ease, f"seed {seed}"
    check_scout(engine, parents, f"seed {seed}")
    met.update(["games", "games won" if truth[root][0] else "games lost"])
    for state, (winnable, lost) in truth.items():
        table, case = tableau_of(variant, state), f"seed {seed}: {state}"
        said_lost, dead_end = table.status is Status.LOST, why_dead(table)
        assert lost or not said_lost, case
        if not engine.is_won(state) and hops_lead_nowhere(engine, state):
            assert lost, case
            met["lost in spite of hops"] += bool(engine.legal_moves(state))
        assert not (winnable and dead_end), case
        if dead_end and chance.random() < 0.1:
            assert is_true(dead_end, engine, state), f"{case}: {dead_end}"
        met.update(["tables", dead_end and dead_end.reason.value])
        met.update({"lost": lost, "lost, but said to be playing": lost and not said_lost})
    slips = losing_moves(parents, truth)
    sample = [state for slip in chance.sample(slips, min(len(slips), searches)) for state in slip]
    sample += chance.sample(list(parents), min(len(parents), searches))
    for state in dict.fromkeys([root, *sample]):
        table, winnable, case = tableau_of(variant, state), truth[state][0], f"seed {seed}: {state}"
        solution = solve(table)
        assert solution.verdict == ("winnable" if winnable else "unwinnable"), case
        for move in solution.moves:
            table = table.play(move)
        assert (table.status is Status.WON) == winnable, case
        # `solve` mostly ends in its quick look, where the slower rules never run.
        line, complete, _ = explore(pruner, state, Allowance(10**6, NEVER, None), thorough=True)
        assert complete and (line is not None) == winnable, case
        check_move_limit(tableau_of(variant, state), None, length.get(state), case)
        met["searches"] += 1
    del met[None]
    return met


if __name__ == "__main__":
    first, last = map(int, sys.argv[1:3])
    total = Counter()
    for seed in range(first, last + 1):
        total += check_game(seed, most=500, searches=3, **dict.fromkeys(sys.argv[3:], True))
    for name, count in sorted(total.items()):
        print(f"{name}: {count:,}")
