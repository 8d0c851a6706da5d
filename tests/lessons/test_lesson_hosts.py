"""One lesson file in real sites and in JupyterLab, seen through Chromium."""

import json
import subprocess
import sys

import pytest
from browser import (  # noqa: F401
    NEEDS_BROWSER,
    browser,
    expect,
    jupyter_settings,
    jupyterlab_in,
    marimo_running,
    screenshot,
    served,
)
from lesson_texts import MARKED, write

pytestmark = NEEDS_BROWSER
STRICT = "default-src 'self'; require-trusted-types-for 'script'"


@pytest.fixture
def page(browser):  # noqa: F811
    with browser.new_page(reduced_motion="reduce") as page:
        page.set_default_timeout(60_000)
        yield page


def run(folder, *module):
    subprocess.run([sys.executable, "-m", *module], cwd=folder, check=True)


def assert_plays(page, show="Show me"):
    viewer = page.locator("scorpion-lesson").last
    viewer.get_by_role("button", name=show).click()
    expect(viewer.get_by_role("status")).to_contain_text("It turns up the Queen.")
    expect(viewer.locator(".scorpion-still")).to_be_hidden()
    expect(viewer.locator(".table")).to_have_css("background-color", "rgb(29, 102, 69)")


def test_a_sphinx_site_under_a_strict_content_policy(page, tmp_path):
    pytest.importorskip("sphinx")
    files = {
        "conf.py": "extensions = ['scorpion.lessons.sphinx']\nhtml_theme = 'basic'",
        "index.rst": "Home\n====\n\n.. toctree::\n\n   part/one",
        "part/one.rst": "One\n===\n\n.. scorpion-lesson::\n   :file: /lesson.txt",
        "lesson.txt": MARKED.to_text(),
    }
    write(tmp_path, files)
    run(tmp_path, "sphinx", "-qW", ".", "site")
    complaints = []
    page.on("console", lambda message: "Policy" in message.text and complaints.append(message.text))
    with served(tmp_path / "site", STRICT) as address:
        page.goto(f"{address}/index.html")
        themes_own = len(complaints)
        page.goto(f"{address}/part/one.html")
        assert_plays(page)
        assert len(complaints) <= 2 * themes_own  # the theme has inline styles on each page
        screenshot(page, "lesson-sphinx")


def test_material_for_mkdocs_with_instant_navigation(page, tmp_path):
    pytest.importorskip("material")
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    with served(tmp_path / "site") as address:
        theme = {
            "name": "material",
            "language": "nb",
            "font": False,
            "features": ["navigation.instant"],
        }
        settings = {
            "site_name": "A course",
            "site_url": address,
            "theme": theme,
            "markdown_extensions": ["pymdownx.superfences", "scorpion.lessons.markdown"],
        }
        fence = "```scorpion-lesson file=lesson.txt\n```\n"
        files = {
            "mkdocs.yml": json.dumps(settings),
            "docs/index.md": "# Home\n\n[Begin](one.md)",
            "docs/one.md": f"# One\n\n[Go on](two.md)\n\n{fence}",
            "docs/two.md": f"# Two\n\n[Go home](index.md)\n\n{fence}\n{fence}",
            "docs/lesson.txt": MARKED.to_text(),
        }
        write(tmp_path, files)
        run(tmp_path, "mkdocs", "build", "-q", "--strict")
        page.goto(address, wait_until="networkidle")
        page.evaluate("window.neverReloaded = true")
        for link, heading in ("Begin", "One"), ("Go on", "Two"):
            page.get_by_role("link", name=link).click()
            expect(page.locator("h1")).to_have_text(heading)
            assert_plays(page, "Vis meg")
        screenshot(page, "lesson-material")
        page.get_by_role("link", name="Go home").click()
        expect(page.locator("h1")).to_have_text("Home")
        assert page.evaluate("window.neverReloaded") and not errors
    indexed = (tmp_path / "site/search/search_index.json").read_text("utf-8")
    assert "turns up the Queen" in indexed and "Vis meg" not in indexed and "Kolonne" not in indexed


@pytest.fixture
def jupyterlab(tmp_path):
    """A server for a trusted and an untrusted notebook. It gives the address of either."""
    pytest.importorskip("jupyterlab")
    from nbformat import v4, writes

    def notebook(source):
        output = v4.new_output("display_data", {"text/html": MARKED._repr_html_()})
        return writes(v4.new_notebook(cells=[v4.new_code_cell(source, outputs=[output])]))

    write(tmp_path, {f"{name}.ipynb": notebook(name) for name in ("trusted", "untrusted")})
    trust = "from nbformat.sign import TrustNotebookApp as App; App.launch_instance()"
    command = [sys.executable, "-c", trust, "trusted.ipynb"]
    subprocess.run(command, cwd=tmp_path, env=jupyter_settings(tmp_path), check=True)
    with jupyterlab_in(tmp_path) as address:
        yield address


def test_jupyterlab_plays_a_trusted_notebook_and_shows_an_untrusted_one(page, jupyterlab):
    def open_notebook(name):
        page.goto(jupyterlab(name))
        page.get_by_role("dialog").get_by_role("button", name="No Kernel").click()
        return page.locator(".jp-OutputArea-output:visible")

    output = open_notebook("untrusted")
    expect(output.get_by_text("Can the 9♠ or the 3♠ win?")).to_be_visible()
    assert output.locator("img").first.evaluate("(image) => image.naturalWidth") > 200
    assert output.locator("button").count() == 0 and "{" not in output.inner_text()
    expect(output.get_by_text("It turns up the Queen.")).to_be_hidden()
    output.get_by_text("Solution").click()
    expect(output.get_by_text("It turns up the Queen.")).to_be_visible()
    screenshot(page, "lesson-untrusted")

    open_notebook("trusted")
    assert_plays(page)
    screenshot(page, "lesson-trusted")


@pytest.mark.heavy
def test_marimo_shows_pictures_and_plays_a_lesson(page, tmp_path):
    pytest.importorskip("marimo")
    cells = [
        "import scorpion, scorpion.lessons, scorpion.svg; scorpion.SCORPION.deal(5)",
        "scorpion.svg.render_card('QH')",
        f"scorpion.lessons.Lesson.parse({MARKED.to_text()!r})",
    ]
    with marimo_running(tmp_path, cells) as address:
        page.goto(address)
        expect(page.get_by_role("img", name="Scorpion", exact=True)).to_be_visible(timeout=60_000)
        expect(page.get_by_role("img", name="queen of hearts", exact=True)).to_be_visible()
        assert_plays(page.frame_locator("iframe"))
        screenshot(page, "lesson-marimo")
