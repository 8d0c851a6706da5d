"""The mini-game: a round of patience that any pygame program can run in its own window."""

import functools
import io
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import pygame

from scorpion import DealReserve, Edit, IllegalMoveError, Move, Status, Tableau
from scorpion.solver import hint
from scorpion.svg import Theme, layout, render

TABLE, STONE = (800, 636), Theme(felt="#2b2533")
KEYS = "Click a card, then its place.   H hint   U undo   Esc leave   "
RELIC_KEYS = "W wand ({wand})   S shovel ({shovel})   K key ({key})"


class Task(NamedTuple):
    """What opens a lock. `goal` and `max_moves` mean what they do to `solve`."""

    words: str
    goal: Callable[[Tableau], bool] = lambda table: table.status is Status.WON
    max_moves: int | None = None


@functools.lru_cache(maxsize=1)
def picture(view, lit):
    text = render(view, size=TABLE, highlight=lit, theme=STONE)
    return pygame.image.load(io.BytesIO(text.encode()), "table.svg")


def with_another_column(table):
    rules = table.variant
    heights, hidden = [*rules.column_heights, 0], [*rules.face_down_counts, 0]
    return table.with_variant(rules.replace(column_heights=heights, face_down_counts=hidden))


def unlocked(table):
    return table.with_variant(table.variant.replace(lift_rule=None))


class CardLock:
    def __init__(self, game, relics, task):
        self.game, self.relics_brought, self.task = game, relics, task
        self.held, self.glowing, self.message = None, False, task.words
        self.opened = None  # the host reads this: True or False, once the player is done
        self.font = pygame.font.Font(None, 22)

    @property
    def moves_left(self):
        """None without a limit. A relic costs no move."""
        made = sum(not isinstance(step, Edit) for step in self.game.moves)
        return self.task.max_moves and self.task.max_moves - made

    @property
    def relics(self):
        """Each use is an edit in the game, so undoing it gives the relic back."""
        spent = Counter(step.label for step in self.game.moves if isinstance(step, Edit))
        return self.relics_brought - spent

    def handle(self, event):
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.click(layout(self.game, size=TABLE).at(*event.pos))
        elif event.type == pygame.KEYDOWN:
            self.press(event.key)

    def press(self, key):
        self.held, self.message = None, ""
        self.glowing = key == pygame.K_w and self.relics["wand"] > 0
        if self.glowing:
            self.message = "The wand glows. For one move, any card goes anywhere."
        elif key == pygame.K_s and self.relics["shovel"]:
            self.game = self.game.edit(with_another_column(self.game.tableau), "shovel")
            self.message = "You dig out a new column."
        elif key == pygame.K_k and self.relics["key"] and self.game.tableau.locked_cards():
            self.game = self.game.edit(unlocked(self.game.tableau), "key")
            self.message = "The padlocks fall off."
        elif key == pygame.K_ESCAPE:
            self.opened = False
        elif key == pygame.K_h and self.task.max_moves:
            self.message = self.task.words  # a hint would aim at a win, and not at the goal
        elif key == pygame.K_h:
            self.message = str(hint(self.game.tableau.view(), time_limit=1) or "Try undoing.")
        elif key == pygame.K_u and self.game.can_undo:
            self.game = self.game.undo()

    def click(self, box):
        held, self.held = self.held, None
        if box and box.place.column is None:
            self.play(DealReserve())
        elif box and held:
            self.play(Move(held, box.place.column))
        elif box:
            self.held = box.card

    def play(self, move):
        if self.moves_left == 0:
            self.message = "You have no move left. Undo, or leave."
            return
        try:
            if self.glowing and not self.game.tableau.is_legal(move):
                self.game = self.game.edit(self.game.tableau.force(move), "wand")
            else:
                self.game = self.game.play(move)
        except IllegalMoveError as error:
            self.message = f"{error.refusal}."
            return
        status, self.glowing = self.game.tableau.status, False
        self.message = "" if status is Status.PLAYING else f"{status.describe()}."
        if self.task.goal(self.game.tableau):
            self.opened = True

    def draw(self, screen):
        view = self.game.tableau.view()
        lit = view.stack_from(self.held) + view.drop_targets(self.held) if self.held else ()
        screen.fill(STONE.felt)
        screen.blit(picture(view, lit), (0, 0))
        # The default font has no suit symbols.
        message = self.message.translate(str.maketrans("♣♦♥♠", "CDHS"))
        if self.task.max_moves:
            message = f"Moves left: {self.moves_left}.   {message}"
        screen.blit(self.font.render(message, True, "gold"), (24, 644))
        keys = KEYS + RELIC_KEYS.format_map(self.relics)
        screen.blit(self.font.render(keys, True, "white"), (24, 672))
