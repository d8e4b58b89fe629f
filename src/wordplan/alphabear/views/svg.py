"""An Alphabear plan as SVG."""

from wordplan.alphabear.views.diagram import Diagram
from wordplan.core import svg
from wordplan.core.svg import CELL

FILLS = {
    "tile": svg.TILE_COLOUR,
    "ice": "#c9f0f7",
    "lost": "#b9b9b9",
    "hidden": "#dbe4ee",
    "cleared": "#e6f4e1",
    "stone": svg.STONE_COLOUR,
}
AIM_STYLE = 'r="5" fill="#c1121f" stroke="white" stroke-width="2"'


def plan_svg(diagram: Diagram) -> str:
    """Draw a diagram as an SVG document, with its turns listed below the board."""
    shapes = []
    for place, square in enumerate(diagram.squares):
        cell = divmod(place, diagram.width)
        if square.look != "void":
            shapes.append(svg.square(*cell, square.colour if square.turn else FILLS[square.look]))
        if square.look in ("tile", "ice", "lost", "hidden"):
            shapes.append(svg.text(*cell, drop=32, size=22, words=square.text))
        if square.aimed:
            centre = f'cx="{cell[1] * CELL + 11}" cy="{cell[0] * CELL + 11}"'  # near its corner
            shapes.append(f"<circle {centre} {AIM_STYLE}/>")
        if square.turn or square.look == "lost":
            when = f"tap {square.order}" if square.order else f"turn {square.turn}"
            shapes.append(svg.text(*cell, drop=52, size=12, words=when if square.turn else "stone"))
    captions = [*diagram.captions]
    if (box := diagram.rectangle).area:
        top, left, bottom, right = (CELL * edge for edge in box)
        outline = f"M{left} {top}H{right}V{bottom}H{left}Z"
        shapes.append(f'<path d="{outline}" fill="none" stroke="#1a7f37" stroke-width="5"/>')
        captions.append(f"Rectangle: {box.area} cells")
    # The rows are rounded up, since the last may be short.
    return svg.page(diagram.width, -(-len(diagram.squares) // diagram.width), shapes, captions)
