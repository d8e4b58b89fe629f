"""Timing whole processes, and printing tables."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).parent.parent
WORDPLAN = [sys.executable, "-m", "wordplan"]
# As a user has it: with compiled modules kept, and output buffered.
ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONUNBUFFERED": ""}

# A child's peak memory starts at its parent's, so a small parent is put in between.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
code = subprocess.call(sys.argv[1:], stderr=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
peak >>= 20 if sys.platform == "darwin" else 10
print(time.perf_counter() - start, peak, file=sys.stderr)
sys.exit(code)
"""


class Process(NamedTuple):
    out: str
    seconds: float
    megabytes: int


def run(*command: object, **environment: str) -> Process:
    launched = [sys.executable, "-c", _LAUNCHER, *map(str, command)]
    done = subprocess.run(
        launched, capture_output=True, text=True, check=True, env=ENVIRONMENT | environment
    )
    seconds, megabytes = done.stderr.split()
    return Process(done.stdout, float(seconds), int(megabytes))


class Batch(NamedTuple):
    answers: list[dict[str, Any]]
    seconds: list[float]
    megabytes: int


def batch(positions: Iterable[object], *options: object) -> Batch:
    """Times each position's round trip through `--batch`, after one to get start-up over."""
    command = [sys.executable, "-c", _LAUNCHER, *WORDPLAN, "alphabear", "--batch"]
    command += map(str, options)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    answers, seconds = [], []
    with subprocess.Popen(command, text=True, env=ENVIRONMENT, **pipes) as child:
        for position in ({"tiles": "A2 T2 C2 O2"}, *positions):
            start = time.perf_counter()
            print(json.dumps(position), file=child.stdin, flush=True)
            answers.append(json.loads(child.stdout.readline()))
            seconds.append(time.perf_counter() - start)
        megabytes = int(child.communicate()[1].split()[1])
    return Batch(answers[1:], seconds[1:], megabytes)


def known(name: str, *sizes: int) -> list[dict[str, Any]]:
    lines = (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [case for case in map(json.loads, lines) if not sizes or case["size"] in sizes]


@cache
def known_words() -> Path:
    """The list that the known answers hold for: ours, less tests/cases/added-words.txt."""
    added = set((ROOT / "tests" / "cases" / "added-words.txt").read_text().split())
    words = (ROOT / "wordlists" / "words.txt").read_text().split()
    (path := ROOT / "build" / "known-words.txt").parent.mkdir(exist_ok=True)
    path.write_text("\n".join(word for word in words if word not in added))
    return path


def header(*columns: str) -> None:
    print()  # which keeps two tables apart
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def count(flags: Sequence[bool]) -> str:
    return f"{sum(flags)} of {len(flags)}"
