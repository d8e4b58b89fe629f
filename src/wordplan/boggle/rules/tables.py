"""A game's rules as a *score table*: Boggle's own, the other games' presets, or a user's file."""

import re
from dataclasses import dataclass, field
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from wordplan.boggle.rules.multipliers import parse_multipliers
from wordplan.core.errors import InputError, located, quoted, unknown
from wordplan.core.files import names_a_file, reading
from wordplan.core.letters import fold
from wordplan.core.lexicon.lexicon import WordSet
from wordplan.core.rows.notation import Q, is_tile

RULE_SETS = ("word-hunt", "squaredle", "wordament", "word-blitz", "ruzzle")  # each is in presets/

# The least and the most that a table's numbers may be. They keep scores within the kernel's
# integers. (msgspec could check them, but loading it would slow the start of every command.)
_LIMITS = {"min_length": (1, 1000), "factors": (0, 1000), "seconds": (0.001, 3600)}
_POINTS_LIMITS = 0, 10**6


@dataclass(frozen=True, eq=False)
class ScoreTable:
    """A game's rules. Each field is a key of a rules file.

    A word gets its `lengths` entry plus its tiles' `letters`. That is multiplied by its cells and
    by its `factors` entry, and then its `bonus` is added. A length that a table lacks takes the
    entry of the next shorter one.
    """

    lengths: dict[int, int] = field(default_factory=dict)
    letters: dict[str, int] = field(default_factory=dict)
    factors: dict[int, float] = field(default_factory=dict)
    bonus: dict[int, int] = field(default_factory=dict)
    cells: str | list[str | list[str]] = ""  # the multipliers of a board that has none of its own
    min_length: int | None = None
    q: Q | None = None  # None: as is usual for the form in which the board is written
    each_further_letter: int = 0  # past the last of `lengths`
    either_tile: int | None = None  # the value of a tile like b/c
    start_or_end_tile: int | None = None  # of one like re- or -ing
    digram_extra: int = 0  # what a tile like ch has beyond its letters' values
    digram_bonus: int = 0  # added last, to a word that uses such a tile
    seconds: float | None = None  # of a round; None if the game has no clock
    blank_tiles: str = ""  # what a tile may show that spells nothing
    shapes: tuple[str, ...] = ()  # boards with holes, like "_x_/xxx", whose holes need no typing
    words: WordSet = "all"  # the part of our list that the game takes
    every_tile_used: bool = False  # in the game's puzzles, each tile lies in some common word

    def __post_init__(self) -> None:
        """Refuse a table that scores nothing, or has a number, tile or shape that cannot be."""
        if not (self.lengths or self.letters or self.bonus):
            raise InputError("no word would score: give lengths, letters or bonus")
        for name, given in vars(self).items():
            least, most = _LIMITS.get(name, _POINTS_LIMITS)
            for number in given.values() if isinstance(given, dict) else [given]:
                if isinstance(number, int | float) and not least <= number <= most:
                    raise InputError(f"{name}: {quoted(number)} is not from {least} to {most:,}")
        for tile in self.letters:
            if not is_tile(fold(tile)):
                raise InputError(f"letters: {quoted(tile)} is not a tile")
        if not all(re.fullmatch("[x_]+(/[x_]+)*", shape) for shape in self.shapes):
            raise InputError("shapes: a shape is rows of x and _, like _x_/xxx")
        with located("cells"):
            parse_multipliers(self.cells)


_BOGGLE_POINTS = {4: 1, 5: 2, 6: 3, 7: 5, 8: 11}  # by a word's length
BOGGLE_TABLES = {
    "standard": ScoreTable({3: 1} | _BOGGLE_POINTS, seconds=180),
    "big": ScoreTable(_BOGGLE_POINTS, seconds=180),
    "super-big": ScoreTable(_BOGGLE_POINTS | {9: 18}, each_further_letter=2, seconds=180),
}


def load_rules(name: str | PathLike[str]) -> ScoreTable:
    """Load the rules of a game by its name, such as "big" or "Word Hunt", or from a JSON file."""
    names = {known.replace("-", ""): known for known in (*BOGGLE_TABLES, *RULE_SETS)}
    if isinstance(name, str) and (preset := names.get(re.sub("[-_ ]", "", name.lower()))):
        if preset in BOGGLE_TABLES:
            return BOGGLE_TABLES[preset]
        name = Path(__file__).with_name("presets") / f"{preset}.json"
    elif not is_file_name(name):
        raise unknown("rules", str(name), names.values())
    from wordplan.core.schema import parse_json, record

    with reading(fspath(name)) as text:
        return record(ScoreTable, _tidied(parse_json(text)))


def is_file_name(name: object) -> bool:
    """Say whether a name that is no preset's is meant as a file's, and is not just misspelt."""
    return isinstance(name, PathLike) or (isinstance(name, str) and names_a_file(name, "/" in name))


def _tidied(data: Any) -> Any:
    """Put a rules file's keys in lower case, and turn lengths like "3" and "8+" into numbers."""
    if not isinstance(data, dict):
        return data
    data = {key.lower(): value for key, value in data.items()}
    for name in "lengths", "factors", "bonus":
        if isinstance(table := data.get(name), dict):
            for key in table:  # a length is from 1 to 1000, and may have a + after it
                if not re.fullmatch(r"(0{0,3}[1-9][0-9]{0,2}|1000)\+?", key):
                    raise InputError(f"{name}: {quoted(key)} is not a number of letters")
            data[name] = {int(key.rstrip("+")): value for key, value in table.items()}
    return data
