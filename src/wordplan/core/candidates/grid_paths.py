"""The walk over a grid of plain tiles: which words it has, and every path of those words.

The kernel does the walk where it is compiled, and otherwise its twin in Python does. A
*trail* is a path by cell numbers, and a *key* is a word as the word list compares it.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import accumulate, islice

from wordplan import _kernel
from wordplan.core.candidates import Bag, Grid, Trail, walk
from wordplan.core.lexicon import Lexicon

# A grid is repetitive if it has at least this many cells for each different tile. Chosen by trial.
REPETITIVE = 3


def one_path_each(grid: Grid, lexicon: Lexicon, stopped: Callable[[], bool]) -> dict[str, Trail]:
    """Find each word of a grid whose tiles are keys of the lexicon, with one of its paths."""
    if _kernel.available():
        from wordplan._kernel._native import grid_words

        return dict(_keyed(lexicon, grid_words(lexicon.flat, grid.tiles, grid.width, stopped)))
    copies = Counter(filter(None, grid.tiles))
    if REPETITIVE * len(copies) > len(grid.tiles):
        return dict(walk(lexicon, grid, should_stop=stopped))
    # With few different tiles nearly every path begins some word. So list the words that the tiles
    # could spell at all, and follow only the beginnings of those that are not found yet.
    spellable = dict(walk(lexicon, Bag([*copies], [*copies.values()]), should_stop=stopped))
    wanted, found = Counter(prefixes(spellable)), dict[str, Trail]()
    for key, trail in walk(lexicon, grid, lambda prefix: wanted[prefix] > 0, stopped):
        if key not in found:
            found[key] = trail
            wanted.subtract(prefixes([key]))
    return found


def every_path(
    grid: Grid, lexicon: Lexicon, keys: Collection[str], limit: int, stopped: Callable[[], bool]
) -> Iterator[tuple[str, Trail]]:
    """Find the paths of these words, up to `limit` in all."""
    if _kernel.available():
        from wordplan._kernel._native import grid_paths

        numbers = [lexicon.number(key) for key in keys]
        found = grid_paths(lexicon.flat, grid.tiles, grid.width, numbers, limit, stopped)
        return _keyed(lexicon, found)
    paths = walk(lexicon, grid, set(prefixes(keys)).__contains__, stopped)
    return islice(((key, trail) for key, trail in paths if key in keys), limit)


def prefixes(keys: Iterable[str]) -> Iterator[str]:
    """List each word's beginnings, from its first letter to the whole of it."""
    return (prefix for key in keys for prefix in accumulate(key))


def _keyed(lexicon: Lexicon, paths: list[tuple[int, list[int]]]) -> Iterator[tuple[str, Trail]]:
    """Put each word's key in place of the number by which the kernel knows it."""
    return ((lexicon.keys[number], tuple(cells)) for number, cells in paths)
