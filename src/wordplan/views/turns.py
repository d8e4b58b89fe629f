"""A turn in words: the word, and what the bears do first."""

from wordplan.alphabear.phrases import format_action
from wordplan.alphabear.position import Position
from wordplan.alphabear.powers import Use
from wordplan.alphabear.referee import Turn
from wordplan.support.letters import upper
from wordplan.views.text import printable

LOOSE_WIDTH = 10  # loose tiles are drawn, and named, in rows of so many


def name_turn(position: Position, turn: Turn) -> str:
    summoned = [upper(x) for bear in turn.summons for x in position.bears[bear].summons or ()]
    first = [f"summon {' '.join(summoned)}"] * bool(summoned)
    first += [name_use(position, use) for use in turn.actions]
    if not turn.word:
        return ", then ".join(first)
    return printable(upper(turn.word)) + (f" (first {', then '.join(first)})" if first else "")


def advise_turn(position: Position, turn: Turn) -> str:
    return f"{'Play' if turn.word else 'Use'} {name_turn(position, turn)}"


def name_use(position: Position, use: Use) -> str:
    """Cells are row,column from 1, as the picture numbers them."""
    bear = position.bears[use.bear]
    assert bear.action
    at = use.at if position.width else [divmod(column, LOOSE_WIDTH) for _, column in use.at]
    cells = [f"{row + 1},{column + 1}" for row, column in at]
    where = " at " + (" onto " if bear.action.do == "copy" else " and ").join(cells)
    who = f" with {printable(bear.name)}" if bear.name else ""
    anywhere = bear.action.to in ("all", "due")
    return format_action(bear.action, counts=False) + where * (not anywhere) + who
