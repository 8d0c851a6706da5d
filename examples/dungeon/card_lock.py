"""The mini-game: a deal of Wasp that any pygame program can run in its own window."""

import io

import attrs
import pygame

from scorpion import WASP, DealReserve, Move, Status
from scorpion.solver import hint
from scorpion.svg import render_card

# The power-up is just another variant, in force for one move.
ANY_SUIT = attrs.evolve(
    WASP, name="wand", build_rule=lambda card, onto: card.rank.value + 1 == onto.rank.value
)
LEFT, TOP, PITCH, CARD = 130, 50, 92, (68, 98)
RESERVE = pygame.Rect((24, TOP), CARD)
KEYS = "Click a card, then a column.   H hint   U undo   W wand ({})   Esc walk away"


class CardLock:
    def __init__(self, tableau, wands):
        self.history = [tableau]
        self.wands = wands
        self.held = None
        self.message = "Build each suit from King to Ace to open the lock."
        self.result = None  # the host reads this: the last Status, once the player is done
        self.font = pygame.font.Font(None, 26)
        self.sprites = {card: self.sprite(card) for card in (None, *tableau.variant.cards)}

    @property
    def tableau(self):
        return self.history[-1]

    def sprite(self, card):
        image = pygame.image.load(io.BytesIO(render_card(card).encode()), "card.svg")
        if card:  # pygame draws the shapes of an SVG, but not its text
            ink = "firebrick" if card.suit.colour == "red" else "black"
            image.blit(self.font.render(card.rank.label(), True, ink), (7, 6))
        return image

    def handle(self, event):
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.click(event.pos)
        elif event.type == pygame.KEYDOWN:
            self.press(event.key)

    def press(self, key):
        self.held = None
        if key == pygame.K_ESCAPE:
            self.result = self.tableau.status
        elif key == pygame.K_h:
            self.message = str(hint(self.tableau.view()) or "No way on is in sight.")
        elif key == pygame.K_u and len(self.history) > 1:
            self.history.pop()
        elif key == pygame.K_w and self.wands and self.tableau.variant != ANY_SUIT:
            self.wands -= 1
            self.history = [attrs.evolve(self.tableau, variant=ANY_SUIT)]
            self.message = "The wand glows. For one move, suits do not matter."

    def click(self, point):
        column = (point[0] - LEFT) // PITCH
        if RESERVE.collidepoint(point):
            self.play(DealReserve())
        elif self.held and column >= 0:
            self.play(Move(self.held, column))
        else:
            under = [card for card, rect in self.layout() if rect.collidepoint(point)]
            self.held = under[-1] if under else None

    def play(self, move):
        self.held = None
        if refusal := self.tableau.refusal(move):
            self.message = f"{refusal}."
            return
        self.history.append(attrs.evolve(self.tableau.play(move), variant=WASP))
        status = self.tableau.status
        self.message = "" if status is Status.PLAYING else f"{status.describe()}."
        if status is Status.WON:
            self.result = status

    def layout(self):
        """Each card on the table with its rectangle. None is a face-down card."""
        for index, column in enumerate(self.tableau.view().columns):
            y = TOP
            for card in [None] * column.face_down + list(column.face_up):
                yield card, pygame.Rect((LEFT + index * PITCH, y), CARD)
                y += min(26 if card else 12, 480 // len(column))

    def draw(self, screen):
        screen.fill("#1d6645")
        targets = self.tableau.drop_targets(self.held) if self.held else ()
        for index in range(len(self.tableau.columns)):
            lane = pygame.Rect(LEFT + index * PITCH - 6, TOP - 6, CARD[0] + 12, 590)
            pygame.draw.rect(screen, "#4fa877" if index in targets else "#1a5c3e", lane, 0, 8)
            screen.blit(self.font.render(str(index + 1), True, "white"), (lane.x + 35, 20))
        for index in range(self.tableau.reserve_count):
            screen.blit(self.sprites[None], RESERVE.move(0, 8 * index))
        lifted = self.tableau.stack_from(self.held) if self.held else ()
        for card, rect in self.layout():
            screen.blit(self.sprites[card], rect.move(10 if card in lifted else 0, 0))
        # The default font has no suit symbols.
        message = self.message.translate(str.maketrans("♣♦♥♠", "CDHS"))
        screen.blit(self.font.render(message, True, "gold"), (24, 644))
        screen.blit(self.font.render(KEYS.format(self.wands), True, "white"), (24, 672))
