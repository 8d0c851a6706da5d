"""The bots of the manual end their games, and its failing property fails as the page says."""

import re
from random import Random

import pytest
from hypothesis import settings
from support import ROOT, lesson

import scorpion
from scorpion import LITTLE_SCORPION, YUKON, Status

PAGE = (ROOT / "docs" / "how-to" / "write-a-bot.md").read_text("utf-8")
CODE = "".join(re.findall(r"```python\n(.*?)```", PAGE, re.S))
PROPERTY = "test_my_bot_never_goes_in_circles"


def run(code):
    exec(code, names := {})
    return names


def case_in(report):
    call = re.search(rf"{PROPERTY}\(\n.*?^\)", report, re.S | re.M)[0]
    return eval(call, vars(scorpion) | {PROPERTY: lambda table: table})


@pytest.mark.parametrize("bot", ["random_bot", "greedy_bot", "lookahead_bot", "hint_bot"])
def test_a_bot_plays_a_deal_to_its_end(bot):
    page, start = run(CODE), LITTLE_SCORPION.deal(1)
    end = page["play"](page[bot], start, Random(0))
    assert end.score > start.score and end.status is not Status.PLAYING


def test_the_loop_plays_on_where_only_an_idle_move_is_left():
    page, start = run(CODE), lesson("1: 3H 2S | 2: 3D | foundations: 2H", YUKON)
    assert not start.progress_moves()
    assert page["play"](page["random_bot"], start, Random(0)).score > start.score


def test_the_loop_ends_for_a_bot_that_goes_in_circles():
    page = run(CODE)
    end = page["play"](page["my_bot"], lesson("1: KC KD | 2:", LITTLE_SCORPION), Random(0))
    assert end.status is Status.PLAYING


def test_the_property_fails_and_shrinks_to_a_few_cards():
    with pytest.raises(AssertionError) as failure:
        run(CODE)[PROPERTY]()
    report = "\n".join(failure.value.__notes__)
    assert len(report.splitlines()) <= 30
    assert sum(map(len, case_in(report).columns)) <= 5


def test_the_case_on_the_page_fails_until_the_bot_is_mended():
    table = case_in(PAGE.partition("```text")[2])
    with pytest.raises(AssertionError):
        run(CODE)[PROPERTY].hypothesis.inner_test(table)
    mended = CODE.replace("view.legal_moves()[0]", "candidates(view)[0]")
    mended = run(mended.replace("max_examples=1000", f"max_examples={settings().max_examples}"))
    mended[PROPERTY].hypothesis.inner_test(table)
    mended[PROPERTY]()
