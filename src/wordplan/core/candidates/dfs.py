"""The one trie DFS: which words can be spelled, and with which tiles.

A *source* says which tiles may come next. In a bag (Alphabear) any unused tile may; on a grid
(Boggle) only an unused neighbour of the last one. This is the readable version; the kernel has
the same walk for each source, and the tests hold the two equal.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Protocol

from wordplan.core.lexicon import Lexicon

Trail = tuple[int, ...]  # the tiles of a word, in spelling order


class Source(Protocol):
    @property
    def tiles(self) -> Sequence[str]:
        """The letters on each tile, as keys of the lexicon."""

    def after(self, spelled: str, trail: Trail) -> Iterable[int]:
        """The tiles that may follow `trail`, which spells `spelled`."""


def walk(
    lexicon: Lexicon,
    source: Source,
    wanted: Callable[[str], bool] | None = None,
    should_stop: Callable[[], bool] = bool,
) -> Iterator[tuple[str, Trail]]:
    """Yield (key, trail) for each word. `wanted` narrows the prefixes worth following."""
    wanted = wanted or lexicon.has_prefix
    stack: list[tuple[str, Trail, Iterator[int]]] = [("", (), iter(source.after("", ())))]
    while stack and not should_stop():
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
