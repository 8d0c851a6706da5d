"""What a user could store with several decks, typed with and without copy numbers.

Run by a release, this file stores it: python tests/package/several_decks.py FOLDER
"""

import json
import pickle
import re
import sys
from pathlib import Path

from scorpion import DOUBLE_SCORPION, SCORPION_ONE_SUIT, SPIDER_TWO_SUITS, Game, Tableau
from scorpion.lessons import Lesson


def faces(text):
    return re.sub("#[0-9]+", "", text)


def meaning(lesson):
    """What each step shows, in a form that does not depend on the numbers of copies."""
    return [
        [
            faces(step.tableau.to_text()),
            [repr(step.tableau.locate(arrow.card)) for arrow in step.arrows or ()],
            [repr(step.tableau.locate(card)) for card in step.highlight],
        ]
        for step in lesson.steps
    ]


def stored(text):
    game, notes = Game(Tableau.parse(text)), []
    for turn in range(25):
        if moves := game.tableau.progress_moves():
            game = game.play(moves[-turn % len(moves)])
            cards = [column.face_up[-1] for column in game.tableau.columns if column.face_up]
            card = cards[turn % len(cards)]
            exact = f"{faces(str(card))}#{card.deck}"
            notes.append(f"{game.moves[-1]} {{[%highlight {exact}] [%arrows {exact}>1]}}")
    lesson = f"{text}moves: {' '.join(notes)}"
    return {
        "typed": text,
        "start": game.start.to_text(),
        "end": game.tableau.to_text(),
        "save": game.to_json(),
        "typed save": json.dumps(game.to_dict() | {"start": text}),
        "code": game.to_code(),
        "pickle": pickle.dumps((game, Lesson.parse(lesson))).hex(),
        "typed lesson": lesson,
        "lesson": Lesson.parse(lesson).to_text(),
        "meaning": meaning(Lesson.parse(lesson)),
    }


if __name__ == "__main__":
    texts = [rules.deal(7).to_text() for rules in (DOUBLE_SCORPION, SCORPION_ONE_SUIT)]
    texts += [*map(faces, texts), faces(SPIDER_TWO_SUITS.deal(7).to_text())]
    path = Path(sys.argv[1]) / "several-decks.json"
    path.write_text(json.dumps(list(map(stored, texts)), separators=(",", ":")) + "\n")
