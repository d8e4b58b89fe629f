"""Which rules a position uses, so that an engine can refuse those that it has not declared.

A rule is named by its key in a position file. Any field of a position, bear or tile that is not at
its default counts as one, so a new rule is refused everywhere until an engine says that it has it.
"""

from dataclasses import fields

from wordplan.alphabear.rules.cells import Hidden, Mark, Tile, kind_of
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.timers import runs_evenly, ticks
from wordplan.core.errors import InputError
from wordplan.core.schema import changed_fields

Rules = frozenset[str]

# These rules have no key of their own, so they get names that suit a message.
WORD_CONDITIONS = "conditions on the word"
HIDDEN = "hidden cells"
ICE = "ice"
FROZEN, TILE_BONUS = "frozen on a tile", "bonus on a tile"
MIXED_COPIES = "frozen and ticking copies of one letter"
UNEVEN_TIMERS = "timers that do not drop by 1 a turn"

# Loose tiles with no bear, as in models/complexity.md. The settings have no effect on those.
PLAIN = frozenset({"cells", "area_bonus", "new_timer", "supply", "seconds_per_word"})
# What every engine gets for nothing, from the moves and deadlines that it is given.
BASICS = frozenset(
    {
        *("cells", "width", "bears", "area_bonus", "seconds", "seconds_per_word", FROZEN),
        *("name", "bonus", "points_per_letter", "freezes", "extra_seconds", WORD_CONDITIONS),
        *("new_timer", "supply", "extends"),  # these act only as a tile opens
        *("places", "percent", "points", "target"),  # and these before or after the board
    }
)
# Under these, the score depends on which copy of a letter goes into which word.
BY_COPY = frozenset({"multiplier", "at_timer_one", MIXED_COPIES, TILE_BONUS})


# An engine that knows an action knows these keys of it. Any new key counts as a new rule.
_ACTION_KEYS = {"do", "to", "amount", "letters", "uses", "wait"}


def action_rule(do: str) -> str:
    """Name the rule that an action such as "swap" counts as."""
    return f"the action {do}"


# With every cell open, these leave nothing to chance.
_SURE = "add", "double", "stop", "score", "swap", "copy", "break", "reveal", "summon"
SURE_ACTIONS = frozenset(map(action_rule, _SURE))


def rules_of(position: Position) -> Rules:
    """Name every rule that a position uses."""
    tiles = set(position.tiles)
    rules = set(changed_fields(position))
    for bear in position.bears:
        on_word = {one.name for one in fields(bear) if "holds" in one.metadata}
        rules |= {WORD_CONDITIONS if name in on_word else name for name in changed_fields(bear)}
    for action in position.actions.values():
        rules |= {action_rule(action.do), *changed_fields(action).keys() - _ACTION_KEYS}
    # Actions have been named one by one above, and another edition goes by its own name.
    rules = rules - {"action", "game"} | ({position.game} if "game" in rules else set())
    for cell in set(position.cells) - set(Mark):
        if isinstance(cell, Tile | Hidden):
            changed = {x for x, usual in cell._field_defaults.items() if getattr(cell, x) != usual}
            rules |= {f"{name} on a tile" for name in changed - {"timer"}}
        if type(cell) is not Tile:
            rules.add(HIDDEN if type(cell) is Hidden else kind_of(cell))
    # A tile *ticks* if its timer drops, as all but the frozen ones do.
    ticking = {tile.letters for tile in tiles if ticks(tile)}
    if any(tile.letters in ticking and not ticks(tile) for tile in tiles):
        rules.add(MIXED_COPIES)
    if not all(runs_evenly(tile, len(position.cells) + 1) for tile in tiles):
        rules.add(UNEVEN_TIMERS)
    return frozenset(rules)


def require(used: Rules, supported: Rules, engine: str) -> None:
    """Raise InputError if a position uses a rule that an engine does not support."""
    if unsupported := used - supported:
        raise InputError(f"{engine} does not support {' or '.join(sorted(unsupported))}")
