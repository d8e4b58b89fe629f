"""What a written cell may hold, and what each game decides about that.

A cell holds a *tile*, or is a *blocker*: a hole in the board. Most tiles are letters, like "a" or
"qu". The *special* ones are the wildcard "*", "re-" (which only starts a word), "-ing" (which only
ends one) and "b/c" (which is either). They are recognised in every game, so that one which lacks
them can refuse them, and never takes their marks for separators.
"""

from typing import Literal, NamedTuple

from wordplan.core.letters import fold, is_letters

WILDCARD = "*"
WILDCARDS = WILDCARD, "?"  # the ways to type it
HOLES = ".-#·•–—■□"  # what people type for a missing cell, besides our own _

Q = Literal["qu", "plain", "either"]  # what a written Q stands for


class Notation(NamedTuple):
    """What a game says about how its boards are written. The defaults suit plain letters."""

    q: Q | None = "plain"  # None: Qu in typed letters, but plain in a CSV or a JSON row's cells
    special_tiles: bool = False  # whether the game has any
    blank_tiles: str = ""  # characters that a tile may show, and that spell nothing
    shapes: tuple[str, ...] = ()  # boards with holes, like "_x_/xxx", whose holes need no typing
    any_line: bool = False  # whether to take a single line whose letters make no rectangle

    def without_blanks(self, text: str) -> str:
        """Put a blocker in place of each character that spells nothing in this game."""
        return text.translate(dict.fromkeys(map(ord, self.blank_tiles), "_"))

    def takes(self, tile: str) -> bool:
        """Say whether a text is one of this game's tiles."""
        return is_tile(tile) if self.special_tiles else is_letters(tile)


def tile_meant(cell: str, q: Q) -> str:
    """Give the tile that a written cell stands for, or "" for a blocker.

    A ligature, such as ĳ, becomes one tile of two letters.
    """
    if cell in ("_", " ", *HOLES):
        return ""
    cell = fold(cell).replace("ŀl", "l·l")
    meaning = {"?": WILDCARD} | {"qu": {"q": "qu"}, "plain": {}, "either": {"qu": "q"}}[q]
    return "/".join(meaning.get(face.strip(), face.strip()) for face in cell.split("/"))


def is_tile(text: str) -> bool:
    """Say whether a text is a tile of any kind."""
    parts = text.split("/")
    return text in WILDCARDS or all(
        is_letters(part.removeprefix("-")) or is_letters(part.removesuffix("-")) for part in parts
    )


def is_special(tile: str) -> bool:
    """Say whether a text is a tile that is more than plain letters, such as * or re-."""
    return not is_letters(tile) and is_tile(tile)
