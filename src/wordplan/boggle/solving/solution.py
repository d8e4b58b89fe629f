"""What solving a board gives: its words, with their scores and paths."""

import textwrap
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from wordplan.boggle.drawing import board_lines, doubt_lines, path_svg
from wordplan.boggle.rules.board import Board
from wordplan.core.letters import upper

Path = tuple[tuple[int, int], ...]  # (row, column), from 0


@dataclass(frozen=True)
class Word:
    word: str
    score: int
    paths: tuple[Path, ...]  # the first is one that gives the score
    also: tuple[str, ...] = ()  # other words of the list that folding accents made the same
    # Where tiles have a choice: for each path, the letters that each of its cells took.
    letters: tuple[tuple[str, ...], ...] = ()
    path_scores: tuple[int, ...] = ()  # by path, where cells differ in worth

    def spelled(self, board: Board, key: Callable[[str], str], number: int = 0) -> tuple[str, ...]:
        """The letters that each cell of a path stands for."""
        if self.letters:
            return self.letters[number]
        tiles = (board.tiles[row * board.width + column] for row, column in self.paths[number])
        return tuple(key(tile).strip("-") for tile in tiles)

    def on_first_path(self) -> "Word":
        return Word(self.word, self.score, self.paths[:1], self.also, self.letters[:1])

    def to_json(self) -> dict[str, Any]:
        paths = [[[*cell] for cell in path] for path in self.paths]
        return (
            {"word": self.word, "score": self.score, "paths": paths}
            | ({"also": [*self.also]} if self.also else {})
            | ({"letters": [[*taken] for taken in self.letters]} if self.letters else {})
        )


class Note(NamedTuple):
    """A remark, with the option and its value that the player may have meant."""

    text: str
    option: str
    value: str


NORTH_AMERICAN = Note(
    "only North American words are used, as this game refuses the rest", "vocabulary", "all"
)


def word_set_json(notes: tuple[Note, ...]) -> dict[str, str]:
    """The JSON key that says so, where the rules took only a part of our list."""
    return {"word_set": "north-american"} if NORTH_AMERICAN in notes else {}


@dataclass(frozen=True)
class Solution:
    board: Board
    words: tuple[Word, ...]
    truncated: bool = False  # there are more paths than were asked for; every word is here
    left_out: int = 0  # offensive words on the board, which are neither listed nor scored
    notes: tuple[Note, ...] = ()

    @property
    def score(self) -> int:
        return sum(word.score for word in self.words)

    @property
    def best(self) -> Word | None:
        return max(self.words, key=lambda one: (one.score, len(one.word)), default=None)

    def __str__(self) -> str:
        words = textwrap.wrap(" ".join(upper(one.word) for one in self.words), 80)
        total = f"words: {len(self.words):,}, points: {self.score:,}"
        total += f"; obscene words and slurs left out: {self.left_out:,}" * bool(self.left_out)
        remarks = *(note.text for note in self.notes), *doubt_lines(self.board)
        return "\n".join([*board_lines(self.board), "", *words, total, *remarks])

    def _repr_svg_(self) -> str:
        """For a notebook: the board, with the path of its best word."""
        return path_svg(self.board, self.best)

    def by_start(self) -> dict[tuple[int, int], list[tuple[Word, Path]]]:
        """The paths, grouped by their first cell."""
        groups = defaultdict(list)
        for word in self.words:
            for path in word.paths:
                groups[path[0]].append((word, path))
        return dict(sorted(groups.items()))

    def to_json(self, by_start: bool = False) -> dict[str, Any]:
        words = [word.to_json() for word in self.words]
        data: dict[str, Any] = {"score": self.score, "words": words} | self.board.to_json()
        if self.truncated:
            data["truncated"] = True
        if self.left_out:
            data["left_out"] = self.left_out
        if self.notes:
            data["notes"] = [note.text for note in self.notes]
        if by_start:
            data["by_start"] = [
                {"cell": cell, "words": [{"word": w.word, "path": path} for w, path in paths]}
                for cell, paths in self.by_start().items()
            ]
        return data | word_set_json(self.notes)
