"""The words on a board, with their scores and paths."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Any

from wordplan.boggle.board import Board
from wordplan.boggle.notation import parse_board
from wordplan.boggle.paths import every_path, one_path_each
from wordplan.boggle.scoring import Scoring
from wordplan.candidates import Trail
from wordplan.lexicon.lexicon import Lexicon, or_default
from wordplan.support.errors import OptionError, quoted

MAX_PATHS = 200_000
MAX_QUS = 12

Path = tuple[tuple[int, int], ...]  # (row, column), from 0


@dataclass(frozen=True)
class Word:
    word: str
    score: int
    paths: tuple[Path, ...]
    also: tuple[str, ...] = ()  # other words of the list that folding accents made the same


@dataclass(frozen=True)
class Solution:
    board: Board
    words: tuple[Word, ...]
    truncated: bool = False  # there are more paths than were asked for; every word is here

    @property
    def score(self) -> int:
        return sum(word.score for word in self.words)

    def by_start(self) -> dict[tuple[int, int], list[tuple[Word, Path]]]:
        """The paths, grouped by their first cell."""
        groups = defaultdict(list)
        for word in self.words:
            for path in word.paths:
                groups[path[0]].append((word, path))
        return dict(sorted(groups.items()))

    def to_json(self, by_start: bool = False) -> dict[str, Any]:
        words = [
            {"word": w.word, "score": w.score, "paths": [[[*cell] for cell in p] for p in w.paths]}
            | ({"also": [*w.also]} if w.also else {})
            for w in self.words
        ]
        data: dict[str, Any] = {"score": self.score, "words": words}
        if self.truncated:
            data["truncated"] = True
        if by_start:
            data["by_start"] = [
                {"cell": cell, "words": [{"word": w.word, "path": path} for w, path in paths]}
                for cell, paths in self.by_start().items()
            ]
        return data


def solve_boggle(
    board: Board | str,
    lexicon: Lexicon | None = None,
    scoring: Scoring = Scoring(),  # noqa: B008 - immutable
    *,
    all_paths: bool = False,
    max_paths: int = MAX_PATHS,
) -> Solution:
    """Every word in alphabetical order, with one path each or with up to `max_paths` in all."""
    board = parse_board(board) if isinstance(board, str) else board
    lexicon = or_default(lexicon)
    key_of = {tile: lexicon.key(tile) for tile in set(board.tiles)}
    tiles = [key_of[tile] for tile in board.tiles]
    lists: list[tuple[Lexicon, dict[str, list[str]]]] = [(lexicon, {})]
    if board.q_either and "q" in tiles:
        lists.append(_without_u(lexicon))

    trails: dict[str, set[Trail]] = defaultdict(set)
    room = max_paths + 1
    for searched, meanings in lists:
        found = one_path_each(searched, tiles, board.width)
        listed = {
            key: [k for k in meanings.get(key, [key]) if scoring.lists(len(k))] for key in found
        }
        paths = [*found.items()]
        if all_paths:
            keys = {key for key in found if listed[key]}
            paths += every_path(searched, tiles, board.width, keys, room)
            room -= len(paths) - len(found)
        for key, trail in paths[: len(found) + max_paths]:
            for meant in listed[key]:
                if all_paths or meant not in trails:
                    trails[meant].add(trail)

    words = []
    for key in sorted(trails):
        spelling, *also = lexicon.spellings(key)
        cells = (tuple(divmod(cell, board.width) for cell in t) for t in sorted(trails[key]))
        words.append(Word(spelling, scoring.points(len(key)), tuple(cells), tuple(also)))
    return Solution(board, tuple(words), not room)


@lru_cache(1)
def _without_u(lexicon: Lexicon) -> tuple[Lexicon, dict[str, list[str]]]:
    """The QU words as plain Q tiles would spell them, and the words that each spelling means."""
    meanings = defaultdict(list)
    for key in filter(lexicon.has_key, (key for key in lexicon.keys if "qu" in key)):
        first, *rest = key.split("qu")
        if len(rest) > MAX_QUS:
            raise OptionError(f"`q` either takes up to {MAX_QUS} QUs in a word, not {quoted(key)}")
        for joints in product(("q", "qu"), repeat=len(rest)):
            meanings[first + "".join(map(str.__add__, joints, rest))].append(key)
    return Lexicon.from_words(meanings), meanings
