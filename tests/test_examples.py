"""Each example is run the way a reader would run it. The web game has a file of its own."""

import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT, load_example

from scorpion import VARIANTS, DealReserve, Move, View
from scorpion.solver import solve, survey

EXAMPLES = ROOT / "examples"


def output_of(name):
    return subprocess.check_output(
        [sys.executable, "-X", "utf8", EXAMPLES / name], encoding="utf-8"
    )


def test_quickstart():
    said = output_of("quickstart.py")
    assert "refused: The 5♠ goes only on the 6♠" in said
    assert "The game is won" in said.splitlines()[-1]


def test_house_rules():
    said = output_of("house_rules.py")
    assert "the game is won" in said and said.endswith("equal: True\n")


def test_the_examples_use_the_public_api_alone():
    for path in [*EXAMPLES.rglob("*.py"), *EXAMPLES.rglob("*.ipynb")]:
        assert not re.search(r"\._[a-z]|import _[a-z]", path.read_text("utf-8")), path


def test_the_notebook_runs_and_its_stored_pictures_are_current():
    nbclient = pytest.importorskip("nbclient")
    nbformat = pytest.importorskip("nbformat")

    def shown(notebook):
        outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
        pictures = [output.data.get("image/svg+xml") for output in outputs if "data" in output]
        return pictures, "".join(output.get("text", "") for output in outputs)

    notebook = nbformat.read(EXAMPLES / "tutorial.ipynb", as_version=4)
    stored = shown(notebook)
    assert shown(nbclient.execute(notebook)) == stored
    assert len(stored[0]) >= 10


@pytest.fixture
def server():
    """The back end as a real process, on a free loopback port."""
    pytest.importorskip("fastapi")
    httpx = pytest.importorskip("httpx")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, EXAMPLES / "backend.py", str(port)]
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            assert any(f"running on http://127.0.0.1:{port}" in line for line in process.stderr)
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client:
                yield client
        finally:
            process.terminate()


def test_the_back_end_sends_only_what_the_player_may_know(server):
    answer = server.post("/games", json={"variant": "wasp"}).json()
    moves = f"/games/{answer['id']}/moves"
    for _ in range(15):
        view = View.from_dict(answer["view"])
        hidden = [card for card in VARIANTS["wasp"].cards if not view.locate(card)]
        assert not [card for card in hidden if f'"{card}"' in json.dumps(answer)]
        if not view.legal_moves():
            break
        answer = server.post(moves, json={"move": str(view.legal_moves()[0])}).json()
        assert answer.keys() == {"events", "view"}
    assert server.get(moves.removesuffix("/moves")).json() == {"view": answer["view"]}

    refused = server.post(f"{moves}?language=nb", json={"move": "AS#2>1"})
    assert (refused.status_code, refused.json()["refusal"]["reason"]) == (409, "not-face-up")
    assert server.post(moves, json={"move": "x" * 999}).status_code == 400
    assert server.post("/games", json={"variant": "spider"}).status_code == 400
    assert server.get("/games/unknown").status_code == 404


@pytest.fixture
def pygame(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.syspath_prepend(EXAMPLES / "dungeon")
    module = pytest.importorskip("pygame")
    module.init()
    yield module
    module.quit()


def test_the_dungeon_starts_and_quits(pygame):
    pygame.time.set_timer(pygame.QUIT, 200)
    load_example("dungeon/main.py").main()
    assert pygame.display.get_surface().get_at((40, 40)) == pygame.Color("#3b3542")


def test_winning_the_mini_game_opens_the_dungeons_door(pygame):
    dungeon = load_example("dungeon/main.py").Dungeon(first_deal=1)
    screen = pygame.display.set_mode((800, 700))

    def press(*keys):
        for key in keys:
            dungeon.handle(pygame.Event(pygame.KEYDOWN, key=key))
            dungeon.draw(screen)

    def click(point):
        dungeon.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=point))
        dungeon.draw(screen)

    def play(move):
        if move == DealReserve():
            return click((50, 80))
        click(dict(dungeon.lock.layout())[move.card].move(5, 2).topleft)
        return click((150 + 92 * move.to, 300))

    press(pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, *[pygame.K_RIGHT] * 3)
    start, off_suit = dungeon.lock.tableau, Move.parse("7H>1")
    play(off_suit)
    assert dungeon.lock.tableau == start and "goes only on" in dungeon.lock.message
    press(pygame.K_w)
    play(off_suit)
    assert dungeon.lock.tableau.locate("7H").column == 0
    assert dungeon.lock.tableau.variant == start.variant
    press(pygame.K_h)
    if folder := os.environ.get("SCORPION_SCREENSHOTS"):
        pygame.image.save(screen, Path(folder, "dungeon.png"))
    press(pygame.K_ESCAPE)
    assert (dungeon.message, dungeon.wands) == ("The door stays shut.", 0)

    press(pygame.K_RIGHT)
    for move in solve(start).moves:
        play(move)
    press(*[pygame.K_RIGHT] * 3)
    assert dungeon.gold == 100 + 500


def test_a_survey_on_a_dask_cluster():
    pytest.importorskip("distributed", reason="Dask is not installed")
    *_, last = survey(VARIANTS["scorpion"], range(1, 1001))
    assert str(last.tally) in output_of("dask_survey.py")
