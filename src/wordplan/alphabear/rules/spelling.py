"""Which tiles spell a word."""

from collections import Counter
from collections.abc import Iterable, Sequence

from wordplan.alphabear.rules.cells import Tile
from wordplan.alphabear.rules.timers import ticks
from wordplan.core.candidates.bag import Bag
from wordplan.core.candidates.dfs import walk
from wordplan.core.lexicon.lexicon import Lexicon

MIN_LETTERS = 2  # of a word that the game takes


def any_word(lexicon: Lexicon, tiles: Iterable[Tile]) -> str | None:
    """Find some word that the tiles spell. The game ends when there is none."""
    copies = Counter(tile.letters for tile in tiles)
    words = walk(lexicon, Bag(list(copies), list(copies.values()), lexicon.next_letters))
    return next((word for word, _ in words if len(word) >= MIN_LETTERS), None)


def spell(word: str, tiles: Sequence[Tile], among: Iterable[int]) -> tuple[int, ...] | None:
    """Choose tiles that spell a word, preferring those that come first in `among`.

    It has to search, because a tile may hold several letters. None means that there is no way.
    """
    copies: dict[str, list[int]] = {}
    for index in among:
        if tiles[index].letters in word:
            copies.setdefault(tiles[index].letters, []).append(index)
    stack: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    tried: set[frozenset[int]] = set()
    while stack:
        done, trail = stack.pop()
        if done == len(word):
            return trail
        if (used := frozenset(trail)) in tried:
            continue
        tried.add(used)
        for letters, indices in reversed(copies.items()):
            if word.startswith(letters, done) and (free := [i for i in indices if i not in used]):
                stack.append((done + len(letters), (*trail, free[0])))
    return None


def urgency(tile: Tile) -> int:
    """Rank a tile by how soon it must be played: its timer, or last if that never drops."""
    return tile.timer + (0 if ticks(tile) else 1 << 30)


def by_urgency(tiles: Sequence[Tile]) -> list[int]:
    """List the tiles' indices, the most urgent first."""
    return sorted(range(len(tiles)), key=lambda index: urgency(tiles[index]))
