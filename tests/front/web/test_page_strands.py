"""Strands on the page, which gives nothing away unasked, and its data in the app."""

import io
import shutil

from playwright.sync_api import expect
from serving import PHONE, built_app, hosted
from strands.screens import screenshot
from tapping import (
    IN_THE_APP,
    ON_THE_SERVER,
    api,
    cell,
    faces,
    give,
    installed,
    killed,
    named,
    paste,
    tap,
    update,
    visit,
)

# The words run back and forth along the rows, in this order.
WORDS = "mango", "cherry", "peach", "fruitbowl", "banana", "lemon", "orange", "papaya"
TOUR = [(row, 5 - column if row % 2 else column) for row in range(8) for column in range(6)]
LETTERS = dict(zip(TOUR, "".join(WORDS)))
ROWS = ["".join(LETTERS[row, column] for column in range(6)) for row in range(8)]
CACHED = "async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url)"


def draw(page, rows=ROWS):
    page.get_by_label("the letters").fill("\n".join(rows))
    page.get_by_label("Number of words").fill("8")
    tap(page, "Draw the board")


def pictured(dark, found=0):
    cells, file = iter(TOUR), io.BytesIO()
    paths = {word: [next(cells) for _ in word] for word in WORDS}
    game = ROWS, {"fruitbowl": paths["fruitbowl"]} | paths  # the spangram comes first
    screenshot(1, dark, found, device=(390, 844, 2), game=game).picture.save(file, "png")
    return file.getvalue()


def given_away(page):
    """List the words that are anywhere in the page, seen or not."""
    return {word for word in WORDS if word in page.content().lower()}


def listed(page):
    return page.locator("#strands b")


def add(page, word, kind="A theme word"):
    tap(page, "My word", kind)
    page.get_by_label("A word that the game took").fill(word)
    tap(page, "Add it")


@ON_THE_SERVER
def test_the_answer_is_given_away_a_step_at_a_time_and_follows_the_player(page):
    visit(page, "Strands")
    draw(page, [*ROWS[:-1], "abc"])
    expect(page.locator("#trouble")).to_be_visible()
    draw(page)
    tap(page, "Hint 1 of 3")
    expect(page.locator(".hinted")).to_have_count(1)
    tap(page, "Hint 2 of 3")
    expect(named(page, "Hint 3 of 3")).to_be_visible()
    marked = sorted("".join(faces(page, ".hinted").all_inner_texts()).lower())
    assert (given_away(page), page.locator(".path").count()) == (set(), 0)
    tap(page, "Hint 3 of 3", "Found it")
    expect(page.locator("#standing")).to_have_text("1 of 8 found")
    (word,) = given_away(page)
    assert sorted(word) == marked

    page = killed(page)
    expect(listed(page)).to_have_text([word.upper()])
    add(page, "melon")
    expect(page.locator("#trouble")).to_contain_text("MELON is not on the board")
    tap(page, "Close")
    add(page, "Fruit bowl", "The spangram")
    expect(faces(page, ".cell.spangram")).to_have_count(len("fruitbowl"))
    tap(page, "Show the answer")
    expect(page.locator(".path")).to_have_count(len(WORDS))
    assert given_away(page) == set(WORDS)
    assert "proved" not in page.content().lower()

    ours = listed(page).last.inner_text()
    tap(page, f"{ours} was not taken")
    expect(named(page, f"Restore {ours}")).to_be_visible()
    expect(named(page, f"I found {ours}")).to_have_count(0)
    assert api(page, "GET", "/words")["rejected"] == []
    named(page, "Undo").first.tap()
    expect(named(page, f"I found {ours}")).to_be_visible()
    tap(page, "Hide the answer", "Remove FRUITBOWL")
    expect(listed(page)).to_have_text([word.upper()])
    assert given_away(page) <= {word, "fruitbowl"}  # Undo names the one that was removed


@ON_THE_SERVER
def test_a_screenshot_leads_here_and_its_letters_can_be_corrected(page):
    give(page, pictured(dark=True))
    expect(faces(page)).to_have_text([*"".join(ROWS).upper()])
    expect(page.locator("#standing")).to_have_text("0 of 8 found")
    tap(page, "Count and theme")
    page.get_by_label("Today's theme").fill("Ripe")
    tap(page, "Save")
    expect(page.locator("#standing")).to_have_text("0 of 8 foundRipe")
    paste(page, pictured(dark=False, found=2))
    expect(page.locator("#standing")).to_have_text("2 of 8 foundRipe")

    add(page, "mango")
    cell(page, 0).tap()
    tap(page, "T")
    expect(named(page, "Remove TANGO")).to_be_visible()
    paste(page, pictured(dark=True, found=8))  # with the letter as it was before
    expect(page.locator("#standing")).to_have_text("8 of 8 foundRipe")
    expect(faces(page, ".doubtful")).to_have_text(["T"])
    for _ in range(2):
        tap(page, "Undo")
    expect(faces(page).first).to_have_text("M")


@IN_THE_APP
def test_its_data_comes_when_it_is_opened_and_stays_through_an_update(
    browser, server, site, tmp_path
):
    def fetched():
        return [path.rpartition("/")[2] for path in host.asked if "/parts/data/" in path]

    folder = shutil.copytree(built_app(), tmp_path / "site")
    question = {"board": "/".join(ROWS), "top": 3}
    (old,) = folder.glob("parts/data/strands-*")
    whole, new = old.read_bytes(), old.with_name("strands-0123456789ab.bin")
    with hosted(folder) as (host, address), browser.new_context(base_url=address, **PHONE) as phone:
        (page := phone.new_page()).goto("./")
        installed(page)
        visit(page, "Mine")
        expect(page.get_by_text("Strands needs the internet once")).to_be_visible()
        assert fetched() == []

        host.lacking = old.name
        visit(page, "Strands")
        expect(page.locator("#trouble")).to_contain_text("Strands could not be downloaded")
        host.lacking, host.holding = None, old.name
        old.write_bytes(whole[:-1000])
        tap(page, "Try again")
        expect(page.locator("#loading")).to_contain_text("Downloading")
        host.holding = None
        expect(page.locator("#trouble")).to_contain_text("Strands could not be downloaded")
        old.write_bytes(whole)
        draw(page)
        expect(named(page, "Hint 1 of 3")).to_be_visible()
        expect(page.locator("#trouble, #loading")).to_have_count(0)

        old.rename(new)
        host.lacking = new.name
        assert update(page, folder, old.name, new.name) == "redundant"
        host.lacking = None
        assert update(page, folder, old.name, new.name) == "activated"
        host.stop()
        phone.new_cdp_session(page).send("Network.clearBrowserCache")
        page = killed(page)
        tap(page, "Hint 1 of 3")
        expect(page.locator(".hinted")).to_have_count(1)
        page.workers[0].evaluate("setTimeout(close)")
        expect(page.locator("#trouble")).to_contain_text("The planner stopped")
        answer = api(page, "POST", "/ask/strands", **question)
        assert answer["status"] == "found"
        assert answer == page.request.post(f"{server[0]}api/ask/strands", data=question).json()
        assert page.evaluate(CACHED, f"{address}data") == [f"{address}parts/data/{new.name}"]
