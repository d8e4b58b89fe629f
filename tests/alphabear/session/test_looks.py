"""A slow processor gets the same answers: all that the page asks is measured in work."""

import itertools
import json
import time

import pytest
from support import cases

from wordplan.alphabear.session import advice
from wordplan.core.lexicon.personal import PlayerWords, load_shipped
from wordplan.core.routing import Call, as_json
from wordplan.core.store import MemoryStore
from wordplan.front.web.routes import find

GAME = f"/games/{'a' * 16}"
HIDDEN = {"board": ["? ? ? ?", "? S3 T2 A4", "R4 E1 I3 ?"], "target": 90}
HARD = next(case for case in cases("endgames") if case["size"] == 40)["position"]
ALPHABEAR_1 = {"board": ["@ @ @ # U9", "E3 D3 E3 # @", "@ # W1 @ @", "@ @ J10 @ @"]}


class StopAfter:
    def __init__(self, polls):
        self.polls = polls

    def is_set(self):
        self.polls -= 1
        return self.polls < 0


@pytest.fixture(scope="module")
def words():
    return PlayerWords(MemoryStore(), load_shipped)


def ask(words, method, path, body=None, polls=float("inf"), **query):
    """The lines of a stream, but for those on its progress; or else the reply."""
    (route, parts), lines = find(method, path, 0), []
    call = Call(words, StopAfter(polls), lambda line: lines.append(json.loads(as_json(line))))
    reply = route.answer(call, parts | query, json.dumps(body or {}).encode())
    assert reply.status < 300, reply.content
    return [line for line in lines if "progress" not in line] or json.loads(reply.content)


def begin(words, position):
    words.store.files.clear()
    return ask(words, "PUT", GAME, {"board": json.dumps(position)})


def look(words, looks, **more):
    return ask(words, "GET", f"{GAME}/advice", looks=str(looks), **more)[0]["advice"]


def slowly(monkeypatch, answers):
    """Give the answers where each look at the clock finds a minute gone."""
    with monkeypatch.context() as patch:
        patch.setattr(time, "monotonic", itertools.count(step=60).__next__)
        return answers()


@pytest.mark.parametrize(
    ("position", "word"), [(HIDDEN, "at"), (ALPHABEAR_1 | {"game": "alphabear1"}, "due")]
)
def test_a_slow_processor_gives_the_same_answers(words, monkeypatch, position, word):
    def answers():
        revision = begin(words, position)["revision"]
        found = [look(words, 1), ask(words, "GET", f"{GAME}/hint", step="4")]
        move = {"do": "spell", "word": word}
        ask(words, "POST", f"{GAME}/moves", {"revision": revision, "move": move})
        return [*found, ask(words, "GET", f"{GAME}/review")]

    first, *_ = slow = slowly(monkeypatch, answers)
    assert slow == answers()
    assert first["proved"] or first["offers"][0]["win_chance"].endswith("%")


def test_the_planner_plays_the_same_practice_game_on_a_slow_processor(words, monkeypatch):
    def ending():
        words.store.files.clear()
        game = ask(words, "PUT", f"{GAME}/practice", {"level": "4x4", "seed": 3})
        ask(words, "POST", f"{GAME}/moves", {"revision": game["revision"], "move": {"do": "end"}})
        return look(words, 1)

    assert slowly(monkeypatch, ending) == (usual := ending())
    assert usual["planner_words"]


@pytest.mark.parametrize("position", [HIDDEN, HARD])
def test_looks_go_on_until_the_answer_is_known_however_they_are_stopped(
    words, monkeypatch, position
):
    monkeypatch.setattr(advice, "LOOKS", (0.001, 0.25, 1, 2))
    begin(words, position)
    first = look(words, 1)
    assert (first["proved"], first["next_look"]) == (False, "due")
    assert {offer["clear_chance"] for offer in first["offers"]} == {""}  # and never "?"
    assert look(words, 2, polls=20) == first
    last = look(words, 2)
    assert (last["looks"], last["next_look"]) == (2, None)
    assert last["proved"] or all(offer["clear_chance"] for offer in last["offers"])
    begin(words, position)
    assert ask(words, "GET", f"{GAME}/hint", step="4")[0]["hint"]["offer"] == last["offers"][0]


def test_advice_that_was_given_its_seconds_is_given_again(words):
    begin(words, HIDDEN)
    timed = look(words, 1, seconds="0.0001")
    assert (timed["next_look"], look(words, 1)) == ("due", timed)


def test_a_later_look_keeps_a_plan_that_it_does_not_beat(words):
    begin(words, {"tiles": "C3 A3 T3"})
    given, (file,) = look(words, 1), words.store.listing("advice")
    other, turn = {"cat": "act", "act": "cat"}[given["turns"][0]["word"]], given["turns"][0]
    turn |= {"word": other, "tiles": ["cat".index(letter) for letter in other]}
    (key,) = json.loads(words.store.read(file))
    unproved = given | {"proved": False, "next_look": "due"}
    words.store.files[file] = json.dumps({key: unproved}).encode()
    later = look(words, 2)
    assert (later["offers"][0]["word"], later["proved"]) == (other.upper(), True)
