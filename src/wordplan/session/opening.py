"""How a game starts: from a saved game, a level, a size or the open tiles."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from wordplan.alphabear.notation import names_a_position_file, parse_position
from wordplan.alphabear.position import Position
from wordplan.game.levels import Level, level_from_json, load_level
from wordplan.lexicon.lexicon import Vocabulary
from wordplan.lexicon.rejected import forget_forgiveness, forgiven_words
from wordplan.session.saving import is_saved, restore_sitting
from wordplan.session.setup import Setup
from wordplan.session.sitting import Sitting, parse_new_tiles
from wordplan.support.errors import InputError, quoted
from wordplan.support.files import reading
from wordplan.support.letters import fold
from wordplan.support.schema import parse_json
from wordplan.support.sizes import is_size

DEFAULT_LIST = Path("default")  # as a dictionary: back to the shipped list


class WordList(NamedTuple):
    """What the player asks for now. None leaves a saved game's own choice."""

    dictionary: Path | None = None
    vocabulary: Vocabulary | None = None
    exclude: Sequence[str] = ()
    fold_accents: bool | None = None


def with_words(sitting: Sitting, words: WordList) -> Sitting:
    """The sitting under these choices, and without the strikes since forgiven."""
    forget_forgiveness(words.exclude)
    forgiven = set(map(fold, forgiven_words()))
    struck = [word for word in sitting.struck if fold(word) not in forgiven]
    dictionary = sitting.dictionary
    if path := words.dictionary:
        dictionary = None if path == DEFAULT_LIST and not path.exists() else str(path.absolute())
    return replace(
        sitting,
        struck=tuple(dict.fromkeys([*struck, *words.exclude])),
        dictionary=dictionary,
        vocabulary=words.vocabulary or sitting.vocabulary,
        fold_accents=sitting.fold_accents if words.fold_accents is None else words.fold_accents,
    )


def with_setup(sitting: Sitting, setup: Setup) -> Sitting:
    """A resumed game under new settings. A bear that it has already is not added again."""
    known = sitting.steps[0].position.bears + sitting.now.position.bears
    setup = setup._replace(bears=[bear for bear in setup.bears if bear not in known])
    if setup.points is not None:
        sitting = sitting.with_points(setup.points)
    position = setup.applied(sitting.now.position)
    if position == sitting.now.position:
        return sitting
    return sitting.then(sitting.now._replace(position=position, word=""))


def read_start(start: str, setup: Setup) -> Level | Sitting:
    if start == "standard" or is_size(start):
        return setup.applied_to_level(load_level(start))
    if not names_a_position_file(start):
        return Level(typed_start(start, setup.applied(Position(()))))
    with reading(start) as text:
        if not text.lstrip().startswith("{"):
            return Level(typed_start(text, setup.applied(Position(()))))
        data = parse_json(text)
        return (
            restore_sitting(data)
            if is_saved(data)
            else setup.applied_to_level(level_from_json(data))
        )


def typed_start(text: str, empty: Position) -> Position:
    """Tiles as the other commands take them, except that bare letters are new tiles."""
    if re.search("[;{]", text):
        given = parse_position(text)
        return Setup(empty.bears).applied(given)
    if not (new := parse_new_tiles(text, empty)):
        raise InputError(
            f"no tile in {quoted(text)}: type letters, each with its timer unless that is 4"
        )
    return replace(empty, cells=tuple(empty.new_tile(*tile) for tile in new))


def opened_level(level: Level, line: str) -> Position:
    """The first position, given the letters of the cells that open at the start."""
    if not level.opening:
        return typed_start(line, level.position)
    new = parse_new_tiles(line, level.position, len(level.opening))
    return level.opened(new)
