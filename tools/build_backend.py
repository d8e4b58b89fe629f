"""scikit-build-core, with one change: where there is no C++ compiler, build pure Python.

Its own `if.failed` override would also hide a compile error. CMakeLists.txt cannot make the choice
either, because without build tools CMake may find no generator, and so fail whatever the file says.
"""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from scikit_build_core import build
from scikit_build_core.build import *  # noqa: F403  (the hooks that do not change)

Settings = dict[str, list[str] | str]
Hook = Callable[[str, Settings | None, str | None], str]

_EMPTY_PROJECT = "cmake_minimum_required(VERSION 3.18...3.31)\nproject(probe LANGUAGES CXX)\n"
_PROBE = """
import json, sys
from scikit_build_core.build import build_wheel
build_wheel(sys.argv[1], json.loads(sys.argv[2]))
"""


def _has_compiler(settings: Settings) -> bool:
    """Asks CMake, in the same way as the real build, so that the two cannot disagree."""
    with TemporaryDirectory() as folder:
        Path(folder, "CMakeLists.txt").write_text(_EMPTY_PROJECT)
        probe: Settings = {"cmake.source-dir": folder, "build-dir": str(Path(folder, "build"))}
        # In its own process, so that its report of success does not bury the real error.
        command = [sys.executable, "-c", _PROBE, folder, json.dumps(settings | probe)]
        return subprocess.run(command, capture_output=True).returncode == 0


def _with_fallback(hook: Hook) -> Hook:
    def run(
        wheel_directory: str,
        config_settings: Settings | None = None,
        metadata_directory: str | None = None,
    ) -> str:
        settings = config_settings or {}
        try:
            return hook(wheel_directory, settings, metadata_directory)
        except SystemExit:
            if _has_compiler(settings):
                raise SystemExit(
                    "wordplan's C++ kernel did not build; the first error above says why.\n"
                    "To install without it, on the slow path, set WORDPLAN_NO_KERNEL=1 and retry."
                ) from None
        print("No C++ compiler was found, so wordplan will use the slow path.")
        # The metadata prepared earlier describes a compiled wheel, so it is not passed on.
        return hook(wheel_directory, settings | {"wheel.cmake": "false"}, None)

    return run


build_wheel = _with_fallback(build.build_wheel)
build_editable = _with_fallback(build.build_editable)
