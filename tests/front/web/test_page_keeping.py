"""Nothing is lost: to a slip of the finger, a killed tab, another tab or a lost answer."""

import re

from painter import NIGHT, screenshot
from playwright.sync_api import expect
from tapping import (
    GAMES,
    HIDDEN,
    ON_THE_SERVER,
    OPEN,
    PLAYED,
    advised,
    api,
    cell,
    enter,
    faces,
    follow,
    game,
    give,
    keys,
    killed,
    named,
    paste,
    solve,
    start,
    tap,
    visit,
)

NO_BOARD = screenshot(["A4 T3"], NIGHT)


@ON_THE_SERVER
def test_undo_takes_back_a_refusal_alone_and_says_so(page):
    first = start(page, "C3 A3 T3 S4 / D4 O4 G4 E5 / R5 I5 N5 L5")
    tap(page, "Type my word")
    page.keyboard.type("cat\n")
    expect(page.locator("#news")).to_contain_text("You played CAT")
    word = advised(page)
    tap(page, "Strike out the word that the game refused")
    expect(page.locator("#news")).to_contain_text(f"{word} is struck out")
    tap(page, "Undo")
    expect(page.locator("#news")).to_have_text(f"Took back striking out {word}.")
    assert (game(page)["words"], api(page, "GET", "/words")["rejected"]) == (["CAT"], [])
    tap(page, "Undo")
    expect(page.locator("#advice h2")).to_have_text(first)


def test_struck_and_accepted_words_are_listed_and_restored(page):
    api(page, "PUT", "/words/zen", standing="rejected")
    api(page, "PUT", "/words/zet", standing="accepted")
    visit(page, "Mine")
    tap(page, "Restore ZEN")
    expect(page.locator("#notice")).to_contain_text("ZEN is back")
    tap(page, "Remove ZET")
    expect(page.locator("#notice")).to_contain_text("ZET is removed")
    tap(page, "Undo")
    expect(named(page, "Remove ZET")).to_be_visible()
    assert api(page, "GET", "/words") == {"rejected": [], "accepted": ["ZET"]}


@ON_THE_SERVER
def test_a_bear_is_edited_in_a_filled_form_and_never_replaced_unasked(page):
    def roster():
        return {bear["name"]: bear["power"] for bear in api(page, "GET", "/bears")}

    api(page, "POST", "/bears", text="Rainbow: double row, wait 5, 77%")
    visit(page, "Mine")
    tap(page, "Edit Rainbow")
    for label, value in ("Reach", "row"), ("Words to wait", "5"), ("Score bonus, %", "77"):
        expect(page.get_by_label(label)).to_have_value(value)
    page.get_by_label("Name (optional)").fill("<b>Arc</b>")
    tap(page, "Save the bear")
    expect(named(page, "Edit <b>Arc</b>")).to_be_visible()
    before = roster()
    assert before == {"<b>Arc</b>": "double row, wait 5, 77%"}
    tap(page, "New bear")
    page.get_by_label("Name (optional)").fill("<B>ARC</b> bear")
    tap(page, "Add to my roster")
    expect(page.get_by_role("heading", name="Replace <b>Arc</b>?")).to_be_visible()
    assert roster() == before
    tap(page, "Replace it")
    expect(page.get_by_text("6 letters +20")).to_be_visible()
    tap(page, "Undo", "Edit <b>Arc</b>", "Remove this bear")
    expect(page.locator("#notice")).to_contain_text("is removed")
    tap(page, "Undo")
    expect(named(page, "Edit <b>Arc</b>")).to_be_visible()
    assert roster() == before


@ON_THE_SERVER
def test_a_half_entered_board_outlasts_everything(page):
    enter(page, "3x3")
    keys(page, "sta")
    page.get_by_label("Points so far").fill("40")
    half = [*"STA+", "", *"++++"]
    paste(page, NO_BOARD)
    expect(page.locator("#trouble")).to_contain_text("yours is kept")
    tap(page, "Another board")
    enter(page, OPEN)
    expect(page.get_by_label("Points so far")).to_have_value("")
    page = killed(page)
    tap(page, "Undo", "Undo")
    expect(faces(page)).to_have_text(half)
    expect(page.get_by_label("Points so far")).to_have_value("40")


@ON_THE_SERVER
def test_a_board_is_checked_only_at_start(page):
    enter(page, "? + ?/? ? ?")
    cell(page, 1).tap()
    tap(page, "Hidden", "Start")
    expect(page.locator("#trouble")).to_contain_text("open")
    cell(page, 0).tap()
    tap(page, "QU")
    expect(faces(page).first).to_have_text("QU")


def test_a_killed_tab_comes_back_at_the_same_place(page):
    start(page, HIDDEN)
    cell(page, 5).tap()
    cell(page, 4).tap()
    page = killed(page)
    tap(page, "Played TA")
    keys(page, "es")
    page = killed(page)
    expect(faces(page, ".asked")).to_have_text(["E", "S", "?", "?"])
    keys(page, "ro")
    tap(page, "Type my word")
    page.keyboard.type("cor")
    page = killed(page)
    expect(page.get_by_label("The word that you played")).to_have_value("cor")
    tap(page, "Close")
    visit(page, "Boggle")
    page.get_by_label("The letters, row by row").fill("pers\nla")
    visit(page, GAMES)
    visit(page, "Boggle")
    expect(named(page, "Solve")).to_be_visible()
    page = killed(page)
    expect(page.get_by_label("The letters, row by row")).to_have_value("pers\nla")


@ON_THE_SERVER
def test_two_tabs_keep_their_own_boards(page):
    other = page.context.new_page()
    other.goto("./#/alphabear")
    for tab, text, target in (page, "A3 B3/C3 D3", "10"), (other, "W3 X3/Y3 Z3", "20"):
        enter(tab, text)
        tab.get_by_label("Target").fill(target)
    page.reload()
    expect(faces(page)).to_have_text([*"ABCD"])
    expect(page.get_by_label("Target")).to_have_value("10")
    other.get_by_label("Target").fill("30")  # so its record is the newest
    expect(faces(killed(page))).to_have_text([*"ABCD"])


def test_a_move_is_not_made_twice_from_two_tabs(page):
    word = start(page, HIDDEN)
    (other := page.context.new_page()).goto(page.url)
    expect(other.locator("#advice h2")).to_have_text(word)
    tap(page, PLAYED)
    expect(page.locator("#asking")).to_be_visible()
    named(other, PLAYED).dispatch_event("click")
    expect(other.locator("#asking")).to_be_visible()
    assert game(page)["words"] == [word]


@ON_THE_SERVER
def test_letters_that_could_not_be_sent_are_sent_again(page):
    start(page, "? ? / A3 T3")
    tap(page, PLAYED)
    expect(page.locator("#asking")).to_be_visible()
    page.route("**/moves", lambda route: route.abort(), times=1)
    keys(page, "on")
    expect(page.locator("#trouble")).to_contain_text("cannot be reached")
    keys(page, "x")
    tap(page, "Send the letters")
    expect(faces(page, ".tile")).to_have_text(["O", "N"])


@ON_THE_SERVER
def test_a_start_whose_answer_was_lost_does_not_stand_in_for_the_next(page):
    enter(page, OPEN)
    page.route(re.compile("/games/"), lambda route: (route.fetch(), route.abort()), times=1)
    tap(page, "Start")
    expect(page.locator("#trouble")).to_contain_text("cannot be reached")
    tap(page, "Another board")
    start(page, "D3 O3/G3 S3")
    expect(faces(page)).to_have_text([*"DOGS"])


@ON_THE_SERVER
def test_a_late_answer_does_not_overwrite_newer_work(page):
    held = []
    page.route("**/pictures", lambda route: held.append(route))
    give(page, screenshot(["A4 T3"]))
    expect(page.locator("#busy")).to_contain_text("Reading the picture")
    with page.expect_event("requestfailed"):
        enter(page, OPEN)
    expect(faces(page)).to_have_text([*"ZEHQAT"])
    expect(page.locator("#busy")).to_have_count(0)


def test_every_game_can_be_reached_and_the_bin_gives_one_back(page):
    api(page, "PUT", f"/games/{0:016x}", board=OPEN)
    backup = api(page, "GET", "/backup")
    (saved,) = backup["files"].values()
    backup["files"] = {f"games/{number:016x}.json": saved for number in range(218)}
    api(page, "POST", "/backup", **backup)
    visit(page, GAMES)
    page.get_by_text("Older games").tap()
    expect(page.locator("li")).to_have_count(218)
    page.locator("li button").last.tap()
    expect(page.locator("dialog")).to_contain_text("ZEHQAT")
    tap(page, "Move to the bin")
    expect(page.locator("li")).to_have_count(217)
    follow(page.locator(".top a").last)
    tap(page, "Restore")
    expect(page.get_by_text("The bin is empty.")).to_be_visible()


@ON_THE_SERVER
def test_a_roll_does_not_lose_the_last_boggle_board(page):
    solve(page, "cat/xxs")
    tap(page, "Next word", "Done, next word", "Another board", "Roll")
    expect(page.locator(".cell")).to_have_count(16)
    page = killed(page)
    expect(page.locator(".cell")).to_have_count(16)
    tap(page, "Undo")
    expect(page.locator("#standing")).to_contain_text("1 done")


def test_a_lesson_outlasts_the_tab_is_told_and_can_be_forgotten(page):
    give(page, screenshot(["A4 ?key T3", "? E5 R10"]))
    page.locator(".doubtful").tap()
    tap(page, "Key")
    expect(page.locator(".doubtful")).to_have_count(0)
    page = killed(page)
    tap(page, "Start")
    expect(page.locator("#notice")).to_contain_text("The reader has learned")
    visit(page, "Alphabear")
    expect(named(page, "Try an example")).to_be_visible()
    give(page, screenshot(["O2 S4 ?", "?key N6 E3"]))
    expect(cell(page, 3)).to_have_accessible_name("key, row 2, column 1")
    visit(page, "Mine")
    tap(page, "Forget", "Forget it")
    expect(page.locator("#notice")).to_contain_text("forgotten")
    assert api(page, "GET", "/screenshots/lessons") == []


@ON_THE_SERVER
def test_a_lesson_that_fails_is_told_and_tried_again(page):
    give(page, screenshot(["A4 ?key T3", "? E5 R10"]))
    page.locator(".doubtful").tap()
    page.route("**/lessons?*", lambda route: route.abort(), times=1)
    tap(page, "Key", "Start")
    expect(page.locator("#trouble")).to_contain_text("The reader learned nothing")
    tap(page, "Try again")
    expect(page.locator("#notice")).to_contain_text("The reader has learned")


def test_a_browser_that_keeps_nothing_says_so_and_plays(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.reload()
    expect(page.locator("#notice")).to_contain_text("storage is full")
    assert start(page, "A3 T3/# #") in ("AT", "TA")
