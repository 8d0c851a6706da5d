"""A tiny dungeon with a short round on each door: python examples/dungeon/main.py [SEED]"""

import sys
from collections import Counter

import pygame
from card_lock import CardLock

from scorpion import LITTLE_SCORPION, Game, Rank, Status, pack
from scorpion.solver import winnable_deal

SIZE, TILE = (800, 700), 80
MAP = [
    "##########",
    "#    #   #",
    "# w  # s #",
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
DOORS = {"1": (CELLAR, "easy"), "2": (CRYPT, "medium"), "3": (LITTLE_SCORPION, "hard")}
RELICS = {"w": "wand", "s": "shovel"}
COLOURS = {"#": "#3b3542", "w": "violet", "s": "silver", "$": "gold"} | dict.fromkeys(
    DOORS, "sienna"
)
INSETS = {"w": (-70, -30), "s": (-58, -30), "$": (-36, -46)}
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
            if self.lock.result:
                self.leave_lock()
        elif event.type == pygame.KEYDOWN and event.key in STEPS:
            dx, dy = STEPS[event.key]
            self.walk((self.hero[0] + dx, self.hero[1] + dy))

    def walk(self, spot):
        tile = self.tiles[spot]
        if tile in DOORS:
            rules, difficulty = DOORS[tile]
            seed = f"{self.seed}/{tile}" if self.seed else None
            number = winnable_deal(rules, seed=seed, difficulty=difficulty)
            self.door, self.lock = spot, CardLock(Game.new(rules, number), self.relics)
        elif tile != "#":
            self.hero, self.tiles[spot] = spot, " "
            if tile in RELICS:
                self.relics[RELICS[tile]] += 1
            self.gold += 500 * (tile == "$")

    def leave_lock(self):
        if self.lock.result is Status.WON:
            self.tiles[self.door] = " "
            self.gold += self.lock.game.tableau.score
            self.message = "The lock clicks open."
        else:
            self.message = "The door stays shut."
        self.relics, self.lock = self.lock.relics, None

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
        line = "Wands {wand}   Shovels {shovel}".format_map(self.relics)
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
