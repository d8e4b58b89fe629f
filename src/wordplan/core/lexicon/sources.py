"""The files that a word list comes from."""

import re
from pathlib import Path

from wordplan.core.errors import InputError
from wordplan.core.files import naming, read_bytes
from wordplan.core.games import PACKAGE

MAX_LIST_BYTES = 256 << 20
MAX_WORDS = 10_000_000

ListFiles = list[tuple[Path, bytes]]  # each with its content


def shipped(name: str) -> Path:
    """Find a file of wordlists/: in the package when installed, beside src/ in a checkout."""
    installed = PACKAGE / "wordlists" / name
    return installed if installed.exists() else PACKAGE.parent.parent / "wordlists" / name


def read_sources(path: Path) -> ListFiles:
    """Read a list's file, or those of its folder, and the .aff beside any .dic."""
    with naming(path):
        files = _lists_in(path) if path.is_dir() else [path]
        files += [aff for file in files if (aff := affix_file(file)) and aff not in files]
        if sum(file.stat().st_size for file in files) > MAX_LIST_BYTES:
            raise InputError(f"{path}: larger than the limit of {MAX_LIST_BYTES >> 20} MB")
    return [(file, read_bytes(file, MAX_LIST_BYTES)) for file in files]


def kind_of(path: Path) -> str:
    """Give a file's suffix, less any .gz."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def affix_file(path: Path) -> Path | None:
    """Find the .aff file beside a hunspell .dic file, if there is one."""
    if kind_of(path) != ".dic":
        return None
    stem = re.sub(r"(?i)\.dic(\.gz)?$", "", path.name)
    beside = (path.with_name(stem + suffix) for suffix in (".aff", ".AFF", ".aff.gz"))
    return next(filter(Path.is_file, beside), None)


def _lists_in(folder: Path) -> list[Path]:
    """Pick a folder's .txt files, so that a README or licence is not read; failing that, all."""
    files = sorted(f for f in folder.iterdir() if f.is_file() and not f.name.startswith("."))
    texts = [file for file in files if kind_of(file) == ".txt"]
    if hunspell := list(filter(affix_file, files)):  # which comes with a README.txt
        return hunspell + [f for f in texts if not re.search("(?i)readme|licen|copying", f.name)]
    return texts or files


def lines(text: str) -> list[str]:
    """List a text's entries, without comments, or a spreadsheet's quotes and empty columns."""
    return [e for line in text.splitlines() if (e := line.partition("#")[0].strip().strip('",;\t'))]
