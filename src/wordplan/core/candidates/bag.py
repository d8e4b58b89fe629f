"""A bag of tiles, as in Alphabear: any unused tile may come next."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from wordplan.core.candidates.dfs import Trail

MANY_KINDS = 64


@dataclass(frozen=True)
class Bag:
    """`counts[i]` copies of each different tile. Good for one walk."""

    tiles: Sequence[str]
    counts: Sequence[int]
    # The letters that can follow a prefix. With many kinds, asking is quicker than trying all.
    onward: Callable[[str], Iterable[str]] | None = None
    _met: set[tuple[str, Trail]] = field(default_factory=set)

    def after(self, spelled: str, trail: Trail) -> Iterable[int]:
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
        starting: dict[str, list[int]] = {}
        for tile, letters in enumerate(self.tiles):
            starting.setdefault(letters[:1], []).append(tile)
        return starting
