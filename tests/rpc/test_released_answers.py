"""Every request that a release answered keeps its answer, with keys added at most."""

import json
from pathlib import Path

import pytest

from scorpion.rpc import handle

RECORDED = [
    json.loads(line)
    for path in sorted(Path(__file__).with_name("released").glob("*.jsonl"))
    for line in path.read_text("utf-8").splitlines()
]


def without_additions(new, old, key=None):
    if isinstance(new, dict) and isinstance(old, dict):
        added = new.keys() - old.keys()
        if key in ("view", "variant", "cards"):  # what is read back, and what is keyed by cards
            added = set()
        return {k: without_additions(v, old.get(k), k) for k, v in new.items() if k not in added}
    if isinstance(new, list) and isinstance(old, list):
        kept = list(map(without_additions, new, old))
        return kept if key == "variants" else kept + new[len(old) :]
    return new


@pytest.mark.parametrize(("sent", "answer"), RECORDED, ids=[sent["method"] for sent, _ in RECORDED])
def test_a_released_answer_stands(sent, answer):
    assert without_additions(handle(sent), answer) == answer
