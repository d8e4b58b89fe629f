"""The bears of a game, an unknown score, and damaged files, on the page."""

import json

from painter import screenshot
from playwright.sync_api import expect
from tapping import ON_THE_SERVER, PLAYED, api, enter, game, give, named, tap, visit

pytestmark = ON_THE_SERVER


def with_trio(page):
    api(page, "POST", "/bears", text="Trio: 3 letters +10")
    page.reload()
    enter(page, "@ @ @/D3 O3 G3/@ @ @")
    named(page, "Trio 3 letters +10").tap()
    tap(page, "Start")
    expect(page.locator("#advice .points")).to_have_text("+19")


def edit(page, name, label, value):
    tap(page, f"Edit {name}")
    page.get_by_label(label, exact=True).fill(value)
    tap(page, "Save the bear")


def test_a_bear_that_is_edited_or_removed_in_a_game_changes_there(page):
    with_trio(page)
    tap(page, "Level and bears")
    edit(page, "Trio", "Points", "50")
    expect(page.locator("#notice")).to_contain_text("This game now has Trio: 3 letters +50")
    tap(page, "Close")
    expect(page.locator("#advice .points")).to_have_text("+59")
    tap(page, "Level and bears", "Edit Trio", "Remove this bear")
    expect(page.locator("#notice")).to_contain_text("Trio has left the team")
    assert game(page)["bears"] == []
    tap(page, "Undo", "Close")
    expect(page.locator("#advice .points")).to_have_text("+59")


def test_the_undo_of_a_notice_outlasts_its_sheet_and_goes_with_the_next_move(page):
    with_trio(page)
    tap(page, "Level and bears", "Edit Trio", "Remove this bear")
    expect(page.locator("#notice")).to_contain_text("Trio is removed")
    tap(page, "Close")
    expect(named(page, "Undo")).to_have_count(2)
    tap(page, PLAYED)
    expect(page.locator("#over")).to_be_visible()
    expect(named(page, "Undo")).to_have_count(1)


def test_a_bear_that_is_edited_in_mine_stays_on_the_team(page):
    with_trio(page)
    address = page.url
    visit(page, "Mine")
    edit(page, "Trio", "Name (optional)", "Quad")
    edit(page, "Quad", "Points", "50")
    expect(page.locator("#notice")).to_contain_text("Quad is changed")
    visit(page, "Alphabear")
    tap(page, "Level and bears")
    expect(named(page, "Quad 3 letters +50")).to_have_attribute("aria-pressed", "true")
    page.goto(address)
    api(page, "POST", "/bears", text="Big: 4 letters +30")
    page.reload()
    tap(page, "Level and bears")
    for taken in "Quad", "Trio":  # the teammate's name on the roster, and in the game
        edit(page, "Big", "Name (optional)", taken)
        expect(page.locator("#trouble")).to_contain_text(f"another bear called {taken}")
        tap(page, "Close")
    tap(page, "Close", "Update Trio")
    expect(page.locator("#advice .points")).to_have_text("+59")
    assert [bear["name"] for bear in game(page)["bears"]] == ["Quad"]


def test_the_score_of_a_pictured_game_is_asked_for(page):
    give(page, screenshot(["@ @ @", "C3 A3 T3", "@ @ @"]))
    expect(page.locator("#unscored")).to_be_visible()
    page.get_by_label("Target").fill("1500")
    tap(page, "Start")
    expect(page.locator("#standing")).to_contain_text("Score not known")
    expect(page.locator("#plan")).not_to_contain_text("short")
    tap(page, "Give the score")
    page.get_by_label("Points so far").fill("1440")
    tap(page, "Record it")
    expect(page.locator("#plan")).to_contain_text("That wins")


def test_a_damaged_file_spoils_only_its_own_card_and_a_backup_says_so(page, server):
    api(page, "POST", "/bears", text="Trio: +10")
    api(page, "PUT", "/words/cats", standing="rejected")
    (server[1] / "roster.json").write_text('{"bears": [')
    visit(page, "Mine")
    expect(page.get_by_role("region", name="Bears")).to_contain_text("roster.json")
    expect(named(page, "Restore CATS")).to_be_visible()
    expect(page.get_by_role("region", name="What the reader learned")).to_contain_text("None yet")
    tap(page, "Back up")
    expect(page.locator("#trouble")).to_contain_text("Your roster.json is damaged")


def test_a_restore_is_the_way_out_of_a_damaged_roster(page, server):
    api(page, "POST", "/bears", text="Trio: +10")
    backup = json.dumps(api(page, "GET", "/backup")).encode()
    (server[1] / "roster.json").write_text(cut := '{"bears": [{"name": "Duo", "bonus": 2}, {"na')
    visit(page, "Mine")
    expect(page.locator("main")).to_contain_text("a quotation mark is never closed")
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": backup}
    page.locator("input[accept*=json]").set_input_files(file)
    expect(page.locator("#notice")).to_contain_text("set aside as roster.json.damaged-1")
    for name in "Duo", "Trio":
        expect(named(page, f"Edit {name}")).to_be_visible()
    assert (server[1] / "roster.json.damaged-1").read_text() == cut
    page.locator("input[accept*=json]").set_input_files(file | {"buffer": backup[:-9]})
    expect(page.locator("#trouble")).to_contain_text("cut short")
    expect(page.locator("#spoken")).to_be_empty()
