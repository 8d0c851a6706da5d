"""A JSON back end that keeps the hidden cards to itself: python examples/backend.py [PORT]

Try it at http://127.0.0.1:8000/docs. Each route is one call of the protocol, whose `game` stays on
the server. Undo lets a player look under a card, so leave it out of a contest.

The daily deal works the other way: the player gets the game, and the server checks a claimed win
with `verify`, which is `Game.is_win_from`. The player may have undone moves, or asked a solver.
"""

import asyncio
import datetime
import json
import secrets
import sys
from collections import OrderedDict
from importlib.resources import files

import uvicorn
from fastapi import FastAPI, HTTPException
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from scorpion import WASP, Game, Language
from scorpion.rpc import handle

MAX_GAMES = 10_000
MAX_BODY_BYTES = 2000
HINT_SECONDS = 0.5

SCHEMA = files("scorpion").joinpath("schema.json").read_text("utf-8")
DEFINITIONS = json.loads(SCHEMA.replace("#/$defs/", "#/components/schemas/"))["$defs"]
VIEW, EVENT, REFUSAL, HINT = (
    {"$ref": f"#/components/schemas/{name}"} for name in ("view", "event", "refusal", "hint")
)
TEXT, BOOLEAN, NULL = {"type": "string"}, {"type": "boolean"}, {"type": "null"}


def holding(**fields):
    """For the OpenAPI document: a response that is an object with these fields."""
    schema = {"type": "object", "properties": fields, "required": list(fields)}
    return {"content": {"application/json": {"schema": schema}}}


CHANGE = holding(events={"type": "array", "items": EVENT}, view=VIEW)
FAILURES = {413: {"content": {"text/plain": {"schema": TEXT}}}, "4XX": holding(detail=TEXT)}


class NewGame(BaseModel, extra="forbid"):
    variant: str = "scorpion"


class Play(BaseModel, extra="forbid"):
    move: str


class Claim(BaseModel, extra="forbid"):
    game: str


class CallError(Exception):
    """Its argument is the protocol's error."""


def call(method, **params):
    response = handle({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
    if "error" in response:
        raise CallError(response["error"])
    return response["result"]


def daily_deal(day):
    """Every server deals the same, so nothing is stored. Most deals of Wasp can be won."""
    return Game.new(WASP, seed=day).to_code()


def create_app():
    app = FastAPI(title="Scorpion", max_body_size=MAX_BODY_BYTES, responses=FAILURES)
    games = OrderedDict()  # each one's code; the handlers are async, so one at a time touches this

    def find(game_id):
        if game_id not in games:
            raise HTTPException(404, "there is no such game")
        games.move_to_end(game_id)
        return games[game_id]

    def change(game_id, method, **params):
        state = call(method, game=find(game_id), **params)
        games[game_id] = state["game"]
        return {"events": state["events"], "view": state["view"]}

    @app.exception_handler(CallError)
    async def failed(request, error):
        (fault,) = error.args
        if fault["code"] == 1:
            return JSONResponse({"refusal": fault["data"]}, 409)
        return JSONResponse({"detail": fault["message"]}, 400 if fault["code"] == -32602 else 500)

    @app.exception_handler(RequestValidationError)
    async def bad_request(request, error):
        # FastAPI's own answer repeats the input, and fails on one such as NaN.
        faults = [f"{fault['loc'][-1]!a}: {fault['msg']}" for fault in error.errors()]
        return JSONResponse({"detail": "; ".join(faults)}, 422)

    @app.post("/games", status_code=201, responses={201: holding(id=TEXT, view=VIEW)})
    async def new_game(body: NewGame | None = None):
        # The player never picks or sees the deal number, which gives away every card.
        state, game_id = call("new", variant=body and body.variant), secrets.token_urlsafe()
        if len(games) >= MAX_GAMES:
            games.popitem(last=False)  # the one that has lain untouched the longest
        games[game_id] = state["game"]
        return {"id": game_id, "view": state["view"]}

    @app.get("/games/{game_id}", responses={200: holding(view=VIEW)})
    async def look(game_id: str):
        return {"view": call("state", game=find(game_id))["view"]}

    @app.post("/games/{game_id}/moves", responses={200: CHANGE, 409: holding(refusal=REFUSAL)})
    async def play(game_id: str, body: Play, language: Language = Language.ENGLISH):
        return change(game_id, "play", move=body.move, language=language)

    @app.post("/games/{game_id}/undo", responses={200: CHANGE})
    async def undo(game_id: str):
        return change(game_id, "undo")

    @app.get("/games/{game_id}/hint", responses={200: holding(hint={"anyOf": [HINT, NULL]})})
    async def suggest(game_id: str, language: Language = Language.ENGLISH):
        params = {"game": find(game_id), "language": language, "time_limit": HINT_SECONDS}
        return {"hint": await asyncio.to_thread(call, "hint", **params)}

    @app.get("/daily/{day}", responses={200: holding(game=TEXT)})
    async def daily(day: datetime.date):
        return {"game": daily_deal(day)}

    @app.post("/daily/{day}/wins", responses={200: holding(valid=BOOLEAN)})
    async def claim_win(day: datetime.date, body: Claim):
        return await asyncio.to_thread(call, "verify", game=body.game, start=daily_deal(day))

    app.openapi()["components"]["schemas"] |= DEFINITIONS
    return app


if __name__ == "__main__":
    uvicorn.run(create_app(), host="127.0.0.1", port=int(sys.argv[1]) if sys.argv[1:] else 8000)
