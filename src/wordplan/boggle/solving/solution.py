"""What solving a board gives: its words, with their scores and paths."""

import textwrap
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wordplan.boggle.drawing import board_lines, doubt_lines, path_svg, tile_name
from wordplan.boggle.rules.board import Board, CellAt, CellPath, without_empty
from wordplan.boggle.rules.tiles import has_choice
from wordplan.boggle.solving.notes import BoardNote, word_set_json
from wordplan.core.letters import upper


@dataclass(frozen=True)
class Word:
    """A word on a board."""

    word: str
    score: int
    paths: tuple[CellPath, ...]  # the first is one that gives the score
    also: tuple[str, ...] = ()  # other words of the list that folding accents made the same
    # Where tiles have a choice: for each path, the letters that each of its cells took.
    letters: tuple[tuple[str, ...], ...] = ()
    path_scores: tuple[int, ...] = ()  # by path, where paths can differ in points

    def spelled(self, board: Board, key: Callable[[str], str], number: int = 0) -> tuple[str, ...]:
        """Give the letters that each cell of one of the paths stands for."""
        if self.letters:
            return self.letters[number]
        return tuple(key(board.tiles[x]).strip("-") for x in board.numbers(self.paths[number]))

    def choices(self, board: Board, path: CellPath) -> str:
        """Tell what a path's wildcards and either tiles took, like " (*=A, B/C=C)"."""
        if not self.letters:
            return ""
        tiles = (board.tiles[cell] for cell in board.numbers(path))
        taken = zip(tiles, self.letters[self.paths.index(path)])
        told = [f"{tile_name(tile)}={upper(took)}" for tile, took in taken if has_choice(tile)]
        return f" ({', '.join(told)})" if told else ""

    def to_json(self) -> dict[str, Any]:
        paths = [[[*cell] for cell in path] for path in self.paths]
        more = {"also": [*self.also], "letters": [[*taken] for taken in self.letters]}
        return {"word": self.word, "score": self.score, "paths": paths} | without_empty(more)


def word_svg(board: Board, word: Word | None) -> str:
    """Draw a board with a word's first path, and its score below."""
    if not word:
        return path_svg(board)
    path = word.paths[0]
    return path_svg(board, path, f"{upper(word.word)}: {word.score}{word.choices(board, path)}")


@dataclass(frozen=True)
class Solution:
    """Every word on a board."""

    board: Board
    words: tuple[Word, ...]
    truncated: bool = False  # there are more paths than were asked for; every word is here
    left_out: int = 0  # offensive words on the board, which are neither listed nor scored
    notes: tuple[BoardNote, ...] = ()

    @property
    def score(self) -> int:
        return sum(word.score for word in self.words)

    @property
    def best(self) -> Word | None:
        """Give the word with the most points, and of those the longest."""
        return max(self.words, key=lambda one: (one.score, len(one.word)), default=None)

    def __str__(self) -> str:
        """Show the board, its words, their total and any notes."""
        words = textwrap.wrap(" ".join(upper(one.word) for one in self.words), 80)
        total = f"words: {len(self.words):,}, points: {self.score:,}"
        total += f"; obscene words and slurs left out: {self.left_out:,}" if self.left_out else ""
        remarks = *(note.text for note in self.notes), *doubt_lines(self.board)
        return "\n".join([*board_lines(self.board), "", *words, total, *remarks])

    def _repr_svg_(self) -> str:
        """Draw the board in a notebook, with the path of its best word."""
        return word_svg(self.board, self.best)

    def by_start(self) -> dict[CellAt, list[tuple[Word, CellPath]]]:
        """Group the paths by their first cell."""
        groups = defaultdict(list)
        for word in self.words:
            for path in word.paths:
                groups[path[0]].append((word, path))
        return dict(sorted(groups.items()))

    def to_json(self, by_start: bool = False) -> dict[str, Any]:
        """Give the JSON of `wordplan boggle`, which can also be read back as a board."""
        data: dict[str, Any] = {"score": self.score, "words": [x.to_json() for x in self.words]}
        notes = [note.text for note in self.notes]
        more = {"truncated": self.truncated, "left_out": self.left_out, "notes": notes}
        data |= self.board.to_json() | without_empty(more)
        if by_start:
            data["by_start"] = [
                {"cell": cell, "words": [{"word": w.word, "path": path} for w, path in paths]}
                for cell, paths in self.by_start().items()
            ]
        return data | word_set_json(self.notes)
