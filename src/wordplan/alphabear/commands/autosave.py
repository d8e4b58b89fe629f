"""Keeping `play`'s file up to date, and saying so only when it is."""

import secrets
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import typer

from wordplan.alphabear.commands.prompts import Prompts
from wordplan.alphabear.session.history import History
from wordplan.alphabear.session.saving import GameFile
from wordplan.alphabear.session.shelves import GAMES
from wordplan.core.errors import Conflict, InputError
from wordplan.core.store import user_store
from wordplan.core.text import printable


def own_file() -> GameFile:
    """Name a new file in the player's own folder, where the page and `progress` find it."""
    return GameFile(user_store(), f"{GAMES}/{secrets.token_hex(8)}.json")


@dataclass
class Autosave:
    """Writes a game to its file, if it has one, after every step."""

    file: GameFile | None
    written: History | None = None  # what the file holds

    @classmethod
    def chosen(
        cls,
        save: Path | None,
        overwrite: bool,
        prompts: Prompts,
        resumed: History | None,
        argument: str | None,
    ) -> "Autosave":
        """Keep a game in `save`, or else in the file, `argument`, that it was `resumed` from.

        It asks before it takes a file that holds another game.
        """
        source = Path(argument) if resumed and argument and Path(argument).is_file() else None
        if not (path := save or source):
            return cls(None)
        file = GameFile.at(path)
        if source and path.exists() and source.samefile(path):
            return cls(file, resumed)
        taken = file.content and not overwrite
        if taken and not prompts.confirm(f"{save} holds another game. Replace it?"):
            raise InputError(f"{save} is kept; choose another name, or give --overwrite")
        return cls(file)

    def begin(self, history: History, file: GameFile | None = None) -> None:
        """Write the game now, and from now on. Raises InputError if that cannot be done."""
        if (target := file or self.file) and (file or history != self.written):
            target.write(history)
            self.file, self.written = target, history

    def keep(self, history: History) -> None:
        """Write the game if it has changed. A failure is reported, and the game goes on.

        If another program has changed the file, the game moves to a new one beside it.
        """
        try:
            try:
                self.begin(history)
            except Conflict as conflict:
                self.begin(history, beside := self._free_file_beside())
                print(printable(f"{conflict}, so this game is now saved in {beside.label}."))
        except InputError as error:
            print(printable(f"NOT saved: {error}. To save it elsewhere, type :s FILE"))

    def finish(self, history: History) -> None:
        """Say where the game is kept, which is in the player's own folder if its file failed."""
        if not self.file:
            return
        self.keep(history)
        if self.written == history:
            print(printable(f"Saved. To go on: wordplan play {self.file.label}"))
            return
        self.begin(history, own_file())
        print(printable(f"A copy is kept. To go on: wordplan play {self.file.label}"))
        raise typer.Exit(1)

    def _free_file_beside(self) -> GameFile:
        """Find the first free name among game-2.json, game-3.json and so on."""
        assert self.file
        path = Path(self.file.label)
        names = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        return GameFile.at(next(name for name in names if not name.exists()))
