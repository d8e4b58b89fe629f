"""How far a proof has come, and the file from which it can go on."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace

from wordplan.boggle.proving.task import MAX_BOARDS, ProofTask, Searched
from wordplan.core.errors import InputError, located
from wordplan.core.files import naming, reading, write_atomically
from wordplan.core.schema import check_version, parse_json, record

VERSION = 1  # a class is known by its number, so any change to the list of classes needs another


class Ledger(msgspec.Struct, frozen=True):
    """What a proof is of, the classes that it has searched, and the boards that it has found."""

    proof_version: int
    size: str
    fingerprint: str  # of the words and their points
    at_least: int | None
    done: frozenset[int] = frozenset()
    boards: dict[Annotated[str, msgspec.Meta(pattern="^[a-z]+$")], int] = {}  # by letters: scores
    seconds: float = 0  # of the processors' time, over all runs

    @property
    def least(self) -> int:
        """Give the lowest score that matters. It is never above the best, which is to be proved."""
        best = max(self.boards.values(), default=0)
        return best if self.at_least is None else min(best, self.at_least)

    def with_boards(self, found: dict[str, int]) -> "Ledger":
        """Add boards, drop any that no longer matter, and put the highest first."""
        if not found:
            return self
        least = replace(self, boards=(boards := self.boards | found)).least
        kept = [one for one in boards.items() if one[1] >= least]
        if len(kept) > MAX_BOARDS and least == self.at_least:
            raise too_many(least)
        ranked = sorted(kept, key=lambda one: (-one[1], one[0]))
        return replace(self, boards=dict(ranked[: MAX_BOARDS + 1]))  # the last shows there are more

    def after(self, searched: Searched) -> "Ledger":
        """Enter a class that has been searched."""
        done, seconds = self.done | {searched.number}, self.seconds + searched.seconds
        return replace(self.with_boards(searched.boards), done=done, seconds=seconds)

    def save(self, path: Path) -> None:
        with naming(path):
            write_atomically(path, msgspec.json.encode(self) + b"\n")


def open_ledger(task: ProofTask, path: Path | None) -> Ledger:
    """Read the ledger of this very proof from a file, or start one if the file has nothing yet."""
    size = f"{task.shape.height}x{task.shape.width}"
    new = Ledger(VERSION, size, task.fingerprint, task.at_least)
    with naming(path):
        if not (path and path.exists() and path.stat().st_size):
            return new
    with reading(path) as text:
        data = parse_json(text) if text.lstrip().startswith("{") else {}
        if "proof_version" not in data:
            raise InputError("this is not the file of a proof; name a new file")
        check_version("proof", data["proof_version"], VERSION)
        with located("the proof is damaged"):
            old = record(Ledger, data)
        if other := _difference(old, new):
            raise InputError(f"this is a proof {other}; ask for the same again, or name a new file")
        sized = all(len(letters) == task.shape.cells for letters in old.boards)
        numbered = old.done <= set(range(len(task.classes)))
        if not (old.boards and sized and numbered and task.agrees(old.boards)):
            raise InputError("the proof is damaged: its classes or boards cannot be")
    return old.with_boards(old.boards)  # which ranks them, in whatever order the file had them


def _difference(old: Ledger, new: Ledger) -> str | None:
    """Say what an old proof was of, if that is not what a new one is of."""
    if old.size != new.size:
        return f"for {old.size} boards"
    if old.fingerprint != new.fingerprint:
        return "for another word list or other rules"
    if old.at_least == new.at_least:
        return None
    return "of the best score" if old.at_least is None else f"for scores from {old.at_least:,}"


def too_many(least: int) -> InputError:
    """Make the error for a score that too many boards reach."""
    return InputError(f"over {MAX_BOARDS:,} boards score {least:,} or more; ask for a higher score")
