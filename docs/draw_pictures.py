"""Draw the manual's pictures: python docs/draw_pictures.py"""

from pathlib import Path

from scorpion import SCORPION, Game, Tableau
from scorpion.solver import solve
from scorpion.svg import render


def pictures():
    lesson = Tableau.parse("1: 9C 4H KD 2S\n2: TC", partial=True)
    stuck = Game.new(SCORPION, 4)
    while not stuck.tableau.is_legal("reserve"):
        stuck = stuck.play(stuck.tableau.progress_moves()[0])
    scenes = {
        "deal": (SCORPION.deal(1), {}),
        "move": (lesson, {"highlight": ["9C", "TC"], "arrows": ["9C>2"]}),
        "king": (lesson.play("9C>2"), {"highlight": ["KD"], "arrows": ["KD>1"]}),
        "reserve": (stuck, {"arrows": ["reserve"]}),
        "won": (Game(SCORPION.deal(5), solve(SCORPION.deal(5)).moves), {}),
    }
    yield "first-move.svg", render(SCORPION.deal(1), highlight=["5S", "6S"], arrows=["5S>7"])
    for name, (position, options) in scenes.items():
        for language in ("en", "nb"):
            yield f"{name}-{language}.svg", render(position, language=language, **options)


if __name__ == "__main__":
    for name, picture in pictures():
        Path(__file__).with_name("pictures").joinpath(name).write_text(picture, "utf-8")
