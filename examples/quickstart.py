"""Compare three rule sets. Then deal a game, be refused, undo, save, reload, and play to a win."""

import sys
import tempfile
from pathlib import Path

from scorpion import SCORPION, SCORPION_II, WASP, Game, Status, Tableau
from scorpion.solver import solve

sys.stdout.reconfigure(encoding="utf-8")  # a pipe on Windows has no ♠ otherwise

for variant in (SCORPION, SCORPION_II, WASP):
    hidden = sum(variant.face_down_counts)
    refusal = Tableau.parse("1: 9C 5S\n2:", variant, partial=True).refusal("5S>2")
    fills = refusal or "Any card can go in an empty column"
    print(f"{variant.describe()} deals {hidden} cards face down in its columns. {fills}.")

game = Game.new(SCORPION, 5)
print(f"\nScorpion, deal {game.deal_number}:\n{game.tableau}\n")
print("Legal moves:", *game.tableau.legal_moves())

refusal = game.tableau.refusal("5S>1")
print(f"5S>1 is refused: {refusal}.")

move = game.tableau.legal_moves()[0]
game = game.play(move)
print(f"Played {move}, for a score of {game.tableau.score}.")
game = game.undo()
print(f"Undid it, and the score is {game.tableau.score} again.")

with tempfile.TemporaryDirectory() as folder:
    save = Path(folder, "game.json")
    save.write_text(game.to_json())
    game = Game.from_json(save.read_text())
print(f"Saved and reloaded. {game.undone[0]} can still be redone.\n")

for move in solve(game.tableau).moves:
    game = game.play(move)
print(f"{game.tableau}\n")

if game.tableau.status is Status.WON:
    print(f"The game is won, in {len(game.moves)} moves, with a score of {game.tableau.score}.")
