"""From the network's shapes to texts, and from those to cells in the word list's alphabet."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from wordplan.core.errors import InputError
from wordplan.core.pictures.letter_grid.shapes import SCRIPTS, SHAPES, SMALL, shape_of
from wordplan.core.pictures.pixels import Array

Odds = dict[str, float]  # the likeliest first

NOTHING, UNREAD = "_", "~"  # a cell that spells nothing; and a strip with no text that we know
BEAM, NEGLIGIBLE = 10, 0.002
UNACCENTED = 0.3  # how much an É counts for E, where the alphabet has no É
FOREIGN = 0.1  # how much a shape that the alphabet lacks counts against those that it has
_CELL = re.compile(r"\w{1,5}|\w{1,5}-|-\w{1,5}|\w/\w")


def likely_texts(chances: Array) -> Odds:
    """A beam search. A shape in neighbouring columns is one character, unless a gap parts them."""
    beam = {("", " "): 1.0}  # by the text so far, and the last column's shape
    for column in chances:
        shapes = [(SHAPES[n], float(column[n])) for n in np.flatnonzero(column > NEGLIGIBLE)]
        longer: dict[tuple[str, str], float] = defaultdict(float)
        for (text, last), so_far in beam.items():
            for shape, chance in shapes:
                longer[text if shape in (" ", last) else text + shape, shape] += so_far * chance
        beam = dict(sorted(longer.items(), key=lambda item: -item[1])[: 2 * BEAM])
    return summed((text, chance) for (text, _), chance in beam.items())


def summed(chances: Iterable[tuple[str, float]]) -> Odds:
    totals: Odds = defaultdict(float)
    for text, chance in chances:
        totals[text] += chance
    return dict(sorted(totals.items(), key=lambda item: -item[1]))


def averaged(several: Sequence[Odds]) -> Odds:
    return summed((text, x / len(several)) for odds in several for text, x in odds.items())


def renamed(odds: Odds, name: Callable[[str], str | None]) -> Odds:
    return summed((new, chance) for text, chance in odds.items() if (new := name(text)))


def best(odds: Odds) -> tuple[str, float]:
    return next(iter(odds.items()), ("", 0.0))


def in_small_letters(strips: Sequence[Odds]) -> bool:
    """A capital I and a small l may look the same, so the other letters of the board decide."""
    texts = [best(odds)[0] for odds in strips]
    small = sum(x != "l" and len(x) == 1 and x in SMALL for x in texts)
    return small > sum(len(x) == 1 and x in "ABDEFGHLMNQRT" for x in texts)


def _completed(letters: list[str]) -> list[str]:
    """With the rest of its commonest letter's script, which a short word list may lack."""
    bare = unicodedata.normalize("NFD", "".join(letters) or "a")[0]
    for name, script in SCRIPTS.items():
        if unicodedata.name(bare, "").startswith(name):
            return [*dict.fromkeys([*letters, *script])]
    raise InputError(
        "pictures can be read only in Latin, Greek, Cyrillic or Hebrew letters, "
        "and the word list has others; type the board instead"
    )


class Spelling:
    """Which letter each shape stands for. Of two that look the same, the alphabet's first."""

    def __init__(self, alphabet: Iterable[str], small: bool = False) -> None:
        self.alphabet = letters = _completed([*alphabet])
        capitals = {"ß": "ß", "i": "İ"} if "ı" in letters else {"ß": "ß"}
        self.letters: dict[str, str] = {}
        for forms in ([capitals.get(x, x.upper()) for x in letters], letters):
            for letter, form in zip(letters, forms):
                if (shape := shape_of(form)) is not None and letter.isalpha():
                    self.letters.setdefault(SHAPES[shape], letter)
        if stroke := self.letters.get("l" if small else "I"):
            self.letters |= {"I": stroke, "l": stroke}

    def cells(self, odds: Odds) -> Odds:
        """As in a CSV board. The chances may add up to less than 1, for what makes no cell."""
        found = [(*self._cell(text), chance) for text, chance in odds.items()]
        total = sum(weight * chance for _, weight, chance in found) + 1 - sum(odds.values())
        total = max(total, 0.5)  # so that what was scarcely seen does not become sure
        return summed((cell, weight * chance / total) for cell, weight, chance in found if cell)

    def _cell(self, text: str) -> tuple[str, float]:
        """The cell, or nothing if there is none, and how much that reading counts."""
        if text == "?":
            return "*", 1
        if not text:
            return UNREAD, 1
        if text not in self.letters and re.fullmatch(r"[1-9][0-9O]?|!", text):
            return NOTHING, 1
        cell, weight = "", 1.0
        for shape in text:
            if shape in self.letters or shape in "-/":
                cell += self.letters.get(shape, shape)
            elif (plain := unicodedata.normalize("NFD", shape)[0]) in self.letters:
                cell, weight = cell + self.letters[plain], UNACCENTED
            else:
                return "", FOREIGN
        return (cell, weight) if _CELL.fullmatch(cell) else ("", 0.5)


def letter_chance(cells: Odds) -> float:
    """Of a single letter or Qu. Longer texts are as often on buttons as on tiles."""
    return sum(
        x for cell, x in cells.items() if cell == "qu" or (len(cell) == 1 and cell.isalpha())
    )
