"""The screens of Letter Boxed, for tests/front/web/test_page_screens.py."""

from playwright.sync_api import expect
from tapping import how_to_play, named, tap, visit


def tour_of_a_box(page):
    visit(page, "Letter Boxed")
    yield "new"
    yield from how_to_play(page)
    page.get_by_label("The sides").fill("NLB KGE URO WCA")
    tap(page, "Draw the box", "Hint 1 of 3", "Hint 2 of 3")
    yield "hint"
    tap(page, "Show it all")
    expect(named(page, "Show it all")).to_have_count(0)
    yield "chain"
    tap(page, "Another box")
    page.get_by_label("The sides").fill("ICY WAR KFT JBL")
    tap(page, "Draw the box", "Show it all")
    page.locator(".rare").first.scroll_into_view_if_needed()
    yield "other chains"
    page.get_by_role("region", name="Others with as few words").get_by_role("button").first.tap()
    yield "listed word"
    tap(page, "The game refused it")
    expect(page.locator("#notice")).to_contain_text("is struck out")
    tap(page, "My word")
    yield "my word"
