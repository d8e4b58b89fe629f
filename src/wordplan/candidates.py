"""The one trie DFS: which words can be spelled, and with which tiles.

A *source* says which tiles may come next. In a bag (Alphabear) any unused tile may; on a grid
(Boggle) only an unused neighbour of the last one. This is the readable version; the kernel has
the same walk for each source, and the tests hold the two equal.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from wordplan.lexicon import Lexicon

Trail = tuple[int, ...]  # the tiles of a word, in spelling order


class Source(Protocol):
    @property
    def tiles(self) -> Sequence[str]:
        """The letters on each tile, as keys of the lexicon."""

    def after(self, spelled: str, trail: Trail) -> Iterable[int]:
        """The tiles that may follow `trail`, which spells `spelled`."""


def walk(
    lexicon: Lexicon, source: Source, wanted: Callable[[str], bool] | None = None
) -> Iterator[tuple[str, Trail]]:
    """Yield (key, trail) for each word. `wanted` narrows the prefixes worth following."""
    wanted = wanted or lexicon.has_prefix
    stack: list[tuple[str, Trail, Iterator[int]]] = [("", (), iter(source.after("", ())))]
    while stack:
        spelled, trail, untried = stack[-1]
        for tile in untried:
            if wanted(longer := spelled + source.tiles[tile]):
                further = (*trail, tile)
                if lexicon.has_key(longer):
                    yield longer, further
                stack.append((longer, further, iter(source.after(longer, further))))
                break
        else:
            stack.pop()


@dataclass(frozen=True)
class Bag:
    """`counts[i]` copies of each different tile. Good for one walk."""

    tiles: Sequence[str]
    counts: Sequence[int]
    _met: set[tuple[str, Trail]] = field(default_factory=set)

    def after(self, spelled: str, trail: Trail) -> Iterable[int]:
        # Tiles A and AA spell AAA in two orders with one usage; follow only the first.
        if len(spelled) > len(trail):
            if (state := (spelled, tuple(sorted(trail)))) in self._met:
                return ()
            self._met.add(state)
        used = Counter(trail)
        return [tile for tile, count in enumerate(self.counts) if used.get(tile, 0) < count]


@dataclass(frozen=True)
class Grid:
    """Cells in reading order; an empty string is a blocker."""

    tiles: Sequence[str]
    width: int

    def after(self, spelled: str, trail: Trail) -> Iterable[int]:
        cells = self._around(trail[-1]) if trail else range(len(self.tiles))
        return [cell for cell in cells if self.tiles[cell] and cell not in trail]

    def _around(self, cell: int) -> list[int]:
        row, column = divmod(cell, self.width)
        rows = range(max(row - 1, 0), min(row + 2, len(self.tiles) // self.width))
        columns = range(max(column - 1, 0), min(column + 2, self.width))
        return [r * self.width + c for r in rows for c in columns]
