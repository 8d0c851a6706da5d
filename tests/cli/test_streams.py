"""Terminals and pipes of every kind. Windows is simulated."""

import ctypes
import errno
import io
import json
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from scorpion import SCORPION
from scorpion._cli import main

COMMAND = [sys.executable, "-m", "scorpion"]
RED = "\x1b[31;107m"


class Screen(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("stream", "environment", "is_coloured"),
    [
        (io.StringIO, {}, False),
        (io.StringIO, {"FORCE_COLOR": ""}, False),
        (io.StringIO, {"FORCE_COLOR": "1"}, True),
        (Screen, {}, True),
        (Screen, {"NO_COLOR": ""}, True),
        (Screen, {"NO_COLOR": "1", "FORCE_COLOR": "1"}, False),
        (Screen, {"TERM": "dumb"}, False),
    ],
)
def test_colour(monkeypatch, stream, environment, is_coloured):
    monkeypatch.setattr(os, "environ", environment)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(sys, "stdout", stream())
    main(["show", "1"])
    assert (RED in sys.stdout.getvalue()) == is_coloured


@pytest.mark.parametrize("obeys", [True, False])
def test_a_windows_console_gets_escapes_only_if_it_agrees_to_obey_them(monkeypatch, obeys):
    kernel = SimpleNamespace(
        GetStdHandle=lambda which: 7,
        GetConsoleMode=lambda console, mode: True,
        SetConsoleMode=lambda console, mode: obeys and (console, mode) == (7, 4),
    )
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "stdout", Screen())
    main(["show", "1"])
    assert (RED in sys.stdout.getvalue()) == obeys


def test_a_terminal_without_unicode():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    said = subprocess.check_output(
        [*COMMAND, "play", "1", "--language", "nb"], input=b"5C 1\n\xff\n", env=environment
    )
    assert b" 5S " in said and b"Kloever 5" in said


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
@pytest.mark.parametrize("source", [io.StringIO, Screen])
def test_a_game_is_played_with_an_output_closed(monkeypatch, tmp_path, stream, source):
    monkeypatch.setattr(sys, stream, None)
    monkeypatch.setattr(sys, "stdin", source("5S 7\n"))
    assert main(["play", "1", "--save", str(tmp_path / "g.json")]) == 0
    assert "5S>7" in (tmp_path / "g.json").read_text()


@pytest.mark.parametrize(("source", "code"), [(Screen, 0), (io.StringIO, 130)])
def test_ctrl_c_at_a_keyboard_stops_a_slow_answer_and_not_the_game(
    monkeypatch, capsys, source, code
):
    def interrupted(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr("scorpion._cli.play.odds_lines", interrupted)
    monkeypatch.setattr(sys, "stdin", source("odds\n5S 7\n"))
    assert main(["play", "1"]) == code
    assert ("score 1" in capsys.readouterr().out) == (code == 0)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_a_revealed_position_keeps_its_variants_name(cli, monkeypatch, tmp_path, encoding):
    house = SCORPION.replace(name="Boë ♠")
    (tmp_path / "rules.json").write_text(json.dumps(house.to_dict()))
    with monkeypatch.context() as patch, (tmp_path / "table").open("w", encoding=encoding) as file:
        patch.setattr(sys, "stdout", file)
        assert main(["show", "1", "--variant", "rules.json", "--reveal"]) == 0
    assert cli("show table --variant rules.json --reveal") == house.deal(1).to_text()


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "show", "1"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("number", "code", "complaint"), [(errno.EINVAL, 141, ""), (errno.ENOSPC, 1, "scorpion: No\n")]
)
def test_output_that_cannot_be_written(capsys, monkeypatch, number, code, complaint):
    class Broken(io.StringIO):
        def write(self, text):
            raise OSError(number, "No")

    monkeypatch.setattr(sys, "stdout", Broken())
    assert (main(["show", "1"]), capsys.readouterr().err) == (code, complaint)
