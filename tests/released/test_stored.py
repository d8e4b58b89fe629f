"""A player's folder and its backup, as release 3242b88 wrote them, still open whole.

They hold games with bears, a change of team, practice, a word that awaits its letters, a bin, a
roster, words, a lesson and two kept reviews. answers.json has what that release showed of them,
but for each bear's points after the change of team, which it credited to the wrong bear.
"""

import json

import pytest
from support import CASES

from wordplan.alphabear.session.session import Session
from wordplan.front.web.worker import Worker

RELEASE = CASES / "release-3242b88"
ANSWERS = json.loads((RELEASE / "answers.json").read_text("utf-8"))
REVIEWS = [address for address in ANSWERS if address.endswith("/review")]
FILES = {
    file.relative_to(RELEASE / "folder").as_posix(): file.read_bytes()
    for file in (RELEASE / "folder").rglob("*.*")
}


def ask(worker, address, upload=b""):
    """Give a route's answer, or a stream's lines."""
    lines, method = [], "POST" if upload else "GET"
    reply = worker.answer(method, address, upload, len(upload), lambda: False, lines.append)
    assert reply.status == 200, reply
    text = "".join(lines) + reply.content.decode()
    return [*map(json.loads, text.splitlines())] if lines else json.loads(text)


def narrowed(now, was):
    """Leave out of an answer the keys that are newer than the release."""
    if isinstance(now, dict) and isinstance(was, dict):
        return {key: narrowed(now[key], was[key]) for key in now if key in was}
    if isinstance(now, list) and isinstance(was, list) and len(now) == len(was):
        return [*map(narrowed, now, was)]
    return now


# Undo no longer names a cell by numbers that the page does not show.
ANSWERS["/games/aaaaaaaaaaaaaaaa"]["undo"] = "the correction of a cell"


@pytest.fixture(scope="module")
def opened():
    (worker := Worker()).load([(name, content, 0) for name, content in FILES.items()])
    return worker


@pytest.fixture(scope="module")
def restored():
    answer = ask(worker := Worker(), "/backup", (RELEASE / "backup.json").read_bytes())
    assert (answer["news"], answer["left_out"]) == (
        "Restored 4 games, 3 bears, 1 lesson, 2 words. Put 1 game in the bin: “BEAR”.",
        [],
    )
    return worker


@pytest.mark.parametrize("source", ["opened", "restored"])
@pytest.mark.parametrize("address", [x for x in ANSWERS if x not in REVIEWS])
def test_everything_shows_as_it_did_and_a_game_keeps_its_revision(request, source, address):
    now = ask(request.getfixturevalue(source), address)
    if address.partition("?")[0] == "/games":
        now.sort(key=lambda line: line["id"])
    assert narrowed(now, ANSWERS[address]) == ANSWERS[address]


@pytest.mark.parametrize("address", REVIEWS)
def test_a_kept_review_is_not_worked_out_again(opened, address, monkeypatch):
    monkeypatch.delattr(Session, "review")
    assert narrowed(ask(opened, address), ANSWERS[address]) == ANSWERS[address]
    assert opened.changes() == []


def test_a_new_backup_has_the_same_files(opened):
    backup = ask(opened, "/backup")
    released = json.loads((RELEASE / "backup.json").read_text("utf-8"))
    assert (backup["version"], backup["damaged"]) == (released["version"], [])
    now, was = ({x: y["text"] for x, y in one["files"].items()} for one in (backup, released))
    assert now == was
