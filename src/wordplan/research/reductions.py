"""The reductions of models/complexity.md: formulas, exact covers and cliques as endgames."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, combinations, count, pairwise, permutations, repeat
from pathlib import Path

from wordplan.alphabear.rules import Position, Tile, Turn, format_position
from wordplan.alphabear.rules.position import MAX_TILES
from wordplan.core.errors import InputError, quoted
from wordplan.core.files import encode, naming, refuse_input, write_outputs
from wordplan.core.lexicon import Lexicon
from wordplan.core.lexicon.compiled import MAX_WORD_LETTERS
from wordplan.research.problems import ExactCover, Formula

FIRST_LETTER = 0x4E00  # 20,000 ideographs follow: no case, no accents, and all letters
# With any number of B, C and T, and one H, S or Y, the shipped list has no other word.
PARTITION_WORDS = "ch", "by", "st"
NO_WORDS = {2 * chr(FIRST_LETTER): 0}  # a list may not be empty; this letter is on no tile


@dataclass(frozen=True)
class Reduction:
    """An endgame and a word list that can be cleared exactly when some problem has a solution."""

    position: Position
    meanings: dict[str, int]  # for each word: the literal, set or vertex it chooses, or 0

    @property
    def lexicon(self) -> Lexicon:
        """The word list that the endgame is played with."""
        return Lexicon.from_words(self.meanings)

    def decode(self, words: Iterable[str]) -> list[int]:
        """Turn a clearing plan's words into the true literals, or the sets or vertices chosen."""
        played = list(words)
        if strangers := [word for word in played if word not in self.meanings]:
            raise InputError(f"{quoted(strangers[0])} is not a word of this reduction")
        if Counter("".join(played)) != Counter(tile.letters for tile in self.position.tiles):
            raise InputError("the plan does not clear the endgame, so it encodes no solution")
        return sorted(filter(None, map(self.meanings.get, played)), key=abs)

    def decode_turns(self, turns: Sequence[Turn]) -> list[int]:
        """Decode whole turns, as is needed for a reduction in which the choice of tiles matters."""
        return self.decode(turn.word for turn in turns)

    def write(self, folder: str | Path) -> None:
        """Write endgame.json and words.txt, which may replace only an earlier reduction."""
        folder = Path(folder)
        endgame, words = folder / "endgame.json", folder / "words.txt"
        for path in endgame, words:
            refuse_input(path)
        with naming(folder):
            if (taken := [*filter(Path.exists, (endgame, words))]) and not _is_reduction(
                endgame, words
            ):
                raise InputError(
                    f"{taken[0]} exists, and is not from a reduction; write to another folder"
                )
            folder.mkdir(parents=True, exist_ok=True)
        position = json.dumps(format_position(self.position), ensure_ascii=False) + "\n"
        listed = "".join(f"{word}\n" for word in self.meanings)
        write_outputs({endgame: encode(position), words: encode(listed)})


def _is_reduction(endgame: Path, words: Path) -> bool:
    """Say whether two files were written by a reduction, and so may be replaced.

    Their letters tell: the first ones of `alphabet`, or the three English words of Theorem 10.
    """
    if not (endgame.is_file() and words.is_file()):
        return False
    position, listed = (path.read_text("utf-8", "replace") for path in (endgame, words))
    if listed.split() == list(PARTITION_WORDS):
        return set(re.findall(r"[A-Z]", position)) == set("".join(PARTITION_WORDS).upper())
    tiles = {letter for letter in position if not letter.isascii()}
    spare = set(listed) - tiles - {"\n"}
    ours = range(FIRST_LETTER, FIRST_LETTER + 2 * MAX_TILES)
    has_first = chr(FIRST_LETTER + 1) in tiles or listed.split() == [*NO_WORDS]
    return has_first and all(ord(letter) in ours for letter in tiles | spare)


def from_formula(formula: Formula) -> Reduction:
    """Reduce a formula to an endgame (Theorem 1).

    Each occurrence of a literal is a tile. A variable has two words, each of which takes the
    occurrences that its value makes false. A clause's words take those that are left, and need one.
    """
    check_tiles(2 * formula.variables + sum(len(set(clause)) + 1 for clause in formula.clauses))
    letters, fresh = alphabet(), count(formula.variables + 1)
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
    """Split a clause into clauses of up to three literals, chained by `fresh` variables."""
    literals = list(dict.fromkeys(clause))
    while len(literals) > 3:
        yield [literals.pop(), literals.pop(), link := next(fresh)]
        literals.append(-link)
    yield literals


def from_exact_cover(problem: ExactCover) -> Reduction:
    """Reduce an exact cover to an endgame, in which an element is a tile and a set is a word.

    A secondary element is also a word by itself, so that it can go uncovered.
    """
    primary = set(problem.elements)
    choices: dict[tuple[str, ...], int] = {(spare,): 0 for spare in problem.secondary}
    for number, chosen in enumerate(problem.sets, 1):
        if primary.intersection(chosen):  # as in Knuth's solvers; no cover needs any other set
            choices[tuple(chosen)] = number
    copies = 2 if any(len(chosen) == 1 for chosen in choices) else 1  # a word needs two letters
    check_tiles(copies * (len(problem.elements) + len(problem.secondary)))
    letter = dict(zip(chain(problem.elements, problem.secondary), alphabet()))
    meanings = {
        "".join(map(letter.__getitem__, chosen)) * copies: number
        for chosen, number in choices.items()
    }
    return _reduction([*letter.values()] * copies, meanings)


def from_formula_in_pairs(formula: Formula) -> Reduction:
    """Reduce a formula to an endgame of two-letter words (Theorem 4).

    A variable is a ring of tiles, which can be paired off in two ways. A clause is a deadline. A
    false literal has one more pair due by then than a true one, and there is no time for all to be.
    """
    clauses = [list(dict.fromkeys(clause)) for clause in formula.clauses]
    check_tiles(2 * formula.variables + 6 * sum(map(len, clauses)) + clauses.count([]))
    rings: dict[int, list[int]] = {variable: [] for variable in range(1, formula.variables + 1)}
    filled = list(filter(None, clauses))
    before = [0, *accumulate(map(len, filled))]
    # Each literal brings six tiles, or three turns, and `late` is a timer that never binds. A
    # clause's deadline allows for the earlier clauses, and one turn too few for all its own
    # literals to be false, at two turns each.
    late = 3 * before[-1] + formula.variables + 1
    deadlines = [*(3 * n + 2 * len(clause) - 1 for n, clause in zip(before, filled)), late]
    for clause, deadline, following in zip(filled, deadlines, deadlines[1:]):
        for literal in clause:
            first, second = (deadline, following) if literal > 0 else (following, deadline)
            rings[abs(literal)] += first, first, late, second, second, late
    letters = alphabet()
    tiles = [Tile(next(letters), late) for clause in clauses if not clause]  # in no word
    meanings: dict[str, int] = {}
    for variable, timers in rings.items():
        ring = [Tile(next(letters), timer) for timer in timers or (late, late)]
        words = [a.letters + b.letters for a, b in pairwise([*ring, ring[0]])]
        meanings |= dict(zip(words, chain((variable, -variable), repeat(0))))
        tiles += ring
    return Reduction(Position(tuple(tiles)), meanings or NO_WORDS)


def from_coloured_graph(colours: Sequence[int], edges: Iterable[tuple[int, int]]) -> Reduction:
    """Make an endgame that clears when a clique has a vertex of each colour (Theorem 5).

    Each colour plays one vertex's word, and each pair of colours one edge's. The copies of a
    `tally` letter come out even only if the edge ends at that vertex. Vertices count from 1.
    """
    palette, size = sorted(set(colours)), len(colours) + 1
    heads = [*combinations(palette, 1), *combinations(palette, 2)]
    check_tiles(2 * len(heads) + size * len(palette) * (len(palette) - 1))
    letters = alphabet()
    head = {colours_met: 2 * next(letters) for colours_met in heads}
    tally = {pair: next(letters) for pair in permutations(palette, 2)}
    meanings = {
        head[own,]
        + "".join(tally[own, other] * vertex for other in palette if other != own): vertex
        for vertex, own in enumerate(colours, 1)
    }
    for u, v in edges:
        if (i := colours[u - 1]) != (j := colours[v - 1]):
            word = head[min(i, j), max(i, j)] + tally[i, j] * (size - u) + tally[j, i] * (size - v)
            meanings[word] = 0
    return _reduction([*"".join(head.values()), *"".join(tally.values()) * size], meanings)


def alphabet() -> Iterator[str]:
    """Give as many new letters as a reduction needs."""
    return map(chr, count(FIRST_LETTER + 1))


def check_tiles(tiles: int) -> None:
    """Refuse an endgame of too many tiles, before it is built."""
    if tiles > MAX_TILES:
        raise InputError(f"the endgame would have {tiles:,} tiles, over the limit of {MAX_TILES:,}")


def _reduction(tiles: list[str], meanings: dict[str, int]) -> Reduction:
    """Make a reduction whose timers never bind."""
    if any(len(word) > MAX_WORD_LETTERS for word in meanings):
        raise InputError(f"a word would be over the limit of {MAX_WORD_LETTERS} letters")
    timer = len(tiles)  # longer than any game
    return Reduction(Position(tuple(Tile(letter, timer) for letter in tiles)), meanings or NO_WORDS)
