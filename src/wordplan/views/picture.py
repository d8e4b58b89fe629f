"""A position and its plan as squares to draw. The terminal and the SVG show the same one."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from wordplan.alphabear import Hidden, Mark, Plan, Position, Tile, Turn
from wordplan.alphabear.notation import format_cell
from wordplan.alphabear.rectangles import Rectangle
from wordplan.alphabear.referee import follow
from wordplan.lexicon import Lexicon

LOOSE_WIDTH = 10
TURN_COLOURS = "#56b4e9", "#e69f00", "#5fcf9f", "#e49ac4", "#f0e442", "#b3a0ff"

Look = Literal["tile", "lost", "hidden", "cleared", "stone", "void"]


class Square(NamedTuple):
    text: str
    look: Look
    turn: int = 0  # the turn on which it is played, from 1

    @property
    def colour(self) -> str:
        return TURN_COLOURS[(self.turn - 1) % len(TURN_COLOURS)]


class Picture(NamedTuple):
    squares: list[Square]
    width: int
    numbered: bool
    rectangle: Rectangle = Rectangle()
    turns: Sequence[Turn] = ()


def picture_of(
    position: Position, turns: Sequence[Turn], lexicon: Lexicon, ending: Sequence[Plan] = ()
) -> Picture:
    """`ending` holds the plan, if the turns finish the game."""
    referee = follow(position, turns, lexicon)
    turn_of = {tile: number for number, turn in enumerate(turns, 1) for tile in turn.tiles}
    squares = dict(enumerate(plain_picture(position).squares))
    for index, place in reversed(list(enumerate(referee.places))):  # a cell's first tile is shown
        if index < len(position.tiles):
            text = format_cell(position.tiles[index])
        else:
            text = format_cell(position.new_tile(referee.tiles[index].letters))
        lost = index not in turn_of and (bool(ending) or referee.tile(index).timer < 1)
        squares[place] = Square(text, "lost" if lost else "tile", turn_of.get(index, 0))
    rectangle = ending[0].rectangle if ending and position.area_bonus else Rectangle()
    listed = [squares[place] for place in sorted(squares)]
    return Picture(listed, position.width or LOOSE_WIDTH, bool(position.width), rectangle, turns)


def plain_picture(position: Position) -> Picture:
    looks: dict[object, Look] = {Mark.CLEARED: "cleared", Mark.STONE: "stone", Mark.VOID: "void"}
    looks |= {Tile: "tile", Hidden: "hidden"}
    squares = [Square(format_cell(c), looks.get(c) or looks[type(c)]) for c in position.cells]
    return Picture(squares, position.width or LOOSE_WIDTH, bool(position.width))


def asking_picture(position: Position, places: Sequence[int], used: Sequence[int] = ()) -> Picture:
    """The cells whose letters are wanted, numbered, once the `used` tiles have been played."""
    picture = plain_picture(position)
    for tile in used:
        picture.squares[position.places[tile]] = Square("@", "cleared")
    for number, place in enumerate(places, 1):
        picture.squares[place] = Square(f"[{number}]", "tile")
    return picture


def legend(picture: Picture) -> str:
    looks = {square.look for square in picture.squares}
    keys = {
        "→1 played on turn 1": any(square.turn for square in picture.squares),
        "→# becomes a stone": "lost" in looks,
        "@ cleared": "cleared" in looks,
        "# stone": "stone" in looks,
        "? hidden": "hidden" in looks,
        "the box is the rectangle that scores": bool(picture.rectangle.area),
    }
    return ", ".join(key for key, used in keys.items() if used)
