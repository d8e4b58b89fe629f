"""The first screen and the header, which lead to every game."""

from front.tours import blank_picture
from painter import screenshot
from playwright.sync_api import expect
from tapping import (
    HIDDEN,
    ON_THE_SERVER,
    advised,
    choice,
    faces,
    follow,
    give,
    killed,
    start,
    tap,
    visit,
)

pytestmark = ON_THE_SERVER

COPY = """(bytes) => navigator.clipboard.write([
    new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) }),
])"""


def test_it_lists_what_is_in_progress_and_leads_back_there(page):
    word = start(page, HIDDEN)
    visit(page, "Letter Boxed")
    page.get_by_label("The sides").fill("NLB KGE URO WCA")
    tap(page, "Draw the box")
    expect(page.locator(".letter-box")).to_be_visible()
    visit(page, "Home")
    page = killed(page)
    expect(page.locator("#unfinished b")).to_have_text(["Alphabear", "Letter Boxed"])
    follow(page.locator("#unfinished a").first)
    assert advised(page) == word


def test_paste_takes_the_copied_picture_to_its_game(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(page, "Home")
    page.evaluate("navigator.clipboard.writeText('no picture')")
    tap(page, "Paste")
    expect(page.locator("#trouble")).to_contain_text("There is no picture to paste")
    page.evaluate(COPY, [*screenshot(["? ? ?", "C3 A3 T3"])])
    tap(page, "Paste")
    expect(faces(page, ".tile")).to_have_text([*"CAT"])
    expect(page.locator("#game")).to_have_text("Alphabear")


def test_a_picture_with_no_board_asks_for_its_game(page):
    visit(page, "Home")
    give(page, blank_picture())
    choice(page.locator("dialog"), "Squaredle").tap()
    expect(page.locator("#game")).to_have_text("Squaredle")
    page.go_back()
    expect(page.get_by_role("heading", name="Help with your word game")).to_be_visible()
    expect(page.locator("dialog")).to_be_hidden()
