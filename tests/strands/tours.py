"""The screens of Strands, for tests/front/web/test_page_screens.py."""

from playwright.sync_api import expect
from support import EXAMPLES
from tapping import cell, how_to_play, named, tap, visit


def tour_of_a_puzzle(page):
    visit(page, "Strands")
    yield "new"
    yield from how_to_play(page)
    page.get_by_label("the letters").fill((EXAMPLES / "strands.txt").read_text())
    page.get_by_label("Number of words").fill("8")
    tap(page, "Draw the board", "Hint 1 of 3", "Hint 2 of 3", "Hint 3 of 3")
    expect(named(page, "Found it")).to_be_visible()
    yield "hint"
    tap(page, "Found it", "Show the answer")
    expect(named(page, "Hide the answer")).to_be_visible()
    yield "answer"
    for opener in named(page, "My word"), named(page, "Count and theme"), cell(page, 0):
        opener.tap()
        yield page.locator("#sheet-title").inner_text()
        tap(page, "Close")
