"""The entries of a word list's file: text, JSON, hunspell or BerkeleyDB, gzipped or not."""

import gzip
import io
import re
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterator
from pathlib import Path

from wordplan.core.errors import InputError, located
from wordplan.core.files import decode, file_text, is_utf8
from wordplan.core.lexicon import berkeley, hunspell
from wordplan.core.lexicon.affix_file import MAX_RULES, encoding_of
from wordplan.core.lexicon.columns import read_table, word_column
from wordplan.core.lexicon.json_lists import is_json, json_entries
from wordplan.core.lexicon.sources import MAX_LIST_BYTES, MAX_WORDS, ListFiles, affix_file, kind_of
from wordplan.core.schema import parse_json

# Real lists unzip to under 20 times their size. Past this, the file only repeats itself.
MAX_EXPANSION = 100
ALWAYS_UNZIPPED_BYTES = 4 << 20  # so much more is allowed for all the files together
_BATCH = 1 << 18  # characters that are split into lines at a time
_READ = 2000  # characters of a line that are read: enough for the longest word and its count
_GZIP_MARK = b"\x1f\x8b"
_PREFIX_MARKS = (b"0", b"")  # a database's values for a key that only begins words
_LINE_END = re.compile(r"\r\n?|[\n\v\f\x1c-\x1e\x85\u2028\u2029]|\Z")  # as str.splitlines has them


def read_entries(sources: ListFiles, encoding: str | None = None) -> tuple[list[str], list[str]]:
    """Read the entries of all the files, and note what the user should know of how that went."""
    if sources and all(kind_of(path) == ".aff" for path, _ in sources):
        raise InputError(f"{sources[0][0]} holds hunspell's rules; name the .dic file beside it")
    content = _unzipped(sources)
    entries, notes = list[str](), list[str]()
    for path, data in content.items():
        if kind_of(path) != ".aff":
            with located(path):
                aff, room = content.get(affix_file(path) or Path()), MAX_WORDS - len(entries)
                found, note = _read(kind_of(path), data, aff, encoding, max(room, 1))
                _check_count(len(found), room)
            entries += found
            notes.append(note)
    return entries, [*filter(None, dict.fromkeys(notes))]


def _unzipped(sources: ListFiles) -> dict[Path, bytes]:
    """Unzip those files that are gzipped, within limits that hold for all the files together."""
    content, room, spare = {}, MAX_LIST_BYTES, ALWAYS_UNZIPPED_BYTES
    for path, data in sources:
        most, content[path] = min(room, MAX_EXPANSION * len(data) + spare), data
        try:
            if data.startswith(_GZIP_MARK):
                content[path] = gzip.GzipFile(fileobj=io.BytesIO(data)).read(most + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"{path}: a damaged gzip file: {str(error).lower()}") from None
        if (size := len(content[path])) > most:
            limit = (
                f"{MAX_LIST_BYTES >> 20} MB" if most == room else f"{MAX_EXPANSION} times its size"
            )
            raise InputError(f"{path}: larger, unzipped, than the limit of {limit}")
        room -= size
        spare -= max(size - MAX_EXPANSION * len(data), 0)
    return content


def _read(
    kind: str, data: bytes, aff: bytes | None, encoding: str | None, room: int
) -> tuple[list[str], str]:
    """Read one file's entries, of which there is `room` for so many, with any note on them.

    `kind` is the file's suffix, and `aff` is the content of hunspell's rules if they lie beside it.
    """
    if berkeley.is_database(data):
        return _database_words(data, encoding), ""
    if aff is not None:
        name = encoding_of(aff)
        if encoding:  # which is not for files that are UTF-8
            name = "UTF-8" if is_utf8(data) and (name == "utf-8" or is_utf8(aff)) else encoding
        # Flags may be bytes that are no characters of the encoding.
        texts = (decode(x.removeprefix(BOM_UTF8), name, "surrogateescape") for x in (data, aff))
        dic_lines, aff_lines = (_hunspell_lines(text, room) for text in texts)
        found, inflected = hunspell.forms(dic_lines, aff_lines, room)
        too_many = f"their forms are over the limit of {MAX_WORDS:,} words"
        return found, "" if inflected else f"only the stems were read: {too_many}"
    text = file_text(data, encoding or "UTF-8")
    if is_json(text, kind):
        # Estimate the entries from the punctuation, to refuse a huge file before it is parsed.
        _check_count(max(text.count(",") // 2, text.count("[") + text.count("{")), room)
        return [word for word, _ in json_entries(parse_json(text, repeats=True))], ""
    rows = _distinct_lines(text, room)
    # Hunspell's .dic begins with its count of stems, and has flags after slashes.
    counted = re.match(r"\s*+[0-9]++[^\S\n]*+\n", text)
    if counted or kind == ".dic":
        flagged = any(map(re.compile(r"[^\s#/]++/\S").match, rows))
        if (counted and flagged) or (kind == ".dic" and (counted or flagged)):
            no_aff = "the inflected forms need the .aff file beside the .dic"
            return hunspell.stems(rows), f"only the stems were read: {no_aff}"
    table = read_table(row.lstrip(" ")[:_READ] for row in rows)
    if (column := word_column(table)) is not None:
        return column, "most lines of the list have several columns; one was read as the words"
    return [entry for line in table.lines if (entry := line.strip().strip('",;\t'))], ""


def _batches(text: str) -> Iterator[str]:
    """Cut a long text into pieces, at the ends of lines."""
    start = 0
    while start < len(text) and (line_end := _LINE_END.search(text, start + _BATCH)):
        yield text[start : (start := line_end.end())]


def _check_lines(text: str, room: int) -> None:
    """Refuse a text of too many lines. They are counted in batches, so that takes no memory."""
    count = 0
    for batch in _batches(text) if len(text) > room else ():
        rows = batch.splitlines()
        _check_count(count := count + len(rows) - rows.count(""), room)


def _distinct_lines(text: str, room: int) -> list[str]:
    """Split a text into lines, and drop those that repeat within a batch, to save memory.

    The first batch is kept whole, since its empty lines show where a title ends.
    """
    _check_lines(text, room)
    batches = map(str.splitlines, _batches(text))
    return next(batches, []) + [row for rows in batches for row in dict.fromkeys(rows) if row]


def _hunspell_lines(text: str, room: int) -> list[str]:
    """Split a hunspell file at CR and LF only, since another control character may be a flag."""
    _check_lines(text, max(room, MAX_RULES))
    # Empty lines are not counted above, so a run of 100 line ends or more is closed up, lest it
    # fill the memory. Shorter runs stay, so that errors in a real file name the right line.
    return re.split(r"\r\n?|\n", re.sub(r"[\r\n]{100,}", "\n", text))


def _check_count(entries: int, room: int) -> None:
    """Refuse a file that has more entries than there is still room for."""
    if entries > room:
        raise InputError(f"the list is over the limit of {MAX_WORDS:,} entries")


def _database_words(data: bytes, encoding: str | None) -> list[str]:
    """List a database's keys, less those that mark a prefix. C programs end each with a NUL."""
    records = ((key.rstrip(b"\0"), value.rstrip(b"\0")) for key, value in berkeley.records(data))
    keys = (key for key, value in records if value not in _PREFIX_MARKS)
    return file_text(b"\n".join(keys), encoding or "UTF-8").splitlines()
