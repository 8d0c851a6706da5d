"""Build the web game into static files, and serve them: python examples/web/serve.py

It needs npm, for Pyodide. Any static host can serve the folder that it builds.
"""

import argparse
import contextlib
import functools
import gettext
import json
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent.parent
PYODIDE = "pyodide@314.0.8"
COMPILED = "*/LC_MESSAGES/scorpion.mo"


def build(site, catalogues=None):
    npm = shutil.which("npm") or sys.exit("npm is needed to fetch Pyodide; install Node.js")
    if catalogues and not any(Path(catalogues).glob(COMPILED)):
        sys.exit(f"{catalogues} holds no compiled catalogue, such as pl/LC_MESSAGES/scorpion.mo")
    shutil.copytree(HERE / "site", site, dirs_exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        locale, ignore = Path(scratch, "locale"), shutil.ignore_patterns("*.po", "*.pot")
        for folder in filter(None, [PROJECT / "src/scorpion/locale", catalogues]):
            shutil.copytree(folder, locale, ignore=ignore, dirs_exist_ok=True)
        write_words(site, locale)
        shutil.make_archive(site / "locale", "zip", scratch, "locale")
        install = [npm, "install", "--silent", "--ignore-scripts", "--prefix", scratch, PYODIDE]
        subprocess.run(install, check=True)
        shutil.copytree(Path(scratch, "node_modules/pyodide"), site / "pyodide", dirs_exist_ok=True)
        subprocess.run(
            [sys.executable, "-m", "pip", "wheel", "-q", "-w", scratch, PROJECT], check=True
        )
        wheels = [Path(shutil.copy(wheel, site)).name for wheel in Path(scratch).glob("*.whl")]
    (site / "archives.json").write_text(json.dumps([*wheels, "locale.zip"]))


def write_words(site, locale):
    words = {"en": words_in(gettext.NullTranslations())}
    for path in sorted(locale.glob(COMPILED)):
        with path.open("rb") as file:
            words[path.parts[-3].replace("_", "-")] = words_in(gettext.GNUTranslations(file))
    (site / "words.js").write_text(f"export const WORDS = {json.dumps(words)};")


def words_in(catalogue):
    """A counted message is its forms, and which one each count takes. They repeat after 100."""

    def checked(english, text):
        if set(re.findall("{.*?}", english)) ^ set(re.findall("{.*?}", text)) <= {"{count}"}:
            return text
        sys.exit(f"The translation of {english!r} has other slots: {text!r}")

    def plain(context, english):
        return checked(english, catalogue.pgettext(context, english))

    def counted(context, one, many):
        texts = [checked(many, catalogue.npgettext(context, one, many, n)) for n in range(200)]
        forms = sorted(set(texts))
        return {"forms": forms, "choices": [forms.index(text) for text in texts]}

    return runpy.run_path(HERE / "site/words.py")["words"](plain, counted)


class Handler(SimpleHTTPRequestHandler):
    # A browser refuses these under any other type, and the system's own table can be wrong.
    extensions_map: ClassVar = {
        ".html": "text/html",
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }


def server_for(site, port):
    return ThreadingHTTPServer(("127.0.0.1", port), functools.partial(Handler, directory=site))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--site", type=Path, default=PROJECT / "build" / "web")
    parser.add_argument("--catalogues", help="a folder with more, as pl/LC_MESSAGES/scorpion.mo")
    options = parser.parse_args()
    build(options.site, options.catalogues)
    with server_for(options.site, options.port) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"Play at http://127.0.0.1:{server.server_port}/", flush=True)
        server.serve_forever()
