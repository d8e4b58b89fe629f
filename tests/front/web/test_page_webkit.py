"""A game in the app under WebKit, the engine of every browser on an iPhone."""

import base64
import os
import socket
import subprocess
import time

import httpx
import pytest
from painter import screenshot

PATIENCE = 90  # seconds


def waited_for(ask):
    end = time.monotonic() + PATIENCE
    while not (answer := ask()):
        assert time.monotonic() < end
        time.sleep(0.1)
    return answer


class WebKit:
    """Playwright drives only its own build of WebKit, so this speaks WebDriver."""

    def __init__(self, client):
        self._client = client
        made = client.post("/session", json={"capabilities": {}}).raise_for_status()
        self.session = f"/session/{made.json()['value']['sessionId']}"

    def send(self, path, **body):
        answer = self._client.post(self.session + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def run(self, script, *given):
        return self.send("/execute/sync", script=script, args=given)

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0])?.textContent ?? ''", selector)

    def press(self, label):
        """Once that button is there, and awake."""
        script = """const found = [...document.querySelectorAll("main button:enabled")].find(
            (x) => x.textContent.startsWith(arguments[0]));
            if (found) setTimeout(() => found.click(), 600);
            return !!found;"""
        waited_for(lambda: self.run(script, label))

    def paste(self, picture):
        script = """const bytes = Uint8Array.from(atob(arguments[0]), (x) => x.charCodeAt(0));
            const clipboardData = { files: [new File([bytes], "shot.png")] };
            dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));"""
        self.run(script, base64.b64encode(picture).decode())


@pytest.fixture
def display():
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(display):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = ["WebKitWebDriver", f"--port={port}"]
    retrying = httpx.HTTPTransport(retries=6)
    with (
        subprocess.Popen(command, env=os.environ | {"DISPLAY": display}) as driver,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, transport=retrying) as client,
    ):
        try:
            yield (browser := WebKit(client))
            client.delete(browser.session)
        finally:
            driver.terminate()


def test_a_game_from_screenshots_outlasts_a_reload_and_ends_proved(webkit, host):
    webkit.send("/url", url=f"{host[1]}#/alphabear")
    waited_for(lambda: webkit.text(".picture-buttons"))
    webkit.paste(screenshot(["? ? ?", "C3 A3 T3"]))
    webkit.press("Start")
    assert waited_for(lambda: webkit.text("#advice h2")) in ("CAT", "ACT")
    webkit.paste(screenshot(["D4 O4 G4", "@ @ @"]))
    waited_for(lambda: "You played" in webkit.text("#news"))
    waited_for(lambda: webkit.run("return caches.match('snapshot').then(Boolean)"))
    webkit.send("/refresh")  # so Python goes on from its snapshot
    assert "Proved best" in waited_for(lambda: webkit.text("#plan"))
    assert webkit.text("#advice h2") in ("DOG", "GOD")
    webkit.press("Played")
    waited_for(lambda: webkit.text("#over"))
    webkit.run("location.hash = '#/games'")
    assert "2 words" in waited_for(lambda: webkit.text("ul.lines"))
