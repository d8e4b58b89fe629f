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
from tapping import api

from wordplan.alphabear.routes.boards import EXAMPLE

SLICE = 0.002  # seconds that the browser runs between two pauses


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
    for name in columns[0]:
        row(name, *(column[name] for column in columns))


def _figures(address: str, slowdown: int) -> dict[str, str]:
    with chromium() as browser, browser.new_context(**PHONE) as phone:
        processes = browser.new_browser_cdp_session()

        def listed() -> list[dict]:
            return processes.send("SystemInfo.getProcessInfo")["processInfo"]

        _open(tab := phone.new_page(), address)  # the first visit, which installs the app
        if tab.locator("#build").count():
            tab.wait_for_function("() => navigator.serviceWorker.controller")
        openings = []
        for _ in range(3):
            tab.close()
            tab = phone.new_page()
            tab.goto(f"{address}manifest.json")  # so that the tab has its process
            with _slowed(listed(), slowdown):
                openings.append(_open(tab, address))
        figures = {"Opened again, to the first advice": f"{median(openings):.1f} s"}
        with _slowed(listed(), slowdown):
            figures["Screenshot to advice"] = f"{_screenshots(tab):.2f} s"
            for name, cases in _endgames().items():
                answers = [tab.evaluate(ADVISE, [json.dumps(case), 60]) for case in cases]
                proved = sum(answer["advice"]["proved"] for answer in answers)
                seconds = sum(answer["seconds"] for answer in answers)
                figures[f"Proofs, {name}"] = f"{proved} of {len(cases)} in {seconds:.1f} s"
        figures["The tab's peak memory"] = f"{_peak(listed())} MB"
        for board in _too_large():
            assert tab.evaluate(ADVISE, [json.dumps(board), 10])["advice"]["plan"]
        figures["and after 10 s on each of two hard boards"] = f"{_peak(listed())} MB"
        figures["of which the browser's own code"] = f"{_peak(listed(), 'RssFile')} MB"
        if "WORDPLAN_PUBLIC_DATA" in os.environ:
            with _slowed(listed(), slowdown):
                figures["An answer in Strands"] = _strands(tab)
    return figures


def _strands(tab) -> str:
    """The median and the longest wait for an answer, on 20 of the puzzles that were fitted on."""
    fitted, _ = split(Path(os.environ["WORDPLAN_PUBLIC_DATA"], "strands", "puzzles.jsonl"))
    waits = []
    for puzzle in random.Random(0).sample(fitted, 20):
        question = {"count": puzzle["count"], "clue": puzzle["clue"]}
        start = time.perf_counter()
        api(tab, "POST", "/ask/strands", board="/".join(puzzle["board"]), **question)
        waits.append(time.perf_counter() - start)
    return f"{median(waits):.2f} s, at most {max(waits):.1f} s"


def _open(tab, address: str) -> float:
    start = time.perf_counter()
    tab.goto(f"{address}#/")
    tab.evaluate(ADVISE, [EXAMPLE, 0.05])
    return time.perf_counter() - start


def _screenshots(tab) -> float:
    """The median time from choosing the file, with Start tapped at once."""
    waits = []
    for seed in range(5):
        shot = painter.screenshot(painter.random_rows(seed), size=(1080, 1920), seed=seed)
        tab.evaluate("location.hash = '#/'")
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
