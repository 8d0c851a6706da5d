"""Draw the manual's pictures: python docs/draw_pictures.py"""

from pathlib import Path

from scorpion import SCORPION, Tableau
from scorpion.svg import render


def pictures():
    lesson = Tableau.parse("1: 9C 4H KD 2S\n2: TC", partial=True)
    stuck = SCORPION.deal(97)  # no card can move
    runs = (" ".join(rank + suit for rank in "KQJT98765432A") for suit in "SHCD")
    won = Tableau.parse("1: {}\n2:\n3: {}\n4: {}\n5:\n6: {}\n7:".format(*runs))
    scenes = {
        "deal": (SCORPION.deal(1), {}),
        "move": (lesson, {"highlight": ["9C", "TC"], "arrows": ["9C>2"]}),
        "king": (lesson.play("9C>2"), {"highlight": ["KD"], "arrows": ["KD>1"]}),
        "reserve": (stuck, {"arrows": ["reserve"]}),
        "won": (won, {}),
    }
    yield "first-move.svg", render(SCORPION.deal(1), highlight=["5S", "6S"], arrows=["5S>7"])
    for name, (position, options) in scenes.items():
        for language in ("en", "nb"):
            yield f"{name}-{language}.svg", render(position, language=language, **options)


if __name__ == "__main__":
    for name, picture in pictures():
        Path(__file__).with_name("pictures").joinpath(name).write_text(picture, "utf-8")
