"""The screens that belong to no game, for tests/front/web/test_page_screens.py."""

import io

from PIL import Image
from playwright.sync_api import expect
from tapping import HIDDEN, give, named, start, tap, visit


def blank_picture():
    Image.new("RGB", (300, 500), "white").save(file := io.BytesIO(), "png")
    return file.getvalue()


def tour_of_the_frame(page):
    visit(page, "Home")
    yield "home"
    give(page, blank_picture())
    expect(named(page, "Close")).to_be_visible()
    yield "no board"
    tap(page, "Close")
    visit(page, "Alphabear")
    start(page, HIDDEN)
    page.locator("#game").tap()
    yield "games"
    tap(page, "Close")
    visit(page, "Home")
    expect(page.locator("#unfinished")).to_be_visible()
    yield "in progress"
    visit(page, "Mine")
    yield "mine"
