"""Path geometry and the markup of a sprite."""

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path

Matrix = tuple[float, float, float, float, float, float]

NAMESPACE = "http://www.w3.org/2000/svg"


def number(value: float, digits: int = 1) -> str:
    # Adding zero turns a rounded -0.0 into 0.0.
    return f"{round(value, digits) + 0.0:g}"


def transformed(path: str, matrix: Matrix) -> str:
    """Move the coordinates themselves, so that strokes keep their width."""
    pen = SVGPathPen(None, ntos=number)
    parse_path(path, TransformPen(pen, matrix))
    return str(pen.getCommands())


def scaling(scale: float, dx: float = 0, dy: float = 0) -> Matrix:
    """Scale about the centre of the square, then shift."""
    offset = 50 * (1 - scale)
    return (scale, 0, 0, scale, offset + dx, offset + dy)


def circle(x: float, y: float, radius: float) -> str:
    left, right, middle = number(x - radius), number(x + radius), number(y)
    arc = f"A{radius:g} {radius:g} 0 0 1"
    return f"M{left} {middle}{arc} {right} {middle}{arc} {left} {middle}Z"


def element(tag: str, *children: str, **attributes: str | float) -> str:
    """Write an element; an underscore in an attribute's name becomes a hyphen."""
    opening = tag + "".join(
        f' {name.replace("_", "-")}="{value}"' for name, value in attributes.items()
    )
    return f"<{opening}>{''.join(children)}</{tag}>" if children else f"<{opening}/>"


def rounded(*children: str) -> str:
    return element("g", *children, stroke_linejoin="round", stroke_linecap="round")


class Sprite:
    """Named symbols, and the outlines that they share."""

    def __init__(self) -> None:
        self._outline_ids: dict[str, str] = {}
        self._symbols: list[str] = []

    def paint(
        self, path: str, fill: str = "none", stroke: str = "none", width: float = 0
    ) -> str:
        """Markup that paints a path, which is stored once however often it is used."""
        outline_id = self._outline_ids.setdefault(path, f"_{len(self._outline_ids)}")
        # Fill and stroke are always set, or they would be inherited from the page.
        paints = {"href": f"#{outline_id}", "fill": fill, "stroke": stroke}
        if width:
            paints["stroke_width"] = number(width)
        return element("use", **paints)

    def add(self, name: str, *children: str, width: int = 100) -> None:
        self._symbols.append(
            element("symbol", rounded(*children), id=name, viewBox=f"0 0 {width} 100")
        )

    def markup(self, notice: str) -> str:
        outlines = [
            element("path", id=outline_id, d=path)
            for path, outline_id in self._outline_ids.items()
        ]
        lines = [f"<!-- {notice} -->", "<defs>", *outlines, "</defs>", *self._symbols]
        return element("svg", "\n", "\n".join(lines), "\n", xmlns=NAMESPACE) + "\n"
