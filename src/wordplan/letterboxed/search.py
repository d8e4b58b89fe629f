"""A small exact search. It lists the best chains, and proves them where there is no CP-SAT."""

import math
from collections.abc import Iterator
from functools import cache

from wordplan.core.clock import Clock
from wordplan.letterboxed.rules import MIN_LETTERS, Chain
from wordplan.letterboxed.task import Task


class Search:
    """The chains of one task. Every method raises TimeoutError once the clock has run out."""

    def __init__(self, task: Task, clock: Clock) -> None:
        self._task, self._clock = task, clock
        self._fewest = cache(self._fewest_letters)
        self._having = cache(self._words_having)
        self._most = max((link.uses.bit_count() for link in task.links[""]), default=0)

    def chains(self, length: int, spare: int = 0) -> Iterator[list[Chain]]:
        """Yield the winning chains of so many words, in groups of equally many letters.

        The first group has the fewest letters, and the last has `spare` more. A group may be empty.
        """
        start, wanted = self._task.start, self._task.wanted
        if (fewest := self._fewest(start, wanted, length)) < math.inf:
            for letters in range(int(fewest), int(fewest) + spare + 1):
                yield [*self._with_letters(start, wanted, length, letters)]

    def _with_letters(self, last: str, left: int, length: int, letters: int) -> Iterator[Chain]:
        """Yield the ways to use the letters `left` in exactly so many words and letters."""
        self._clock.check()
        for word, uses in self._task.links[last]:
            rest, still_left = letters - len(word), left & ~uses
            if length == 1:
                if rest == still_left == 0:
                    yield (word,)
            elif _at_least(still_left, length - 1) <= rest:
                after = word[-1], still_left, length - 1
                if self._fewest(*after) <= rest:
                    yield from ((word, *chain) for chain in self._with_letters(*after, rest))

    def _fewest_letters(self, last: str, left: int, length: int) -> float:
        """Count the fewest letters in which so many words, after `last`, use the letters `left`."""
        links = self._task.links[last]
        if left.bit_count() > length * self._most:
            return math.inf
        if length == 1:
            fitting, rest = (1 << len(links)) - 1, left
            while rest and fitting:
                fitting &= self._having(last, lowest := rest & -rest)
                rest ^= lowest
            return len(links[(fitting & -fitting).bit_length() - 1].word) if fitting else math.inf
        self._clock.check()
        best = math.inf
        for word, uses in links:
            if len(word) + _at_least(still_left := left & ~uses, length - 1) < best:
                best = min(best, len(word) + self._fewest(word[-1], still_left, length - 1))
        return best

    def _words_having(self, first: str, letter: int) -> int:
        """Mark, with a bit for each word that begins with `first`, those that use a letter."""
        links = reversed(self._task.links[first])
        return int("".join("01"[bool(link.uses & letter)] for link in links) or "0", 2)


def _at_least(left: int, length: int) -> int:
    """Bound the letters that so many more words need. The first letter of each is used already."""
    return max(left.bit_count() + length, MIN_LETTERS * length)
