"""How often Strands' answers are the published ones, and how long the command takes.

    python benchmarks/bench_strands.py PUZZLES.jsonl [--fitted]

It uses the puzzles that were held out of the fit or, with --fitted, the others.
"""

import argparse
import random
import statistics
import sys
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from measure import WORDPLAN, header, row, run
from strands_puzzles import Published, split

from wordplan import load_lexicon, solve_strands
from wordplan.strands.answer import StrandsResult

CASES = {
    "count, and any clue": ("count", "clue"),
    "the same, and two words given": ("count", "clue", "found"),
    "no count": ("clue",),
    "one theme word struck from our lists": ("count", "clue", "lacking"),
    "the same, and all but one of the others given": ("count", "clue", "lacking", "stuck"),
    "those with a clue: with it": ("count", "clue", "clued"),
    "those with a clue: without it": ("count", "clued"),
}
LEXICON = load_lexicon()


def solved(case: tuple[str, ...], puzzle: Published) -> tuple[StrandsResult, list[StrandsResult]]:
    """Solve a puzzle as the defaults do, and for five answers if the first is not right."""
    drawn = random.Random("".join(puzzle["board"])).sample(puzzle["words"], len(puzzle["words"]))
    given = {key: puzzle[key] for key in ("count", "clue") if key in case}
    given["found"] = drawn[:2] if "found" in case else drawn[2:] if "stuck" in case else []
    lexicon = LEXICON.without(drawn[:1] if "lacking" in case else [])
    first = solve_strands(puzzle["board"], lexicon, **given)
    is_settled = "lacking" in case or is_published(first, puzzle)
    return first, first if is_settled else solve_strands(puzzle["board"], lexicon, top=5, **given)


def is_published(result: StrandsResult, puzzle: Published) -> bool:
    wordings = [(x.spangram.word, {one.word for one in x.words}) for x in result.answers]
    return (puzzle["spangram"], {*puzzle["words"]}) in wordings


def tally(puzzle: Published, first: StrandsResult, five: StrandsResult) -> list[int]:
    """Count what the table's columns add up, for one puzzle. The player's words are left out."""
    answer = first.answers[0] if first.answers else None
    words = [x for x in (answer.words if answer else ()) if not x.found]
    own = sum(x.found for x in (answer.words if answer else first.likely))
    sure = {
        (x.word, x.word in puzzle["words"])
        for x in (*words, *first.likely)
        if x.sure and not x.found
    }
    if answer and answer.spangram.sure:
        sure.add((answer.spangram.word, answer.spangram.word == puzzle["spangram"]))
    right = sum(x.word in puzzle["words"] for x in words)
    whole = is_published(first, puzzle), is_published(five, puzzle)
    return [*whole, right, len(puzzle["words"]) - own, len(sure), sum(ok for _, ok in sure)]


def accuracy(puzzles: list[Published]) -> None:
    header(
        "Given",
        "Puzzles",
        "First answer",
        "Among five",
        "Theme words",
        "Marked sure",
        "Sure and right",
    )
    for name, case in CASES.items():
        chosen = [x for x in puzzles if x["clue"] or "clued" not in case]
        with Pool() as pool:
            results = pool.map(partial(solved, case), chosen, 4)
        tallies = [tally(puzzle, *pair) for puzzle, pair in zip(chosen, results)]
        first, five, right, words, sure, sure_right = map(sum, zip(*tallies))
        shares = first / (n := len(chosen)), five / n, right / words, sure / (words + n)
        row(name, n, *(f"{share:.1%}" for share in shares), f"{sure_right} of {sure}")


def speed(puzzles: list[Published]) -> None:
    header("Whole process", "Median", "Slowest", "Most memory")
    commands = {
        "baseline: importing CP-SAT": [[sys.executable, "-c", "import ortools.sat.python.cp_model"]]
        * 5,
        "`wordplan strands`, with the count": [
            [*WORDPLAN, "strands", "/".join(x["board"]), "--count", x["count"]] for x in puzzles
        ],
    }
    for name, each in commands.items():
        runs = [run(*command) for command in each]
        seconds = [x.seconds for x in runs]
        most = max(x.megabytes for x in runs)
        row(name, f"{statistics.median(seconds):.2f} s", f"{max(seconds):.2f} s", f"{most} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--fitted", action="store_true")
    given = parser.parse_args()
    puzzles = split(given.puzzles)[not given.fitted]
    accuracy(puzzles)
    print()
    speed(puzzles)


if __name__ == "__main__":
    main()
