"""The JSON that the page's screen for grid games is given. The page's types are made from these.

Words and tiles are in capitals, ready to show. A *place* is a cell's number in reading order.
"""

from typing import Annotated

from msgspec import Meta, Struct

from wordplan.boggle.entry import GridGame
from wordplan.boggle.rules.board import MAX_VALUE
from wordplan.core.schema import about

TileValue = Annotated[int, Meta(ge=0, le=MAX_VALUE, description="Before any multiplier")]


class BoggleCell(Struct):
    """One cell, as the player can correct it."""

    tile: Annotated[str, Meta(max_length=40, description="As in a CSV board; empty for a blocker")]
    multiplier: Annotated[str, about("dl, tl, dw, tw, or empty")] = ""
    value: TileValue | None = None


class BoggleGrid(Struct):
    """A board as cells in reading order, which the page also sends back."""

    cells: list[BoggleCell]
    width: Annotated[int, Meta(ge=1)]


class BoggleDoubt(Struct):
    """A cell that a picture did not show plainly."""

    place: int
    others: Annotated[list[str], about("Tiles that it may hold instead, likeliest first")]
    about: Annotated[str, Meta(description="Its letter, multiplier or value")] = "letter"


class BogglePicture(Struct):
    """The board in a picture, and all that is in doubt about it."""

    grid: BoggleGrid
    doubts: list[BoggleDoubt]
    doubtful_edges: Annotated[list[str], about("top, left, bottom or right")]
    notes: Annotated[list[str], about("Sentences about the picture as a whole")] = []
    game: Annotated[GridGame | None, about("Null unless the picture shows which it is")] = None


class BoggleCorrection(Struct):
    """A board after the player has changed some of its cells."""

    grid: Annotated[BoggleGrid | None, about("Null if the text is another board altogether")]
    changed: Annotated[list[int], about("The places that are not as they were")] = []


class BoggleTrace(Struct):
    """A word on one of its paths."""

    word: str
    score: int
    path: list[int]
    letters: Annotated[list[str], about("What each cell of the path stands for")]


class BoggleWord(BoggleTrace):
    """A word in the list of all the board's words."""

    starts: Annotated[list[list[int]], about("A path from each cell that it can start from")]


class BoggleSwipe(BoggleTrace):
    """A word in a plan for the clock."""

    stem: Annotated[int, about("How many of its first cells the word before also had")]
    seconds: Annotated[float, about("How long it takes")]


class BoggleNote(Struct):
    """A remark on how the board was read or scored."""

    text: str
    option: Annotated[str, about("The field of the request that would change it")]


class BoggleView(Struct):
    """A solved board."""

    text: str
    tiles: Annotated[list[str], about("An empty one is a blocker")]
    width: int
    cells: list[BoggleCell]
    values: Annotated[list[int | None], about("To show on each cell: its own, or the rules'")]
    rules: GridGame
    shortest: Annotated[int, about("The fewest letters that a word may have")]
    seconds: Annotated[float | None, about("Of a round, if the game has a clock")]
    score: int
    words: list[BoggleWord]
    struck: Annotated[list[str], about("The board's words that this game has rejected")]
    notes: list[BoggleNote]
    rare: Annotated[list[str], about("The board's words that few know, whatever the vocabulary")]


class BoggleRemark(Struct):
    """A player's word, and what to show beside it."""

    word: str
    says: str


class BoggleRefusal(BoggleRemark):
    """A player's word that does not count at the table."""

    allowable: Annotated[bool, about("Whether the table may allow it all the same")]


class BoggleLength(Struct):
    """The words of one length that are left to find."""

    letters: int
    left: int
    first_letters: list[str]


class BoggleHints(Struct):
    """What is told of the words that are left to find."""

    found: list[str]
    refused: list[BoggleRemark]
    left: int
    rarer: Annotated[int, about("Further words, outside the vocabulary")]
    by_length: list[BoggleLength]
    by_start: Annotated[list[int], about("By place")]
    word: BoggleTrace | None
    estimated: Annotated[bool, about("Whether the counts are ours, and not the game's")]
    caveats: Annotated[list[str], about("Sentences on how far to trust the counts")]


class BogglePlayer(Struct):
    """What became of one player's words."""

    name: str
    score: int
    wins: bool
    scored: Annotated[list[BoggleRemark], about("With their points")]
    cancelled: Annotated[list[BoggleRemark], about("With the others who have them")]
    refused: Annotated[list[BoggleRefusal], about("With the reasons")]


class BoggleStandings(Struct):
    """The score sheet of a round, and the best words that nobody found."""

    players: list[BogglePlayer]
    missed: list[BoggleTrace]
