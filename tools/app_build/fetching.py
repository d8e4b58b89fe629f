"""Fetching the pinned packages, through pip and npm as the user has set them up."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from app_build.steps import HERE, WORK, digest, run, write

PLATFORM = "--platform", "pyemscripten_2026_0_wasm32", "--only-binary", ":all:"


def app_packages() -> Path:
    """Give the folder of the Python packages that the app ships."""
    return _pip("requirements.txt", *PLATFORM)


def build_packages() -> Path:
    """Give the folder of the Python packages that only the build needs."""
    return _pip("build-requirements.txt")


def node_packages() -> Path:
    def install(folder: Path) -> None:
        run("npm", "ci", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund")

    return _fetched(["package.json", "package-lock.json"], install) / "node_modules"


def _pip(requirements: str, *options: str) -> Path:
    def install(folder: Path) -> None:
        pip = sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile", *options
        run(*pip, "--requirement", folder / requirements, "--target", folder / "packages")

    return _fetched([requirements], install) / "packages"


def _fetched(lists: list[str], install: Callable[[Path], None]) -> Path:
    """Install what some lists of packages name, unless that was done for the same lists before."""
    files = {name: (HERE / name).read_bytes() for name in lists}
    folder = WORK / f"packages-{digest(files)}"
    if not (folder / "done").exists():
        shutil.rmtree(folder, ignore_errors=True)
        write(folder, files)
        install(folder)
        (folder / "done").touch()
    return folder
