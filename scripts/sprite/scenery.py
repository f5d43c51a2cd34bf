"""What belongs to neither side: ice, Behemoth, the river's name and the site's icon."""

import figures
from characters import Region, outline
from sets import INK, IVORY, RIM
from svg import NAMESPACE, Sprite, element, rounded, scaling

ACCENT = "#2f6b5a"
DRAGON_GREEN = "#3f9b4f"
GOLD = "#ffd45e"


def add_ice(sprite: Sprite) -> None:
    cube = (
        "M13 34Q13 29 16 26L26 16Q29 13 34 13H80Q87 13 87 20V66Q87 71 84 74L74 84"
        "Q71 87 66 87H20Q13 87 13 80Z"
    )
    top = "M14.5 28L26 16Q29 13 34 13H80Q83 13 85 15L70 30H20Z"
    front = "M21 28H64Q72 28 72 36V79Q72 87 64 87H21Q13 87 13 79V36Q13 28 21 28Z"
    sprite.add(
        "ice",
        sprite.paint(cube, "#b7d5e1"),
        sprite.paint(top, "#edf6f9"),
        sprite.paint(front, "#d5e8ef"),
        sprite.paint("M23 51L36 38M23 64L49 38", stroke="#f8fcfd", width=3.5),
        sprite.paint(cube, stroke="#8db3c4", width=2),
    )


def add_behemoth(sprite: Sprite) -> None:
    horns, face = figures.BEHEMOTH_HORNS, figures.BEHEMOTH_FACE
    sprite.add(
        "behemoth",
        sprite.paint("".join(horns.shapes + face.shapes), stroke=RIM, width=7),
        sprite.paint("".join(horns.shapes), GOLD, INK, 3),
        sprite.paint("".join(face.shapes), DRAGON_GREEN, INK, 3),
        sprite.paint(figures.BEHEMOTH_EYES, GOLD, INK, 1.5),
        sprite.paint(face.marks, stroke=INK, width=3.5),
        sprite.paint(figures.BEHEMOTH_JAWS, INK, INK, 2),
        sprite.paint(figures.BEHEMOTH_FANGS, IVORY),
    )


def add_river(sprite: Sprite) -> None:
    for name, word in (("river-left", "楚河"), ("river-right", "漢界")):
        path = "".join(
            outline(character, Region.TAIWAN, 66, x, 50)
            for character, x in zip(word, (52, 148), strict=True)
        )
        sprite.add(name, sprite.paint(path, "currentColor"), width=200)


def favicon() -> str:
    parts = [element("rect", width=100, height=100, rx=22, fill=ACCENT)]
    for layer in figures.KNIGHT:
        moved = layer.moved(scaling(0.98, 3, -1))
        shape = "".join(moved.shapes)
        parts.append(
            element("path", d=shape, fill=IVORY, stroke=ACCENT, stroke_width=3)
        )
        if moved.marks:
            parts.append(
                element(
                    "path", d=moved.marks, fill="none", stroke=ACCENT, stroke_width=3
                )
            )
    icon = element("svg", rounded(*parts), xmlns=NAMESPACE, viewBox="0 0 100 100")
    return icon + "\n"
