"""The rules of Letter Boxed, and the referee. Nothing here imports a solver.

A *box* has letters on its sides. Each letter of a word comes from another side than the one before.
A *chain* is words of which each begins with the last letter of the one before, and it *wins* when
it has used every letter. The best chain has the fewest words, and then the fewest letters.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from wordplan.core.candidates import Trail
from wordplan.core.errors import InputError, quoted
from wordplan.core.letters import is_letters, upper
from wordplan.core.lexicon import Lexicon
from wordplan.core.rows import TypedRows, typed_rows

MIN_LETTERS = 3  # in a word
USUAL_SIDES = 4
MAX_LETTERS = 20  # on a box. The game's has 12, and each one more about doubles the work
JSON_KEY = "sides"  # under which a JSON file may have the box

Chain = tuple[str, ...]


@dataclass(frozen=True)
class Box:
    """The letters of each side. It is also the `Source` from which the trie walk spells words."""

    sides: tuple[str, ...]

    @cached_property
    def tiles(self) -> str:
        return "".join(self.sides)

    @cached_property
    def side_of(self) -> dict[str, int]:
        return {letter: number for number, side in enumerate(self.sides) for letter in side}

    def after(self, spelled: str, trail: Trail) -> Iterable[int]:
        """Give the letters of the other sides than the last letter's."""
        return self._following[spelled[-1:]]

    @cached_property
    def _following(self) -> dict[str, list[int]]:
        side_of, tiles = self.side_of, list(enumerate(self.tiles))
        return {
            last: [tile for tile, letter in tiles if side_of[letter] != side_of.get(last)]
            for last in ("", *self.tiles)
        }

    def unused(self, chain: Sequence[str]) -> set[str]:
        """Give the letters that a chain has yet to use."""
        return set(self.tiles).difference(*chain)


def read_box(given: TypedRows, lexicon: Lexicon) -> Box:
    """Read sides such as "NLB/KGE/URO/WCA". Letters that run together make four equal sides."""
    sides = [lexicon.key("".join(row)) for row in typed_rows(given, JSON_KEY)]
    letters = "".join(sides)
    if odd := [letter for letter in letters if not is_letters(letter)]:
        raise InputError(f"a box holds only letters, not {quoted(odd[0])}")
    if len(letters) > MAX_LETTERS:
        raise InputError(f"{len(letters):,} letters are over a box's limit of {MAX_LETTERS}")
    if len(sides) == 1 and (size := len(letters) // USUAL_SIDES) * USUAL_SIDES == len(letters) > 0:
        sides = [letters[start : start + size] for start in range(0, len(letters), size)]
    if len(sides) < 2 or not letters:
        raise InputError("give the letters of each side of the box, like NLB/KGE/URO/WCA")
    if len(set(map(len, sides))) > 1:
        sizes = ", ".join(f"{upper(side) or 'one'} has {len(side)}" for side in sides)
        raise InputError(f"the sides are unequal: {sizes}")
    if repeated := [letter for letter, count in Counter(letters).items() if count > 1]:
        raise InputError(f"{upper(repeated[0])} is repeated, but a box has each letter only once")
    return Box(tuple(sides))


def check_chain(box: Box, chain: Sequence[str], lexicon: Lexicon | None = None) -> None:
    """Referee a chain, finished or not: raise an InputError that names the first broken rule.

    With no `lexicon`, any spelling counts as a word.
    """
    for word in chain:
        if strangers := [letter for letter in word if letter not in box.side_of]:
            raise InputError(f"{upper(word)} has {upper(strangers[0])}, which is not on the box")
        if len(word) < MIN_LETTERS:
            raise InputError(
                f"{upper(word)} is too short: a word has {MIN_LETTERS} letters or more"
            )
        for one, other in pairwise(word):
            if box.side_of[one] == box.side_of[other]:
                pair = f"{upper(one)} and then {upper(other)}"
                raise InputError(f"{upper(word)} has {pair}, which are on the same side")
        if lexicon is not None and not lexicon.counts(word):
            raise InputError(f"{upper(word)} is not in the word list")
    for word, following in pairwise(chain):
        if following[0] != word[-1]:
            raise InputError(f"{upper(following)} must begin with the last letter of {upper(word)}")


def size_of(chain: Sequence[str]) -> tuple[int, int]:
    """Count a chain's words and its letters. The smaller pair is the better chain."""
    return len(chain), sum(map(len, chain))
