"""Drawing a diagram of the board in a terminal.

A *diagram* is a board as squares, each with its text and marks: see diagram.py.
"""

from rich.cells import cell_len
from rich.text import Text

from wordplan.alphabear.views.diagram import Diagram, Square
from wordplan.core.terminal.text import console


def draw(diagram: Diagram) -> None:
    """Print a diagram in columns of one width, with a box round the rectangle that scores."""
    labels = [_label(square) for square in diagram.squares]
    # Each column is `size` characters wide, after a gap of two in which the box's wall can stand.
    size = max([len(str(diagram.width)), *(cell_len(label.plain) for label in labels)])
    box = diagram.rectangle
    rows = [labels[at : at + diagram.width] for at in range(0, len(labels), diagram.width)]
    margin = len(str(len(rows))) if diagram.numbered else 0  # the width of the rows' numbers
    lines = []
    if diagram.numbered and rows:
        numbers = "".join(f"  {column + 1:<{size}}" for column in range(len(rows[0])))
        lines.append(Text(" " * (margin + 1) + numbers, "dim"))
    indent = " " * (margin + 1 + box.left * (size + 2))
    edge = "─" * ((box.right - box.left) * (size + 2) - 1)
    for number, row in enumerate(rows):
        if box.area and number == box.top:
            lines.append(Text(f"{indent}┌{edge}┐"))
        line = Text.assemble((f"{number + 1:>{margin}} " if margin else "", "dim"))
        for column, label in enumerate([*row, Text()]):  # one more, for the box's right wall
            wall = box.top <= number < box.bottom and column in (box.left, box.right)
            line += Text("│ " if wall else "  ") + label + " " * (size - cell_len(label.plain))
        lines.append(line)
        if box.area and number + 1 == box.bottom:
            lines.append(Text(f"{indent}└{edge}┘"))
    for line in lines:
        line.rstrip()
    console().print(Text("\n").join(lines), soft_wrap=True)


def _label(square: Square) -> Text:
    """Give a square's text with its marks and colour. The marks are enough without colour."""
    text = ("◎" if square.aimed else "") + square.text
    if square.doubtful:
        return Text.assemble((f"{text}(?)", "black on yellow"))
    if square.turn:
        when = square.tag or square.order or square.turn
        return Text.assemble((f"{text}→{when}", f"black on {square.colour}"))
    if square.look == "lost":
        return Text.assemble((f"{text}→#", "bold red"))
    if square.look == "hidden" and square.text != "?":
        return Text.assemble((text, "magenta"))
    styles = {"tile": "bold", "stone": "bold", "ice": "bold cyan"}
    return Text.assemble((text, styles.get(square.look, "dim")))
