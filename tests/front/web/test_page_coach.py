"""Practice, hints, reasons and progress, on the page."""

import re

from playwright.sync_api import expect
from tapping import (
    GAMES,
    ON_THE_SERVER,
    api,
    cell,
    enter,
    faces,
    follow,
    game,
    killed,
    named,
    tap,
    visit,
)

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


@ON_THE_SERVER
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


@ON_THE_SERVER
def test_practice_heeds_the_level_teaches_once_and_gives_away_only_what_is_asked(page):
    tap(page, "Level and bears")
    page.get_by_role("combobox", name="Game").select_option("alphabear1")
    page.get_by_label("Target").fill("777")
    tap(page, "Deal a game")
    expected = {"game": "alphabear1", "target": 777, "vocabulary": "common"}
    assert expected.items() <= game(page)["settings"].items()
    expect(page.locator("#tip")).to_contain_text("need not touch")
    page.locator(".cell.star").first.tap()
    expect(page.locator("#notice")).to_contain_text("a timer of 10")
    page.goto("./#/practice/level=easy&seed=1&area_bonus=7")
    tap(page, "Show the best word")
    assert game(page)["settings"]["area_bonus"] == 7
    struck = page.locator("#advice h2").inner_text()
    tap(page, f"Strike out {struck}", "Show the best word", PLAY)
    expect(named(page, "Hint 1 of 4")).to_be_visible()
    assert api(page, "GET", "/words")["rejected"] == [struck] != game(page)["words"]
    expect(page.locator("#advice")).to_have_count(0)
    expect(page.get_by_text("need not touch")).to_have_count(0)
    expect(page.locator(".rectangle")).to_have_count(1)
    tap(page, "Give up")
    assert not game(page)["over"]
    tap(page, "Give up")
    expect(named(page, "Show its words")).to_be_visible()
    before = page.locator("main").inner_text()
    tap(page, "Show its words")
    assert page.locator("dialog li b").nth(1).inner_text() not in before
    tap(page, "Close")
    visit(page, GAMES)
    expect(page.locator("li").first).to_contain_text("gave up")
    visit(page, "Alphabear")
    expect(page.get_by_label("Target")).to_have_value("")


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
    tap(page, "Level and bears")
    page.get_by_label("Show me").select_option(label="Hints in steps")
    enter(page, "Z1 O3 N3 E3 / @ @ @ @")
    tap(page, "Start")
    expect(named(page, "Hint 1 of 4")).to_be_visible()
    cell(page, 2).tap()
    tap(page, "List words", "ONE +9", "Any good?")
    expect(page.get_by_role("dialog")).to_contain_text("Z turns to stone")
    expect(faces(page, ".cell:has(.flag)")).to_have_text(["Z"])
    assert "ZONE" not in page.content()
    tap(page, "Played ONE")
    follow(page.get_by_role("link", name="Review the game"))
    expect(page.locator("p.better")).to_have_text("Better: ZONE")
    expect(page.locator("#summary")).to_contain_text("ONE, which lost 9 points. Try turn 1 again")
    expect(faces(page, ".own")).to_have_text(["O", "N", "E"])
    expect(faces(page, ".tapped")).to_have_text(["Z", "O", "N", "E"])
    expect(page.locator(".reasons .points")).to_have_text(["\N{MINUS SIGN}8", "\N{MINUS SIGN}1"])
    remembered = "JSON.parse(localStorage['last table']).advice"
    assert page.evaluate(remembered)
    tap(page, "Strike out ZONE")
    expect(page.locator("#notice")).to_contain_text("ZONE is struck out")
    assert not page.evaluate(remembered)
    expect(page.locator("#summary")).to_contain_text("word")
    expect(page.get_by_text("Better: ZONE")).to_have_count(0)
    tap(page, "Undo", "Retry turn 1")
    expect(named(page, "Hint 1 of 4")).to_be_visible()
    page.keyboard.type("zone\n")
    expect(page.locator("#beside .word")).to_have_text(["42", "42"])
    expect(named(page, "Deal another")).to_be_visible()
    visit(page, GAMES)
    expect(page.locator("li").first).to_contain_text("replay")
    follow(page.get_by_role("link", name="Progress"))
    expect(page.locator("#summary")).to_contain_text("you lost 4.5 points a turn")
    expect(page.locator(".bar")).to_have_count(2)
