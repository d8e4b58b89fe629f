"""Finding the words on a board."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Protocol

from wordplan.boggle.notation.arguments import BoardSource, as_board, whole_number
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import Scoring, ScoringSource, words_and_scoring
from wordplan.boggle.rules.tiles import has_choice
from wordplan.boggle.solving.faces import Spelling, score_of, spellings
from wordplan.boggle.solving.notes import notes_on, with_plain_q
from wordplan.boggle.solving.paths import every_path, one_path_each
from wordplan.boggle.solving.solution import NORTH_AMERICAN, Note, Path, Solution, Word
from wordplan.core.candidates import Grid, Trail
from wordplan.core.languages import speaking
from wordplan.core.lexicon import Lexicon, WordSource
from wordplan.core.lexicon.lexicon import offensive_words

MAX_PATHS = 200_000
FEW_CELLS = 400  # a larger board has most pairs of letters, so narrowing the list gains nothing


class Flag(Protocol):
    """Such as a threading.Event."""

    def is_set(self) -> bool: ...


def solve_boggle(
    board: BoardSource,
    lexicon: WordSource = None,
    scoring: ScoringSource = None,
    *,
    all_paths: bool = False,
    max_paths: int = MAX_PATHS,
    stop: Flag | None = None,
) -> Solution:
    """Every word in alphabetical order, with one path each or with up to `max_paths` in all.

    Raises TimeoutError soon after `stop` is set.
    """
    lexicon, scoring = words_and_scoring(lexicon, scoring)
    with speaking(lexicon.language):
        board = as_board(board, scoring, lexicon=lexicon)

    def should_stop() -> bool:
        return stop is not None and bool(stop.is_set())

    # Asking for one path more than is wanted shows whether any were left out.
    paths = whole_number("max_paths", max_paths, 0) + 1 if all_paths else 0
    found = find_words(board, lexicon, scoring, paths, should_stop)

    def words_on(board: Board, lexicon: Lexicon = lexicon) -> set[str]:
        return {one.word for one in find_words(board, lexicon, scoring, 0, should_stop).words}

    left_out = len(words_on(board, lexicon.held_back)) if lexicon.held_back else 0
    notes = notes_on(found.board, scoring, [one.word for one in found.words], words_on)
    return replace(found, left_out=left_out, notes=(*notes, *word_set_notes(lexicon)))


def word_set_notes(lexicon: Lexicon) -> list[Note]:
    """Tell the player when the rules have taken only a part of our list."""
    return [NORTH_AMERICAN] if lexicon.word_set == "north-american" else []


def suggestible(found: Solution, lexicon: Lexicon) -> list[Word]:
    """The words that may be put to a player unasked: no offensive one, whatever the list."""
    if lexicon.offensive or lexicon.language not in ("", "en"):
        return [*found.words]
    unwanted = offensive_words() - lexicon.known
    return [one for one in found.words if lexicon.key(one.word) not in unwanted]


def narrowed(lexicon: Lexicon, board: Board) -> Lexicon:
    """A list with every word of this board and few others, whose trie is quick to build."""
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
    should_stop: Callable[[], bool] = bool,
) -> Solution:
    """Each word has its best path. Fewer than `paths` others are listed, in all."""
    board = scoring.laid_out(board)
    plain = board.is_plain and scoring.by_length_alone and not board.multipliers
    find = _plain if plain else _with_faces
    words, met = find(board, lexicon, scoring, paths, should_stop)
    listed = tuple(takewhile(lambda _: not should_stop(), words))
    if should_stop():
        raise TimeoutError
    return Solution(board, listed, truncated=0 < paths == met)


def _plain(
    board: Board, lexicon: Lexicon, scoring: Scoring, paths: int, should_stop: Callable[[], bool]
) -> tuple[Iterator[Word], int]:
    key_of = {tile: lexicon.key(tile) for tile in set(board.tiles)}
    tiles = [key_of[tile] for tile in board.tiles]
    found = one_path_each(lexicon, tiles, board.width, should_stop)
    trails = {key: {trail} for key, trail in found.items() if scoring.lists(len(key))}
    every = [*every_path(lexicon, tiles, board.width, trails, paths, should_stop)] if paths else []
    for key, trail in every[: paths - 1]:
        trails[key].add(trail)

    def word(key: str) -> Word:
        spelling, *also = lexicon.spellings(key)
        its_paths = tuple(_path(trail, board) for trail in sorted(trails[key]))
        return Word(spelling, scoring.points(len(key)), its_paths, tuple(also))

    return map(word, sorted(trails)), len(every)


def _with_faces(
    board: Board, lexicon: Lexicon, scoring: Scoring, paths: int, should_stop: Callable[[], bool]
) -> tuple[Iterator[Word], int]:
    best, every = spellings(board, lexicon, scoring, paths, should_stop)
    by_key: dict[str, dict[Trail, Spelling]] = defaultdict(dict)
    for one in takewhile(lambda _: not should_stop(), best + every[: paths - 1]):
        by_key["".join(face.key for face in one)].setdefault(tuple(f.cell for f in one), one)
    chosen = board.q_either or any(map(has_choice, set(board.tiles)))

    def word(key: str) -> Word:
        spelling, *also = lexicon.spellings(key)
        ranked = sorted((-score_of(one, scoring), trail, one) for trail, one in by_key[key].items())
        its_paths = tuple(_path(trail, board) for _, trail, _ in ranked)
        letters = tuple(tuple(face.key for face in one) for _, _, one in ranked if chosen)
        scores = tuple(-negated for negated, _, _ in ranked)
        return Word(spelling, scores[0], its_paths, tuple(also), letters, scores)

    return map(word, sorted(by_key)), len(every)


def _path(trail: Trail, board: Board) -> Path:
    return tuple(divmod(cell, board.width) for cell in trail)
