from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from numpy.typing import NDArray

_Array: TypeAlias = NDArray[Any]
_Stop: TypeAlias = Callable[[], bool]
_Paths: TypeAlias = list[tuple[int, list[int]]]

def vector_lanes() -> int: ...

class Trie:
    def __init__(self, keys: str, allowed: bytes, /) -> None: ...
    def bag(
        self, tiles: Sequence[str], counts: Sequence[int], min_letters: int, limit: int, /
    ) -> tuple[bool, bytes, bytes, bytes, bytes]: ...

def grid_words(trie: Trie, tiles: Sequence[str], width: int, /) -> _Paths: ...
def grid_paths(
    trie: Trie, tiles: Sequence[str], width: int, words: Sequence[int], limit: int, /
) -> _Paths: ...

class Scorer:
    def __init__(self, trie: Trie, points: Sequence[int], max_lanes: int, /) -> None: ...
    def score(self, tiles: Sequence[str], width: int, /) -> int: ...
    def score_lines(self, text: bytes, letters: Sequence[str], stop: _Stop, /) -> list[int]: ...

class Stock:
    def __init__(self, *data: Any) -> None: ...

class Problem:
    def __init__(self, turns: int, /, *arrays: Any) -> None: ...
    def restocked(self, stock: Stock, /) -> Problem: ...
    def best(self, prices: _Array, count: int, floor: int, stop: _Stop, /) -> bytes: ...
    def above(
        self, prices: _Array, floors: _Array, limit: int, stop: _Stop, /
    ) -> tuple[bool, bytes]: ...
    def ascend(
        self, required: Sequence[bool], prices: _Array, rounds: int, enough: int, stop: _Stop, /
    ) -> tuple[int, bytes]: ...
    def plunge(
        self, required: Sequence[bool], prices: _Array, stop: _Stop, /
    ) -> tuple[list[int], list[list[int]]]: ...

class Search:
    @property
    def overflowed(self) -> bool: ...
    def run(
        self,
        problem: Problem,
        required: Sequence[bool],
        prices: _Array,
        start: Sequence[int],
        target: int,
        keep: int,
        ties: bool,
        work: int,
        guess: bool,
        stop: _Stop,
        /,
    ) -> tuple[bool, int, list[tuple[int, list[int], list[list[int]]]]]: ...

class Book:
    def __init__(self, *arrays: _Array) -> None: ...

class Rollouts:
    def __init__(
        self,
        book: Book,
        weights: Sequence[float],
        kinds: Sequence[tuple[float, int, bool, bool, float]],
        squares: Sequence[tuple[int, int, bool]],
        width: int,
        area_bonus: int,
        new_timer: int,
        turns_left: int,
        summons: Sequence[int],
        /,
    ) -> None: ...
    def rank(self, count: int, /) -> list[tuple[float, int, list[int]]]: ...
    def run(
        self, cells: Sequence[int], summon: bool, deal: int, count: int, stop: _Stop, /
    ) -> list[tuple[int, bool]]: ...
    def trace(
        self, cells: Sequence[int], summon: bool, deal: int, /
    ) -> list[tuple[int, list[int], list[int]]]: ...
