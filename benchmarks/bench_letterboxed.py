"""The time to prove Letter Boxed's boxes, by CP-SAT and by the search, beside CP-SAT's import.

python benchmarks/bench_letterboxed.py [FILE.jsonl]   a box a line, under "sides"; else random boxes
"""

import json
import random
import statistics
import sys
import time
from pathlib import Path

from wordplan import load_lexicon, solve_letterboxed


def random_boxes(count: int) -> list[str]:
    """Draw boxes with four vowels, as the game's usually have."""
    rng, boxes = random.Random(0), []
    for _ in range(count):
        letters = rng.sample("aeiou", 4) + rng.sample("bcdfghjklmnprstvwxyz", 8)
        boxes.append("".join(rng.sample(letters, len(letters))))
    return boxes


def main() -> None:
    lines = Path(sys.argv[1]).read_text().splitlines() if sys.argv[1:] else []
    boxes = [json.loads(line)["sides"] for line in lines] or random_boxes(100)
    start = time.perf_counter()
    import ortools.sat.python.cp_model  # noqa: F401

    print(f"baseline, importing CP-SAT: {time.perf_counter() - start:.2f} s")
    solve_letterboxed(boxes[0])
    for name, lexicon in ("default", None), ("all", load_lexicon("all")):
        for engine in "cpsat", "search":
            times, proved = [], 0
            for box in boxes:
                start = time.perf_counter()
                answer = solve_letterboxed(box, lexicon, engine=engine)
                times.append(time.perf_counter() - start)
                proved += answer.status in ("optimal", "infeasible")
            took = f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s"
            print(f"{name} words, {engine}: {proved} of {len(boxes)} proved, {took}")


if __name__ == "__main__":
    main()
