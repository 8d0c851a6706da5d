"""A tiny dungeon whose door is locked by a game of Wasp: python examples/dungeon/main.py"""

import pygame
from card_lock import CardLock

from scorpion import WASP, Game, Status
from scorpion.solver import winnable_deal

SIZE, TILE = (800, 700), 80
MAP = [
    "##########",
    "#    #   #",
    "# w  #   #",
    "#    D $ #",
    "# ## #   #",
    "#    #   #",
    "#  w #   #",
    "##########",
]
COLOURS = {"#": "#3b3542", "D": "#9a5b22", "w": "violet", "$": "gold"}
STEPS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


class Dungeon:
    def __init__(self, first_deal=None):
        self.tiles = {(x, y): tile for y, row in enumerate(MAP) for x, tile in enumerate(row)}
        self.hero, self.wands, self.gold = (1, 3), 0, 0
        self.first_deal = first_deal
        self.lock = None
        self.message = "Arrow keys walk. Gather wands, then try the door."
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
        if tile == "D":
            self.lock = CardLock(Game.new(WASP, winnable_deal(WASP, self.first_deal)), self.wands)
        elif tile != "#":
            self.hero, self.tiles[spot] = spot, " "
            self.wands += tile == "w"
            self.gold += 500 * (tile == "$")

    def leave_lock(self):
        if self.lock.result is Status.WON:
            self.tiles = {spot: tile.replace("D", " ") for spot, tile in self.tiles.items()}
            self.gold += self.lock.game.tableau.score
            self.message = "The lock clicks open."
        else:
            self.message = "The door stays shut."
        self.wands, self.lock = self.lock.wands, None

    def draw(self, screen):
        if self.lock:
            self.lock.draw(screen)
            return
        screen.fill("#16131a")
        for (x, y), tile in self.tiles.items():
            square = pygame.Rect(x * TILE, y * TILE, TILE, TILE)
            if tile in COLOURS:
                inset = {"w": (-70, -30), "$": (-36, -46)}.get(tile, (-4, -4))
                pygame.draw.rect(screen, COLOURS[tile], square.inflate(inset), 0, 6)
            if (x, y) == self.hero:
                pygame.draw.circle(screen, "skyblue", square.center, 24)
        line = f"Wands {self.wands}   Gold {self.gold}   {self.message}"
        screen.blit(self.font.render(line, True, "white"), (20, 660))


def main():
    pygame.init()
    screen, clock, dungeon = pygame.display.set_mode(SIZE), pygame.time.Clock(), Dungeon()
    while not pygame.event.peek(pygame.QUIT):
        for event in pygame.event.get(exclude=pygame.QUIT):
            dungeon.handle(event)
        dungeon.draw(screen)
        pygame.display.flip()
        clock.tick(30)


if __name__ == "__main__":
    main()
