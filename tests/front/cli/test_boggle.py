import gzip
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import CASES, COMMAND, cases

from wordplan import solve_boggle
from wordplan.core.games import games

COMMANDS = [name for entry in games() for name in entry.commands]


@pytest.fixture
def small(cli):
    Path("words.txt").write_text("cat\nact\ncats\nat\n")
    return lambda *args, **more: cli(*args, "-d", "words.txt", **more)


@pytest.mark.parametrize(
    "case",
    cases("boggle-inputs") + cases("boggle-forms") + cases("grid-forms"),
    ids=lambda case: case["why"],
)
def test_inputs_that_break_solvers(cli, case):
    Path(case["file"]).write_bytes(case["board"].encode())
    name = case.get("words_file", "words.txt")
    words = case["words"].encode(case.get("words_encoding", "utf-8"))
    Path(name).write_bytes(gzip.compress(words) if name.endswith(".gz") else words)
    run = cli("boggle", case["file"], "-d", name, "--json", *case["args"])
    if "error" in case:
        assert (run.code, case["error"] in run.err) == (2, True)
        return
    scores = {word["word"]: word["score"] for word in run.json["words"]}
    assert [*scores] == case["found"]
    assert scores == case.get("scores", scores)


def test_exclude_takes_a_file_and_refuses_a_missing_one(small):
    Path("refused").write_text("CAT\nact\n")
    run = small("boggle", "ca/ts", "--exclude", "refused")
    assert (run.out, "2 words listed in refused" in run.err) == ("CATS\n", True)
    for name in "refused.txt", "refused2":
        run = small("boggle", "ca/ts", "--exclude", name)
        assert (run.code, name in run.err) == (2, True)


def test_reject_and_accept_reach_every_boggle_command(cli, small):
    cli("reject", "cat", "cats")
    cli("accept", "tacs")
    assert small("boggle", "ca/ts").out == "ACT\nTACS\n"
    assert sorted(small("swipe", "ca/ts").out.split()) == ["ACT", "TACS"]
    assert small("hint", "ca/ts", "--level", 3, "--json").json["word"]["word"] == "tacs"
    assert small("score-boards", "-", stdin="cats").out == "2\n"


def test_a_typed_q_beside_a_u_is_remarked_on(cli):
    Path("words.txt").write_text("quit\n")
    assert "--q plain" in cli("boggle", "qui/xxt", "-d", "words.txt").err
    assert "--q" not in cli("boggle", "qui/xxt", "-d", "words.txt", "--q", "qu").err


def test_the_option_overrides_the_boards_multipliers(small):
    Path("board.txt").write_text("ca\nts\n\ntw .\n. .\n")
    assert small("boggle", "board.txt").err.startswith("C:tw A\nT    S\n")
    found = small("boggle", "board.txt", "--multipliers", ". ./. dw", "--json").json
    assert (found["score"], found["multipliers"]) == (4, [". .", ". dw"])


def test_a_plan_draws_each_route(small):
    run = small("swipe", "ca/ts", "--rules", "word-hunt", "--seconds", 2, "-v")
    assert run.out.split()[:9] == ["2", "s", "400", "CATS", "row", "1,", "column", "1", "→↙→"]
    assert "--seconds" in small("swipe", "ca/ts", "--rules", "squaredle").err


def test_players_lists_may_be_typed_or_in_files(small):
    Path("bo.txt").write_text("1. CAT\n2. cats\n")
    Path("others.json").write_text('{"Di": ["act"], "Ed": "tca"}')
    lists = "Ann: cat", "bo.txt", "Cy: bo.txt", "others.json", "\x1b[2J"
    run = small("score-players", "ca/ts", *(x for one in lists for x in ("-p", one)), "--json")
    assert [one["name"] for one in run.json["players"]] == [
        "Di",
        "Ann",
        "bo",
        "Cy",
        "Ed",
        "Player 6",
    ]
    assert run.json["players"][1]["cancelled"] == [{"word": "cat", "others": ["bo", "Cy"]}]
    assert "\x1b" not in small("score-players", "ca/ts", "-p", "A\x1b[2J: c\x1bat").out
    assert "two players" in small("score-players", "ca/ts", "-p", "A: cat", "-p", "a: act").err


def test_json_from_a_berkeleydb_dictionary(cli):
    found = cli("boggle", "ABCDEFGHIJKLMNOP", "-d", CASES / "five-words.db", "--json").json
    assert [word["word"] for word in found["words"]] == ["glop", "ink", "knife", "mink"]
    assert found["words"][1] == {"word": "ink", "score": 1, "paths": [[[2, 0], [3, 1], [2, 2]]]}


def test_a_pipe_gets_only_the_words(small):
    run = small("boggle", "ca/ts")
    assert (run.out, run.err) == ("ACT\nCAT\nCATS\n", "C A\nT S\n\n3 words, 3 points\n")
    assert small("boggle", stdin="ca ts\n").out == run.out


@pytest.mark.parametrize(
    ("options", "out"),
    [
        ("-m 2 --sort length", "CATS\nACT\nCAT\nAT\n"),
        ("--max-length 3", "ACT\nCAT\n"),
        ("--rules big", "CATS\n"),
        ("-m 4 --paths", "CATS (0,0) (0,1) (1,0) (1,1)\n"),
        ("--max-length 3 --exclude act -v", "CAT\n  C A\n  T s\n\n"),
        (
            "--max-length 3 --by-start",
            "From (0,0):\n  CAT (0,0) (0,1) (1,0)\nFrom (0,1):\n  ACT (0,1) (0,0) (1,0)\n",
        ),
    ],
)
def test_options(small, options, out):
    assert small("boggle", "ca/ts", *options.split()).out == out


def test_the_cap_on_paths_is_announced(small):
    run = small("boggle", "cac/tat/cac", "--paths", "--max-paths", 3, "--json")
    assert run.json["truncated"]
    assert "cap of 3 paths" in run.err


def test_svg_follows_the_path(small):
    small("boggle", "ca/ts", "--svg", "path.svg", "--word", "ACT")
    assert ElementTree.parse("path.svg").find(".//{*}polyline").get("points") == "96,32 32,32 32,96"


def test_roll_pipes_into_boggle(cli):
    rolled = cli("roll", "super-big", "--size", "9x9", "--seed", 3).out
    assert [len(line.split(",")) for line in rolled.splitlines()] == [9] * 9
    assert cli("boggle", "-", "--json", stdin=rolled).json["score"] > 100


def test_score_boards_stops_at_a_bad_line(small):
    run = small(
        "score-boards", "-", "--threads", 2, stdin="\ufeffcats\r\n\nca/tx\nxxxx\ncat\ncats\n"
    )
    assert (run.code, run.out) == (2, "3\n2\n0\n")
    assert "standard input: line 5" in run.err


def test_score_boards_answers_before_its_input_ends(small):
    command = [*COMMAND, "score-boards", "-", "-d", "words.txt"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as child:
        print("cats", file=child.stdin, flush=True)
        assert child.stdout.readline() == "3\n"


def test_best_board(small):
    found = small("best-board", "2x2", "--restarts", 1, "--seed", 0, "--json").json
    assert (found["score"], sorted(found["board"][0] + found["board"][1])) == (3, [*"acst"])


def test_letters_and_tiles_need_no_quotes(small):
    assert small("boggle", "ca", "ts").out == "ACT\nCAT\nCATS\n"
    assert small("alphabear", "A2", "T1", "--json").json["score"] == 3


def test_a_wildcards_letter_is_shown(small):
    assert small("boggle", "c*/.t", "--paths").out.splitlines()[0] == "ACT (0,1) (0,0) (1,1) (*=A)"
    assert small("boggle", "c*/.t", "--json").json["words"][0]["letters"] == [["a", "c", "t"]]
    small("boggle", "c*/.t", "--svg", "path.svg", "--word", "cat")
    assert "CAT: 1 (*=A)" in Path("path.svg").read_text()


@pytest.mark.parametrize("board", ["-ca/-ts", "--ca/xxts", "-,c,a/x,t,s", "-dca/xxts", "-ca xts"])
def test_a_board_may_start_with_a_dash(small, board):
    assert small("boggle", board, "-m", "4").out == "CATS\n"


def test_a_list_of_boards_takes_every_typed_form(small):
    boards = ["# all of them", "#ca/t#s", "# c a/x t s", "#catscatscatscats", "####", "c*/.t"]
    boards += ["b/c,a/t,-s", '[["c","a"],["t",""]]', "xca xts", " ca/xts\r"]
    assert small("score-boards", "-", stdin="\n".join(boards)).out.split() == [*"1323233"]
    assert "line 1: the board is ragged" in small("score-boards", "-", stdin="#ca/t#sx").err


@pytest.mark.parametrize("rules", ["standard", "BIG", "super-big", "ruzzle"])
def test_every_command_takes_the_named_rules(small, rules):
    score = small("boggle", "ca/ts", "--rules", rules, "--json").json["score"]
    assert score == {"standard": 3, "ruzzle": 21}.get(rules, 1)
    assert small("score-boards", "-", "--rules", rules, stdin="cats").out == f"{score}\n"
    assert (
        small("best-board", "2x2", "--rules", rules, "--restarts", 1, "--json").json["score"]
        >= score
    )


def test_one_board_loads_no_heavy_library(default_list):
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules)); "
    script += "from wordplan.front.cli import main; main()"
    command = [sys.executable, "-c", script, "boggle", "ca/ts", "--json"]
    loaded = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "wordplan.boggle.solving.words" in loaded
    assert not loaded & {"rich", "pydantic", "numpy", "ortools", "spylls"}
    # The list of games imports each one's entry, and must bring in no more than that.
    assert {name for name in loaded if name.startswith("wordplan.alphabear.")} <= {
        "wordplan.alphabear.entry"
    }


def test_every_command_is_in_the_help_and_a_slip_is_corrected(cli):
    for entry in games():
        section = cli("-h").out.partition(f"{entry.title}:\n")[2].partition("\n\n")[0]
        assert re.findall(r"(?m)^  (\S+(?: \S+)?)  ", section) == [*entry.commands]
    assert "boggle" in cli("bogle").err


@pytest.mark.parametrize("rules", ["standard", "ruzzle"])
def test_marked_words_are_counted_only_on_request(cli, default_list, rules):
    plain, full = (
        cli("boggle", "sh/it", "--rules", rules, "--json", *x) for x in ([], ["--offensive"])
    )
    assert [w["word"] for w in full.json["words"] if w not in plain.json["words"]] == ["shit"]
    assert (plain.json["left_out"], "left_out" in full.json) == (1, False)
    assert "left out 1 offensive word" in plain.err
    assert "offensive" not in full.err
    for run, flags in (plain, []), (full, ["--offensive"]):
        assert run.json["score"] == sum(word["score"] for word in run.json["words"])
        scored = cli("score-boards", "-", "--rules", rules, *flags, stdin="shit")
        assert scored.out == f"{run.json['score']}\n"


def test_the_best_board_has_the_total_that_boggle_gives_it(cli, default_list):
    Path("dice.txt").write_text("s,s\nh,h\ni,i\nt,t\n")
    for flags in [], ["--offensive"]:
        best = cli("best-board", "--dice", "dice.txt", "--target", 1, "--json", *flags)
        assert best.json["score"] == cli("boggle", "shit", "--json", *flags).json["score"]
        assert ("left out 1" in best.err) == (not flags)


@pytest.mark.parametrize("board", ["pers/latg/sine/ters", "qu,i,t/e,_,th/n,a,s", "the,_/_,_"])
def test_the_command_finds_what_the_whole_list_does(cli, default_list, board):
    words = [word.word.upper() for word in solve_boggle(board, default_list).words]
    assert words
    assert cli("boggle", board).out.split() == words
