"""The endgame planner. Each section returns the answers for its checksum."""

import json
import random
import sys
import time
from statistics import fmean, geometric_mean, median

from measure import ROOT, WORDPLAN, batch, count, header, known, row, run
from pysat.solvers import Minisat22
from textbook import timed_textbook

from wordplan import load_lexicon, parse_position, replay, solve
from wordplan.alphabear import Turn, format_position
from wordplan.research import Formula, from_formula
from wordplan.research.sweep import random_endgame

TEXTBOOK_CAP = 30


def positions(cases: list[dict]) -> list[dict]:
    return [case["position"] for case in cases]


def fresh(tiles: int, longest: int, draws: int) -> list[dict]:
    return [format_position(random_endgame(tiles, 1, longest, ("bench", n))) for n in range(draws)]


def textbook() -> list[int]:
    cases, theirs = known("endgames", 25), []
    ours = batch(positions(cases), "--optimal")
    for case, answer in zip(cases, ours.answers):
        score, seconds = timed_textbook(case["position"], TEXTBOOK_CAP)
        theirs.append(seconds)
        assert score in (None, case["score"])
        assert (answer["status"], answer["score"]) == ("optimal", case["score"])
    header("25 tiles, 10 cases", "Geometric mean", "Within the cap")
    for name, seconds in ("textbook CP-SAT", theirs), ("wordplan --optimal", ours.seconds):
        row(name, f"{geometric_mean(seconds):.3f} s", count([s < TEXTBOOK_CAP for s in seconds]))
    print(f"\nspeed-up {geometric_mean(theirs) / geometric_mean(ours.seconds):.0f}x")
    return [answer["score"] for answer in ours.answers]


def proofs() -> list[int]:
    header(
        "Positions",
        "Proved",
        "Unclearable",
        "Median",
        "Slowest",
        "Memory",
        "Greedy: median",
        "Greedy clears",
    )
    large, scores = known("rules-large"), []
    sets = [(f"{n} tiles", known("endgames", n), "score", ()) for n in (40, 60, 90)]
    sets += [("boards with bears", large, "score", ())]
    sets += [("the same, `--allow-stones`", large, "score_with_stones", ("--allow-stones",))]
    three = known("three-bears")
    sets += [("three bears, `--allow-stones`", three, "score_with_stones", ("--allow-stones",))]
    for tiles, longest in (40, 4), (40, 10), (60, 6), (60, 14), (90, 8), (90, 20):
        cases = [{"position": position} for position in fresh(tiles, longest, 10)]
        sets.append((f"fresh, {tiles} tiles, timers 1-{longest}", cases, "", ()))
    for name, cases, key, options in sets:
        ours = batch(positions(cases), "--optimal", "--time-limit", 20, *options)
        greedy = batch(positions(cases), "--engine", "greedy")
        if key:
            scores += [answer["score"] for answer in ours.answers]
            assert scores[-len(cases) :] == [case[key] for case in cases]
        row(
            name,
            count([answer["status"] == "optimal" for answer in ours.answers]),
            sum(answer["clearable"] is False for answer in ours.answers),
            f"{median(ours.seconds):.2f} s",
            f"{max(ours.seconds):.2f} s",
            f"{ours.megabytes} MB",
            f"{median(greedy.seconds):.2f} s",
            sum(not answer["stones"] for answer in greedy.answers),
        )
    return scores


def limits() -> list[int]:
    cases, lexicon = known("endgames", 90), load_lexicon()
    sets = [(positions(cases), [case["score"] for case in cases], 1)]
    for tiles, limit in (225, 1), (225, 5), (900, 1), (900, 5):
        sets.append((fresh(tiles, tiles // 5, 3), None, limit))
    header("Tiles", "Limit", "Slowest", "Cleared", "Worst gap", "Greedy's worst gap", "Gap is to")
    greedy_scores = []
    for given, optima, limit in sets:
        ours, greedy = batch(given, "--time-limit", limit), batch(given, "--engine", "greedy")
        for position, answer in zip(given, ours.answers):
            turns = [Turn(turn["word"], tuple(turn["tiles"])) for turn in answer["turns"]]
            assert replay(parse_position(position), turns, lexicon).score == answer["score"]
        ceilings = optima or [answer["bound"] for answer in ours.answers]
        gaps = (
            max(1 - a["score"] / c for a, c in zip(b.answers, ceilings)) for b in (ours, greedy)
        )
        row(
            len(parse_position(given[0]).tiles),
            f"{limit} s",
            f"{max(ours.seconds):.2f} s",
            count([not answer["stones"] for answer in ours.answers]),
            *(f"{gap:.1%}" for gap in gaps),
            "the optimum" if optima else "our bound",
        )
        greedy_scores += [answer["score"] for answer in greedy.answers]
    return greedy_scores


def engines() -> list[int]:
    header("Tiles", "Engine", "Cleared", "Mean share of the optimum", "Proved", "Median time")
    scores = []
    for tiles in (15, 25, 40):
        cases = known("endgames", tiles)
        for engine in ("greedy", "backtrack", "sat", "cpsat", "search", "auto"):
            ours = batch(positions(cases), "--optimal", "--time-limit", 5, "--engine", engine)
            share = fmean(
                answer["score"] / case["score"] for answer, case in zip(ours.answers, cases)
            )
            row(
                tiles,
                engine,
                sum(not answer["stones"] for answer in ours.answers),
                f"{share:.1%}",
                sum(answer["status"] == "optimal" for answer in ours.answers),
                f"{median(ours.seconds):.3f} s",
            )
            scores += [answer["score"] for answer in ours.answers if engine in ("greedy", "auto")]
    return scores


def formulas() -> list[bool]:
    answers, ours, direct = [], [], []
    solve("A1 T1", optimal=True)  # loads CP-SAT
    for seed in range(20):
        rng = random.Random(seed)
        clauses = [[rng.choice([x, -x]) for x in rng.sample(range(1, 21), 3)] for _ in range(91)]
        reduction, start = from_formula(Formula(20, clauses)), time.perf_counter()
        result = solve(
            reduction.position, reduction.lexicon, must_clear=True, optimal=True, explain=False
        )
        ours.append((middle := time.perf_counter()) - start)
        with Minisat22(bootstrap_with=clauses) as solver:
            answers.append(solver.solve())
        direct.append(time.perf_counter() - middle)
        assert result.status == ("optimal" if answers[-1] else "infeasible")
    header(f"20 variables, 91 clauses; {count(answers)} satisfiable", "Median", "Slowest")
    for name, seconds in ("the reduced endgame", ours), ("MiniSat on the formula", direct):
        row(name, f"{median(seconds):.4f} s", f"{max(seconds):.4f} s")
    return answers


def startup() -> list[str]:
    position = json.dumps(known("endgames", 25)[1]["position"])
    commands = {
        "import CP-SAT": [sys.executable, "-c", "from ortools.sat.python import cp_model"],
        "alphabear --optimal, 25 tiles": [*WORDPLAN, "alphabear", position, "--optimal"],
        "boggle, 4x4": [*WORDPLAN, "boggle", ROOT / "examples" / "board.csv"],
    }
    rounds = [[run(*command) for command in commands.values()] for _ in range(12)][1:]
    times = [median(process.seconds for process in column) for column in zip(*rounds)]
    header("Whole process, warm cache", "Median of 11", "Against the import")
    for name, seconds in zip(commands, times):
        row(name, f"{seconds:.2f} s", f"{seconds / times[0]:.2f}x")
    return [process.out for process in rounds[0]]
