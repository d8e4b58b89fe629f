"""The question `boggle`: which words are on a board, and for how many points."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import takewhile
from typing import Annotated, Any, Literal

from wordplan.boggle.arguments import whole_number
from wordplan.boggle.notation.boards import BoardSource, as_board
from wordplan.boggle.rules.board import Board, CellPath
from wordplan.boggle.rules.scoring import Scoring, ScoringSource, words_and_scoring
from wordplan.boggle.rules.tiles import has_choice
from wordplan.boggle.solving.faces import FacePath, FaceWalk, key_of
from wordplan.boggle.solving.notes import notes_on, with_plain_q, word_set_notes
from wordplan.boggle.solving.solution import Solution, Word
from wordplan.core.candidates import Grid, Trail
from wordplan.core.candidates.grid_paths import every_path, one_path_each
from wordplan.core.clock import Stop
from wordplan.core.errors import unknown
from wordplan.core.languages import speaking
from wordplan.core.lexicon import Lexicon, WordSource
from wordplan.core.lexicon.lexicon import offensive_words
from wordplan.core.questions import Setting

MAX_PATHS = 200_000  # by default; any real board has far fewer
FEW_CELLS = 400  # a larger board has most pairs of letters, so narrowing the list gains nothing

WordOrder = Literal["word", "score", "length"]
# The walks give words in alphabetical order, which sorting keeps among equals.
_RANKS: dict[WordOrder, Callable[[Word], Any]] = {
    "word": lambda one: 0,
    "score": lambda one: (-one.score, -len(one.word)),
    "length": lambda one: -len(one.word),
}


def solve_boggle(
    board: BoardSource,
    lexicon: WordSource = None,
    scoring: ScoringSource = None,
    *,
    sort: Annotated[WordOrder, Setting("The order of the words.")] = "word",
    all_paths: Annotated[bool, Setting("Every path of every word.", flags=("--paths",))] = False,
    max_paths: Annotated[int, Setting("Stop listing paths here.", least=1, most=10**8)] = MAX_PATHS,
    stop: Stop | None = None,
) -> Solution:
    """Find every word on a board, each with its best path.

    With `all_paths` the words have their other paths too, up to `max_paths` in all.
    Raises TimeoutError soon after `stop` is set.
    """
    if sort not in _RANKS:
        raise unknown("order", sort, _RANKS)
    lexicon, scoring = words_and_scoring(lexicon, scoring)
    with speaking(lexicon.language):
        given = as_board(board, scoring, lexicon=lexicon)
    # Asking for one path more than is wanted shows whether any were left out.
    paths = whole_number("max_paths", max_paths, 0) + 1 if all_paths else 0
    stopped = bool if stop is None else stop.is_set  # `bool()` is always False
    found = find_words(given, lexicon, scoring, paths, stopped)

    def words_on(board: Board, lexicon: Lexicon = lexicon) -> set[str]:
        return {one.word for one in find_words(board, lexicon, scoring, 0, stopped).words}

    left_out = len(words_on(given, lexicon.held_back)) if lexicon.held_back else 0
    notes = notes_on(found.board, scoring, {one.word for one in found.words}, words_on)
    words = tuple(sorted(found.words, key=_RANKS[sort]))
    return replace(found, words=words, left_out=left_out, notes=(*notes, *word_set_notes(lexicon)))


def unwanted_words(lexicon: Lexicon) -> frozenset[str]:
    """Give the offensive words, which are never put to a player unasked, whatever the list."""
    english = lexicon.language in ("", "en")
    return offensive_words() if english and not lexicon.offensive else frozenset()


def suggestible(found: Solution, lexicon: Lexicon) -> dict[str, Word]:
    """Give, by their keys, the words that a plan or a hint may name."""
    unwanted = unwanted_words(lexicon) - lexicon.known
    return {key: one for one in found.words if (key := lexicon.key(one.word)) not in unwanted}


def narrowed(lexicon: Lexicon, board: Board) -> Lexicon:
    """Give a list with every word of this board and few others, whose trie is quick to build."""
    if not board.is_plain or len(board.tiles) > FEW_CELLS:
        return lexicon
    readings = filter(None, [board, with_plain_q(board)])
    pairs = (Grid([*map(lexicon.key, one.tiles)], one.width).pairs() for one in readings)
    return lexicon.spelled_with(set[str]().union(*pairs))


def find_words(
    board: Board,
    lexicon: Lexicon,
    scoring: Scoring,
    paths: int = 0,
    stopped: Callable[[], bool] = bool,
) -> Solution:
    """Find each word with its best path, and fewer than `paths` other paths in all.

    This is `solve_boggle` for arguments that are loaded already, and without its notes.
    """
    board = scoring.laid_out(board)
    plain = board.is_plain and not (scoring.beyond_length or board.multipliers)
    words, met = (_plain_words if plain else _faced_words)(board, lexicon, scoring, paths, stopped)
    listed = tuple(takewhile(lambda _: not stopped(), words))
    if stopped():
        raise TimeoutError
    return Solution(board, listed, truncated=0 < paths == met)


def _plain_words(
    board: Board, lexicon: Lexicon, scoring: Scoring, paths: int, stopped: Callable[[], bool]
) -> tuple[Iterator[Word], int]:
    """Give the words of a board whose paths all score alike, and how many paths were met."""
    grid, points = Grid([*map(cache(lexicon.key), board.tiles)], board.width), cache(scoring.points)
    found = one_path_each(grid, lexicon, stopped)
    trails = {key: {trail} for key, trail in found.items() if scoring.lists(len(key))}
    every = [*every_path(grid, lexicon, trails, paths, stopped)] if paths else []
    for key, trail in every[: paths - 1]:
        trails[key].add(trail)

    def word(key: str) -> Word:
        """Gather one word's spellings, points and paths."""
        spelling, *also = lexicon.spellings(key)
        its_paths = tuple(_path(trail, board) for trail in sorted(trails[key]))
        return Word(spelling, points(len(key)), its_paths, tuple(also))

    return map(word, sorted(trails)), len(every)


def _faced_words(
    board: Board, lexicon: Lexicon, scoring: Scoring, paths: int, stopped: Callable[[], bool]
) -> tuple[Iterator[Word], int]:
    """Give the words of any board, each with its best path first, and how many paths were met."""
    best, every = (search := FaceWalk(board, lexicon, scoring)).paths(paths, stopped)
    by_key: dict[str, dict[Trail, FacePath]] = defaultdict(dict)
    for one in takewhile(lambda _: not stopped(), best + every[: paths - 1]):
        by_key[key_of(one)].setdefault(tuple(face.cell for face in one), one)
    has_choices = board.q_either or any(map(has_choice, set(board.tiles)))

    def word(key: str) -> Word:
        """Gather one word's spellings, points and paths."""
        spelling, *also = lexicon.spellings(key)
        ranked = sorted((-search.score(one), trail, one) for trail, one in by_key[key].items())
        its_paths = tuple(_path(trail, board) for _, trail, _ in ranked)
        letters = tuple(tuple(face.key for face in one) for _, _, one in ranked if has_choices)
        scores = tuple(-negated for negated, _, _ in ranked)
        return Word(spelling, scores[0], its_paths, tuple(also), letters, scores)

    return map(word, sorted(by_key)), len(every)


def _path(trail: Trail, board: Board) -> CellPath:
    return tuple(divmod(cell, board.width) for cell in trail)
