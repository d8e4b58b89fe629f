"""The files a word list comes from: text, a folder of texts, or a BerkeleyDB database."""

from collections.abc import Iterator
from pathlib import Path

from wordplan.lexicon import berkeley
from wordplan.support.errors import located
from wordplan.support.files import decode, naming, read_bytes

MAX_LIST_BYTES = 256 << 20
_PREFIX_MARKS = (b"0", b"")

Sources = list[tuple[Path, bytes]]


def shipped(name: str) -> Path:
    """A file of wordlists/: inside the package when installed, beside src/ in a checkout."""
    package = Path(__file__).parent.parent
    installed = package / "wordlists" / name
    return installed if installed.exists() else package.parent.parent / "wordlists" / name


def read_sources(path: Path) -> Sources:
    with naming(path):
        files = _lists_in(path) if path.is_dir() else [path]
    return [(file, read_bytes(file, MAX_LIST_BYTES)) for file in files]


def _lists_in(folder: Path) -> list[Path]:
    """The folder's .txt files, so that a README or licence is not read; failing that, all."""
    files = sorted(f for f in folder.iterdir() if f.is_file() and not f.name.startswith("."))
    return [file for file in files if file.suffix.lower() == ".txt"] or files


def entries(sources: Sources) -> Iterator[str]:
    for path, data in sources:
        with located(path):
            found = _database_words(data) if berkeley.is_database(data) else lines(decode(data))
        yield from found


def lines(text: str) -> list[str]:
    """Entries without comments, blank lines, or a spreadsheet's quotes and empty columns."""
    return [e for line in text.splitlines() if (e := line.partition("#")[0].strip().strip('",;\t'))]


def _database_words(data: bytes) -> list[str]:
    """The keys, less those whose value marks a prefix. C programs end both with a NUL."""
    return [
        decode(key.rstrip(b"\0"))
        for key, value in berkeley.records(data)
        if value.rstrip(b"\0") not in _PREFIX_MARKS
    ]
