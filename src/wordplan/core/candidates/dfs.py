"""The depth-first walk that finds which words some tiles spell, and with which tiles.

A *source* says which tiles may come next. In a bag any unused tile may; on a grid, only an
unused neighbour of the last one. The kernel has a faster walk for each of those two, and the tests
hold it equal to this one.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Protocol

from wordplan.core.lexicon import WordSource, as_lexicon

Trail = tuple[int, ...]  # the tiles of a word, in spelling order


class Source(Protocol):
    """A game's rule for spelling: its tiles, and which of them may follow which."""

    @property
    def tiles(self) -> Sequence[str]:
        """The letters on each tile, in any case. A tile is known by its place here."""

    def after(self, spelled: str, trail: Trail) -> Iterable[int]:
        """Give the tiles that may follow `trail`, which spells `spelled` and at first is empty."""


def walk(
    lexicon: WordSource,
    source: Source,
    wanted: Callable[[str], bool] | None = None,
    should_stop: Callable[[], bool] = bool,  # `bool()` is always False
) -> Iterator[tuple[str, Trail]]:
    """Yield each word that a source spells, in lower case, with its tiles in spelling order.

    `lexicon` is a vocabulary's name, a word list's file, some words, or None for our list. A word
    comes once for each way to spell it, and may have any length. Only the beginnings of words that
    `wanted` accepts are followed, if it is given.
    """
    lexicon = as_lexicon(lexicon)
    keys = {tile: lexicon.key(tile) for tile in set(source.tiles)}
    tiles, wanted = [keys[tile] for tile in source.tiles], wanted or lexicon.has_prefix
    stack: list[tuple[str, Trail, Iterator[int]]] = [("", (), iter(source.after("", ())))]
    while stack and not should_stop():
        spelled, trail, untried = stack[-1]
        for tile in untried:
            if tiles[tile] and wanted(longer := spelled + tiles[tile]):
                further = (*trail, tile)
                if lexicon.has_key(longer):
                    yield longer, further
                stack.append((longer, further, iter(source.after(longer, further))))
                break
        else:
            stack.pop()
