"""Made grids, traced and refuted by brute force."""

import json
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import boggle_paths
from support import cases

from wordplan import InputError
from wordplan.core.lexicon.lexicon import offensive_words
from wordplan.puzzles import make_grid

SHAPES = "xxx/xxx", "xxxxx", "x_x/xxx/_x_", "xx/xx", "xx_/_xx"


def some_board_holds(shape, words):
    for letters in product("abc", repeat=shape.count("x")):
        supply = iter(letters)
        rows = [[next(supply) if x == "x" else "" for x in row] for row in shape.split("/")]
        if all(boggle_paths(rows, [word]) for word in words):
            return True
    return False


@given(st.sampled_from(SHAPES), st.randoms(use_true_random=True))
def test_a_board_or_a_minimal_conflict_equals_brute_force(shape, rng):
    words = {"".join(rng.choices("abc", k=rng.randint(2, 5))) for _ in range(rng.randint(1, 5))}
    puzzle = make_grid(shape, words, ["ab", "bc"], seed=rng.randrange(99))
    if puzzle.board:
        assert boggle_paths(puzzle.board.rows, words).keys() == words
        assert "/".join("".join("x" if x else "_" for x in r) for r in puzzle.board.rows) == shape
    else:
        assert (puzzle.status, puzzle.minimal) == ("impossible", True)
        assert (core := set(puzzle.conflict)) <= words
        assert not some_board_holds(shape, core)
        assert all(some_board_holds(shape, core - {word}) for word in core)


@pytest.mark.parametrize("case", cases("grid-words"))
def test_known_sets_fit_with_no_offensive_word(cli, case):
    answer = cli("puzzle", "grid", case["size"], *case["words"], "--seed", "3", "--json")
    found = boggle_paths(json.loads(answer.out)["board"], [*case["words"], *offensive_words()])
    own = " ".join(case["words"])
    assert found.keys() >= set(case["words"])
    assert [word for word in found if word not in own and word[::-1] not in own] == []


def test_few_and_many_other_words_and_a_seed_repeats():
    few, again, usual, many = (
        make_grid("4x4", "cat dog", others=x, seed=1) for x in ("few", "few", "any", "many")
    )
    assert few == again
    assert 5 * len(few.others) < len(usual.others) < len(many.others) / 2


def test_an_offensive_word_that_cannot_be_avoided_is_told(cli):
    assert "Every board" in cli("puzzle", "grid", "2x2", "this").out
    assert cli("puzzle", "grid", "2x2", "this", "--offensive", "--answers").out.count("THIS") == 1
    assert "marked as offensive" in cli("puzzle", "grid", "3x3", "mishit").err


def test_a_conflict_is_named_and_no_time_proves_nothing(cli):
    shown = cli("puzzle", "grid", "3x3", "jumpy", "at", "blocks").out
    assert "all of BLOCKS, JUMPY. Without any one" in shown
    assert make_grid("4x4", "planet comet", time_limit=0).status == "unknown"


def test_the_sheet_hides_the_words(cli, tmp_path):
    cli("puzzle", "grid", "_xx_/xxxx/_xx_", "Zoë,", "Noël", "--svg", "g.svg")
    blank, answers = ((tmp_path / x).read_text("utf-8") for x in ("g.svg", "g-answers.svg"))
    assert ("NOËL" in blank, "NOËL" in answers, blank.count("<rect")) == (False, True, 9)


@pytest.mark.parametrize(
    ("shape", "words"), [("4x4", ""), ("4x4", "can't"), ("11x11", "cat"), ("xx/x", "cat")]
)
def test_bad_input_is_refused(shape, words):
    with pytest.raises(InputError):
        make_grid(shape, words)
