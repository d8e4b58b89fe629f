"""Playing one word at a time, with no look ahead: a baseline, and the way to finish any plan."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from wordplan.alphabear import Plan, Tile, Turn
from wordplan.alphabear.referee import Referee
from wordplan.alphabear.rules import MIN_LETTERS, spell
from wordplan.usages import Array, Candidates, bag_candidates

SHORTLIST = 2000

# Both take an array of timers (huge for a frozen tile) and one of letter counts.
Weigh = Callable[[Array, Array], Array]


def longest(timers: Array, letters: Array) -> Array:
    return letters


def pressing(timers: Array, letters: Array) -> Array:
    weights: Array = 1 + 20 / timers.astype(float) ** 2
    return weights


def play_out(referee: Referee, weigh: Weigh, known: Candidates | None = None) -> Plan:
    """End the game, each turn with the heaviest of the longest words, urgent copies first.

    `known` are the candidates for the referee's open tiles, if they are at hand.
    """
    while not referee.out_of_time() and (tiles := referee.open_tiles()):
        copies = Counter(tile.letters for tile in tiles.values())
        kinds = sorted(copies)
        counts = [copies[kind] for kind in kinds]
        found = known or bag_candidates(referee.lexicon, kinds, counts, MIN_LETTERS)
        if not len(found.words):
            break
        _play_shortlist(referee, tiles, kinds, found, weigh)
        known = None
    return referee.finish()


def _play_shortlist(
    referee: Referee, tiles: dict[int, Tile], kinds: list[str], found: Candidates, weigh: Weigh
) -> None:
    """Play from the longest candidates for as long as any of them can be spelled."""
    lexicon = referee.lexicon
    letters = np.array([len(kind) for kind in kinds])
    levels = np.frombuffer(lexicon.compiled.levels, np.uint8)[found.words]
    merit = found.usages.sums(letters)[found.usage] * 128 - levels
    cut = np.partition(merit, -SHORTLIST)[-SHORTLIST] if len(merit) > SHORTLIST else -128
    listed = np.flatnonzero(merit >= cut)
    listed = listed[np.argsort(-merit[listed], kind="stable")][:SHORTLIST]
    needs = found.usages.take(found.usage[listed]).counts(len(kinds))

    number = {kind: index for index, kind in enumerate(kinds)}
    rows = [(number[t.letters], 1 << 30 if t.frozen else t.timer, i) for i, t in tiles.items()]
    kind, timer, index = np.array(sorted(rows)).T
    while not referee.out_of_time():
        counts = np.bincount(kind, minlength=len(kinds))
        fits = (needs <= counts).all(axis=1)
        listed, needs = listed[fits], needs[fits]
        if not len(listed):
            return
        first = np.cumsum(counts) - counts
        running = np.append(0, np.cumsum(weigh(timer, letters[kind])))
        best = np.argmax((running[first + needs] - running[first]).sum(axis=1))
        taken = np.arange(len(kind)) - first[kind] < needs[best][kind]
        word = lexicon.keys[found.words[listed[best]]]
        referee.play(Turn(word, spell(word, referee.tiles, index[taken].tolist()) or ()))
        left = ~taken & (timer > 1)
        kind, timer, index = kind[left], timer[left] - 1, index[left]
