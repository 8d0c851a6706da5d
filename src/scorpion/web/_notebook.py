"""The table as a notebook widget.

Calls and the game's code travel in messages, which no notebook stores. The synchronised state is
what the player sees. With it the table is drawn even while a cell keeps the kernel busy.
"""

from collections import deque
from threading import Thread
from typing import Any

import traitlets
from anywidget import AnyWidget

from .._base.errors import ScorpionError, require
from .._base.language import AnyLanguage, as_language, language_code
from .._game.game import Game
from ..rpc._methods import METHODS
from ._answers import Answerer
from ._page import script
from ._words import words_in

#: Stands for the widget's game in a call, since a synchronised scene must not hold its code.
_CURRENT_GAME = ""


class Table(AnyWidget):
    """What `scorpion.web.table` gives."""

    _esm = script("widget", {})
    game = traitlets.Instance(Game)
    _setting = traitlets.Dict().tag(sync=True)
    _scene = traitlets.Dict().tag(sync=True)
    #: The page sets this after each move, since marimo runs cells again only on such a change.
    _played_revision = traitlets.Int().tag(sync=True)

    def __init__(self, game: Game, language: AnyLanguage) -> None:
        self._code = language_code(language)
        self._answerer = Answerer({self._code: as_language(language)})
        self._fit: dict[str, Any] = {"size": [700, 600]}  # until the page has asked for its own
        self._played: tuple[Game, str] | None = None  # the last game from a page, and which page
        self._responses: deque[Any] = deque()
        setting = {"words": {self._code: words_in(language)}, "art": self._call("sprites")}
        super().__init__(game=require(game, Game, "the game"), _setting=setting)
        self.on_msg(self._receive)

    def _call(self, method: str, **params: Any) -> Any:
        params["language"] = self._code
        request = {"jsonrpc": "2.0", "id": 0, "method": method, "params": params}
        response = self._answerer.answer(request)
        if "error" in response:
            raise ScorpionError(response["error"]["message"])
        return response["result"]

    @traitlets.observe("game")
    def _redraw(self, change: Any) -> None:
        code = self.game.to_code()
        scene = self._call("state", game=code) | {
            "game": _CURRENT_GAME,
            "about": self._call("describe", game=code),
            "layout": self._call("layout", game=code, **self._fit),
            "by": self._played[1] if self._played and self._played[0] is self.game else None,
            "revision": self._scene.get("revision", 0) + 1,
        }
        self._send_scene(scene)
        self._scene = scene

    def _send_scene(self, scene: dict[str, Any]) -> None:
        """Send it with what gives the hidden cards away, so that the page can keep the game."""
        self.send({"scene": scene | {"game": self.game.to_code(), "save": self.game.to_dict()}})

    def _receive(self, widget: object, message: dict[str, Any], buffers: object) -> None:
        """Each message gets the responses that are ready, so the page can poll for a search's."""
        match message:
            case {"game": code, "by": page}:
                self._played = Game.from_code(code), page
                self.game = self._played[0]
            case {"wants": "scene"}:
                self._send_scene(self._scene)
            case {"method": _}:
                self._start(message)
        self.send({"responses": [self._responses.popleft() for _ in range(len(self._responses))]})

    def _start(self, request: dict[str, Any]) -> None:
        method, params = request["method"], request["params"]
        if params.get("game") == _CURRENT_GAME:
            params["game"] = self.game.to_code()
        if method == "layout":
            self._fit = {key: params[key] for key in ("size", "min_step")}
        work = self._answerer.accept(request)

        def finish() -> None:
            # It does not send the response, since some notebooks drop what a thread sends.
            if response := work():
                self._responses.append(response)

        if not METHODS[method].is_search:
            return finish()
        try:
            Thread(target=finish, daemon=True).start()
        except RuntimeError:  # Pyodide has no threads
            finish()
