from pathlib import Path

import pytest
from support import EXAMPLES


@pytest.mark.parametrize(
    ("problem", "solutions"),
    [
        (["formula.cnf"], ["-1 -2 3\n", "1 2 -3\n"]),
        (["cover.txt", "--exact-cover"], ["2 3\n"]),
        (["matching.txt", "--exact-matching", 1], ["1 3\n"]),
        (["clique.txt", "--clique"], ["1 3 4\n"]),
    ],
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


def test_the_partition_endgame_is_played_in_english(cli):
    source = EXAMPLES / "numbers.txt", "--partition"
    cli("research", "reduce", *source, "--out", "out")
    plan = cli("alphabear", "out/endgame.json", "--must-clear", "--optimal", "--json").out
    places = cli("research", "decode", *source, "-", stdin=plan).out.split()
    assert {frozenset(places[:3]), frozenset(places[3:])} == {frozenset("136"), frozenset("245")}


@pytest.mark.parametrize(("flag", "length"), [("--three-letter", 3), ("--two-letter", 2)])
def test_a_clique_in_short_words(cli, flag, length):
    Path("graph.txt").write_text("1 red\n2 blue\n1 2\n")
    assert cli("research", "reduce", "graph.txt", "--clique", flag, "--out", "out").code == 0
    assert set(map(len, Path("out/words.txt").read_text("utf-8").split())) == {length}


@pytest.mark.parametrize(
    ("arguments", "answer"),
    [
        (["pairs", "C1 H2 B2 Y9"], "CH\nBY\n"),
        (["pairs", "C1 H2 B1 Y9"], "found no clearing plan"),
        (["foresee", '{"board": ["A1 T1 ?", "# # ?"]}', "zz"], "cannot be cleared\n"),
        (["foresee", '{"board": ["A1 T1 ?", "# ? #"]}', "qi"], "cannot be cleared\n"),
        (["foresee", '{"board": ["C1 H1 ?", "# ? #"]}', "yb"], "CH\nBY\n"),
    ],
)
def test_the_theorems_algorithms(cli, arguments, answer):
    assert cli("research", *arguments).out.startswith(answer)


@pytest.mark.parametrize(
    ("command", "file"),
    [
        (["research", "export", "W1 O1 G1", "--out", "m.cnf"], "m.cnf"),
        (["research", "export", "W1 O1 G1", "--out", "m.pbtxt"], "m.pbtxt"),
        (["research", "export", "W1 O1 G1", "--out", "m.pb"], "m.pb"),
        (["alphabear", "W1 O1 G1", "--proof", "."], "clearing.cnf"),
    ],
)
def test_a_model_says_when_it_leaves_out_marked_words(cli, default_list, command, file):
    for _ in range(2):  # the note does not stop the file from being replaced
        run = cli(*command)
        assert (run.code, "leaves out 1 offensive word" in run.err) == (0, True)
    assert b"leaves out 1 offensive word" in Path(file).read_bytes()
    assert "offensive" not in cli(*(x.replace("W1", "Z1") for x in command)).err


def test_foresee_says_when_only_a_marked_word_would_clear(cli, default_list):
    command = "research", "foresee", '{"board": ["A1 T1 ?", "# ? #", "# # #"]}'
    assert cli(*command, "zz").out == "cannot be cleared\n"
    command = "research", "foresee", '{"board": ["W1 O1 G1"]}', ""
    assert cli(*command).out == "cannot be cleared without offensive words\n"
    assert cli(*command, "--offensive").out == "WOG\n"
