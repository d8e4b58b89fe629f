"""A bag of tiles, from which any unused one may come next."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from wordplan.core.candidates.dfs import Trail
from wordplan.core.errors import InputError, listed, quoted
from wordplan.core.letters import fold, is_letters, split_letters

MANY_KINDS = 64  # with more, asking the word list for the next letters beats trying every tile


class Bag:
    """Loose tiles, such as `Bag("BOOKS")`, `Bag(["qu", "i", "t"])` or `Bag({"b": 1, "o": 2})`.

    In text each letter is a tile, but for QU, and numbers are passed over. Copies of a tile are
    one entry of `tiles`, with their number in `counts`. `onward` gives the letters that can follow
    the beginning of a word, as `Lexicon.next_letters` does; it only saves time.
    """

    def __init__(
        self,
        tiles: Iterable[str],
        counts: Sequence[int] | None = None,
        onward: Callable[[str], Iterable[str]] | None = None,
    ) -> None:
        if isinstance(tiles, Mapping) and counts is None:
            counts = [*tiles.values()]
        each = split_letters(re.sub(r"\d", "", tiles)) if isinstance(tiles, str) else tiles
        each = listed("tiles", each)
        if odd := [tile for tile in each if not (isinstance(tile, str) and is_letters(tile))]:
            raise InputError(f"a tile holds letters, not {quoted(odd[0])}")
        if counts is None:
            copies = Counter(map(fold, each))
            each, counts = [*copies], [*copies.values()]
        if len(counts := listed("counts", counts)) != len(each):
            raise InputError(f"there are {len(each)} tiles, but {len(counts)} counts")
        self.tiles, self.counts, self.onward = each, counts, onward
        self._met: set[tuple[str, Trail]] = set()

    def after(self, spelled: str, trail: Trail) -> Iterable[int]:
        """Give the tiles of which a copy is left."""
        if not trail:  # a new walk
            self._met.clear()
        # Tiles A and AA spell AAA in two orders with one usage; follow only the first.
        if len(spelled) > len(trail):
            if (state := (spelled, tuple(sorted(trail)))) in self._met:
                return ()
            self._met.add(state)
        used = Counter(trail)
        tiles: Iterable[int] = range(len(self.tiles))
        if self.onward and len(self.tiles) > MANY_KINDS:
            tiles = [tile for x in self.onward(spelled) for tile in self._starting.get(x, ())]
        return [tile for tile in tiles if used.get(tile, 0) < self.counts[tile]]

    @cached_property
    def _starting(self) -> dict[str, list[int]]:
        """The tiles, by their first letters."""
        starting: dict[str, list[int]] = {}
        for tile, letters in enumerate(self.tiles):
            starting.setdefault(letters[:1], []).append(tile)
        return starting
