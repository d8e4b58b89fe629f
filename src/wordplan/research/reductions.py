"""Theorem 1 of models/complexity.md: formulas and exact covers as endgames."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, count
from pathlib import Path

from wordplan.alphabear import Position, Tile, format_position
from wordplan.alphabear.position import MAX_TILES
from wordplan.errors import InputError, quoted
from wordplan.files import naming, write_text
from wordplan.lexicon import Lexicon
from wordplan.lexicon.compiled import MAX_WORD_LETTERS
from wordplan.research.problems import ExactCover, Formula

FIRST_LETTER = 0x4E00  # 20,000 ideographs follow: no case, no accents, and all letters


@dataclass(frozen=True)
class Reduction:
    position: Position
    meanings: dict[str, int]  # for each word: the literal it makes true, its set's number, or 0

    @property
    def lexicon(self) -> Lexicon:
        return Lexicon.from_words(self.meanings)

    def decode(self, words: Iterable[str]) -> list[int]:
        """From a clearing plan's words: the true literals, or the sets chosen, counted from 1."""
        played = list(words)
        if strangers := [word for word in played if word not in self.meanings]:
            raise InputError(f"{quoted(strangers[0])} is not a word of this reduction")
        if Counter("".join(played)) != Counter(tile.letters for tile in self.position.tiles):
            raise InputError("the plan does not clear the endgame, so it encodes no solution")
        return sorted(filter(None, map(self.meanings.get, played)), key=abs)

    def write(self, folder: Path) -> None:
        with naming(folder):
            folder.mkdir(parents=True, exist_ok=True)
        endgame = json.dumps(format_position(self.position), ensure_ascii=False)
        write_text(folder / "endgame.json", endgame + "\n")
        write_text(folder / "words.txt", "".join(f"{word}\n" for word in self.meanings))


def from_formula(formula: Formula) -> Reduction:
    """A variable's word takes the occurrences that it makes false; a clause's needs one left."""
    _check_tiles(2 * formula.variables + sum(len(set(clause)) + 1 for clause in formula.clauses))
    letters, fresh = _alphabet(), count(formula.variables + 1)
    tiles: list[str] = []
    meanings: dict[str, int] = {}
    occurrences: dict[int, str] = {}
    for clause in (part for whole in formula.clauses for part in _split(whole, fresh)):
        head, own = next(letters), [next(letters) for _ in clause]
        tiles += head, *own
        for literal, letter in zip(clause, own):
            occurrences[literal] = occurrences.get(literal, "") + letter
        for size in range(1, len(own) + 1):
            meanings |= {head + "".join(true): 0 for true in combinations(own, size)}
    for variable in range(1, next(fresh)):
        head = next(letters)
        tiles += head, head
        for literal in (variable, -variable):
            word = 2 * head + occurrences.get(-literal, "")
            meanings[word] = literal if variable <= formula.variables else 0
    return _reduction(tiles, meanings)


def _split(clause: tuple[int, ...], fresh: Iterator[int]) -> Iterator[list[int]]:
    """Clauses of up to three literals, chained by new variables."""
    literals = list(dict.fromkeys(clause))
    while len(literals) > 3:
        yield [literals.pop(), literals.pop(), link := next(fresh)]
        literals.append(-link)
    yield literals


def from_exact_cover(problem: ExactCover) -> Reduction:
    """An element is a tile and a set is a word. If some set is a single element, two tiles each."""
    copies = 2 if any(len(chosen) == 1 for chosen in problem.sets) else 1
    _check_tiles(copies * len(problem.elements))
    letter = dict(zip(problem.elements, _alphabet()))
    sets = enumerate(problem.sets, 1)
    meanings = {
        "".join(map(letter.__getitem__, chosen)) * copies: number for number, chosen in sets
    }
    return _reduction([*letter.values()] * copies, meanings)


def _alphabet() -> Iterator[str]:
    return map(chr, count(FIRST_LETTER + 1))


def _check_tiles(tiles: int) -> None:
    if tiles > MAX_TILES:
        raise InputError(f"the endgame would have {tiles:,} tiles, over the limit of {MAX_TILES:,}")


def _reduction(tiles: list[str], meanings: dict[str, int]) -> Reduction:
    if any(len(word) > MAX_WORD_LETTERS for word in meanings):
        raise InputError(f"a word would be over the limit of {MAX_WORD_LETTERS} letters")
    timer = len(tiles)  # longer than any game
    # A word list may not be empty. This word's letter is on no tile.
    words = meanings or {2 * chr(FIRST_LETTER): 0}
    return Reduction(Position(tuple(Tile(letter, timer) for letter in tiles)), words)
