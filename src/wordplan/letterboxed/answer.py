"""The answer for a box, with its text and its JSON."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, to_builtins

from wordplan.core.letters import upper
from wordplan.core.text import counted
from wordplan.letterboxed.rules import USUAL_SIDES, Chain, size_of


class BoxAnswer(Struct, frozen=True):
    """The best chain of a box. Every chain begins with the words that the player had found."""

    status: str  # optimal or infeasible if that is proved, and otherwise feasible or unknown
    words: Chain  # empty if no chain is known
    others: tuple[Chain, ...]  # with as few words; by their letters, and then the most familiar
    rarer: Chain  # a shorter one in words that the game may refuse, or empty
    rare: tuple[str, ...]  # those words of all these chains that few people know
    sides: tuple[str, ...]
    found: int  # how many of the words were the player's
    vocabulary: str  # the words that `status` is about
    leaves_out_offensive: bool  # whether the box spells offensive words, which were not tried

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = to_builtins(self)
        return data

    def __str__(self) -> str:
        return "\n".join([*self._drawing(), "", *self._lines()])

    def _drawing(self) -> list[str]:
        """Draw a square box, with its sides in the order top, right, bottom, left."""
        sides = [[*map(upper, side)] for side in self.sides]
        if len(sides) != USUAL_SIDES:
            return ["  ".join(map("".join, sides))]
        top, right, bottom, left = sides
        middle = [f"{one}{' ' * (2 * len(top) + 3)}{other}" for one, other in zip(left, right)]
        return [f"   {' '.join(top)}", *middle, f"   {' '.join(bottom)}"]

    def _lines(self) -> Iterator[str]:
        among = "" if self.vocabulary == "all" else f" in {self.vocabulary} words"
        aside = ", offensive words aside" if self.leaves_out_offensive else ""
        start = " after your words" if self.found else ""
        if self.words:
            yield _named(self.words)
        if self.words and len(self.words) == self.found:
            yield "Your words use every letter."
            return
        yield {
            "optimal": f"Proved best{among}{start}{aside}.",
            "feasible": "Time ran out, so a shorter chain may exist.",
            "infeasible": f"Proved: no chain{among} uses every letter{start}{aside}.",
            "unknown": "Time ran out before any chain was found.",
        }[self.status]
        if self.rarer:
            yield f"Shorter, in rarer words that the game may refuse: {_named(self.rarer)}"
        if self.others:
            yield from ("", "Others with as few words:")
            yield from (f"  {_named(chain)}" for chain in self.others)
        if self.rare:
            yield from ("", f"Rare words: {', '.join(map(upper, self.rare))}")


def _named(chain: Chain) -> str:
    words, letters = size_of(chain)
    return f"{' - '.join(map(upper, chain))}  ({counted(words, 'word')}, {letters} letters)"
