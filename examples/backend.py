"""A JSON back end that keeps the hidden cards to itself: python examples/backend.py [PORT]

Try it at http://127.0.0.1:8000/docs, or with client.ts. Only views, events, refusals and hints
leave the server. Undo lets a player look under a card, so leave it out of a contest.
"""

import asyncio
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

from scorpion import VARIANTS, Game, IllegalMoveError, Language, ScorpionError
from scorpion.solver import hint

MAX_GAMES = 10_000
MAX_BODY_BYTES = 2000
HINT_SECONDS = 0.5

SCHEMA = files("scorpion").joinpath("schema.json").read_text("utf-8")
DEFINITIONS = json.loads(SCHEMA.replace("#/$defs/", "#/components/schemas/"))["$defs"]
VIEW, EVENT, REFUSAL, HINT = (
    {"$ref": f"#/components/schemas/{name}"} for name in ("view", "event", "refusal", "hint")
)
TEXT = {"type": "string"}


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


def create_app():
    app = FastAPI(title="Scorpion", max_body_size=MAX_BODY_BYTES, responses=FAILURES)
    games = OrderedDict()  # the handlers are async, so only one at a time touches this

    def find(game_id):
        if game_id not in games:
            raise HTTPException(404, "there is no such game")
        games.move_to_end(game_id)
        return games[game_id]

    def change(game_id, game, events):
        games[game_id] = game
        return {"events": [e.to_dict() for e in events], "view": game.tableau.view().to_dict()}

    @app.exception_handler(ScorpionError)
    async def bad_input(request, error):
        return JSONResponse({"detail": str(error)}, 400)

    @app.exception_handler(RequestValidationError)
    async def bad_request(request, error):
        # FastAPI's own answer repeats the input, and fails on one such as NaN.
        faults = [f"{fault['loc'][-1]!a}: {fault['msg']}" for fault in error.errors()]
        return JSONResponse({"detail": "; ".join(faults)}, 422)

    @app.post("/games", status_code=201, responses={201: holding(id=TEXT, view=VIEW)})
    async def new_game(body: NewGame | None = None):
        name = (body or NewGame()).variant
        if name not in VARIANTS:
            raise HTTPException(400, f"the variant must be one of {', '.join(VARIANTS)}")
        if len(games) >= MAX_GAMES:
            games.popitem(last=False)  # the one that has lain untouched the longest
        # The player never picks or sees the deal number, which gives away every card.
        game_id = secrets.token_urlsafe()
        games[game_id] = Game.new(VARIANTS[name])
        return {"id": game_id, "view": games[game_id].tableau.view().to_dict()}

    @app.get("/games/{game_id}", responses={200: holding(view=VIEW)})
    async def look(game_id: str):
        return {"view": find(game_id).tableau.view().to_dict()}

    @app.post("/games/{game_id}/moves", responses={200: CHANGE, 409: holding(refusal=REFUSAL)})
    async def play(game_id: str, body: Play, language: Language = Language.ENGLISH):
        game = find(game_id)
        try:
            return change(game_id, game.play(body.move), game.tableau.events(body.move))
        except IllegalMoveError as error:
            return JSONResponse({"refusal": error.refusal.to_dict(language)}, 409)

    @app.post("/games/{game_id}/undo", responses={200: CHANGE})
    async def undo(game_id: str):
        game = find(game_id)
        earlier = game.undo()
        return change(game_id, earlier, game.tableau.events_to(earlier.tableau))

    @app.get(
        "/games/{game_id}/hint", responses={200: holding(hint={"anyOf": [HINT, {"type": "null"}]})}
    )
    async def suggest(game_id: str, language: Language = Language.ENGLISH):
        view = find(game_id).tableau.view()
        found = await asyncio.to_thread(hint, view, time_limit=HINT_SECONDS)
        return {"hint": found and found.to_dict(language)}

    app.openapi()["components"]["schemas"] |= DEFINITIONS
    return app


if __name__ == "__main__":
    uvicorn.run(create_app(), host="127.0.0.1", port=int(sys.argv[1]) if sys.argv[1:] else 8000)
