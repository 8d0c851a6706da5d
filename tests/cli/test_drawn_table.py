"""What `scorpion show` prints can be read back."""

from pathlib import Path

import pytest
from support import REMOVING, lesson, run

from scorpion import DOUBLE_SCORPION, SPIDER, VARIANTS, Game, Language, View


def shown(cli, tableau, flags=""):
    Path("game.json").write_text(Game(tableau).to_json())
    return cli(f"show game.json {flags}")


@pytest.mark.parametrize("language", Language)
def test_in_every_variant_and_language(cli, language):
    for variant in VARIANTS.values():
        tableau = variant.deal(5)
        for _ in range(40):
            tableau = tableau.play(moves[-1]) if (moves := tableau.legal_moves()) else tableau
        assert View.parse(shown(cli, tableau, f"--language {language}")) == tableau.view()


def test_with_colours_rounds_and_removed_runs(cli, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert View.parse(shown(cli, SPIDER.deal(1)), SPIDER) == SPIDER.deal(1).view()
    for variant in (REMOVING, DOUBLE_SCORPION.replace(completed_runs="remove")):
        table = lesson(f"1: [2H] TH | 2: | removed: {run('S')} | removed: {run('C')}", variant)
        assert View.parse(shown(cli, table), partial=True) == table.view()


def test_the_command_line_takes_it_as_a_source(cli):
    Path("table.txt").write_text(
        cli("show 5 --variant wasp").replace(" ", "\u00a0"), "utf-8", newline="\r\n"
    )
    assert cli("show table.txt --json") == cli("show 5 --variant wasp --json")


def test_a_pack_that_names_each_card_twice(cli):
    unnumbered = [str(card)[:2] for card in DOUBLE_SCORPION.cards]
    Path("pack.txt").write_text(" ".join(unnumbered))
    dealt = DOUBLE_SCORPION.deal_from(unnumbered)
    assert cli("show pack.txt --variant double-scorpion --reveal") == dealt.to_text()
