"""The table as a notebook widget.

Calls and the game's code travel in messages, which no notebook stores. The synchronised state is
what the player sees. With it the table is drawn even while a cell keeps the kernel busy.
"""

from threading import Thread
from typing import Any

import traitlets
from anywidget import AnyWidget

from .._base.errors import ScorpionError, require
from .._base.language import AnyLanguage, as_language, language_code
from .._game.game import Game
from ._answers import Answerer
from ._page import script
from ._words import words_in

#: Stands for the widget's game in a call, since a scene must not hold its code.
_PRESENT = ""


class Table(AnyWidget):
    """What `scorpion.web.table` gives."""

    _esm = script("widget", {})
    game = traitlets.Instance(Game)
    _setting = traitlets.Dict().tag(sync=True)
    _scene = traitlets.Dict().tag(sync=True)

    def __init__(self, game: Game, language: AnyLanguage) -> None:
        self._code = language_code(language)
        self._answerer = Answerer({self._code: as_language(language)})
        self._fit: dict[str, Any] = {"size": [700, 600]}  # until the page has asked for its own
        self._played: tuple[Game, str] | None = None  # the last game from a page, and which page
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
        game = self.game.to_code()
        self._scene = self._call("state", game=game) | {
            "game": _PRESENT,
            "about": self._call("describe", game=game),
            "layout": self._call("layout", game=game, **self._fit),
            "by": self._played[1] if self._played and self._played[0] is self.game else None,
        }

    def _receive(self, widget: object, message: dict[str, Any], buffers: object) -> None:
        if "by" in message:
            self._played = Game.from_code(message["game"]), message["by"]
            self.game = self._played[0]
            return
        params = message["params"]
        if params.get("game") == _PRESENT:
            params["game"] = self.game.to_code()
        if message["method"] == "layout":
            self._fit = {key: params[key] for key in ("size", "min_step")}
        Thread(target=self._answer, args=[message], daemon=True).start()

    def _answer(self, request: dict[str, Any]) -> None:
        if response := self._answerer.answer(request):
            self.send(response)
