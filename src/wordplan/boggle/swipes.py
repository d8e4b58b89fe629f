"""Which words to swipe before the clock runs out, and in what order.

A word takes time to begin, time for each cell, and time to read each cell past its *stem*: the
start of its path that the word before it also had. Put the words' paths in a tree, and any
depth-first order reads each node once. So the best choice of words is a knapsack over that tree.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, takewhile
from typing import Any, NamedTuple

import numpy as np

from wordplan.boggle.drawing import path_svg
from wordplan.boggle.notation.arguments import BoardSource
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.referee import IllegalPath, path_score
from wordplan.boggle.rules.scoring import ScoringSource, words_and_scoring
from wordplan.boggle.solving.solution import Note, Path, Word, word_set_json
from wordplan.boggle.solving.words import Flag, solve_boggle, suggestible
from wordplan.core.errors import OptionError
from wordplan.core.letters import upper
from wordplan.core.lexicon import Lexicon, WordSource
from wordplan.core.lexicon.typed import TypedWords, typed_words
from wordplan.core.text import counted

# The model of a swipe's time, in ticks. A five-cell word with no stem takes the player's pace.
TICKS_A_WORD, TICKS_A_CELL, TICKS_TO_READ = 5, 1, 2
TICKS_A_PACE = TICKS_A_WORD + 5 * (TICKS_A_CELL + TICKS_TO_READ)
USUAL_PACE = 2.0  # seconds
MAX_PACES = 1000  # in a round
MAX_CANDIDATES = 3000  # on a board with more words, those with the most points a tick

Step = tuple[tuple[int, int], str]  # a cell, and the letters that it stands for


class Swipe(NamedTuple):
    word: str
    score: int
    path: Path
    letters: tuple[str, ...]  # what each cell stands for
    stem: int = 0  # how many cells it shares with the start of the swipe before
    done_at: float = 0  # seconds from the start

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(zip(self.path, self.letters))

    def ticks(self, stem: int) -> int:
        return (
            TICKS_A_WORD + TICKS_A_CELL * len(self.path) + TICKS_TO_READ * (len(self.path) - stem)
        )


@dataclass(frozen=True)
class SwipePlan:
    board: Board
    swipes: tuple[Swipe, ...]
    seconds: float
    pace: float
    notes: tuple[Note, ...] = ()

    @property
    def score(self) -> int:
        return sum(swipe.score for swipe in self.swipes)

    @property
    def summary(self) -> str:
        return (
            f"{counted(len(self.swipes), 'word')}, {counted(self.score, 'point')} "
            f"in {self.seconds:g} s, at {self.pace:g} s for a new word of five letters"
        )

    def __str__(self) -> str:
        return "\n".join([*(f"{x.score:>6,} {upper(x.word)}" for x in self.swipes), self.summary])

    def _repr_svg_(self) -> str:
        """For a notebook: the board, with the first word's path."""
        first = (Word(x.word, x.score, (x.path,), (), (x.letters,)) for x in self.swipes)
        return path_svg(self.board, next(first, None))

    def to_json(self) -> dict[str, Any]:
        words = [
            x._asdict() | {"path": [[*cell] for cell in x.path], "letters": [*x.letters]}
            for x in self.swipes
        ]
        data = {"score": self.score, "seconds": self.seconds, "pace": self.pace, "words": words}
        return data | word_set_json(self.notes) | self.board.to_json()


def plan_swipes(
    board: BoardSource,
    lexicon: WordSource = None,
    scoring: ScoringSource = None,
    *,
    seconds: float | None = None,
    pace: float = USUAL_PACE,
    have: TypedWords = (),
    stop: Flag | None = None,
) -> SwipePlan:
    """The words for the most points in `seconds`, by default a round of the game.

    `pace` is the seconds that you take over a new word of five letters. Words that you already
    `have` are left out.
    """
    lexicon, scoring = words_and_scoring(lexicon, scoring)
    if (seconds := scoring.seconds if seconds is None else seconds) is None:
        raise OptionError("these rules have no clock: give `seconds`")
    ticks, had = _ticks_in(seconds, pace), set(map(lexicon.key, typed_words(have)))
    solution = solve_boggle(board, lexicon, scoring, all_paths=True, stop=stop)
    words = [
        x for x in suggestible(solution, lexicon) if x.score and lexicon.key(x.word) not in had
    ]
    root = _tree(_paths_that_share_most(words, solution.board, lexicon))
    swipes = timed(_richest_first(_tree(_best_choice(root, ticks))), pace)
    for one in swipes:
        if path_score(solution.board, lexicon, scoring, one.path, one.letters) != one.score:
            raise IllegalPath(f"{one.word} does not score {one.score}")
    return SwipePlan(solution.board, swipes, seconds, pace, solution.notes)


def timed(swipes: Iterable[Swipe], pace: float) -> tuple[Swipe, ...]:
    """The same swipes, each with its stem and the time at which it is done."""
    done, ticks = list[Swipe](), 0
    for swipe in swipes:
        pairs = zip(done[-1].steps if done else (), swipe.steps)
        stem = len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])
        ticks += swipe.ticks(stem)
        done.append(swipe._replace(stem=stem, done_at=round(ticks * pace / TICKS_A_PACE, 3)))
    return tuple(done)


def _ticks_in(seconds: float, pace: float) -> int:
    for name, number in ("seconds", seconds), ("pace", pace):
        if not isinstance(number, int | float) or not 0 < number <= 3600:
            raise OptionError(f"`{name}` must be more than 0 seconds, and at most 3,600")
    if seconds > MAX_PACES * pace:
        raise OptionError(f"`seconds` can be at most {MAX_PACES:,} times `pace`")
    return int(seconds / pace * TICKS_A_PACE + 1e-9)


def _paths_that_share_most(words: list[Word], board: Board, lexicon: Lexicon) -> list[Swipe]:
    """Of each word's highest-scoring paths, the one whose stems the most points can use."""
    words = sorted(words, key=lambda x: -x.score / (TICKS_A_WORD + len(x.paths[0])))
    choices = [
        [
            Swipe(word.word, word.score, path, word.spelled(board, lexicon.key, number))
            for number, path in enumerate(word.paths)
            if not word.path_scores or word.path_scores[number] == word.score
        ]
        for word in words[:MAX_CANDIDATES]
    ]
    users = Counter[tuple[Step, ...]]()
    for swipes in choices:
        users.update(dict.fromkeys({x for one in swipes for x in _stems(one)}, swipes[0].score))
    return [max(swipes, key=lambda x: sum(map(users.__getitem__, _stems(x)))) for swipes in choices]


def _stems(swipe: Swipe) -> Iterator[tuple[Step, ...]]:
    return accumulate((step,) for step in swipe.steps)


@dataclass
class _Node:
    """A stem. Its points and ticks are those of all the swipes that have it."""

    swipe: Swipe | None = None  # the one that ends here
    children: dict[Step, _Node] = field(default_factory=dict)
    points: int = 0
    ticks: int = TICKS_TO_READ


def _tree(swipes: Iterable[Swipe]) -> _Node:
    root = _Node()
    for swipe in swipes:
        nodes, stem = [root], 0
        for step in swipe.steps:
            stem += step in nodes[-1].children
            nodes.append(nodes[-1].children.setdefault(step, _Node()))
        nodes[-1].swipe = swipe
        for depth, node in enumerate(nodes):
            node.points += swipe.score
            node.ticks += swipe.ticks(max(stem, depth))
    return root


def _depth_first(root: _Node) -> tuple[list[_Node], list[int]]:
    """The nodes below the root, richest first; and for each, the place after its subtree."""
    nodes, ends = list[_Node](), list[int]()
    waiting: list[_Node | int] = [root]
    while waiting:
        if isinstance(node := waiting.pop(), int):
            ends[node] = len(nodes)
            continue
        if node is not root:
            waiting.append(len(nodes))
            nodes.append(node)
            ends.append(0)
        waiting += sorted(node.children.values(), key=lambda one: one.points / one.ticks)
    return nodes, ends


def _richest_first(root: _Node) -> list[Swipe]:
    """So that a player who falls behind loses the poorest words."""
    return [node.swipe for node in _depth_first(root)[0] if node.swipe]


def _best_choice(root: _Node, ticks: int) -> list[Swipe]:
    """A node is skipped with its subtree, or is read; and then its word may be swiped."""
    nodes, ends = _depth_first(root)
    # most[n][t]: the most points from node n onwards in t ticks. Rows go after their last use.
    most = {len(nodes): np.zeros(ticks + 1)}
    last_use = {end: at for at, end in reversed([*enumerate(ends)])}
    choices = []
    for at, node in reversed([*enumerate(nodes)]):
        passed = _after(most[at + 1], TICKS_TO_READ)
        swiped = _after(passed, _own_ticks(node)) + node.swipe.score if node.swipe else passed
        read, skipped = np.maximum(passed, swiped), most[ends[at]]
        choices.append(np.packbits([read > skipped, swiped > passed], axis=1))
        most[at] = np.maximum(read, skipped)
        for row in {at + 1, ends[at]}:
            if last_use.get(row, at) == at:
                del most[row]
    return [*_followed(nodes, ends, choices[::-1], ticks)]


def _followed(
    nodes: list[_Node], ends: list[int], choices: Sequence[Any], ticks: int
) -> Iterator[Swipe]:
    at = 0
    while at < len(nodes):
        read, swiped = np.unpackbits(choices[at], axis=1)[:, ticks]
        if read and swiped and (swipe := nodes[at].swipe):
            ticks -= _own_ticks(nodes[at])
            yield swipe
        at, ticks = (at + 1, ticks - TICKS_TO_READ) if read else (ends[at], ticks)


def _own_ticks(node: _Node) -> int:
    """What its word takes once every cell has been read."""
    return node.swipe.ticks(len(node.swipe.path)) if node.swipe else 0


def _after(points: Any, ticks: int) -> Any:
    """The same row, for one who first spends so many ticks."""
    return np.concatenate([np.full(ticks, -np.inf), points])[: len(points)]
