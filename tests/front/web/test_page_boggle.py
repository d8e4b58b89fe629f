"""The grid games on the page."""

import io
import json

import painter
from grid_painter import PLAIN, screen
from PIL import Image, ImageDraw
from playwright.sync_api import expect
from support import CASES
from tapping import (
    ON_THE_SERVER,
    api,
    beside_the_page,
    cell,
    faces,
    follow,
    give,
    killed,
    named,
    paste,
    tap,
    visit,
)

HUNT = "oatr/ihps/htnr/enei"
LETTERS = "The letters, row by row"


def play(page, game, text):
    visit(page, game)
    page.get_by_label(LETTERS).fill(text)
    tap(page, "Get hints" if game == "Squaredle" else "Solve")
    expect(page.locator("#standing")).to_be_visible()


def in_force(page):
    return page.locator("#game")


def test_a_plan_is_swiped_a_word_at_a_time_and_a_refusal_is_remembered(page):
    play(page, "Word Hunt", HUNT)
    plan = api(page, "POST", "/boggle/swipes", text=HUNT, rules="word-hunt")
    first, second, third = (one["word"] for one in plan[:3])
    expect(page.locator("#swipe h2")).to_have_text(first)
    expect(page.locator("#swipe h2")).to_be_in_viewport(ratio=1)
    expect(page.locator(".tapped")).to_have_attribute("data-place", str(plan[0]["path"][0]))
    tap(page, "Next word", "The game refused it")
    expect(page.locator("#swipe h2")).to_have_text(third)
    assert api(page, "GET", "/words")["rejected_by_game"] == {"word-hunt": [second]}
    page = killed(page)
    expect(page.locator("#swipe h2")).to_have_text(third)
    tap(page, "Undo")
    expect(page.locator("#swipe h2")).to_have_text(second)
    assert api(page, "GET", "/words") == {"rejected": [], "accepted": []}
    expect(page.locator("#swipe .rare")).to_have_count(
        api(page, "POST", "/boggle", text=HUNT)["rare"].count(second)
    )
    cell(page, next(x for x in range(16) if x not in plan[0]["path"])).tap()
    tap(page, "Z")
    expect(page.locator(".cell", has_text="Z")).to_be_visible()
    expect(standing(page)).to_contain_text("Word 2 of")  # the first swipe still counts
    tap(page, "No rare words")
    expect(page.locator("#busy, .rare")).to_have_count(0)
    page.get_by_label("Seconds").fill("02")
    tap(page, "Plan")
    expect(standing(page)).to_contain_text("Word 2 of 2")  # and so it does in a new plan
    tap(page, "Next word")
    expect(named(page, "More words")).to_be_enabled()
    tap(page, "Another board")
    page.get_by_label(LETTERS).fill("pers/latg/sine/ters")
    tap(page, "Solve")
    expect(page.get_by_label("Seconds")).to_have_value("")


@ON_THE_SERVER
def test_the_game_its_vocabulary_and_the_multipliers_are_remembered(page):
    play(page, "Ruzzle", "ca/tx")
    tap(page, "Board")
    page.get_by_label("Vocabulary").select_option("everyday")
    expect(page.locator("#standing")).to_contain_text("5 words, 33 points")
    cell(page, 3).tap()
    tap(page, "TW")
    expect(page.locator("#standing")).to_contain_text("71 points")  # AX 9 and TAX 10, twice more
    page = killed(page)
    expect(cell(page, 3)).to_have_accessible_name("X, row 2, column 2, triple word")
    tap(page, "Undo")
    expect(page.locator("#standing")).to_contain_text("33 points")
    tap(page, "Another board")
    expect(page.get_by_label(LETTERS)).to_have_value("ca/tx")
    page.evaluate(
        "Object.keys(localStorage).filter((x) => x != 'boggle').map((x) => delete localStorage[x])"
    )
    page = killed(page)
    play(page, "Ruzzle", "do/gs")
    tap(page, "Board")
    expect(page.get_by_label("Vocabulary")).to_have_value("everyday")


@ON_THE_SERVER
def test_squaredle_shows_no_word_until_one_is_asked_for(page):
    play(page, "Squaredle", "wel/don/ex!")
    hints = api(
        page,
        "POST",
        "/boggle/hints",
        text="wel/don/ex!",
        rules="squaredle",
        level=3,
    )
    expect(page.locator("#left")).to_contain_text(f"{hints['left']} words left")
    page.get_by_label("Words you have found").fill("lone, zone")
    tap(page, "Add")
    expect(page.locator("#trouble")).to_contain_text("ZONE is not on the board: there is no Z")
    expect(page.locator("#left")).to_contain_text(f"{hints['left'] - 1} words left")
    expect(page.locator(".order")).to_have_count(0)
    tap(page, "Words")
    expect(named(page, "Show all the words")).to_be_visible()
    assert "point" not in page.locator("body").text_content()
    tap(page, "Just a hint", "Show where they start", "Show first letters")
    expect(page.locator(".shapes").first).to_contain_text("D___")
    assert hints["word"]["word"] not in page.locator("body").text_content()
    tap(page, "Show one word")
    expect(page.locator(".word")).to_have_text(hints["word"]["word"])
    tap(page, "Got it")
    expect(page.locator("#left")).to_contain_text(f"{hints['left'] - 2} words left")
    tap(page, "Show one word", "The game refused it")
    expect(page.locator("#left")).to_contain_text(f"{hints['left'] - 3} words left")
    expect(page.locator(".word")).to_have_count(0)
    visit(page, "Boggle")  # whose first tab lists every word
    expect(named(page, "Solve")).to_be_enabled()
    play(page, "Squaredle", HUNT)
    expect(page.get_by_label("Words you have found")).to_have_value("")  # ZONE stayed behind


@ON_THE_SERVER
def test_a_table_is_scored(page):
    play(page, "Boggle", "ca/ts")
    tap(page, "Players")
    page.get_by_label("Name of player 1").fill("<b>Ann")
    page.get_by_label("Words of player 1").fill("cat\ncats\ndog")
    page.get_by_label("Words of player 2").fill("CAT")
    page = killed(page)
    tap(page, "Score the lists")
    ann = page.get_by_role("region", name="<b>Ann")
    for part in "wins", "1 point", "CAT (Player 2)", "DOG is not on the board":
        expect(ann).to_contain_text(part)
    tap(page, "Show what nobody found", "CAST 1")
    expect(page.locator(".order")).to_have_text([*"1243"])
    tap(page, "Strike it out")
    expect(page.locator("#notice")).to_contain_text("CAST is struck out")
    expect(named(page, "CAST 1")).to_have_count(0)


@ON_THE_SERVER
def test_a_roll_is_covered_until_its_timer_runs_and_that_outlasts_the_tab(page):
    def pass_time(seconds):
        page.evaluate(f"{{ const now = Date.now() + {seconds}e3; Date.now = () => now; }}")

    visit(page, "Boggle")
    tap(page, "Roll")
    expect(page.locator(".covered")).to_have_count(16)
    visit(page, "Home")
    expect(page.locator("#unfinished")).to_contain_text("Letters covered")
    visit(page, "Boggle")
    pass_time(0)
    tap(page, "Start the timer")
    pass_time(60)
    expect(page.get_by_role("timer")).to_have_text("2:00")
    tap(page, "Pause")
    expect(page.locator(".covered")).to_have_count(16)
    page.evaluate("Date.now = () => +new Date()")
    tap(page, "Go on")
    page.context.route("**/api/boggle", lambda _: None, times=1)  # as while the app is loading
    page = killed(page)
    expect(page.locator(".cube")).to_have_count(16)
    expect(page.get_by_role("timer")).to_contain_text("1:")
    tap(page, "Words")
    expect(named(page, "Show all the words")).to_be_visible()
    assert "point" not in page.locator("body").text_content()
    page.evaluate("navigator.vibrate = () => (window.buzzed = true), 0")
    pass_time(120)
    expect(standing(page)).to_contain_text("Time is up")
    assert page.evaluate("window.buzzed")


@ON_THE_SERVER
def test_a_q_beside_a_u_can_be_made_plain_and_a_row_added(page):
    play(page, "Boggle", "qui/xet")
    tap(page, "Plain Q")
    expect(named(page, "QUIET 2")).to_be_visible()
    tap(page, "Board", "Top", "Add a row")
    page.locator(".doubtful").last.tap()
    tap(page, "S")
    expect(faces(page)).to_have_text(["", "", "S", *"QUIXET"])


def png(picture):
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def hunt_board():
    drawn = screen(1, cells=[[*row] for row in HUNT.split("/")], **PLAIN)
    return drawn.picture.crop(drawn.box)


def test_a_picture_of_a_grid_leads_from_the_first_screen_to_a_plan(page):
    picture = hunt_board()
    ImageDraw.Draw(picture).rectangle((0, 0, picture.width / 4, picture.height / 4), "tan")
    give(page, png(picture))
    expect(in_force(page)).to_have_text("Choose a game")
    tap(page, "Word Hunt")
    expect(page.locator("#swipe h2")).to_be_visible()
    page = killed(page)
    page.locator(".cell.doubtful").first.tap()
    page.get_by_role("group", name="Letter").get_by_role("button", name="O", exact=True).tap()
    expect(faces(page)).to_have_text([*HUNT.upper().replace("/", "")])
    expect(cell(page, 0)).not_to_contain_class("doubtful")


def test_either_screen_takes_either_picture_and_says_when_it_shows_no_board(page):
    visit(page, "Boggle")
    give(page, png(Image.new("RGB", (90, 90))))
    expect(page.locator("main")).to_contain_text("No grid of letters was found")
    give(page, png(painter.painted(painter.random_rows(5, 4, 5), size=(360, 640))))
    tap(page, "Another board")
    expect(page.locator("h1")).to_have_text("New game")
    give(page, png(hunt_board()))
    tap(page, "Alphabear")
    expect(page.locator("main")).to_contain_text("we will learn to read")


def words_of(page, player):
    return page.get_by_label(f"Words of player {player}")


def standing(page):
    return page.locator("#standing")


def table(page, *lists, board="ca/ts"):
    play(page, "Boggle", board)
    tap(page, "Players")
    for number, words in enumerate(lists, 1):
        words_of(page, number).fill(words)


def give_valued_picture(page, game=None, give=give):
    """Open CA/TX as read from a picture: C, A, T and X are worth 7, 1, 5 and 9, and T is DW."""
    cells = [{"tile": x, "value": n} for x, n in zip("CATX", (7, 1, 5, 9))]
    cells[2]["multiplier"] = "dw"
    doubts = [{"place": 2, "others": [], "about": "multiplier"}]
    read = {"grid": {"cells": cells, "width": 2}, "doubts": doubts, "doubtful_edges": []}
    answer = {"boggle": read | {"notes": ["The picture has a second grid."], "game": game}}
    page.route("**/api/pictures", lambda route: route.fulfill(json=answer))
    give(page, b"a picture")


def valued_picture(page):
    give_valued_picture(page)
    tap(page, "Wordament")
    expect(standing(page)).to_be_visible()


@ON_THE_SERVER
def test_a_choice_of_game_holds_while_its_answer_is_slow(page):
    valued_picture(page)
    page.route("**/api/boggle", lambda _: None, times=1)  # it is never answered
    visit(page, "Ruzzle")
    expect(page.locator("#busy")).to_be_visible()
    expect(in_force(page)).to_have_text("Ruzzle")
    tap(page, "Words")
    expect(page.get_by_label("Search")).to_be_visible()
    expect(in_force(page)).to_have_text("Ruzzle")
    expect(named(page, "Undo")).to_have_attribute("title", "Take back the change of game")


@ON_THE_SERVER
def test_a_round_outlasts_another_board_and_undo(page):
    play(page, "Boggle", "do/gs")
    tap(page, "Another board")
    table(page, "cat cats", "act")
    tap(page, "Score the lists", "Another board")
    page.get_by_label(LETTERS).fill("half a bo")
    page = killed(page)
    tap(page, "Undo")
    expect(page.get_by_role("region", name="Player 1")).to_contain_text("2 points")
    tap(page, "Another board")
    expect(page.get_by_label(LETTERS)).to_have_value("half a bo")
    page.get_by_label(LETTERS).fill("")
    tap(page, "Undo")
    expect(standing(page)).to_be_visible()
    tap(page, "Undo")  # of the new board itself, whose lists are then among the earlier rounds
    expect(faces(page)).to_have_text([*"DOGS"])
    page = killed(page)
    tap(page, "Another board")
    expect(page.get_by_role("region", name="Earlier rounds")).to_contain_text("Boggle · 2 lists")
    tap(page, "Reopen")
    expect(page.get_by_role("region", name="Player 1")).to_contain_text("2 points")


@ON_THE_SERVER
def test_each_games_round_stays_in_progress_and_its_board_takes_it_up_again(page):
    def by_its_card(game):
        visit(page, "Home")
        visit(page, game)

    visit(page, "Boggle")
    tap(page, "Roll", "Start the timer")
    by_its_card("Squaredle")
    by_its_card("Boggle")
    expect(named(page, "Pause")).to_be_visible()
    by_its_card("Ruzzle")
    page.get_by_label(LETTERS).fill("abc/de")
    tap(page, "Solve")
    expect(page.locator("#trouble")).to_be_visible()
    give_valued_picture(page)
    tap(page, "Next word")
    expect(standing(page)).to_contain_text("Word 2 of")
    by_its_card("Squaredle")
    expect(page.locator(".lines .letters")).to_have_count(2)  # and not the refused letters
    page.get_by_label(LETTERS).fill(HUNT)
    tap(page, "Get hints")
    expect(page.locator("#left")).to_be_visible()
    visit(page, "Home")
    expect(page.locator("#unfinished b")).to_have_text(["Squaredle", "Ruzzle", "Boggle"])
    follow(page.locator("#unfinished a").last)
    expect(named(page, "Pause")).to_be_visible()
    for shown in "ruzzle", None:
        give_valued_picture(page, shown, paste)
        if not shown:
            tap(page, "Ruzzle")
        expect(standing(page)).to_contain_text("Word 2 of")
        by_its_card("Squaredle")
        expect(page.locator("#left")).to_be_visible()
    tap(page, "Another board")
    expect(page.locator(".lines .letters")).to_have_count(3)


@ON_THE_SERVER
def test_undoing_a_player_leaves_the_words_typed_since(page):
    table(page, "cat", "act")
    tap(page, "Remove Player 2", "Add a player", "Add a player")
    page = killed(page)
    words_of(page, 1).fill("cat cats")
    words_of(page, 2).fill("scat")
    tap(page, "Undo")
    expect(words_of(page, 3)).to_have_count(0)
    tap(page, "Undo")
    expect(page.locator("#notice")).to_contain_text("Player 2 has words, and so stays")
    tap(page, "Undo")
    for player, words in enumerate(("cat cats", "act", "scat"), 1):
        expect(words_of(page, player)).to_have_value(words)


@ON_THE_SERVER
def test_what_the_first_release_kept_opens_whole(page):
    kept = json.loads((CASES / "browser-grid-round-1.json").read_text())
    beside_the_page(page)
    script = """(kept) => {
        localStorage.clear();
        for (const name in kept) localStorage[name] = JSON.stringify(kept[name]);
    }"""
    page.evaluate(script, kept)
    page.goto("./")
    expect(page.locator(".cell.doubtful")).to_have_count(2)
    cell(page, 0).tap()
    tap(page, "Close", "Undo")
    expect(words_of(page, 2)).to_have_count(0)
    tap(page, "Undo")
    expect(words_of(page, 1)).to_have_value("cat cats")
    expect(words_of(page, 2)).to_have_value("act")
    tap(page, "Undo")
    expect(page.locator(".cell.doubtful")).to_have_count(0)
    tap(page, "Undo")
    expect(standing(page)).to_contain_text("Word 2 of ")
    expect(in_force(page)).to_have_text("Ruzzle")
    tap(page, "Board")
    expect(page.get_by_label("Vocabulary")).to_have_value("")


@ON_THE_SERVER
def test_a_picture_is_scored_only_by_the_game_that_it_shows_or_that_was_just_chosen(page):
    for chosen, shown, title in (
        (None, "wordament", "Wordament"),
        (None, None, "Choose a game"),
        ("Ruzzle", None, "Ruzzle"),
        ("Squaredle", "word-hunt", "Choose a game"),
        (None, "standard", "Boggle"),
    ):
        if chosen:
            visit(page, chosen)
        give_valued_picture(page, shown)
        expect(page.locator(".cell")).to_have_count(4)
        expect(in_force(page)).to_have_text(title)
        expect(page.locator(".found button")).to_have_count(0)
        tap(page, "Another board")


@ON_THE_SERVER
def test_a_picture_of_no_known_game_may_come_while_the_rules_are_open(page):
    play(page, "Boggle", "ca/ts")
    page.get_by_role("button", name="How to play").tap()
    give_valued_picture(page, give=paste)
    expect(page.locator("#sheet-title")).to_have_text("Choose a game")


@ON_THE_SERVER
def test_a_struck_word_is_back_once_restored_and_was_struck_in_one_game(page):
    play(page, "Word Hunt", HUNT)
    word = page.locator("#swipe h2").inner_text()
    tap(page, "The game refused it")
    expect(page.locator("#swipe h2")).not_to_have_text(word)
    assert word in [x["word"] for x in api(page, "POST", "/boggle", text=HUNT)["words"]]
    for replanned in False, True:
        if replanned:
            tap(page, "The game refused it", "Plan")
            expect(page.locator("#busy")).to_have_count(0)
        visit(page, "Mine")
        expect(page.get_by_role("region", name="Struck-out words")).to_contain_text("In Word Hunt")
        tap(page, f"Restore {word} in Word Hunt")
        expect(page.locator("#notice")).to_contain_text(f"{word} is back in Word Hunt")
        visit(page, "Word Hunt")
        expect(page.locator("#swipe h2")).to_have_text(word)


@ON_THE_SERVER
def test_a_table_overrules_the_list_for_one_round(page):
    api(page, "PUT", "/words/cats", standing="rejected")
    table(page, "cat cats tsac dog", "act")
    tap(page, "Score the lists")
    first = page.get_by_role("region", name="Player 1")
    expect(first.locator(".points")).to_have_text("1 point")
    expect(named(page, "Allow DOG")).to_have_count(0)
    tap(page, "Allow CATS")
    expect(first.locator(".points")).to_have_text("2 points")
    tap(page, "Allow TSAC", "CAT (1)", "Disallow it")
    expect(first).to_contain_text("CAT is disallowed by the table")
    page = killed(page)
    tap(page, "Undo")
    expect(page.get_by_role("region", name="Player 1")).to_contain_text("3 points")
    assert api(page, "GET", "/words") == {"rejected": ["CATS"], "accepted": []}


@ON_THE_SERVER
def test_a_corrected_letter_has_its_own_value_and_the_rest_keep_theirs(page):
    valued_picture(page)
    cell(page, 0).tap()
    tap(page, "B")
    expect(cell(page, 0)).to_have_accessible_name("B, row 1, column 1, worth 5")
    tap(page, "Words")
    expect(named(page, "BAT 22")).to_be_visible()
    tap(page, "Another board")
    box = page.get_by_label(LETTERS)
    box.fill(box.input_value().replace("b", "f").replace("B", "F"))
    tap(page, "Solve")
    expect(named(page, "FAX 15")).to_be_visible()
    expect(named(page, "TAX 30")).to_be_visible()
    tap(page, "Another board")
    box.fill("ma/tx")
    tap(page, "Solve")
    expect(named(page, "MAT 20")).to_be_visible()
    tap(page, "Another board")
    play(page, "Boggle", "ca/tx")
    expect(named(page, "CAT 1")).to_be_visible()


@ON_THE_SERVER
def test_a_pictures_notes_show_and_a_doubted_multiplier_is_offered_first(page):
    valued_picture(page)
    expect(page.locator("#board-notes")).to_contain_text("The picture has a second grid.")
    cell(page, 2).tap()
    expect(page.locator("dialog h3").first).to_have_text("Check its multiplier")
    expect(named(page, "TW")).to_be_in_viewport()
    tap(page, "TW")
    expect(cell(page, 2).locator(".multiplier")).to_have_text("TW")


@ON_THE_SERVER
def test_a_word_that_a_correction_takes_off_the_board_is_not_had(page):
    play(page, "Squaredle", "wel/don/ex!")
    page.get_by_label("Words you have found").fill("lone, owed")
    tap(page, "Add")
    expect(standing(page)).to_contain_text("2 words")
    cell(page, 5).tap()
    tap(page, "T")
    expect(standing(page)).to_contain_text("1 word")
    expect(page.locator(".found button")).to_have_text(["OWED"])
    tap(page, "Show where they start", "Show first letters", "Show one word")
    expect(named(page, "Got it")).to_be_visible()
    tap(page, "Undo")
    expect(standing(page)).to_contain_text("2 words")
    expect(page.locator(".word")).to_have_count(0)  # the other board's word was not asked for
    cell(page, 5).tap()
    tap(page, "T")
    expect(standing(page)).to_contain_text("1 word")
    cell(page, 5).tap()
    tap(page, "N")
    expect(page.locator(".found button")).to_have_text(["LONE", "OWED"])


@ON_THE_SERVER
def test_hints_are_an_estimate_until_the_games_counts_are_given(page):
    play(page, "Squaredle", "wel/don/ex!")
    expect(page.locator("#caveats")).to_contain_text("our estimate")
    tap(page, "Enter its counts")
    page.get_by_label("4 letters").fill("3")
    page.get_by_label("5 letters").fill("1")
    tap(page, "Use these counts")
    expect(page.locator("#left")).to_contain_text("4 words left")
    page = killed(page)
    expect(page.locator("#caveats")).to_contain_text("By the game's own counts")
