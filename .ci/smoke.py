"""Use every runtime dependency through a real command. .ci/lowest runs this at their lowest."""

import json
import os
import re
import shlex
import subprocess
import sys
import tomllib
from contextlib import chdir
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from distributed import LocalCluster
from PIL import Image, ImageCms

ROOT = Path(__file__).resolve().parent.parent
WORDPLAN = Path(sys.executable).with_name("wordplan")
ENDGAME = 'alphabear "C2 A2 T1 S2" -d words.txt --json'
SWEEP = "research sweep --tiles 4 --slack 0-1 --samples 2 --vocabulary all -d words.txt"
FILES = {
    "words.txt": "at\ncat\ncats\n",
    "tiny.aff": "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n",
    "tiny.dic": "1\ncat/S\n",
}
# Each command, with a pattern that it must print.
COMMANDS = {
    "--help": "Alphabear:.*Letter Boxed:",
    "alphabear examples/endgame.json --optimal": "55 points.*Proved optimal",
    "alphabear examples/midgame.json --rollouts 8": "Expected total",
    **{
        f"{ENDGAME} --optimal --engine {engine}": f'"score": 7.*"proved_by": \\["{engine}"'
        for engine in ("search", "cpsat", "sat")
    },
    **{f"{ENDGAME} --engine {engine}": '"word": "cats"' for engine in ("backtrack", "greedy")},
    'alphabear "C1 A1 Z1" -d words.txt --proof proof': "wrote .*clearing.drat",
    **{
        f'research export "C2 A2 T1 S2" -d words.txt --out model.{suffix}': "wrote model"
        for suffix in ("wcnf", "mps", "pb")
    },
    "read profiled.webp --json": '"board"',
    "boggle examples/grid.png --json": '"words"',
    "boggle ca/ts -d tiny.dic": "CATS",
    "puzzle grid 4x4 planet stone --pdf sheet.pdf": "wrote sheet.pdf",
    "strands examples/strands.txt --count 8": "GARDENING +sure",
    "reject qat": "QAT",
    f"{SWEEP} --out local.csv --workers 2 --plot sweep.png": "4 of 4 rows",
}


def check_versions() -> None:
    """Fail if a declared bound is not what was installed, for then nothing would test it."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for group in project["dependencies"], *project["optional-dependencies"].values():
        for requirement in group:
            name, bound = re.fullmatch(r"([\w-]+).*>=(.+)", requirement).groups()
            installed = version(name)
            assert f"{installed}.".startswith(f"{bound}."), f"{requirement} gave {installed}"


def check(command: str, expected: str, **environment: str) -> None:
    """Fail unless the command succeeds and prints what is expected."""
    done = subprocess.run(
        [WORDPLAN, *shlex.split(command)],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env=os.environ | environment,
        timeout=120,
    )
    if done.returncode or not re.search(expected, done.stdout, re.DOTALL):
        sys.exit(f"{done.stdout}\nsmoke: `wordplan {command}` failed, or lacks {expected!r}")


def check_server() -> None:
    """Load the page, start a game and follow its advice. Only a networked machine shows the QR."""
    command = [WORDPLAN, "serve", "--lan", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            shown = ""
            while "Ctrl-C" not in shown and (line := server.stdout.readline()):
                shown += line
            assert "Ctrl-C" in shown and ("scan this" in shown) == ("█" in shown), shown
            address = re.search(r"http://127.0.0.1:\d+", shown)[0]
            browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
            assert b"<html" in browser.open(re.search(r"http://\S+", shown)[0], timeout=60).read()
            game = f"{address}/api/games/{'a' * 16}"
            board = json.dumps({"board": "C2 A2 T1 S2"}).encode()
            browser.open(Request(game, board, {"Content-Type": "application/json"}, method="PUT"))
            assert b'"offers"' in browser.open(f"{game}/advice", timeout=60).read()
        finally:
            server.kill()


def main() -> None:
    check_versions()
    with TemporaryDirectory() as folder, chdir(folder):
        os.environ.update(WORDPLAN_CONFIG_DIR=f"{folder}/own", WORDPLAN_CACHE_DIR=f"{folder}/cache")
        Path("examples").symlink_to(ROOT / "examples")
        for name, text in FILES.items():
            Path(name).write_text(text)
        profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
        Image.open("examples/screenshot.png").save("profiled.webp", icc_profile=profile, quality=95)
        for command, expected in COMMANDS.items():
            check(command, expected)
        check(f"{ENDGAME} --optimal", '"status": "optimal"', WORDPLAN_NO_KERNEL="1")
        # With no folders named, platformdirs chooses them: here, under a home of our own.
        unnamed = dict.fromkeys(["WORDPLAN_CONFIG_DIR", "WORDPLAN_CACHE_DIR"], "")
        unnamed |= {"HOME": folder, "XDG_CONFIG_HOME": "", "XDG_CACHE_HOME": ""}
        check(ENDGAME, '"word": "cats"', **unnamed)
        check_server()
        with LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address=None) as cluster:
            check(f"{SWEEP} --out dask.csv --scheduler {cluster.scheduler_address}", "4 of 4 rows")
    print("The lowest versions pass the smoke test.")


if __name__ == "__main__":
    main()
