"""Boggle. Each section returns the answers for its checksum."""

import json
import re
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import fmean, median
from string import ascii_lowercase

import numpy as np
from measure import ROOT, WORDPLAN, count, header, row, run

from wordplan import load_lexicon, solve_boggle
from wordplan._kernel._native import scorer_paths
from wordplan.boggle import load_dice, plan_swipes, roll
from wordplan.boggle.swipes import USUAL_PACE, Swipe, timed

BEST = "perslatgsineters"
ROUNDS = 3
LETTERS = np.frombuffer(ascii_lowercase.encode(), np.uint8)


def _boards() -> dict[str, np.ndarray]:
    rng = np.random.default_rng(0)
    faces = np.array([[ord(face[0]) for face in die] for die in load_dice("new")], np.uint8)
    order = rng.random((2_000_000, 16), np.float32).argsort(axis=1)
    dense = np.tile(np.frombuffer(BEST.encode(), np.uint8), (300_000, 1))
    cells = rng.random((len(dense), 16)).argsort(axis=1)[:, :2]
    np.put_along_axis(dense, cells, rng.choice(LETTERS, cells.shape), axis=1)
    uniform = rng.choice(LETTERS, (2_000_000, 16))
    return {
        "uniform": uniform,
        "dice": faces[order, rng.integers(6, size=order.shape)],
        "dense": dense,
    }


def _as_lines(boards: np.ndarray) -> bytes:
    return np.insert(boards, 16, ord("\n"), axis=1).tobytes()


def _built_baseline(folder: str) -> Path:
    source, program = ROOT / "benchmarks" / "boggle_baseline.cpp", Path(folder, "baseline")
    run("g++", "-std=c++20", "-O3", "-march=native", source, "-o", program)
    return program


def scoring(words: str) -> list[int]:
    totals = []
    print(f"{Path(words).name}\n")
    paths = scorer_paths()
    setups = [*((path, 1) for path in paths), (paths[-1], 2)]
    header("Boards", "Baseline", *paths, f"{paths[-1]}, two threads")
    with tempfile.TemporaryDirectory() as folder:
        baseline, boards = _built_baseline(folder), Path(folder, "boards.txt")
        load_lexicon(words)  # fills the cache
        for name, letters in _boards().items():
            boards.write_bytes(_as_lines(letters))
            ours = *WORDPLAN, "score-boards", boards, "-d", words, "--threads"
            times = []
            for _ in range(ROUNDS):  # in turn, so that a slow spell of the machine hits them all
                theirs = run(baseline, words, boards)
                total = int(re.search(r"total (\d+)", theirs.out)[1])
                runs = [run(*ours, threads, WORDPLAN_SCORER=path) for path, threads in setups]
                assert all(sum(map(int, one.out.split())) == total for one in runs)
                times.append([one.seconds for one in (theirs, *runs)])
            totals.append(total)
            base, *others = map(median, zip(*times))
            cells = (
                f"{len(letters) / seconds:,.0f}/s, {base / seconds:.1f}x" for seconds in others
            )
            row(f"{len(letters):,} {name}", f"{len(letters) / base:,.0f}/s", *cells)
    return totals


def annealing(words: str) -> list[int]:
    target = solve_boggle(BEST, load_lexicon(words)).score
    options = "-d", words, "--target", target, "--time-limit", 60, "--json"
    runs = [
        run(*WORDPLAN, "best-board", "4x4", "--seed", seed, *options) for seed in range(100, 110)
    ]
    scores, seconds = [json.loads(one.out)["score"] for one in runs], [one.seconds for one in runs]
    header("Target", "Seeds that reach it", "Median", "Slowest")
    row(
        target,
        count([score >= target for score in scores]),
        f"{median(seconds):.1f} s",
        f"{max(seconds):.1f} s",
    )
    return scores


def best_boards(words: str) -> list[int]:
    """Time the proof for 3x3 on one core, beside the baseline scorer on 500,000 rolled boards."""
    proof = "best-board", "3x3", "--prove", "--at-least", 500, "--workers", 1, "--json"
    with tempfile.TemporaryDirectory() as folder:
        baseline, boards = _built_baseline(folder), Path(folder, "boards.txt")
        boards.write_bytes(_as_lines(_boards()["dice"][:500_000]))
        load_lexicon(words)  # fills the cache
        theirs, ours = run(baseline, words, boards), run(*WORDPLAN, *proof, "-d", words)
    scores = [one["score"] for one in json.loads(ours.out)["boards"]]
    header("Boards of 500 or more", "The proof", "The baseline", "Ratio", "Memory")
    times = (f"{one.seconds:.1f} s" for one in (ours, theirs))
    row(len(scores), *times, f"{ours.seconds / theirs.seconds:.2f}", f"{ours.megabytes} MB")
    return scores


def large() -> list[int]:
    header("Board", "Cells", "Words", "Whole process", "Memory")
    found = []
    load_lexicon()  # fills the cache
    with tempfile.TemporaryDirectory() as folder:
        for side in (4, 50, 160, 500):
            (path := Path(folder, "board.csv")).write_text(roll(size=(side, side), seed=0).to_csv())
            ours = run(*WORDPLAN, "boggle", path)
            found.append(len(ours.out.split()))
            row(
                f"{side}x{side}",
                f"{side * side:,}",
                f"{found[-1]:,}",
                f"{ours.seconds:.2f} s",
                f"{ours.megabytes} MB",
            )
    return found


def swipes() -> list[int]:
    """The plan for 80 s, beside going down the list by score under the same model of time."""
    header("200 rolled boards", "Down the list", "The plan", "Gain", "Least gain", "Time to plan")
    totals = []
    for rules, vocabulary in product(("word-hunt", "wordament"), ("all", "common")):
        theirs, ours, seconds = [], [], []
        for board in (roll(seed=seed) for seed in range(200)):
            start = time.perf_counter()
            ours.append(plan_swipes(board, vocabulary, rules, seconds=80).score)
            seconds.append(time.perf_counter() - start)
            listed = sorted(solve_boggle(board, vocabulary, rules).words, key=lambda x: -x.score)
            swiped = (Swipe(x.word, x.score, x.paths[0], x.spelled(board, str)) for x in listed)
            theirs.append(sum(x.score for x in timed(swiped, USUAL_PACE) if x.done_at <= 80))
        row(
            f"{rules}, {vocabulary}",
            *(f"{fmean(points):,.0f}" for points in (theirs, ours)),
            f"{sum(ours) / sum(theirs) - 1:.0%}",
            f"{min(a / b for a, b in zip(ours, theirs) if b) - 1:.0%}",
            f"{median(seconds):.3f} s",
        )
        totals.append(sum(ours))
    return totals
