"""Playing on the page, in Chromium, at the size of a small phone."""

import itertools
import json
import re

from painter import screenshot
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
    named,
    play_from_screenshots,
    playing,
    solve,
    start,
    start_a_long_look,
    tap,
    unfold,
    visit,
)


def test_a_whole_game_takes_one_tap_a_word_and_one_a_letter(page):
    start(page, {"board": ["? ? ? ?", "? A3 T3 @", "# E4 R4 ?"], "bears": ["50%"]})
    letters, words = itertools.cycle("EATRSONIDLE"), []
    while playing(page):
        words.append(advised(page))
        order = map(int, page.locator(".tapped .order").all_inner_texts())
        spelled = sorted(zip(order, faces(page, ".tapped").all_inner_texts()))
        assert "".join(face for _, face in spelled) == words[-1]
        tap(page, PLAYED)
        expect(page.locator("#news")).to_contain_text(f"You played {words[-1]}")
        tap(page, *itertools.islice(letters, page.locator(".asked").count()))
    assert game(page)["words"] == words
    total = page.locator("#standing b").inner_text()
    expect(page.locator("#over")).to_contain_text(total)
    follow(page.get_by_role("link", name="Review the game"))
    expect(page.locator("#summary")).to_have_text("No word clearly cost you anything.")
    parts = page.locator(".turns .row > .points, #sum li:has-text('rectangle') b").all_inner_texts()
    assert (len(parts), f"{sum(map(int, parts))} points") == (len(words) + 1, total)
    with page.expect_download() as download:
        tap(page, "Download")
    visit(page, GAMES)
    expect(page.locator("li")).to_contain_text(re.compile(f"finished.*{total}"))
    page.locator("input[type=file]").set_input_files(download.value.path())
    expect(page.locator("#over")).to_contain_text(total)


def test_a_whole_game_from_screenshots(page):
    play_from_screenshots(page)
    give(page, screenshot(["? ? ?", "D4 O4 G4"]))  # the next level
    tap(page, "Start")
    assert game(page)["words"] == []
    expect(page.locator("#advice")).to_be_visible()
    give(page, screenshot(["C4 A4 T4 ?"]))  # and another, with that one unfinished
    tap(page, "Start a new game", "Start")
    assert game(page)["width"] == 4


@ON_THE_SERVER
def test_a_board_is_tapped_in_and_each_letter_stays_in_its_cell(page):
    tap(page, "Enter a board by hand", "Level and bears")
    page.get_by_role("combobox", name="Rows").select_option("3")
    page.get_by_label("Columns").select_option("4")
    tap(page, "New bear")
    page.get_by_label("Kind of power").select_option(label="Action: double timers")
    page.get_by_label("Name (optional)").fill("Twice")
    tap(page, "Add to my roster", "Lay out the board")
    keys(page, "staxediq")
    for place, choice in (5, "R"), (0, "Sun"), (2, "7"):
        cell(page, place).tap()
        tap(page, choice)
    cell(page, 4).tap()
    for label, value in ("Letters", "re"), ("Timer", "4"), ("Bonus", "15"):
        page.get_by_role("dialog").get_by_label(label, exact=True).last.fill(value)
    tap(page, "Set")
    for place, choice in (4, "Timer stopped"), (9, "Iced"), (10, "Iced"), (10, "Thawed"):
        cell(page, place).tap()
        tap(page, choice)
    tap(page, "Start", "Use Twice")
    cell(page, 1).tap()
    expect(cell(page, 1)).to_have_accessible_name(re.compile("^S, timer 8, row 1, column 2"))
    expect(cell(page, 4).locator(".bonus")).to_have_text("+15")
    board = " ".join(one["text"] for one in game(page)["cells"])
    assert board == "?sun S8 T7 A4 RE4!+15 R4 @ E4 ? ~D4 I4 QU4"


@ON_THE_SERVER
def test_the_form_shows_what_a_board_says_and_the_level_can_be_changed_later(page):
    unfold(page)
    page.get_by_label("Target").fill("77")
    own = {"board": OPEN.split("/"), "game": "alphabear1", "target": 900, "bears": ["Big: 100%"]}
    enter(page, json.dumps(own))
    expect(page.get_by_label("Target")).to_have_value("900")
    expect(page.get_by_role("combobox", name="Game")).to_have_value("alphabear1")
    expect(page.get_by_role("button", pressed=True)).to_contain_text("Big")
    tap(page, "Start")
    worth = int(page.locator("#advice .points").inner_text())
    tap(page, "Level and bears")
    page.get_by_label("Target").fill("")
    page.get_by_role("dialog").get_by_role("button", pressed=True).tap()
    tap(page, "Save")
    expect(page.locator("#standing")).to_have_text("0 points")
    expect(page.locator("#advice .points")).to_have_text(f"+{worth // 2}")
    visit(page, "Alphabear")
    expect(page.get_by_label("Target")).to_have_value("")  # it was for the level that began


@ON_THE_SERVER
def test_the_clock_never_ends_a_game_and_the_player_can(page):
    unfold(page)
    page.get_by_label("Seconds").fill("1")
    start(page, "C3 A3 T3 / D4 O4 G4")
    tap(page, "Type my word")
    page.keyboard.type("cat\n")
    expect(page.get_by_text("time would be up")).to_be_visible()
    expect(named(page, PLAYED)).to_be_enabled()
    tap(page, "End the game")
    expect(page.locator("#over")).to_be_visible()
    expect(named(page, "Type my word").or_(named(page, "End the game"))).to_have_count(0)
    tap(page, "Undo")
    expect(named(page, PLAYED)).to_be_enabled()


@ON_THE_SERVER
def test_a_guessed_score_is_confirmed_before_it_counts(page):
    unfold(page)
    page.get_by_label("Target").fill("90")
    start(page, "? ? ? ? / C3 A3 T3 S4 / D4 O4 G4 E4")
    give(page, screenshot(["? ? E3 R3", "C1 A1 @ @", "@ @ @ @"]))
    expect(page.locator("#standing")).to_contain_text("About")
    expect(page.locator("#advice")).not_to_contain_text("to win")
    tap(page, "No")
    page.keyboard.type("31\n")
    expect(page.locator("#standing b")).to_have_text("31 points")
    expect(page.locator("#advice")).to_contain_text("to win")


def test_the_die_is_asked_for_after_a_turn(page):
    start(page, "A3 T3 # ? / O5 N5 # ?dice")
    for place in 0, 1:
        cell(page, place).tap()
    tap(page, "Played AT")
    expect(page.locator("#rolling")).to_be_visible()
    expect(page.locator(".cell:not(.idle)")).to_have_count(2)
    cell(page, 3).tap()
    tap(page, "13")
    expect(page.locator("#advice")).to_be_visible()
    assert [game(page)["cells"][place]["text"] for place in (3, 7)] == ["?dice13", "?"]
    cell(page, 3).tap()
    expect(page.get_by_role("group", name="Timer").get_by_role("button")).to_have_text(
        ["1", "4", "7", "10", "13"]
    )


@ON_THE_SERVER
def test_a_plan_names_the_tiles_that_cannot_be_saved(page):
    start(page, OPEN)
    expect(page.locator("#plan")).to_contain_text(re.compile("Proved best.*cannot be cleared"))
    expect(faces(page, ".stuck")).to_have_text(["Z", "Q"])


@ON_THE_SERVER
def test_the_keyboard_alone_plays_a_turn(page):
    word = start(page, HIDDEN)
    page.keyboard.press("Enter")
    keys(page, "eatsno")
    expect(page.locator("#advice")).to_be_visible()
    assert game(page)["words"] == [word]


def test_a_long_look_shows_its_best_and_stops(page):
    start_a_long_look(page)
    tap(page, "Stop")
    expect(named(page, "Keep looking")).to_be_visible()


@ON_THE_SERVER
def test_a_word_that_gives_way_to_a_better_is_named_and_can_still_be_played(page):
    def worse_at_first(route):
        advice = json.loads(route.fetch().text().splitlines()[-1])["advice"]
        advice |= {"offers": advice["offers"][1:], "next_look": "due"}
        worse.append(advice["offers"][0]["word"])
        route.fulfill(body=json.dumps({"advice": advice}) + "\n")

    worse = []
    page.route("**/advice?looks=1", worse_at_first)
    page.route("**/advice?looks=2", lambda _: None, times=1)  # it is never answered
    start(page, HIDDEN)
    tap(page, "Stop", "Keep looking")
    expect(page.locator("#changed")).to_contain_text(worse[0])
    assert advised(page) != worse[0]
    tap(page, "Go back", f"Played {worse[0]}")
    expect(page.locator("#news")).to_contain_text(f"You played {worse[0]}")


@ON_THE_SERVER
def test_back_closes_a_sheet_and_then_leaves_the_screen(page):
    start(page, OPEN)
    address = page.url
    tap(page, "Fix the score", "Close", "Level and bears", "New bear")
    for title in "New bear", "Level and bears":
        expect(page.get_by_role("dialog", name=title)).to_be_visible()
        page.wait_for_function("() => history.state?.sheet")
        page.evaluate("history.back()")
    expect(page.locator("dialog")).not_to_be_visible()
    assert page.url == address
    page.go_back()
    expect(named(page, "Try an example")).to_be_visible()


def test_bad_uploads_get_a_message(page, tmp_path):
    for data, message in (b"hello", "not a picture"), (bytes(21 << 20), "20 MB"):
        (file := tmp_path / "shot.png").write_bytes(data)
        page.locator("input[type=file]").set_input_files(file)
        expect(page.locator("#trouble")).to_contain_text(message, ignore_case=True)


@ON_THE_SERVER
def test_boggle_takes_a_row_a_line_and_lists_every_word_from_a_cell(page):
    visit(page, "Boggle")
    page.get_by_label("The letters, row by row").tap()
    page.keyboard.type("pers\nlatg\nsine\nters\n")
    tap(page, "Solve")  # Enter never does, since a board may have any number of rows
    expect(faces(page)).to_have_text([*"PERSLATGSINETERS"])
    cell(page, 13).tap()
    words = api(page, "POST", "/boggle", text="pers/latg/sine/ters")["words"]
    listed = page.locator(".found button").count()
    assert listed > sum(word["path"][0] == 13 for word in words)
    assert listed == sum(path[0] == 13 for word in words for path in word["starts"])
    page.get_by_label("Search").fill("ent")
    tap(page, "Next word")
    expect(page.get_by_role("button", pressed=True)).to_contain_text("ENT")
    expect(page.locator(".tapped")).to_have_attribute("data-place", "13")


@ON_THE_SERVER
def test_boggle_draws_a_path_and_shows_a_wildcards_letter(page):
    solve(page, "c* \n ts")
    tap(page, "CUTS 1")
    expect(faces(page)).to_have_text(["C", "U", "", "", "T", "S"])
    expect(page.locator("polyline")).to_have_attribute("points", "0.5,0.5 1.5,0.5 1.5,1.5 2.5,1.5")


@ON_THE_SERVER
def test_a_roll_is_scored_by_its_own_rules(page):
    visit(page, "Boggle")
    page.get_by_label("Dice").select_option("big")
    tap(page, "Roll")
    expect(page.locator(".covered")).to_have_count(25)
    expect(page.locator("#game")).to_have_text("Big Boggle")
    expect(page.locator("#standing")).to_contain_text("4 letters or more")
    tap(page, "Another board")
    expect(page.get_by_label("The letters, row by row")).to_have_value("")
