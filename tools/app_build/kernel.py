"""The C++ kernel as a WebAssembly module that Pyodide can import."""

import os
import re
import shutil
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from app_build.steps import PACKAGE, WORK, digest, files_in, run

NAME = "_native.cpython-314-wasm32-emscripten.so"
SOURCES = PACKAGE / "_kernel"
# As Pyodide itself is built, and with SIMD, which every browser that runs it has.
TARGET = "-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm", "-msimd128"
OPTIONS = "-std=c++20", "-O3", "-DNDEBUG", "-fvisibility=hidden", "-fno-strict-aliasing"
# -O0 skips only Binaryen, which in this Emscripten is too old for the module.
LINKING = "-O0", "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit__native", "-Wl,--strip-all"
FOUR_BYTES = "SIZEOF_(?:LONG|SIZE_T|VOID_P|UINTPTR_T|PTHREAD_T)|ALIGNOF_(?:LONG|SIZE_T)"


def built_kernel(nanobind: Path) -> bytes:
    """Give the compiled kernel, and build it again only if a source has changed."""
    inputs = files_in(PACKAGE, "*.[ch]pp") | files_in(nanobind, "*.h")
    folder = WORK / "kernel"
    module = folder / f"{digest(inputs | {'': Path(__file__).read_bytes()})}.so"
    if module.exists():
        return module.read_bytes()
    shutil.rmtree(folder, ignore_errors=True)
    includes = SOURCES, nanobind / "include", nanobind / "ext/robin_map/include"
    options = *TARGET, *OPTIONS, *(f"-I{x}" for x in (*includes, _python_headers(folder)))

    def compiled(source: Path) -> Path:
        target = folder / f"{'-'.join(source.parts[-3:])}.o"
        run("em++", *options, "-c", source, "-o", target)
        return target

    sources = [nanobind / "src/nb_combined.cpp", *sorted(PACKAGE.rglob("*.cpp"))]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = [*pool.map(compiled, sources)]
    run("em++", *TARGET, *LINKING, *objects, "-o", folder / "linked.wasm")
    return (folder / "linked.wasm").rename(module).read_bytes()


def _python_headers(folder: Path) -> Path:
    """Copy this Python's headers, and set them for a 32-bit machine that is not x86."""
    headers = shutil.copytree(sysconfig.get_path("include"), folder / "python")
    config = Path(sysconfig.get_config_h_filename()).read_text()
    config = re.sub(rf"(#define (?:{FOUR_BYTES})) 8", r"\1 4", config)
    config = re.sub(r"#define HAVE_GCC_(ASM_FOR_\w+|UINT128_T) 1", "", config)
    (headers / "pyconfig.h").write_text(config)
    return headers
