"""The search for a high-scoring board, by simulated annealing with restarts."""

import math
import random
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, islice

from wordplan.boggle.bulk import BoardScorer
from wordplan.boggle.dice import DiceSource, Die, as_dice, enough_dice
from wordplan.boggle.notation.arguments import SizeSource, as_size, whole_number
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import ScoringSource, words_and_scoring
from wordplan.core.clock import Clock
from wordplan.core.errors import InputError
from wordplan.core.lexicon import Lexicon, WordSource

MAX_CELLS = 400
STEPS_PER_CELL = 2400
# A temperature is a fraction of the points per cell, so that one schedule suits any list and size.
HOT, COLD = 0.8, 0.25


def best_board(
    size: SizeSource = (4, 4),
    lexicon: WordSource = None,
    scoring: ScoringSource = None,
    *,
    dice: DiceSource | None = None,
    seed: int | None = None,
    time_limit: float | None = 30,
    restarts: int | None = None,
    target: int | None = None,
    progress: Callable[[Board, int], None] | None = None,
    stop: threading.Event | None = None,
) -> tuple[Board, int]:
    """The best board met and its score; not proved best. Ends at the first limit reached."""
    size = as_size(size)
    lexicon, scoring = words_and_scoring(lexicon, scoring)
    cells = size[0] * size[1]
    if not 1 <= cells <= MAX_CELLS:
        raise InputError(f"a searched board has from 1 to {MAX_CELLS} cells, not {cells:,}")
    runs = count() if restarts is None else range(whole_number("restarts", restarts, 1))
    box = enough_dice(as_dice(dice) if dice else (_any_letter(lexicon),), cells)
    keys = {face: lexicon.key(face) for die in set(box) for face in die}
    scorer, rng = BoardScorer(lexicon, scoring), random.Random(seed)

    def score_of(faces: list[str]) -> int:
        return scorer.keys([keys[face] for face in faces[:cells]], size[1])

    clock, best = Clock(time_limit, stop), (Board(("",), 1), -1)
    for _ in runs:
        for faces, score in _anneal(box, cells, score_of, rng):
            if score > best[1]:
                best = Board(tuple(faces[:cells]), size[1]), score
                if progress:
                    progress(*best)
            if clock.expired() or (target is not None and score >= target):
                return best
    return best


def _any_letter(lexicon: Lexicon) -> Die:
    """A die with every letter of the list, the frequent ones on more faces."""
    counts = Counter("".join(islice(lexicon.keys, 0, None, len(lexicon.keys) // 50_000 + 1)))
    if not counts:
        raise InputError("the word list has no words")
    faces = {letter: 1 + 100 * n // counts.total() for letter, n in sorted(counts.items())}
    return tuple("qu" if c == "q" else c for c, n in faces.items() for _ in range(n))


def _anneal(
    box: list[Die], cells: int, score_of: Callable[[list[str]], int], rng: random.Random
) -> Iterator[tuple[list[str], int]]:
    """Yields the state after each step. Dice past the first `cells` are spare."""
    dice = rng.sample(box, len(box))
    faces = [rng.choice(die) for die in dice]
    score, steps = score_of(faces), STEPS_PER_CELL * cells
    for step in range(steps):
        yield faces, score
        trial, moved = faces.copy(), dice.copy()
        a, b, kind = rng.randrange(cells), rng.randrange(len(dice)), rng.random()
        if kind < 0.6:
            trial[a], trial[b], moved[a], moved[b] = trial[b], trial[a], moved[b], moved[a]
        if kind > 0.45:
            trial[a] = rng.choice(moved[a])
        if kind < 0.15 and dice[a] is not dice[b] and faces[a] in dice[b] and faces[b] in dice[a]:
            trial = faces  # the same board from other dice, which opens other rolls
        new = score if trial == faces else score_of(trial)
        temperature = HOT * (COLD / HOT) ** (step / steps) * score / cells
        if new >= score + temperature * math.log(1 - rng.random()):
            faces, dice, score = trial, moved, new
