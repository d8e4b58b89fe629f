"""Opening the word list that a command asks for, with remarks on it."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from threading import Timer
from typing import Any

from wordplan import _kernel
from wordplan.core.errors import InputError, quoted
from wordplan.core.files import label, names_a_file
from wordplan.core.letters import is_letters
from wordplan.core.lexicon import Lexicon, as_lexicon
from wordplan.core.lexicon.personal import PlayerWords, WordChoice
from wordplan.core.lexicon.typed import listed_entries
from wordplan.core.store import user_store
from wordplan.core.terminal.talking import remark
from wordplan.core.text import counted

SLOW_SECONDS = 8  # of loading, after which the user is told what takes so long


def split_words(given: Iterable[str] | None) -> list[str]:
    """Split the values of a repeatable option at their spaces and commas."""
    return " ".join(given or ()).replace(",", " ").split()


def _in_our_list(word: str) -> bool:
    return as_lexicon(None).counts(word)


def words_or_files(
    arguments: Iterable[str] | None, is_word: Callable[[str], bool]
) -> list[str | Path]:
    """Tell the arguments that name files from those that are words typed in place.

    One that only looks like a file counts as one, so that a slip is never read as a word. A word
    is a word even where a file has its name.
    """

    def is_file(argument: str) -> bool:
        """Say whether an argument names a file. One that is also a word is taken as the word."""
        exists = os.path.isfile(argument)  # noqa: PTH113 - this one does not fail on a long name
        bare = argument.rstrip(",")
        if exists and is_letters(bare) and is_word(bare):
            remark(f"note: {argument} is read as a word; for the file, write ./{argument}")
            return False
        typed = is_letters(argument) or re.search(r"[\s,;:=]", argument)
        return exists or (not typed and names_a_file(argument))

    return [Path(one) if is_file(one) else one for one in arguments or ()]


def excluded_words(
    given: Iterable[str] | None, is_word: Callable[[str], bool] = _in_our_list
) -> list[str]:
    """Read the words of --exclude, each of which is typed in place or is a file."""
    words = []
    for one in words_or_files(given, is_word):
        entries = listed_entries([one])
        found = [entry.word for entry in entries if is_letters(entry.word)]
        odd = [entry for entry in entries if not is_letters(entry.word)]
        if isinstance(one, Path):
            remark(f"note: leaving out {counted(len(found), 'word')} listed in {label(str(one))}")
            for word, _, place in odd[:1]:
                more = f", as are {len(odd) - 1:,} more" if odd[1:] else ""
                remark(f"note: {place}: {quoted(word)} is not all letters, and is skipped{more}")
        elif odd or (one.strip() and not found):
            raise InputError(
                f"--exclude: {quoted(odd[0].word if odd else one)} is not a word, nor a file"
            )
        words += found
    return words


def open_lexicon(
    dictionary: Path | None,
    exclude: Iterable[str] | None = None,
    personal: bool = False,
    game: str | None = None,
    **choices: Any,
) -> Lexicon:
    """Open a word list, less the words of --exclude. `choices` are more fields of `WordChoice`.

    If `personal`, it has the player's accepted words and lacks those that `game` has rejected.
    """
    choice = WordChoice(str(dictionary) if dictionary else None, **choices)
    struck = excluded_words(exclude, lambda word: choice.load().unlimited.counts(word))
    if personal:
        return player_words(game).lexicon(choice, (), struck, game=game)
    return _load(choice).without(struck)


def player_words(game: str | None) -> PlayerWords:
    """Open the player's own words, and remark on how many of them a game leaves out."""
    words = PlayerWords(user_store(), _load)
    if rejected := words.refused_in(game):
        remark(f"note: leaving out {counted(len(rejected), 'word')} listed by `wordplan reject`")
    return words


def _load(choice: WordChoice) -> Lexicon:
    """Load a list, and tell the user how it was read and why it may be slow."""
    if not _kernel.available():
        remark("note: on the slow path, without the compiled kernel; reinstall with a C++ compiler")
    note = "note: compiling the word list, which is done only once"
    (waiting := Timer(SLOW_SECONDS, remark, [note])).start()
    try:
        lexicon = choice.load()
    finally:
        waiting.cancel()
    for line in lexicon.remarks:
        remark(line)
    if (vocabulary := choice.vocabulary) != "all" and not len(lexicon):
        raise InputError(f"no word of the list is in the {vocabulary} vocabulary, which is English")
    return lexicon
