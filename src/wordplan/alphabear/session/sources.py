"""What an argument holds: a position or level as text, a saved game, or a screenshot."""

from __future__ import annotations

import os
import re
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordplan.alphabear.rules.notation import from_json, names_a_position_file
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.typed import position_data
from wordplan.alphabear.session.setup import Setup
from wordplan.core.errors import InputError, located, quoted
from wordplan.core.files import MAX_PICTURE_BYTES, label, read_bytes, text_unless_picture
from wordplan.core.games import games
from wordplan.core.schema import parse_json

if TYPE_CHECKING:
    from wordplan.alphabear.picture.reading import Reading
    from wordplan.alphabear.session.history import History
    from wordplan.core.store import Store

# Other games' boards: rows of letters split by /, or a JSON array of rows.
_LETTER_GRID = r'(?:[^\W\d]|,)+(?:/(?:[^\W\d]|,)+)+|\[\s*["\[]\D*\]'


class Given(NamedTuple):
    """The content of an argument: either `text` or a `picture`, and the other is empty."""

    text: str = ""
    picture: bytes = b""
    name: str = ""  # of its file

    def naming(self) -> AbstractContextManager[None]:
        """Put the file's name, if there is one, in front of any InputError raised inside."""
        return located(self.name) if self.name else nullcontext()

    def reading(self, store: Store | None = None) -> Reading:
        """Read the board in the picture."""
        from wordplan.alphabear.picture.reading import read_screenshot

        with self.naming():
            return read_screenshot(self.picture, store)

    def position(self, setup: Setup) -> Position:
        """Parse the text as a position, and put it under the level's settings."""
        with self.naming():
            return setup.applied(from_json(position_data(self.text, setup.new_timer)))

    def saved_game(self) -> History | None:
        """Open the text as a saved game. Return None if it is something else."""
        with self.naming():
            data = parse_json(self.text) if self.text.lstrip().startswith("{") else None
            if not (isinstance(data, dict) and "format" in data):
                return None
            from wordplan.alphabear.session.saving import checked, restored

            return checked(restored(data))


def source_of(argument: str) -> Given:
    """Fetch a command's argument: a file, `-` for standard input, or the text itself."""
    if not names_a_position_file(argument):
        return typed_source(argument)
    refuse_letter_grid_unless_file(argument)
    return file_source(argument)


def typed_source(text: str) -> Given:
    """Take text as a position that was typed in place, and never as a file's name."""
    if re.match(r"[^\W\d]{3}|\[", text):  # a grid's first row would pass for a title
        _refuse_letter_grid(text, "not an Alphabear board")
    return Given(text)


def refuse_letter_grid_unless_file(argument: str) -> None:
    """Refuse a command's argument that is another game's board, and no file's name."""
    if not os.path.lexists(argument):
        _refuse_letter_grid(argument, "no such file, and not an Alphabear board")


def _refuse_letter_grid(text: str, fault: str) -> None:
    """Refuse rows of bare letters, like pers/latg/sine/ters, and name the games that take them."""
    if re.fullmatch(_LETTER_GRID, text):
        others = [game.folder for game in games() if game.routes and game.folder != "alphabear"]
        commands = " or ".join(f"`wordplan {name}`" for name in others)
        raise InputError(
            f'{quoted(text)}: {fault}, which is typed like "P4 E3/? @". '
            f"For rows of bare letters, try {commands}"
        )


def file_source(path: str | Path) -> Given:
    """Read a file, and tell a picture from text."""
    data, name = read_bytes(path, MAX_PICTURE_BYTES), label(path)
    with located(name):
        text = text_unless_picture(data, path)
    return Given(picture=data, name=name) if text is None else Given(text, name=name)
