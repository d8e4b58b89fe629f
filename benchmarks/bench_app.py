"""The built app in Chromium, beside the server on the same requests. It needs Linux."""

import gzip
import json
import os
import random
import re
import signal
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from unittest.mock import patch

from measure import ROOT, header, known, row
from strands_puzzles import split

sys.path.append(str(ROOT / "tests"))
import painter
from serving import ADVISE, PHONE, built_app, chromium, hosted, picture_file, served
from tapping import advised, api, installed, tap

from wordplan.alphabear.routes.boards import EXAMPLE
from wordplan.alphabear.session.advice import LOOKS

# The seconds that the browser runs between two pauses. Shorter runs waste much time in waking up.
SLICE = 0.02


def app() -> None:
    files = [path.read_bytes() for path in built_app().rglob("*") if path.is_file()]
    print(f"{sum(min(len(x), len(gzip.compress(x))) for x in files) / 1e6:.1f} MB gzipped\n")
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, WORDPLAN_CONFIG_DIR=folder),
        served() as (_, server),
        hosted(built_app()) as (_, site),
    ):
        columns = [_figures(server, 1), _figures(site, 1), _figures(site, 4)]
    header("", "The server", "The app", "The app, slowed four times")
    for name in columns[1]:
        row(name, *(column.get(name, "") for column in columns))


def _figures(address: str, slowdown: int) -> dict[str, str]:
    """Slowed, it takes a sample of the proofs and puzzles, and leaves out the hard boards."""
    with chromium() as browser, browser.new_context(**PHONE) as phone:
        processes = browser.new_browser_cdp_session()

        def listed() -> list[dict]:
            return processes.send("SystemInfo.getProcessInfo")["processInfo"]

        tab, figures = _reopened(phone, address, lambda: _slowed(listed(), slowdown))
        with _slowed(listed(), slowdown):
            figures["Screenshot to advice"] = f"{_screenshots(tab):.2f} s"
            for name, cases in _endgames().items():
                figures[f"Proofs, {name}"] = _proofs(tab, cases[::slowdown])
            if "WORDPLAN_PUBLIC_DATA" in os.environ:
                figures["An answer in Strands"] = _strands(tab, 20 if slowdown == 1 else 5)
        figures["The tab's peak memory"] = f"{_peak(listed())} MB"
        if slowdown == 1 and tab.locator("#build").count():
            for board in _too_large():
                assert tab.evaluate(ADVISE, [json.dumps(board), 2])["advice"]["plan"]
            figures["and after two looks at each of two hard boards"] = f"{_peak(listed())} MB"
        figures["of which the browser's own code"] = f"{_peak(listed(), 'RssFile')} MB"
    return figures


def _reopened(phone, address: str, slowed) -> tuple[object, dict[str, str]]:
    """Begins a game and opens it again in new tabs. Gives the last of them, and the waits."""
    (tab := phone.new_page()).goto(f"{address}#/alphabear")  # which installs the app
    tap(tab, "Try an example")
    tab.locator(".dock .primary").evaluate("start => start.click()")
    advised(tab)
    if tab.locator("#build").count():
        installed(tab)
    game, shown, fresh = tab.url, [], []
    for _ in range(3):
        tab.close()
        tab = phone.new_page()
        tab.goto(f"{address}manifest.json")  # so that the tab has its process
        with slowed():
            start = time.perf_counter()
            tab.goto(game)
            tab.wait_for_function("() => document.querySelector('#advice')")
            shown.append(time.perf_counter() - start)
            tab.evaluate(ADVISE, [EXAMPLE, 1])
            fresh.append(time.perf_counter() - start)
    return tab, {
        "Opened again, to the saved game and its advice": f"{median(shown):.1f} s",
        "and to the first advice on a new board": f"{median(fresh):.1f} s",
    }


def _proofs(tab, positions: list[dict]) -> str:
    """With the looks that the page takes by itself."""
    answers = [tab.evaluate(ADVISE, [json.dumps(one), len(LOOKS)]) for one in positions]
    proved = sum(answer["advice"]["proved"] for answer in answers)
    return f"{proved} of {len(answers)} in {sum(answer['seconds'] for answer in answers):.1f} s"


def _strands(tab, count: int) -> str:
    """The median and the longest wait for an answer, on puzzles that were fitted on."""
    fitted, _ = split(Path(os.environ["WORDPLAN_PUBLIC_DATA"], "strands", "puzzles.jsonl"))
    waits = []
    for puzzle in random.Random(0).sample(fitted, 1 + count):
        question = {"count": puzzle["count"], "clue": puzzle["clue"]}
        start = time.perf_counter()
        api(tab, "POST", "/ask/strands", board="/".join(puzzle["board"]), **question)
        waits.append(time.perf_counter() - start)
    first, *later = waits  # the first also fetches and loads the game's data
    return f"{median(later):.2f} s, at most {max(later):.1f} s; the first {first:.1f} s"


def _screenshots(tab) -> float:
    """The median time from choosing the file, with Start tapped at once."""
    waits = []
    for seed in range(3):
        shot = painter.screenshot(painter.random_rows(seed), size=(1080, 1920), seed=seed)
        tab.evaluate("location.hash = '#/alphabear'")
        tab.wait_for_selector(".picture-buttons")
        start = time.perf_counter()
        tab.locator("input[type=file]").set_input_files(picture_file(shot))
        tab.wait_for_function("() => document.querySelector('.dock .primary')").evaluate(
            "start => start.click()"
        )
        tab.wait_for_function("() => document.querySelector('#advice')")
        waits.append(time.perf_counter() - start)
    return median(waits)


def _endgames() -> dict[str, list[dict]]:
    return {
        "25 and 40 tiles": [case["position"] for case in known("endgames", 25, 40)],
        "three bears": [case["position"] for case in known("three-bears")],
    }


def _too_large() -> list[dict]:
    """Boards whose proofs would take more memory than a phone has."""
    rng, letters = random.Random(0), "eeeeaaaiiioonnrrttllssudgbcmpfhy"

    def rows(side: int) -> list[str]:
        cells = [f"{rng.choice(letters)}{rng.randint(2, 2 * side)}" for _ in range(side * side)]
        return [" ".join(cells[at : at + side]) for at in range(0, len(cells), side)]

    return [
        {"board": rows(9), "bears": ["due shave +5", "due rotin x2", "due cluded +9"]},
        {"board": rows(12)},
    ]


def _peak(processes: list[dict], measure: str = "VmHWM") -> int:
    """Of the largest renderer, which is the tab with its worker."""
    files = [Path(f"/proc/{x['id']}/status") for x in processes if x["type"] == "renderer"]
    return max(int(re.findall(rf"{measure}:\s*(\d+)", x.read_text())[0]) for x in files) >> 10


@contextmanager
def _slowed(processes: list[dict], times: int):
    """Pauses our browser for most of the time. Chromium's own throttle leaves workers alone."""
    done = threading.Event()

    def send(sign: int) -> None:
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process["id"], sign)

    def stutter() -> None:
        while times > 1 and not done.is_set():
            start = time.perf_counter()
            time.sleep(SLICE)
            ran = time.perf_counter() - start
            send(signal.SIGSTOP)
            time.sleep(ran * (times - 1))
            send(signal.SIGCONT)

    (thread := threading.Thread(target=stutter)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()
