"""What a tile can stand for: its *faces*. Most tiles have one."""

from typing import NamedTuple

from wordplan.core.letters import is_letters

WILDCARD = "*"
WILDCARDS = "*?"


class Face(NamedTuple):
    letters: str  # or WILDCARD
    only_starts: bool = False
    only_ends: bool = False


def faces_of(tile: str, q_either: bool = False) -> list[Face]:
    """`re-` only starts a word, `-ing` only ends one, and `b/c` is either."""
    faces = []
    for part in filter(None, tile.split("/")):
        letters = part.removeprefix("-").removesuffix("-").replace("?", WILDCARD)
        for meant in ("q", "qu") if q_either and letters == "q" else (letters,):
            faces.append(Face(meant, part.endswith("-"), part.startswith("-")))
    return list(dict.fromkeys(faces))


def is_tile(text: str) -> bool:
    parts = text.split("/")
    return text in tuple(WILDCARDS) or all(
        is_letters(part.removeprefix("-")) or is_letters(part.removesuffix("-")) for part in parts
    )


def is_special(tile: str) -> bool:
    return not tile.isalpha() and not is_letters(tile) and is_tile(tile)


def is_digram(tile: str) -> bool:
    """Several letters with one face, which may stand anywhere in a word."""
    return len(tile) > 1 and tile.isalpha()


def has_choice(tile: str) -> bool:
    """Whether a path must say which letters the tile took."""
    return tile in tuple(WILDCARDS) or "/" in tile
