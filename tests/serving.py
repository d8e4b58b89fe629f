"""A real server and a real browser, for the page's tests and its benchmark."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def served(*options):
    """The process, and its address."""
    command = [sys.executable, "-m", "wordplan", "serve", "--no-browser", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield process, re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.kill()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


def picture_file(data):
    return {"name": "shot.png", "mimeType": "image/png", "buffer": data}
