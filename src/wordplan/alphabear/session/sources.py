"""What an argument holds: a position or level as text, a saved game, or a screenshot."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordplan.alphabear.rules.notation import from_json, names_a_position_file
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.typed import position_data
from wordplan.core.errors import InputError, located, quoted
from wordplan.core.files import (
    MAX_PICTURE_BYTES,
    label,
    read_bytes,
    text_unless_picture,
)
from wordplan.core.games import games
from wordplan.core.schema import parse_json

if TYPE_CHECKING:
    from wordplan.alphabear.picture.reading import Reading
    from wordplan.alphabear.session.history import History
    from wordplan.alphabear.session.setup import Setup
    from wordplan.core.store import Store


class Given(NamedTuple):
    """One of `text` and `picture` is empty."""

    text: str = ""
    picture: bytes = b""
    name: str = ""  # of its file

    @contextmanager
    def naming(self) -> Iterator[None]:
        with located(self.name) if self.name else nullcontext():
            yield

    def reading(self, store: Store | None = None) -> Reading:
        from wordplan.alphabear.picture.reading import read_screenshot

        with self.naming():
            return read_screenshot(self.picture, store)

    def position(self, setup: Setup) -> Position:
        with self.naming():
            if not self.name and re.match(r"[^\W\d]{3}", self.text):  # or it would pass for a title
                refuse_letter_grid(self.text, "not an Alphabear board")
            return setup.applied(from_json(position_data(self.text, setup.new_timer)))

    def saved_game(self) -> History | None:
        with self.naming():
            data = parse_json(self.text) if self.text.lstrip().startswith("{") else None
            if not (isinstance(data, dict) and "format" in data):
                return None
            from wordplan.alphabear.session.saving import checked, restored

            return checked(restored(data))


def source_of(argument: str) -> Given:
    """A file, `-` for standard input, or the text itself."""
    if not names_a_position_file(argument):
        return Given(argument)
    refuse_letter_grid_unless_file(argument)
    return file_source(argument)


def refuse_letter_grid_unless_file(argument: str) -> None:
    """Refuse a command's argument that is another game's board, and no file's name."""
    if not os.path.lexists(argument):
        refuse_letter_grid(argument, "no such file, and not an Alphabear board")


def refuse_letter_grid(text: str, fault: str) -> None:
    """Refuse rows of bare letters, like pers/latg/sine/ters, and name the games that take them."""
    if re.fullmatch(r"(?:[^\W\d]|,)+(?:/(?:[^\W\d]|,)+)+", text):
        others = [game.folder for game in games() if game.routes and game.folder != "alphabear"]
        commands = " or ".join(f"`wordplan {name}`" for name in others)
        raise InputError(
            f'{quoted(text)}: {fault}, which is typed like "P4 E3/? @". '
            f"For rows of bare letters, try {commands}"
        )


def file_source(path: str | Path) -> Given:
    data, name = read_bytes(path, MAX_PICTURE_BYTES), label(path)
    with located(name):
        text = text_unless_picture(data, path)
    return Given(picture=data, name=name) if text is None else Given(text, name=name)
