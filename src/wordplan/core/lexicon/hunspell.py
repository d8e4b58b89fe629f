"""A hunspell dictionary: its stems, and the forms that its affix rules make of them.

spylls only checks words, so the forms are listed here. Compounds have no end, and are left out.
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

ENDING = 3  # letters, by which the suffixes that may fit a word are looked up
MAX_FORMS_OF_A_STEM = 500_000
FEWEST_STEMS = 20_000  # that are worth reading without their forms
SAMPLE = 0.02  # of the limit: so many forms are made before their total is first estimated

Stem = tuple[str, frozenset[str]]  # and its flags


def stems(lines: list[str]) -> list[str]:
    """Without the first line's count, comments, flags and remarks."""
    rows = (row for row in lines if not row.startswith(("\t", "/")))
    found = [re.split(r"(?<!\\)/|\t|#|\s+\w\w:", row)[0].strip() for row in rows]
    found = list(filter(None, found))
    return found[1:] if found and found[0].isdigit() else found


def forms(dic: list[str], aff: list[str], most: int) -> tuple[list[str], bool]:
    """Every form, and True; or, if a large dictionary has over `most`, its stems and False."""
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
    """None as soon as the forms are clearly too many. In random order, a few stems show that."""
    found: list[str] = []
    spent = 0.0  # the share of the limits that is used up
    for done, entry in enumerate(random.Random(0).sample(entries, len(entries)), 1):
        made = list(islice(inflector.forms(*entry), MAX_FORMS_OF_A_STEM + 1))
        found += sorted(set(made))
        spent += max(len(made) / most, sum(map(len, made)) / MAX_LIST_BYTES)
        expected, error = spent * len(entries) / done, 3 / done**0.5
        if (
            len(made) > MAX_FORMS_OF_A_STEM
            or spent > 1
            or (spent > SAMPLE and expected > 1 + error)
        ):
            return None
    return found


def _as_shown(words: Iterable[str], shown: dict[str, str]) -> Iterable[str]:
    """OCONV replaces the longest match first. An underscore ties a match to the start or end."""
    olds = sorted((old for old in shown if old.strip("_")), key=len, reverse=True)
    tied = (
        f"({'^' * x.startswith('_')}{re.escape(x.strip('_'))}{'$' * x.endswith('_')})" for x in olds
    )
    pattern, news = re.compile("|".join(tied)), [shown[old] for old in olds]
    if not olds:
        return words
    return (pattern.sub(lambda found: news[(found.lastindex or 1) - 1], word) for word in words)


class _Inflector:
    """As hunspell does, takes up to two suffixes and one prefix."""

    def __init__(self, rules: Any) -> None:
        self.rules = rules
        self.unusable = {rules.FORBIDDENWORD, rules.ONLYINCOMPOUND}
        self.suffixes, self.prefixes = self._usable(rules.SFX), self._usable(rules.PFX)
        self._likely = cache(self._ending_alike)

    def _ending_alike(self, flag: str, ending: str) -> list[Any]:
        """A flag may have thousands of suffixes, and a word's last letters rule out nearly all."""
        return [
            suffix
            for suffix in self.suffixes.get(flag, ())
            if ending.endswith(suffix.strip[-ENDING:]) and _last_of(suffix.condition).search(ending)
        ]

    def _usable(self, by_flag: dict[str, list[Any]]) -> dict[str, list[Any]]:
        """An affix like 's or l' makes no word, and would multiply the work."""
        return {
            flag: [
                a for a in affixes if is_letters(a.add + "a") and self.unusable.isdisjoint(a.flags)
            ]
            for flag, affixes in by_flag.items()
        }

    def forms(self, stem: str, flags: frozenset[str]) -> Iterator[str]:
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
        for suffix in (x for flag in flags for x in self._likely(flag, word[-ENDING:])):
            kept = word[: len(word) - len(suffix.strip)]
            if (
                word.endswith(suffix.strip)
                and (kept or self.rules.FULLSTRIP)
                and suffix.cond_regexp.search(word)
            ):
                yield kept + suffix.add, suffix

    def _prefixed(self, word: str, prefixes: list[Any], suffixes: tuple[Any, ...]) -> Iterator[str]:
        for prefix in prefixes:
            kept = word[len(prefix.strip) :]
            fits = word.startswith(prefix.strip) and (kept or self.rules.FULLSTRIP)
            allowed = (prefix.crossproduct or not suffixes) and self._stands(prefix, suffixes)
            if fits and allowed and prefix.cond_regexp.search(word):
                yield prefix.add + kept

    def _stands(self, prefix: Any, suffixes: tuple[Any, ...]) -> bool:
        """Whether they make a word: one needs no further affix, and a circumfix is whole."""
        if not (self.rules.CIRCUMFIX or self.rules.NEEDAFFIX):
            return True
        affixes = [prefix, *suffixes] if prefix else suffixes
        opens = bool(prefix) and self.rules.CIRCUMFIX in prefix.flags
        closes = any(self.rules.CIRCUMFIX in suffix.flags for suffix in suffixes)
        return opens == closes and any(self.rules.NEEDAFFIX not in a.flags for a in affixes)


@cache
def _last_of(condition: str) -> re.Pattern[str]:
    """What a condition, as affix_file.py escaped it, asks of a word's last letters."""
    return re.compile("".join(re.findall(r"\[.*?\]|\\U.{8}|.", condition)[-ENDING:]) + "$")


def _with(affixes: dict[str, list[Any]], flags: Iterable[str]) -> list[Any]:
    return [affix for flag in flags for affix in affixes.get(flag, ())]
