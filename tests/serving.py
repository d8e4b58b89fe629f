"""A real server, a file host and a real browser, for the page's tests and its benchmark."""

import os
import re
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
BROWSERS = "chromium-headless-shell", "chromium", "chromium-browser"  # the quickest first
CHROMIUM = next(filter(None, map(shutil.which, BROWSERS)), None)

# Starts a game through the page's own transport, and takes at most so many looks that are due.
ADVISE = """async ([board, most]) => {
    const api = await import(new URL("api.js", document.querySelector("[rel=icon]").href));
    const path = `/games/${api.newId()}`;
    await api.call("PUT", path, { board });
    let advice = { next_look: "due" };
    const [start, { signal }] = [performance.now(), new AbortController()];
    for (let looks = 1; looks <= most && advice.next_look === "due"; looks += 1) {
        await api.follow(`${path}/advice?looks=${looks}`, signal, (update) => {
            advice = update.advice ?? advice;
        });
    }
    return { seconds: (performance.now() - start) / 1000, advice };
}"""


@contextmanager
def served(*options):
    """The process, and its address."""
    command = [sys.executable, "-m", "wordplan", "serve", "--no-browser", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield process, re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.kill()


def built_app():
    folder = Path(os.environ.get("WORDPLAN_APP", Path(__file__).parent.parent / "build" / "app"))
    assert (folder / "index.html").exists(), f"build the app first: tools/build-app {folder}"
    return folder


class FileHost(SimpleHTTPRequestHandler):
    """The plainest of hosts: the site is under a path, and nothing is compressed or kept."""

    PATH = "/some/where/"

    def translate_path(self, path):
        self.server.asked.append(path)
        while self.server.holding and self.server.holding in path:
            time.sleep(0.05)
        inside = path.startswith(self.PATH) and (self.server.lacking or "\0") not in path
        return super().translate_path(path.removeprefix(self.PATH) if inside else "nowhere")

    def log_message(self, *_):
        pass


class _Host(ThreadingHTTPServer):
    request_queue_size = 100
    holding = lacking = None  # a piece of the paths that it keeps waiting, and that it has not

    def stop(self):
        self.holding = None
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A tab may close in the middle of a download."""


@contextmanager
def hosted(folder):
    """The file server, which lists what it was `asked` for and can `stop`; and its address."""
    host = _Host(("127.0.0.1", 0), partial(FileHost, directory=folder))
    host.asked = []
    threading.Thread(target=host.serve_forever, args=[0.05]).start()
    try:
        yield host, f"http://127.0.0.1:{host.server_port}{FileHost.PATH}"
    finally:
        host.stop()


@contextmanager
def chromium(*options):
    from playwright.sync_api import sync_playwright

    assert CHROMIUM, "install Chromium to test the page"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=options)


def picture_file(data):
    return {"name": "shot.png", "mimeType": "image/png", "buffer": data}
