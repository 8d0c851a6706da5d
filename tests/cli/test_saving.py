"""A save never costs the player a file."""

import io
import json
import os
import stat
from pathlib import Path

import pytest

from scorpion import SCORPION, Game

START = Game.new(SCORPION, 1)
posix = pytest.mark.skipif(os.name != "posix", reason="it needs links, pipes and file modes")


class Typing(io.StringIO):
    """Standard input with things that happen between its lines."""

    def __init__(self, *steps):
        super().__init__()
        self.steps = iter(steps)

    def readline(self):
        for step in self.steps:
            if isinstance(step, str):
                return step + "\n"
            step()
        return ""


def saved(name):
    return Game.from_json(Path(name).read_text())


def test_play_saves_as_it_goes(cli):
    cli("play 1 --save g.json", "5S 7")
    assert saved("g.json") == START.play("5S>7")
    assert "exists" in cli("play 2 --save g.json", fails=True)
    cli("play g.json --save ./g.json", "7D 1\nsave g.json\nundo")
    assert saved("g.json") == START.play("5S>7").play("7D>1").undo()


@pytest.mark.parametrize(
    "name",
    ["notes.md", "notes.md/", "notes.md/.", "typo/../notes.md", "notes.md/../notes.md", ".", "a\0"],
)
def test_no_spelling_of_a_name_replaces_another_file(cli, name):
    Path("notes.md").write_text("precious")
    assert "The game is not saved" in cli("play 1", f"save {name}")
    cli(f"play 1 --save {name}", "5S 7", fails=True)
    assert os.listdir() == ["notes.md"] and Path("notes.md").read_text() == "precious"


@posix
def test_links_and_pipes(cli):
    Path("notes.md").write_text("precious")
    os.mkfifo("pipe")
    links = {"to-notes": "notes.md", "slash": "notes.md/", "up": "typo/../notes.md", "loop": "loop"}
    for name, target in links.items():
        os.symlink(target, name)
    for name in ["pipe", *links]:
        assert "The game is not saved" in cli("play 1", f"save {name}")
    assert Path("notes.md").read_text() == "precious"

    cli("play 1 --save g.json")
    os.chmod("g.json", 0o600)
    os.symlink("g.json", "to-save")
    cli("play to-save", "5S 7\nsave")
    assert os.path.islink("to-save") and saved("g.json") == START.play("5S>7")
    assert stat.S_IMODE(os.stat("g.json").st_mode) == 0o600


def test_an_empty_name_is_an_error(cli):
    assert "not the name of a file" in cli("play 1 --save ''", fails=True)
    assert "Name a file" in cli("play 1", "save ''")


def test_only_a_save_of_the_same_deal_is_replaced(cli):
    cli("play 1", "save g.json")
    assert "not a save of this game" in cli("play 2", "save g.json")
    assert "ikke lagret" in cli("play 2 --language nb", "lagre g.json")
    assert saved("g.json") == START
    cli("play 1", "5S 7\nSAVE\t'g.json'")
    assert saved("g.json") == START.play("5S>7")


def test_a_read_only_save_is_kept_and_leaves_no_draft(cli, monkeypatch):
    def unlink_as_windows_does(path, unlink=os.unlink):
        if not os.stat(path).st_mode & stat.S_IWRITE:
            raise PermissionError
        unlink(path)

    cli("play 1", "save g.json")
    os.chmod("g.json", stat.S_IREAD)
    monkeypatch.setattr(os, "unlink", unlink_as_windows_does)
    assert "read-only" in cli("play g.json", "5S 7\nsave")
    assert "read-only" in cli("play g.json --save g.json", fails=True)
    assert saved("g.json") == START and os.listdir() == ["g.json"]


@pytest.mark.parametrize(
    "text",
    ["precious", Game.new(SCORPION, 2).to_json(), START.play("JS>2").to_json()],
    ids=["notes", "another deal", "the same deal from another window"],
)
def test_what_is_put_at_the_path_during_play_is_kept(cli, text):
    path = Path("m.json")
    typing = Typing("5S 7", lambda: path.write_text(text), "7D 1", "save other.json")
    turns = [json.loads(line) for line in cli("play 1 --save m.json --json", typing).splitlines()]
    assert path.read_text() == text
    assert turns[2]["message"].endswith("is kept")
    assert saved("other.json") == START.play("5S>7").play("7D>1")


def test_a_full_disk_keeps_the_old_save(cli, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    cli("play 1", "save g.json")
    monkeypatch.setattr(os, "fsync", disk_full)
    assert "No space left" in cli("play g.json", "5S 7\nsave")
    assert saved("g.json") == START and os.listdir() == ["g.json"]
