"""One turn: its score, and what it does to the position."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from wordplan.alphabear.bears import Bear, applying
from wordplan.alphabear.position import Cell, Hidden, Mark, Position, Tile
from wordplan.alphabear.rectangles import Rectangle, largest_rectangle
from wordplan.candidates import Bag, walk
from wordplan.errors import InputError
from wordplan.lexicon import Lexicon

MIN_LETTERS = 2


def word_score(bears: Sequence[Bear], tiles: Sequence[Tile]) -> int:
    """The points for tiles in spelling order, with their timers as they stand now."""
    word = "".join(tile.letters for tile in tiles)
    scoring = applying(bears, word, [tile.letters for tile in tiles if tile.timer == 1])
    multiplier = max((bear.multiplier for bear in scoring), default=1)
    return multiplier * sum(t.timer for t in tiles) + sum(bear.points(word) for bear in scoring)


def any_word(lexicon: Lexicon, tiles: Iterable[Tile]) -> str | None:
    """Some word that the tiles spell. The game ends when there is none."""
    copies = Counter(tile.letters for tile in tiles)
    words = walk(lexicon, Bag(list(copies), list(copies.values())))
    return next((word for word, _ in words if len(word) >= MIN_LETTERS), None)


def spell(word: str, tiles: Sequence[Tile], among: Iterable[int]) -> tuple[int, ...] | None:
    """Tiles that spell a word, preferring those that come first in `among`."""
    copies: dict[str, list[int]] = {}
    for index in among:
        if tiles[index].letters in word:
            copies.setdefault(tiles[index].letters, []).append(index)
    stack: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    tried: set[frozenset[int]] = set()
    while stack:
        done, trail = stack.pop()
        if done == len(word):
            return trail
        if (used := frozenset(trail)) in tried:
            continue
        tried.add(used)
        for letters, indices in reversed(copies.items()):
            if word.startswith(letters, done) and (free := [i for i in indices if i not in used]):
                stack.append((done + len(letters), (*trail, free[0])))
    return None


def by_urgency(tiles: Sequence[Tile]) -> list[int]:
    return sorted(range(len(tiles)), key=lambda index: (tiles[index].frozen, tiles[index].timer))


def cleared_rectangle(position: Position) -> Rectangle:
    """The largest rectangle of cleared cells."""
    if position.width is None:
        return Rectangle()
    return largest_rectangle([cell is Mark.CLEARED for cell in position.cells], position.width)


def opened_by(position: Position, tiles: Iterable[int]) -> list[int]:
    """The hidden cells that open when these tiles are played, in reading order."""
    around = {other for tile in tiles for other in position.neighbours(position.places[tile])}
    return sorted(place for place in around if isinstance(position.cells[place], Hidden))


def advance(
    position: Position, tiles: Sequence[int], revealed: Sequence[tuple[str, int | None]] = ()
) -> Position:
    """The position after a turn. `revealed` is for the cells of `opened_by`; see `opened`."""
    cells = [_ticked(cell) for cell in position.cells]
    for tile in tiles:
        cells[position.places[tile]] = Mark.CLEARED
    seconds = None if position.seconds is None else position.seconds - position.seconds_per_word
    new = dict(zip(opened_by(position, tiles), revealed, strict=True))
    return replace(position, cells=tuple(cells), seconds=seconds).opened(new)


def _ticked(cell: Cell) -> Cell:
    if not isinstance(cell, Tile):
        return cell
    return cell._replace(timer=cell.worth(1)) if cell.worth(1) else Mark.STONE


def summoners(position: Position) -> list[int]:
    """The bears that could summon now: each needs a cleared cell per tile on a board."""
    room = position.cells.count(Mark.CLEARED)
    return [
        index
        for index, bear in enumerate(position.bears)
        if bear.summons and (position.width is None or len(bear.summons) <= room)
    ]


def summon(position: Position, bear: int) -> Position:
    """Use a bear's summons, which takes no turn.

    Assumed: the tiles open on the first cleared cells in reading order, like revealed ones.
    """
    if bear not in summoners(position):
        raise InputError(f"bear {bear + 1} cannot summon now")
    tiles = [position.new_tile(letters) for letters in position.bears[bear].summons or ()]
    cells = list(position.cells)
    if position.width is None:
        cells += tiles
    else:
        for tile in tiles:
            cells[cells.index(Mark.CLEARED)] = tile
    spent = (replace(b, summons=None) if i == bear else b for i, b in enumerate(position.bears))
    return replace(position, cells=tuple(cells), bears=tuple(spent))
