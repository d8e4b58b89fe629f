"""Everything can be seen and reached, upright or on its side, and with large text."""

import pytest
from playwright.sync_api import expect
from tapping import (
    GAMES,
    PLAYED,
    TOO_WIDE,
    cell,
    enter,
    keys,
    named,
    solve,
    start,
    tap,
    visit,
)

SIZES = pytest.mark.parametrize("size", [(360, 640), (640, 360)], ids=["upright", "sideways"])
LARGE = "\n".join(
    ["? ?sun ? ? ? ? ? ? ?"] * 4
    + ["? ? W4 O4 R4 M4 S4 ? ?", "? ? H4 E4 A4 T12 I4 ? ?"]
    + ["? ? ? ? ? ? ?egg ? ?"] * 4
)
# The cells in which a number lies over the ink of the letter.
COVERED = """() => [...document.querySelectorAll(".cell:has(.order)")].filter((cell) => {
    const [face, badge] = [".face", ".order"].map((x) => cell.querySelector(x));
    const [a, b] = [face, badge].map((x) => x.getBoundingClientRect());
    return b.right > a.left && b.bottom > a.top + 0.15 * a.height;
}).length"""


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def all_in_view(page, selector):
    for one in page.locator(selector).first, page.locator(selector).last:
        expect(one).to_be_in_viewport(ratio=0.99)


@SIZES
def test_a_large_board_and_the_keypad_fit_together_and_no_cell_moves(page, size):
    resize(page, size)
    start(page, LARGE)
    for part in ".cell", "#advice h2", ".dock button":
        all_in_view(page, part)
    assert page.evaluate(COVERED) == 0
    before = cell(page, 89).bounding_box()
    tap(page, PLAYED)
    for part in ".keypad button", ".cell", ".dock button":
        all_in_view(page, part)
    assert cell(page, 89).bounding_box() == before
    assert page.evaluate(COVERED) == 0


@SIZES
def test_a_large_boggle_board_leaves_room_for_its_words(page, size):
    resize(page, size)
    solve(page, "/".join(["persxlatgxsinexxters", "x" * 20] * 10))
    all_in_view(page, ".cell")
    expect(page.locator(".found button").first).to_be_in_viewport(ratio=0.99)
    tap(page, "Next word")
    all_in_view(page, ".order")
    assert page.evaluate(COVERED) == 0


def test_the_board_stays_in_view_while_a_list_is_typed_above_a_keyboard(page):
    solve(page, "pers/latg/sine/ters")
    tap(page, "Players", "Add a player")
    resize(page, (360, 320))
    page.get_by_label("Words of player 3").tap()
    all_in_view(page, ".cell")


def test_the_header_is_one_line_with_the_longest_name(page):
    visit(page, "Letter Boxed")
    page.locator("#game span").evaluate("x => (x.textContent = 'A game with a very long name')")
    for width in 593, 481, 360, 320:
        resize(page, (width, 568))
        assert page.locator("header").bounding_box()["height"] < 50, width
        assert page.evaluate(TOO_WIDE) == []


def test_large_text_never_scrolls_sideways(page):
    def check(button):
        named(page, button).tap(trial=True)
        assert page.evaluate(TOO_WIDE) == []

    page.evaluate("document.documentElement.style.fontSize = '200%'")
    tap(page, "Level and bears")
    check("New bear")
    enter(page, "5x5")
    check("Q")
    keys(page, "staredin")
    cell(page, 0).tap()
    check("Megaphone")
    tap(page, "Close", "Start")
    check(PLAYED)
    for screen, button in (GAMES, "Open a saved game"), ("Mine", "New bear"):
        visit(page, screen)
        check(button)
    solve(page, "pers/latg/sine/ters")
    check("Next word")
