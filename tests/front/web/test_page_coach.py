"""Practice, hints, reasons and progress, on the page."""

import re

from playwright.sync_api import expect
from tapping import GAMES, cell, enter, faces, follow, game, killed, named, tap, visit

PLAY = re.compile("^Play ")


def choosing(page):
    expect(page.locator("#over").or_(named(page, "Hint 1 of 4"))).to_be_visible()
    return not page.locator("#over").count()


def four_hints(page):
    """Gives all that the page held before the last of them."""
    for step in 1, 2, 3:
        tap(page, f"Hint {step} of 4")
        expect(page.locator("#hints li")).to_have_count(step)
    held = page.content() + page.evaluate("JSON.stringify(localStorage)")
    tap(page, "Hint 4 of 4")
    return held


def test_a_practice_game_on_hints_alone_shows_no_word_early(page):
    tap(page, "Deal a game")
    words = []
    while choosing(page):
        held = four_hints(page)
        word = page.locator("#advice h2").inner_text()
        assert word in words or not re.search(rf"\b{word}\b", held)
        words.append(word)
        tap(page, PLAY)
        expect(page.locator("#advice")).to_have_count(0)
    stored = game(page)
    assert stored["words"] == words
    expect(page.locator("#beside")).to_contain_text(re.compile(rf"You{stored['total']}.*planner\d"))
    tap(page, "Deal another")
    expect(named(page, "Hint 1 of 4")).to_be_visible()
    assert game(page)["practice"]["seed"] != stored["practice"]["seed"]


def test_a_link_gives_the_same_deal_and_a_killed_tab_keeps_its_hints(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("./#/practice/level=hard&seed=7&bear=has+j%2Fqu%2Fx%2Fz+x3%2C+50%25")
    tap(page, "Hint 1 of 4")
    hint, first = page.locator("#hints").inner_text(), game(page)
    assert first["percent"] == 150
    page = killed(page)
    expect(page.locator("#hints")).to_have_text(hint, use_inner_text=True)
    tap(page, "Share this deal")
    expect(page.locator("#notice")).to_contain_text("copied")
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    second = game(page)
    assert second["id"] != first["id"]
    assert second | {"id": "", "revision": ""} == first | {"id": "", "revision": ""}
    page.goto("./#/practice/level=hard&se")
    expect(page.locator("#trouble")).to_contain_text("not whole")


def test_a_word_is_checked_reviewed_and_played_again(page):
    page.get_by_label("Show me").select_option(label="Hints in steps")
    enter(page, "Z1 O3 N3 E3 / @ @ @ @")
    tap(page, "Start")
    expect(named(page, "Hint 1 of 4")).to_be_visible()
    cell(page, 2).tap()
    tap(page, "List words", "ONE +9", "Any good?")
    expect(page.get_by_role("dialog")).to_contain_text("Z at 1,1 turns to stone")
    assert "ZONE" not in page.content()
    tap(page, "Played ONE")
    follow(page.get_by_role("link", name="Review the game"))
    expect(page.locator(".legend")).to_have_text("Yours: ONEBetter: ZONE")
    expect(faces(page, ".own")).to_have_text(["O", "N", "E"])
    expect(faces(page, ".tapped")).to_have_text(["Z", "O", "N", "E"])
    expect(page.locator(".reasons .points")).to_have_text(["\N{MINUS SIGN}8", "\N{MINUS SIGN}1"])
    tap(page, "Replay from turn 1", "Type a word")
    page.get_by_label("The word").fill("zone")
    tap(page, "Play it")
    expect(page.locator("#beside .word")).to_have_text(["42", "42"])
    visit(page, GAMES)
    follow(page.get_by_role("link", name="Progress"))
    expect(page.locator("#summary")).to_contain_text("you lost 4.5 points a turn")
    expect(page.locator(".bar")).to_have_count(2)
