"""Playing one word at a time, with no look ahead: the way to finish any plan."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from wordplan.alphabear.cells import Tile
from wordplan.alphabear.referee import Plan, Referee, Turn
from wordplan.alphabear.spelling import MIN_LETTERS, spell
from wordplan.candidates.usages import Array, Candidates, bag_candidates, levels_of

SHORTLIST = 2000
Weigh = Callable[[Array, Array], Array]


def pressing(timers: Array, letters: Array) -> Array:
    weights: Array = 1 + 20 / timers.astype(float) ** 2
    return weights


def play_out(referee: Referee, weigh: Weigh, known: Candidates | None = None) -> Plan:
    """End the game, each turn with the heaviest of the longest words, urgent copies first.

    `known` are the candidates for the referee's open tiles, if they are at hand.
    """
    while not referee.out_of_time() and (tiles := referee.open_tiles()):
        hand = Hand.of(tiles)
        found = known or bag_candidates(
            referee.lexicon, hand.kinds, hand.counts.tolist(), MIN_LETTERS
        )
        if not len(found.words):
            break
        _play_shortlist(referee, hand, found, weigh)
        known = None
    return referee.finish()


class Hand(NamedTuple):
    """Open tiles in arrays, sorted by kind and then by urgency."""

    kinds: list[str]
    kind: Array
    timer: Array
    number: Array

    @staticmethod
    def of(tiles: dict[int, Tile]) -> "Hand":
        kinds = sorted({tile.letters for tile in tiles.values()})
        kind = {letters: index for index, letters in enumerate(kinds)}
        rows = [(kind[t.letters], 1 << 30 if t.frozen else t.timer, i) for i, t in tiles.items()]
        return Hand(kinds, *np.array(sorted(rows), int).reshape(-1, 3).T)

    @property
    def counts(self) -> Array:
        return np.bincount(self.kind, minlength=len(self.kinds))

    @property
    def letters(self) -> Array:
        return np.array([len(kind) for kind in self.kinds], int)

    def weights(self, needs: Array, weigh: Weigh) -> Array:
        first = np.cumsum(self.counts) - self.counts
        running = np.append(0, np.cumsum(weigh(self.timer, self.letters[self.kind])))
        weights: Array = (running[first + needs] - running[first]).sum(axis=1)
        return weights

    def turn(self, word: str, need: Array, tiles: Sequence[Tile]) -> Turn:
        nth = np.arange(len(self.kind)) - np.searchsorted(self.kind, self.kind)
        return Turn(word, spell(word, tiles, self.number[nth < need[self.kind]].tolist()) or ())

    def after(self, turn: Turn) -> "Hand":
        left = ~np.isin(self.number, turn.tiles) & (self.timer > 1)
        return Hand(self.kinds, self.kind[left], self.timer[left] - 1, self.number[left])


def _play_shortlist(referee: Referee, hand: Hand, found: Candidates, weigh: Weigh) -> None:
    """Play from the longest candidates for as long as any of them can be spelled."""
    lexicon = referee.lexicon
    merit = found.usages.sums(hand.letters)[found.usage] * 128 - levels_of(lexicon, found.words)
    cut = np.partition(merit, -SHORTLIST)[-SHORTLIST] if len(merit) > SHORTLIST else -128
    listed = np.flatnonzero(merit >= cut)
    listed = listed[np.argsort(-merit[listed], kind="stable")][:SHORTLIST]
    needs = found.usages.take(found.usage[listed]).counts(len(hand.kinds))
    while not referee.out_of_time():
        fits = (needs <= hand.counts).all(axis=1)
        listed, needs = listed[fits], needs[fits]
        if not len(listed):
            return
        best = np.argmax(hand.weights(needs, weigh))
        turn = hand.turn(lexicon.keys[found.words[listed[best]]], needs[best], referee.tiles)
        referee.play(turn)
        hand = hand.after(turn)
