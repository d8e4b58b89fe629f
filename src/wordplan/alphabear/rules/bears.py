"""Bears: what they add to a word's score, and how they change the game."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Annotated, Any, get_args

from msgspec import Meta

from wordplan.alphabear.rules.cells import PLACEABLE
from wordplan.alphabear.rules.powers import Action, Do, To
from wordplan.core.errors import InputError, located, quoted, unknown
from wordplan.core.letters import fold, is_letters
from wordplan.core.schema import changed_fields, record

MAX_POINTS = 100_000
MAX_MULTIPLIER = 100

Count = Annotated[int, Meta(ge=1, le=10_000)]
Bonus = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
Weight = Annotated[float, Meta(ge=0, le=1e9)]
LetterSet = str | tuple[str, ...]  # "jxz" is three single letters; ("j", "qu") is as written

_DOUBLED = re.compile(r"(.)\1")


def _on_word(holds: Callable[[str, Any], object]) -> Any:
    """A field that is a condition on the word. Reading, scoring and every engine follow from it."""
    return field(default=None, hash=False, metadata={"holds": holds})


def _by_letter() -> Any:
    return field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Bear:
    """Scores on a word if all its conditions hold. The powers after those act on play."""

    name: str = ""
    bonus: Bonus = 0
    multiplier: Annotated[int, Meta(ge=1, le=MAX_MULTIPLIER)] = 1
    points_per_letter: dict[str, Bonus] = _by_letter()

    length: Count | None = _on_word(lambda word, n: len(word) == n)
    min_length: Count | None = _on_word(lambda word, n: len(word) >= n)
    starts_with: str | None = _on_word(str.startswith)
    ends_with: str | None = _on_word(str.endswith)
    contains_any: LetterSet | None = _on_word(
        lambda word, parts: any(map(word.__contains__, parts))
    )
    doubled_letter: bool | None = _on_word(lambda word, yes: bool(_DOUBLED.search(word)) == yes)
    copies: dict[str, Count] | None = _on_word(
        lambda word, least: all(word.count(letter) >= n for letter, n in least.items())
    )
    at_timer_one: LetterSet | None = None  # the one condition on the tiles rather than the word

    summons: LetterSet | None = None
    freezes: LetterSet | None = None
    extends: dict[str, Count] = _by_letter()
    supply: dict[str, Weight] = _by_letter()
    extra_seconds: Annotated[int, Meta(ge=0, le=100_000)] = 0
    percent: Bonus = 0  # added to the final score
    places: dict[str, Count] = _by_letter()  # special cells, put down as a level starts
    action: Action | None = None

    # Which of a player's bears this is, whatever its name and power become. It is no rule.
    id: str = field(default="", compare=False, repr=False)

    @property
    def scores(self) -> bool:
        return bool(self.bonus or self.multiplier > 1 or self.points_per_letter)

    @property
    def on_words(self) -> Bear:
        """Without the powers that change during a game, or that do not touch a word's score."""
        return replace(self, name="", summons=None, action=None, percent=0)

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

    @cached_property
    def checked(self) -> Bear:
        """`folded()`, worked out once: every turn makes a new position with the same bears."""
        folded = self.folded()
        vars(folded)["checked"] = folded
        return folded

    def folded(self, key: Callable[[str], str] = fold) -> Bear:
        """The same bear with its letters checked, and in the form in which words are compared."""
        changes: dict[str, Any] = {}
        for f in fields(self):
            value = getattr(self, f.name)
            if f.name in ("name", "id", "places") or not isinstance(
                value, str | tuple | list | dict
            ):
                continue
            if isinstance(value, str) and f.type == "LetterSet | None":
                value = tuple(fold(value.replace(" ", "").replace(",", "")))
            changes[f.name] = _folded(f.name, value, key)
        if strangers := [name for name in self.places if name not in PLACEABLE]:
            raise unknown("cell to place", strangers[0], PLACEABLE)
        with located("action"):
            return replace(self, **changes, action=self.action and self.action.folded(key))

    def after_turn(self) -> Bear:
        if not self.action or not self.action.wait:
            return self
        return replace(self, action=replace(self.action, wait=self.action.wait - 1))

    def after_use(self) -> Bear:
        assert self.action
        return replace(self, action=replace(self.action, uses=self.action.uses - 1))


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
    """Whether a tile has one of the given letters on it. QU shows Q, but it is no U."""
    return any(x in (tile.replace("qu", "q") if x[0] == "u" else tile) for x in letters or ())


def applying(bears: Sequence[Bear], word: str, due: Sequence[str]) -> list[Bear]:
    """The bears that score on a word; `due` are the letters of its tiles at timer 1."""
    return [
        bear
        for bear in bears
        if bear.scores
        and bear.likes(word)
        and (bear.at_timer_one is None or any(shows(tile, bear.at_timer_one) for tile in due))
    ]


GIFTS = {f.name for f in fields(Bear) if not f.metadata} - {"name", "id", "at_timer_one"}


def bear_from_json(data: Any) -> Bear:
    if isinstance(data, dict) and (action := data.get("action")) is not None:
        with located("action"):
            data = data | {"action": _action_from_json(action)}
    bear = record(Bear, data).checked
    if GIFTS.isdisjoint(data):
        raise InputError("it does nothing; give it a bonus, a multiplier or a power")
    return bear


def _action_from_json(data: Any) -> Action:
    for key, what, known in (("do", "action", get_args(Do)), ("to", "reach", get_args(To))):
        if isinstance(data, dict) and isinstance(name := data.get(key), str):
            if name.lower() not in known:
                raise unknown(what, name, known)
            data = data | {key: name.lower()}
    return record(Action, data)


def bear_json(bear: Bear) -> dict[str, Any]:
    data = changed_fields(bear) | ({"action": changed_fields(bear.action)} if bear.action else {})
    # A bear that has used its summons keeps its place, and must still read as a bear.
    return data | {"bonus": 0} if GIFTS.isdisjoint(data) else data
