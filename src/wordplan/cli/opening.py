"""How `wordplan play` starts: from a file, a size or the open tiles."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from wordplan.alphabear import Position, parse_position
from wordplan.alphabear.notation import names_a_position_file
from wordplan.cli.options import open_lexicon
from wordplan.cli.picture import Square, draw, plain_picture
from wordplan.cli.terminal import ask, printable
from wordplan.errors import InputError, quoted
from wordplan.files import read_bytes, reading
from wordplan.game.levels import Level, is_size, level_from_json, load_level
from wordplan.game.sitting import FORMAT, Sitting, Step, is_saved, parse_new_tiles, restore_sitting
from wordplan.lexicon import Lexicon, Vocabulary
from wordplan.schema import parse_json


class WordList(NamedTuple):
    dictionary: Path | None
    vocabulary: Vocabulary
    exclude: list[str]
    fold_accents: bool


class Opened(NamedTuple):
    sitting: Sitting
    lexicon: Lexicon
    saved_in: Path | None


def open_sitting(start: str | None, words: WordList) -> Opened | None:
    """None if the input ends first. A saved game keeps its word list unless told otherwise."""
    given = _read(start) if start else Level(Position(()))
    sitting = given if isinstance(given, Sitting) else Sitting(())
    sitting = replace(
        sitting,
        struck=tuple(dict.fromkeys([*sitting.struck, *words.exclude])),
        dictionary=str(words.dictionary.absolute()) if words.dictionary else sitting.dictionary,
        vocabulary=sitting.vocabulary if words.vocabulary == "all" else words.vocabulary,
        fold_accents=sitting.fold_accents or words.fold_accents,
    )
    path = Path(sitting.dictionary) if sitting.dictionary else None
    lexicon = open_lexicon(
        path, sitting.vocabulary, sitting.struck, sitting.fold_accents, personal=True
    )
    lexicon.warm_up()
    if isinstance(given, Sitting):
        return Opened(sitting, lexicon, Path(start or ""))
    position = _ask_for_opening(given)
    return Opened(sitting.then(Step(position)), lexicon, None) if position else None


def check_save_file(path: Path) -> None:
    """An earlier saved game may be replaced, but no other file."""
    if path.exists() and FORMAT.encode() not in read_bytes(path)[:100]:
        raise InputError(f"--save: {path} exists and is not a saved game; choose another name")


def _read(start: str) -> Level | Sitting:
    if start == "standard" or is_size(start):
        return load_level(start)
    if not names_a_position_file(start):
        return Level(_typed(start))
    with reading(start) as text:
        if not text.lstrip().startswith("{"):
            return Level(_typed(text))
        data = parse_json(text)
        return restore_sitting(data) if is_saved(data) else level_from_json(data)


def _typed(text: str) -> Position:
    """Tiles as the other commands take them, except that bare letters are new tiles."""
    if re.search("[;{]", text):
        return parse_position(text)
    if not (new := parse_new_tiles(text, empty := Position(()))):
        raise InputError(
            f"no tile in {quoted(text)}: type letters, each with its timer unless that is 4"
        )
    return Position(tuple(empty.new_tile(*tile) for tile in new))


def _ask_for_opening(level: Level) -> Position | None:
    position, places = level.position, level.opening
    if position.cells and not places:
        return position
    if places:
        picture = plain_picture(position)
        for number, place in enumerate(places, 1):
            picture.squares[place] = Square(f"[{number}]", "tile")
        draw(picture)
    wanted = f"The {len(places)} open letters, in reading order" if places else "The open letters"
    while (line := ask(f"{wanted}> ")) is not None:
        try:
            if not places:
                return _typed(line)
            new = dict(zip(places, parse_new_tiles(line, position, len(places))))
            return position.opened(new)
        except InputError as error:
            print(printable(str(error)))
    return None
