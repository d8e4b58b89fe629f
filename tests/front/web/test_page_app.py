"""What only the app has to do: work offline, update, take a shared picture, and fail plainly."""

import gzip
import io
import json
import re
import shutil

import pytest
from painter import screenshot
from PIL import Image
from playwright.sync_api import expect
from serving import ADVISE, PHONE, built_app, hosted
from support import CASES, cases
from tapping import (
    GAMES,
    HIDDEN,
    IN_THE_APP,
    OPEN,
    PLAYED,
    READ_STORAGE,
    WRITE_STORAGE,
    advised,
    api,
    faces,
    follow,
    game,
    give,
    installed,
    keys,
    killed,
    named,
    play_from_screenshots,
    start,
    start_a_long_look,
    tap,
    update,
    visit,
)

pytestmark = IN_THE_APP

SHARE = """(bytes) => {
    const form = Object.assign(document.createElement("form"), {
        action: "share", method: "POST", enctype: "multipart/form-data"
    });
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
    const input = Object.assign(document.createElement("input"), { type: "file", name: "picture" });
    input.files = data.files;
    document.body.appendChild(form).appendChild(input);
    form.submit();
}"""


# Keeps the worker from starting until `letPythonStart()`.
HOLD_PYTHON = """{
    const { postMessage } = Worker.prototype;
    const allowed = new Promise((then) => (window.letPythonStart = then));
    Worker.prototype.postMessage = function (...given) {
        allowed.then(() => postMessage.apply(this, given));
    };
}"""
SNAPSHOT = "caches.match(new URL('snapshot', location).href)"


def version(page):
    return json.loads(page.locator("#build").text_content())["version"]


def test_a_whole_game_from_screenshots_with_the_file_server_stopped(page, host):
    installed(page)
    parts = [path for path in host[0].asked if "/parts/" in path]
    assert len(parts) == len(set(parts)) > 0
    host[0].stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page = killed(page)
    play_from_screenshots(page)
    visit(page, "Mine")
    expect(page.locator("#offline")).to_have_text("It works without the internet.")
    page.get_by_role("link", name="Licences").tap()
    for owner in "Mozilla Public License", "Python Software Foundation", "NumPy", "SCOWL":
        expect(page.locator("body")).to_contain_text(owner)


def test_the_first_screen_works_while_the_planner_downloads(phone, host):
    host[0].holding = "/parts/words"
    (page := phone.new_page()).goto("./#/alphabear")
    expect(page.locator("#loading")).to_contain_text(
        re.compile(r"Downloading.* [1-9]\d* of \d+ MB")
    )
    tap(page, "Level and bears")
    page.get_by_label("Target").fill("77")
    give(page, screenshot(["A4 T3"]))
    expect(page.locator("#busy")).to_contain_text("Downloading")
    host[0].holding = None
    expect(faces(page)).to_have_text(["A", "T"])
    expect(page.get_by_label("Target")).to_have_value("77")
    expect(page.locator("#loading")).to_have_count(0)


def test_a_download_that_fails_is_told_and_tried_again(phone, host):
    host[0].lacking = "/parts/words"
    (page := phone.new_page()).goto("./#/alphabear")
    expect(page.locator("#trouble")).to_contain_text("could not be downloaded")
    host[0].lacking = None
    assert start(page, "A3 T3/# #") in ("AT", "TA")


def test_it_can_be_installed_and_asks_to_keep_its_storage(page):
    page.evaluate("navigator.storage.persist = async () => true; 0")
    start(page, OPEN)
    visit(page, "Mine")
    expect(page.get_by_text("the browser has agreed not to clear them")).to_be_visible()
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        picture = Image.open(io.BytesIO(page.request.get(icon["src"]).body()))
        assert "{}x{}".format(*picture.size) == icon["sizes"]
        assert (picture.getpixel((0, 0))[3] == 255) == (icon.get("purpose") == "maskable")


def test_an_update_is_whole_and_leaves_an_open_game_alone(browser, site, tmp_path):
    folder, new = shutil.copytree(built_app(), tmp_path / "site"), "0123456789ab"
    with hosted(folder) as (host, address), browser.new_context(base_url=address, **PHONE) as phone:
        (page := phone.new_page()).goto("./#/alphabear")
        start(page, HIDDEN)
        tap(page, PLAYED)
        keys(page, "e")
        installed(page)
        (folder / (old := version(page))).rename(folder / new)
        host.asked.clear()

        host.lacking = "/play.js"
        assert update(page, folder, old, new) == "redundant"
        host.lacking = None
        assert update(page, folder, old, new) == "activated"
        assert not [path for path in host.asked if "/parts/" in path]
        host.stop()
        phone.new_cdp_session(page).send("Network.clearBrowserCache")

        (other := phone.new_page()).goto("./")
        assert (version(page), version(other)) == (old, new)
        other.close()
        page.workers[0].evaluate("setTimeout(close)")  # so its own files are needed again
        expect(page.locator("#trouble")).to_be_visible()
        assert len(game(page)["words"]) == 1
        page = killed(page)
        assert version(page) == new
        expect(faces(page, ".asked").first).to_have_text("E")
        page.reload()
        expect(faces(page, ".asked").first).to_have_text("E")  # by now the old files are dropped
        assert page.evaluate("caches.keys()") == [f"{address} {new}"]


def test_all_that_release_3242b88_left_in_the_browser_opens_whole(phone):
    def reviews(stored):
        names, files = stored["databases"]["wordplan"]["files"]
        return [file for name, file in zip(names, files) if name.startswith("reviews/")]

    text = gzip.decompress((CASES / "browser-3242b88/storage.json.gz").read_bytes()).decode()
    (page := phone.new_page()).goto("manifest.json")
    page.evaluate(WRITE_STORAGE, text)
    page.goto("./")
    for part in "wins", "CATS (1)", "CAT (Player 2)":
        expect(page.get_by_role("region", name="Ann")).to_contain_text(part)

    visit(page, "Mine")
    for button in "Edit Trio", "Edit Half", "Restore ACT", "Remove ZET", "Forget":
        expect(named(page, button)).to_be_visible()

    visit(page, GAMES)
    expect(page.locator("main li")).to_have_count(2)
    follow(page.get_by_role("link", name="CAT"))
    expect(faces(page, ".asked")).to_have_text([*"ES????"])
    keys(page, "aron")
    expect(page.locator("#standing b")).to_have_text("28 points")  # 9 and Trio's 10, and half again
    assert [bear["name"] for bear in game(page)["bears"]] == ["Trio", "Half"]

    visit(page, GAMES)
    follow(page.get_by_role("link", name="ONE"))
    follow(page.get_by_role("link", name="Review the game"))
    expect(page.locator("p.better")).to_have_text("Better: ZONE")
    expect(page.locator("#summary")).to_contain_text("The costliest")
    # A review that was worked out again would be stored again, with a later time.
    assert reviews(page.evaluate(READ_STORAGE)) == reviews(json.loads(text)) != []

    page.goto("./#/games/bin")
    tap(page, "Restore")
    expect(page.locator("#notice")).to_contain_text("is back among your games")

    visit(page, "Alphabear")
    expect(page.get_by_label("Target")).to_have_value("77")
    expect(page.locator(".cell.lock")).to_have_count(1)
    tap(page, "Start")  # which teaches from the kept picture
    expect(page.locator("#notice")).to_contain_text("The reader has learned")
    assert len(api(page, "GET", "/screenshots/lessons")) == 2


def test_a_shared_screenshot_starts_a_game_or_carries_one_on(page):
    installed(page)
    visit(page, GAMES)
    page.evaluate(SHARE, [*screenshot(["? ? ?", "C3 A3 T3"])])
    tap(page, "Start")
    advised(page)
    page.evaluate(SHARE, [*screenshot(["D4 O4 G4", "@ @ @"])])
    expect(page.locator("#news")).to_contain_text(re.compile("You played (CAT|ACT)"))
    expect(page.locator("#advice")).to_be_visible()
    page = killed(page)
    expect(faces(page, ".tile")).to_have_text([*"DOG"])
    assert len(game(page)["words"]) == 1


def test_a_reopened_game_shows_before_python_goes_on_from_its_snapshot(page):
    word, warnings = start(page, HIDDEN), []
    while not page.evaluate(f"{SNAPSHOT}.then(Boolean)"):
        page.wait_for_timeout(50)
    page.context.add_init_script(HOLD_PYTHON)
    page.context.on("console", lambda message: warnings.append(message.text))
    page = killed(page)
    assert advised(page) == word
    tap(page, PLAYED)
    expect(page.locator("#waiting")).to_be_visible()
    page.evaluate("letPythonStart()")
    expect(page.locator("#news")).to_contain_text(f"You played {word}")
    assert (game(page)["words"], warnings) == ([word], [])

    spoil = "x => caches.open(x).then(x => x.put('snapshot', new Response('half')))"
    page.evaluate(spoil, page.evaluate("caches.keys()")[0])
    (page := killed(page)).evaluate("letPythonStart()")
    assert game(page)["words"] == [word]
    assert "another layout" in warnings[0]


def test_a_long_look_makes_way_for_a_request_and_for_a_move(page):
    start_a_long_look(page)
    assert game(page)["words"] == []
    expect(page.locator("#progress")).to_be_visible()
    tap(page, PLAYED)
    expect(page.locator("#news")).to_contain_text("You played")


def test_a_crashed_worker_is_told_and_the_game_goes_on(page):
    word = start(page, HIDDEN)
    page.workers[0].evaluate("setTimeout(close)")
    expect(page.locator("#trouble")).to_contain_text("The planner stopped")
    tap(page, PLAYED)
    expect(page.locator("#news")).to_contain_text(f"You played {word}")


def test_a_move_that_cannot_be_stored_is_not_shown(page):
    word = start(page, HIDDEN)
    page.workers[0].evaluate("""() => {
        const { put } = IDBObjectStore.prototype;
        globalThis.full = true;
        IDBObjectStore.prototype.put = function (...given) {
            if (full && this.name === "notes") throw new DOMException("", "QuotaExceededError");
            return put.apply(this, given);
        };
    }""")
    tap(page, PLAYED)
    expect(page.locator("#trouble")).to_contain_text("storage is full")
    assert game(page)["words"] == []
    page.workers[0].evaluate("full = false")
    tap(page, PLAYED)
    expect(page.locator("#asking")).to_be_visible()
    assert game(killed(page))["words"] == [word]


def test_with_storage_refused_it_says_so_and_plays(phone):
    refuse = 'indexedDB.open = () => { throw new DOMException("", "SecurityError"); };'
    phone.route(
        "**/storage.js", lambda x: x.fulfill(response=(y := x.fetch()), body=refuse + y.text())
    )
    phone.add_init_script("delete Navigator.prototype.serviceWorker")
    (page := phone.new_page()).goto("./#/alphabear")
    expect(page.locator("#trouble")).to_contain_text("will not store anything")
    start(page, OPEN)
    assert len(api(page, "GET", "/backup")["files"]) == 1


@pytest.mark.parametrize("lacking", ["WebAssembly", "DecompressionStream"])
def test_a_browser_that_is_too_old_is_told_before_any_download(phone, host, lacking):
    phone.add_init_script(f"delete window.{lacking}")
    (page := phone.new_page()).goto("./#/alphabear")
    expect(page.locator("#trouble")).to_contain_text("too old")
    assert not [path for path in host[0].asked if "/parts/" in path]


def test_its_answers_are_the_native_ones_on_the_known_cases(browser, server, page):
    def answers(tab):
        advice = [tab.evaluate(ADVISE, [json.dumps(x), 3])["advice"] for x in positions]
        assert all(one["proved"] for one in advice)
        totals = [(sum(step["worth"] for step in x["plan"]), x["obstacle"] != []) for x in advice]
        return totals, [api(tab, "POST", "/boggle", text=text) for text in grids]

    files = "rules-small", "rules-large", "powers-small", "tally", "dead-ice"
    positions = [case["position"] for name in files for case in cases(name)[:22:2]]
    positions += [case["position"] for case in cases("endgames")[::2] if case["size"] <= 25]
    grids = "pers/latg/sine/ters", "qu i t/* e s/a r n"
    with browser.new_context() as computer:
        (native := computer.new_page()).goto(server[0])
        assert answers(page) == answers(native)
