"""A JSON back end that keeps the hidden cards to itself: python examples/backend.py [PORT]

Try it at http://127.0.0.1:8000/docs. Each `Game` stays on the server, and the player gets its
`View`. Undo lets a player look under a card, so leave it out of a contest.

The daily deal works the other way: the player gets the whole `Game`, and the server checks a
claimed win with `is_win_from`. The player may have undone moves, or asked a solver.
"""

import asyncio
import datetime
import secrets
import sys
from collections import OrderedDict

import uvicorn
from fastapi import FastAPI, HTTPException
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from scorpion import WASP, Action, Game, Language, ScorpionError, View, find_variant
from scorpion.solver import hint

MAX_GAMES = 10_000
MAX_BODY_BYTES = 10_000
HINT_SECONDS = 0.5


class NewGame(BaseModel, extra="forbid"):
    variant: str = "scorpion"


class Play(BaseModel, extra="forbid"):
    move: Action


class Daily(BaseModel, extra="forbid"):
    game: Game


class Table(BaseModel):
    id: str
    view: View
    events: list[dict] = []


class Advice(BaseModel):
    move: Action
    message: str


class Failure(BaseModel):
    detail: str


def create_app():
    app = FastAPI(
        title="Scorpion", max_body_size=MAX_BODY_BYTES, responses={"4XX": {"model": Failure}}
    )
    games = OrderedDict()  # the handlers are async, so one at a time touches this

    def find(game_id):
        if game_id not in games:
            raise HTTPException(404, "there is no such game")
        games.move_to_end(game_id)
        return games[game_id]

    def go_on_to(game_id, game):
        events = [event.to_dict() for event in games[game_id].tableau.events_to(game.tableau)]
        games[game_id] = game
        return Table(id=game_id, view=game.tableau.view(), events=events)

    @app.exception_handler(ScorpionError)
    async def failed(request, error):
        return JSONResponse({"detail": str(error)}, 400)

    @app.exception_handler(RequestValidationError)
    async def bad_request(request, error):
        # FastAPI's own answer repeats the input, and fails on one such as NaN.
        faults = [f"{fault['loc'][-1]!a}: {fault['msg']}" for fault in error.errors()]
        return JSONResponse({"detail": "; ".join(faults)}, 422)

    @app.post("/games", status_code=201)
    async def new_game(body: NewGame | None = None) -> Table:
        # The player never picks or sees the deal number, which gives away every card.
        game, game_id = Game.new(find_variant((body or NewGame()).variant)), secrets.token_urlsafe()
        if len(games) >= MAX_GAMES:
            games.popitem(last=False)  # the one that has lain untouched the longest
        games[game_id] = game
        return await look(game_id)

    @app.get("/games/{game_id}")
    async def look(game_id: str) -> Table:
        return Table(id=game_id, view=find(game_id).tableau.view())

    @app.post("/games/{game_id}/moves")
    async def play(game_id: str, body: Play, language: Language = Language.ENGLISH) -> Table:
        if refusal := find(game_id).tableau.refusal(body.move):
            raise HTTPException(409, refusal.describe(language))
        return go_on_to(game_id, find(game_id).play(body.move))

    @app.post("/games/{game_id}/undo")
    async def undo(game_id: str) -> Table:
        return go_on_to(game_id, find(game_id).undo())

    @app.get("/games/{game_id}/hint")
    async def suggest(game_id: str, language: Language = Language.ENGLISH) -> Advice | None:
        found = await asyncio.to_thread(hint, find(game_id).tableau.view(), time_limit=HINT_SECONDS)
        return found and Advice(move=found.move, message=found.describe(language))

    @app.get("/daily/{day}")
    def daily(day: datetime.date) -> Daily:
        """Every server deals the same, so nothing is stored. Most deals of Wasp can be won."""
        return Daily(game=Game.new(WASP, seed=day))

    @app.post("/daily/{day}/wins")
    def claim_win(day: datetime.date, body: Daily) -> bool:
        return body.game.is_win_from(daily(day).game.start)

    return app


if __name__ == "__main__":
    uvicorn.run(create_app(), host="127.0.0.1", port=int(sys.argv[1]) if sys.argv[1:] else 8000)
