"""No control appears under the finger: a double tap is one action, at any speed."""

import pytest
from playwright.sync_api import expect
from tapping import (
    GAMES,
    HIDDEN,
    OPEN,
    PLAYED,
    api,
    cell,
    enter,
    faces,
    game,
    named,
    start,
    tap,
    visit,
)

# Every click that reaches a control, after the page has had its say.
LISTEN = """addEventListener("click", ({ target }) => {
    const control = target.closest("a, button");
    if (control) (window.pressed ??= []).push(control.ariaLabel ?? control.textContent);
})"""
# The page's timers stand still between the two taps, so that a busy machine cannot part them.
HOLD = """{
    const wait = setTimeout;
    setTimeout = (then, ms) => {
        const ring = () => (window.held ? wait(ring, 5) : then());
        return wait(ring, window.quick && ms <= 500 ? 0 : ms);
    };
}"""


@pytest.fixture
def page(phone):
    phone.add_init_script(f"{LISTEN}; {HOLD}; window.quick = true")
    page = phone.new_page()
    page.goto("./#/alphabear")
    return page


def twice(page, control, between):
    """Two taps on one spot, with the first one's result on the screen between them."""
    control.tap(trial=True)
    page.wait_for_function("() => !document.querySelector('[data-asleep]')")
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.evaluate("window.pressed = []; window.held = true")
    page.touchscreen.tap(*spot)
    expect(between).to_be_visible()
    page.touchscreen.tap(spot[0] + 3, spot[1] - 2)
    assert len(page.evaluate("window.held = false; pressed")) == 1


def test_in_a_game(page):
    enter(page, OPEN)
    twice(page, named(page, "Start"), named(page, PLAYED))
    twice(page, cell(page, 0), named(page, "Cancel"))
    twice(page, named(page, "Cancel"), named(page, "Screenshot"))
    tap(page, "Type my word")
    page.keyboard.type("zet")
    twice(page, named(page, "Record it"), named(page, "The game took it"))
    twice(page, named(page, "The game took it"), named(page, PLAYED))
    twice(page, named(page, PLAYED), page.locator("#over"))
    assert len(game(page)["words"]) == 2
    twice(page, named(page, "Undo"), named(page, PLAYED))
    assert game(page)["words"] == ["ZET"]
    assert api(page, "GET", "/words") == {"rejected": [], "accepted": ["ZET"]}


def test_the_last_letter_and_a_cell(page):
    enter(page, "? ? ? / + A3 T3 / ? ? ?")
    twice(page, cell(page, 7), named(page, "Hidden"))
    twice(page, named(page, "Stone"), page.locator(".cell.stone"))
    twice(page, named(page, "C"), named(page, "Start"))
    expect(page.locator("dialog")).not_to_be_visible()
    expect(faces(page)).to_have_text(["?", "?", "?", "C", "A", "T", "?", "", "?"])


def test_in_the_list_of_games(page):
    for number in range(9):
        api(page, "PUT", f"/games/{number:016x}", board=HIDDEN)
    visit(page, GAMES)
    twice(page, page.get_by_label("Delete").last, named(page, "Move to the bin"))
    assert len(api(page, "GET", "/games")) == 9
    twice(page, named(page, "Move to the bin"), page.locator("#notice"))
    assert len(api(page, "GET", "/games")) == 8


def test_a_letter_can_be_typed_twice_and_a_control_wakes_by_itself(page):
    start(page, HIDDEN)
    page.evaluate("window.quick = false")
    tap(page, PLAYED)
    named(page, "E").dblclick()
    expect(faces(page, ".asked").nth(1)).to_have_text("E")
