"""Strands: boards and words as people give them, and the errors for those that cannot be used."""

import json

import pytest
from support import EXAMPLES

from wordplan import InputError, solve_strands
from wordplan.core.lexicon import as_lexicon
from wordplan.strands.given import Told, likely_slips, puzzle_of, read_board
from wordplan.strands.placing import place

ROWS = (EXAMPLES / "strands.txt").read_text().lower().split()
BOARD = "/".join(ROWS)


def puzzle(board=BOARD, **told):
    lexicon = as_lexicon(None)
    made = puzzle_of(read_board(board, lexicon), Told(**told), lexicon)
    place(made)
    return made


@pytest.mark.parametrize(
    "form",
    [
        ROWS,
        [[*row] for row in ROWS],
        {"board": ROWS, "title": "Monday"},
        "".join(ROWS),
        " ".join(ROWS).upper(),
        " ".join("".join(ROWS)),
        ",".join("".join(ROWS)),
        ", ".join(ROWS),
        "\ufeff" + "\r\n".join(map(" ".join, ROWS)) + "\r\n\r\n",
        "\n".join(map(";".join, ROWS)),
        "\n".join(f",{','.join(row)},," for row in ROWS),
        "\n".join(["```text", *ROWS, "```"]),
        json.dumps({"Grid": BOARD}),
        json.dumps([*"".join(ROWS)]),
    ],
)
def test_every_form_is_the_same_board(form):
    assert puzzle(form).board.rows == [[*row] for row in ROWS]


def test_a_likely_slip_is_named(cli):
    assert likely_slips(puzzle(ROWS, without=["rake"])) == ()
    assert likely_slips(puzzle(ROWS[1:], without=["hoes"])) == (
        "HOES is not on the board anyway",
        "this board has 7 rows of 6, and the game's has 8 of 6",
    )
    assert "need quotes" in cli("strands", *ROWS, "--clue", "Dig", "in").err


def test_q_is_plain():
    assert puzzle("quit/quay").board.letters == "quitquay"


@pytest.mark.parametrize(
    ("board", "told", "cause"),
    [
        ("".join(ROWS)[1:], {}, "47 letters"),
        (BOARD[1:], {}, "row 1"),
        (BOARD.replace("n", "_", 1), {}, "row 1, column 1: .* not a gap"),
        (BOARD.replace("n", "*", 1), {}, "row 1, column 1"),
        ("qu,a\nb,c", {}, "one letter"),
        ("a" * 81, {}, "limit of 64"),
        ("/".join(["a" * 500] * 500), {}, "limit of 64"),
        (json.dumps({"board": ROWS, "cuont": 7}), {}, "did you mean 'count'"),
        (json.dumps({"board": ROWS, "count": "x"}), {}, "count"),
        (BOARD, {"count": 12}, "at most 11"),
        (BOARD, {"count": 0}, "from 1 up"),
        (BOARD, {"count": 2, "found": ["rake", "mulch"]}, "at least 3"),
        (BOARD, {"count": 11, "found": ["sprinkler"]}, "beside your words.*at most 10"),
        (BOARD, {"found": ["shovel"]}, "SHOVEL is not on the board"),
        (BOARD, {"found": ["x" * 5000]}, "is not on the board"),
        (BOARD, {"found": ["win"]}, "too short"),
        (BOARD, {"found": ["r4ke"]}, "all letters"),
        (BOARD, {"found": [3]}, "list of words"),
        (BOARD, {"found": ["rake"], "without": ["RAKE"]}, "both"),
        (
            BOARD,
            {"found": ["mulch", "sprinkle", "rake", "sprinkler"]},
            "^SPRINKLE and SPRINKLER do",
        ),
        (BOARD, {"spangram": "mulch"}, "opposite sides"),
        (BOARD, {"clue": 3}, "text"),
        ("a" * 18 + "bcdfgh" * 5, {"found": ["aaaa", "aaaaa", "aaaaaa", "aaaab"]}, "too many ways"),
        ("ab/cd", {"found": ["adbc"]}, "not on the board"),  # its path would cross itself
    ],
)
def test_what_cannot_be_used_is_refused_by_its_cause(board, told, cause):
    with pytest.raises(InputError, match=cause):
        puzzle(board, **told)


def test_a_board_that_spells_a_word_in_countless_ways_is_refused():
    with pytest.raises(InputError, match="ways"):
        solve_strands("a" * 64, ["a" * 12])


@pytest.mark.parametrize("typed", ["Rake, MULCH", "rake mulch", ["rake", "mul ch", "rake", ""]])
def test_found_words_are_read_as_they_are_typed(typed):
    assert puzzle(found=typed).found == ("rake", "mulch")


def test_the_player_overrules_what_a_picture_or_a_file_says():
    read = {"board": ROWS, "count": 7, "found": ["ekar", "mulch"], "spangram": "gninedrag"}
    assert puzzle(read).found == ("ekar", "mulch")
    told = puzzle(read, count=8, found=["rake"], spangram="gardening")
    assert (told.count, told.found, told.spangram) == (8, ("mulch", "rake"), "gardening")
    assert puzzle(read, without=["ekar"]).found == ("mulch",)


def test_the_command_takes_files_and_input_and_refuses_a_missing_file(cli, tmp_path):
    small, options = "lamp\nrats\n", ("--spangram", "lamp", "--not", "star", "--json")
    (tmp_path / "board.txt").write_text(small)
    for board in ["board.txt"], ["-"], ["lamp", "rats"]:
        answer = cli("strands", *board, *options, stdin=small).json["answers"][0]
        assert answer["spangram"] == {
            "word": "lamp",
            "path": [[0, 0], [0, 1], [0, 2], [0, 3]],
            "sure": True,
            "found": True,
        }
        assert [word["word"] for word in answer["words"]] == ["rats"]
    missing = cli("strands", "board2.txt")
    assert (missing.code, missing.out) == (2, "")
    assert "board2.txt" in missing.err
