"""The screens of the grid games, for tests/front/web/test_page_screens.py."""

from playwright.sync_api import expect
from support import EXAMPLES
from tapping import cell, give, how_to_play, named, tap, visit

LETTERS = "the letters, row by row"


def tour_of_a_table(page):
    visit(page, "Boggle")
    yield "new"
    yield from how_to_play(page)
    page.get_by_label(LETTERS).fill("pers/latg/sine/ters")
    tap(page, "Time a round")
    expect(named(page, "Start the timer")).to_be_visible()
    yield "covered"
    tap(page, "Start the timer")
    yield "running"
    tap(page, "End now")
    yield "time is up"
    tap(page, "Score the round")
    page.get_by_label("Words of player 1").fill("slate pelts tinges zoo plat rets")
    page.get_by_label("Words of player 2").fill("slate ser")
    yield "lists"
    tap(page, "Score the lists", "Show what nobody found")
    page.locator(".found").last.locator("button").first.tap()
    yield "scores"
    page.locator(".claimed button").first.tap()
    yield "ruling"
    tap(page, "Close", "Words")
    expect(named(page, "Show all the words")).to_be_visible()
    yield "secret"
    tap(page, "Show all the words", "Done, next word")
    yield "words"


def tour_of_the_phone_games(page):
    visit(page, "Home")
    give(page, (EXAMPLES / "grid.png").read_bytes())
    expect(named(page, "Strands")).to_be_visible()
    yield "which game"
    tap(page, "Ruzzle")
    expect(page.locator("#swipe")).to_be_visible()
    yield from how_to_play(page)
    cell(page, 2).tap()
    yield "cell"
    tap(page, "TW")
    expect(page.locator("#swipe")).to_be_visible()
    yield "swipe"
    page.locator(".ahead button").first.tap()
    yield "word"
    tap(page, "Strike it out", "Board")
    expect(named(page, "Top")).to_be_visible()
    yield "board"
    tap(page, "Top")
    yield "edge"
    tap(page, "Close", "Another board")
    visit(page, "Squaredle")
    page.get_by_label(LETTERS).fill("wcas/esgt/npen/apri")
    tap(page, "Get hints")
    expect(page.locator("#left")).to_be_visible()
    yield "counts"
    tap(page, "Show where they start", "Show first letters", "Show one word")
    expect(named(page, "Got it")).to_be_visible()
    yield "one word"
    tap(page, "Enter its counts")
    yield "its counts"
