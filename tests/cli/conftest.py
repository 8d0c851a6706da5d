import io
import re
import shlex
import sys

import pytest

from scorpion._cli import main


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Run a command in an empty folder. It gives the output, or the one line of an error.

    What it said of a file that names no rules is kept in `notices`.
    """
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def call(line, typed="", fails=False):
        if isinstance(typed, str):
            typed = io.TextIOWrapper(io.BytesIO(typed.encode()), "cp1252")
        monkeypatch.setattr(sys, "stdin", typed)
        code = main(shlex.split(line))
        out, err = capsys.readouterr()
        call.notices = re.findall(".* names no game.*\n", err)
        err = err.removeprefix("".join(call.notices))
        assert (code != 0, err.count("\n")) == (fails, fails), err
        return err if fails else out

    return call
