"""Outlines of Chinese characters, from Noto Serif CJK Bold."""

from enum import Enum
from functools import cache
from pathlib import Path

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont
from svg import transformed

COLLECTION = Path("/usr/share/fonts/opentype/noto/NotoSerifCJK-Bold.ttc")


class Region(Enum):
    """Whose character forms to use, as an index into the font collection."""

    JAPAN = 0
    TAIWAN = 3


@cache
def _font(region: Region) -> TTFont:
    if not COLLECTION.exists():
        raise SystemExit(f"{COLLECTION} is missing: install fonts-noto-cjk")
    return TTFont(COLLECTION, fontNumber=region.value, lazy=True)


def outline(character: str, region: Region, size: float, x: float, y: float) -> str:
    """The character's path, `size` units to the em, with its ink centred on (x, y)."""
    font = _font(region)
    glyphs = font.getGlyphSet()
    glyph = glyphs[font.getBestCmap()[ord(character)]]
    path, ink = SVGPathPen(glyphs), BoundsPen(glyphs)
    glyph.draw(path)
    glyph.draw(ink)
    left, bottom, right, top = ink.bounds
    scale = size / font["head"].unitsPerEm
    dx, dy = x - scale * (left + right) / 2, y + scale * (bottom + top) / 2
    return transformed(path.getCommands(), (scale, 0, 0, -scale, dx, dy))
