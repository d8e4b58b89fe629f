"""Paths, cases and ways to run the command."""

import io
import json
import os
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from wordplan.front.cli import main

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
CASES = ROOT / "tests" / "cases"
KONG = "W4 O4 R4 K4 S4 H4 O4 P4 P4 E4 D4 R4 A4 I4 I4"
COMMAND = [sys.executable, "-m", "wordplan"]


def cases(name):
    return [
        json.loads(line)
        for line in (CASES / f"{name}.jsonl").read_text("utf-8").split("\n")
        if line
    ]


def public(name):
    path = Path(os.environ.get("WORDPLAN_PUBLIC_DATA", CASES), name)
    if not path.exists():
        pytest.skip(f"{name} is other people's data; see tests/cases/README.md")
    return path


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


def run_main(args, stdin, monkeypatch, capsys):
    data = stdin if isinstance(stdin, bytes) else stdin.encode()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
    monkeypatch.setattr(sys, "argv", ["wordplan", *map(str, args)])
    with pytest.raises(SystemExit) as ended:
        main()
    return Run(ended.value.code or 0, *capsys.readouterr())
