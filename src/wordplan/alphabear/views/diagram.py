"""A position and its plan as squares to draw. The terminal and the SVG show the same one."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from wordplan.alphabear.rules import Mark, Plan, Position, Tile, Turn
from wordplan.alphabear.rules.cells import Ice
from wordplan.alphabear.rules.notation import format_cell
from wordplan.alphabear.rules.rectangles import Rectangle
from wordplan.alphabear.rules.referee import follow
from wordplan.alphabear.rules.wording import LOOSE_WIDTH, name_turn
from wordplan.core.lexicon import Lexicon

TURN_COLOURS = "#56b4e9", "#e69f00", "#5fcf9f", "#e49ac4", "#f0e442", "#b3a0ff"

SquareKind = Literal["tile", "ice", "lost", "hidden", "cleared", "stone", "void"]


class Square(NamedTuple):
    text: str
    look: SquareKind
    turn: int = 0  # the turn on which it is played, from 1
    aimed: bool = False  # a bear's action is aimed at it
    order: int = 0  # where one word is shown: its place in the word, from 1
    doubtful: bool = False
    tag: str = ""  # shown in place of its turn or order

    @property
    def colour(self) -> str:
        return TURN_COLOURS[(self.turn - 1) % len(TURN_COLOURS)]


class Diagram(NamedTuple):
    squares: list[Square]
    width: int
    numbered: bool
    rectangle: Rectangle = Rectangle()
    turns: Sequence[Turn] = ()
    names: Sequence[str] = ()  # of the turns


def plan_diagram(
    position: Position, turns: Sequence[Turn], lexicon: Lexicon, ending: Sequence[Plan] = ()
) -> Diagram:
    """`ending` holds the plan, if the turns finish the game."""
    referee = follow(position, [turn for turn in turns if turn.word], lexicon)
    aims = {
        row * (position.width or 0) + column
        for turn in turns
        for use in turn.actions
        for row, column in use.at
    }
    turn_of = {tile: turn + 1 for tile, turn in referee.played_on.items()}
    squares = dict(enumerate(plain_diagram(position).squares))
    for index, place in reversed(list(enumerate(referee.places))):  # a cell's first tile is shown
        if index < len(position.tiles):
            text = format_cell(position.tiles[index])
        else:
            text = format_cell(referee.tiles[index])
        lost = index not in turn_of and (bool(ending) or referee.tile(index).timer < 1)
        look: SquareKind = "lost" if lost else "ice" if text.startswith("~") else "tile"
        squares[place] = Square(text, look, turn_of.get(index, 0))
    squares |= {place: squares[place]._replace(aimed=True) for place in aims}
    rectangle = ending[0].rectangle if ending and position.area_bonus else Rectangle()
    listed = [squares[place] for place in sorted(squares)]
    numbered = bool(position.width or aims)
    names = [name_turn(position, turn) for turn in turns]
    return Diagram(listed, position.width or LOOSE_WIDTH, numbered, rectangle, turns, names)


def move_diagram(position: Position, turn: Turn | None, lexicon: Lexicon) -> Diagram:
    """One move, its tiles numbered in the order to tap them."""
    diagram = plan_diagram(position, [turn] if turn else [], lexicon)
    if turn and turn.word:
        places = follow(position, [turn], lexicon).places
        for order, tile in enumerate(turn.tiles, 1):
            diagram.squares[places[tile]] = diagram.squares[places[tile]]._replace(order=order)
    return diagram._replace(numbered=True)


def doubting_diagram(position: Position, doubtful: Iterable[int]) -> Diagram:
    diagram = plain_diagram(position)
    for place in doubtful:
        diagram.squares[place] = diagram.squares[place]._replace(doubtful=True)
    return diagram


def plain_diagram(position: Position) -> Diagram:
    looks: dict[object, SquareKind] = {
        Mark.CLEARED: "cleared",
        Mark.STONE: "stone",
        Mark.VOID: "void",
    }
    looks |= {Tile: "tile", Ice: "ice"}
    squares = [
        Square(format_cell(c), looks.get(c) or looks.get(type(c), "hidden")) for c in position.cells
    ]
    return Diagram(squares, position.width or LOOSE_WIDTH, bool(position.width))


def asking_diagram(position: Position, places: Sequence[int]) -> Diagram:
    """With the cells whose letters are wanted numbered."""
    diagram = plain_diagram(position)
    for number, place in enumerate(places, 1):
        diagram.squares[place] = Square(f"[{number}]", "tile")
    return diagram


def legend(diagram: Diagram) -> str:
    looks = {square.look for square in diagram.squares}
    keys = {
        "→1 tap first": (tapped := any(square.order for square in diagram.squares)),
        "→1 played on turn 1": not tapped and any(square.turn for square in diagram.squares),
        "(?) in doubt": any(square.doubtful for square in diagram.squares),
        "→# becomes a stone": "lost" in looks,
        "@ cleared": "cleared" in looks,
        "# stone": "stone" in looks,
        "? hidden": "hidden" in looks,
        "~ iced": any(square.text.startswith("~") for square in diagram.squares),
        "◎ aim a bear here": any(square.aimed for square in diagram.squares),
        "the box is the rectangle that scores": bool(diagram.rectangle.area),
    }
    return ", ".join(key for key, used in keys.items() if used)
