"""What the page is told about an uploaded picture of a grid game."""

from pathlib import Path

from starlette.testclient import TestClient

from wordplan.front.web.app import create_app
from wordplan.front.web.guard import Access

CASES = Path(__file__).parents[2] / "cases/pictures"


def upload(route, name):
    app = create_app(Access(frozenset({"127.0.0.1"}), 8642, ""))
    client, headers = TestClient(app, "http://127.0.0.1:8642"), {"content-type": "image/png"}
    return client.post(f"/api/{route}", content=(CASES / name).read_bytes(), headers=headers).json()


def test_the_page_gets_the_notes_and_what_each_doubt_is_about():
    found = upload("pictures", "ruzzle-110px.png")["boggle"]
    assert found["doubts"][0] == {"place": 1, "others": [], "about": "multiplier"}
    assert [note.startswith("The tiles' values") for note in found["notes"]] == [True]


def test_a_grid_game_given_to_a_game_of_alphabear_is_named():
    assert "of a grid game" in upload("screenshots", "badge-2x.png")["error"]


def test_only_a_picture_without_a_board_is_refused_as_having_none():
    app = create_app(Access(frozenset({"127.0.0.1"}), 8642, ""))
    client = TestClient(app, "http://127.0.0.1:8642")
    blank = b"P6 200 200 255\n" + bytes([240]) * 200 * 200 * 3
    refused, damaged = (client.post("/api/pictures", content=x) for x in (blank, b"\x89PNG\r\n"))
    assert (refused.status_code, refused.json()["no_board"]) == (400, True)
    assert (damaged.status_code, [*damaged.json()]) == (400, ["error"])
