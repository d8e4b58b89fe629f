"""Why one turn is worse than another: its cost in parts, and each part in the game's terms.

Each of the two turns is played on to the game's end, on the same *deals* of the hidden letters. A
game's `Accounts` say where its points went: see ../midgame/accounts.py. A tile is *stranded* if it
is never played, and the *rectangle* is the block of cleared cells that scores at the end. A *place*
is a cell's number in reading order, from 0.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from wordplan.alphabear.midgame.accounts import CHANGING, Accounts
from wordplan.alphabear.midgame.simulator import CheckedTurn
from wordplan.alphabear.rules.cells import Hidden, Mark
from wordplan.alphabear.rules.notation import format_cell
from wordplan.alphabear.rules.phrases import format_bear
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.scoring import percent
from wordplan.alphabear.rules.turns import advance
from wordplan.alphabear.rules.wording import name_cell
from wordplan.alphabear.session.coach_shapes import Mistake, Reason
from wordplan.alphabear.session.turn_steps import bear_shares
from wordplan.core.estimates import standard_error
from wordplan.core.letters import upper
from wordplan.core.text import counted, with_and

SURE_ERRORS = 2  # a difference of fewer standard errors may be luck
# The fields of `Accounts` that a cost is split into. Whatever they leave is put down to "timers".
ACCOUNTS: tuple[Mistake, ...] = "stranded", "rectangle", "bonus", "special", "bear"
OFTEN = 0.15  # a tile is named if it is lost in this share more of the games; chosen by trial
MOST_NAMED = 3  # tiles in one reason, which has to fit a line


class Line(NamedTuple):
    """A turn, and the games that followed it. Two lines have the same deals, in the same order."""

    start: Position  # in which the turn is made, before any bear is used
    checked: CheckedTurn
    games: Sequence[Accounts]

    @property
    def places(self) -> list[int]:
        """List the cells of the turn's word, in spelling order."""
        return [self.checked.position.places[tile] for tile in self.checked.tiles]


def gaps(better: Line, worse: Line, account: str = "score") -> list[int]:
    """List, deal by deal, how far one line is ahead of another in one of the accounts."""
    return [getattr(x, account) - getattr(y, account) for x, y in zip(better.games, worse.games)]


def is_sure(differences: Sequence[float]) -> bool:
    """Say whether the mean of some differences is too far from 0 to be luck."""
    return abs(fmean(differences)) > SURE_ERRORS * (standard_error(differences) or 0)


def reasons(position: Position, better: Line, played: Line, held: Line | None) -> list[Reason]:
    """Split a turn's cost into parts that add up to it, the largest first.

    `held` is the played word with its bears kept for later. If that does surely better, the gap is
    put down to the bear, and the rest of the cost is the word's.
    """
    scale = percent(position) / 100
    early = gaps(held, played) if held else []
    worse = held if held and fmean(early) > 0 and is_sure(early) else played
    parts = {kind: gaps(better, worse, kind) for kind in ACCOUNTS}
    by_deal = zip(gaps(better, worse), *parts.values())
    parts["timers"] = [whole - sum(explained) for whole, *explained in by_deal]
    if worse is not played:
        parts["bear"] = [first + second for first, second in zip(parts["bear"], early)]
    # Only a part that is beyond luck is named. What those leave over is put down to "other".
    points = {kind: round(fmean(gap) * scale) for kind, gap in parts.items() if is_sure(gap)}
    rest = round(fmean(gaps(better, played)) * scale) - sum(points.values())
    if points and abs(rest) <= 1:  # only rounding, which the largest part takes up
        points[max(points, key=points.__getitem__)] += rest
    else:
        points["other"] = rest
    story = _Story(position, better, played)
    found = (story.reason(kind, part) for kind, part in points.items() if part)
    return sorted(found, key=lambda reason: (reason.kind == "other", -reason.points))


# What is said of a part that is below 0, where the played word did better.
_GAINS: dict[Mistake, str] = {
    "stranded": "fewer tiles turn to stone",
    "rectangle": "your word keeps a larger rectangle",
    "bonus": "your word earns more in bonuses",
    "special": "special cells open at higher timers",
    "bear": "the bears' powers bring more",
    "timers": "less time runs off the tiles",
}


class _Story(NamedTuple):
    """Words each part of a cost. The method named after a part gives its text and its cells.

    No text names the better word, which a player who asks for hints must not see.
    """

    position: Position
    better: Line
    played: Line

    def reason(self, kind: Mistake, points: int) -> Reason:
        """Word one part of the cost."""
        if kind == "other":
            return Reason(kind, points, "several small things, too slight to tell apart")
        if points < 0:
            return Reason(kind, points, f"won back, since {_GAINS[kind]}")
        return Reason(kind, points, *getattr(self, kind)())

    def stranded(self) -> tuple[str, list[int]]:
        """Say which tiles are lost, now or later."""
        if now := self._new_stones():
            return f"{self._tiles(now)} {'turn' if now[1:] else 'turns'} to stone", now
        if later := self._lost_later():
            how = "often never played" if len(self.played.games) > 1 else "never played"
            return f"{self._tiles(later)} {'are' if later[1:] else 'is'} then {how}", later
        average = ", on average" if len(self.played.games) > 1 else ""
        return f"more tiles turn to stone later{average}", []

    def rectangle(self) -> tuple[str, list[int]]:
        """Say which stones cut the rectangle, and by how much."""
        was, now = (round(fmean(x.area for x in line.games)) for line in (self.better, self.played))
        about = "about " if len(self.played.games) > 1 else ""
        size = f"from {about}{counted(was, 'cell')} to {now}" if was > now else "smaller"
        if stones := self._new_stones() or self._lost_later():
            cells = " and ".join(name_cell(self.position, at) for at in stones[:MOST_NAMED])
            stone = "a stone" if self._new_stones() or not about else "a likely stone"
            return f"{stone} at {cells} cuts the rectangle {size}", stones
        if about:
            return f"some letters would bring stones, which on average cut the rectangle {size}", []
        return f"later stones cut the rectangle {size}", []

    def bonus(self) -> tuple[str, list[int]]:
        """Say which bear's or tile's bonus is missed."""
        bears = self.position.bears
        theirs, ours = (
            bear_shares(line.start, line.checked) or (0,) * len(bears)
            for line in (self.better, self.played)
        )
        missed = [self._bear(n) for n in range(len(bears)) if theirs[n] > ours[n]]
        if missed:
            return f"another word earns more from {' and '.join(missed)} now", []
        tiles = dict(zip(self.position.places, self.position.tiles))
        if own := [at for at in self._new_stones() or self._lost_later() if tiles[at].bonus]:
            return f"the bonus of {self._tiles(own)} is lost", own
        return "later words earn less in bonuses", []

    def special(self) -> tuple[str, list[int]]:
        """Say which special cell is opened too soon, or is passed over."""
        ours, theirs = (self._changing(line) for line in (self.played, self.better))
        timer = self.position.opening_timer
        if early := sorted(ours - theirs, key=timer)[:1]:
            opening = f"at a timer of {timer(early[0])}"
            return f"your word opens {self._special(early[0])}, {opening}", early
        if passed := sorted(theirs - ours, key=timer)[-1:]:
            opening = f"which would open at {timer(passed[0])} now"
            return f"your word passes over {self._special(passed[0])}, {opening}", passed
        return "special cells open at lower timers later", []

    def bear(self) -> tuple[str, list[int]]:
        """Say which bear is used too soon, or should have been used."""
        ours, theirs = (
            {*line.checked.turn.summons, *(use.bear for use in line.checked.turn.actions)}
            for line in (self.played, self.better)
        )
        names = " and ".join(self._bear(n) for n in sorted(ours - theirs))
        if names:
            return f"{names} is used too soon, and would bring more later", []
        if names := " and ".join(self._bear(n) for n in sorted(theirs - ours)):
            return f"this was the time to use {names}", []
        return "the bears' powers bring less", []

    def timers(self) -> tuple[str, list[int]]:
        """Say why more time runs off the tiles."""
        if (more := len(self.better.places) - len(self.played.places)) > 0:
            waiting = counted(more, "more tile")
            return f"your word leaves {waiting} waiting, and timers drop each turn", []
        return "the tiles that your word leaves take longer to play, and timers drop each turn", []

    def _new_stones(self) -> list[int]:
        """List the open tiles that turn to stone after this word, and not after the better one."""
        ours, theirs = (self._stones_after(line) for line in (self.played, self.better))
        return sorted((ours - theirs) & {*self.position.places})

    def _stones_after(self, line: Line) -> set[int]:
        """Find the stones that are on the board just after a line's turn."""
        before = line.checked.position
        after = advance(before, line.checked.tiles) if line.checked.tiles else before
        return {place for place, cell in enumerate(after.cells) if cell is Mark.STONE}

    def _lost_later(self) -> list[int]:
        """List the open tiles that are lost more often after this word, the worst first."""
        more = {
            place: fmean(
                (place in ours.unplayed) - (place in theirs.unplayed)
                for ours, theirs in zip(self.played.games, self.better.games)
            )
            for place in self.position.places
        }
        return sorted((at for at in more if more[at] >= OFTEN), key=lambda at: -more[at])

    def _changing(self, line: Line) -> set[int]:
        """Find the cells that a line's turn opens, and whose timer depends on when that is."""
        return {at for at in line.checked.opens if isinstance(self.position.cells[at], CHANGING)}

    def _bear(self, number: int) -> str:
        """Name a bear of the team, or quote its power if it has no name."""
        bear = self.position.bears[number]
        return bear.name or f'"{format_bear(bear)}"'

    def _special(self, place: int) -> str:
        """Name the special cell at a place, as in "the sun at 2,3"."""
        cell = self.position.cells[place]
        assert isinstance(cell, Hidden)
        kind = "die" if "dice" in format_cell(cell) else type(cell).__name__.lower()
        return f"the {kind} at {name_cell(self.position, place)}"

    def _tiles(self, places: Sequence[int]) -> str:
        """Name the first few of the tiles at some places."""
        return name_tiles_at(self.position, places, MOST_NAMED)


def name_tiles_at(position: Position, places: Sequence[int], most: int) -> str:
    """Name some tiles, as in "Q at 2,3 and V at 4,1", and count any past the first `most`."""
    tiles = dict(zip(position.places, position.tiles))
    names = [f"{upper(tiles[at].letters)} at {name_cell(position, at)}" for at in places[:most]]
    if len(places) > most:
        names.append(f"{len(places) - most} more")
    return with_and(names)
