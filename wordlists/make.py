"""Rebuild the shipped word lists. The model-labelled files have no source to fetch.

Needs npm, and Debian's `scowl` package installed.  Run: python wordlists/make.py [ENABLE2K_FILE]
Without that file, ENABLE2K's words are taken from the marks in north-american.txt.
"""

import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).parent
PACKAGE, VERSION = "an-array-of-english-words", "2.0.0"
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_NOTICES = Path("/usr/share/doc/scowl/copyright")
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70)
FAMILIAR = 50  # the top of the common vocabulary
AMERICAN = ("english", "american")
OTHER_SPELLINGS = ("british", "british_z", "canadian")
# SCOWL ranks Australian slang, and second spellings like AMEBA, with the most familiar words.
# Few players know them, so they go in the broad vocabulary.
UNFAMILIAR_SPELLINGS, UNFAMILIAR = ("australian", "variant_1", "variant_2"), 60


def read_words(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").split()


def write_lines(name: str, lines: Iterable[str]) -> None:
    (HERE / name).write_text("".join(f"{line}\n" for line in lines))


def fetch_words() -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", f"{PACKAGE}@{VERSION}"], cwd=folder, check=True)
        with tarfile.open(Path(folder, f"{PACKAGE}-{VERSION}.tgz")) as package:
            package.extractall(folder, filter="data")
        shutil.copyfile(Path(folder, "package/license"), HERE / "words.LICENSE")
        return set(json.loads(Path(folder, "package/index.json").read_text()))


def enable2k() -> set[str]:
    if sys.argv[1:]:
        return set(read_words(Path(sys.argv[1])))
    words, marks = read_words(HERE / "words.txt"), read_words(HERE / "north-american.txt")
    return {word for word, mark in zip(words, marks, strict=True) if mark == "e"}


def scowl_levels(*spellings: str) -> dict[str, int]:
    """The lowest level at which any of these spellings has each word."""
    files = (
        (level, file)
        for level in reversed(LEVELS)
        for spelling in spellings
        for file in SCOWL.glob(f"{spelling}-words.{level}")
    )
    return {word: level for level, file in files for word in read_words(file)}


def labelled_levels(table: dict[str, str]) -> dict[str, int]:
    return {word: int(level) for level, words in table.items() for word in words.split()}


def main() -> None:
    shutil.copyfile(SCOWL_NOTICES, HERE / "levels.LICENSE")
    labels = tomllib.loads((HERE / "labels.toml").read_text())
    enable, newer = enable2k(), labelled_levels(labels["newer"])
    familiar = {
        word
        for word, level in scowl_levels(*AMERICAN).items()
        if level <= FAMILIAR and re.fullmatch("[a-z]{2,}", word)
    }.difference(labels["not_words"].split())
    words = sorted(fetch_words().union(enable, familiar, newer))
    american = familiar.difference(labels["not_american"].split()).union(newer)

    unfamiliar = scowl_levels(*UNFAMILIAR_SPELLINGS)
    levels = {word: max(level, UNFAMILIAR) for word, level in unfamiliar.items()}
    for word, level in [*scowl_levels(*AMERICAN, *OTHER_SPELLINGS).items(), *newer.items()]:
        levels[word] = min(level, levels.get(word, level))
    levels |= labelled_levels(labels["levels"])

    write_lines("words.txt", words)
    write_lines("levels.tsv", (f"{word}\t{levels[word]}" for word in words if word in levels))
    marks = ("e" if word in enable else "n" if word in american else "-" for word in words)
    write_lines("north-american.txt", marks)


if __name__ == "__main__":
    main()
