"""Turn the moves that an engine has chosen into turns on real tiles, for the referee."""

from collections import Counter
from collections.abc import Iterable

from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.rules import Turn
from wordplan.alphabear.rules.spelling import by_urgency, spell
from wordplan.core.arrays import Array


def turn_of(endgame: Endgame, move: int, tiles: Iterable[int]) -> Turn:
    """Spell a move's word on exactly these tiles, any ticket aside."""
    word = endgame.lexicon.keys[endgame.moves.words[move]]
    trail = spell(word, endgame.tiles, sorted(tile for tile in tiles if tile < len(endgame.tiles)))
    assert trail is not None  # the move's usage is these tiles
    return Turn(word, trail)


def deal(endgame: Endgame, moves: Iterable[int], played: Array | None = None) -> list[Turn]:
    """Turn moves into turns, each on the most urgent copies that are left.

    `played` says, by tile, which may be used. Without it, all may.
    """
    stacks: list[list[int]] = [[] for _ in endgame.kinds]
    for tile in reversed(by_urgency(endgame.tiles)):
        if played is None or played[tile]:
            stacks[endgame.kind[tile]].append(tile)
    return [
        turn_of(endgame, m, [stacks[kind].pop() for kind in endgame.kinds_of(m)]) for m in moves
    ]


def most_plays(endgame: Endgame, move: int) -> int:
    """Count how often the tiles allow a move to be played."""
    return min(endgame.copies[kind] // n for kind, n in Counter(endgame.kinds_of(move)).items())


def longest_first(endgame: Endgame, moves: Iterable[int]) -> list[int]:
    """Put a bag of moves in its best order, which keeps the fewest tiles waiting."""
    return sorted(moves, key=lambda move: -len(endgame.kinds_of(move)))
