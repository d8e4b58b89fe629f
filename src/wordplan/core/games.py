"""The list of games, which is all that the front ends know of them.

A game is a folder of the package with an `entry.py` that defines `ENTRY`. The entry names the
game's parts as text, so that listing the games imports none of them.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parent.parent


@dataclass(frozen=True)
class PictureReader:
    """How a game reads its pictures. core/pictures/readers.py asks each game's reader in turn."""

    sought: str  # what it looks for, as in "no ... was found in the picture"
    referral: str  # a sentence for another game's refusal, naming the command that takes it
    find: str  # a part that takes `Clues`, and gives a `Sighting` if it finds its board
    for_page: str  # a part that takes a `Call` and the reading, and gives the page's Struct
    terminal: str  # the module whose `show` prints a reading for `wordplan read`
    # How to teach it a picture that it failed on. A reader that has this text can learn, and its
    # `terminal` module also has `taught`, `undo_lessons` and `show_lessons`.
    teaching: str = ""
    catch_all: bool = (
        False  # whether it takes any grid, even another game's in a look not yet known
    )


@dataclass(frozen=True)
class GameEntry:
    """What one folder offers. A part is "module" or "module:name", from inside that folder."""

    folder: str
    title: str  # the heading of its commands in the help
    commands: Mapping[str, str]  # the part that runs each; "puzzle grid" is a subcommand
    routes: tuple[str, ...] = ()  # the modules that define its HTTP routes
    warming: str = ""  # a generator that loads, a step at a time, what a first request will need
    pictures: PictureReader | None = None
    kept: str = ""  # what a backup must hold of it, beside the player's words: see backup.Kept
    # The names under which a player can strike words out, as in `reject --game`. Each has a list
    # of its own. The folder's name stands for the first.
    strike_names: tuple[str, ...] = ()
    saves_strikes: bool = False  # whether its saved games remember their struck words

    def load(self, part: str) -> Any:
        """Import one of the parts."""
        path, _, name = part.partition(":")
        module = import_module(f"wordplan.{self.folder}.{path}")
        return getattr(module, name) if name else module


@cache
def games() -> list[GameEntry]:
    """Find every game, in the order of their folders' names. The app has .pyc files only."""
    folders = sorted({file.parent.name for file in PACKAGE.glob("*/entry.py*")})
    return [import_module(f"wordplan.{folder}.entry").ENTRY for folder in folders]


def picture_readers() -> list[tuple[GameEntry, PictureReader]]:
    """List the games that read pictures, each with its reader."""
    return [(entry, entry.pictures) for entry in games() if entry.pictures]
