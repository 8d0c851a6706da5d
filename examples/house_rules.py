"""A new variant in ten lines: check it, play it, and reload its save. Needs the testing extra."""

from scorpion import Game, Rank, Suit, Variant, pack
from scorpion.solver import solve, winnable_deal
from scorpion.testing import check_variant

QUEENS_STAIRS = Variant(
    name="queens-stairs",
    cards=pack(decks=2, suits=[Suit.HEARTS, Suit.SPADES]),
    column_heights=[3, 4, 5, 6, 7, 7, 8, 8],
    face_down_counts=[0, 1, 1, 2, 2, 3, 3, 4],
    reserve_size=4,
    open_reserve=True,
    build_rule=lambda card, onto: card.suit is onto.suit and card.rank.value + 1 == onto.rank.value,
    fill_rule=lambda card: card.rank in (Rank.QUEEN, Rank.KING),
)

check_variant(QUEENS_STAIRS)
print("The variant passes the library's invariants.\n")

game = Game.new(QUEENS_STAIRS, winnable_deal(QUEENS_STAIRS, start=1))
print(f"Deal {game.deal_number}:\n{game.tableau}\n")

for move in solve(game.tableau).moves:
    game = game.play(move)
print(f"After {len(game.moves)} moves the game is {game.tableau.status}.")

# The save holds the rules as data, so this works in a program that has never seen the lambdas.
reloaded = Game.from_json(game.to_json())
print("The reloaded game is equal:", reloaded == game)
