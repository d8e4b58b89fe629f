"""Every question gives the same JSON in the terminal, in Python, over HTTP and in the app."""

import json
from collections.abc import Callable
from runpy import run_path
from typing import NamedTuple

import pytest
from starlette.testclient import TestClient
from support import ROOT

import wordplan
from wordplan.front.web.app import create_app
from wordplan.front.web.guard import Access
from wordplan.front.web.routes import all_routes
from wordplan.front.web.worker import Worker


class Asked(NamedTuple):
    """One question as each front end takes it. Whatever is left out must default alike."""

    command: list[str]
    request: dict
    call: Callable


def games_samples():
    """Each game lists its own, in tests/GAME/asked.py."""
    files = sorted(ROOT.glob("tests/*/asked.py"))
    return [Asked(*one) for file in files for one in run_path(str(file))["SAMPLES"]]


SAMPLES = games_samples()


def test_every_question_has_a_sample():
    offered = {one.path for one in all_routes() if one.path.startswith("/ask/")}
    assert offered == {f"/ask/{one.command[0]}" for one in SAMPLES}


@pytest.mark.parametrize("asked", SAMPLES, ids=lambda asked: " ".join(asked.command))
def test_every_front_end_gives_the_same_answer(cli, asked):
    path, body = f"/ask/{asked.command[0]}", json.dumps(asked.request).encode()
    server = TestClient(create_app(Access(frozenset({"127.0.0.1"}), 80)), "http://127.0.0.1")
    in_app = Worker().answer("POST", path, body, len(body), lambda: False, print)
    answer = cli(*asked.command, "--json").json
    assert answer
    assert json.loads(json.dumps(asked.call(wordplan).to_json())) == answer
    assert server.post(f"/api{path}", content=body).json() == answer
    assert json.loads(in_app.content) == answer
