"""Theorems 6 and 7 of models/complexity.md: two-letter words and Exact Matching."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise
from math import prod

import numpy as np

from wordplan.alphabear.rules import Position, Tile, Turn, replay
from wordplan.alphabear.rules.notation import as_position
from wordplan.alphabear.rules.rulebook import PLAIN, require, rules_of
from wordplan.core.arrays import Array
from wordplan.core.candidates import Bag, walk
from wordplan.core.errors import InputError, quoted
from wordplan.core.lexicon import Lexicon, as_lexicon
from wordplan.research.pfaffian import coefficients, random_weights
from wordplan.research.problems import Edge
from wordplan.research.reductions import NO_WORDS, Reduction, alphabet, check_tiles

RED_PATH = "AALBBLLLLBBL"  # the timers along a red edge: two deadlines, A and B, and L for late
MAX_ENTRIES = 20_000_000  # of all the matrices at once
MAX_STEPS = 30_000_000_000  # entries times the square of the tile count


def from_exact_matching(edges: Sequence[Edge], red_wanted: int) -> Reduction:
    """Make an endgame that clears when a perfect matching has so many red edges (Theorem 6).

    A vertex is a tile, a blue edge a word, and a red edge a path of words. Edges count from 1.
    """
    reds = sum(edge.red for edge in edges)
    if not 0 <= red_wanted <= reds:
        raise InputError(f"{red_wanted} red edges are wanted, but the graph has {reds}")
    if loop := next((edge for edge in edges if edge.u == edge.v), None):
        raise InputError(f"an edge joins vertex {loop.u} to itself")
    vertices = sorted({vertex for edge in edges for vertex in (edge.u, edge.v)})
    check_tiles(late := len(vertices) + len(RED_PATH) * reds)
    # The proof of Theorem 6 derives these timers. L outlasts the game.
    timers, letters = {"A": reds + red_wanted, "B": 5 * reds - red_wanted, "L": late}, alphabet()
    tile_of = {vertex: Tile(next(letters), late) for vertex in vertices}
    tiles, meanings = [*tile_of.values()], dict[str, int]()
    for number, (u, v, red) in enumerate(edges, 1):
        path = [Tile(next(letters), timers[name]) for name in RED_PATH * red]
        words = [a.letters + b.letters for a, b in pairwise([tile_of[u], *path, tile_of[v]])]
        meanings |= dict.fromkeys(words, 0) | {words[0]: number}
        tiles += path
    return Reduction(Position(tuple(tiles)), meanings or NO_WORDS)


def clear_in_pairs(position: Position, lexicon: Lexicon, seed: int = 0) -> tuple[Turn, ...] | None:
    """Find a plan that clears an endgame of two-letter words, by matching (Theorem 7).

    The algorithm is randomised: None proves nothing, but is wrong under once in a million. A timer
    is *binding* if it runs out before the game's last turn.
    """
    position, lexicon = as_position(position), as_lexicon(lexicon)
    require(rules_of(position), PLAIN, "the matching algorithm, on loose tiles,")
    tiles = position.folded(lexicon.key).tiles
    binding = sorted({tile.timer for tile in tiles if tile.timer < len(tiles) // 2})
    shape = _shape(tiles, binding)
    words = _pairs(tiles, lexicon)
    if len(tiles) % 2:
        return None
    # A pair's class is its deadline's place among the binding timers, or one past them all.
    places = np.searchsorted(binding, [tile.timer for tile in tiles])
    classes, weights = np.minimum.outer(places, places), random_weights(len(tiles), words, seed)

    def can_finish(left: list[int], chosen: list[tuple[int, int]]) -> bool:
        """Say whether the tiles that are left can be paired so that no deadline is missed."""
        among = np.ix_(left, left)
        counts = np.argwhere(coefficients(weights[among], classes[among], shape))
        return _in_time(counts, Counter(int(classes[pair]) for pair in chosen), binding)

    left, chosen = [*range(len(tiles))], list[tuple[int, int]]()
    if not can_finish(left, chosen):
        return None
    while left:  # by the Pfaffian's expansion, some partner of the first tile works
        pairs = ((left[0], other) for other in left[1:] if (left[0], other) in words)
        pair = next(x for x in pairs if can_finish([t for t in left if t not in x], [*chosen, x]))
        left, chosen = [tile for tile in left if tile not in pair], [*chosen, pair]
    chosen.sort(key=lambda pair: classes[pair])
    return replay(position, [words[pair] for pair in chosen], lexicon).turns


def _shape(tiles: Sequence[Tile], binding: list[int]) -> tuple[int, ...]:
    """Size the table that counts pairs by deadline, or refuse one that would be too large.

    It has an axis for each binding timer, whose length is a power of two above the most pairs that
    can have that deadline.
    """
    copies = Counter(tile.timer for tile in tiles)
    shape = tuple(1 << min(copies[timer], len(tiles) // 2).bit_length() for timer in binding)
    entries = prod(shape) * len(tiles) ** 2
    if entries > MAX_ENTRIES or entries * len(tiles) ** 2 > MAX_STEPS:
        raise InputError(
            f"{len(tiles):,} tiles with {len(binding):,} binding timers are too many for the "
            "matching algorithm; the planner may still decide them"
        )
    return shape


def _pairs(tiles: Sequence[Tile], lexicon: Lexicon) -> dict[tuple[int, int], Turn]:
    """Map each two tiles that spell a word to their turn. Any longer word is an error."""
    copies = Counter(tile.letters for tile in tiles)
    if long := next((kind for kind in copies if len(kind) > 1), None):
        raise InputError(f"the matching algorithm needs tiles of one letter, not {quoted(long)}")
    for word, _ in walk(lexicon, Bag([*copies], [*copies.values()], lexicon.next_letters)):
        if len(word) > 2:
            raise InputError(f"the matching algorithm needs two-letter words, not {quoted(word)}")
    return {
        pair: Turn(word, (first, second))
        for pair in combinations(range(len(tiles)), 2)
        for first, second in (pair, pair[::-1])
        if lexicon.has_key(word := tiles[first].letters + tiles[second].letters)
    }


def _in_time(counts: Array, chosen: Counter[int], binding: list[int]) -> bool:
    """Say whether any row of `counts` (pairs by class), with those chosen, meets each deadline."""
    so_far = [*accumulate(chosen[number] for number in range(len(binding)))]
    return bool((counts.cumsum(axis=1) + so_far <= binding).all(axis=1).any())
