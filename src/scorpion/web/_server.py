"""The server behind ``scorpion web``: two files and the protocol, for this computer alone."""

import json
import os
import re
import threading
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socket import socket
from socketserver import ThreadingTCPServer
from typing import Any

from .._base.errors import ScorpionError, whole_number
from .._base.language import AnyLanguage, as_language, language_code
from ..rpc._params import MAX_BYTES
from ._answers import Answerer
from ._page import PAGE, SCRIPT, page_files, read_catalogues

_FILES = {"/": (PAGE, "text/html"), f"/{SCRIPT}": (SCRIPT, "text/javascript")}
_POLICY = "default-src 'self'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
#: On any port, since a tunnel such as ``ssh -L`` may give the server another.
_LOOPBACK_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1])(:[0-9]{1,5})?")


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
        self.address = f"http://127.0.0.1:{self.server_address[1]}/"


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # the page was closed before its answer came
            super().handle()

    def do_GET(self) -> None:
        found = _FILES.get(self.path.partition("?")[0])
        if not _LOOPBACK_HOST.fullmatch(self.headers.get("Host", "")):
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Open {self.server.address}")
        elif not found:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self._send(self.server.files[found[0]], found[1])

    do_HEAD = do_GET

    def do_POST(self) -> None:
        # Another site's page has another origin, or another host if it points its name here.
        host, length = self.headers.get("Host", ""), self.headers.get("Content-Length", "")
        if not _LOOPBACK_HOST.fullmatch(host) or self.headers["Origin"] != f"http://{host}":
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
            return
        closed = threading.Event()
        threading.Thread(target=_watch, args=[self.connection.dup(), closed], daemon=True).start()
        response = self.server.answerer.answer(request, closed.is_set)
        self._send(json.dumps(response), "application/json")

    def _send(self, text: str, kind: str) -> None:
        body = text.encode()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Content-Security-Policy", _POLICY)
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """A line for each move would only fill the terminal."""


def _watch(connection: socket, closed: threading.Event) -> None:
    """Wait for the client to close its connection, which carries just one request."""
    with connection, suppress(OSError):
        while connection.recv(4096):
            pass
    closed.set()


def serve(port: int = 8000, browser: bool = True, language: AnyLanguage | None = None) -> None:
    """Serve the game until it is interrupted. A browser stores its games by the port."""
    with Server(port, language) as server:
        print(f"Play at {server.address}", "Press Ctrl-C to stop.", sep="\n", flush=True)
        if browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()
