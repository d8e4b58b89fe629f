"""Theorem 2 of models/complexity.md: the dynamic programme over (turn, letters left)."""

from collections import Counter
from operator import ge, le, sub

from wordplan.alphabear.rules import Position
from wordplan.alphabear.rules.notation import as_position
from wordplan.alphabear.rules.rulebook import PLAIN, require, rules_of
from wordplan.alphabear.rules.spelling import MIN_LETTERS
from wordplan.core.candidates import Bag, walk
from wordplan.core.lexicon import Lexicon, as_lexicon


def best_clearing_score(position: Position, lexicon: Lexicon) -> int | None:
    """Find the best score that clears loose tiles without bears, or None if nothing does.

    Of a letter's copies the most urgent is best played first, so a state is only how many copies of
    each letter are left. `scores` has the best score of each state after so many turns.
    """
    position, lexicon = as_position(position), as_lexicon(lexicon)
    tiles = position.folded(lexicon.key).tiles
    require(rules_of(position), PLAIN, "the dynamic programme, on loose tiles,")
    copies = Counter(tile.letters for tile in tiles)
    spellings = walk(lexicon, Bag([*copies], [*copies.values()]))
    # A usage is how many copies of each letter a word takes.
    usages = {
        tuple(trail.count(kind) for kind in range(len(copies)))
        for word, trail in spellings
        if len(word) >= MIN_LETTERS
    }
    # Each turn, every tile that is still unplayed afterwards loses a point.
    scores, finished = {tuple(copies.values()): sum(tile.timer for tile in tiles)}, []
    for turn in range(1, len(tiles) + 2):
        finished += [score for left, score in scores.items() if not any(left)]
        # No more copies of a letter may be left than will outlast this turn.
        lasting = [sum(t.letters == kind and t.timer > turn for t in tiles) for kind in copies]
        following: dict[tuple[int, ...], int] = {}
        for left, score in scores.items():
            for usage in usages:
                if all(map(ge, left, usage)):
                    rest = tuple(map(sub, left, usage))
                    if all(map(le, rest, lasting)):
                        following[rest] = max(following.get(rest, 0), score - sum(rest))
        scores = following
    return max(finished, default=None)
