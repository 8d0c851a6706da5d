"""The pygame example, played through its events. SCORPION_SCREENSHOTS keeps a picture."""

import os
from pathlib import Path

import pytest
from support import ROOT, load_example

from scorpion import DealReserve, Move, Place
from scorpion.solver import solve
from scorpion.svg import layout

pygame = pytest.importorskip("pygame")
ARROWS = {"<": pygame.K_LEFT, ">": pygame.K_RIGHT, "^": pygame.K_UP, "v": pygame.K_DOWN}


@pytest.fixture
def host(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.syspath_prepend(ROOT / "examples" / "dungeon")
    pygame.init()
    yield load_example("dungeon/main.py")
    pygame.quit()


@pytest.fixture
def dungeon(host):
    """The hero stands at the first lock, with one wand."""
    dungeon = host.Dungeon(seed="test")
    walk(dungeon, ">^v>>>")
    return dungeon


def press(dungeon, *keys):
    for key in keys:
        dungeon.handle(pygame.Event(pygame.KEYDOWN, key=key))


def walk(dungeon, way):
    press(dungeon, *map(ARROWS.get, way))


def point_at(dungeon, place):
    boxes = layout(dungeon.lock.game, size=(800, 636)).boxes
    return next((int(box.x + box.width / 2), int(box.y + 2)) for box in boxes if box.place == place)


def click(dungeon, place):
    dungeon.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=point_at(dungeon, place)))


def play(dungeon, move):
    if move == DealReserve():
        click(dungeon, Place(None, 0))
    else:
        click(dungeon, dungeon.lock.game.tableau.locate(move.card))
        click(dungeon, Place(move.to, 0))


def test_the_dungeon_starts_and_quits(host, monkeypatch):
    monkeypatch.setattr(
        pygame.display, "flip", lambda: pygame.event.post(pygame.Event(pygame.QUIT))
    )
    host.main()
    assert pygame.display.get_surface().get_at((40, 40)) == pygame.Color("#3b3542")


def test_the_wand_forces_one_move_and_undo_gives_it_back(dungeon):
    lock, start = dungeon.lock, dungeon.lock.game.tableau
    off_suit = Move(start.columns[5].face_up[-1], 0)
    play(dungeon, off_suit)
    assert lock.game.tableau == start and "goes only on" in lock.message
    press(dungeon, pygame.K_w)
    play(dungeon, DealReserve())
    assert (lock.game.tableau, lock.relics["wand"]) == (start, 1)
    play(dungeon, off_suit)
    assert (lock.game.tableau, lock.relics["wand"]) == (start.force(off_suit), 0)
    press(dungeon, pygame.K_u)
    assert (lock.game.tableau, lock.relics["wand"]) == (start, 1)

    for move in (off_suit, Move(off_suit.card, 1)):
        press(dungeon, pygame.K_w)
        play(dungeon, move)
    assert lock.game.tableau == start.force(off_suit)
    press(dungeon, pygame.K_h)
    assert lock.message.startswith("Move the")
    press(dungeon, pygame.K_ESCAPE)
    assert (dungeon.message, dungeon.relics["wand"]) == ("The door stays shut.", 0)


def test_a_card_that_is_clicked_lights_up(dungeon):
    screen, place = pygame.display.set_mode((800, 700)), Place(5, 0)
    for colour in ("#fffdf7", "#ffe98f"):
        dungeon.draw(screen)
        x, y = point_at(dungeon, place)
        assert screen.get_at((x - 10, y + 8)) == pygame.Color(colour)
        click(dungeon, place)
    if folder := os.environ.get("SCORPION_SCREENSHOTS"):
        pygame.image.save(screen, Path(folder, "dungeon.png"))


def win(dungeon):
    """How many cards the round had."""
    table = dungeon.lock.game.tableau
    for move in solve(table).moves:
        play(dungeon, move)
    assert dungeon.message == "The lock clicks open."
    return len(table.variant.cards)


def test_three_longer_and_longer_rounds_lead_to_the_gold(dungeon):
    sizes = [win(dungeon)]
    walk(dungeon, ">>>^vv")
    press(dungeon, pygame.K_s, pygame.K_s)
    assert len(dungeon.lock.game.tableau.columns) == 7
    sizes.append(win(dungeon))
    walk(dungeon, "vvv<<")
    sizes.append(win(dungeon))
    gold = dungeon.gold
    walk(dungeon, "<<<<")
    assert sizes == [20, 24, 32]
    assert (dungeon.gold, dungeon.relics) == (gold + 500, {"wand": 2})


def test_a_seed_gives_a_door_the_same_deal_each_time(dungeon):
    first = dungeon.lock.game
    press(dungeon, pygame.K_ESCAPE)
    walk(dungeon, ">")
    assert dungeon.lock.game == first
