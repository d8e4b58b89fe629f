"""Endgames with exactly one solution.

The words are chosen last to first, each with timers that just let it be played. Then timers are
raised one at a time, to hide the words, for as long as no second solution appears.

A *false start* is a first word that loses no tile at once, and still cannot win. A *trap* is a
false start that is longer than every winning first word. `TileSteps` lists the words that can be
played from each *state*, which says which tiles are left.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import compress
from typing import Any

import numpy as np

from wordplan.alphabear.endgame.analysis.steps import TileSteps
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.rules import Plan, Position, Tile, format_position, replay
from wordplan.core.errors import NoPuzzle
from wordplan.core.lexicon import Lexicon
from wordplan.core.lexicon.lexicon import unsuitable_words

# How many false starts a puzzle of each difficulty has.
FALSE_STARTS = {"easy": range(1, 10), "medium": range(10, 40), "hard": range(40, 10**9)}
LENGTHS = range(3, 10)  # of the solution's words
BEST_KNOWN = 20  # the highest level of a solution's words, unless rare words were asked for
# Effort is counted in steps tried, and not timed, so that a seed repeats on any machine.
# These figures were chosen by trial.
MOST_EFFORT = 6_000_000  # after which it gives up
TRAP_EFFORT = 1_200_000  # until then, only a puzzle with a trap will do
STATE_EFFORT, POSITION_EFFORT = 15, 600  # what setting up each of those counts as
WORDS_TRIED = 40  # for one turn, before starting afresh


@dataclass(frozen=True)
class EndgamePuzzle:
    """A position that only one set of words clears, and the seed that makes it again."""

    position: Position
    plan: Plan  # the solution, replayed by the referee
    false_starts: int
    trap: str | None  # the longest false start, if that is a trap
    seed: int

    @property
    def solution(self) -> list[str]:
        """List the words that clear it, in order."""
        return [turn.word for turn in self.plan.turns]

    def to_json(self) -> dict[str, Any]:
        """Give the JSON of `wordplan puzzle endgame`."""
        more = {"false_starts": self.false_starts, "trap": self.trap, "seed": self.seed}
        return {"position": format_position(self.position), "solution": self.solution, **more}


def find_puzzle(tiles: int, lexicon: Lexicon, difficulty: str, seed: int) -> EndgamePuzzle:
    """Draw puzzles until one has a trap or, after some effort, settle for the first without.

    `make_endgame` in questions.py is the public way in. Raises NoPuzzle if none is found.
    """
    maker, plain = _Maker(lexicon, seed), None
    for puzzle in maker.puzzles(tiles, FALSE_STARTS[difficulty]):
        if puzzle and puzzle.trap:
            return puzzle
        if (plain := plain or puzzle) and maker.effort > TRAP_EFFORT:
            return plain
    raise NoPuzzle(
        f"no {difficulty} puzzle of {tiles} tiles was found in these words; "
        "try another seed, size or difficulty"
    )


class _SecondSolution(Exception):
    """Ends the search at once, since the position is then no puzzle."""


class _Maker:
    """Draws puzzles from a seed, and counts the effort spent."""

    def __init__(self, lexicon: Lexicon, seed: int) -> None:
        """Sort by length the words that a solution may have.

        An unsuitable word is never printed, but a player may think of it, so it still counts as a
        second solution.
        """
        self.lexicon, self.seed, self.rng = lexicon.with_offensive, seed, random.Random(seed)
        self.effort = 0
        self.by_length: dict[int, list[str]] = defaultdict(list)
        self.unsuitable = unsuitable_words(lexicon)
        plain = lexicon.is_ours and lexicon.vocabulary in ("everyday", "common")
        for word, level in compress(zip(lexicon.keys, lexicon.compiled.levels), lexicon.allowed):
            too_rare = plain and level > BEST_KNOWN
            if not too_rare and "q" not in word and word not in self.unsuitable:  # Q needs its U
                self.by_length[len(word)].append(word)

    def puzzles(self, tiles: int, wanted: range) -> Iterator[EndgamePuzzle | None]:
        """Yield each attempt's puzzle, or None if it made none with `wanted` false starts."""
        while self.effort < MOST_EFFORT:
            self.effort += POSITION_EFFORT
            words = self._words(tiles)
            yield self._loosened(words, wanted) if words else None

    def _lengths(self, tiles: int) -> list[int]:
        """Draw two or more word lengths that add up to `tiles`. Return none if the draw misses."""
        possible = [n for n in LENGTHS if self.by_length[n]] or [tiles]
        if tiles < 2 * LENGTHS[0] and self.by_length[2]:  # too few for two words of the usual kind
            possible.append(2)
        lengths: list[int] = []
        while sum(lengths) < tiles:
            lengths.append(self.rng.choice(possible))
        return lengths if sum(lengths) == tiles and len(lengths) > 1 else []

    def _words(self, tiles: int) -> list[str]:
        """Draw a solution, last word first. Return no words if that gets stuck.

        A puzzle can have one solution only if each of its endings has, so each ending is checked.
        """
        words: list[str] = []
        for length in self._lengths(tiles):
            drawn = self.rng.choices(self.by_length[length], k=WORDS_TRIED)
            tried = ([word, *words] for word in drawn)
            if not (words := next(filter(self._stand_alone, tried), [])):
                break
        return words

    def _stand_alone(self, words: list[str]) -> bool:
        """Say whether these words are the only solution of their tiles, at the least timers."""
        self.effort += POSITION_EFFORT
        steps = TileSteps(Endgame(Position(_tight(words)), self.lexicon))
        return words[0] not in words[1:] and self._winning_starts(steps) is not None

    def _winning_starts(self, steps: TileSteps) -> set[str] | None:
        """Find the first words from which the tiles clear. Return None if two solutions differ."""

        @cache
        def ending(state: bytes, turn: int) -> tuple[str, ...] | None:
            """Find the one set of words that clears from here, sorted, or None if none does."""
            found: set[tuple[str, ...]] = {()} if steps.cleared(state) else set()
            self.effort += STATE_EFFORT
            for words, new in steps.after(state, turn):
                self.effort += 1
                if (rest := ending(new, turn + 1)) is not None:
                    found.update(tuple(sorted((word, *rest))) for word in words)
                    if len(found) > 1:
                        raise _SecondSolution
            return next(iter(found), None)

        try:
            ending(steps.start, 0)
            return {x[0] for x, new in steps.after(steps.start, 0) if ending(new, 1) is not None}
        except _SecondSolution:
            return None
        finally:
            ending.cache_clear()

    def _loosened(self, words: list[str], wanted: range) -> EndgamePuzzle | None:
        """Raise timers while the solution stays the only one, and make the puzzle.

        Return None if its number of false starts is not among those `wanted`, or if its shuffled
        tiles happen to read as an unsuitable word.
        """
        tiles = _tight(words)
        steps = TileSteps(Endgame(Position(tiles), self.lexicon))
        timers = np.array([tile.timer for tile in tiles])
        raisable = [*range(len(tiles))]
        while raisable:
            timers[tile := self.rng.choice(raisable)] += 1
            steps.retime(timers)
            # No timer names a turn that the solution lacks, and false starts must not get too many.
            fair = timers[tile] <= len(words) and len(_starts(steps)) <= wanted.stop
            if not fair or self._winning_starts(steps) is None:
                timers[tile] -= 1
                raisable.remove(tile)
        steps.retime(timers)
        winning = self._winning_starts(steps)
        assert winning
        if len(false_starts := _starts(steps) - winning) not in wanted:
            return None
        longest = max(sorted(false_starts - self.unsuitable), key=len, default="")
        trap = self.lexicon.spellings(longest)[0] if len(longest) > max(map(len, winning)) else None
        shuffled = self.rng.sample([*zip(tiles, timers.tolist())], len(tiles))
        in_a_row = "".join(tile.letters for tile, _ in shuffled)
        if any(word in in_a_row for word in self.unsuitable):
            return None
        position = Position(tuple(Tile(tile.letters, timer) for tile, timer in shuffled))
        plan = replay(position, words, self.lexicon)
        assert plan.clears
        return EndgamePuzzle(position, plan, len(false_starts), trap, self.seed)


def _tight(words: list[str]) -> tuple[Tile, ...]:
    """Lay out the words' tiles, each with the least timer that lasts until its turn."""
    return tuple(Tile(letter, turn) for turn, word in enumerate(words, 1) for letter in word)


def _starts(steps: TileSteps) -> set[str]:
    """Find the first words that lose no tile at once."""
    return {word for words, _ in steps.after(steps.start, 0) for word in words}
