"""The player's own list of words that the game rejected, kept between runs."""

import os
from collections.abc import Iterable
from pathlib import Path

import platformdirs

from wordplan.errors import InputError, quoted
from wordplan.files import naming, reading, write_atomically
from wordplan.letters import fold, is_letters, lower
from wordplan.lexicon.sources import lines


def rejected_file() -> Path:
    folder = os.environ.get("WORDPLAN_CONFIG_DIR") or platformdirs.user_config_dir("wordplan")
    return Path(folder, "rejected.txt")


def rejected_words() -> list[str]:
    return lines(_text())


def reject(words: Iterable[str]) -> None:
    new = dict.fromkeys(map(lower, words))
    for word in new:
        if not is_letters(word):
            raise InputError(f"{quoted(word)} is not a word: it must be all letters")
    known = set(map(fold, rejected_words()))
    _write([*_text().splitlines(), *(word for word in new if fold(word) not in known)])


def forgive(words: Iterable[str]) -> None:
    forgiven = set(map(fold, words))
    _write([row for row in _text().splitlines() if forgiven.isdisjoint(map(fold, lines(row)))])


def _text() -> str:
    if not os.access(rejected_file(), os.F_OK):
        return ""
    with reading(rejected_file()) as text:
        return text


def _write(rows: list[str]) -> None:
    path = rejected_file()
    with naming(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, "".join(f"{row}\n" for row in rows).encode())
