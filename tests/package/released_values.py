"""Values of every public kind. Those for a release are made through its own API alone.

Run by a release, this file stores them: python tests/package/released_values.py FOLDER
The folder is named for the release.
"""

import importlib
import inspect
import json
import pickle
import sys
from pathlib import Path

import attrs

import scorpion
from scorpion import SCORPION, VARIANTS, Card, Game, Move, Suit, Tableau, pack, solver

HEARTS = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H"


def locks():
    return VARIANTS["little-scorpion"].replace(
        name="locks",
        lift_rule=lambda card, column: str(card) != "9H",
        drop_rule=lambda card, column: column != 5,
        column_fill_rule=lambda card, column: column == 0 or card.rank.value == 13,
    )


def peeked():
    return locks().deal(1).view(known=["9C", "KC"])


def games(release):
    removing = attrs.evolve(SCORPION, reserve_rule="any-time", completed_runs="remove")
    house = attrs.evolve(
        SCORPION, name="queens", cards=pack(2, [Suit.CLUBS, Suit.HEARTS]), fill_rule=lambda c: True
    )
    rules = [*list(VARIANTS.values())[:8], removing, house, attrs.evolve(house, name="wasp")]
    for number, variant in enumerate(rules, 31995):
        game = Game.new(variant, number)
        for turn in range(12):
            if moves := game.tableau.legal_moves():
                game = game.play(moves[-turn % len(moves)])
        yield game.undo() if game.can_undo else game
    text = f"1: [3C] {HEARTS}\n2: [4C] AH\nreserve: [2C]"
    yield Game(Tableau.parse(text, removing, partial=True), ["AH>1", "reserve"])
    if release >= (0, 2):
        by_suit = SCORPION.build_rule
        fields = SCORPION.replace(
            name="fields", carry_rule=by_suit, run_rule=by_suit, cells=2, deal_size=1
        )
        later = [*list(VARIANTS.values())[8 : 13 if release == (0, 2) else 14], fields]
        later += list(VARIANTS.values())[14:21] if release >= (0, 4) else []
        later += [locks()] if release >= (0, 5) else []
        for number, variant in enumerate(later, 31998):
            game = Game.new(variant, number)
            for turn in range(12):
                if moves := game.tableau.legal_moves():
                    game = game.play(moves[-turn % len(moves)])
            yield game


def events(game):
    tableau = game.start
    for move in game.moves:
        yield from tableau.events(move)
        tableau = tableau.play(move)


def values(release):
    game, *_, ending = games((0, 1))
    tableau, card, move = game.tableau, Card.parse("5S#2"), Move.parse("5S>7")
    tally = solver.Tally(1, 2, 3)
    enums = [
        kind
        for module in (scorpion, solver)
        for kind in map(module.__dict__.get, sorted(module.__all__))
        if isinstance(kind, type) and hasattr(kind, "__members__")
    ]
    return {
        **{kind.__name__: next(iter(kind)) for kind in enums},
        "games": list(games(release)),
        "cards and moves": [card, move, scorpion.DealReserve()],
        "positions": [tableau, tableau.view(), ending.tableau, ending.tableau.view()],
        "parts": [tableau.columns[0], tableau.view().columns[0], scorpion.Place(None, 1)],
        "rules": [SCORPION, SCORPION.build_rule, SCORPION.fill_rule],
        "events": [*events(ending), scorpion.GameWon()],
        "refusal": SCORPION.deal(1).refusal("5S>1"),
        "solver": [
            solver.Solution(solver.Verdict.WINNABLE, [move], 7),
            solver.Hint(move, solver.Advice.BUILDS, card, 1),
            solver.DeadEnd(solver.DeadEndReason.NO_PLACE, [card]),
            solver.TurningPoint(0, tableau, move, move, True),
            solver.SurveyResult(1, solver.Verdict.UNKNOWN, tally),
        ],
        **(values_since_0_2(ending, card, move, tally) if release >= (0, 2) else {}),
        **({"step": lessons_step(tableau, move)} if release >= (0, 3) else {}),
        **(
            {"foundations": [scorpion.ToFoundation(card), scorpion.Foundation(1)]}
            if release >= (0, 4)
            else {}
        ),
        **(values_since_0_5(move) if release >= (0, 5) else {}),
    }


def values_since_0_5(move):
    return {
        "locks": [locks().lift_rule, locks().deal(1).refusal("9H>1"), peeked()],
        "goal": solver.Solution(solver.Verdict.WINNABLE, [move], 7, has_goal=True, max_moves=8),
        "chances": solver.Remark(0, move, solver.Judgement.WAY_BACK, chance_before=0.5),
    }


def values_since_0_2(ending, card, move, tally):
    from scorpion import lessons, svg

    edited = ending.edit(ending.start, "wand")
    lesson = lessons.Lesson.parse("title: One\ndeal: 1\nmoves: {Go.} 5S>7 (7D>1 {Or so.}) JS>2")
    return {
        "cells": [scorpion.ToCell(card), scorpion.Cell(1)],
        "edits": [edited, edited.moves[-1], *ending.tableau.events_to(ending.start)],
        "coach": [
            solver.Grade(0.5, solver.Difficulty.EASY, 8),
            solver.Remark(0, move, solver.Judgement.MISTAKE, move, tally, tally),
        ],
        "pictures": [svg.Theme(), svg.layout(ending)],
        "lesson": lesson,
    }


def lessons_step(tableau, move):
    from scorpion import lessons

    return lessons.Step(move, tableau, 0, mark="!")


def errors():
    refusal = SCORPION.deal(1).refusal("5S>1")
    return [scorpion.ScorpionError("cause"), scorpion.IllegalMoveError(refusal)]


def written(release):
    """The JSON and the text of some games, as strings, so that the order of keys counts."""
    return [
        {
            "save": game.to_json(),
            "text": game.tableau.to_text(),
            "grid": str(game.tableau),
            "view text": game.tableau.view().to_text(),
            "view": json.dumps(game.tableau.view().to_dict()),
            "events": [json.dumps(event.to_dict()) for event in events(game)],
            "refusals": [
                json.dumps(refusal.to_dict("nb"))
                for move in ("reserve", "5C>1", "KH>2", "2H>9", "AH>AC")
                if (refusal := game.tableau.refusal(move))
            ],
            "hint": json.dumps(solver.Hint(Move.parse("5S>7"), solver.Advice.WINS).to_dict()),
        }
        for game in games(release)
    ]


def house_games():
    """Games of 0.3.0 under house rules whose names have since been built in."""
    spider = scorpion.Variant(
        name="spider",
        cards=pack(decks=2),
        column_heights=[6, 5, 5, 6, 5, 5, 6, 5, 5, 6],
        face_down_counts=[5, 4, 4, 5, 4, 4, 5, 4, 4, 5],
        reserve_size=50,
        deal_size=10,
        build_rule=lambda card, onto: card.rank.value + 1 == onto.rank.value,
        carry_rule=lambda c, onto: c.rank.value + 1 == onto.rank.value and c.suit is onto.suit,
        run_rule=lambda card, onto: card.suit is onto.suit,
        fill_rule=lambda card: True,
        reserve_rule="no-empty-column",
        completed_runs="remove",
    )
    yukon = VARIANTS["scorpion-tail"].replace(
        name="yukon",
        column_heights=[1, 6, 7, 8, 9, 10, 11],
        face_down_counts=range(7),
        reserve_size=0,
    )
    for variant in (
        spider,
        spider.replace(completed_runs="stay", reserve_rule="when-stuck"),
        yukon,
        yukon.replace(name="Russian Solitaire", completed_runs="remove"),
    ):
        game = Game.new(variant, 3)
        for _ in range(4):
            game = game.play(game.tableau.legal_moves()[-1])
        yield game


def stored_house_games():
    from scorpion.lessons import Lesson

    return [
        {
            "save": game.to_json(),
            "code": game.to_code(),
            "pickle": pickle.dumps((game, Lesson.from_game(game))).hex(),
            "text": game.tableau.to_text(),
            "view": game.tableau.view().to_dict(),
            "lesson": Lesson.from_game(game).to_text(),
        }
        for game in house_games()
    ]


def _parameters(function):
    """As in a signature, without types. A default that is not plain data is shown as dots."""
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return ""
    shown = [
        parameter.replace(annotation=parameter.empty)
        if parameter.default is parameter.empty
        or type(parameter.default) in (int, float, str, bool, type(None))
        or parameter.default == ()
        else parameter.replace(annotation=parameter.empty, default=...)
        for parameter in found
        if parameter.name != "self"
    ]
    return str(inspect.Signature(shown)).replace("Ellipsis", "...")


def public_names(modules):
    """Each public name, with its parameters if it can be called."""
    names = {}
    for module in map(importlib.import_module, modules):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            is_class = isinstance(value, type)
            called = inspect.isfunction(value) or (is_class and attrs.has(value))
            names[path] = _parameters(value) if called else ""
            if is_class:
                ours = [base for base in value.__mro__ if base.__module__.startswith("scorpion")]
                members = {member for base in ours for member in vars(base)}
                members |= set(attrs.fields_dict(value) if attrs.has(value) else ())
                members |= set(getattr(value, "__members__", ()))
                for member in (member for member in members if member[0] != "_"):
                    found = getattr(value, member, None)
                    is_method = inspect.isroutine(found) and callable(found)
                    names[f"{path}.{member}"] = _parameters(found) if is_method else ""
    return [path + names[path] for path in sorted(names)]


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    release = tuple(map(int, folder.name.split(".")[:2]))
    for protocol in (2, 5):
        stored = pickle.dumps((values(release), errors()), protocol)
        (folder / f"values-{protocol}.pickle").write_bytes(stored)
    (folder / "written.json").write_text(json.dumps(written(release), indent=1) + "\n")
    modules = ["scorpion", "scorpion.solver", "scorpion.svg", "scorpion.testing"]
    modules += ["scorpion.lessons"] * (release >= (0, 2)) + ["scorpion.rpc"] * (release >= (0, 3))
    modules += ["scorpion.web"] * (release >= (0, 4))
    (folder / "public-names.txt").write_text("\n".join(public_names(modules)) + "\n")
    # House rules whose names were free then.
    taken = ["scorpion-head", "how-they-run", "Farmer's Wife", "scorpion-one-suit", "Skorpionhode"]
    taken = {(0, 1): taken, (0, 2): ["little-scorpion", "Little Scorpion"]}.get(release, [])
    named = [Game.new(attrs.evolve(SCORPION, name=name), 3) for name in taken]
    stored = [[g.to_json(), g.start.to_text(), g.start.view().to_dict()] for g in named]
    (folder / "names-since-taken.json").write_text(json.dumps(stored) + "\n")
    if release >= (0, 5):
        forms = {"table": locks().deal(1).to_dict(), "view": peeked().to_dict(with_rules=True)}
        forms["view text"] = peeked().to_text()
        (folder / "positions.json").write_text(json.dumps(forms, indent=1) + "\n")
    if release == (0, 3):
        (folder / "house-rules.json").write_text(json.dumps(stored_house_games(), indent=1) + "\n")
