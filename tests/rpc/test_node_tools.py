"""The schema and the example client, in the tools that a Node developer uses."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from rpc_support import DEFINITIONS, request
from support import ROOT

from scorpion import Game
from scorpion.rpc import handle

pytestmark = [
    pytest.mark.skipif(not os.environ.get("SCORPION_NO_SKIPS"), reason="CI alone fetches from npm"),
    pytest.mark.xdist_group("node"),
]
CLIENT = (ROOT / "examples" / "client.ts").read_text("utf-8")
*BUILD_IT, RUN_IT = re.findall("^//   (.*)", CLIENT, re.M)
TSC = "cd build && npx tsc --strict --noEmit --module nodenext"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made = tmp_path_factory.mktemp("node")
    for name in ("src", "examples"):
        (made / name).symlink_to(ROOT / name)
    for command in (*BUILD_IT, "npm install --prefix build ajv@8 quicktype@26"):
        shell(command, made)
    return made


def shell(command, folder):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"PATH": path}
    done = subprocess.run(
        command, shell=True, cwd=folder, env=environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_client_plays_a_whole_game(folder):
    *_, last_move, claim, ending = shell(RUN_IT, folder).splitlines()
    verdict, _, code = ending.rpartition(": ")
    game = Game.from_code(code)
    assert game.tableau.status != "playing" and verdict == game.tableau.status.describe()
    assert last_move.startswith(f"{len(game.moves)}. The ")
    assert ("valid: true" in claim) == (game.tableau.status == "won")


def test_ajv_takes_the_schema_in_strict_mode_and_judges_by_it(folder):
    game = Game.from_code("s1gADDAdpNvNo")
    requests = [request("new", variant="little-scorpion"), request("save", game=game.to_dict())]
    requests += [request(method, game=game.to_code()) for method in ("undo", "layout", "redo")]
    good = [*requests, *map(handle, requests), game.to_dict(), game.tableau.view().to_dict()]
    bad = [{}, request("play", game="s1gADDAdpNvNo"), game.to_dict() | {"moves": [1]}]
    (folder / "build" / "values.json").write_text(json.dumps(good + bad))
    (folder / "build" / "judge.js").write_text(
        'const Ajv = require("ajv/dist/2020");\n'
        'const isValid = new Ajv({ strict: true }).compile(require("./schema.json"));\n'
        'console.log(JSON.stringify(require("./values.json").map((value) => isValid(value))));\n'
    )
    verdicts = json.loads(shell("node build/judge.js", folder))
    assert verdicts == [True] * len(good) + [False] * len(bad)


@pytest.mark.parametrize("types", ["schema", "quick"])
def test_generated_types_tell_the_results_apart(folder, types):
    if types == "quick":
        shell("cd build && npx quicktype -s schema schema.json --just-types -o quick.ts", folder)
    results = DEFINITIONS["results"]["properties"]
    lines = [
        f'import type {{ Params, Results, State, View, Game, Variant }} from "./{types}.js";',
        "declare const results: Results;",
        "const state: State = results.play, view: View = state.view, save: Game = results.save;",
        "const rules: Variant = save.variant, score: number = view.score;",
        "const move: string | undefined = results.hint?.move;",
        '// @ts-expect-error\nconst params: Params["play"] = { game: state.game };',
    ]
    # Whatever has moves will do for a finish or a route. A cancel gives null.
    just_moves = "auto_finish", "route"
    alike = [(one, other) for one in just_moves for other in (*just_moves, "solve", "state")]
    alike += [("hint", "cancel"), ("point_of_no_return", "cancel")]
    fitting = [(results[one], results[other]) for one, other in alike]
    # quicktype merges a way back with the reason for none, and then almost anything fits it.
    for one in [name for name in results if (types, name) != ("quick", "way_back")]:
        for other in results:
            fits = results[one] == results[other] or (results[one], results[other]) in fitting
            expectation = "" if fits else "// @ts-expect-error\n"
            lines.append(f"{expectation}results.{one} = results.{other};")
    if types == "schema":
        lines += [
            'const event = state.events[0];\nif (event.kind === "card-turned") event.place.index;',
            '// @ts-expect-error\nif (event.kind === "card-turned") event.target;',
        ]
    (folder / "build" / "uses.ts").write_text("\n".join(lines))
    assert shell(f"{TSC} uses.ts", folder) == ""
