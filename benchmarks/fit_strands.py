"""Fit strands/data/weights.json, the weights of the traits in strands/ranking.py. It needs scipy.

    python benchmarks/fit_strands.py PUZZLES.jsonl

Each puzzle that is not held out is solved as players may give it: fresh, and with some of its words
found; and again with one of its theme words struck from our lists. The solves that list the
published answer fit the weights among the covers, so that it is likeliest. All the solves fit the
weights against the outside rival. Those that lack the published answer then fit the weights of a
word alone: once with the help of their wrong covers, and once as if they had found none.
"""

import argparse
import json
import random
from dataclasses import replace
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, softmax
from strands_puzzles import Published, split

from wordplan.core.clock import Clock
from wordplan.core.lexicon import as_lexicon
from wordplan.strands.pieces import Cover, pieces_of
from wordplan.strands.ranking import SHARE, Judge, Traits, chances_of, shares_of
from wordplan.strands.rules import GAME_WIDTH, LetterBoard, StrandsPuzzle
from wordplan.strands.search import search_covers
from wordplan.strands.word_table import DATA

PENALTY = 0.1  # on the weights' squares
# A solve with a word struck counts for this much against the outside. A word is seldom missing
# from our lists, but the player who asks for help is often stuck on just that word.
STRUCK_WEIGHT = 0.25


class Solved(NamedTuple):
    published: Published
    is_struck: bool
    covers: tuple[Cover, ...]
    rivals: list[Traits]
    words: dict[str, Traits]
    is_right: list[bool]  # for each rival, of which the last is the one outside the covers


def cases_of(published: Published) -> list[tuple[StrandsPuzzle, list[str]]]:
    """List some ways to give a puzzle, each with the words to strike from our lists."""
    board = LetterBoard("".join(published["board"]), GAME_WIDTH)
    rng, fresh = random.Random(board.letters), StrandsPuzzle(board, published["count"])
    fresh = replace(fresh, clue=published["clue"] or "")
    cases = [
        (fresh, []),
        (replace(fresh, count=None), []),
        (fresh, rng.sample(published["words"], 1)),
    ]
    for spangram in None, None, published["spangram"]:
        struck, *others = rng.sample(published["words"], len(published["words"]))
        found = others[: rng.randint(not spangram, len(others))]
        begun = replace(fresh, found=tuple(found), spangram=spangram)
        cases += [(begun, []), (begun, [struck])]
    return cases


def solves_of(published: Published) -> list[Solved]:
    solves, words = [], published["words"]
    for puzzle, lacking in cases_of(published):
        pieces = pieces_of(puzzle, as_lexicon(None).without(lacking))
        covers = search_covers(pieces, 1, Clock()).covers
        is_right = [cover.wording == (published["spangram"], {*words}) for cover in covers]
        is_right.append(not any(is_right))
        judge = Judge(pieces)
        alone = judge.word_traits({x.strand.word: 0 for cover in covers for x in cover.words})
        alone = {word: alone[word] for word in alone if word not in puzzle.found}
        solves.append(
            Solved(published, bool(lacking), covers, judge.rivals(covers), alone, is_right)
        )
    return solves


def as_table(rows: list[Traits], names: list[str]) -> np.ndarray:
    return np.array([[row.get(name, 0) for name in names] for row in rows], float)


def fitted(loss, names: list[str]) -> dict[str, float]:
    """Find the weights that make a loss least. It gives its value and its slope."""

    def penalised(weights: np.ndarray) -> tuple[float, np.ndarray]:
        value, slope = loss(weights)
        return value + PENALTY * weights @ weights / 2, slope + PENALTY * weights

    best = minimize(penalised, np.zeros(len(names)), jac=True, method="BFGS").x
    return dict(zip(names, best.round(3).tolist()))


def cover_weights(solves: list[Solved]) -> dict[str, float]:
    names = [*dict.fromkeys(name for solve in solves for rival in solve.rivals for name in rival)]
    tables = [
        (as_table(x.rivals, names), np.array(x.is_right), STRUCK_WEIGHT if x.is_struck else 1)
        for x in solves
        if x.covers
    ]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        value, slope = 0, 0
        for table, right, counted in tables:
            scores = table @ weights
            value += counted * (np.logaddexp.reduce(scores) - np.logaddexp.reduce(scores[right]))
            slope += counted * (softmax(scores) @ table - softmax(scores[right]) @ table[right])
        return value, slope

    return fitted(loss, names)


def word_weights(solves: list[Solved], weights: dict[str, float]) -> dict[str, float]:
    rows, right = [], []
    for solve in solves:
        chances = chances_of(solve.rivals[:-1], weights)
        shares = shares_of(solve.covers, chances)
        for word, traits in solve.words.items():
            rows.append({**traits, SHARE: shares.get(word, 0)})
            right.append(word in solve.published["words"])
    table = as_table(rows, names := [*rows[0]])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = table @ weights
        return np.logaddexp(0, scores).sum() - scores @ right, (expit(scores) - right) @ table

    return fitted(loss, names)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    puzzles, _ = split(parser.parse_args().puzzles)
    with Pool() as pool:
        solves = [solve for some in pool.map(solves_of, puzzles, 4) for solve in some]
    listed = [x for x in solves if not x.is_right[-1]]
    covers = cover_weights(
        [x._replace(rivals=x.rivals[:-1], is_right=x.is_right[:-1]) for x in listed]
    )
    missed = [solve for solve in solves if solve.is_right[-1]]
    uncovered = [solve._replace(covers=(), rivals=[]) for solve in missed]
    weights = {
        "among the covers": covers,
        "against the outside": cover_weights(solves),
        "word": word_weights([solve for solve in missed if solve.covers], covers),
        "word with no cover": word_weights(uncovered, covers),
    }
    text = json.dumps(weights, indent=2)
    (DATA / "weights.json").write_text(f"{text}\n")
    print(text)


if __name__ == "__main__":
    main()
