"""Turning the shapes that the network saw into cells, in the word list's alphabet.

A *shape* is a character as it looks, so Latin P and Cyrillic R are one. A *strip* is the picture of
one tile's writing, and its *odds* give the chance of each text. A *cell* is a tile as a CSV board
writes it.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from string import ascii_lowercase

from wordplan.core.errors import InputError
from wordplan.core.pictures.letter_grid.texts import HEBREW, SHAPES, SMALL, Odds, best, summed

NOTHING, UNREAD = "_", "~"  # a cell that spells nothing; and a strip with no text that we know
UNACCENTED = 0.3  # how much an É counts for E, where the alphabet has no É
FOREIGN = 0.1  # how much a shape that the alphabet lacks counts against those that it has
MALFORMED = 0.5  # and how much a text does that has the alphabet's letters, but is no cell
LEAST_TOTAL = 0.5  # chances are scaled up to add to 1, but never as if less than this were seen
_CELL = re.compile(r"\w{1,5}|\w{1,5}-|-\w{1,5}|\w/\w")  # like a, re-, -ing or b/c

SCRIPTS = {
    "LATIN": ascii_lowercase,
    "GREEK": "αβγδεζηθικλμνξοπρστυφχψω",
    "CYRILLIC": "абвгдежзийклмнопрстуфхцчшщъыьэюя",
    "HEBREW": HEBREW,
}
# Characters that have no shape of their own, and the shapes that they share.
_TWINS = str.maketrans(
    "cosvwxz0 ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ АВГЕЁЗІЇЈКМНОПРСТФХ ȘŢĐ",
    "COSVWXZO ABEZHIKMNOPTYX ABΓEË3IÏJKMHOΠPCTΦX ŞȚÐ",
)


def shape_of(character: str) -> int | None:
    """Give a character's place in SHAPES, if the network knows it."""
    shape = character.translate(_TWINS)
    return SHAPES.index(shape) if len(shape) == 1 and shape in SHAPES[1:] else None


class ShapeLetters:
    """Which letter each shape stands for. Of two that look the same, it is the alphabet's first."""

    def __init__(self, alphabet: Iterable[str], small: bool = False) -> None:
        """Match shapes to letters. On a board in `small` letters, a bare stroke is an l."""
        self.alphabet, self.small = _completed([*alphabet]), small
        capitals = {"ß": "ß", "i": "İ"} if "ı" in self.alphabet else {"ß": "ß"}
        self.by_shape: dict[str, str] = {}
        for forms in ([capitals.get(x, x.upper()) for x in self.alphabet], self.alphabet):
            for letter, form in zip(self.alphabet, forms):
                if (shape := shape_of(form)) is not None and letter.isalpha():
                    self.by_shape.setdefault(SHAPES[shape], letter)
        if stroke := self.by_shape.get("l" if small else "I"):
            self.by_shape |= {"I": stroke, "l": stroke}

    def in_case_of(self, strips: Sequence[Odds]) -> "ShapeLetters":
        """Choose small letters or capitals for a board, by those of its letters that show which."""
        texts = [text for text, _ in map(best, strips) if len(text) == 1 and text != "l"]
        small, capitals = (sum(x in some for x in texts) for some in (SMALL, "ABDEFGHLMNQRT"))
        return ShapeLetters(self.alphabet, small > capitals)

    def cells(self, odds: Odds) -> Odds:
        """Turn the odds of texts into odds of cells, as a CSV board writes them.

        The chances may add up to less than 1, where some texts make no cell.
        """
        found = [(*self._cell(text), chance) for text, chance in odds.items()]
        total = sum(weight * chance for _, weight, chance in found) + 1 - sum(odds.values())
        total = max(total, LEAST_TOTAL)
        return summed((cell, weight * chance / total) for cell, weight, chance in found if cell)

    def _cell(self, text: str) -> tuple[str, float]:
        """Give a text's cell, which is empty if it makes none, and how much that reading counts."""
        if text in ("", "?"):
            return "*" if text else UNREAD, 1
        if text not in self.by_shape and re.fullmatch(r"[1-9][0-9O]?|!", text):
            return NOTHING, 1
        cell, weight = "", 1.0
        for shape in text:
            if shape in self.by_shape or shape in "-/":
                cell += self.by_shape.get(shape, shape)
            elif (plain := unicodedata.normalize("NFD", shape)[0]) in self.by_shape:
                cell, weight = cell + self.by_shape[plain], UNACCENTED
            else:
                return "", FOREIGN
        return (cell, weight) if _CELL.fullmatch(cell) else ("", MALFORMED)


def _completed(letters: list[str]) -> list[str]:
    """Add to an alphabet the rest of its first letter's script, which a short list may lack."""
    bare = unicodedata.normalize("NFD", "".join(letters) or "a")[0]
    if script := SCRIPTS.get(unicodedata.name(bare, "").partition(" ")[0]):
        return [*dict.fromkeys([*letters, *script])]
    raise InputError(
        "pictures can be read only in Latin, Greek, Cyrillic or Hebrew letters, "
        "and the word list has others; type the board instead"
    )


def letter_chance(cells: Odds) -> float:
    """Give the chance of one letter or Qu. A longer text is as often on a button as on a tile."""
    return sum(cells[x] for x in cells if x == "qu" or (len(x) == 1 and x.isalpha()))
