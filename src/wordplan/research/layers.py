"""Theorems 8 and 9 of models/complexity.md: timers let short words do the work of long ones.

Both take a reduction whose timers never bind and whose words can each be played at most once, and
lay its words end to end. The new plan then says, a letter at a time, which words are taken.

A *level* is one stage of that plan. Tiles are labelled by their level modulo 3, so that the same
few letters serve every level. The theorems' proofs give the reason for each timer.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, product
from typing import NamedTuple

from wordplan.alphabear.rules import Position, Tile
from wordplan.core.errors import InputError, quoted
from wordplan.research.reductions import NO_WORDS, Reduction, alphabet, check_tiles

STATES = ON, OFF = True, False
BLANK = ""  # what a turn takes in place of its letter when its word is off


@dataclass(frozen=True)
class Layered(Reduction):
    """An endgame of short words that stands for an `original` one of long words."""

    original: Reduction
    verdicts: dict[str, bool]  # the n-th of these words in a plan turns the n-th letter on or off

    def decode(self, words: Iterable[str]) -> list[int]:
        """Read from the short words which long ones were taken, and decode those."""
        super().decode(played := list(words))
        states = [self.verdicts[word] for word in played if word in self.verdicts]
        laid = _usable(self.original)
        starts = accumulate(map(len, laid), initial=0)
        return self.original.decode(word for word, start in zip(laid, starts) if states[start])


def _usable(original: Reduction) -> list[str]:
    """List the words that the tiles can spell at all."""
    copies = Counter(tile.letters for tile in original.position.tiles)
    return [word for word in original.meanings if Counter(word) <= copies]


def _laid(original: Reduction) -> list[tuple[str, bool]]:
    """Lay the words end to end, giving each letter and whether it ends its word."""
    tiles, words = original.position.tiles, _usable(original)
    copies = Counter(tile.letters for tile in tiles)
    if original.position.width or any(len(x.letters) > 1 or x.timer < len(tiles) for x in tiles):
        raise InputError("expected loose tiles of one letter, with timers of at least their number")
    if twice := next((word for word in words if Counter(2 * word) <= copies), None):
        raise InputError(f"{quoted(twice)} could be played twice")
    return [(letter, n == len(word)) for word in words for n, letter in enumerate(word, 1)]


class _Builder:
    """Collects the tiles and words of an endgame, giving each label a letter of its own."""

    def __init__(self) -> None:
        self.letter = defaultdict[Hashable, str](alphabet().__next__)
        self.tiles: list[Tile] = []
        self.verdicts: dict[str, bool] = {}
        self.words: dict[str, int] = {}

    def add_tiles(self, label: Hashable, timer: int, count: int = 1) -> None:
        """Add copies of a label's letter, all with one timer."""
        check_tiles(len(self.tiles) + count)
        self.tiles += [Tile(self.letter[label], timer)] * count

    def add_word(self, *labels: Hashable, verdict: bool | None = None) -> None:
        """Add a word. One with a `verdict` tells whether a laid letter is taken."""
        self.words[word := "".join(self.letter[label] for label in labels)] = 0
        if verdict is not None:
            self.verdicts[word] = verdict

    def build(self, original: Reduction) -> Layered:
        return Layered(Position(tuple(self.tiles)), self.words, original, self.verdicts)


def in_three_letters(original: Reduction) -> Reduction:
    """Rebuild a reduction with words of three letters (Theorem 8).

    Each laid letter has two *links*, one on and one off. A turn takes the link that is left over,
    one of the next two, and the letter itself or, if its word is off, a blank.
    """
    places, made = [(BLANK, True), *_laid(original), (BLANK, True)], _Builder()
    turns = len(places) - 1

    def links(level: int) -> list[tuple[bool, Hashable]]:
        """Give the links of one level with their states. The two ends are always off."""
        states = (OFF,) if level in (0, turns) else STATES
        return [(state, (state, places[level], level % 3)) for state in states]

    for level, (letter, ends) in enumerate(places):
        for _, link in links(level):
            made.add_tiles(link, min(level + 1, turns))
        following = links(level + 1) if level < turns else []
        for (state, link), (taken, other) in product(links(level), following):
            if ends or taken != state:
                verdict = state if letter != BLANK else None
                made.add_word(link, other, letter if state else BLANK, verdict=verdict)
    for letter, count in Counter(tile.letters for tile in original.position.tiles).items():
        made.add_tiles(letter, turns, count)
    made.add_tiles(BLANK, turns, max(turns - len(original.position.tiles), 0))
    return made.build(original)


class _Register(NamedTuple):
    """A value that is stored as which of two kinds of tile are left at a level."""

    role: str  # "new" and "old" hold a letter's state, and "sum" counts the times that it was on
    letter: str
    size: int = 1
    urgent: bool | None = None  # the state whose tile must be played on the round's first turn


def _levels(laid: list[tuple[str, bool]]) -> Iterator[tuple[list[_Register], str | None]]:
    """Give each level's registers, and the letter whose state is chosen there, if any.

    There are three levels for each laid letter, and three to finish.
    """
    sums, old, tied = Counter[str](), None, False
    for new, ends in [*laid, (None, True)]:
        counters = [_Register("sum", letter, size) for letter, size in sums.items()]
        yield counters + ([_Register("old", old)] if old else []), new
        for state in STATES:
            bits = ("old", old, state), ("new", new, not state)
            tested = [_Register(role, x, 1, s if tied else None) for role, x, s in bits if x]
            yield counters + tested, None
        sums.update([old] if old else [])
        old, tied = new, not ends


def in_two_letters(original: Reduction) -> Reduction:
    """Rebuild a reduction with words of two letters (Theorem 9).

    The turns come in rounds, and each round hands every register's value on to the next level.
    """
    laid, made, before = _laid(original), _Builder(), 0
    for level, (registers, source) in enumerate(_levels(laid)):
        here, there = level % 3, (level + 1) % 3
        last = before + sum(register.size for register in registers) + bool(source)
        if source:
            made.add_tiles("source", last)
            for state in STATES:
                made.add_word("source", ("new", source, not state, there), verdict=state)
        for (role, letter, size, urgent), state in product(registers, STATES):
            heir = role if here < 2 else "old" if role == "new" else "sum"
            timer = before + 1 if state == urgent else last
            made.add_tiles((role, letter, state, here), timer, size)
            made.add_word((role, letter, state, here), (heir, letter, not state, there))
        before = last
    offered = Counter(letter for letter, _ in laid)
    wanted = Counter(tile.letters for tile in original.position.tiles)
    for letter in offered | wanted:  # the last level has only the tiles that the right sums take
        made.add_tiles(("sum", letter, OFF, 0), max(before, 1), wanted[letter])
        made.add_tiles(("sum", letter, ON, 0), max(before, 1), (offered - wanted)[letter])
    made.words = made.words or NO_WORDS
    return made.build(original)
