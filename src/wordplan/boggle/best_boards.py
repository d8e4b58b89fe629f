"""The search for a high-scoring board, by simulated annealing with restarts.

A *run* starts from a random roll of the dice, and keeps changing a die or two. It accepts a worse
board less and less often as its *temperature* falls. Where no dice are given, each cell gets a die
that has every letter. A die's *faces* are the tiles that it can show.
"""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import Annotated

from wordplan.boggle.arguments import DrawSeed, SizeSource, whole_number
from wordplan.boggle.bulk import BoardScorer
from wordplan.boggle.dice import DICE_HELP, DiceSource, LetterDie, as_dice, board_size, enough_dice
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import ScoringSource, words_and_scoring
from wordplan.core.clock import Clock, Stop
from wordplan.core.errors import InputError
from wordplan.core.lexicon import WordSource
from wordplan.core.lexicon.keys import SortedKeys
from wordplan.core.questions import Setting

MAX_CELLS = 400  # of a board that is searched for
# The schedule and the mix of moves were chosen by trial.
STEPS_PER_CELL = 2400
# A temperature is a fraction of the points per cell, so that one schedule suits any list and size.
HOT, COLD = 0.8, 0.25
# A step draws a number from 0 to 1. Below SWAP it swaps two dice, and above TURN it turns one, so
# between them it does both. Below TRADE the swapped dice keep the board's letters, if they can.
TRADE, TURN, SWAP = 0.15, 0.45, 0.6
SAMPLED_WORDS = 50_000  # are enough to show how common each letter is

_DICE = Setting(f"Only from these dice: {DICE_HELP}", form=str | None)


def best_board(
    size: SizeSource | None = None,
    lexicon: WordSource = None,
    scoring: ScoringSource = None,
    *,
    dice: Annotated[DiceSource | None, _DICE] = None,
    seed: DrawSeed = None,
    time_limit: float | None = 30,
    restarts: Annotated[int | None, Setting("Stop after so many runs; repeats exactly.")] = None,
    target: Annotated[int | None, Setting("Stop on reaching this score.")] = None,
    progress: Callable[[Board, int], None] | None = None,
    stop: Stop | None = None,
) -> tuple[Board, int]:
    """Search until the first limit is reached, and give the best board met with its score.

    The board is not proved best. Its size is by default the dice's square, or 4x4.
    """
    height, width = board_size(size, own := as_dice(dice or ()))
    lexicon, scoring = words_and_scoring(lexicon, scoring)
    if (cells := height * width) > MAX_CELLS:
        raise InputError(f"a searched board has from 1 to {MAX_CELLS} cells, not {cells:,}")
    runs = count() if restarts is None else range(whole_number("restarts", restarts, 1))
    box = enough_dice(own or (any_letter(lexicon.keys),), cells)
    keys = {face: lexicon.key(face) for die in set(box) for face in die}
    scorer = BoardScorer(lexicon, scoring, cells * max(map(len, keys.values())))
    rng = random.Random(seed)

    def score_of(faces: list[str]) -> int:
        return scorer.keys([keys[face] for face in faces[:cells]], width)

    clock, best = Clock(time_limit, stop), (Board(("",), 1), -1)
    for _ in runs:
        for faces, score in _anneal(box, cells, score_of, rng):
            if score > best[1]:
                best = Board(tuple(faces[:cells]), width), score
                if progress:
                    progress(*best)
            if clock.expired() or (target is not None and score >= target):
                return best
    return best


def any_letter(words: SortedKeys | list[str]) -> LetterDie:
    """Make a die on which each letter has one face, and one more for each 1% of the words' text."""
    counts = Counter("".join(islice(words, 0, None, len(words) // SAMPLED_WORDS + 1)))
    if not counts:
        raise InputError("the word list has no words")
    faces = {letter: 1 + 100 * n // counts.total() for letter, n in sorted(counts.items())}
    return tuple("qu" if letter == "q" else letter for letter in Counter(faces).elements())


def _anneal(
    box: list[LetterDie], cells: int, score_of: Callable[[list[str]], int], rng: random.Random
) -> Iterator[tuple[list[str], int]]:
    """Make one run with a `box` of dice, and yield their faces and the score at each step.

    The first `cells` dice are on the board, and the rest are spare.
    """
    dice = rng.sample(box, len(box))
    faces = [rng.choice(die) for die in dice]
    score, steps = score_of(faces), STEPS_PER_CELL * cells
    for step in range(steps):
        yield faces, score
        trial, moved = faces.copy(), dice.copy()
        a, b, move = rng.randrange(cells), rng.randrange(len(dice)), rng.random()
        if move < SWAP:
            trial[a], trial[b], moved[a], moved[b] = trial[b], trial[a], moved[b], moved[a]
        if move > TURN:
            trial[a] = rng.choice(moved[a])
        if move < TRADE and dice[a] is not dice[b] and faces[a] in dice[b] and faces[b] in dice[a]:
            trial = faces  # the same board from other dice, which opens other rolls
        new = score if trial == faces else score_of(trial)
        temperature = HOT * (COLD / HOT) ** (step / steps) * score / cells
        if new >= score + temperature * math.log(1 - rng.random()):
            faces, dice, score = trial, moved, new
