"""Bears: what they add to a word's score, and how they change the game."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Any

from msgspec import Meta

from wordplan.support.errors import InputError, quoted
from wordplan.support.letters import fold, is_letters

MAX_POINTS = 100_000
MAX_MULTIPLIER = 100

Count = Annotated[int, Meta(ge=1, le=10_000)]
Points = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
Weight = Annotated[float, Meta(ge=0, le=1e9)]
Letters = str | tuple[str, ...]  # "jxz" is three single letters; ("j", "qu") is as written

_DOUBLED = re.compile(r"(.)\1")


def _on_word(holds: Callable[[str, Any], object]) -> Any:
    """A field that is a condition on the word. Reading, scoring and every engine follow from it."""
    return field(default=None, hash=False, metadata={"holds": holds})


def _by_letter() -> Any:
    return field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Bear:
    """Scores on a word if all its conditions hold. The last five powers act on play instead."""

    name: str = ""
    bonus: Points = 0
    multiplier: Annotated[int, Meta(ge=1, le=MAX_MULTIPLIER)] = 1
    points_per_letter: dict[str, Points] = _by_letter()

    length: Count | None = _on_word(lambda word, n: len(word) == n)
    min_length: Count | None = _on_word(lambda word, n: len(word) >= n)
    starts_with: str | None = _on_word(str.startswith)
    ends_with: str | None = _on_word(str.endswith)
    contains_any: Letters | None = _on_word(lambda word, parts: any(map(word.__contains__, parts)))
    doubled_letter: bool | None = _on_word(lambda word, yes: bool(_DOUBLED.search(word)) == yes)
    copies: dict[str, Count] | None = _on_word(
        lambda word, least: all(word.count(letter) >= n for letter, n in least.items())
    )
    at_timer_one: Letters | None = None  # the one condition on the tiles rather than the word

    summons: Letters | None = None
    freezes: Letters | None = None
    extends: dict[str, Count] = _by_letter()
    supply: dict[str, Weight] = _by_letter()
    extra_seconds: Annotated[int, Meta(ge=0, le=100_000)] = 0

    @property
    def scores(self) -> bool:
        return bool(self.bonus or self.multiplier > 1 or self.points_per_letter)

    def conditions(self) -> list[tuple[Callable[[str, Any], object], Any]]:
        return [
            (f.metadata["holds"], value)
            for f in fields(self)
            if f.metadata and (value := getattr(self, f.name)) is not None
        ]

    def likes(self, word: str) -> bool:
        """Whether the conditions on the word hold."""
        return all(holds(word, value) for holds, value in self.conditions())

    def points(self, word: str) -> int:
        """The bonus for a word that the bear applies to."""
        per_letter = self.points_per_letter.items()
        return self.bonus + sum(points * word.count(letter) for letter, points in per_letter)

    def folded(self, key: Callable[[str], str] = fold) -> Bear:
        """The same bear with its letters checked, and in the form in which words are compared."""
        changes: dict[str, Any] = {}
        for f in fields(self):
            value = getattr(self, f.name)
            if f.name == "name" or not isinstance(value, str | tuple | list | dict):
                continue
            if isinstance(value, str) and f.type == "Letters | None":
                value = tuple(fold(value.replace(" ", "").replace(",", "")))
            changes[f.name] = _folded(f.name, value, key)
        return replace(self, **changes)


def _folded(name: str, value: Any, key: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {_folded(name, letters, key): amount for letters, amount in value.items()}
    if not value:
        raise InputError(f"{name} is empty; it needs at least one letter")
    if not isinstance(value, str):
        return tuple(_folded(name, part, key) for part in value)
    if not is_letters(letters := value.strip(" -")):  # the game writes an ending as -ED
        raise InputError(f"{name} takes letters, not {quoted(value)}")
    return key(letters)


def shows(tile: str, letters: Iterable[str] | None) -> bool:
    """Whether a tile has one of the given letters on it: QU shows Q."""
    return any(letter in tile for letter in letters or ())


def applying(bears: Sequence[Bear], word: str, due: Sequence[str]) -> list[Bear]:
    """The bears that score on a word; `due` are the letters of its tiles at timer 1."""
    return [
        bear
        for bear in bears
        if bear.scores
        and bear.likes(word)
        and (bear.at_timer_one is None or any(shows(tile, bear.at_timer_one) for tile in due))
    ]
