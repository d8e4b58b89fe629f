"""The question `swipe`: which words to swipe before the clock runs out, and in what order.

A word takes time to begin, time for each cell, and time to read each cell past its *stem*: the
start of its path that the word before it also had. Put the words' paths in a tree, and any
depth-first order reads each node once. So the best choice of words is a knapsack over that tree.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate, takewhile
from typing import Annotated, Any, NamedTuple

from wordplan.boggle.arguments import FoundWords
from wordplan.boggle.notation.boards import BoardSource
from wordplan.boggle.rules.board import Board, CellAt, CellPath
from wordplan.boggle.rules.referee import IllegalPath, path_score
from wordplan.boggle.rules.scoring import ScoringSource, words_and_scoring
from wordplan.boggle.solving.notes import BoardNote, word_set_json
from wordplan.boggle.solving.solution import Word, word_svg
from wordplan.boggle.solving.words import solve_boggle, suggestible
from wordplan.core.clock import Stop
from wordplan.core.errors import OptionError
from wordplan.core.letters import upper
from wordplan.core.lexicon import Lexicon, WordSource
from wordplan.core.lexicon.typed import typed_words
from wordplan.core.questions import Setting
from wordplan.core.text import counted

# The model of a swipe's time, in ticks. The shares are our assumption. A five-cell word with no
# stem takes the player's *pace*.
TICKS_A_WORD, TICKS_A_CELL, TICKS_TO_READ = 5, 1, 2
TICKS_A_PACE = TICKS_A_WORD + 5 * (TICKS_A_CELL + TICKS_TO_READ)
USUAL_PACE = 2.0  # seconds
# These two bound the knapsack's table, which has a row for each node and a column for each tick.
MAX_PACES = 1000  # in a round
MAX_CANDIDATES = 3000  # on a board with more words, those with the most points a tick

PathStep = tuple[CellAt, str]  # a cell, and the letters that it stands for


class Swipe(NamedTuple):
    """One word of a plan."""

    word: str
    score: int
    path: CellPath
    letters: tuple[str, ...]  # what each cell stands for
    stem: int = 0  # how many cells it shares with the start of the swipe before
    done_at: float = 0  # seconds from the start

    @property
    def steps(self) -> tuple[PathStep, ...]:
        return tuple(zip(self.path, self.letters))

    def ticks(self, stem: int) -> int:
        """Count the ticks that it takes, if its first `stem` cells have been read already."""
        cells = len(self.path)
        return TICKS_A_WORD + TICKS_A_CELL * cells + TICKS_TO_READ * (cells - stem)


@dataclass(frozen=True)
class SwipePlan:
    """The words to swipe in a round, in order."""

    board: Board
    swipes: tuple[Swipe, ...]
    seconds: float
    pace: float
    notes: tuple[BoardNote, ...] = ()

    @property
    def score(self) -> int:
        return sum(swipe.score for swipe in self.swipes)

    @property
    def summary(self) -> str:
        """Give the plan's totals in one line."""
        return (
            f"{counted(len(self.swipes), 'word')}, {counted(self.score, 'point')} "
            f"in {self.seconds:g} s, at {self.pace:g} s for a new word of five letters"
        )

    def __str__(self) -> str:
        return "\n".join([*(f"{x.score:>6,} {upper(x.word)}" for x in self.swipes), self.summary])

    def _repr_svg_(self) -> str:
        """Draw the board in a notebook, with the first word's path."""
        words = (Word(x.word, x.score, (x.path,), letters=(x.letters,)) for x in self.swipes)
        return word_svg(self.board, next(words, None))

    def to_json(self) -> dict[str, Any]:
        """Give the plan as JSON, with the board."""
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
    seconds: Annotated[float | None, Setting("The time left. Default: a whole round.")] = None,
    pace: Annotated[float, Setting("Your seconds for a new word of five letters.")] = USUAL_PACE,
    have: FoundWords = (),
    stop: Stop | None = None,
) -> SwipePlan:
    """Choose and order the words for the most points in a timed round.

    `seconds` is by default a whole round of the game. `pace` is the seconds that you take over a
    new word of five letters. Words that you already `have` are left out.
    """
    lexicon, scoring = words_and_scoring(lexicon, scoring)
    if (seconds := scoring.seconds if seconds is None else seconds) is None:
        raise OptionError("these rules have no clock: give `seconds`")
    ticks, had = _ticks_in(seconds, pace), set(map(lexicon.key, typed_words(have)))
    found = solve_boggle(board, lexicon, scoring, all_paths=True, stop=stop)
    words = [x for key, x in suggestible(found, lexicon).items() if x.score and key not in had]
    chosen = _best_choice(_tree(_paths_that_share_most(words, found.board, lexicon)), ticks)
    swipes = timed((node.swipe for node in _tree(chosen) if node.swipe), pace)
    for one in swipes:
        if path_score(found.board, lexicon, scoring, one.path, one.letters) != one.score:
            raise IllegalPath(f"{one.word} does not score {one.score}")
    return SwipePlan(found.board, swipes, seconds, pace, found.notes)


def timed(swipes: Iterable[Swipe], pace: float) -> tuple[Swipe, ...]:
    """Give each swipe of a sequence its stem, and the time at which it is done."""
    done, ticks = list[Swipe](), 0
    for swipe in swipes:
        pairs = zip(done[-1].steps if done else (), swipe.steps)
        stem = len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])
        ticks += swipe.ticks(stem)
        done.append(swipe._replace(stem=stem, done_at=round(ticks * pace / TICKS_A_PACE, 3)))
    return tuple(done)


def _ticks_in(seconds: float, pace: float) -> int:
    """Count the whole ticks in a round, and refuse times that are out of range."""
    for name, number in ("seconds", seconds), ("pace", pace):
        if not isinstance(number, int | float) or not 0 < number <= 3600:
            raise OptionError(f"`{name}` must be more than 0, and at most 3,600")
    if seconds > MAX_PACES * pace:
        raise OptionError(f"`seconds` can be at most {MAX_PACES:,} times `pace`")
    return int(seconds / pace * TICKS_A_PACE + 1e-9)  # so that rounding never costs a tick


def _paths_that_share_most(words: list[Word], board: Board, lexicon: Lexicon) -> list[Swipe]:
    """Choose, of each word's highest-scoring paths, the one whose stems the most points can use."""
    words = sorted(words, key=lambda x: -x.score / (TICKS_A_WORD + len(x.paths[0])))
    choices = [
        [
            Swipe(word.word, word.score, path, word.spelled(board, lexicon.key, number))
            for number, path in enumerate(word.paths)
            if not word.path_scores or word.path_scores[number] == word.score
        ]
        for word in words[:MAX_CANDIDATES]
    ]
    points = Counter[tuple[PathStep, ...]]()  # of all the words that could use each stem
    for swipes in choices:
        points.update(dict.fromkeys({x for one in swipes for x in _stems(one)}, swipes[0].score))
    return [max(swipes, key=lambda one: sum(points[x] for x in _stems(one))) for swipes in choices]


def _stems(swipe: Swipe) -> Iterator[tuple[PathStep, ...]]:
    """List the beginnings of a swipe's path, from its first cell to the whole of it."""
    return accumulate((step,) for step in swipe.steps)


@dataclass
class _StemNode:
    """A node of the tree. Its points and ticks are those of all the swipes that have this stem."""

    depth: int  # how many cells the stem has
    swipe: Swipe | None = None  # the one that ends here
    children: dict[PathStep, "_StemNode"] = field(default_factory=dict)
    points: int = 0
    ticks: int = TICKS_TO_READ


def _tree(swipes: Iterable[Swipe]) -> list[_StemNode]:
    """Put swipes in a tree by their stems, and list the nodes below its root depth first.

    The stems with the most points a tick come first, so that a player who falls behind loses the
    poorest words.
    """
    root = _StemNode(0)
    for swipe in swipes:
        nodes, stem = [root], 0
        for step in swipe.steps:
            stem += step in nodes[-1].children
            nodes.append(nodes[-1].children.setdefault(step, _StemNode(len(nodes))))
        nodes[-1].swipe = swipe
        for node in nodes:
            node.points += swipe.score
            node.ticks += swipe.ticks(max(stem, node.depth))
    listed, waiting = [], [root]
    while waiting:
        listed.append(node := waiting.pop())
        waiting += sorted(node.children.values(), key=lambda one: one.points / one.ticks)
    return listed[1:]


def _best_choice(nodes: list[_StemNode], ticks: int) -> Iterator[Swipe]:
    """Solve the knapsack: a node is skipped with its subtree, or is read and may then be swiped."""
    import numpy as np  # only here, since it is slow to load

    def after(spent: int, row: Any) -> Any:
        """Shift a row of `most`, for one who first spends so many ticks."""
        return np.concatenate([np.full(spent, -np.inf), row])[: len(row)]

    # Backwards. most[d][t] is the most points in t ticks, from the next node of depth d or less.
    deepest = max((node.depth for node in nodes), default=0)
    most, choices = [np.zeros(ticks + 1)] * (deepest + 1), []
    for node in reversed(nodes):
        swiped = passed = after(TICKS_TO_READ, most[deepest])
        if node.swipe:
            swiped = after(node.swipe.ticks(node.depth), passed) + node.swipe.score
        read, skipped = np.maximum(passed, swiped), most[node.depth]
        choices.append(np.packbits([read > skipped, swiped > passed], axis=1))
        most[node.depth :] = [np.maximum(read, skipped)] * (deepest + 1 - node.depth)
    # Forwards, following the choices. A node deeper than `reach` is below one that was skipped.
    reach = deepest
    for node, choice in zip(nodes, reversed(choices)):
        if node.depth <= reach:
            reads, swipes = np.unpackbits(choice, axis=1)[:, ticks]
            reach, ticks = (deepest, ticks - TICKS_TO_READ) if reads else (node.depth, ticks)
            if reads and swipes and node.swipe:
                ticks -= node.swipe.ticks(node.depth)
                yield node.swipe
