"""The server behind ``scorpion web``: two files and the protocol, for this computer alone."""

import json
import os
import threading
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from .._base.errors import ScorpionError, whole_number
from .._base.language import AnyLanguage, as_language, language_code
from ..rpc._params import MAX_BYTES
from ._answers import Answerer
from ._page import PAGE, SCRIPT, page_files, read_catalogues

_FILES = {"/": (PAGE, "text/html"), f"/{SCRIPT}": (SCRIPT, "text/javascript")}
_POLICY = "default-src 'self'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows it would let a second server take a port that is in use.
    allow_reuse_address = os.name != "nt"

    def __init__(self, port: int, language: AnyLanguage | None = None) -> None:
        port = whole_number(port, 0, 65535, "the port")
        chosen = {} if language is None else {language_code(language): as_language(language)}
        catalogues = read_catalogues() | chosen
        self.files, self.answerer = page_files("served", catalogues, *chosen), Answerer(catalogues)
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise ScorpionError(
                f"port {port} is taken, or not allowed ({error.strerror}): "
                "choose another with --port, or 0 for any that is free"
            ) from None
        port = self.server_address[1]
        self.address = f"http://127.0.0.1:{port}/"
        suffix = f":{port}" * (port != 80)  # a browser leaves out the usual port
        self.hosts = (f"127.0.0.1{suffix}", f"localhost{suffix}")


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # the page was closed before its answer came
            super().handle()

    def do_GET(self) -> None:
        found = _FILES.get(self.path.partition("?")[0])
        if self.headers["Host"] not in self.server.hosts:
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Open {self.server.address}")
        elif not found:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self._send(self.server.files[found[0]], found[1])

    def do_POST(self) -> None:
        # Another site's page has another origin, or another host if it points its name here.
        host, length = self.headers["Host"], self.headers.get("Content-Length", "")
        if host not in self.server.hosts or self.headers["Origin"] != f"http://{host}":
            self.send_error(HTTPStatus.FORBIDDEN, explain="Only the game's own page may call")
        elif self.path != "/rpc":
            self.send_error(HTTPStatus.NOT_FOUND)
        elif not (length.isdecimal() and len(length) < 10 and int(length) <= MAX_BYTES):
            self.send_error(HTTPStatus.BAD_REQUEST, explain=f"The limit is {MAX_BYTES:,} bytes")
        else:
            self._answer(self.rfile.read(int(length)))

    def _answer(self, body: bytes) -> None:
        try:
            request = json.loads(body)
        except (ValueError, RecursionError):
            self.send_error(HTTPStatus.BAD_REQUEST, explain="The request is not JSON")
        else:
            self._send(json.dumps(self.server.answerer.answer(request)), "application/json")

    def _send(self, text: str, kind: str) -> None:
        body = text.encode()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Content-Security-Policy", _POLICY)
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """A line for each move would only fill the terminal."""


def serve(port: int = 8000, browser: bool = True, language: AnyLanguage | None = None) -> None:
    """Serve the game until it is interrupted. A browser stores its games by the port."""
    with Server(port, language) as server:
        print(f"Play at {server.address}", "Press Ctrl-C to stop.", sep="\n", flush=True)
        if browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()
