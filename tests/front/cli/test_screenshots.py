"""Screenshots through the commands, and a game driven by them."""

import json
import re
import signal
import subprocess
import threading
from pathlib import Path

import pytest
from grid_painter import PLAIN, screen
from painter import NIGHT, random_rows, screenshot
from PIL import Image, ImageDraw
from support import COMMAND

from wordplan.vision import read_screenshot

pytestmark = pytest.mark.thorough  # reading a picture takes most of a second

START = ["C2 A3 T4 X3", "? ? ? ?", "? * ? ?"]
NEXT = ["@ @ @ X2", "D4 O4 G4 ?", "? * ? ?"]


def shot(name, rows, smudged=None):
    Path(name).write_bytes(screenshot(rows))
    if smudged:
        left, top, right, bottom = read_screenshot(name).grid.box(*smudged, 0.5)
        ImageDraw.Draw(picture := Image.open(name)).ellipse(
            (left, top, right - 25, bottom), (220, 248, 223)
        )
        picture.save(name)
    return name


@pytest.fixture
def play(cli):
    Path("words.txt").write_text("cat\nact\nat\ndog\ngod\nox\n")

    def run(*lines, args=()):
        options = "-d", "words.txt", "--rollouts", 20, "--save", "game.json", "--overwrite", *args
        options += "--game", "alphabear2"
        run = cli("play", lines[0], *options, stdin="".join(f"{line}\n" for line in lines[1:]))
        assert run.code == 0, run.err
        return run.out, json.loads(Path("game.json").read_text())["steps"][-1]

    return run


def test_a_screenshot_goes_wherever_a_position_does(cli):
    data = Path(shot("board.png", rows := ["C2 A3 T4", "@ @ #"])).read_bytes()
    assert (
        cli("read", "board.png", "--json").json
        == cli("read", "-", "--json", stdin=data).json
        == {"board": rows, "game": "alphabear1"}
    )
    typed = cli("alphabear", "/".join(rows), "--game", "alphabear1", "--json").json
    assert cli("alphabear", "-", "--json", stdin=data).json == typed
    assert cli("review", "board.png", "cat", "--json").json["score"] == typed["score"]
    assert "not support alphabear1" in cli("research", "export", "board.png", "--out", "m.cnf").err


@pytest.mark.parametrize("row", ["C2 A3 T4 S3", "V1 V1 A1 T1"])
def test_nothing_is_proved_of_a_doubtful_screenshot(cli, row):
    claims = re.compile(
        r'(?i)optimal|cannot be cleared|infeasible|proved_by|"proved": true|can beat'
    )
    assert claims.search(cli("alphabear", shot("sure.png", [row, "@ @ @ #"])).out)
    name = shot("board.png", [row, "@ @ @ #"], smudged=(0, 0))
    for args in ["alphabear", name], ["alphabear", name, "--must-clear"], ["review", name, "at"]:
        for run in cli(*args), cli(*args, "--json"):
            assert (run.code, "doubtful" in run.err, claims.search(run.out)) == (0, True, None)
    assert cli("alphabear", name, "--json").json["doubtful"]


def test_doubtful_cells_are_marked_and_named(cli):
    run = cli("read", shot("board.png", START, smudged=(0, 1)))
    assert (run.out.count("(?)"), run.err.count("doubtful"), "row 1, column 2" in run.err) == (
        1,
        1,
        True,
    )
    assert "row 1, column 2" in cli("alphabear", "board.png", "--rollouts", 1).err


def test_teaching_and_forgetting(cli):
    Path("night.png").write_bytes(screenshot(rows := random_rows(5, 4, 5), NIGHT))
    assert cli("read", "night.png").code == 2
    assert cli("read", "night.png", "--teach", "/".join(rows), "--json").json == {"board": rows}
    assert cli("read", "night.png", "--json").json == {"board": rows}
    assert (cli("read", "--forget").code, cli("read", "night.png").code) == (0, 2)


def test_a_grid_game_is_shown_with_its_small_print_and_reads_back(cli):
    picture = Path(__file__).parents[2] / "cases/pictures/badge-2x.png"
    shown, printed = cli("read", picture), cli("read", picture, "--json")
    assert shown.out.splitlines()[1].split() == ["S2", "E2", "N2:dw", "D2"]
    assert all("doubtful: row 2, column 3" in run.err for run in (shown, printed))
    solved = cli("boggle", "-", "--rules", "wordament", "--json", stdin=printed.out).json
    direct = cli("boggle", picture, "--rules", "wordament", "--json").json
    assert printed.json == {key: direct[key] for key in ("board", "multipliers", "values")}
    assert solved["score"] == direct["score"] > 0


def test_a_grid_is_read_in_the_alphabet_of_the_word_list(cli):
    screen(1, cells=("TOP", "HAM", "KEX"), **PLAIN).picture.save("grid.png")
    Path("russian.txt").write_text("тор\nнам\n", encoding="utf-8")
    assert cli("read", "grid.png", "--json").json["board"][1] == [*"ham"]
    assert cli("read", "grid.png", "--json", "-d", "russian.txt").json["board"][1] == [*"нам"]


def test_a_look_that_passes_for_a_grid_of_letters_can_be_taught(cli):
    rows = ["W4 O2 R3 D5", "P3 L5 A2 N4", "G2 U4 M5 E3", "T5 I3 C4 S2"]
    Path("night.png").write_bytes(screenshot(rows, NIGHT))
    assert "read as a grid of letters" in cli("read", "night.png").err
    assert cli("read", "night.png", "--teach", "/".join(rows), "--json").json == {"board": rows}
    assert cli("read", "night.png", "--json").json == {"board": rows}
    fixed = cli("read", "night.png", "--fix", "1,1=V4", "--json").json
    assert fixed == {"board": ["V4 O2 R3 D5", *rows[1:]]}


@pytest.mark.parametrize("command", ["read", "alphabear", "play"])
def test_a_damaged_picture_is_one_message(cli, command):
    Path("bad.png").write_bytes(screenshot(START)[:999])
    run = cli(command, "bad.png")
    assert (run.code, run.err) == (2, "error: bad.png: the picture is damaged, or cut short\n")


def test_the_next_screenshot_carries_on_the_score_bears_and_clock(play):
    args = "--bear", "3 letters +5", "--bear", "double, wait 2", "--seconds", 40
    out, last = play(shot("1.png", START), shot("my 2.png", NEXT).replace(" ", "\\ "), args=args)
    assert re.search("You played (CAT|ACT) for 14", out)
    assert "(has added 5)" in out
    assert (last["position"]["board"], last["score"], last["position"]["seconds"]) == (NEXT, 14, 32)
    assert last["position"]["bears"][1]["action"]["wait"] == 1


def test_a_screenshot_gives_the_new_letters_and_an_unchanged_one_nothing(play):
    out, last = play(shot("1.png", START), "1.png", "cat", shot("2.png", NEXT))
    assert "has not changed" in out
    assert (last["word"], last["position"]["board"]) == ("cat", NEXT)


def test_play_asks_only_about_doubts_that_the_game_cannot_settle(play):
    out, last = play(shot("1.png", START), shot("2.png", NEXT, smudged=(0, 3)))
    assert ("Is 1,4" not in out, last["position"]["board"]) == (True, NEXT)
    out, last = play("1.png", shot("3.png", NEXT, smudged=(1, 1)), "u")
    assert (out.count("type the cell>"), "Is 2,2" in out) == (1, True)
    assert last["position"]["board"][1] == "D4 U4 G4 ?"


def test_an_action_and_a_missed_turn_are_worked_out(play):
    doubled = ["@ @ @ X5", *NEXT[1:]]
    out, last = play(shot("1.png", START), shot("2.png", doubled), args=("--bear", "double"))
    assert ("You used bear 1" in out, last["position"]["bears"][0]["action"]["uses"]) == (True, 0)
    later = ["@ @ @ X1", "@ @ @ E4", "A4 B10 T4 ?"]
    out, last = play("1.png", shot("3.png", later), args=("--seconds", 40))
    assert ("About 2 words" in out, last["score"], last["position"]["seconds"]) == (True, 18, 24)


def test_another_game_is_refused(play):
    out, last = play(shot("1.png", START), shot("2.png", ["A1 T1", "? ?"]), "gone.png")
    assert all(part in out for part in ("another size", "gone.png: no such file"))
    assert last["position"]["board"] == START


def test_watching_a_folder(english, tmp_path):
    (folder := tmp_path / "shots").mkdir()
    shot(folder / "old.png", ["Z1 Z1", "? ?"])
    command = [
        *COMMAND,
        "play",
        "--watch",
        folder,
        "--rollouts",
        "20",
        "--save",
        tmp_path / "g.json",
    ]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as child:
        (guard := threading.Timer(60, child.kill)).start()

        def until(text):
            seen = ""
            while not seen.endswith(text):
                char = child.stdout.read(1)
                assert char, seen
                seen += char

        until("screenshot> ")
        shot(folder / "a.png", START)
        until("Tap ")
        shot(folder / "b.png", NEXT)
        until("Score 45")
        child.send_signal(signal.SIGINT)
        assert ("Traceback" in child.communicate()[1], child.returncode) == (False, 130)
        guard.cancel()
    assert json.loads((tmp_path / "g.json").read_text())["steps"][-1]["position"]["board"] == NEXT
