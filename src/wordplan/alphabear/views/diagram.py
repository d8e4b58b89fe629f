"""A position and its plan as squares to draw. The terminal and the SVG show the same one."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from wordplan.alphabear.rules import Plan, Position, Turn
from wordplan.alphabear.rules.cells import kind_of
from wordplan.alphabear.rules.notation import format_cell
from wordplan.alphabear.rules.rectangles import Rectangle
from wordplan.alphabear.rules.referee import follow
from wordplan.alphabear.rules.wording import LOOSE_WIDTH, name_turn
from wordplan.core.lexicon import Lexicon

# Pale enough for black text, and mostly from Okabe and Ito's set for colour-blind readers.
TURN_COLOURS = "#56b4e9", "#e69f00", "#5fcf9f", "#e49ac4", "#f0e442", "#b3a0ff"

# A "lost" tile is one that the plan leaves to turn to stone.
SquareKind = Literal["tile", "ice", "lost", "hidden", "cleared", "stone", "void"]
_LOOKS: dict[str, SquareKind] = {x: x for x in ("tile", "ice", "cleared", "stone", "void")}


class Square(NamedTuple):
    """One cell as it is drawn."""

    text: str
    look: SquareKind
    turn: int = 0  # the turn on which it is played, from 1
    aimed: bool = False  # a bear's action is aimed at it
    order: int = 0  # where one word is shown: its place in the word, from 1
    doubtful: bool = False
    tag: str = ""  # shown in place of its turn or order

    @property
    def colour(self) -> str:
        """Give the colour of the turn on which it is played."""
        return TURN_COLOURS[(self.turn - 1) % len(TURN_COLOURS)]


class Diagram(NamedTuple):
    """A board as it is drawn: its squares in reading order, `width` to a row."""

    squares: list[Square]
    width: int
    numbered: bool  # whether its rows and columns are
    rectangle: Rectangle = Rectangle()  # the cleared one that scores
    captions: Sequence[str] = ()  # a line for each turn


def plan_diagram(
    position: Position, turns: Sequence[Turn], lexicon: Lexicon, ending: Sequence[Plan] = ()
) -> Diagram:
    """Lay out a position with each tile marked by the turn that plays it.

    `ending` holds the plan if the turns finish the game, to mark its stones and its rectangle.
    """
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
        summoned = index >= len(position.tiles)
        text = format_cell((referee.tiles if summoned else position.tiles)[index])
        lost = index not in turn_of and (bool(ending) or referee.tile(index).timer < 1)
        look: SquareKind = "lost" if lost else "ice" if text.startswith("~") else "tile"
        squares[place] = Square(text, look, turn_of.get(index, 0))
    squares |= {place: squares[place]._replace(aimed=True) for place in aims}
    rectangle = ending[0].rectangle if ending and position.area_bonus else Rectangle()
    listed = [squares[place] for place in sorted(squares)]
    numbered = bool(position.width or aims)
    captions = [
        f"{number}. {name_turn(position, turn)}: {turn.score} points"
        for number, turn in enumerate(turns, 1)
    ]
    return Diagram(listed, position.width or LOOSE_WIDTH, numbered, rectangle, captions)


def move_diagram(position: Position, turn: Turn | None, lexicon: Lexicon) -> Diagram:
    """Lay out a position with the tiles of one move numbered in the order to tap them."""
    diagram = plan_diagram(position, [turn] if turn else [], lexicon)
    if turn and turn.word:
        places = follow(position, [turn], lexicon).places
        for order, tile in enumerate(turn.tiles, 1):
            diagram.squares[places[tile]] = diagram.squares[places[tile]]._replace(order=order)
    return diagram._replace(numbered=True)


def doubting_diagram(position: Position, doubtful: Iterable[int]) -> Diagram:
    """Lay out a screenshot's position with its doubtful cells marked."""
    diagram = plain_diagram(position)
    for place in doubtful:
        diagram.squares[place] = diagram.squares[place]._replace(doubtful=True)
    return diagram


def plain_square(text: str, kind: str) -> Square:
    """Make the square of a cell of this kind. A star or a special cell is drawn as a hidden one."""
    return Square(text, _LOOKS.get(kind, "hidden"))


def plain_diagram(position: Position) -> Diagram:
    """Lay out a position with nothing marked."""
    squares = [plain_square(format_cell(cell), kind_of(cell)) for cell in position.cells]
    return Diagram(squares, position.width or LOOSE_WIDTH, bool(position.width))


def asking_diagram(position: Position, places: Sequence[int]) -> Diagram:
    """Lay out a position with the cells whose letters are wanted numbered."""
    diagram = plain_diagram(position)
    for number, place in enumerate(places, 1):
        diagram.squares[place] = Square(f"[{number}]", "tile")
    return diagram


def legend(diagram: Diagram) -> str:
    """Explain the marks that a diagram uses, in one line."""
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
