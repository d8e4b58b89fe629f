"""No option that writes a file loses another one."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from support import EXAMPLES

LIST = "-d", "list.txt"
SWEEP = "research", "sweep", *LIST, "--tiles", 3, "--slack", 0, "--samples", 1, "--workers", 1
SWEEP += "--vocabulary", "all"
PROOF = "alphabear", "C1 A1 Z1", *LIST, "--proof", "."
REDUCE = "research", "reduce", EXAMPLES / "formula.cnf", "--out", "."
EXPORT = "research", "export", "C2 A2 T1", *LIST, "--out"
WRITERS = [
    ("out.svg", ("boggle", "ca/ts", *LIST, "--svg", "out.svg")),
    ("out.svg", ("alphabear", "C2 A2 T1", *LIST, "--svg", "out.svg")),
    *((f"m.{suffix}", (*EXPORT, f"m.{suffix}")) for suffix in ("cnf", "pbtxt", "pb")),
    *((name, PROOF) for name in ("clearing.cnf", "clearing.drat")),
    *((name, REDUCE) for name in ("words.txt", "endgame.json")),
    ("s.csv", (*SWEEP, "--out", "s.csv")),
    *((f"s.{x}", (*SWEEP, "--out", "s.csv", "--plot", f"s.{x}")) for x in ("png", "svg", "pdf")),
]


@pytest.fixture(autouse=True)
def _a_list(cli):
    Path("list.txt").write_text("cat\n")


@pytest.mark.thorough
@pytest.mark.parametrize(("name", "command"), WRITERS)
def test_an_output_replaces_its_own_kind_and_no_other(cli, name, command):
    assert [cli(*command).code for _ in range(2)] == [0, 0]
    for precious in b"my\nnotes\n", (EXAMPLES / "screenshot.png").read_bytes(), b"p cnf 1 1\n1 0\n":
        Path(name).write_bytes(precious)
        assert (cli(*command).code, Path(name).read_bytes()) == (2, precious)


@contextmanager
def files_limited_to(size):
    """Make a write fail once its file has this many bytes, as on a full disk."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.thorough
@pytest.mark.parametrize(
    "command",
    [
        *dict.fromkeys(command for _, command in WRITERS),
        *((*EXPORT, f"m.{suffix}") for suffix in ("wcnf", "mps", "lp")),
        (*PROOF, "--svg", "out.svg"),
        (*SWEEP, "--out", "s.csv", "--positions", "s.jsonl", "--plot", "s.svg"),
        ("puzzle", "grid", "2x2", "cat", *LIST, "--seed", 1, "--svg", "out.svg"),
    ],
)
def test_a_write_that_fails_leaves_every_old_file_in_place(cli, command):
    assert cli(*command).code == 0
    outputs = [path for path in Path().iterdir() if path.is_file() and path.name != "list.txt"]
    largest = max(path.stat().st_size for path in outputs)
    for path in outputs:
        if path.suffix != ".csv":  # so that a file written afresh would differ
            path.write_bytes(path.read_bytes() + b"\n")
    before = everything()
    with files_limited_to(largest * 9 // 10):
        run = cli(*command)
    assert (run.code, everything()) == (2, before)


def test_a_sweep_that_runs_out_of_room_keeps_whole_rows(cli):
    cli(*SWEEP, "--out", "s.csv")
    before = everything()
    with files_limited_to(Path("s.csv").stat().st_size + 5):
        run = cli(*SWEEP, "--out", "s.csv", "--samples", 2)
    assert (run.code, everything()) == (2, before)


@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_an_input_is_known_through_a_link(cli, link):
    """Even one that looks like the output: these words could be the start of a sweep's file."""
    Path("list.txt").write_text("seed")
    link(Path("s.csv"), "list.txt")
    assert "s.csv is an input of this command" in cli(*SWEEP, "--out", "s.csv").err
    assert Path("list.txt").read_text() == "seed"


def test_a_reduction_spares_its_own_formula(cli):
    cli(*REDUCE)
    shutil.copy(EXAMPLES / "formula.cnf", "words.txt")
    assert "words.txt is an input" in cli("research", "reduce", "words.txt", "--out", ".").err


@pytest.mark.parametrize(
    "problem",
    [
        ("numbers.txt", "--partition"),
        ("clique.txt", "--clique"),
        ("matching.txt", "--exact-matching", 1),
    ],
)
def test_any_reduction_can_be_replaced_by_another(cli, problem):
    assert cli("research", "reduce", EXAMPLES / problem[0], *problem[1:], "--out", ".").code == 0
    assert cli(*REDUCE).code == 0


@pytest.mark.parametrize(
    "out",
    [
        "m.opb",
        "m.lp --format mps",
        "m",
        "m.mps --format cpsat",
        "m.cnf --format cpsat",
        "m.pb --format dimacs",
    ],
)
def test_an_export_is_never_written_under_another_formats_name(cli, out):
    run = cli(*EXPORT, *out.split())
    assert (run.code, Path(out.split()[0]).exists()) == (2, False)
    assert ".pbtxt" in run.err or "that name is for --format" in run.err
