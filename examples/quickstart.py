"""Deal a game, be refused, undo, save, reload, and play on to a win."""

import sys
import tempfile
from pathlib import Path

from scorpion import SCORPION, Game, Status
from scorpion.solver import solve

sys.stdout.reconfigure(encoding="utf-8")  # a pipe on Windows has no ♠ otherwise

game = Game.new(SCORPION, 5)
print(f"Scorpion, deal {game.deal_number}:\n{game.tableau}\n")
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
