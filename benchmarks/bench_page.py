"""The page, on a warm server. It needs Chromium, and Linux for the memory."""

import itertools
import json
import os
import random
import re
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from unittest.mock import patch

import httpx
from measure import ROOT, header, row

sys.path.append(str(ROOT / "tests"))
import painter
from serving import PHONE, chromium, picture_file, served

MOVES, EVERY = 1000, 200
LETTERS = "eeeeaaaiiioonnrrttllssudgbcmpfhy"


def page() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, WORDPLAN_CONFIG_DIR=folder),
        served() as (server, address),
    ):
        with chromium() as browser:
            _screenshots(browser.new_context(**PHONE).new_page(), address)
        with httpx.Client(base_url=f"{address}api", timeout=60, trust_env=False) as api:
            print()
            header("Moves", "Server's memory")
            for done, _ in enumerate(itertools.islice(_moves(api), MOVES + 1)):
                if done % EVERY == 0:
                    status = Path(f"/proc/{server.pid}/status").read_text()
                    kilobytes = int(re.findall(r"VmRSS:\s*(\d+)", status)[0])
                    row(f"{done:,}", f"{kilobytes >> 10} MB")


def _screenshots(tab, address: str) -> None:
    """The file is chosen, Start is tapped at once, and the advice is on the screen."""
    loads, waits = [], []
    for seed in range(21):
        shot = painter.screenshot(painter.random_rows(seed), size=(1080, 1920), seed=seed)
        tab.goto("about:blank")
        start = time.perf_counter()
        tab.goto(f"{address}#/")
        tab.wait_for_selector(".picture-buttons")
        loads.append(time.perf_counter() - start)
        start = time.perf_counter()
        tab.locator("input[type=file]").set_input_files(picture_file(shot))
        tab.wait_for_function("() => document.querySelector('.dock .primary')").evaluate(
            "start => start.click()"
        )
        tab.wait_for_function("() => document.querySelector('#advice')")
        waits.append(time.perf_counter() - start)
    header("In Chromium, 20 boards", "Median", "Slowest")
    for name, seconds in ("loading the page", loads), ("screenshot to advice on screen", waits):
        row(name, f"{median(seconds[1:]):.2f} s", f"{max(seconds[1:]):.2f} s")  # the first warms it


def _moves(api: httpx.Client):
    """Standard games, one after another. Yields after each word and its letters."""
    rng = random.Random(0)
    for number in itertools.count():
        path = f"/games/{number:016x}"
        game = api.put(path, json={"board": "7x7", "letters": " ".join(rng.choices(LETTERS, k=8))})
        game = game.raise_for_status().json()
        while offers := _advice(api, path)["offers"]:
            game = _move(api, game, do="play", turn=offers[0]["turn"])
            if game["asking"]:
                letters = " ".join(rng.choices(LETTERS, k=len(game["asking"])))
                game = _move(api, game, do="letters", letters=letters)
            yield


def _advice(api: httpx.Client, path: str) -> dict:
    return json.loads(api.get(f"{path}/advice?seconds=0.05").text.splitlines()[-1])["advice"]


def _move(api: httpx.Client, game: dict, **move: object) -> dict:
    change = {"revision": game["revision"], "move": move}
    return api.post(f"/games/{game['id']}/moves", json=change).raise_for_status().json()["game"]
