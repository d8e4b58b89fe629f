"""What the player gives: a board in any form, and their words, which are checked against it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from wordplan.core.candidates import Grid
from wordplan.core.candidates.grid_paths import every_path, one_path_each
from wordplan.core.errors import InputError, located, quoted
from wordplan.core.files import MAX_PICTURE_BYTES, is_path, label, read_bytes, text_unless_picture
from wordplan.core.languages import speaking
from wordplan.core.letters import is_letters, upper
from wordplan.core.lexicon import Lexicon
from wordplan.core.rows import Notation, TypedRows, json_forms, read_grid
from wordplan.core.schema import record
from wordplan.core.text import counted, with_and
from wordplan.strands.rules import (
    GAME_HEIGHT,
    GAME_WIDTH,
    MAX_CELLS,
    MIN_LETTERS,
    LetterBoard,
    Strand,
    StrandsPuzzle,
)

MAX_PATHS = 50_000  # of all the words on a board. The game's boards have under 6,000
MAX_TRIES = 100_000  # at placing the player's words together. On the game's boards each has one way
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


class Placed(NamedTuple):
    """The player's own words, each on a path that leaves room for the others."""

    spangram: Strand | None
    words: tuple[Strand, ...]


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

    return json.encode(read_screenshot(data)).decode()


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
    if len(tiles) > MAX_CELLS:
        raise InputError(f"{len(tiles):,} cells are over the limit of {MAX_CELLS} for Strands")
    if len(tiles) == GAME_HEIGHT * GAME_WIDTH and width in (1, len(tiles)):
        width = GAME_WIDTH
    if width in (1, len(tiles)):
        raise InputError(
            f"the game's board has {GAME_HEIGHT} rows of {GAME_WIDTH}, but this is "
            f"{counted(len(tiles), 'letter')} in one line; put a / between the rows"
        )
    keys = [lexicon.key(tile) for tile in tiles]
    if odd := [cell for cell, key in enumerate(keys) if len(key) != 1]:
        row, column = divmod(odd[0], width)
        held = quoted(tiles[odd[0]]) if tiles[odd[0]] else "a gap"
        raise InputError(f"row {row + 1}, column {column + 1}: a cell is one letter, not {held}")
    return BoardAsRead(LetterBoard("".join(keys), width), beside)


def strands_on(board: LetterBoard, lexicon: Lexicon) -> list[Strand]:
    """Walk the trie for every path of every word of a list, in alphabetical order."""
    grid = Grid([*board.letters], board.width)
    lexicon = lexicon.spelled_with(grid.pairs())
    words = one_path_each(grid, lexicon, bool)  # `bool()` is always False, so it never stops
    paths = sorted(every_path(grid, lexicon, words, MAX_PATHS + 1, bool))
    if len(paths) > MAX_PATHS:
        raise InputError(
            f"the board spells its words in over {MAX_PATHS:,} ways, which is our limit"
        )
    return [*map(Strand._make, paths)]


def paths_of(board: LetterBoard, words: Iterable[str]) -> dict[str, list[Strand]]:
    """Find the paths of some words, which need not be in any list, that do not cross themselves."""
    paths: dict[str, list[Strand]] = {word: [] for word in words}
    possible = [word for word in paths if len(word) <= len(board.letters)]
    for strand in strands_on(board, Lexicon.from_words(possible)) if possible else ():
        if not board.footprint(strand.trail).crosses_itself:
            paths[strand.word].append(strand)
    return paths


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
    without = frozenset(_words(board, told.without, lexicon))
    # A picture can be misread, and so its words may be ruled out.
    seen = [word for word in _words(board, beside.found, lexicon) if word not in without]
    spangram = _run_together(told.spangram or "", lexicon)
    if not spangram and (spangram := _run_together(beside.spangram or "", lexicon)) in without:
        spangram = ""
    found = dict.fromkeys([*seen, *_words(board, told.found, lexicon)])
    count = beside.count if told.count is None else told.count
    clue = told.clue or beside.clue or ""
    puzzle = StrandsPuzzle(board, count, clue, tuple(found), spangram or None, without)
    _check_count(puzzle)
    return replace(puzzle, found=tuple(word for word in found if word != spangram))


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
    board, found = puzzle.board, [word for word in puzzle.found if word != puzzle.spangram]
    if type(count) is not int or count < 1:
        raise InputError(f"the count is a whole number from 1 up, not {quoted(count)}")
    shortest_spangram = len(puzzle.spangram or "") or min(board.height, board.width)
    spare = len(board.letters) - shortest_spangram - sum(map(len, found))
    fewest = 1 + len(found) + bool(puzzle.spangram and spare > 0)
    most = 1 + len(found) + spare // MIN_LETTERS
    if spare >= 0 and not fewest <= count <= most:  # with less than none spare, the words clash
        limit = f"at most {most}" if count > most else f"at least {fewest}"
        yours = " beside your words" if found or puzzle.spangram else ""
        raise InputError(
            f"a count of {count:,} cannot fit{yours}: with the spangram, this board has {limit}"
        )


def place(puzzle: StrandsPuzzle) -> Placed:
    """Put the player's words on the board, or raise an InputError that says why they do not fit."""
    board, spangram = puzzle.board, puzzle.spangram
    paths = paths_of(board, [*filter(None, [spangram]), *puzzle.found])
    for word, strands in paths.items():
        if word in puzzle.without:
            raise InputError(f"{upper(word)} is given both as found and as not in the answer")
        if word != spangram and len(word) < MIN_LETTERS:
            raise InputError(
                f"{upper(word)} is too short: a word has {MIN_LETTERS} letters or more"
            )
        if not strands:
            raise InputError(f"{upper(word[:MAX_CELLS])} is not on the board")
    if spangram:
        paths[spangram] = [strand for strand in paths[spangram] if board.spans(strand.trail)]
        if not paths[spangram]:
            raise InputError(
                f"{upper(spangram)} does not touch two opposite sides, as a spangram does"
            )
    if (chosen := _together(board, [*paths.values()])) is None:
        raise InputError(f"{with_and(map(upper, _clashing(board, paths)))} do not fit together")
    return Placed(chosen[0], tuple(chosen[1:])) if spangram else Placed(None, tuple(chosen))


def _together(board: LetterBoard, choices: list[list[Strand]]) -> list[Strand] | None:
    """Pick one path from each list so that no two clash, or give None if that cannot be done."""
    stack: list[list[Strand]] = [[]]
    for _ in range(MAX_TRIES):
        if not stack:
            return None
        if len(chosen := stack.pop()) == len(choices):
            return chosen
        taken = [board.footprint(strand.trail) for strand in chosen]
        for strand in reversed(choices[len(chosen)]):
            if not any(map(board.footprint(strand.trail).clashes, taken)):
                stack.append([*chosen, strand])
    raise InputError("your words can be placed in too many ways to check")


def _clashing(board: LetterBoard, paths: dict[str, list[Strand]]) -> list[str]:
    """Cut a set of words that do not fit together down to some that are all to blame."""
    blamed = [*paths]
    for word in paths:
        others = [other for other in blamed if other != word]
        if _together(board, [paths[other] for other in others]) is None:
            blamed = others
    return blamed
