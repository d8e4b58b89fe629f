"""Reading hunspell's two files with the spylls library. hunspell.py says what they hold.

spylls takes parts of an .aff file for regular expressions, and trusts its counts. So it is handed
only the lines that bear on the forms of words, checked and escaped, and from memory.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from wordplan.core.errors import InputError, located, quoted
from wordplan.core.letters import is_letters
from wordplan.core.lexicon.compiled import MAX_WORD_LETTERS

MAX_RULES = 500_000  # lines of an .aff file
MAX_SHOWN_LETTERS = 20  # in an OCONV replacement, which could otherwise swell every word
_REGEX_MARKS = r"[][\\.^$*+?{}()|]"
# The lines of an .aff file, besides its affixes, that bear on which forms are words.
_SETTINGS = {"FLAG", "AF", "IGNORE", "FULLSTRIP", "CIRCUMFIX"}
_SETTINGS |= {"NEEDAFFIX", "PSEUDOROOT", "FORBIDDENWORD", "ONLYINCOMPOUND"}
_BATCH = 10_000  # stems; spylls keeps a kilobyte for each


def encoding_of(aff: bytes) -> str:
    """Find the encoding that an .aff file declares for itself and for its .dic file."""
    if re.search(rb"(?m)^FLAG\s+UTF-8", aff):
        return "utf-8"
    found = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+(\S+)", aff)
    name = found[1].decode("latin-1").lower() if found else "cp1252"
    return {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}.get(name, name)


class AffixFile:
    """The rules of an .aff file, by which the flags of its .dic file are read."""

    def __init__(self, lines: list[str]) -> None:
        from spylls.hunspell import readers

        if len(lines) > MAX_RULES:
            raise InputError(f"its .aff file is over the limit of {MAX_RULES:,} lines")
        rows = [line.split(None, 5) for line in lines]
        # OCONV's pairs, which turn the files' spelling into the one to show.
        pairs = (row[1:3] for row in rows if row[:1] == ["OCONV"] and len(row) > 2)
        self.shown = {old: new for old, new in pairs if not new.startswith("#")}
        if any(len(new) > MAX_SHOWN_LETTERS for new in self.shown.values()):
            raise InputError(f"an OCONV line of its .aff file has over {MAX_SHOWN_LETTERS} letters")
        settings = [line for line, row in zip(lines, rows) if row and row[0] in _SETTINGS]
        with _unreadable():
            self.rules, self._context = readers.read_aff(_Lines([*settings, *_affix_tables(rows)]))

    def stems(self, lines: list[str]) -> Iterator[tuple[str, frozenset[str]]]:
        """Read each entry of the .dic file, with its flags."""
        from spylls.hunspell import readers

        # What follows a tab, or a field like po:noun, only describes the word.
        entries = (re.split(r"\t| \w\w:", x)[0] for x in lines if not x.startswith("#"))
        shared: dict[frozenset[str], frozenset[str]] = {}
        while batch := list(islice(entries, _BATCH)):
            with _unreadable():
                words = readers.read_dic(_Lines(batch), aff=self.rules, context=self._context).words
            for word in words:
                flags = frozenset(word.flags)
                if not word.stem.partition(" ")[0].isdigit():  # the count on the first line
                    yield word.stem, shared.setdefault(flags, flags)


class _Lines:
    """Lines in memory, with the methods that spylls asks of a file."""

    def __init__(self, lines: Iterable[str]) -> None:
        # The numbers begin at 2, since spylls takes a line 1 for the count of stems.
        self._lines = enumerate(filter(None, map(str.strip, lines)), 2)

    def __iter__(self) -> Iterator[tuple[int, str]]:
        return self._lines

    def reset_encoding(self, _: str) -> None:
        """Do nothing, since the lines are decoded already."""


@contextmanager
def _unreadable() -> Iterator[None]:
    """Turn whatever spylls raises into an error for the user."""
    try:
        yield
    except Exception as error:  # spylls checks nothing, so a bad line can raise anything
        cause = error if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
        raise InputError(f"not readable with the .aff file beside it: {cause}") from None


def _affix_tables(rows: list[list[str]]) -> Iterator[str]:
    """Write each flag's table afresh: a heading with the true count, and then its rules.

    A heading is like `SFX A Y 2`: a suffix, its flag, whether it combines with prefixes, and the
    count. A rule is like `SFX A y ies [^aeiou]y`: what to strip, what to add, and on what stem.
    """
    headings: dict[str, list[str]] = {}
    rules: dict[str, list[str]] = {}
    for number, row in enumerate(rows, 1):
        if row[:1] not in (["PFX"], ["SFX"]):
            continue
        name = " ".join(row[:2])
        if len(row) > 3 and row[2] in ("Y", "N") and re.fullmatch("[0-9]{1,9}", row[3]):
            headings.setdefault(name, row)
        elif len(row) < 4 or name not in headings:
            raise InputError(
                f"line {number}: a rule is cut short, or has no heading like SFX A Y 2"
            )
        else:
            with located(f"line {number}"):
                rules.setdefault(name, []).append(f"{name} {_escaped(*row[2:5])}")
    for name, heading in headings.items():
        if (count := len(rules.get(name, []))) < int(heading[3]):
            raise InputError(f"{quoted(name)} promises {heading[3]} rules, and has {count}")
        if count:
            yield from [f"{name} {heading[2]} {count}", *rules[name]]


def _escaped(strip: str, add: str, condition: str = ".") -> str:
    """Write a rule so that spylls can safely use its parts as regular expressions.

    In a condition only a dot and square brackets are special; any other mark is itself.
    """
    letters, slash, flags = add.partition("/")
    if max(map(len, (strip, letters, condition))) > MAX_WORD_LETTERS:
        raise InputError(f"a rule is over the limit of {MAX_WORD_LETTERS} letters")
    pattern = ""
    for place in re.findall(r"\[[^\]]*\]?|.", condition):
        if place[0] != "[":
            pattern += place if place == "." else _literal(place)
        elif chosen := re.fullmatch(r"\[(\^?+)(.+)\]", place):
            pattern += f"[{chosen[1]}{_literal(chosen[2])}]"
        else:
            raise InputError(f"{quoted(condition)} has a bracket that is empty or never closed")
    # Any mark will do in an affix that has one: it makes no word.
    return f"{strip} {re.sub(_REGEX_MARKS, '~', letters)}{slash}{flags} {pattern}"


def _literal(text: str) -> str:
    """Escape every character that is not a letter."""
    return "".join(char if is_letters(char) else f"\\U{ord(char):08x}" for char in text)
