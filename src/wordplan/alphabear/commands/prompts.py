"""The lines that `wordplan play` is given: typed, or the names of new screenshots in a folder."""

import io
import os
import queue
import sys
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import cast

from wordplan.alphabear.inputs import cell_named
from wordplan.alphabear.rules.notation import format_cell
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.wording import name_cell
from wordplan.alphabear.session.corrections import corrected
from wordplan.alphabear.session.sources import Given
from wordplan.alphabear.views.diagram import doubting_diagram
from wordplan.alphabear.views.drawing import draw
from wordplan.core.errors import InputError, unknown
from wordplan.core.files import PICTURE_SUFFIXES, picture_named
from wordplan.core.terminal.talking import ask
from wordplan.core.text import counted, printable

POLL_SECONDS = 0.05  # between looks at a watched folder: too short for a player to notice


class Quit(Exception):
    """The player is done, or the input has ended."""


class Prompts:
    """Asks the player for lines. A new screenshot in the `watched` folder answers as its path."""

    def __init__(self, watched: Path | None = None) -> None:
        """Start watching the folder, if there is one. The pictures already in it are ignored."""
        self.watched = watched
        self._early: list[str] = []  # lines that were typed ahead of their question
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._typing = True  # until the input ends
        if watched:
            if not watched.is_dir():
                raise InputError(f"{watched}: no such folder to watch")
            # The pictures that have been dealt with, and those that were there at the last look.
            self._seen = self._settling = self._pictures()
            threading.Thread(target=self._listen, daemon=True).start()

    def ask(self, prompt: str) -> str:
        """Ask for a line. Raises Quit at the end of the input, unless a folder is watched."""
        if self._early:
            return self._early.pop()
        if (line := self._wait(prompt) if self.watched else ask(prompt)) is None:
            raise Quit
        return line

    def ask_if_there(self, prompt: str) -> str | None:
        """Ask a question that can go unanswered. Return None if nobody is typing an answer."""
        if self._early or not self._typing:
            return None
        return self._wait(prompt, until_closed=True) if self.watched else ask(prompt)

    def confirm(self, question: str) -> bool:
        """Ask for yes or no. Any other answer is a no, and is kept for the next question."""
        line = self.ask_if_there(printable(f"{question} [y/N] ")) or ""
        if line.lower() not in ("y", "yes", "n", "no", ""):
            self.put_back(line)
        return line.lower() in ("y", "yes")

    def put_back(self, line: str) -> None:
        """Keep a line as the answer to the next question."""
        self._early.append(line)

    def _wait(self, prompt: str, until_closed: bool = False) -> str | None:
        """Wait for a typed line or a new screenshot, or if `until_closed` for the input to end."""
        print(prompt, end="", flush=True)
        while not (picture := self._new_picture()):
            with suppress(queue.Empty):
                if (line := self._lines.get(timeout=POLL_SECONDS)) is not None:
                    return line
                self._typing = False
                if until_closed:
                    print()
                    return None
        print(printable(picture.name))
        return str(picture)

    def _listen(self) -> None:
        """Pass on typed lines from a thread, and then None at the end of the input."""
        # The raw stream has no lock, which a thread that is still reading would hold at exit.
        raw = cast(io.RawIOBase, cast(io.BufferedReader, sys.stdin.buffer).raw)
        while line := raw.readline():
            self._lines.put(line.decode("utf-8-sig", "replace").strip())
        self._lines.put(None)

    def _pictures(self) -> set[tuple[int, int, Path]]:
        """List the watched folder's pictures, each as its time of change, its size and its path."""
        assert self.watched
        found = set()
        with suppress(OSError), os.scandir(self.watched) as entries:
            for entry in entries:
                if entry.name.lower().endswith(PICTURE_SUFFIXES) and not entry.name.startswith("."):
                    with suppress(OSError):
                        stat = entry.stat()
                        found.add((stat.st_mtime_ns, stat.st_size, Path(entry.path)))
        return found

    def _new_picture(self) -> Path | None:
        """Take the oldest new picture that is as it was at the last look, and so probably whole."""
        now = self._pictures()
        steady, self._settling = (now & self._settling) - self._seen, now
        ready = {(changed, size, path) for changed, size, path in steady if size}
        if not ready:
            return None
        self._seen = self._seen | {oldest := min(ready)}
        return oldest[2]


def command_named(line: str, names: Iterable[str]) -> tuple[str, str]:
    """Split a line like `:f 2,3 E` into the first command that begins so, and its argument."""
    name, _, rest = line[1:].strip().partition(" ")
    if not (matches := [full for full in names if full.startswith(name.lower())]):
        raise unknown("command", name, names)
    return matches[0], rest.strip()


def fix_named(position: Position, text: str) -> tuple[int, str]:
    """Split the argument of `:f 2,3 E4` into the cell's place and what it should hold."""
    name, _, cell = text.rpartition(" ")
    return cell_named(position, name), cell


@contextmanager
def saying_errors() -> Iterator[None]:
    """Print what was wrong with a typed line, so that the player can be asked again."""
    try:
        yield
    except InputError as error:
        print(printable(str(error)))


def settle(prompts: Prompts, source: Given, board: Position, doubtful: Sequence[int]) -> Position:
    """Ask about each cell that a screenshot left in doubt, and return the corrected board.

    A correction also teaches the reader of screenshots.
    """
    if doubtful:
        draw(doubting_diagram(board, doubtful))
    guessed, left = board, list(doubtful)
    while left:
        cell = format_cell(board.cells[place := left[0]])
        question = f"Is {name_cell(board, place)} {cell}?"
        line = prompts.ask_if_there(f"{question} Enter, or type the cell> ")
        if line is None or line.startswith(":") or picture_named(line):
            print(f"Taking {counted(len(left), 'doubtful cell')} as read.")
            if line:
                prompts.put_back(line)
            return board
        with saying_errors():
            board = corrected(board, place, line) if line.lower() not in ("", "yes") else board
            del left[0]
    if board != guessed:
        _teach(source, board, {at for at in doubtful if board.cells[at] != guessed.cells[at]})
    return board


def _teach(source: Given, board: Position, places: set[int]) -> None:
    """Teach the reader the corrected cells of a screenshot, and say what it learned."""
    from wordplan.alphabear.picture.learning import learn

    try:
        for lesson in learn(source.picture, board, places=places):
            undo = f"To undo: wordplan read --unlearn {lesson.id}"
            print(printable(f"Learned: {lesson.summary}. {undo}"))
    except InputError as reason:  # the game matters more than the lesson
        print(printable(f"The reader did not learn from that: {reason}."))
