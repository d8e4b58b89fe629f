"""A picture wherever a board is taken."""

import json
from pathlib import Path

import numpy as np
import pytest
from grid_painter import PLAIN, screen
from PIL import Image, ImageDraw

import wordplan
from wordplan import InputError, Lexicon
from wordplan.boggle.notation.corrections import with_cell
from wordplan.core.pictures.readers import alphabet_of

pytestmark = pytest.mark.thorough  # reading a picture takes most of a second

CASES = Path(__file__).parents[1] / "cases/pictures"
ALPHABEAR = Path(__file__).parents[2] / "examples/screenshot.png"
COMMANDS = ["boggle"], ["swipe"], ["hint"], ["score-players", "-p", "Ann: plan"]
ROWS = [[*"word"], [*"plan"], [*"game"], [*"ties"]]


def game():
    return screen(1, cells=ROWS, **PLAIN)


@pytest.fixture
def shot(tmp_path):
    game().picture.save(path := tmp_path / "shot.png")
    return path


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_answers_as_for_the_typed_board(cli, shot, command):
    pictured, typed = (cli(*command, x, "--json") for x in (str(shot), "word/plan/game/ties"))
    assert pictured.json.items() >= typed.json.items()


@pytest.mark.parametrize(
    "form",
    [
        str,
        Path.read_bytes,
        lambda path: np.asarray(Image.open(path)),
        lambda path: Image.open(path).convert("L"),
    ],
)
def test_the_api_takes_a_picture_in_any_form_and_a_short_list_hides_no_letter(shot, form):
    found = wordplan.solve_boggle(form(shot), ["plan", "game", "zebra"])
    assert (found.to_json()["board"], [x.word for x in found.words]) == (ROWS, ["game", "plan"])


def test_a_covered_cell_is_named_and_can_be_corrected(cli, tmp_path):
    picture, *_, (left, _, right, bottom) = game()
    pitch = (right - left) / 4
    ImageDraw.Draw(picture).rectangle((left, bottom - pitch, left + pitch, bottom), "tan")
    picture.save(path := tmp_path / "covered.png")
    doubted, fixed = (cli("boggle", str(path), "--json", *x) for x in ([], ["--fix", "4,1=t"]))
    assert [3, 0] in doubted.json["doubtful"]
    assert "doubtful: row 4, column 1" in doubted.err
    assert "doubtful: row 4, column 1" in str(wordplan.solve_boggle(path, ["plan"]))
    assert wordplan.parse_board(json.dumps(doubted.json)).width == 4
    assert fixed.json["board"] == ROWS
    assert [3, 0] not in fixed.json.get("doubtful", [])


@pytest.mark.parametrize("rules", ["wordament", "word-blitz", "ruzzle"])
def test_a_value_is_multiplied_once_whatever_the_game(rules):
    plain = wordplan.parse_board("ca/xt").with_values([[7, 1], [1, 1]])
    scores = [
        wordplan.solve_boggle(board, ["cat"], rules).score
        for board in (plain, with_cell(plain, 0, "C:tl"), with_cell(plain, 0, "c21"))
    ]
    assert scores[1:] == [scores[0] + 14] * 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["blank.png"], "blank.png: no grid of letters"),
        (["text.png"], "text.png: the picture is damaged"),
        (["ab/c.jpg"], "no such file"),
        (["ab/cd", "--fix", "3,1=e"], "no row 3"),
        (["ab/cd", "--fix", "1,1=e:xx"], "is not a multiplier"),
        (["ab/cd", "--fix", "1,1=$"], "cannot be a tile"),
    ],
)
def test_a_refusal_names_its_cause(cli, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (90, 90)).save("blank.png")
    Path("text.png").write_text("ab/cd")
    result = cli("boggle", *arguments)
    assert (result.code, cause in result.err) == (2, True)


def test_the_word_list_gives_the_alphabet(shot):
    assert alphabet_of(Lexicon.from_words(["рак", "рара", "ok"]))[:2] == ["а", "р"]
    with pytest.raises(InputError, match="type the board"):
        wordplan.load_board(shot, lexicon=["あいう"])


@pytest.mark.parametrize("command", COMMANDS)
def test_a_screenshot_of_alphabear_is_sent_to_its_own_command(cli, command):
    result = cli(*command, str(ALPHABEAR))
    assert (result.code, "`wordplan alphabear`" in result.err) == (2, True)


@pytest.mark.parametrize(
    ("name", "said", "doubts"),
    [
        ("ruzzle-110px.png", "doubtful: the tiles' values", [[0, 1], [1, 0], [2, 2], [3, 0]]),
        ("two-grids.png", "doubtful: the picture has more than one grid", []),
        (
            "badge-2x.png",
            "doubtful: row 2, column 3, read as N2:dw; check its multiplier",
            [[1, 2]],
        ),
    ],
)
def test_a_doubt_is_told_on_standard_error_and_in_json(cli, name, said, doubts):
    result = cli("boggle", str(CASES / name), "--rules", "ruzzle", "--json")
    assert said in result.err
    assert [1, 2] in result.json["doubtful"]
    assert result.json.get("doubts", []) == [{"cell": x, "about": "multiplier"} for x in doubts]
    assert all(warning in result.err for warning in result.json.get("warnings", []))
    assert wordplan.parse_board(json.dumps(result.json)).width == 4
