"""The files a word list comes from: text, a folder of texts, or a BerkeleyDB hash."""

import io
from collections.abc import Iterator
from pathlib import Path

from wordplan.support.errors import InputError, located
from wordplan.support.files import decode, naming, read_bytes

MAX_LIST_BYTES = 256 << 20
_HASH_MAGIC = (b"\x61\x15\x06\x00", b"\x00\x06\x15\x61")
_HASH_PAGES = (2, 13)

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
            found = _hash_entries(data) if data[12:16] in _HASH_MAGIC else lines(decode(data))
        yield from found


def lines(text: str) -> list[str]:
    """Entries without comments, blank lines, or a spreadsheet's quotes and empty columns."""
    return [e for line in text.splitlines() if (e := line.partition("#")[0].strip().strip('",;\t'))]


def _hash_entries(data: bytes) -> list[str]:
    """The keys of a BerkeleyDB hash, less those with the value 0, which mark prefixes."""
    try:
        from dissect.database.bsd.db import DB
    except ImportError:
        raise InputError(
            "reading a BerkeleyDB dictionary needs the 'berkeleydb' extra: "
            'in the wordplan folder, run pip install ".[berkeleydb]"'
        ) from None
    try:
        # Page by page, because DB.records() fails on an empty bucket.
        database = DB(io.BytesIO(data))
        pages = map(database.page, range(1, database.meta.dbmeta.last_pgno + 1))
        items = [
            bytes(item).rstrip(b"\0")
            for page in pages
            if page.type in _HASH_PAGES and page.header.entries
            for _, item in page.entries()
        ]
    except (EOFError, IndexError, NotImplementedError, TypeError, ValueError):
        raise InputError("a damaged or unsupported BerkeleyDB file") from None
    return [decode(key) for key, value in zip(items[::2], items[1::2]) if value not in (b"0", b"")]
