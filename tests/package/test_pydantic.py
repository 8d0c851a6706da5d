"""Our values as fields of a pydantic model, and in FastAPI's OpenAPI."""

import json
import subprocess
import sys

import jsonschema
import pytest
from fastapi import FastAPI
from pydantic import BaseModel, TypeAdapter, ValidationError
from support import COLUMN_RULES

from scorpion import SPIDER, YUKON, Action, Card, Game, Move, Tableau, ToCell, Variant, View


class Everything(BaseModel):
    card: Card
    moves: list[Action]
    variant: Variant
    tableau: Tableau
    view: View
    game: Game | None = None


def everything(variant):
    table = variant.deal(2)
    moves = [*table.legal_moves(), *map(Move.parse, ["5S>cell", "5S#2>foundation", "reserve"])]
    view = table.view(known=table.columns[2].face_down[:1])
    game = Game.new(variant, 2).play(moves[0])
    return Everything(
        card=variant.cards[-1], moves=moves, variant=variant, tableau=table, view=view, game=game
    )


@pytest.mark.parametrize("variant", [SPIDER, YUKON, *COLUMN_RULES.values()], ids=lambda v: v.name)
@pytest.mark.filterwarnings("error")
def test_a_model_reads_back_equal_and_fits_its_own_schema(variant):
    model = everything(variant)
    text = model.model_dump_json()
    assert Everything.model_validate_json(text) == Everything(**model.model_dump()) == model
    for mode in ("validation", "serialization"):
        jsonschema.validate(json.loads(text), Everything.model_json_schema(mode=mode))


def test_the_forms_are_our_own():
    model = everything(SPIDER)
    data = model.model_dump(mode="json")
    assert (data["card"], data["moves"][-1]) == ("KS#2", "reserve")
    for name in ("variant", "tableau", "view", "game"):
        assert data[name] == getattr(model, name).to_dict()


@pytest.mark.parametrize("kind", [Card, Move, Action, Variant, Tableau, View, Game])
@pytest.mark.parametrize("bad", ["nonsense", 5, None, [], {"version": 1}, ToCell, SPIDER.cards])
def test_bad_input_is_a_validation_error(kind, bad):
    with pytest.raises(ValidationError):
        TypeAdapter(kind).validate_python(bad)


def test_a_table_does_not_pass_for_a_view_nor_the_deal_for_a_move():
    with pytest.raises(ValidationError, match="this is a Tableau, and not a View"):
        TypeAdapter(View).validate_python(SPIDER.deal(1))
    with pytest.raises(ValidationError, match="this is a DealReserve, and not a Move"):
        TypeAdapter(Move).validate_python("reserve")


def test_openapi_has_a_real_schema_for_each():
    app = FastAPI()

    @app.post("/")
    def echo(body: Everything) -> Everything:
        return body

    schemas = app.openapi()["components"]["schemas"]
    assert "$defs" not in json.dumps(schemas)
    assert "builds_on" in schemas["Variant"]["properties"]
    assert "legal_moves" in schemas["View"]["required"]
    assert not jsonschema.Draft202012Validator(schemas["Card"]).is_valid("5X")


def test_the_library_does_not_import_pydantic():
    code = "import scorpion, sys; print([name for name in sys.modules if 'pydantic' in name])"
    found = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert found.strip() == "['scorpion._base.pydantic_field']"


@pytest.mark.parametrize("text", ["5S>7", "5S>cell", "reserve"])
def test_the_schema_of_one_kind_of_move_takes_no_other(text):
    validator = jsonschema.Draft202012Validator(TypeAdapter(Move).json_schema())
    assert validator.is_valid(text) == (text == "5S>7")
