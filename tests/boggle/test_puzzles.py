"""Made grids, traced and refuted by brute force."""

import json
import re
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import boggle_paths
from pypdf import PdfReader
from reportlab.pdfgen.canvas import Canvas
from strategies import examples
from support import cases

from wordplan import InputError, load_lexicon
from wordplan.core.errors import NoPuzzle
from wordplan.core.lexicon.lexicon import offensive_words, sensitive_words
from wordplan.core.terminal.puzzles import SheetOptions
from wordplan.puzzles import make_grid

SHAPES = "xxx/xxx", "xxxxx", "x_x/xxx/_x_", "xx/xx", "xx_/_xx"
SPELLINGS = "because friend February Wednesday people island answer library believe busy half guard"
# Harmless words that are spelled like a marked word with an ending.
LOOKALIKES = """ally assess assessed assesses assessing booties brass brasses bummest butted buttes
butting chinked chinking cocked cocking crapes ginned ginning hoed holy hosed hoses hosing japed
japes japing less muffed muffing orally orals pimply prated prates prating prickly psychoses
ravishing rummest slavered slavering snuffed snuffing spiced spices spicing spiked spikes spiking
twitted twitting virginals"""


def some_board_holds(shape, words):
    for letters in product("abc", repeat=shape.count("x")):
        supply = iter(letters)
        rows = [[next(supply) if x == "x" else "" for x in row] for row in shape.split("/")]
        if all(boggle_paths(rows, [word]) for word in words):
            return True
    return False


@examples(1 / 2)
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


@pytest.mark.parametrize("case", cases("grid-words")[1::2])
def test_known_sets_fit_with_no_offensive_word(cli, case):
    answer = cli("puzzle", "grid", case["size"], *case["words"], "--seed", "3", "--json")
    found = boggle_paths(json.loads(answer.out)["board"], [*case["words"], *offensive_words()])
    own = " ".join(case["words"])
    assert found.keys() >= set(case["words"])
    assert [word for word in found if word not in own and word[::-1] not in own] == []


def test_few_and_many_other_words():
    few, usual, many = (
        make_grid("3x4", "cat dog", others=x, seed=1) for x in ("few", "any", "many")
    )
    assert 5 * len(few.others) < len(usual.others) < len(many.others) / 2


def test_every_tile_of_a_squaredle_lies_in_a_common_word():
    puzzle = make_grid("4x4", "planet comet orbit star", None, "squaredle", others="few", seed=1)
    words = [one.word for one in puzzle.words + puzzle.others]
    common = load_lexicon("common")
    assert all(len(word) >= 4 and word in common for word in words)
    paths = boggle_paths(puzzle.board.rows, words).values()
    assert len({at for some in paths for path in some for at in path}) == 16


def test_with_no_size_the_grid_is_the_smallest_with_no_unsuitable_word():
    assert len(make_grid(None, "cats").board.tiles) == 4
    roomier = make_grid(None, "pear", seed=1)
    assert (len(roomier.board.tiles), roomier.sensitive) == (6, ())
    assert roomier == make_grid("2x3", "pear", seed=1)
    forced = make_grid("2x2", "pear")
    others = {one.word for one in forced.others}
    assert (forced.sensitive, "reap" in others, "rape" in others) == (("rape",), True, False)


def test_when_time_runs_out_a_size_is_named_that_works_and_is_fit_for_a_class():
    late = make_grid("5x5", SPELLINGS, time_limit=0, seed=1)
    assert (late.status, late.to_json()["working_size"]) == ("unknown", late.working_size)
    rows = make_grid(late.working_size, SPELLINGS, seed=1).board.rows
    own = SPELLINGS.lower()
    found = boggle_paths(rows, [*own.split(), *offensive_words(), *sensitive_words()])
    assert found.keys() >= set(own.split())
    assert [x for x in found if len(x) > 2 and x not in own and x[::-1] not in own] == []


def test_a_squaredle_that_is_too_large_is_told_a_smaller_size():
    late = make_grid("10x10", "planet comet", None, "squaredle", time_limit=0, seed=1)
    assert len(make_grid(late.working_size, "planet comet", None, "squaredle").board.tiles) < 30


def test_the_marks_have_inflections_and_spare_innocent_words():
    marked, common = sensitive_words() | offensive_words(), load_lexicon("common")
    assert {"rape", "kill", "drug", "whip", "gun", "bully", "stupid", "git"} <= sensitive_words()
    innocent = "grape therapist sextet heroine skill butter title scrap cocoa gay lesbian"
    assert marked.isdisjoint(innocent.split())
    stems = {y for x in marked for y in (x, x + x[-1], x.removesuffix("e"), re.sub("y$", "i", x))}
    forms = {x + end for x in stems for end in ("es", "ed", "ing", "est", "ly")}
    forms |= {f"{word}s" for word in marked}
    assert {x for x in forms - marked if x in common} == set(LOOKALIKES.split())


def test_the_marks_hold_in_another_language():
    puzzle = make_grid("2x2", "pear", load_lexicon("common", language="fr"))
    assert (puzzle.sensitive, "rape" in [x.word for x in puzzle.others]) == (("rape",), False)


def test_an_offensive_word_that_cannot_be_avoided_is_told(cli):
    assert "Every board" in cli("puzzle", "grid", "2x2", "this").out
    assert cli("puzzle", "grid", "2x2", "this", "--offensive", "--answers").out.count("THIS") == 1
    assert "marked as offensive" in cli("puzzle", "grid", "3x3", "mishit").err


def test_a_conflict_is_named_and_fails_only_if_a_file_was_asked_for(cli):
    asked = "puzzle", "grid", "3x3", "jumpy", "at", "blocks"
    plain, printing = cli(*asked), cli(*asked, "--pdf", "g.pdf")
    assert "all of BLOCKS, JUMPY. Without any one" in plain.out
    assert re.search(r"The size \dx\d works", plain.out)
    assert (plain.code, printing.code, Path("g.pdf").exists()) == (0, 1, False)


def test_a_set_has_no_grid_twice_even_turned(cli):
    run = cli("puzzle", "grid", "2x2", "cats", "--number", 4, "--json", "--svg", "g.svg")
    assert (len(run.out.splitlines()), run.code, "only 3 different" in run.err) == (3, 1, True)


def test_a_set_goes_on_past_a_seed_that_fails():
    results = iter(["", "b", "", "", "c", "", "", "", "d"])

    def make(seed):
        if puzzle := next(results):
            return puzzle
        raise NoPuzzle("none")

    assert SheetOptions(number=4).completed("a", 1, make, str) == ["a", "b", "c"]


def test_a_set_replaces_and_removes_only_its_own_pages(cli):
    asked = "puzzle", "grid", "2x2", "cats", "--pdf", "w.pdf", "--svg"
    assert cli(*asked, "w.svg", "--number", 2).code == 0
    assert Path("w-2.svg").exists()
    assert (cli(*asked, "w.svg").code, Path("w-2.svg").exists()) == (0, False)
    assert cli(*asked, "w-2.svg").code == 0
    assert "w-2.svg exists" in cli(*asked, "w.svg", "--number", 2).err
    assert (cli(*asked, "w.svg").code, Path("w-2.svg").exists()) == (0, True)


def test_the_maker_is_told_of_doubtful_words(cli):
    words = "cat", "freind", "Neid"
    told = cli("puzzle", "grid", "3x3", *words, "--rules", "squaredle", "--seed", 1).err
    assert ("spelling of freind:" in told, "would not take cat\n" in told) == (True, True)
    pears = cli("puzzle", "grid", "2x2", "pear", "--number", 2, "--seed", 1)
    assert "puzzle 2 also spells RAPE" in pears.err


def test_the_pdf_and_the_svg_give_the_clues_and_then_the_words(cli):
    Path("w.csv").write_text("Word,Clue\nZoë,Our #1 <b>friend</b>, & more\nNoël,25\n", "utf-8")
    title = "Année <1> Ωμέγα Ёж"
    files = "--pdf", "g.pdf", "--svg", "g.svg", "--paper", "letter", "--title", title
    assert cli("puzzle", "grid", "_xx_/xxxx/_xx_", "w.csv", *files).code == 0
    pages = PdfReader("g.pdf").pages
    assert [(page.mediabox.width, page.mediabox.height) for page in pages] == [(612, 792)] * 2
    pictures = (
        "".join(ElementTree.parse(x).getroot().itertext()) for x in ("g.svg", "g-answers.svg")
    )
    for blank, answers in (page.extract_text() for page in pages), pictures:
        for text in title, "Name", "Our #1 <b>friend</b>, & more (3 letters)", "25 (4 letters)":
            assert text in blank
        assert ("Noël" in blank, "Noël" in answers) == (False, True)
    assert "Zoë, Noël" in cli("puzzle", "grid", "3x3", "w.csv", "--show", "words").out


def test_what_cannot_be_printed_is_refused_and_another_pdf_is_spared(cli):
    Canvas("own.pdf").save()
    for arguments, cause in (
        (("猫", "--pdf", "g.pdf"), "font has no '猫'"),
        (("cat", "--show", "clues"), "a second column of clues"),
        (("cat", "--pdf", "own.pdf"), "is not a puzzle sheet"),
        (("cat", "--pdf", "no/g.pdf"), "no folder"),
        (("--pdf", "cat", "dog"), "ends in .pdf"),
        (("4", "x", "4", "cat"), "put the size first"),
        (("cat", "4x4"), "put the size first"),
        (("--title", "Week", "3", "cat"), "a title in quotes"),
    ):
        run = cli("puzzle", "grid", *arguments)
        assert (run.code, cause in run.err, run.out) == (2, True, "")


@pytest.mark.parametrize(
    ("shape", "words"), [("4x4", ""), ("4x4", "can't"), ("16x16", "cat"), ("xx/x", "cat")]
)
def test_bad_input_is_refused(shape, words):
    with pytest.raises(InputError):
        make_grid(shape, words)
