"""All the Python of the web game. The page calls these methods, with JSON both ways."""

import json

import attrs

from scorpion import VARIANTS, Game, ScorpionError, View, pack, solver
from scorpion.svg import render_card


class Table:
    """Holds the game, and answers at once."""

    game = None
    language = "en"

    def configure(self, language, four_colours):
        self.language = language
        draw = {"language": language, "four_colours": four_colours}
        return {
            "variants": {name: variant.describe(language) for name, variant in VARIANTS.items()},
            "back": render_card(None, **draw),
            "faces": {str(card): render_card(card, **draw) for card in pack()},
            "names": {str(card): card.describe(language) for card in pack()},
        }

    def load(self, save):
        self.game = Game.from_json(save)
        return self.state()

    def deal(self, rules, number):
        self.game = Game.new(variant_from(rules), int(number) if number else None)
        return self.state()

    def restart(self):
        self.game = self.game.restart()
        return self.state()

    def play(self, move):
        if refusal := self.game.tableau.refusal(move):
            return {"refusal": refusal.describe(self.language)}
        events = self.game.tableau.events(move)
        self.game = self.game.play(move)
        return self.state(events, self.game.moves[-1].describe(self.language))

    def undo(self):
        self.game = self.game.undo()
        return self.state(self.game.tableau.events(self.game.undone[0]))

    def redo(self):
        events = self.game.tableau.events(self.game.undone[0])
        self.game = self.game.redo()
        return self.state(events)

    def state(self, events=(), said=""):
        view = self.game.tableau.view()
        face_up = [*view.reserve, *(card for column in view.columns for card in column.face_up)]
        return {
            "view": view.to_dict(),
            "events": [event.to_dict() for event in events],
            "said": said,
            "title": view.variant.describe(self.language),
            "verdict": view.status.describe(self.language),
            "cards": {str(card): about(view, card) for card in face_up},
            "moves": len(self.game.moves),
            "can_undo": self.game.can_undo,
            "can_redo": self.game.can_redo,
            "save": self.game.to_json(),
        }


class Thinker:
    """Searches, in a worker of its own, so that play goes on meanwhile."""

    def hint(self, view, language):
        found = solver.hint(View.from_dict(view), effort=solver.DEFAULT_EFFORT // 2)
        return found and found.to_dict(language)

    def winnable(self, rules, start):
        first = int(start) if start else None
        return str(solver.winnable_deal(variant_from(rules), first, budget=3000, tries=200))

    def finish(self, save):
        return [
            str(move)
            for move in solver.auto_finish(Game.from_json(save).tableau, budget=3000) or ()
        ]

    def slip(self, save):
        point = solver.point_of_no_return(Game.from_json(save), budget=5000)
        return point and point.index


def variant_from(rules):
    return attrs.evolve(
        VARIANTS[rules["variant"]],
        reserve_rule=rules["reserve_rule"],
        completed_runs=rules["completed_runs"],
    )


def about(view, card):
    tap = view.tap_move(card)
    return {
        "stack": [str(other) for other in view.stack_from(card)],
        "targets": view.drop_targets(card),
        "tap": tap and str(tap),
    }


def call(service, method, arguments):
    try:
        return json.dumps({"result": getattr(service, method)(*json.loads(arguments))})
    except ScorpionError as error:
        return json.dumps({"error": str(error)})
