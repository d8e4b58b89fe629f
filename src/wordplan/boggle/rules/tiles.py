"""What a tile can stand for: its *faces*.

A tile is held as lower-case text. Most have one face, like "a" or "qu". The *special* ones are the
wildcard "*", "re-" (which only starts a word), "-ing" (which only ends one) and "b/c" (either).
"""

from typing import NamedTuple

from wordplan.core.rows.notation import WILDCARD, WILDCARDS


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


def is_digram(tile: str) -> bool:
    """Say whether a tile has several letters and is not special, such as ch."""
    return len(tile) > 1 and tile.isalpha()


def has_choice(tile: str) -> bool:
    """Say whether a path must tell which letters this tile took."""
    return tile in WILDCARDS or "/" in tile
