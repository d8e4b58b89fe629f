"""A hunspell dictionary: its stems, and the forms that its affix rules make of them.

A .dic file lists stems with *flags*, like `try/SR`. The .aff file beside it gives each flag its
prefixes or suffixes: letters to `strip`, letters to `add`, and a `condition` on the stem. The
spylls library reads both but only checks words, so the forms are listed here. Compounds have no
end, and are left out.

Some flags have a meaning of their own. FORBIDDENWORD and ONLYINCOMPOUND mark what is no word,
NEEDAFFIX what is none without a further affix, and CIRCUMFIX a prefix and a suffix that must come
together. FULLSTRIP lets a rule strip a whole stem. A `crossproduct` prefix and suffix may combine.
"""

import random
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import Any

from wordplan.core.errors import InputError
from wordplan.core.letters import is_letters
from wordplan.core.lexicon.affix_file import AffixFile
from wordplan.core.lexicon.sources import MAX_LIST_BYTES

ENDING = 3  # the suffixes that may fit a word are looked up by so many of its last letters
MAX_FORMS_OF_A_STEM = 500_000
FEWEST_STEMS = 20_000  # a dictionary with fewer is not worth reading without its forms
SAMPLE = 0.02  # of the limit: so many forms are made before their total is first estimated

Stem = tuple[str, frozenset[str]]  # a stem's letters, and its flags


def stems(lines: list[str]) -> list[str]:
    """List a .dic file's stems, without the first line's count, comments, flags and remarks."""
    rows = (row for row in lines if not row.startswith(("\t", "/")))
    found = [re.split(r"(?<!\\)/|\t|#|\s+\w\w:", row)[0].strip() for row in rows]
    found = list(filter(None, found))
    return found[1:] if found and found[0].isdigit() else found


def forms(dic: list[str], aff: list[str], most: int) -> tuple[list[str], bool]:
    """List a dictionary's words, and say whether those include the inflected forms.

    A large dictionary that has over `most` forms gives only its stems. A small one is refused.
    """
    affixes = AffixFile(aff)
    rules, inflector = affixes.rules, _Inflector(affixes.rules)
    entries = list(dict.fromkeys(affixes.stems(dic)))
    forbidden = {stem for stem, flags in entries if rules.FORBIDDENWORD in flags}
    usable = [entry for entry in entries if entry[0] and inflector.unusable.isdisjoint(entry[1])]
    found = inflected = _inflected(usable, inflector, most)
    if found is None:
        found = [stem for stem, flags in usable if rules.NEEDAFFIX not in flags]
        if len(found) < FEWEST_STEMS:
            raise InputError(
                f"its .aff file makes too many forms: the limit is {most:,} words, in "
                f"{MAX_LIST_BYTES >> 20} MB, and {MAX_FORMS_OF_A_STEM:,} from one stem"
            )
    allowed = (form for form in found if form not in forbidden)
    return list(_as_shown(allowed, affixes.shown)), inflected is not None


def _inflected(entries: list[Stem], inflector: "_Inflector", most: int) -> list[str] | None:
    """List the forms of the stems, or give None as soon as they are clearly too many.

    The stems are taken in random order, so that the first few foretell the total.
    """
    found: list[str] = []
    spent = 0.0  # the share of the limits that is used up
    for done, entry in enumerate(random.Random(0).sample(entries, len(entries)), 1):
        made = list(islice(inflector.forms(*entry), MAX_FORMS_OF_A_STEM + 1))
        found += sorted(set(made))
        spent += max(len(made) / most, sum(map(len, made)) / MAX_LIST_BYTES)
        # The estimate's error shrinks as the root of the sample. Three times that is a safe margin.
        bound_to_pass = spent > SAMPLE and spent * len(entries) / done > 1 + 3 / done**0.5
        if len(made) > MAX_FORMS_OF_A_STEM or spent > 1 or bound_to_pass:
            return None
    return found


def _as_shown(words: Iterable[str], shown: dict[str, str]) -> Iterable[str]:
    """Respell words by the .aff file's OCONV pairs, trying the longest match first.

    An underscore in a pair ties the match to the word's start or end.
    """
    olds = sorted((old for old in shown if old.strip("_")), key=len, reverse=True)
    if not olds:
        return words
    tied = (re.sub("_+$", "$", re.sub("^_+", "^", re.escape(old))) for old in olds)
    pattern, news = re.compile(f"({')|('.join(tied)})"), [shown[old] for old in olds]
    return (pattern.sub(lambda found: news[(found.lastindex or 1) - 1], word) for word in words)


class _Inflector:
    """Makes the forms of stems, with up to two suffixes and one prefix, as hunspell does."""

    def __init__(self, rules: Any) -> None:
        self.rules = rules
        self.unusable = {rules.FORBIDDENWORD, rules.ONLYINCOMPOUND}
        self.suffixes, self.prefixes = self._usable(rules.SFX), self._usable(rules.PFX)
        self._likely = cache(self._ending_alike)

    def _ending_alike(self, flag: str, ending: str) -> list[Any]:
        """Pick those of a flag's suffixes, which may be thousands, that can follow an ending."""
        return [
            suffix
            for suffix in self.suffixes.get(flag, ())
            if ending.endswith(suffix.strip[-ENDING:]) and _last_of(suffix.condition).search(ending)
        ]

    def _usable(self, by_flag: dict[str, list[Any]]) -> dict[str, list[Any]]:
        """Drop the affixes that make no word, such as 's or l', which would multiply the work."""

        def makes_words(affix: Any) -> bool:
            return is_letters(affix.add + "a") and self.unusable.isdisjoint(affix.flags)

        return {flag: [*filter(makes_words, affixes)] for flag, affixes in by_flag.items()}

    def forms(self, stem: str, flags: frozenset[str]) -> Iterator[str]:
        """Make every form of one stem. A form may come more than once."""
        if self.rules.NEEDAFFIX not in flags:
            yield stem
        if not is_letters(stem):
            return
        yield from self._prefixed(stem, prefixes := _with(self.prefixes, flags), ())
        for once, first in self._suffixed(stem, flags):
            twice = ((form, (first, second)) for form, second in self._suffixed(once, first.flags))
            for form, suffixes in (once, (first,)), *twice:
                if self._stands(None, suffixes):
                    yield form
                more = [x for suffix in suffixes for x in _with(self.prefixes, suffix.flags)]
                if (prefixes or more) and all(suffix.crossproduct for suffix in suffixes):
                    yield from self._prefixed(form, prefixes + more, suffixes)
        for prefix in prefixes:  # a prefix may bring suffixes of its own
            for form, suffix in self._suffixed(stem, prefix.flags - flags):
                if suffix.crossproduct:
                    yield from self._prefixed(form, [prefix], (suffix,))

    def _suffixed(self, word: str, flags: Iterable[str]) -> Iterator[tuple[str, Any]]:
        """Add each fitting suffix of these flags to a word, and give the suffix with the form."""
        for suffix in (x for flag in flags for x in self._likely(flag, word[-ENDING:])):
            kept = word[: len(word) - len(suffix.strip)]
            fits = word.endswith(suffix.strip) and (kept or self.rules.FULLSTRIP)
            if fits and suffix.cond_regexp.search(word):
                yield kept + suffix.add, suffix

    def _prefixed(self, word: str, prefixes: list[Any], suffixes: tuple[Any, ...]) -> Iterator[str]:
        """Add each fitting prefix to a word that already has these suffixes."""
        for prefix in prefixes:
            kept = word[len(prefix.strip) :]
            fits = word.startswith(prefix.strip) and (kept or self.rules.FULLSTRIP)
            allowed = (prefix.crossproduct or not suffixes) and self._stands(prefix, suffixes)
            if fits and allowed and prefix.cond_regexp.search(word):
                yield prefix.add + kept

    def _stands(self, prefix: Any, suffixes: tuple[Any, ...]) -> bool:
        """Say whether affixes make a word: one needs no further affix, and a circumfix is whole."""
        if not (self.rules.CIRCUMFIX or self.rules.NEEDAFFIX):
            return True
        affixes = [prefix, *suffixes] if prefix else suffixes
        opens = bool(prefix) and self.rules.CIRCUMFIX in prefix.flags
        closes = any(self.rules.CIRCUMFIX in suffix.flags for suffix in suffixes)
        return opens == closes and any(self.rules.NEEDAFFIX not in a.flags for a in affixes)


@cache
def _last_of(condition: str) -> re.Pattern[str]:
    """Make a pattern of what a condition, as affix_file.py escaped it, asks of an ending."""
    return re.compile("".join(re.findall(r"\[.*?\]|\\U.{8}|.", condition)[-ENDING:]) + "$")


def _with(affixes: dict[str, list[Any]], flags: Iterable[str]) -> list[Any]:
    """List the affixes that these flags stand for."""
    return [affix for flag in flags for affix in affixes.get(flag, ())]
