"""The grid walk's two questions: which words, and every path of some words."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice

from wordplan import _kernel
from wordplan.core.candidates import Bag, Grid, Trail, walk
from wordplan.core.lexicon import Lexicon


def one_path_each(
    lexicon: Lexicon, tiles: Sequence[str], width: int, should_stop: Callable[[], bool]
) -> dict[str, Trail]:
    if _kernel.available():
        from wordplan._kernel import _native

        return dict(_named(lexicon, _native.grid_words(lexicon.flat, tiles, width, should_stop)))
    copies, grid = Counter(filter(None, tiles)), Grid(tiles, width)
    if 3 * len(copies) > len(tiles):
        return dict(walk(lexicon, grid, should_stop=should_stop))
    # With few different tiles nearly every path is a prefix, so follow only those of unfound words.
    bag = Bag([*copies], [*copies.values()])
    unfound = {key for key, _ in walk(lexicon, bag, should_stop=should_stop)}
    wanted = Counter(prefix for key in unfound for prefix in _prefixes(key))
    found: dict[str, Trail] = {}
    for key, trail in walk(lexicon, grid, lambda prefix: wanted[prefix] > 0, should_stop):
        if key not in found:
            found[key] = trail
            wanted.subtract(_prefixes(key))
    return found


def every_path(
    lexicon: Lexicon,
    tiles: Sequence[str],
    width: int,
    keys: Collection[str],
    limit: int,
    should_stop: Callable[[], bool],
) -> Iterator[tuple[str, Trail]]:
    if _kernel.available():
        from wordplan._kernel import _native

        numbers = [lexicon.number(key) for key in keys]
        found = _native.grid_paths(lexicon.flat, tiles, width, numbers, limit, should_stop)
        return _named(lexicon, found)
    wanted = {prefix for key in keys for prefix in _prefixes(key)}
    paths = walk(lexicon, Grid(tiles, width), wanted.__contains__, should_stop)
    return islice(((key, trail) for key, trail in paths if key in keys), limit)


def _named(lexicon: Lexicon, paths: list[tuple[int, list[int]]]) -> Iterator[tuple[str, Trail]]:
    return ((lexicon.keys[number], tuple(cells)) for number, cells in paths)


def _prefixes(key: str) -> Iterator[str]:
    return (key[:end] for end in range(1, len(key) + 1))
