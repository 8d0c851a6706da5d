"""Build the web game into static files, and serve them: python examples/web/serve.py

It needs npm, for Pyodide. Any static host can serve the folder that it builds.
"""

import argparse
import contextlib
import functools
import shutil
import subprocess
import sys
import tempfile
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar

PROJECT = Path(__file__).resolve().parents[2]
PYODIDE = "pyodide@314.0.8"
#: The copy of the library that goes into the site also writes its page.
WRITE_PAGE = """
import sys, scorpion.web
try:
    scorpion.web.write_page(sys.argv[1], catalogues=sys.argv[2] or None)
except scorpion.ScorpionError as error:
    sys.exit(error)
"""


def build(site, catalogues=None, packages=()):
    npm = shutil.which("npm") or sys.exit("npm is needed to fetch Pyodide; install Node.js")
    site, catalogues = Path(site).resolve(), catalogues and Path(catalogues).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        python = Path(scratch, "python")
        pip = [sys.executable, "-m", "pip", "install", "-q", "--no-compile", "--target", python]
        subprocess.run([*pip, PROJECT, *packages], check=True)
        write = [sys.executable, "-B", "-c", WRITE_PAGE, site, catalogues or ""]
        if subprocess.run(write, cwd=python).returncode:
            sys.exit(1)
        if catalogues:
            shutil.copytree(catalogues, python / "locale")
        shutil.make_archive(site / "python", "zip", python)
        install = [npm, "install", "--silent", "--ignore-scripts", "--prefix", scratch, PYODIDE]
        subprocess.run(install, check=True)
        pyodide = Path(scratch, "node_modules/pyodide")
        pages = shutil.ignore_patterns("*.md", "*.html")  # MkDocs would add them to the site
        shutil.copytree(pyodide, site / "pyodide", ignore=pages, dirs_exist_ok=True)


class Handler(SimpleHTTPRequestHandler):
    # A browser refuses these under any other type, and the system's own table can be wrong.
    extensions_map: ClassVar = {
        ".html": "text/html",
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
    parser.add_argument("--plug-in", action="append", default=[], help="a package of rule sets")
    parser.add_argument("--no-serve", action="store_true", help="only build the files")
    options = parser.parse_args()
    build(options.site, options.catalogues, options.plug_in)
    if options.no_serve:
        sys.exit()
    with server_for(options.site, options.port) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"Play at http://127.0.0.1:{server.server_port}/", flush=True)
        server.serve_forever()
