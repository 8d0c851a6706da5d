"""The static files under Pyodide: the whole page, and the manual's lines in Sphinx and MkDocs."""

import contextlib
import mimetypes
import re
import shutil
import subprocess
import sys
import sysconfig
import textwrap
import urllib.request
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path

import pytest
from babel.messages import Catalog, mofile
from browser import NEEDS_BROWSER, browser, expect, screenshot, served  # noqa: F401
from playing import BEGUN, LOST, click, drag, give, new_game, open_menu, played_out, says, shows
from support import ROOT, lesson, load_example, running

from scorpion import SCORPION, WASP, Game, ScorpionError, solver, web
from scorpion.rpc import handle
from scorpion.web._words import words_in

pytestmark = [
    *NEEDS_BROWSER,
    pytest.mark.heavy,
    pytest.mark.skipif(not shutil.which("npm"), reason="npm is needed to fetch Pyodide"),
]
serve = load_example("web/serve.py")
MANUAL = (ROOT / "docs/how-to/put-a-table-in-a-page.md").read_text("utf-8")
LINES = dict(re.findall(r"(?ms)^```(\w+)\n(.*?)^```", MANUAL))
#: A translator's own catalogue, with three plurals, and markup that must stay text.
POLISH = {
    ("Undo", "web game"): "<i>Cofnij",
    (("{count} move", "{count} moves"), "web game"): (
        "{count} ruch",
        "{count} ruchy",
        "{count} ruchów",
    ),
    ("Scorpion", "variant"): "Skorpion",
}


def in_polish(folder, messages):
    catalogue = Catalog("pl")
    for (english, context), polish in messages.items():
        catalogue.add(english, polish, context=context)
    (folder / "pl/LC_MESSAGES").mkdir(parents=True)
    with (folder / "pl/LC_MESSAGES/scorpion.mo").open("wb") as file:
        mofile.write_mo(file, catalogue)
    return folder


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site, locale = tmp_path_factory.mktemp("site"), tmp_path_factory.mktemp("locale")
    shutil.copytree(ROOT / "src/scorpion/locale/nb", locale / "sr@latin")
    options = ["--site", site, "--catalogues", in_polish(locale, POLISH), "--no-serve"]
    options += ["--plug-in", ROOT / "examples/plugin"]
    subprocess.run([sys.executable, serve.__file__, *options], check=True)
    return site


@pytest.fixture(scope="module")
def address(site):
    with running(serve.server_for(site, 0)) as server:
        yield f"http://127.0.0.1:{server.server_port}/"


@pytest.fixture(scope="module")
def static(device, address):
    """Loading Pyodide is slow, so tests share this page. It outlasts failed downloads first."""
    page = device(address)
    for index, name in enumerate(["pyodide.mjs", "pyodide.asm.wasm", "python.zip"]):
        page.context.route(f"**/{name}", lambda route: route.abort())
        if index:
            page.click("#new" if index % 2 else "#retry")
        else:
            page.goto(f"/#{BEGUN.to_code()}")
        says(page, "The download failed")
        expect(page.locator("#retry")).to_be_visible()
        page.context.unroute_all()
    page.click("#retry")
    shows(page, BEGUN)
    expect(page.locator("#retry")).to_be_hidden()
    yield page
    page.context.close()


def test_a_search_runs_beside_play_and_ends_with_its_worker(static, errors):
    give(static, BEGUN)
    with static.expect_worker() as thinker:
        new_game(static, "triple-scorpion", level="easy")
    drag(static, "JS", 1)
    shows(static, BEGUN.play("JS>2"))
    static.click("#hint")
    says(static, "Move the")
    with thinker.value.expect_event("close"):
        static.click("#stop")
    with static.expect_worker():  # a search for today's deal does not hold up the moves either
        new_game(static, "wasp", button="#today")
    expect(static.locator("#title")).to_have_text("Wasp")
    give(static, LOST)
    static.click("#rewind")
    shows(static, LOST.undo())


def test_a_plug_in_is_offered_and_played(static, errors):
    new_game(static, "roomy-scorpion", "1")
    expect(static.locator("#title")).to_have_text("roomy-scorpion")
    expect(static.locator(".pile.cell")).to_have_count(1)


def test_a_translators_own_catalogue_gets_the_web_game(static, errors):
    game = played_out(Game.new(SCORPION, 49))
    for count in (5, 2, 1):
        give(static, Game(game.start, game.moves[:count], deal_number=49), "pl")
        static.goto(f"/#{game.restart().to_code()}")
        shows(static, game.restart())
    open_menu(static)
    labels = static.locator("#earlier button").all_text_contents()[:3]
    static.keyboard.press("Escape")
    assert [label.split(" · ")[2] for label in labels] == ["1 ruch", "2 ruchy", "5 ruchów"]
    expect(static.locator("#title")).to_have_text("Skorpion")
    expect(static.locator("#undo")).to_have_text("<i>Cofnij")
    expect(static.locator("#redo")).to_have_text("Redo")


def test_a_catalogue_whose_folder_names_a_script_works(static, errors):
    give(static, BEGUN, "sr-Latn")
    expect(static.locator("#title")).to_have_text("Skorpionen")
    expect(static.locator("#language :checked")).to_contain_text("latinica")


def test_a_table_opened_from_a_file_says_so_each_time(device, errors, site):
    page = device(site.as_uri())
    page.goto((site / "index.html").as_uri())
    for _ in range(2):
        says(page, "cannot start from a file")
        page.click("#retry")
    page.context.close()


def test_a_wrong_server_is_named_and_a_retry_works_once_it_is_mended(device, errors, site):
    settings = {"policy": "default-src 'self'", "wasm": "application/octet-stream"}

    class Files(serve.Handler):
        def guess_type(self, path):
            return settings["wasm"] if path.endswith(".wasm") else super().guess_type(path)

        def end_headers(self):
            self.send_header("Content-Security-Policy", settings["policy"])
            self.send_header("Cache-Control", "max-age=3600")
            super().end_headers()

        def handle(self):
            with contextlib.suppress(ConnectionError):  # a failed start drops its other downloads
                super().handle()

    with running(ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=site))) as server:
        page = device(f"http://127.0.0.1:{server.server_port}/")
        page.goto(f"/#{BEGUN.to_code()}")
        says(page, "must allow 'wasm-unsafe-eval'")
        settings["policy"] = re.search("`(default-src .*?)`", MANUAL)[1]
        page.click("#retry")
        says(page, 'is served as "application/octet-stream", and must be "application/wasm"')
        settings["wasm"] = "application/wasm"
        page.locator("#message").evaluate("""(line) => { said = [];
            const observer = new MutationObserver(() => said.push(line.textContent));
            observer.observe(line, {childList: true});
        }""")
        page.click("#retry")
        shows(page, BEGUN)
        drag(page, "JS", 1)
        shows(page, BEGUN.play("JS>2"))
        screenshot(page, "web-strict-policy")
        progress = [int(count) for count in re.findall(r"(\d+) MB", page.evaluate("said.join()"))]
        assert progress == sorted(progress) and progress[0] < 10 < progress[-1]
        page.context.close()


WIDGET_PROGRAM = """
import threading
from scorpion import SCORPION, Game, web

try:
    threading.Thread().start()
except RuntimeError:
    print("no threads")
table, replies = web.table(Game.new(SCORPION, 1)), []
table.send = replies.append

def result_of(method, **params):
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": {"game": "", **params}}
    table._receive(table, request, [])
    return replies[-1]["responses"][0]["result"]

table._receive(table, {"game": result_of("play", move="5S>7")["game"], "by": "a page"}, [])
print(*table.game.moves, result_of("hint")["move"])
"""


def test_the_widget_moves_and_hints_under_pyodide_which_has_no_threads(site):
    pytest.importorskip("anywidget")
    runner = Path(__file__).with_name("widget_in_pyodide.mjs")
    folders = ROOT / "src", sysconfig.get_path("purelib")
    command = ["node", runner, site / "pyodide", WIDGET_PROGRAM, *folders]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    hint = solver.hint(SCORPION.deal(1).play("5S>7").view())
    assert printed.splitlines() == ["no threads", f"5S>7 {hint.move}"]


@pytest.mark.parametrize(("wanted", "code"), [("fr-CA", "fr"), ("nn", "nb"), ("ja", "en")])
def test_the_page_speaks_the_browsers_language_before_python_loads(device, address, wanted, code):
    page = device(address, locale=wanted)
    page.context.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto("/")
    says(page, words_in(code)["loading"])
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page).to_have_title(words_in(code)["title"])
    page.context.close()


def test_a_catalogue_that_is_wrong_or_missing_stops_the_build_by_name(tmp_path):
    with pytest.raises(ScorpionError, match="no compiled catalogue"):
        web.write_page(tmp_path, catalogues=tmp_path)
    folder = in_polish(tmp_path, {("Deal {number}", "web game"): "Rozdanie {numer}"})
    with pytest.raises(ScorpionError, match=re.escape("'Deal {number}'")):
        web.write_page(tmp_path, catalogues=folder)


def test_scripts_are_served_as_scripts_whatever_the_system_says(address, monkeypatch):
    mimetypes.init()
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    for name in ("worker.js", "pyodide/pyodide.mjs", "pyodide/pyodide.asm.wasm"):
        suffix = name[name.rindex(".") :]
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
        with fetch(address + name) as response:
            kind = "application/wasm" if suffix == ".wasm" else "text/javascript"
            assert response.headers["Content-Type"] == kind


def sphinx_site(folder, table):
    pytest.importorskip("sphinx")
    shutil.copytree(table, folder / "_static/table")
    (folder / "conf.py").write_text(f"html_theme = 'furo'\n{LINES['py']}")
    (folder / "index.rst").write_text("Home\n====\n\n.. toctree::\n\n   part/index")
    (folder / "part").mkdir()
    raw = textwrap.indent(LINES["html"], "   ")
    (folder / "part/index.rst").write_text(f"Part\n====\n\n.. raw:: html\n\n{raw}")
    return ["sphinx", "-qW", ".", "site"]


def mkdocs_site(folder, table):
    pytest.importorskip("material")
    shutil.copytree(table, folder / "docs/table")
    settings = "site_name: A course\ntheme: {name: material, font: false}\n"
    (folder / "mkdocs.yml").write_text(settings + LINES["yaml"])
    (folder / "docs/index.md").write_text("# Home")
    (folder / "docs/part.md").write_text(f"# Part\n\n{LINES['html']}")
    return ["mkdocs", "build", "-q", "--strict"]


@pytest.mark.parametrize("make", [sphinx_site, mkdocs_site])
def test_the_manuals_lines_give_two_tables_that_disturb_nothing(
    device, errors, site, tmp_path, make
):
    subprocess.run([sys.executable, "-m", *make(tmp_path, site)], cwd=tmp_path, check=True)
    with served(tmp_path / "site") as address:
        page, asked = device(address), []
        page.context.on("request", lambda request: asked.append(request.url))
        page.goto("/part/", wait_until="networkidle")
        page.add_style_tag(content="button, p { display: none } div { letter-spacing: 1em }")
        page.evaluate("keys = []; addEventListener('keydown', ({key}) => keys.push(key))")
        title, (first, second) = page.title(), page.locator("scorpion-table").all()
        screenshot(page, f"web-{make.__name__}-before")
        assert [url for url in asked if "/table/" in url and "scorpion-table.js" not in url] == []

        for table in (first, second):
            table.get_by_role("button", name="Play").click()
        deal = Game.new(WASP, 5)
        position = Game(lesson("1: 3S 2S AS JS TS | 2: [QS] 9S 8S 7S 6S 5S 4S | 3: KS"))
        says(second, "Tap or drag")
        says(first, "Tap or drag")
        assert sum("/table/" in worker.url for worker in page.workers) == 1
        click(first, "5H")
        shows(first, deal := deal.play("5H>3"))
        drag(second, "9S", 0)
        shows(second, position.play("9S>1"))
        page.keyboard.press("u")
        shows(second, position)
        expect(first.locator("#undo")).to_have_css("letter-spacing", "normal")
        screenshot(page, f"web-{make.__name__}")

        open_menu(second)
        page.locator("h1").first.click()  # the dialog locks neither the page nor the other table
        page.keyboard.press("u")
        shows(first, deal)
        first.locator("#undo").click()
        shows(first, deal.undo())
        assert (page.evaluate("keys"), page.title()) == (["u"], title)
        assert page.evaluate("localStorage['scorpion.game']") is None
        page.context.close()


def test_a_table_takes_its_own_call_and_names_an_authors_mistake(device, errors, site):
    with served(site) as address:
        page = device(address)
        page.context.route(
            "**/own.html",
            lambda route: route.fulfill(
                content_type="text/html",
                body='<script src="scorpion-table.js"></script><body lang="de">',
            ),
        )
        page.expose_function("answer", handle)
        page.goto("/own.html")
        add = """(attributes) => {
            const table = Object.assign(document.createElement('scorpion-table'), {call: answer});
            for (const pair of Object.entries(attributes)) table.setAttribute(...pair);
            document.body.append(table);
        }"""
        page.evaluate(add, {"game": BEGUN.to_code()})
        page.evaluate(add, {"position": "1: 5S 5X"})
        given, wrong = page.locator("scorpion-table").all()
        shows(given, BEGUN)
        expect(given.locator("#hint")).to_have_text(words_in("de")["hint"])
        says(wrong, "5X")
        assert not page.workers
        page.context.close()
