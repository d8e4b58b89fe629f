"""What both solvers are given: the words that fit a box, and the letters still to be used."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordplan.core.clock import Clock
from wordplan.letterboxed.rules import Box, Chain


class Link(NamedTuple):
    """A word that may join the chain."""

    word: str
    uses: int  # a bit for each letter that it has, of those that are still to be used


class Task(NamedTuple):
    """The rest of a chain is wanted, after any words that the player has found."""

    links: dict[str, list[Link]]  # by first letter, the shortest first; "" has every word
    start: str  # the letter that the next word begins with, or "" for any
    bits: dict[str, int]  # each letter that is still to be used, with the bit that stands for it

    @property
    def wanted(self) -> int:
        return sum(self.bits.values())


def task_for(box: Box, words: Iterable[str], found: Chain) -> Task:
    """Set the task of finishing the chain that begins with `found`."""
    bits = {letter: 1 << number for number, letter in enumerate(sorted(box.unused(found)))}
    links: dict[str, list[Link]] = {letter: [] for letter in ("", *box.tiles)}
    for word in sorted(words, key=lambda word: (len(word), word)):
        link = Link(word, sum(bits.get(letter, 0) for letter in set(word)))
        links[""].append(link)
        links[word[0]].append(link)
    return Task(links, found[-1][-1] if found else "", bits)


def any_chain(task: Task, clock: Clock) -> Chain | None:
    """Find some winning chain, greedily, or give None once it is proved that there is none.

    A chain's future depends only on its last letter and on the letters left, so each such state is
    tried once. Raises TimeoutError if the clock runs out first.
    """

    def best_first(last: str, left: int) -> Iterator[Link]:
        return iter(sorted(task.links[last], key=lambda link: (left & ~link.uses).bit_count()))

    if not all(any(link.uses & bit for link in task.links[""]) for bit in task.bits.values()):
        return None
    stack: list[tuple[Chain, int, Iterator[Link]]] = [
        ((), task.wanted, best_first(task.start, task.wanted))
    ]
    tried = set()
    while stack:
        chain, left, untried = stack[-1]
        if not left:
            return chain
        for word, uses in untried:
            if (state := (word[-1], left & ~uses)) not in tried:
                tried.add(state)
                stack.append(((*chain, word), state[1], best_first(*state)))
                break
        else:  # only turning back takes time, so even the shortest limit usually gets a chain
            clock.check()
            stack.pop()
    return None
