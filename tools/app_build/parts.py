"""Python and all that it reads, as the few large files that front/page/workers/python.js unpacks.

Each part changes at its own pace, so an update fetches only some. A game's `data/` folder is a part
of its own, which is fetched only once that game is opened.
"""

import gzip
import io
import json
import marshal
import re
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from tempfile import TemporaryDirectory

from app_build import kernel
from app_build.fetching import app_packages, build_packages, node_packages
from app_build.steps import HERE, PACKAGE, ROOT, Files, digest, files_in, run, under, write

INSTALLED, CACHE = "/lib/python3.14/site-packages", "/app/cache"
# NumPy has to be told that its docstrings are gone.
ENVIRONMENT = {"WORDPLAN_CACHE_DIR": CACHE, "PYTHONOPTIMIZE": "2"}
UNUSED_LIBRARY = (  # prepare.js fails if one of our modules imports any
    r"(_pydatetime|_pyio|_pyrepl|argparse|bdb|c?[pP]rofile|compileall|doctest|email|ftplib|http"
    r"|imaplib|mailbox|modulefinder|netrc|optparse|pdb|pickletools|plistlib|poplib|pstats|pyclbr"
    r"|pydoc|smtplib|socketserver|sqlite3|tabnanny|tarfile|tomllib|trace|tracemalloc|unittest"
    r"|urllib/(request|robotparser)|html/parser|wave|wsgiref|xml|xmlrpc|zipapp)\b"
)
UNUSED_PACKAGES = (
    r"bin/|.*\.dist-info/|.*(/tests/|_tests\.|/include/|/_examples/)|.*\.(pyi|pxd|a)$"
    r"|numpy/(f2py|testing|_pyinstaller)/"
)
UNUSED_OURS = (
    r"(front/cli|core/terminal|research|\w+/(commands|views|page))\b|\w+/data/|__main__"
    r"|(core|boggle/puzzles)/sheets|.*\.([ch]pp|pyi|so|pyd|woff|LICENSE)$"
)
WORD_FILES = "words.txt", "levels.tsv", "offensive.txt", "north-american.txt"


def parts() -> tuple[Files, Files]:
    """Make the parts. Also give the answers under /api/facts, which the page needs before them."""
    pyodide = node_packages() / "pyodide"
    packages = _compiled(_without(UNUSED_PACKAGES, files_in(app_packages())), optimize=2)
    ours = _compiled(_without(UNUSED_OURS, files_in(PACKAGE)), optimize=0)
    ours[f"_kernel/{kernel.NAME}"] = kernel.built_kernel(build_packages() / "nanobind")
    words = {name: (ROOT / "wordlists" / name).read_bytes() for name in WORD_FILES}
    by_name = {
        "python": _python(pyodide),
        "packages": under(INSTALLED, packages),
        "wordplan": under(f"{INSTALLED}/wordplan", ours),
        "words": under(f"{INSTALLED}/wordplan/wordlists", words),
    }
    everything = {name: x for files in by_name.values() for name, x in files.items()}
    cache, facts = _prepared(everything, pyodide)
    by_name["words"] |= under(CACHE, cache)
    return {f"parts/{name}-{digest(x)}.bin": _archive(x) for name, x in by_name.items()}, facts


def data_parts() -> dict[str, tuple[str, bytes]]:
    """Make a part of each game's data, and give its path and content under the game's folder."""
    made = {}
    for folder in sorted(PACKAGE.glob("*/data")):
        game, data = folder.parent.name, _without(r".*\.LICENSE$", files_in(folder))
        files = under(f"{INSTALLED}/wordplan/{game}/data", data)
        made[game] = f"parts/data/{game}-{digest(files)}.bin", _archive(files)
    return made


def _python(pyodide: Path) -> Files:
    """Gather the interpreter, and as much of its standard library as the app uses."""
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as source:
        library = {name: source.read(name) for name in source.namelist() if name[-1] != "/"}
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as target:
        for name, content in _compiled(_without(UNUSED_LIBRARY, library), optimize=2).items():
            target.writestr(zipfile.ZipInfo(name), content)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "python_stdlib.zip": zipped.getvalue(),
        "pyodide-lock.json": json.dumps(lock).encode(),
        "environment.json": json.dumps(ENVIRONMENT).encode(),
    }


def _without(pattern: str, files: Files) -> Files:
    return {name: content for name, content in files.items() if not re.match(pattern, name)}


def _compiled(files: Files, optimize: int) -> Files:
    """Replace each module by its bytecode, since compiling them would be most of a phone's wait."""

    def bytecode(name: str) -> bytes:
        code = compile(files[name], name, "exec", dont_inherit=True, optimize=optimize)
        return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)

    modules = {f"{name}c": bytecode(name) for name in files if name.endswith(".py")}
    return modules | _without(r".*\.py$", files)


def _prepared(files: Files, pyodide: Path) -> tuple[Files, Files]:
    """Run the app once without any game's data, to show that it can. Give its cache and facts."""
    with TemporaryDirectory() as folder:
        write(Path(folder), {name.lstrip("/"): content for name, content in files.items()})
        (cache := Path(folder + CACHE)).mkdir(parents=True)
        environment = json.dumps(ENVIRONMENT)
        native = f"{INSTALLED}/wordplan/_kernel/{kernel.NAME}"
        later = json.dumps([data.parent.name for data in PACKAGE.glob("*/data")])
        given = pyodide, environment, later, folder, native, INSTALLED, CACHE
        facts = json.loads(run("node", HERE / "prepare.js", *given))
        return files_in(cache), {f"api{path}": text.encode() for path, text in facts.items()}


def _archive(files: Files) -> bytes:
    """Pack files as a line of JSON with their sizes, then their contents, all gzipped."""
    sizes = json.dumps({name: len(content) for name, content in files.items()})
    return gzip.compress(b"".join([f"{sizes}\n".encode(), *files.values()]), mtime=0)
