import io
import json
import os
import select
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from support import run

from scorpion import SCORPION, WASP, Game, Status, Tableau
from scorpion._cli import main
from scorpion.solver import hint, solve

COMMAND = [sys.executable, "-m", "scorpion"]
posix = pytest.mark.skipif(os.name != "posix", reason="it needs signals and a pseudo-terminal")


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def call(line, typed="", fails=False):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        code = main(line.split())
        out, err = capsys.readouterr()
        assert (code != 0, err.count("\n")) == (fails, fails), err
        return err if fails else out

    return call


def test_show(cli):
    assert " A♠   A♥   3♣" in cli("show 1")
    assert "Skorpionen" in cli("show 1 --language nb")
    assert json.loads(cli("show 1 --json --variant Wasp")) == WASP.deal(1).view().to_dict()
    assert ElementTree.fromstring(cli("show 1 --svg --language nb")).tag.endswith("svg")
    assert cli("show 1 --reveal") == SCORPION.deal(1).to_text()
    assert "J♦" not in cli("show 1")


@pytest.mark.parametrize("language", ["en", "nb"])
def test_the_widest_table_fits_80_columns(cli, language):
    said = cli(f"play 1 --variant triple-scorpion --language {language}")
    assert max(map(len, said.splitlines())) <= 80


def test_solve(cli):
    assert cli("solve 1").startswith("unwinnable")
    assert cli("solve 5 --budget 3").startswith("unknown")
    answer = json.loads(cli("solve 5 --json"))
    assert Game(SCORPION.deal(5), answer["moves"]).tableau.status is Status.WON


def test_hint_on_a_table_typed_in(cli):
    view = SCORPION.deal(5).view()
    answer = json.loads(cli("hint - --json --effort 200", view.to_text()))
    assert answer["move"] == str(hint(view, effort=200).move)
    assert "The game is won" in cli("hint -", f"partial: yes\n1: {run('S')}")
    assert "needs every card" in cli("solve -", view.to_text(), fails=True)


def test_survey(cli):
    winnable = sum(solve(SCORPION.deal(n)).verdict == "winnable" for n in range(3, 41))
    answer = json.loads(cli("survey 3-40 --json --jobs 2"))
    assert (answer["winnable"], answer["unwinnable"]) == (winnable, 38 - winnable)
    assert "10,0 % av de avklarte" in cli("survey 10 --language nb")


def test_play_to_a_win_with_undo_a_hint_and_a_save(cli, tmp_path):
    moves = [str(move) for move in solve(SCORPION.deal(5)).moves]
    said = cli(
        "play 5",
        "\n".join(["undo", "5S 1", "xyzzy", "hint", "finish", *moves[:3], "undo", "save g.json"]),
    )
    for expected in ("no move to undo", "goes only on the 6♠", "not a move", "Move the", "Saved"):
        assert expected in said
    assert Game.from_json((tmp_path / "g.json").read_text()) == Game(
        SCORPION.deal(5), moves[:2], moves[2:3], 5
    )
    assert "The game is won" in cli(
        "play g.json", "\n".join(["redo", *moves[3:-1], "finish", "save", "quit"])
    )
    assert json.loads(cli("show g.json --json"))["score"] == 100


def test_play_saves_as_it_goes_and_takes_a_card_alone(cli, tmp_path):
    lines = cli("play 1 --save g.json --json --language nb", "spar 5\nreserve").splitlines()
    assert json.loads(lines[-1])["message"].startswith("Reserven venter")
    assert Game.from_json((tmp_path / "g.json").read_text()) == Game.new(SCORPION, 1).play("5S>7")
    assert "exists" in cli("play 2 --save g.json", fails=True)
    cli("play 1 --winnable --save w.json")
    assert Game.from_json((tmp_path / "w.json").read_text()).deal_number == 5


def test_a_save_never_costs_a_file(cli, tmp_path, monkeypatch):
    (tmp_path / "notes.txt").write_text("precious")
    assert "is not a save of this game" in cli("play 1", "save notes.txt")
    cli("play 1", "save g.json")
    assert "is not a save of this game" in cli("play 2", "save g.json")

    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    assert "No space left" in cli("play g.json", "5S 7\nsave")
    assert Game.from_json((tmp_path / "g.json").read_text()) == Game.new(SCORPION, 1)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["g.json", "notes.txt"]
    assert (tmp_path / "notes.txt").read_text() == "precious"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_files_are_read_as_editors_write_them(cli, tmp_path, encoding):
    position = "# på bordet\r\n" + WASP.deal(2).to_text().replace("\n", "\r\n")
    for text in (position, json.dumps(Game.new(WASP, 2).to_dict(), indent=2)):
        (tmp_path / "file").write_bytes(text.encode(encoding))
        assert Tableau.parse(cli("show file --reveal")) == WASP.deal(2)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "required"),
        ("dance", "invalid choice"),
        ("show 0", "deal number must be from 1"),
        ("show -3", "deal number must be from 1"),
        ("show " + "9" * 5000, "deal number must be from 1"),
        ("show missing.txt", "No such file"),
        ("show .", "cannot read"),
        ("show binary", "is not text"),
        ("show bad", "line 1: 'XX' is not a card"),
        ("show save --variant scorpion", "keeps its own rules"),
        ("show save --reserve-rule any-time", "keeps its own rules"),
        ("show 1 --variant spider", "not a built-in variant"),
        ("show 1 --svg --json", "choose one"),
        ("solve 1 --budget 0", "budget"),
        ("survey 9-3", "backwards"),
        ("survey many", "not a range"),
        ("survey 5 --jobs 0", "--jobs"),
    ],
    ids=lambda value: value[:30],
)
def test_an_error_is_one_line(cli, tmp_path, line, cause):
    (tmp_path / "binary").write_bytes(bytes(range(256)))
    (tmp_path / "bad").write_text("1: XX")
    (tmp_path / "save").write_text(Game.new(WASP, 1).to_json())
    assert cause in cli(line, fails=True)


def test_a_terminal_without_unicode():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    said = subprocess.check_output(
        [*COMMAND, "play", "1", "--language", "nb"], input=b"5C 1\n\xff\n", env=environment
    )
    assert b" 5S " in said and b"Kloever 5" in said


@posix
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "show", "1"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@posix
@pytest.mark.parametrize(
    ("line", "sign"), [("play 1", b"\x1b[31;107m"), ("survey 999999", b"% of")]
)
def test_ctrl_c_in_a_real_terminal(line, sign):
    keyboard, terminal = os.openpty()
    environment = {key: value for key, value in os.environ.items() if key != "NO_COLOR"}
    process = subprocess.Popen(
        [*COMMAND, *line.split()],
        **dict.fromkeys(["stdin", "stdout", "stderr"], terminal),
        env=environment | {"TERM": "xterm"},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(terminal)

    def read_until(*awaited):
        shown = b""
        while not all(part in shown for part in awaited):
            assert select.select([keyboard], [], [], 60)[0], shown
            shown += os.read(keyboard, 4096)
        return shown

    read_until(sign)
    os.killpg(process.pid, signal.SIGINT)
    assert b"Traceback" not in read_until(b"scorpion: interrupted")
    assert process.wait(60) == 130
    os.close(keyboard)
