"""The screens of Alphabear, for tests/front/web/test_page_screens.py."""

import re

from painter import screenshot
from playwright.sync_api import expect
from tapping import (
    GAMES,
    cell,
    follow,
    give,
    how_to_play,
    named,
    start,
    tap,
    unfold,
    visit,
)


def sheet(page, opener):
    """Open a sheet, as one stop of a tour."""
    opener.tap()
    expect(page.locator("#busy")).to_have_count(0)
    yield page.locator("#sheet-title").inner_text()
    tap(page, "Close")


def seen(page, selector, name):
    """Wait for part of a screen and scroll to it, as one stop of a tour."""
    page.locator(selector).first.scroll_into_view_if_needed()
    yield name


def tour_of_a_real_game(page):
    yield from seen(page, ".fold", "start")
    yield from how_to_play(page)
    unfold(page, "Enter a board by hand")
    yield "by hand"
    unfold(page)
    tap(page, "New bear")
    page.get_by_label("Kind of power").select_option(label="Action: double timers")
    yield "bear"
    tap(page, "Add to my roster")
    yield from seen(page, "[aria-pressed=true]", "level")
    give(page, screenshot(["A4 ?key T3", "? E5 R10"]))
    yield from seen(page, ".doubtful", "doubts")
    tap(page, "Another board")
    start(page, "?1 ? * ?dice / Q3 A3 T2 ~E4 / @ @ I4 S4 / @ @ # ?sun")
    yield "advice"
    yield from seen(page, ".strikable", "runners-up")
    for opener in cell(page, 0), named(page, "Level and bears"), named(page, "Fix the score"):
        yield from sheet(page, opener)
    tap(page, "Type my word")
    page.keyboard.type("at\n")
    yield from seen(page, "#asking", "new letters")
    page.keyboard.type("no")
    yield from seen(page, "#rolling", "die")


def tour_of_a_plan_and_the_lists(page):
    start(page, {"board": ["Z1 O3 N3 E3", "@ @ @ @"], "bears": ["45%"], "target": 50})
    yield from seen(page, "#plan", "plan")
    tap(page, "Type my word")
    page.keyboard.type("one")
    yield from sheet(page, named(page, "Is it any good?"))
    tap(page, "Record it")
    yield from seen(page, "#over", "over")
    follow(page.get_by_role("link", name="Review the game"))
    expect(named(page, "Retry turn 1")).to_be_visible()
    yield "review"
    tap(page, "See why")
    yield "review's turn"
    visit(page, GAMES)
    yield "games"
    follow(page.get_by_role("link", name="Progress"))
    yield from seen(page, ".chart", "progress")
    follow(page.get_by_role("link", name="My games"))
    page.get_by_label("Delete").tap()
    yield "delete"
    tap(page, "Move to the bin")
    follow(page.get_by_role("link", name="Bin"))
    expect(named(page, "Restore")).to_be_visible()
    yield "bin"


def tour_of_practice(page):
    page.goto("./#/practice/level=easy&seed=1")
    yield from seen(page, "#tip", "tip")
    tap(page, "Hint 1 of 4", "Hint 2 of 4", "Hint 3 of 4")
    expect(named(page, "Hint 4 of 4")).to_be_visible()
    page.locator(".cell.star").first.tap()
    yield "hints"
    page.locator(".cell.aimed").first.tap()
    yield "spelling"
    yield from sheet(page, named(page, "List words"))
    tap(page, "Cancel", "Hint 4 of 4", re.compile("^Play "))
    expect(named(page, "Hint 1 of 4")).to_be_visible()
    tap(page, "Give up")
    yield "give up"
    tap(page, "Give up")
    yield from seen(page, "#beside", "beside the planner")
    yield from sheet(page, named(page, "Show its words"))
