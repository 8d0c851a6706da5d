"""A tiny dungeon with a short round on each door: python examples/dungeon/main.py [SEED]"""

import sys
from collections import Counter

import pygame
from card_lock import CardLock, Task

from scorpion import LITTLE_SCORPION, Game, Move, Rank, pack
from scorpion.solver import Verdict, solve, winnable_deal

SIZE, TILE = (800, 700), 80
MAP = [
    "##########",
    "#    #   #",
    "# w  # sk#",
    "#    1   #",
    "# ## ##2##",
    "######   #",
    "# $  3 w #",
    "##########",
]
CELLAR = LITTLE_SCORPION.replace(
    name="cellar",
    cards=pack(ranks=[rank for rank in Rank if rank >= Rank.NINE]),
    column_heights=[3, 3, 3, 3, 3, 3],
    face_down_counts=[1, 1, 1, 0, 0, 0],
)
CRYPT = LITTLE_SCORPION.replace(
    name="crypt",
    cards=pack(ranks=[rank for rank in Rank if rank >= Rank.EIGHT]),
    column_heights=[4, 4, 4, 4, 3, 3],
)
VAULT = LITTLE_SCORPION.replace(
    name="vault",
    lift_rule=lambda card, column: column != 5,
    drop_rule=lambda card, column: column != 5,
)


def cellar(seed):
    number = winnable_deal(CELLAR, seed=seed, difficulty="easy")
    return Game.new(CELLAR, number), Task("Build each suit from the King down to the 9.")


def crypt(seed):
    """It can be won once the key has freed the card that the solver would move first."""
    table = CRYPT.deal(winnable_deal(CRYPT, seed=seed, difficulty="medium"))
    held = next(move.card for move in solve(table).moves if isinstance(move, Move))
    rules = CRYPT.replace(lift_rule=lambda card, column: card != held)
    return Game(table.with_variant(rules)), Task("Build each suit down to the 8. A card is locked.")


def vault(seed):
    """Its last column is frozen. The solver proves that the task can be done."""
    task = Task("Turn three cards in eight moves.", three_have_turned, max_moves=8)
    for attempt in range(100):
        game = Game.new(VAULT, seed=seed and f"{seed}/{attempt}")
        solution = solve(game.tableau, goal=task.goal, max_moves=task.max_moves)
        if solution.verdict is Verdict.WINNABLE:
            return game, task
    raise ValueError("the task is too hard")


def three_have_turned(table):
    face_down = sum(len(column.face_down) for column in table.columns)
    return face_down <= sum(VAULT.face_down_counts) - 3


DOORS = {"1": cellar, "2": crypt, "3": vault}
RELICS = {"w": "wand", "s": "shovel", "k": "key"}
COLOURS = {"#": "#3b3542", "w": "violet", "s": "silver", "k": "orange", "$": "gold"}
COLOURS |= dict.fromkeys(DOORS, "sienna")
INSETS = {"w": (-70, -30), "s": (-58, -30), "k": (-40, -68), "$": (-36, -46)}
STEPS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


class Dungeon:
    def __init__(self, seed=None):
        self.tiles = {(x, y): tile for y, row in enumerate(MAP) for x, tile in enumerate(row)}
        self.hero, self.relics, self.gold = (1, 3), Counter(), 0
        self.seed, self.door, self.lock = seed, None, None
        self.message = "Arrow keys walk. Try the door."
        self.font = pygame.font.Font(None, 30)

    def handle(self, event):
        if self.lock:
            self.lock.handle(event)
            if self.lock.opened is not None:
                self.leave_lock()
        elif event.type == pygame.KEYDOWN and event.key in STEPS:
            dx, dy = STEPS[event.key]
            self.walk((self.hero[0] + dx, self.hero[1] + dy))

    def walk(self, spot):
        tile = self.tiles[spot]
        if tile in DOORS:
            game, task = DOORS[tile](f"{self.seed}/{tile}" if self.seed else None)
            self.door, self.lock = spot, CardLock(game, self.relics, task)
        elif tile != "#":
            self.hero, self.tiles[spot] = spot, " "
            if tile in RELICS:
                self.relics[RELICS[tile]] += 1
            self.gold += 500 * (tile == "$")

    def leave_lock(self):
        if self.lock.opened:
            self.tiles[self.door], self.relics = " ", self.lock.relics
            self.gold += self.lock.game.tableau.score
            self.message = "The lock clicks open."
        else:
            self.message = "The door stays shut."  # and no relic is spent, so the key is not lost
        self.lock = None

    def draw(self, screen):
        if self.lock:
            self.lock.draw(screen)
            return
        screen.fill("#16131a")
        for (x, y), tile in self.tiles.items():
            square = pygame.Rect(x * TILE, y * TILE, TILE, TILE)
            if tile in COLOURS:
                inset = INSETS.get(tile, (-4, -4))
                pygame.draw.rect(screen, COLOURS[tile], square.inflate(inset), 0, 6)
            if (x, y) == self.hero:
                pygame.draw.circle(screen, "skyblue", square.center, 24)
        line = "Wands {wand}   Shovels {shovel}   Keys {key}".format_map(self.relics)
        line += f"   Gold {self.gold}   {self.message}"
        screen.blit(self.font.render(line, True, "white"), (20, 660))


def main(seed=None):
    pygame.init()
    screen, clock, dungeon = pygame.display.set_mode(SIZE), pygame.time.Clock(), Dungeon(seed)
    while not pygame.event.peek(pygame.QUIT):
        for event in pygame.event.get(exclude=pygame.QUIT):
            dungeon.handle(event)
        dungeon.draw(screen)
        pygame.display.flip()
        clock.tick(30)


if __name__ == "__main__":
    main(*sys.argv[1:])
