"""Other games' rules: the presets, and the rules file."""

import re
from dataclasses import dataclass, field
from os import PathLike, fspath
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from wordplan.boggle.notation.dialect import Q
from wordplan.boggle.rules.multipliers import parse_multipliers
from wordplan.boggle.rules.tiles import is_tile
from wordplan.core.errors import InputError, located, quoted, unknown
from wordplan.core.files import names_a_file, reading
from wordplan.core.letters import fold
from wordplan.core.lexicon.lexicon import WordSet
from wordplan.core.schema import parse_json, record

RULE_SETS = ("word-hunt", "squaredle", "wordament", "word-blitz", "ruzzle")

Length = Annotated[int, Meta(ge=1, le=1000)]
Points = Annotated[int, Meta(ge=0, le=10**6)]
Factor = Annotated[float, Meta(ge=0, le=1000)]
Shape = Annotated[str, Meta(pattern="^[x_]+(/[x_]+)*$")]


@dataclass(frozen=True, eq=False)
class ScoreTable:
    """A word gets (`lengths` + its tiles' `letters`) x its cells x `factors`, then `bonus`.

    A length that a table lacks takes the entry of the next shorter one.
    """

    lengths: dict[Length, Points] = field(default_factory=dict)
    letters: dict[str, Points] = field(default_factory=dict)
    factors: dict[Length, Factor] = field(default_factory=dict)
    bonus: dict[Length, Points] = field(default_factory=dict)
    cells: str | list[str | list[str]] = ""
    min_length: Length | None = None
    q: Q | None = None
    each_further_letter: Points = 0  # past the last of `lengths`
    either_tile: Points | None = None  # the value of a tile like b/c
    start_or_end_tile: Points | None = None  # of one like re- or -ing
    digram_extra: Points = 0  # what a tile like ch is worth beyond its letters
    digram_bonus: Points = 0  # added last, to a word that uses such a tile
    seconds: Annotated[float, Meta(gt=0, le=3600)] | None = None  # of a round
    blank_tiles: str = ""  # see Dialect, for `shapes` too
    shapes: tuple[Shape, ...] = ()
    words: WordSet = "all"  # the part of our list that the game takes

    def __post_init__(self) -> None:
        if not (self.lengths or self.letters or self.bonus):
            raise InputError("no word would score: give lengths, letters or bonus")
        for tile in self.letters:
            if not is_tile(fold(tile)):
                raise InputError(f"letters: {quoted(tile)} is not a tile")
        with located("cells"):
            parse_multipliers(self.cells)


def load_rules(name: str | PathLike[str]) -> ScoreTable:
    """A set that is shipped (see RULE_SETS), or a rules file."""
    presets = {preset.replace("-", ""): preset for preset in RULE_SETS}
    if isinstance(name, str) and (preset := presets.get(re.sub("[-_ ]", "", name.lower()))):
        name = Path(__file__).with_name("presets") / f"{preset}.json"
    elif not (
        isinstance(name, PathLike) or (isinstance(name, str) and names_a_file(name, "/" in name))
    ):
        raise unknown("rules", str(name), ("standard", "big", "super-big", *RULE_SETS))
    with reading(fspath(name)) as text:
        return record(ScoreTable, _tidied(parse_json(text)))


def _tidied(data: Any) -> Any:
    """JSON has only strings for keys, and people write the last length as 8+."""
    if not isinstance(data, dict):
        return data
    data = {key.lower(): value for key, value in data.items()}
    for name in "lengths", "factors", "bonus":
        if isinstance(table := data.get(name), dict):
            for key in table:
                if not re.fullmatch(r"[0-9]{1,4}\+?", key):
                    raise InputError(f"{name}: {quoted(key)} is not a number of letters")
            data[name] = {int(key.rstrip("+")): value for key, value in table.items()}
    return data
