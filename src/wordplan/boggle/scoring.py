"""Which words count, and for how much."""

from dataclasses import dataclass
from typing import Literal, get_args

from wordplan.support.errors import InputError, unknown

Rules = Literal["standard", "big", "super-big"]

_POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)  # by letters


@dataclass(frozen=True)
class Scoring:
    rules: Rules = "standard"
    min_length: int | None = None  # None: the shortest length that scores
    max_length: int | None = None

    def __post_init__(self) -> None:
        if self.rules not in get_args(Rules):
            raise unknown("rules", self.rules, get_args(Rules))
        if self.shortest < 0:
            raise InputError("the minimum length cannot be negative")
        if self.max_length is not None and self.max_length < self.shortest:
            raise InputError(f"the maximum length is below the minimum of {self.shortest}")

    @property
    def shortest(self) -> int:
        if self.min_length is not None:
            return self.min_length
        return 3 if self.rules == "standard" else 4

    def lists(self, letters: int) -> bool:
        return self.shortest <= letters <= (self.max_length or letters)

    def points(self, letters: int) -> int:
        if not self.lists(letters) or (letters == 3 and self.rules != "standard"):
            return 0
        return (
            2 * letters if letters >= 9 and self.rules == "super-big" else _POINTS[min(letters, 8)]
        )
