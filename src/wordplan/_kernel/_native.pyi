# Generated from the bindings by .ci/stub; do not edit.
from collections.abc import Callable, Sequence
import enum
from typing import Annotated

import numpy
from numpy.typing import NDArray


def spelled_with(keys: str, allowed: bytes, levels: bytes, pieces: str) -> tuple[str, bytes]: ...

class Trie:
    def __init__(self, keys: str, allowed: bytes) -> None: ...

    def letters(self) -> list[int]: ...

    def bag(self, tiles: Sequence[str], counts: Sequence[int], min_letters: int, max_steps: int) -> tuple[bool, bytes, bytes, bytes, bytes]: ...

def grid_words(trie: Trie, tiles: Sequence[str], width: int, should_stop: Callable[[], bool]) -> list[tuple[int, list[int]]]: ...

def grid_paths(trie: Trie, tiles: Sequence[str], width: int, words: Sequence[int], limit: int, should_stop: Callable[[], bool]) -> list[tuple[int, list[int]]]: ...

def face_paths(trie: Trie, faces: Sequence[tuple[int, str, bool, bool, float, float]], cells: int, width: int, wildcards: Sequence[int], length_points: Sequence[float], more_paths: int, max_work: int, should_stop: Callable[[], bool]) -> tuple[bool, list[tuple[int, list[int]]], list[tuple[int, list[int]]]]: ...

def scorer_paths() -> list[str]: ...

class Scorer:
    def __init__(self, trie: Trie, points_by_length: Sequence[int], instruction_set: str) -> None: ...

    def score(self, tiles: Sequence[str], width: int) -> int: ...

    def score_lines(self, text: bytes, letters: Sequence[str], should_stop: Callable[[], bool]) -> list[int]: ...

PRICE_SCALE: int = 1024

MAX_PRICE: int = 68719476736

MOST_SKETCHED_KINDS: int = 32

class Stock:
    def __init__(self, *, kinds: int, least_turns: int, order: Annotated[NDArray[numpy.int64], dict(order='C', device='cpu', writable=False)], kind: Annotated[NDArray[numpy.int64], dict(order='C', device='cpu', writable=False)], shown: Annotated[NDArray[numpy.int64], dict(order='C', device='cpu', writable=False)], extra: Annotated[NDArray[numpy.int64], dict(order='C', device='cpu', writable=False)], ice: Sequence[tuple[int, int, Sequence[int]]]) -> None: ...

class KernelProblem:
    def __init__(self, *, turns: int, stock: Stock, kind: Annotated[NDArray[numpy.int64], dict(order='C', device='cpu', writable=False)], multiplier: Annotated[NDArray[numpy.int64], dict(order='C', device='cpu', writable=False)], due: Annotated[NDArray[numpy.bool_], dict(order='C', device='cpu', writable=False)], decay: Annotated[NDArray[numpy.int64], dict(order='C', device='cpu', writable=False)], starts: Annotated[NDArray[numpy.int32], dict(order='C', device='cpu', writable=False)], parts: Annotated[NDArray[numpy.int32], dict(order='C', device='cpu', writable=False)], bonus: Annotated[NDArray[numpy.int64], dict(order='C', device='cpu', writable=False)], word: Annotated[NDArray[numpy.int32], dict(order='C', device='cpu', writable=False)], usage: Annotated[NDArray[numpy.int32], dict(order='C', device='cpu', writable=False)], obscurity: Annotated[NDArray[numpy.int32], dict(order='C', device='cpu', writable=False)], fixed_turn: Annotated[NDArray[numpy.int32], dict(order='C', device='cpu', writable=False)], may_stop: bool, no_repeats: bool, one_spelling: bool) -> None: ...

    def restocked(self, stock: Stock) -> KernelProblem: ...

    def scoreless(self) -> KernelProblem: ...

    def narrowed(self) -> KernelProblem: ...

    def best_pairs(self, *, prices: Annotated[NDArray[numpy.int64], dict(order='C', device='cpu', writable=False)], count: int, floor: int, should_stop: Callable[[], bool]) -> bytes: ...

    def pairs_above(self, *, prices: Annotated[NDArray[numpy.int64], dict(order='C', device='cpu', writable=False)], floors: Annotated[NDArray[numpy.int64], dict(order='C', device='cpu', writable=False)], limit: int, should_stop: Callable[[], bool]) -> tuple[bool, bytes]: ...

    def better_prices(self, *, required: Sequence[bool], prices: Annotated[NDArray[numpy.int64], dict(order='C', device='cpu', writable=False)], rounds: int, enough: int, should_stop: Callable[[], bool]) -> bytes: ...

    def dive(self, *, required: Sequence[bool], prices: Annotated[NDArray[numpy.int64], dict(order='C', device='cpu', writable=False)], should_stop: Callable[[], bool]) -> tuple[list[int], list[list[int]]]: ...

class KernelSketcher:
    def __init__(self, *, starts: Annotated[NDArray[numpy.int32], dict(order='C', device='cpu', writable=False)], items: Annotated[NDArray[numpy.int32], dict(order='C', device='cpu', writable=False)], uses: Annotated[NDArray[numpy.int32], dict(order='C', device='cpu', writable=False)], timers: Sequence[Sequence[int]], turns: int) -> None: ...

    def plan(self, *, clear: bool, width: int, attempt: int, should_stop: Callable[[], bool]) -> list[int]: ...

class SearchMode(enum.Enum):
    PROVE = 0

    GUESS = 1

    TIES = 2

    ANY = 3

class Memo:
    def __init__(self, *, memory: int) -> None: ...

class KernelSearch:
    def __init__(self, memo: Memo) -> None: ...

    @property
    def overflowed(self) -> bool: ...

    def run(self, problem: KernelProblem, mode: SearchMode, *, required: Sequence[bool], prices: Annotated[NDArray[numpy.int64], dict(order='C', device='cpu', writable=False)], first_moves: Sequence[int], target: int, keep: int, effort: int, memory: int, eager: bool, should_stop: Callable[[], bool]) -> tuple[bool, int, list[tuple[int, list[int], list[list[int]]]]]: ...

class NoTile(enum.IntEnum):
    HIDDEN = -1

    CLEARED = -2

    STONE = -3

    VOID = -4

class HiddenKind(enum.Enum):
    PLAIN = 0

    NUMBERED = 1

    SUN = 2

    MOON = 3

    EGG = 4

    DICE = 5

    MEGAPHONE = 6

    BULB = 7

    KEY = 8

    LOCK = 9

class ActionDoes(enum.Enum):
    ADD = 0

    DOUBLE = 1

    STOP = 2

    SCORE = 3

    SWAP = 4

    COPY = 5

    BREAK = 6

    REVEAL = 7

    SUMMON = 8

    REROLL = 9

class ActionReach(enum.Enum):
    TILE = 0

    ROW = 1

    COLUMN = 2

    CROSS = 3

    ALL = 4

    DUE = 5

class KernelSquare:
    def __init__(self, kind: int, timer: int = 0, frozen: bool = False, iced: bool = False, special: HiddenKind = HiddenKind.PLAIN, bonus: int = 0) -> None: ...

    @property
    def kind(self) -> int: ...

    @property
    def timer(self) -> int: ...

    @property
    def frozen(self) -> bool: ...

    @property
    def iced(self) -> bool: ...

    @property
    def special(self) -> HiddenKind: ...

class TileKind:
    def __init__(self, odds: float, extra_timer: int, frozen: bool, vowel: bool, awkward: float, letter: int) -> None: ...

class BearAction:
    def __init__(self, does: ActionDoes, reach: ActionReach, amount: int, wait: int, letters: Sequence[int], keeps_own_letters: bool) -> None: ...

class ActionUse:
    def __init__(self, action: int, cell: int, other: int) -> None: ...

    @property
    def action(self) -> int: ...

    @property
    def cell(self) -> int: ...

    @property
    def other(self) -> int: ...

class GameStep:
    def __init__(self, cells: Sequence[int], score: int, variant: int = -1, use: ActionUse | None = None) -> None: ...

    @property
    def cells(self) -> list[int]: ...

    @property
    def score(self) -> int: ...

    @property
    def variant(self) -> int: ...

    @property
    def use(self) -> ActionUse | None: ...

class KernelSetting:
    def __init__(self, width: int, new_timer: int, max_timer: int, timer_points: int, sun: int, moon: int, bulb_reach: int, faces: Sequence[int], by_area: Sequence[int], every_rectangle: bool, kinds: Sequence[TileKind], summons: Sequence[int], actions: Sequence[BearAction], richness: float, needed: float, clearing: float, supply_traits: Sequence[float]) -> None: ...

class KernelGame:
    def __init__(self, setting: KernelSetting, squares: Sequence[KernelSquare], turns_left: int, uses: Sequence[int]) -> None: ...

def lay_out_letter_sets(starts: Annotated[NDArray[numpy.int32], dict(order='C', device='cpu', writable=False)], items: Annotated[NDArray[numpy.int32], dict(order='C', device='cpu', writable=False)]) -> tuple[bytes, bytes]: ...

class LetterSets:
    def __init__(self, followers: Annotated[NDArray[numpy.uint64], dict(order='C', device='cpu', writable=False)], ends: Annotated[NDArray[numpy.int32], dict(order='C', device='cpu', writable=False)]) -> None: ...

    def __len__(self) -> int: ...

class WordIndex:
    def __init__(self, sets: LetterSets, bears: Sequence[tuple[int, int | None, Annotated[NDArray[numpy.int32], dict(order='C', device='cpu', writable=False)]]], odds: Sequence[float]) -> None: ...

    def word(self, variant: int) -> int: ...

class Network:
    def __init__(self, numbers: Annotated[NDArray[numpy.float32], dict(order='C', device='cpu', writable=False)]) -> None: ...

class PolicyWeights:
    def __init__(self, numbers: Annotated[NDArray[numpy.float32], dict(order='C', device='cpu', writable=False)]) -> None: ...

class Policy:
    def __init__(self, index: WordIndex, weights: PolicyWeights, network: Network | None) -> None: ...

    def appraises(self, game: KernelGame) -> bool: ...

    def rank(self, game: KernelGame, count: int) -> list[tuple[float, GameStep]]: ...

    def run(self, start: KernelGame, first: GameStep, summon: bool, words: int, deal: int, count: int, should_stop: Callable[[], bool]) -> list[tuple[float, float]]: ...

    def play_deal(self, start: KernelGame, dealt: Sequence[int], rolls: int) -> tuple[float, float]: ...

    def trace(self, start: KernelGame, first: GameStep, summon: bool, deal: int) -> list[tuple[GameStep, list[KernelSquare]]]: ...

    def study(self, start: KernelGame, deal: int) -> bytes: ...

class Expected:
    @property
    def rank(self) -> float: ...

    @property
    def score(self) -> float: ...

    @property
    def win(self) -> float: ...

    @property
    def clear(self) -> float: ...

class ExactSearch:
    def __init__(self, index: WordIndex, start: KernelGame, effort: int) -> None: ...

    def legal_turns(self, should_stop: Callable[[], bool]) -> list[tuple[list[GameStep], float]] | None: ...

    def expected_of(self, turn: Sequence[GameStep], floor: float, should_stop: Callable[[], bool]) -> Expected | None: ...

class ClassSearch:
    def __init__(self, scorer: Scorer, words: Sequence[str], tiles: Sequence[str], points_by_length: Sequence[int], width: int, order: Sequence[int], memory: int) -> None: ...

    def run(self, letters: Sequence[int], symmetries: Sequence[Sequence[int]], least: int, enough: int, most: int) -> tuple[int, list[tuple[int, str]]] | None: ...

class CoverSearch:
    def __init__(self, words: Sequence[tuple[int, int, int, int, int, int, int]], parts: Sequence[tuple[int, int, int, int, int, int, int]], height: int, width: int, theme_words: int, required: int, max_parts: int) -> None: ...

    def run(self, reach: int, max_cost: int, max_covers: int, max_work: int, should_stop: Callable[[], bool]) -> tuple[list[tuple[int, list[int], list[int]]], int, bool]: ...
