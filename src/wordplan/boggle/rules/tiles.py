"""What a tile can stand for: its *faces*.

A tile is held as lower-case text. Most have one face, like "a" or "qu". The *special* ones are the
wildcard "*", "re-" (which only starts a word), "-ing" (which only ends one) and "b/c" (either).
"""

from typing import Literal, NamedTuple

from wordplan.core.letters import fold, is_letters

WILDCARD = "*"
WILDCARDS = WILDCARD, "?"  # the ways to type it
HOLES = ".-#·•–—■□"  # what people type for a missing cell, besides our own _

Q = Literal["qu", "plain", "either"]  # what a written Q stands for


class Face(NamedTuple):
    """One thing that a tile can stand for, and where in a word it may do so."""

    letters: str  # or WILDCARD
    only_starts: bool = False
    only_ends: bool = False


def faces_of(tile: str, q_either: bool = False) -> list[Face]:
    """List a tile's faces. With `q_either`, a Q has both Q and Qu."""
    faces = []
    for part in filter(None, tile.split("/")):
        letters = part.removeprefix("-").removesuffix("-").replace("?", WILDCARD)
        for meant in ("q", "qu") if q_either and letters == "q" else (letters,):
            faces.append(Face(meant, part.endswith("-"), part.startswith("-")))
    return list(dict.fromkeys(faces))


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


def is_digram(tile: str) -> bool:
    """Say whether a tile has several letters and is not special, such as ch."""
    return len(tile) > 1 and tile.isalpha()


def has_choice(tile: str) -> bool:
    """Say whether a path must tell which letters this tile took."""
    return tile in WILDCARDS or "/" in tile
