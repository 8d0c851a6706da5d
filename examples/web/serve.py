"""Build the web game into static files, and serve them: python examples/web/serve.py

It needs npm, for Pyodide. Any static host can serve the folder that it builds.
"""

import argparse
import contextlib
import functools
import json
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


def build(site):
    npm = shutil.which("npm") or sys.exit("npm is needed to fetch Pyodide; install Node.js")
    shutil.copytree(HERE / "site", site, dirs_exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        install = [npm, "install", "--silent", "--ignore-scripts", "--prefix", scratch, PYODIDE]
        subprocess.run(install, check=True)
        shutil.copytree(Path(scratch, "node_modules/pyodide"), site / "pyodide", dirs_exist_ok=True)
        subprocess.run(
            [sys.executable, "-m", "pip", "wheel", "-q", "-w", scratch, PROJECT], check=True
        )
        wheels = [Path(shutil.copy(wheel, site)).name for wheel in Path(scratch).glob("*.whl")]
    (site / "wheels.json").write_text(json.dumps(wheels))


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
    options = parser.parse_args()
    build(options.site)
    with server_for(options.site, options.port) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"Play at http://127.0.0.1:{server.server_port}/", flush=True)
        server.serve_forever()
