"""What the player gives: a board in any form, and their words, which are checked against it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from wordplan.core.errors import InputError, located, quoted
from wordplan.core.files import MAX_PICTURE_BYTES, is_path, label, read_bytes, text_unless_picture
from wordplan.core.languages import speaking
from wordplan.core.letters import is_letters, upper
from wordplan.core.lexicon import Lexicon
from wordplan.core.rows import Notation, TypedRows, json_forms, read_grid
from wordplan.core.schema import record
from wordplan.core.text import counted
from wordplan.strands.placing import paths_of, with_spangram
from wordplan.strands.rules import (
    GAME_HEIGHT,
    GAME_WIDTH,
    MAX_CELLS,
    MIN_LETTERS,
    LetterBoard,
    StrandsPuzzle,
)

NOTATION = Notation(any_line=True)


class BesideBoard(Struct, frozen=True):
    """What a picture or a JSON file may say beside its board."""

    count: int | None = None
    clue: str | None = None
    found: tuple[str, ...] = ()
    spangram: str | None = None
    doubtful: tuple[tuple[int, int], ...] = ()  # cells of a picture, by row and column from 0
    notes: tuple[str, ...] = ()


class BoardAsRead(NamedTuple):
    board: LetterBoard
    beside: BesideBoard


StrandsSource = BoardAsRead | TypedRows | PathLike[str] | dict[str, Any]


def read_board(given: StrandsSource, lexicon: Lexicon) -> BoardAsRead:
    """Read a board that is typed, in a file or in a picture, with what is said beside it."""
    if isinstance(given, BoardAsRead):
        return given
    if isinstance(given, PathLike) or is_path(given):
        data = read_bytes(path := str(given), MAX_PICTURE_BYTES)
        with located(label(path)):
            text = text_unless_picture(data, path)
            return typed_board(
                text if text is not None else _pictured(data), lexicon, Path(path).suffix
            )
    return typed_board(given if isinstance(given, str) else json_forms.to_text(given), lexicon)


def _pictured(data: bytes) -> str:
    """Read a screenshot, and give the JSON that `wordplan read` prints for it."""
    from msgspec import json

    from wordplan.strands.picture import read_screenshot

    reading = read_screenshot(data)
    if unread := reading.unread:
        raise InputError(
            f"row {unread[0][0] + 1}, column {unread[0][1] + 1} is covered, or shows no letter. "
            "Take another screenshot, or type the letters that `wordplan read` gives"
        )
    return json.encode(reading).decode()


def typed_board(text: str, lexicon: Lexicon, suffix: str = "") -> BoardAsRead:
    """Read a board's text. One line with as many letters as the game has is cut into its rows."""
    beside, text = BesideBoard(), text.lstrip("\ufeff")
    if isinstance(data := json_forms.as_json(text.strip(), suffix.lower() or None), dict):
        parts, own = json_forms.by_key(data), BesideBoard.__struct_fields__
        json_forms.unused_keys(parts, (*json_forms.LETTERS_KEYS, *own))
        beside = record(BesideBoard, {key: parts[key] for key in own if key in parts})
        text = json_forms.to_text({key: parts[key] for key in parts if key not in own})
    with speaking(lexicon.language):
        tiles, width, _ = read_grid(text, NOTATION, suffix.lower() or None)
    columns = [column for column in range(width) if any(tiles[column::width])]
    if len(columns) == GAME_WIDTH:  # a spreadsheet may save empty columns beside the board
        tiles = tuple(tile for at, tile in enumerate(tiles) if at % width in columns)
        width = GAME_WIDTH
    if len(tiles) > MAX_CELLS:
        raise InputError(f"{len(tiles):,} cells are over the limit of {MAX_CELLS} for Strands")
    if len(tiles) == GAME_HEIGHT * GAME_WIDTH and width in (1, len(tiles)):
        width = GAME_WIDTH
    if width in (1, len(tiles)):
        raise InputError(
            f"the game's board has {GAME_HEIGHT} rows of {GAME_WIDTH}, but this is "
            f"{counted(len(tiles), 'letter')} in one line; check that none is missing or doubled, "
            "or for another size put a / between the rows"
        )
    keys = [lexicon.key(tile) for tile in tiles]
    if odd := [cell for cell, key in enumerate(keys) if len(key) != 1]:
        row, column = divmod(odd[0], width)
        held = quoted(tiles[odd[0]]) if tiles[odd[0]] else "a gap"
        raise InputError(f"row {row + 1}, column {column + 1}: a cell is one letter, not {held}")
    return BoardAsRead(LetterBoard("".join(keys), width), beside)


@dataclass(frozen=True)
class Told:
    """What the player says of the answer, as it was typed."""

    count: int | None = None
    clue: str | None = None
    found: Sequence[str] = ()
    spangram: str | None = None
    without: Sequence[str] = ()


def puzzle_of(read: BoardAsRead, told: Told, lexicon: Lexicon) -> StrandsPuzzle:
    """Join what the player says to what the board's file or picture says. The player's wins."""
    board, beside = read
    if not all(isinstance(text, str | None) for text in (told.clue, told.spangram)):
        raise InputError("the clue and the spangram are each one piece of text")
    without = frozenset(_words(board, told.without, lexicon))
    own = [*_words(board, told.found, lexicon)]
    # A picture's word may be misread or read backwards, and so the player's words overrule it.
    overruled = without | {word[::-1] for word in own if word[::-1] not in own}
    seen = [word for word in _words(board, beside.found, lexicon) if word not in overruled]
    spangram = _run_together(told.spangram or "", lexicon)
    if not spangram and (spangram := _run_together(beside.spangram or "", lexicon)) in overruled:
        spangram = ""
    found = tuple(word for word in dict.fromkeys([*seen, *own]) if word != spangram)
    count = beside.count if told.count is None else told.count
    clue = told.clue or beside.clue or ""
    puzzle = StrandsPuzzle(board, count, clue, found, spangram or None, without)
    if not puzzle.cells_left:  # so the spangram is among the words
        puzzle = with_spangram(puzzle) or puzzle
    _check_count(puzzle)
    return puzzle


def likely_slips(puzzle: StrandsPuzzle) -> tuple[str, ...]:
    """Name what is allowed, and yet is probably a slip of the player's."""
    board = puzzle.board
    paths = paths_of(board, sorted(puzzle.without))
    notes = [f"{upper(word)} is not on the board anyway" for word in paths if not paths[word]]
    height = len(board.rows)
    if (height, board.width) != (GAME_HEIGHT, GAME_WIDTH):
        size = f"{counted(height, 'row')} of {board.width}"
        notes.append(f"this board has {size}, and the game's has {GAME_HEIGHT} of {GAME_WIDTH}")
    return tuple(notes)


def _words(board: LetterBoard, typed: Sequence[str], lexicon: Lexicon) -> Iterator[str]:
    """Read words with commas between them. A space is in a phrase, unless only its parts fit."""
    entries = [typed] if isinstance(typed, str) else typed
    if not isinstance(entries, Iterable) or not all(isinstance(one, str) for one in entries):
        raise InputError(f"expected a list of words, not {quoted(typed)}")
    for entry in re.split(r"[,;\n]", ",".join(entries)):
        parts = [key for part in entry.split() if (key := _run_together(part, lexicon))]
        paths = paths_of(board, [whole := "".join(parts), *parts]) if parts[1:] else {}
        if paths and not paths[whole] and all(len(x) >= MIN_LETTERS and paths[x] for x in parts):
            yield from parts
        elif parts:
            yield "".join(parts)


def _run_together(text: str, lexicon: Lexicon) -> str:
    """Write a word or a phrase as the board has it, with no spaces or punctuation."""
    key = lexicon.key(re.sub(r"[\s'’.!?&-]", "", text))
    if key and not is_letters(key):
        raise InputError(f"{quoted(text)} is not a word: it must be all letters")
    return key


def _check_count(puzzle: StrandsPuzzle) -> None:
    """Refuse a count that no answer can have, whatever its words."""
    if (count := puzzle.count) is None:
        return
    board, found = puzzle.board, puzzle.found
    if type(count) is not int or count < 1:
        raise InputError(f"the count is a whole number from 1 up, not {quoted(count)}")
    spare = puzzle.cells_left - (0 if puzzle.spangram else min(board.height, board.width))
    fewest = 1 + len(found) + bool(puzzle.spangram and spare > 0)
    most = 1 + len(found) + spare // MIN_LETTERS
    if spare >= 0 and not fewest <= count <= most:  # with less than none spare, the words clash
        limit = f"at most {most}" if count > most else f"at least {fewest}"
        yours = " beside your words" if found or puzzle.spangram else ""
        raise InputError(
            f"a count of {count:,} cannot fit{yours}: with the spangram, this board has {limit}"
        )
