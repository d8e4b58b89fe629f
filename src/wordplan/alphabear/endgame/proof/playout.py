"""Play one word at a time, with no look ahead. This is how any unfinished plan is finished.

Each open tile gets a weight, and the *heaviest* word is that whose tiles weigh most. A *candidate*
is one way to spell a word, and its *usage* is the *kinds* of tile, such as E or QU, that it takes.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from wordplan.alphabear.endgame.problem.allowed import usages_within
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.problem.moves import OVER_ANY_LEVEL
from wordplan.alphabear.rules.cells import Ice, Tile
from wordplan.alphabear.rules.referee import IllegalPlan, Plan, Referee, Turn, follow
from wordplan.alphabear.rules.spelling import MIN_LETTERS, spell, urgency
from wordplan.core.arrays import Array
from wordplan.core.candidates.usages import Candidates, Rows, bag_candidates, levels_of
from wordplan.core.clock import Clock
from wordplan.core.lexicon import Lexicon

# Only the longest candidates are looked at, so many at a time. Both were chosen by trial.
SHORTLIST = 2000  # where each turn's word is chosen by weight
LONGLIST = 30_000  # where the words are simply played in order
MANY_KINDS, MANY_TILES = 100, 1000  # past these, weighing every word on every turn takes seconds

# From an array of urgencies and one of letter counts, the weight of each tile.
Weigh = Callable[[Array, Array], Array]


def pressing(timers: Array, letters: Array) -> Array:
    """Weigh tiles so that long words are played, and above all those that save urgent tiles."""
    # A tile at timer 1 weighs 21, one at timer 2 weighs 6, and one that can wait about 1.
    return np.asarray(1 + 20 / timers.astype(float) ** 2)


def play_out(
    referee: Referee, weigh: Weigh, known: Candidates | None = None, clock: Clock | None = None
) -> Plan:
    """End the game, each turn with the heaviest of the longest words, on urgent copies first.

    `known` are the candidates for the referee's open tiles, if they are at hand.
    """
    while not referee.out_of_time() and (tiles := referee.open_tiles()):
        hand = Hand.of(tiles)
        found = known or hand.candidates(referee.lexicon)
        if not len(found.words):
            break
        # Only a huge position heeds the clock. Once that is up, it is finished the quickest way.
        late = clock if clock and len(tiles) > MANY_TILES else Clock()
        if len(hand.kinds) > MANY_KINDS or late.expired():
            _play_in_order(referee, hand, found)
        else:
            _play_shortlist(referee, hand, found, weigh, late)
        known = None
    return referee.finish()


def endgame_played_out(endgame: Endgame, turns: Sequence[Turn], weigh: Weigh) -> Plan:
    """Replay some turns from the start of an endgame, and then play it to its end."""
    as_it_starts = not (turns or endgame.ice or endgame.scheduled)
    referee = follow(endgame.position, turns, endgame.lexicon)
    return play_out(referee, weigh, endgame.candidates if as_it_starts else None, endgame.clock)


def greedy_start(endgame: Endgame) -> tuple[Turn, ...]:
    """Play the required words, and then greedily for as long as side constraints allow."""
    referee, lexicon = Referee(endgame.position, endgame.lexicon), endgame.lexicon
    with suppress(IllegalPlan):
        for word in endgame.constraints.require:
            referee.play(referee.turn_for(word))
    turns = play_out(referee, pressing, clock=endgame.clock).turns
    words = [lexicon.key(turn.word) for turn in turns]
    allow = endgame.constraints.allow
    # Keep the turns before the first word that breaks a constraint.
    return turns[: bisect_left(range(len(words)), True, key=lambda n: not allow(words[: n + 1]))]


class Hand(NamedTuple):
    """Open tiles in arrays, sorted by kind and then by urgency."""

    kinds: list[str]  # by kind: its letters
    kind: Array  # by tile, like the next two
    timer: Array
    number: Array  # as the referee numbers the tile

    @staticmethod
    def of(tiles: dict[int, Tile]) -> "Hand":
        """Make a hand from open tiles, given by their numbers."""
        kinds = sorted({tile.letters for tile in tiles.values()})
        kind = {letters: index for index, letters in enumerate(kinds)}
        rows = [(kind[t.letters], urgency(t), i) for i, t in tiles.items()]
        return Hand(kinds, *np.array(sorted(rows), int).reshape(-1, 3).T)

    @property
    def counts(self) -> Array:
        """Count the tiles of each kind."""
        return np.bincount(self.kind, minlength=len(self.kinds))

    @property
    def letters(self) -> Array:
        """Count the letters on each kind of tile."""
        return np.array([len(kind) for kind in self.kinds], int)

    def candidates(self, lexicon: Lexicon) -> Candidates:
        """Find every word that these tiles spell."""
        return bag_candidates(lexicon, self.kinds, self.counts.tolist(), MIN_LETTERS)

    def weights(self, usages: Rows, weigh: Weigh) -> Array:
        """Add up, for each usage, the weights of the most urgent tiles that it could take."""
        first = np.cumsum(self.counts) - self.counts
        # A usage's n-th copy of a kind is the hand's n-th tile of that kind.
        copies = Rows(usages.starts, first[usages.items] + usages.repeats())
        return copies.sums(weigh(self.timer, self.letters[self.kind]))

    def turn(self, word: str, kinds: list[int], tiles: Sequence[Tile]) -> Turn:
        """Spell a word on the most urgent copies of these kinds."""
        need = np.bincount(kinds, minlength=len(self.kinds))
        # Number each tile among those of its kind.
        nth = np.arange(len(self.kind)) - np.searchsorted(self.kind, self.kind)
        return Turn(word, spell(word, tiles, self.number[nth < need[self.kind]].tolist()) or ())

    def after(self, turn: Turn) -> "Hand":
        """Return the hand that a turn leaves, if every timer drops by one."""
        left = ~np.isin(self.number, turn.tiles) & (self.timer > 1)
        return Hand(self.kinds, self.kind[left], self.timer[left] - 1, self.number[left])


def _longest(referee: Referee, hand: Hand, found: Candidates, count: int) -> Array:
    """Pick up to `count` candidates: the longest first, and of those the most familiar."""
    levels = levels_of(referee.lexicon, found.words)
    merit = found.usages.sums(hand.letters)[found.usage] * OVER_ANY_LEVEL - levels
    cut = np.partition(merit, -count)[-count] if len(merit) > count else -OVER_ANY_LEVEL
    listed = np.flatnonzero(merit >= cut)
    return listed[np.argsort(-merit[listed], kind="stable")][:count]


def _play_shortlist(
    referee: Referee, hand: Hand, found: Candidates, weigh: Weigh, clock: Clock
) -> None:
    """Play from the longest candidates for as long as any of them can be spelled."""
    listed = _longest(referee, hand, found, SHORTLIST)
    thawing = len(hand.kind) < MANY_TILES and any(isinstance(x, Ice) for x in referee.tiles)
    usages = found.usages.take(found.usage[listed])
    while not referee.out_of_time() and not clock.expired():
        fitting = np.flatnonzero(usages_within(usages, hand.counts))
        if not len(fitting):
            return
        listed, usages = listed[fitting], usages.take(fitting)
        best = int(np.argmax(hand.weights(usages, weigh)))
        word = referee.lexicon.keys[found.words[listed[best]]]
        turn = hand.turn(word, usages.row(best), referee.tiles)
        if not all(map(referee.is_open, turn.tiles)):  # a timer has not run as the hand expects
            return
        referee.play(turn)
        if thawing:  # the word may have freed tiles that the hand lacks
            return
        hand = hand.after(turn)


def _play_in_order(referee: Referee, hand: Hand, found: Candidates) -> None:
    """Play each long word as often as it can be spelled, in time linear in the position's size."""
    stacks: list[list[int]] = [[] for _ in hand.kinds]
    for kind, tile in zip(hand.kind[::-1].tolist(), hand.number[::-1].tolist()):
        stacks[kind].append(tile)

    def stocked(kind: int, count: int) -> bool:
        """Drop the most urgent copies that are no longer open, and say whether `count` remain."""
        while (stack := stacks[kind]) and not referee.is_open(stack[-1]):
            stack.pop()
        return len(stack) >= count

    for candidate in _longest(referee, hand, found, LONGLIST).tolist():
        kinds = found.usages.row(found.usage[candidate])
        while not referee.out_of_time() and all(stocked(x, kinds.count(x)) for x in kinds):
            tiles = [stacks[kind].pop() for kind in kinds]
            word = referee.lexicon.keys[found.words[candidate]]
            if all(map(referee.is_open, tiles)):
                referee.play(Turn(word, spell(word, referee.tiles, tiles) or ()))
