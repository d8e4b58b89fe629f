"""Letter Boxed on the page, which gives nothing away unasked."""

from playwright.sync_api import expect
from tapping import ON_THE_SERVER, killed, named, tap, visit


@ON_THE_SERVER
def test_the_chain_is_given_away_a_step_at_a_time(page):
    visit(page, "Letter Boxed")
    page.get_by_label("The sides").fill("nlb kge uro wcn")
    tap(page, "Draw the box")
    expect(page.locator("#trouble")).to_contain_text("N is repeated")
    page.get_by_label("The sides").fill("nlb kge uro wca")
    tap(page, "Draw the box", "Hint 1 of 3")
    expect(page.locator("#told")).to_have_text("It can be done in 2 words.")
    tap(page, "Hint 2 of 3")
    expect(page.locator("#told")).to_contain_text("has 8 letters, and begins with B.")
    expect(page.locator("main")).not_to_contain_text("BUNGALOW")
    tap(page, "Hint 3 of 3")
    assert len(page.locator(".path").get_attribute("points").split()) == len("bungalow")
    assert page.locator(".letter-box svg").bounding_box()["height"] > 200
    tap(page, "The game refused BUNGALOW")
    expect(named(page, "Hint 1 of 3")).to_be_visible()
    expect(page.locator("#chain, .path")).to_have_count(0)
    tap(page, "Undo")
    expect(page.locator("#notice")).to_contain_text("BUNGALOW is no longer struck out")
    tap(page, "Played BUNGALOW")
    expect(named(page, "Hint 1 of 3")).to_be_visible()

    page = killed(page)
    expect(page.locator("#chain")).to_have_text("1BUNGALOWplayed")
    tap(page, "Show it all", "The game refused WRECK")
    expect(page.locator("#notice")).to_contain_text("WRECK is struck out")
    expect(page.locator("#chain")).not_to_contain_text("WRECK")
    tap(page, "Undo")
    expect(page.locator("#notice")).to_contain_text("WRECK is no longer struck out")
    expect(page.locator("#chain")).to_contain_text("WRECK")
    tap(page, "The game refused WRECK")
    expect(page.locator("#chain")).not_to_contain_text("WRECK")
    tap(page, "My word")
    page.get_by_label("A word that the game took").fill("wreck")
    tap(page, "Add it")
    expect(page.locator("#told")).to_have_text("Solved, in 2 words.")
