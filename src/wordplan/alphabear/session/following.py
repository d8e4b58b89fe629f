"""Whether a board can be a later state of another, and how many words lie between the two.

`before` is the board that we had, and `seen` the one in a new screenshot. A *place* is a cell's
number in reading order, from 0. A *slip* is a cell that was mistyped or misread. `tile.worth(n)` is
a tile's timer after n turns.
"""

from collections import Counter
from collections.abc import Iterable

from wordplan.alphabear.rules import Hidden, Mark, Position, Tile
from wordplan.alphabear.rules.cells import STAR, Cell, Special
from wordplan.alphabear.rules.timers import ticks
from wordplan.core.errors import InputError

MISREAD_CELLS = 3  # the most slips that are excused, if other cells show it to be the same game
USUAL_WORD = 5  # tiles, for counting words where no timer shows how many were played


class AnotherGame(InputError):
    """A board that cannot have come from this game's."""


def check_follows(before: Position, seen: Position) -> None:
    """Raise AnotherGame unless playing on from `before` could have led to `seen`."""
    if (seen.width, len(seen.cells)) != (before.width, len(before.cells)):
        raise AnotherGame("that board is of another size than this game's")
    powers = {action.do for action in before.actions.values()}
    # A bear can change cells in ways that words cannot.
    excused = len(powers & {"break", "copy"}) + (len(before.tiles) if "reroll" in powers else 0)
    # One word is easy to check. After several, each slip needs two tiles that are unchanged.
    one_word = set(cleared_since(before, seen)) <= set(before.places)
    slips = MISREAD_CELLS if one_word else min(witnesses(before, seen) // 2, MISREAD_CELLS)
    if len(_strange(before, seen)) > excused + slips:
        raise AnotherGame("that board does not follow from this game's; it may be another level")


def foreseen(before: Position, seen: Position, doubtful: list[int]) -> tuple[Position, list[int]]:
    """Mend a screenshot's doubtful cells by the last board, and list those still in doubt.

    Cleared cells and stones stay, and a tile keeps its letters, so only new cells can be in doubt.
    """
    if (seen.width, len(seen.cells)) != (before.width, len(before.cells)):
        return seen, doubtful
    turns = turns_passed(before, seen, (at for at in before.places if at not in doubtful))
    mended: dict[int, Cell] = {}
    for place in doubtful:
        old, new = before.cells[place], seen.cells[place]
        if isinstance(old, Mark):
            mended[place] = old
        elif isinstance(old, Tile) and isinstance(new, Tile) and old.worth(turns) > 0:
            mended[place] = new._replace(letters=old.letters, timer=old.worth(turns))
    return seen.with_cells(mended), [place for place in doubtful if place not in mended]


def witnesses(before: Position, seen: Position) -> int:
    """Count the tiles that are still there with the letters that they had."""
    pairs = zip(before.tiles, map(seen.cells.__getitem__, before.places))
    return sum(isinstance(new, Tile) and new.letters == old.letters for old, new in pairs)


def turns_passed(before: Position, seen: Position, places: Iterable[int]) -> int:
    """Count the words between two boards, by how far most timers at these places have dropped."""
    pairs = [(before.cells[place], seen.cells[place]) for place in places]
    drops = Counter(
        old.timer - new.timer
        for old, new in pairs
        if isinstance(old, Tile) and isinstance(new, Tile) and ticks(old) and old.timer > new.timer
    )
    if not any(new is Mark.CLEARED for _, new in pairs):
        return 0
    return drops.most_common(1)[0][0] if drops else 1


def words_in_gap(before: Position, seen: Position) -> int:
    """Guess how many words lie between two boards that no single word explains."""
    if (by_timers := turns_passed(before, seen, before.places)) > 1:
        return by_timers
    stoned = zip(before.tiles, (seen.cells[place] is Mark.STONE for place in before.places))
    by_stones = max((tile.timer for tile, stone in stoned if stone), default=0)
    return max(2, by_stones, round(len(cleared_since(before, seen)) / USUAL_WORD))


def cleared_since(before: Position, seen: Position) -> list[int]:
    """List the cells that are cleared on the later board, and were not on the earlier."""
    cleared = (at for at, cell in enumerate(seen.cells) if cell is Mark.CLEARED)
    return [at for at in cleared if before.cells[at] is not Mark.CLEARED]


def _within_reach(before: Position, seen: Position) -> set[int]:
    """Find the cells that play can have opened: it spreads from the tiles, over cleared cells."""
    # A special cell or a bear may open cells anywhere.
    acts_afar = any(isinstance(cell, Special) for cell in before.cells) or before.actions
    if acts_afar or not before.width:
        return set(range(len(before.cells)))
    reached, gone = set(before.places), set(cleared_since(before, seen))
    edge = list(reached & gone)
    while edge:
        new = set(before.neighbours(edge.pop())) - reached
        reached |= new
        edge += new & gone
    return reached


def _strange(before: Position, seen: Position) -> list[int]:
    """Find the cells that words alone could not have turned into what is seen."""
    reached, gone = _within_reach(before, seen), set(cleared_since(before, seen))
    stars_marked = STAR in before.cells  # a typed board may have left its stars out

    def impossible(place: int, old: Cell, new: Cell) -> bool:
        """Say whether words alone could not have changed a cell from `old` to `new`."""
        if isinstance(old, Mark):
            return new is not old
        if isinstance(old, Tile):
            return isinstance(new, Hidden) or (isinstance(new, Tile) and new.letters != old.letters)
        if not isinstance(new, Hidden):
            return place not in reached
        stayed_shut = not isinstance(old, Special) and not gone.isdisjoint(before.neighbours(place))
        return stayed_shut or (stars_marked and {old, new} == {STAR, Hidden()})

    return [at for at, both in enumerate(zip(before.cells, seen.cells)) if impossible(at, *both)]
