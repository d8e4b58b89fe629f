"""What a player does on the page, and what they see there."""

import itertools
import json
import re

import pytest
from painter import screenshot
from playwright.sync_api import expect
from serving import picture_file

from wordplan import parse_position
from wordplan.alphabear import format_position
from wordplan.alphabear.rules.turns import advance, opened_by

expect.set_options(timeout=30_000)

# Starting the app takes seconds. So a test of the page's own logic runs on the server alone, if
# other tests use the same routes in the app.
ON_THE_SERVER = pytest.mark.parametrize("site", ["server"], indirect=True)
IN_THE_APP = pytest.mark.parametrize("site", ["app"], indirect=True)

PLAYED = re.compile("^Played")
API = "await import(new URL('api.js', document.querySelector('[rel=icon]').href))"
GAMES = "My Alphabear games"
HIDDEN = "? ? ? / C3 A3 T3 / ? ? ?"
OPEN = "Z3 E3 H3 / Q1 A3 T3"  # Z and Q both need the A
TOO_WIDE = """() => [...document.querySelectorAll("html, .pane, .foot, dialog")]
    .filter((x) => x.scrollWidth > x.clientWidth + 1).map((x) => x.className || x.tagName)"""

# These copy a site's whole storage to JSON and back. Bytes are lists of numbers, under their type.
READ_STORAGE = """async () => {
    const done = (ask) => new Promise((then) => (ask.onsuccess = () => then(ask.result)));
    const databases = {};
    for (const { name } of await indexedDB.databases()) {
        const database = await done(indexedDB.open(name));
        databases[name] = {};
        for (const table of database.objectStoreNames) {
            const store = database.transaction(table).objectStore(table);
            const asks = [store.getAllKeys(), store.getAll()];
            databases[name][table] = await Promise.all(asks.map(done));
        }
        database.close();
    }
    const plain = (_, x) => x instanceof ArrayBuffer || x instanceof Uint8Array
        ? { [x.constructor.name]: [...new Uint8Array(x)] } : x;
    return JSON.parse(JSON.stringify({ local: { ...localStorage }, databases }, plain));
}"""
WRITE_STORAGE = """async (text) => {
    const bytes = (_, x) => x?.Uint8Array ? new Uint8Array(x.Uint8Array)
        : x?.ArrayBuffer ? new Uint8Array(x.ArrayBuffer).buffer : x;
    const { local, databases } = JSON.parse(text, bytes);
    Object.assign(localStorage, local);
    for (const [name, tables] of Object.entries(databases)) {
        const opening = indexedDB.open(name);
        opening.onupgradeneeded = () => {
            for (const [table, [keys, values]] of Object.entries(tables)) {
                const store = opening.result.createObjectStore(table);
                keys.forEach((key, at) => store.put(values[at], key));
            }
        };
        await new Promise((then) => (opening.onsuccess = then));
        opening.result.close();
    }
}"""


def named(page, name):
    """A button of the open sheet, if there is one, and otherwise of the screen."""
    reach = page.locator("dialog[open], body:not(:has(dialog[open])) main")
    return reach.get_by_role("button", name=name, exact=True)


def tap(page, *names):
    for name in names:
        named(page, name).tap()


def follow(link):
    """Tap a link to another screen, and wait until the old one is gone, which takes a moment."""
    leaves = link.evaluate("link => link.href != location.href")
    old = link.page.locator("main > .frame").element_handle()
    link.tap()
    if leaves:
        old.wait_for_element_state("hidden")


def visit(page, screen):
    """Go to Home or Mine by the header, or to a game or a list by the header's menu of games."""
    header = page.get_by_role("navigation")
    if screen in ("Home", "Mine"):
        return follow(header.get_by_role("link", name=screen))
    header.get_by_role("link", name="Mine").wait_for()
    if not page.locator("#game").count():
        return follow(choice(page.locator("main"), screen))
    page.locator("#game").tap()
    choice(page.locator("dialog"), screen).tap()
    expect(page.locator("dialog")).to_be_hidden()
    return page.locator("main .spinner.alone").wait_for(state="hidden")


def choice(within, name):
    """A game's card, or one of the links under the cards."""
    return within.locator("a.game, a.button").filter(has=within.page.get_by_text(name, exact=True))


def how_to_play(page):
    """Open the rules of the game in force, as one stop of a tour."""
    page.get_by_role("button", name="How to play").first.tap()
    expect(page.locator(".lessons li").first).to_be_visible()
    yield "how to play"
    tap(page, "Close")


def cell(page, place):
    return page.locator(".cell").nth(place)


def faces(page, kind=".cell"):
    return page.locator(f"{kind} .face")


def unfold(page, title="Level and bears"):
    """Open a folded part of Alphabear's first screen."""
    if named(page, title).get_attribute("aria-expanded") == "false":
        tap(page, title)


def enter(page, text):
    unfold(page, "Enter a board by hand")
    page.get_by_label("Or type the whole board").fill(text)
    tap(page, "Read the text")
    expect(named(page, "Another board")).to_be_visible()


def start(page, text):
    """Gives the advised word."""
    enter(page, text if isinstance(text, str) else json.dumps(text))
    tap(page, "Start")
    return advised(page)


def advised(page):
    return page.locator("#advice h2").inner_text()


def keys(page, letters):
    expect(page.locator(".keypad")).to_be_visible()
    page.keyboard.type(letters)


def give(page, data):
    page.locator("input[type=file]").set_input_files(picture_file(data))


def paste(page, data):
    script = """(bytes) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([new Uint8Array(bytes)], "shot.png"));
        dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }"""
    page.evaluate(script, [*data])


def solve(page, text):
    visit(page, "Boggle")
    page.get_by_label("The letters, row by row").fill(text)
    tap(page, "Solve")
    expect(page.locator(".found")).to_be_visible()


def beside_the_page(page):
    """Leave the page for another file of its site, where a script can reach its storage."""
    page.goto(page.locator("[rel=icon]").evaluate("icon => icon.href"))


def killed(page):
    """The tab is gone with its session, and the page is opened again from its first address."""
    phone = page.context
    name = page.evaluate("sessionStorage.getItem('wordplan tab ')")
    address = page.locator("[rel=icon]").evaluate("icon => icon.href")
    page.close()
    page = phone.new_page()
    page.goto(address)  # A closed tab lets go of its record a moment later.
    page.evaluate("name => navigator.locks.request(name, () => {})", name)
    page.goto("./")
    return page


def installed(page):
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=60_000)


def update(page, folder, old, new):
    """Publish the app anew with one name changed, and give the state that the update ends in."""
    script = """async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const next = registration.installing;
        while (!/activated|redundant/.test(next.state)) await new Promise(requestAnimationFrame);
        return next.state;
    }"""
    for file in folder / "index.html", folder / "service.js":
        file.write_text(file.read_text().replace(old, new))
    return page.evaluate(script)


def api(page, method, path, **more):
    """Through the page's own transport, to set a scene or to see what was stored."""
    script = f"async (given) => ({API}).call(...given)"
    page.locator(".frame").first.wait_for()
    return page.evaluate(script, [method, path, *([more] if more else [])])


def game(page):
    page.wait_for_url("**/game/*")
    return api(page, "GET", f"/games/{page.url.rpartition('/')[2]}")


def playing(page):
    expect(page.locator("#advice, #over")).to_be_visible()
    return not page.locator("#over").count()


def play_from_screenshots(page):
    """A game of Alphabear 1 to its end, with a picture after every word that opens a cell."""
    position = parse_position({"board": ["? ? ?", "? ? ?", "C3 A3 T3", "@ E4 R4"], "new_timer": 4})
    letters, total, words = itertools.cycle("eatrson"), 0, []
    give(page, screenshot(format_position(position)["board"]))
    tap(page, "Start")
    while playing(page):
        words.append(advised(page))
        places = page.locator(".tapped").evaluate_all("all => all.map(x => +x.dataset.place)")
        tiles = [position.places.index(place) for place in places]
        total += 5 * sum(position.tiles[tile].timer for tile in tiles)
        new = [(next(letters), None) for _ in opened_by(position, tiles)]
        position = advance(position, tiles, new)
        if new:
            give(page, screenshot(format_position(position)["board"]))
        else:
            tap(page, PLAYED)
        expect(page.locator("#news")).to_contain_text(f"You played {words[-1]}")
        if playing(page):
            expect(page.locator("#standing")).to_have_text(f"{total} points")
    assert len(words) > 1
    assert game(page)["words"] == words


def start_a_long_look(page):
    letters = "thequickbrownfoxjumpsoveralazydog" * 4
    tiles = " ".join(f"{x}{n % 9 + 1}" for n, x in enumerate(letters))
    start(page, {"tiles": tiles, "bears": ["has jqxz x3"]})
    expect(page.locator("#plan")).to_contain_text("Best so far")
    expect(page.locator("#progress")).to_contain_text("Looking for a better plan")
