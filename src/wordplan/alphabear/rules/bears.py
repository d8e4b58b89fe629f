"""Bears: what they add to a word's score, and how they change the game.

To *fold* letters is to put them in the one form in which words are compared, such as lower case.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Annotated, Any, Protocol

from msgspec import Meta

from wordplan.alphabear.rules.cells import PLACEABLE
from wordplan.alphabear.rules.powers import Action, check_names
from wordplan.core.errors import InputError, located, quoted, unknown
from wordplan.core.letters import fold, is_letters
from wordplan.core.schema import changed_fields, record

Count = Annotated[int, Meta(ge=1, le=10_000)]
Bonus = Annotated[int, Meta(ge=0, le=100_000)]
Weight = Annotated[float, Meta(ge=0, le=1e9)]
LetterSet = str | tuple[str, ...]  # "jxz" is three single letters; ("j", "qu") is as written

TEAM_SIZE = 3  # the bears that the game lets a player take into a level
_DOUBLED = re.compile(r"(.)\1")
_NOT_LETTERS = "name", "id", "places"  # all other text in a bear is letters


class JudgedWord(Protocol):
    """All that a bear asks of a word. An engine answers for many words at once, in arrays."""

    @property
    def length(self) -> Any: ...
    @property
    def has_doubled_letter(self) -> Any: ...
    def startswith(self, part: str, /) -> Any: ...
    def endswith(self, part: str, /) -> Any: ...
    def count(self, part: str, /) -> Any: ...


class _OneWord(str):
    __slots__ = ()
    length = property(len)
    has_doubled_letter = property(lambda word: bool(_DOUBLED.search(word)))


def _on_word(holds: Callable[[JudgedWord, Any], object]) -> Any:
    """Declare a field that is a condition on the word. Scoring and every engine read `holds`."""
    return field(default=None, hash=False, metadata={"holds": holds})


def _by_letter() -> Any:
    """Declare a field that maps letters to amounts."""
    return field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Bear:
    """A bear scores on a word if all its conditions hold, and may have other powers.

    docs/reference/bears.md describes each field.
    """

    name: str = ""
    bonus: Bonus = 0
    multiplier: Annotated[int, Meta(ge=1, le=100)] = 1
    points_per_letter: dict[str, Bonus] = _by_letter()

    length: Count | None = _on_word(lambda word, n: word.length == n)
    min_length: Count | None = _on_word(lambda word, n: word.length >= n)
    starts_with: str | None = _on_word(lambda word, part: word.startswith(part))
    ends_with: str | None = _on_word(lambda word, part: word.endswith(part))
    contains_any: LetterSet | None = _on_word(lambda word, parts: sum(map(word.count, parts)) > 0)
    doubled_letter: bool | None = _on_word(lambda word, yes: word.has_doubled_letter == yes)
    copies: dict[str, Count] | None = _on_word(
        lambda word, least: sum(word.count(letter) < n for letter, n in least.items()) == 0
    )
    at_timer_one: LetterSet | None = None  # the one condition on the tiles rather than the word

    summons: LetterSet | None = None  # tiles that it can add to the board, once
    freezes: LetterSet | None = None  # letters whose timers never drop
    extends: dict[str, Count] = _by_letter()  # added to a letter's timer as it opens
    supply: dict[str, Weight] = _by_letter()  # multiplies how often a letter is dealt
    extra_seconds: Annotated[int, Meta(ge=0, le=100_000)] = 0
    percent: Bonus = 0  # added to the final score
    places: dict[str, Count] = _by_letter()  # special cells, put down as a level starts
    action: Action | None = None

    # Which of a player's bears this is, whatever its name and power become. It is no rule.
    id: str = field(default="", compare=False, repr=False)

    @property
    def scores(self) -> bool:
        """Whether it adds anything to the words that it applies to."""
        return bool(self.bonus or self.multiplier > 1 or self.points_per_letter)

    @property
    def on_words(self) -> Bear:
        """The same bear without the powers that are used up or that act on the final score."""
        return replace(self, name="", summons=None, action=None, percent=0)

    def conditions(self, word: JudgedWord) -> Iterator[Any]:
        """Say, for each of the bear's conditions on a word, whether it holds."""
        for one in fields(self):
            if one.metadata and (value := getattr(self, one.name)) is not None:
                yield one.metadata["holds"](word, value)

    def likes(self, word: str) -> bool:
        """Say whether all the bear's conditions on the word hold."""
        return all(self.conditions(_OneWord(word)))

    def points(self, word: str | JudgedWord) -> int:
        """Give the bonus for a word that the bear applies to."""
        per_letter = self.points_per_letter.items()
        return self.bonus + sum(points * word.count(letter) for letter, points in per_letter)

    @cached_property
    def checked(self) -> Bear:
        """The result of `folded()`, kept because every turn's position has the same bears."""
        folded = self.folded()
        vars(folded)["checked"] = folded  # so that the result is not checked again
        return folded

    def folded(self, key: Callable[[str], str] = fold) -> Bear:
        """Check the bear's letters, and put them in the form in which words are compared."""
        changes: dict[str, Any] = {}
        for one in fields(self):
            value = getattr(self, one.name)
            if isinstance(value, str) and one.type == "LetterSet | None":
                value = tuple(fold(value.replace(" ", "").replace(",", "")))
            if one.name not in _NOT_LETTERS and isinstance(value, str | tuple | list | dict):
                changes[one.name] = _folded(one.name, value, key)
        if strangers := [name for name in self.places if name not in PLACEABLE]:
            raise unknown("cell to place", strangers[0], PLACEABLE)
        with located("action"):
            return replace(self, **changes, action=self.action and self.action.folded(key))

    def after_turn(self) -> Bear:
        """Count one word off the wait for the bear's action."""
        if not self.action or not self.action.wait:
            return self
        return replace(self, action=replace(self.action, wait=self.action.wait - 1))

    def after_use(self) -> Bear:
        """Count one use off the bear's action."""
        assert self.action
        return replace(self, action=replace(self.action, uses=self.action.uses - 1))


def _folded(name: str, value: Any, key: Callable[[str], str]) -> Any:
    """Check and fold all the letters in the value of the field `name`."""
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
    """Say whether a tile has one of the given letters on it. QU shows Q, but it is no U."""
    return any(x in (tile.replace("qu", "q") if x[0] == "u" else tile) for x in letters or ())


def applying(bears: Sequence[Bear], word: str, due: Sequence[str]) -> list[Bear]:
    """List the bears that score on a word. `due` are the letters of its tiles at timer 1."""
    return [
        bear
        for bear in bears
        if bear.scores
        and bear.likes(word)
        and (bear.at_timer_one is None or any(shows(tile, bear.at_timer_one) for tile in due))
    ]


# The keys by which a bear does something. The others name it, or are conditions.
GIFTS = {one.name for one in fields(Bear) if not one.metadata} - {"name", "id", "at_timer_one"}


def bear_from_json(data: Any) -> Bear:
    """Read a bear from a JSON object, and check it."""
    if isinstance(data, dict) and (action := data.get("action")) is not None:
        with located("action"):
            data = data | {"action": _action_from_json(action)}
    bear = record(Bear, data).checked
    if GIFTS.isdisjoint(data):
        raise InputError("it does nothing; give it a bonus, a multiplier or a power")
    return bear


def _action_from_json(data: Any) -> Action:
    """Read an action. Its names are checked first, so that a slip gets a suggestion."""
    if isinstance(data, dict) and "do" in data:
        data = data | {key: str(data[key]).lower() for key in ("do", "to") if key in data}
        check_names(data["do"], data.get("to", Action.to))
    return record(Action, data)


def bear_json(bear: Bear) -> dict[str, Any]:
    """Write a bear as a JSON object, without the keys that are at their defaults."""
    data = changed_fields(bear) | ({"action": changed_fields(bear.action)} if bear.action else {})
    # A bear that has used its summons keeps its place, and must still read as a bear.
    return data | {"bonus": 0} if GIFTS.isdisjoint(data) else data
