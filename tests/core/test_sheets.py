"""The layout of puzzle sheets, at sizes that would take too long to make."""

import pytest

from wordplan.core.sheets import Sheet, SheetAnswer, SheetGrid
from wordplan.core.sheets.drawing import PrintedText, text_width
from wordplan.core.sheets.layout import MARGIN, PAPERS, answer_pages, puzzle_pages


@pytest.mark.parametrize("paper", PAPERS.values())
@pytest.mark.parametrize(("clue", "pages"), [("A short clue", 1), ("Long " * 40 + "W" * 90, 4)])
def test_twenty_words_keep_within_the_margins_and_their_answers_fit_a_page(paper, clue, pages):
    grid = SheetGrid("W" * 121, 11)
    paths = ([(n % 11, column) for column in range(10)] for n in range(20))
    answers = [SheetAnswer("W" * 10, grid, path) for path in paths]
    sheet = Sheet("Title " * 20, "Rule " * 35, [], grid, [clue] * 20, True, "", answers)
    puzzle, back = puzzle_pages([sheet], paper), answer_pages([sheet], paper)
    assert (len(puzzle), len(back)) == (pages, 1)
    texts = [one for page in puzzle + back for one in page if isinstance(one, PrintedText)]
    for x, y, text, size, bold, centred, _ in texts:
        assert MARGIN <= x + text_width(text, size, bold) / (1 + centred) <= paper[0] - MARGIN
        assert (MARGIN <= y <= paper[1] - MARGIN, size >= 6.5) == (True, True)
    assert "".join(one.text for one in texts).replace(" ", "").count(clue.replace(" ", "")) == 20


@pytest.mark.parametrize(("rows", "others", "all_fit"), [(4, 500, True), (110, 5000, False)])
def test_the_answers_list_as_many_other_words_as_fit_their_page(rows, others, all_fit):
    grid, paper = SheetGrid("WW" * rows, 2), PAPERS["a4"]
    answers = [SheetAnswer("ww", grid, [(0, 0), (0, 1)])]
    sheet = Sheet("Title", "", [], grid, ["ww"], False, "", answers, also=["other"] * others)
    [page] = answer_pages([sheet], paper)
    text = " ".join(one.text for one in page if isinstance(one, PrintedText))
    assert (text.count("other") > others, "The shortest" not in text) == (all_fit, all_fit)
    assert paper[1] / 3 < max(one.y for one in page) <= paper[1] - MARGIN
