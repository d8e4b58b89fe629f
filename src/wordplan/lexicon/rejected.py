"""The player's own lists of words that the game rejected or took, kept between runs."""

import os
from collections.abc import Iterable
from pathlib import Path

from wordplan.lexicon.sources import lines
from wordplan.support.errors import InputError, quoted
from wordplan.support.files import config_file, encode, keep, reading
from wordplan.support.letters import fold, is_letters, lower


def rejected_file() -> Path:
    return config_file("rejected.txt")


def _forgiven_file() -> Path:
    """Saved games keep their own strikes, and this is how they learn of a later `forgive`."""
    return config_file("forgiven.txt")


def accepted_file() -> Path:
    return config_file("accepted.txt")


def accepted_words() -> list[str]:
    return [word for word in lines(_text(accepted_file())) if is_letters(word)]


def rejected_words() -> list[str]:
    return lines(_text(rejected_file()))


def forgiven_words() -> list[str]:
    return lines(_text(_forgiven_file()))


def reject(words: Iterable[str]) -> None:
    _add(rejected_file(), words := _checked(words))
    forget_forgiveness(words)
    withdraw(words)


def accept(words: Iterable[str]) -> None:
    forgive(words := _checked(words))
    _add(accepted_file(), words)


def withdraw(words: Iterable[str]) -> None:
    _remove(accepted_file(), words)


def _checked(words: Iterable[str]) -> list[str]:
    for word in (listed := list(map(lower, words))):
        if not is_letters(word):
            raise InputError(f"{quoted(word)} is not a word: it must be all letters")
    return listed


def forgive(words: Iterable[str]) -> None:
    words = list(filter(is_letters, words))
    _remove(rejected_file(), words)
    _add(_forgiven_file(), words)


def forget_forgiveness(words: Iterable[str]) -> None:
    _remove(_forgiven_file(), words)


def _add(path: Path, words: Iterable[str]) -> None:
    known = set(map(fold, lines(text := _text(path))))
    new = dict.fromkeys(lower(word) for word in words if fold(word) not in known)
    _write(path, [*text.splitlines(), *new])


def _remove(path: Path, words: Iterable[str]) -> None:
    gone, rows = set(map(fold, words)), _text(path).splitlines()
    if (kept := [row for row in rows if gone.isdisjoint(map(fold, lines(row)))]) != rows:
        _write(path, kept)


def _text(path: Path) -> str:
    if not os.access(path, os.F_OK):
        return ""
    with reading(path) as text:
        return text


def _write(path: Path, rows: list[str]) -> None:
    keep(path, encode("".join(f"{row}\n" for row in rows)))
