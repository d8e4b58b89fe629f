"""Compiles the C++ that depends on the platform for those that the tests do not run on."""

import os
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import nanobind

ROOT = Path(__file__).resolve().parent.parent
KERNEL = Path("src/wordplan/_kernel")
HEADERS = ROOT / "build" / "cross-python"  # a fixed place, so that zig's cache applies
TARGETS = ("aarch64-macos", "x86_64-windows-gnu")  # a test builds the scorer for ARM Linux
FLAGS = ("-std=c++20", "-O0", "-g0", "-fno-sanitize=undefined", "-Wno-nullability-completeness")

# This Python's pyconfig.h describes this machine. Its other headers need only these facts.
PYCONFIG = """\
#define SIZEOF_INT __SIZEOF_INT__
#define SIZEOF_LONG __SIZEOF_LONG__
#define SIZEOF_LONG_LONG __SIZEOF_LONG_LONG__
#define SIZEOF_SIZE_T __SIZEOF_SIZE_T__
#define SIZEOF_VOID_P __SIZEOF_POINTER__
#define SIZEOF_WCHAR_T __SIZEOF_WCHAR_T__
#define HAVE_SSIZE_T 1
#define HAVE_WCHAR_H 1
#include <sys/types.h>
#ifdef _WIN32
#define NT_THREADS 1
#else
#define HAVE_PTHREAD_H 1
#define HAVE_UNISTD_H 1
#endif
"""


def copy_python_headers() -> None:
    shutil.rmtree(HEADERS, ignore_errors=True)
    shutil.copytree(sysconfig.get_path("include"), HEADERS)
    (HEADERS / "pyconfig.h").write_text(PYCONFIG)


def compiles(job: tuple[Path, str]) -> bool:
    source, target = job
    command = [sys.executable, "-m", "ziglang", "c++", "-target", target, *FLAGS, f"-I{KERNEL}"]
    command += ["-isystem", str(HEADERS), "-isystem", nanobind.include_dir(), "-c", str(source)]
    with TemporaryDirectory() as folder:
        command += ["-o", str(Path(folder, "out.o"))]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        print(f"{source} does not compile for {target}:\n{done.stderr}", file=sys.stderr)
    return not done.returncode


def depends_on_platform(source: Path) -> bool:
    """Say whether a source has parts for some platforms. The app's Clang compiles the rest."""
    return "\n#if" in (ROOT / source).read_text("utf-8")


def main() -> int:
    copy_python_headers()
    sources = sorted(path.relative_to(ROOT) for path in (ROOT / KERNEL.parent).rglob("*.cpp"))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(compiles, product(filter(depends_on_platform, sources), TARGETS)))
    print(f"{sum(results)} of {len(results)} compiled, for {', '.join(TARGETS)}")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
