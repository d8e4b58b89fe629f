"""Which rules a position uses, so that an engine can refuse those that it has not declared.

A rule is named by its key in a position file. Any field of a position, bear or tile that is not at
its default counts as one, so a new rule is refused everywhere until an engine says that it has it.
"""

from dataclasses import fields

from wordplan.alphabear.cells import Hidden, Mark, Tile
from wordplan.alphabear.position import Position
from wordplan.alphabear.timers import runs_evenly, ticks
from wordplan.support.errors import InputError
from wordplan.support.schema import changed_fields

Rules = frozenset[str]

WORD_CONDITIONS = "conditions on the word"
HIDDEN = "hidden cells"
MIXED_COPIES = "frozen and ticking copies of one letter"
UNEVEN_TIMERS = "timers that do not drop by 1 a turn"

# What every engine gets for nothing, from the moves and deadlines that it is given.
BASICS = frozenset(
    {
        *("cells", "width", "bears", "area_bonus", "seconds", "seconds_per_word", "frozen"),
        *("name", "bonus", "points_per_letter", "freezes", "extra_seconds", WORD_CONDITIONS),
        *("new_timer", "supply", "extends"),  # these act only as a tile opens
    }
)
# Under these, the score depends on which copy of a letter goes into which word.
BY_COPY = frozenset({"multiplier", "at_timer_one", MIXED_COPIES})


def rules_of(position: Position) -> Rules:
    tiles = set(position.tiles)
    rules = set(changed_fields(position))
    for bear in position.bears:
        on_word = {one.name for one in fields(bear) if "holds" in one.metadata}
        rules |= {WORD_CONDITIONS if name in on_word else name for name in changed_fields(bear)}
    for cell in set(position.cells) - set(Mark):
        if isinstance(cell, Tile | Hidden):
            defaults = cell._field_defaults.items()
            rules |= {name for name, value in defaults if getattr(cell, name) != value} - {"timer"}
        if not isinstance(cell, Tile):
            rules.add(HIDDEN if type(cell) is Hidden else type(cell).__name__)
    ticking = {tile.letters for tile in tiles if ticks(tile)}
    if any(tile.letters in ticking and not ticks(tile) for tile in tiles):
        rules.add(MIXED_COPIES)
    if not all(runs_evenly(tile, len(position.cells) + 1) for tile in tiles):
        rules.add(UNEVEN_TIMERS)
    return frozenset(rules)


def require(used: Rules, supported: Rules, engine: str) -> None:
    if unsupported := used - supported:
        raise InputError(f"{engine} does not support {' or '.join(sorted(unsupported))}")
