"""A JSON back end that keeps the hidden cards to itself: python examples/backend.py [PORT]

Try it at http://127.0.0.1:8000/docs. Only views, events and refusals leave the server.
"""

import secrets
import sys
from typing import Annotated

import uvicorn
from fastapi import Body, FastAPI, HTTPException
from fastapi.responses import JSONResponse

from scorpion import VARIANTS, Game, IllegalMoveError, Language, ScorpionError

MAX_GAMES = 10_000


def create_app():
    app = FastAPI(title="Scorpion")
    games = {}  # the handlers are async, so only one at a time touches this

    def find(game_id):
        if game_id not in games:
            raise HTTPException(404, "there is no such game")
        return games[game_id]

    @app.exception_handler(ScorpionError)
    async def bad_input(request, error):
        return JSONResponse({"detail": str(error)}, 400)

    @app.post("/games", status_code=201)
    async def new_game(variant: Annotated[str, Body(embed=True)] = "scorpion"):
        if variant not in VARIANTS:
            raise HTTPException(400, f"the variant must be one of {', '.join(VARIANTS)}")
        if len(games) >= MAX_GAMES:
            raise HTTPException(503, "the server is full")
        # The player never picks or sees the deal number, which gives away every card.
        game_id = secrets.token_urlsafe()
        games[game_id] = Game.new(VARIANTS[variant])
        return {"id": game_id, "view": games[game_id].tableau.view().to_dict()}

    @app.get("/games/{game_id}")
    async def look(game_id: str):
        return {"view": find(game_id).tableau.view().to_dict()}

    @app.post("/games/{game_id}/moves")
    async def play(
        game_id: str, move: Annotated[str, Body(embed=True)], language: Language = Language.ENGLISH
    ):
        game = find(game_id)
        try:
            games[game_id] = game.play(move)
        except IllegalMoveError as error:
            return JSONResponse({"refusal": error.refusal.to_dict(language)}, 409)
        return {
            "events": [event.to_dict() for event in game.tableau.events(move)],
            "view": games[game_id].tableau.view().to_dict(),
        }

    return app


if __name__ == "__main__":
    uvicorn.run(create_app(), host="127.0.0.1", port=int(sys.argv[1]) if sys.argv[1:] else 8000)
