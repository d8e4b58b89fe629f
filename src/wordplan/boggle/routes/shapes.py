"""What Boggle's routes take and give."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from wordplan.boggle.entry import GridGame
from wordplan.boggle.notation.dialect import Q
from wordplan.boggle.rules.board import MAX_VALUE
from wordplan.core.lexicon import Vocabulary
from wordplan.core.schema import MAX_TEXT, WordText, about

TypedList = Annotated[str, Meta(max_length=MAX_TEXT, description="Words, as a person types them")]


class BoggleCell(Struct):
    tile: Annotated[str, Meta(max_length=40, description="As in a CSV board; empty for a blocker")]
    multiplier: Annotated[str, about("dl, tl, dw, tw, or empty")] = ""
    value: Annotated[int, Meta(ge=0, le=MAX_VALUE, description="Before any multiplier")] | None = (
        None
    )


class BoggleGrid(Struct):
    cells: list[BoggleCell]
    width: Annotated[int, Meta(ge=1)]


class BoggleDoubt(Struct):
    place: int
    others: Annotated[list[str], about("Tiles that it may hold instead, likeliest first")]
    about: Annotated[str, Meta(description="What is in doubt: letter, multiplier or value")] = (
        "letter"
    )


class BogglePicture(Struct):
    grid: BoggleGrid
    doubts: list[BoggleDoubt]
    doubtful_edges: Annotated[list[str], about("top, left, bottom or right")]
    notes: Annotated[list[str], about("Sentences about the picture as a whole")] = []


class BoggleTyped(Struct, kw_only=True):
    text: Annotated[str, Meta(max_length=MAX_TEXT, description="Such as pers/latg/sine/ters")] = ""
    grid: Annotated[BoggleGrid | None, about("In place of the text")] = None
    rules: GridGame = "standard"  # only these: any other name would be a file's
    vocabulary: Annotated[Vocabulary | None, about("By default, the game's own words")] = None
    q: Q | None = None


class BoggleCorrecting(BoggleTyped, kw_only=True):
    before: Annotated[BoggleTyped, about("The board that this one may correct")]


class BoggleCorrection(Struct):
    grid: Annotated[BoggleGrid | None, about("Null if the text is another board altogether")]
    changed: Annotated[list[int], about("The places that are not as they were")] = []


class BoggleHaving(BoggleTyped, kw_only=True):
    have: TypedList = ""


class BoggleRoll(Struct):
    dice: Literal["new", "classic", "big", "super-big"] = "new"
    seed: int | None = None


class BoggleClock(BoggleHaving, kw_only=True):
    seconds: Annotated[float | None, about("By default, a round of the game")] = None
    pace: Annotated[float, about("Seconds for a new word of five letters")] = 2


class BoggleAsking(BoggleHaving, kw_only=True):
    counts: Annotated[str, about("The game's required words by length, like 4=14,5=5")] = ""
    level: Annotated[Literal[1, 2, 3], about("Counts; first letters too; one word too")] = 1


class BoggleList(Struct):
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    words: TypedList


class BoggleTable(BoggleTyped, kw_only=True):
    players: list[BoggleList]
    cancel: bool = True
    allow: Annotated[list[WordText], about("Words that count, though the list refuses them")] = []
    disallow: Annotated[list[WordText], about("Words that do not count in this round")] = []


class BoggleTrace(Struct):
    word: str
    score: int
    path: list[int]
    letters: Annotated[list[str], about("What each cell of the path stands for")]


class BoggleWord(BoggleTrace):
    starts: Annotated[list[list[int]], about("A path from each cell that it can start from")]


class BoggleSwipe(BoggleTrace):
    stem: Annotated[int, about("How many of its first cells the word before also had")]


class BoggleNote(Struct):
    text: str
    option: Annotated[str, about("The field of the request that would change it")]


class BoggleView(Struct):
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


class BoggleRemark(Struct):
    word: str
    says: str


class BoggleRefusal(BoggleRemark):
    allowable: Annotated[bool, about("Whether the table may allow it all the same")]


class BoggleLength(Struct):
    letters: int
    left: int
    first_letters: list[str]


class BoggleHints(Struct):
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
    name: str
    score: int
    wins: bool
    scored: Annotated[list[BoggleRemark], about("With their points")]
    cancelled: Annotated[list[BoggleRemark], about("With the others who have them")]
    refused: Annotated[list[BoggleRefusal], about("With the reasons")]


class BoggleStandings(Struct):
    players: list[BogglePlayer]
    missed: list[BoggleTrace]
