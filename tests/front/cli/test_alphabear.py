import json
import re
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import dratify
import pytest
from support import COMMAND, EXAMPLES, KONG

from wordplan import _kernel
from wordplan.alphabear import format_position
from wordplan.research.sweep import random_endgame

ENDGAME = EXAMPLES / "endgame.json"


@pytest.mark.usefixtures("either_path")
def test_json(cli):
    answer = cli("alphabear", ENDGAME, "--optimal", "--json").json
    turns = answer.pop("turns")
    assert answer.pop("proved_by") == ["search"] * _kernel.available() + ["cpsat"]
    assert answer == {
        "status": "optimal",
        "score": 55,
        "bound": 55,
        "clearable": True,
        "stones": [],
        "area_score": 0,
        "leaves_out_offensive": True,
    }
    assert [turn["score"] for turn in turns] == [40, 15]
    assert all(
        "".join(KONG.split()[t][0] for t in turn["tiles"]) == turn["word"].upper() for turn in turns
    )


def test_the_slow_path_says_so(cli, monkeypatch):
    assert "slow path" not in cli("alphabear", "A1 T1").err
    monkeypatch.setenv("WORDPLAN_NO_KERNEL", "1")
    assert "slow path" in cli("alphabear", "A1 T1").err


def test_only_what_is_proved_is_claimed(cli):
    assert "Proved optimal" in cli("alphabear", ENDGAME).out
    unproved = cli("alphabear", ENDGAME, "--engine", "greedy").out
    assert "optimal" not in unproved.lower()
    assert "cannot be cleared" not in unproved


def test_a_proof_says_when_it_leaves_out_offensive_words(cli):
    assert "cannot be cleared without offensive words" in cli("alphabear", "W1 O1 G1").out
    assert "offensive words aside" in cli("alphabear", "W1 O1 G1", "--allow-stones").out
    assert cli("review", "W1 O1 G1", "go", "--json").json["leaves_out_offensive"]
    for args in ["W1 O1 G1", "--offensive"], ["C1 A1 Z1"]:
        assert (
            "offensive" not in cli("alphabear", *args).out + cli("alphabear", *args, "--json").out
        )


def test_stones_are_left_where_only_they_reach_the_target(cli):
    args = "alphabear", "B4 N3 N2 G4 E4 U4 L2", "--bear", "6 letters +24"
    won = cli(*args, "--target", 40, "--json").json
    assert (won["status"], won["score"], won["best_clearing"]) == ("optimal", 45, 20)
    assert re.search(r"(?s)stones to reach the target.*BUNGLE", cli(*args, "--target", 40).out)
    for target in 20, 46:  # both plans win, or neither
        cleared = cli(*args, "--target", target, "--json").json
        assert (cleared["status"], cleared["score"], cleared["with_stones"]) == ("optimal", 20, 45)
    assert "Leaving stones makes 45, which is 25 more" in cli(*args).out


def test_stones_are_explained_and_drawn(cli):
    out = cli("alphabear", EXAMPLES / "stones.json", "--svg", "plan.svg").out
    assert "cannot be cleared" in out
    assert all(part in out for part in ("V2→#", "J1→1", "┌", "4 x 4"))
    texts = [node.text for node in ElementTree.parse("plan.svg").iter()]
    assert texts.count("stone") == 2
    assert "1. JAKE: 18 points" in texts
    assert (
        "No word can take V1 in time" in cli("alphabear", "A2 T2 V1 ", "--exclude", "vat,tav").out
    )


def test_top_plans_come_with_anagrams(cli):
    plans = cli("alphabear", "C2 A2 T2 S2 O2 N2", "--top", 4, "--json", "--optimal").json["plans"]
    assert [plan["score"] for plan in plans] == [12, 10, 10, 10]
    assert {plans[0]["turns"][0]["word"], *plans[0]["turns"][0]["anagrams"]} == {
        "actons",
        "cantos",
        "cotans",
        "octans",
    }


def test_rejected_words_are_not_suggested_again(cli):
    def word(*more):
        return cli("alphabear", "C1 A1 T1", "--json", *more).json["turns"][0]["word"]

    assert word("--exclude", "ACT") == "cat"
    cli("reject", "act")
    assert word() == "cat"
    assert cli("reject").out == "ACT\n"
    cli("reject", "act", "--undo")
    assert word("--exclude", "cat") == "act"


def test_review(cli):
    assert "RAII is left and cannot be cleared" in cli("review", ENDGAME, "WORKSHOPPED").out
    assert cli("review", ENDGAME, "roadworks", "hippie", "--json").json["score"] == 54


def test_batch_goes_on_after_bad_lines(cli):
    lines = b'\xef\xbb\xbf{"tiles": "A1 T1"}\r\n{oops\n\n\xff\n{"board": ["A1 T1 ?"]}\nR3 A3 I3 I3'
    run = cli("alphabear", "-", "--batch", "--rollouts", 5, stdin=lines)
    answers = [json.loads(line) for line in run.out.splitlines()]
    assert [a.get("status") or a["error"][:6] for a in answers] == [
        "optimal",
        "line 2",
        "line 4",
        "estimate",
        "optimal",
    ]


def test_a_proof_is_written_and_checks(cli):
    run = cli(
        "alphabear", "R3 A3 I3 I3", "--engine", "sat", "--must-clear", "--proof", "out", "--json"
    )
    assert (run.json["status"], run.json["turns"]) == ("infeasible", [])
    cnf, drat = (Path("out", f"clearing.{end}").read_text() for end in ("cnf", "drat"))
    assert dratify.check_proof(dratify.parse_dimacs(cnf), drat).ok


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["game2"], "game2: no such file"),
        (["broken.json"], "broken.json: the text is cut short at line 1"),
        (["A0"], "timer 0"),
        (["C2 A T2"], "cannot read 'A'"),
        (["A1", "-d", "empty.txt"], "empty.txt: the word list has no words"),
        (["A1", "--must-clear", "--allow-stones"], "--allow-stones and --must-clear contradict"),
        (["A1", "--time-limit", "nan"], "--time-limit"),
        (["A1 T1", "--svg", "no/such.svg"], "no/such.svg"),
        ([EXAMPLES / "midgame.json", "--optimal"], "hidden"),
        (["\x1b[31m.json"], "\\x1b[31m.json"),
    ],
)
def test_bad_input_gets_one_message(cli, args, message):
    Path("broken.json").write_text("{")
    Path("empty.txt").touch()
    run = cli("alphabear", *args)
    assert (run.code, len(run.err.splitlines())) == (2, 1)
    assert message in run.err


@pytest.mark.thorough
@pytest.mark.parametrize("engine", ["auto", "cpsat", "sat"])
def test_ctrl_c_prints_the_best_plan_so_far(english, engine):
    position = json.dumps(format_position(random_endgame(280, 2, 56, 0)))
    command = [*COMMAND, "alphabear", position, "--optimal", "--json", "--engine", engine]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as child:
        news = child.stderr.readline()
        child.send_signal(signal.SIGINT)
        out, err = child.communicate()
    assert "best so far" in news
    assert (child.returncode, json.loads(out)["status"]) == (130, "feasible")
    assert "Traceback" not in err


@pytest.mark.parametrize("args", [["--help"], ["--version"], ["boggle", "ca/tx"]])
def test_light_commands_load_no_solver(english, args):
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], *args]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "wordplan.front.cli" in imports
    assert not any(heavy in imports for heavy in ("ortools", "numpy", "pysat"))


def test_short_forms_take_the_levels_settings(cli):
    assert cli("alphabear", "cat", "--json").json["score"] == 3 * 4
    assert cli("alphabear", "cat", "--new-timer", 3, "--json").json["score"] == 3 * 3
    args = "--seconds", 8, "--target", 9, "--points", 1, "--allow-stones", "--json"
    answer = cli("alphabear", "C3/A3/T3/@", *args).json
    assert (answer["area_score"], answer["final_score"], answer["win_chance"]) == (16, 26, 1)
    assert "no such file" in cli("alphabear", "data/b1").err


@pytest.mark.parametrize(
    ("text", "note"), [("riad4 n10", "RIAD is read as one tile"), ("Q3 I3", "plain Q")]
)
def test_a_reading_that_may_surprise_gets_a_remark(cli, text, note):
    assert note in cli("alphabear", text).err
    assert cli("alphabear", "QU3 I3").err == ""


def test_rare_words_are_marked_beside_the_best_common_ones(cli):
    out = cli("alphabear", ENDGAME, "--optimal").out
    assert re.search(r"(DAIKO|KORAI)†", out)
    assert re.search(r"In common words: [A-Z, ]+ for 5[0-4] \(-\d\)", out)
    answer = cli("alphabear", "Z1 O1 E1 A1 L1 ?", "--rollouts", 50, "--json").json
    assert (answer["turns"][0]["rare"], "rare" in answer["familiar"]) == (True, False)
    assert answer["familiar"]["expected"] < answer["choices"][0]["expected"]


def test_an_accepted_word_is_used_in_any_vocabulary_until_withdrawn(cli):
    def word(tiles):
        turns = cli("alphabear", tiles, "--vocabulary", "everyday", "--json").json["turns"]
        return turns and turns[0]["word"]

    assert cli("accept", "VVX", "za").out == "VVX\nZA\n"
    assert (word("V1 V1 X1"), word("Z1 A1")) == ("vvx", "za")
    cli("accept", "vvx", "--undo")
    cli("reject", "za")
    assert (word("V1 V1 X1"), word("Z1 A1"), cli("accept").out) == ([], [], "")


def test_an_ending_gives_its_reason_and_a_table_no_empty_column(cli):
    timed = '{"board": ["@ @ ?", "c4 a4 t4", "? ? ?"], "seconds": 5}'
    assert "5 seconds left, and a word takes 8" in cli("alphabear", timed).out
    assert "Play " in cli("play", timed).out  # in a real game, the clock is only our estimate
    assert not re.search(r"\b(Or|Bears)\b", cli("alphabear", "Z1 O1 O1", "--top", 2).out)
    assert re.search(r"Bears\n.*Dice \+24", cli("alphabear", "Z1 O1 O1", "--bear", "Dice: +24").out)


def test_advice_of_a_rare_word_is_shown(cli):
    shown = cli("alphabear", "? ? ?/Q1 A1 T1", "--rollouts", "5")
    assert ("error" in shown.err, "QAT†" in shown.out) == (False, True)
