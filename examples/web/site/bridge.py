"""All the Python of the web game. The page calls these methods, with JSON both ways."""

import json

import attrs

from scorpion import (
    SCORPION,
    VARIANTS,
    Card,
    Cell,
    DealReserve,
    Edit,
    Game,
    Language,
    Move,
    ScorpionError,
    ToCell,
    pack,
    solver,
)
from scorpion.svg import layout, render_card

READABLE = 0.35  # the strip of a card that holds its rank, as a share of its width
FINGER = 24  # pixels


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

    def first_deal(self):
        return self.become(Game.new(SCORPION, solver.winnable_deal(SCORPION)))

    def deal(self, rules, number):
        return self.become(Game.new(variant_from(rules), int(number) if number else None))

    def load(self, save, played=None):
        game = Game.from_json(save)
        for _ in game.moves[played:] if played is not None else ():
            game = game.undo()
        return self.become(game)

    def unpack(self, code):
        return Game.from_code(code).to_json()

    def code(self):
        return self.game.to_code()

    def restart(self):
        return self.become(self.game.restart())

    def undo(self):
        return self.become(self.game.undo() if self.game.can_undo else self.game)

    def redo(self):
        return self.become(self.game.redo() if self.game.can_redo else self.game)

    def tap(self, card):
        move = self.game.tableau.tap_move(Card.parse(card))
        return self.play(move) if move else {"stuck": card}

    def drop(self, card, lane):
        card = Card.parse(card)
        return self.play(ToCell(card) if lane.startswith("cell") else Move(card, int(lane)))

    def play(self, move):
        if refusal := self.game.tableau.refusal(move):
            return {"refusal": refusal.describe(self.language)}
        events = [event.to_dict() for event in self.game.tableau.events(move)]
        state = self.become(self.game.play(move))
        return state | {"events": events, "said": self.game.moves[-1].describe(self.language)}

    def become(self, game):
        self.game = game
        return self.state()

    def state(self):
        game, view = self.game, self.game.tableau.view()
        return {
            "view": view.to_dict(),
            "title": view.variant.describe(self.language),
            "rules": view.variant.describe_rules(self.language),
            "verdict": view.status.describe(self.language),
            "number": game.deal_number and str(game.deal_number),  # too large for JavaScript
            "start": str(hash(game.start)),
            "edited": any(isinstance(step, Edit) for step in game.moves),
            "must_deal": view.progress_moves() == (DealReserve(),),
            "moves": len(game.moves),
            "can_undo": game.can_undo,
            "can_redo": game.can_redo,
            "save": game.to_json(),
        }

    def arrange(self, width, height, touch):
        """A sprite for every card and space. A long column scrolls sooner than hide its ranks."""
        view = self.game.tableau.view()
        size = width, max(min(height, 500), height * 3 // 4)  # large cards would soon scroll
        step = max(READABLE * layout(view, size=size).boxes[0].width, FINGER * touch)
        table = layout(view, size=size, min_step=round(step))
        runs = {run[0]: run[::-1] for run in view.removed}
        return [
            sprite(view, box, card)
            for box in table.boxes
            for card in runs.get(box.card, [box.card])
        ]


class Thinker:
    """Searches, in a worker of its own, so that play goes on meanwhile."""

    def hint(self, save):
        view = Game.from_json(save).tableau.view()
        found = solver.hint(view, time_limit=2)
        return found and {"move": str(found.move), "text": in_each_language(found)}

    def find_deal(self, rules, difficulty, seed):
        wanted = {"seed": seed, "difficulty": difficulty, "budget": 3000, "time_limit": 60}
        return str(solver.winnable_deal(variant_from(rules), **wanted))

    def finish(self, save):
        moves = solver.auto_finish(Game.from_json(save).tableau, budget=3000)
        return [str(move) for move in moves or ()]

    def slip(self, save):
        point = solver.point_of_no_return(Game.from_json(save), budget=5000)
        return point and point.index

    def begin_review(self, save):
        self.remarks = solver.review(Game.from_json(save))

    def next_remark(self):
        remark = next(self.remarks, None)
        return remark and {
            "index": remark.index,
            "judgement": remark.judgement.value,
            "move": str(remark.better or remark.played),
            "text": in_each_language(remark),
        }


def variant_from(rules):
    return VARIANTS[rules.pop("variant")].replace(**rules)


def in_each_language(value):
    return {language: value.describe(language) for language in Language}


def sprite(view, box, card):
    """A lane is what the player picks from or drops on: a column, a cell or the reserve."""
    if isinstance(box.place, Cell):
        lane = f"cell{box.place.index}"
    elif box.place is None:
        lane = "removed"
    else:
        lane = "reserve" if box.place.column is None else str(box.place.column)
    return attrs.asdict(box, recurse=False) | {
        "card": card and str(card),
        "place": str(box.place),
        "lane": lane,
        "stack": [str(each) for each in view.stack_from(card) or [card]] if card else [],
        "targets": view.drop_targets(card) if card else [],
        "to_cell": bool(card) and view.is_legal(ToCell(card)),
    }


def call(service, method, arguments):
    try:
        return json.dumps({"result": getattr(service, method)(*json.loads(arguments))})
    except ScorpionError as error:
        return json.dumps({"error": str(error), "kind": "refused"})
