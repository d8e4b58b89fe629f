"""A bag of tiles, as in Alphabear: any unused tile may come next."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from wordplan.candidates.dfs import Trail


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
