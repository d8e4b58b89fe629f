"""A ceiling on a game's score that holds whatever is revealed, summoned or done by a bear."""

from collections.abc import Sequence

from wordplan.alphabear.rules.actions import letters_brought, reach
from wordplan.alphabear.rules.cells import (
    DICE_FACES,
    MAX_TIMER,
    Bulb,
    Dice,
    Egg,
    Hidden,
    Mark,
    Megaphone,
    Moon,
    Sun,
    Tile,
)
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.powers import Action
from wordplan.alphabear.rules.rectangles import largest_rectangle
from wordplan.alphabear.rules.scoring import TIMER_POINTS, area_ceiling
from wordplan.alphabear.rules.spelling import MIN_LETTERS


def ceiling(position: Position) -> int:
    """Give a score that no game from this position can beat.

    It counts every tile at its full timer, in a word of its own that pleases every bear.
    """
    return words_ceiling(position) + most_area(position)


def words_ceiling(position: Position) -> int:
    """Give a ceiling on the points of the words alone, without the cleared area's."""
    bears, actions = position.bears, position.actions.values()
    # `known` has the tiles that are open or can be summoned, and `unknown` the letters that any
    # other tile might get. Each of those others is given the highest timer and the most letters.
    summoned = [position.new_tile(letters) for bear in bears for letters in bear.summons or ()]
    known = [*position.tiles, *summoned]
    unknown = [x for action in actions for x in _may_bring(action, known)]
    unknown += position.letter_odds() if position.has_hidden else ()
    extra = max((position.new_tile(letters, 1).timer - 1 for letters in unknown), default=0)
    timers = [tile.timer for tile in known] + [most + extra for most in _hidden_timers(position)]
    longest = max(map(len, unknown), default=0)
    letters = sum(max(len(t.letters), longest if actions else 0) for t in known)
    letters += longest * (len(timers) - len(known))

    words = most_points(position, _with_actions(position, timers), letters)
    megaphones = sum(isinstance(cell, Megaphone) for cell in position.cells)
    while megaphones:  # each may take the score of a word that had all the others in it
        # Once the score has reached the limit on timers, the rest can be added at once.
        count = 1 if words < MAX_TIMER else megaphones
        timers, megaphones = timers + [min(words, MAX_TIMER)] * count, megaphones - count
        words = most_points(position, _with_actions(position, timers), letters)
    return words


def _may_bring(action: Action, known: list[Tile]) -> Sequence[str]:
    """List the letters that an action could put on a tile."""
    return [tile.letters for tile in known] if action.do == "copy" else letters_brought(action)


def _hidden_timers(position: Position) -> list[int]:
    """List the most that each hidden cell can open at, leaving aside a megaphone's words."""
    cells = position.cells
    turns = len(cells) if position.turns_left is None else position.turns_left
    lit = any(isinstance(cell, Bulb) for cell in cells)  # a bulb adds 1 to the cells that it opens

    def most(cell: Hidden) -> int:
        """Give the highest timer that this cell shows now, or may come to show."""
        now = cell.timer or position.new_timer
        later: dict[type, int] = {Dice: max(DICE_FACES), Egg: now + turns, Moon: Sun.first}
        return max(now, later.get(type(cell), 0))

    return [most(cell) + lit for cell in cells if isinstance(cell, Hidden)]


def _with_actions(position: Position, timers: list[int]) -> int:
    """Give a ceiling on the sum of the timers once every action has been used.

    Each falls on the highest timers, and adding comes before doubling. A swap only moves timers
    about, and `score` makes no more of a tile than a word would.
    """
    timers = sorted(timers, reverse=True)
    order = ["summon", "add", "double"]
    actions = [action for action in position.actions.values() if action.do in order]
    for action in sorted(actions, key=lambda action: order.index(action.do)):
        # A summon adds to as many timers as it has letters.
        top = slice(len(action.letters) or _most_reached(position, action))
        for _ in range(action.uses):
            timers[top] = [t + (t if action.do == "double" else action.amount) for t in timers[top]]
    return sum(timers)


def _most_reached(position: Position, action: Action) -> int | None:
    """Count the tiles that one use can change. None stands for all of them."""
    if action.to in ("all", "due"):
        return None
    # A cross is a cell and the four at its sides.
    return 5 if action.to == "cross" else len(reach(position, action, 0))


def most_points(position: Position, timers: int, letters: int) -> int:
    """Give a ceiling on words that have so many letters, and timers that add up to so much."""
    bears = position.bears
    bonuses = sum(tile.bonus for tile in position.tiles)
    bonuses += sum(bear.bonus for bear in bears) * (letters // MIN_LETTERS)
    bonuses += sum(sum(bear.points_per_letter.values()) for bear in bears) * letters
    multiplier = TIMER_POINTS[position.game] * max((b.multiplier for b in bears), default=1)
    return timers * multiplier + bonuses


def breaks(position: Position) -> int:
    """Count the stones that the bears can still break."""
    return sum(action.uses for action in position.actions.values() if action.do == "break")


def clearable_cells(position: Position) -> list[bool]:
    """Say, for each cell, whether it could be cleared by the end of the game."""
    blocked = (Mark.VOID,) if breaks(position) else (Mark.STONE, Mark.VOID)
    return [cell not in blocked for cell in position.cells]


def most_area(position: Position) -> int:
    """Give a ceiling on the points for the cleared area at the end of the game."""
    if position.width is None:
        return 0
    free = clearable_cells(position)
    return area_ceiling(position, largest_rectangle(free, position.width).area, sum(free))
