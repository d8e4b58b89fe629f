from pathlib import Path

import pytest
from support import EXAMPLES


@pytest.mark.parametrize(
    ("problem", "solutions"),
    [(["formula.cnf"], ["-1 -2 3\n", "1 2 -3\n"]), (["cover.txt", "--exact-cover"], ["2 3\n"])],
)
def test_reduce_solve_decode(cli, problem, solutions):
    source = EXAMPLES / problem[0], *problem[1:]
    cli("research", "reduce", *source, "--out", "out")
    plan = cli("alphabear", "out/endgame.json", "-d", "out/words.txt", "--optimal", "--json").out
    assert cli("research", "decode", *source, "-", stdin=plan).out in solutions


@pytest.mark.parametrize(
    ("name", "start"), [("m.cnf", b"c satisfiable"), ("m.pbtxt", b"variables"), ("m.pb", b"\x12")]
)
def test_export_takes_its_format_from_the_name(cli, name, start):
    assert cli("research", "export", "C2 A2 T1", "--out", name).code == 0
    assert Path(name).read_bytes().startswith(start)


def test_sweep_with_a_plot(cli):
    grid = "--tiles", "5,8", "--slack", "0-1", "--vocabulary", "all", "--samples", 2
    run = cli("research", "sweep", "--out", "s.csv", *grid, "--plot", "s.png", "--workers", 1)
    assert "8 of 8 rows" in run.err
    assert Path("s.png").read_bytes().startswith(b"\x89PNG")


def test_simulate_gives_intervals(cli):
    summary = cli("simulate", "5x5", "--player", "urgent", "-n", 10, "--workers", 1, "--json").json
    assert summary["mean"] == sum(summary["scores"]) / 10
    assert summary["cleared_interval"][0] <= summary["cleared"] <= summary["cleared_interval"][1]


def test_a_bears_name_stays_text(cli):
    Path("roster.json").write_text('[{"name": "[bold]Bo[/x] :smile:\\u001b", "bonus": 5}]')
    out = cli("bears", "4x4", "roster.json", "-n", 4, "--player", "urgent", "--workers", 1).out
    assert out.count("[bold]Bo[/x] :smile:\\x1b") == 2
