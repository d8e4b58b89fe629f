"""Split a game's points by where they came from, so that the coach can say why a turn is better.

The referee checks and scores every turn of these games.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count

from wordplan.alphabear.midgame.rollouts import rollouts_for
from wordplan.alphabear.midgame.simulator import CheckedTurn, check_turn, checked_by
from wordplan.alphabear.rules.cells import Cell, Dice, Egg, Hidden, Mark, Megaphone, Moon, Sun, Tile
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.referee import Referee, Turn
from wordplan.alphabear.rules.scoring import TIMER_POINTS, area_score, cleared_rectangle
from wordplan.core.clock import Clock
from wordplan.core.lexicon.lexicon import Lexicon

CHANGING = Sun, Moon, Egg, Dice, Megaphone  # what these open at depends on when they are opened
USUAL_CHANGING_TIMER = 7  # only a baseline: it cancels when two games are compared


@dataclass
class Accounts:
    """One game, from some position to its end. Each part is in points, and more is better."""

    position: Position  # after the turns recorded so far
    score: int = 0
    rectangle: int = 0
    bonus: int = 0  # what bears and tiles' own bonuses added to words
    bear: int = 0  # what actions added to timers
    special: int = 0  # how far above the usual the changing cells opened
    stranded: int = 0  # minus the timers of the cells that were never played
    area: int = 0  # the rectangle's cells
    unplayed: set[int] = field(default_factory=set)  # the places of the tiles that were lost
    _first_timers: dict[int, int] = field(default_factory=dict)  # of the tile seen on each place

    def record(self, checked: CheckedTurn, after: Position) -> None:
        """Enter a turn, and move on to the position `after` it."""
        before, scale = self.position, TIMER_POINTS[self.position.game]
        self._note_tiles()
        tiles = [checked.position.tiles[tile] for tile in checked.tiles]
        points = checked.step.score if tiles else 0  # the word's alone
        acted = checked.position if tiles else after  # just after the actions
        gained = sum(_timer(acted.cells[at]) - _timer(before.cells[at]) for at in before.places)
        self.score += checked.turn.score
        self.bonus += points - scale * sum(tile.timer for tile in tiles)
        self.bear += scale * gained + checked.turn.score - points
        for place in checked.opens:
            if isinstance(before.cells[place], CHANGING):
                self.special += scale * (_timer(after.cells[place]) - USUAL_CHANGING_TIMER)
        self.position = after

    def closed(self) -> Accounts:
        """End the game: enter the rectangle, and what was never played."""
        end = self.position
        self._note_tiles()
        self.unplayed = {at for at in self._first_timers if end.cells[at] is not Mark.CLEARED}
        lost = sum(self._first_timers[place] for place in self.unplayed) + sum(
            USUAL_CHANGING_TIMER if isinstance(cell, CHANGING) else end.opening_timer(place)
            for place, cell in enumerate(end.cells)
            if isinstance(cell, Hidden)
        )
        self.stranded = -TIMER_POINTS[end.game] * lost
        self.rectangle = area_score(end)
        self.area = cleared_rectangle(end).area
        self.score += self.rectangle
        return self

    def _note_tiles(self) -> None:
        """Remember each tile's timer when it is first seen, which is what losing it costs."""
        for place, tile in zip(self.position.places, self.position.tiles):
            self._first_timers.setdefault(place, tile.timer)


def _timer(cell: Cell) -> int:
    return cell.timer if isinstance(cell, Tile) else 0


def plan_accounts(
    position: Position, parts: Iterable[Iterable[Turn]], lexicon: Lexicon
) -> Accounts:
    """Account for a game with every cell open, whose turns are given in parts.

    Each part numbers its tiles as in the position that it starts from.
    """
    accounts = Accounts(position)
    for turns in parts:
        referee = Referee(accounts.position, lexicon)
        for turn in turns:
            checked = checked_by(referee, turn)
            referee.say(turn)
            accounts.record(checked, referee.now())
    return accounts.closed()


def sampled_accounts(
    position: Position, turn: Turn, lexicon: Lexicon, seed: int
) -> Iterator[Accounts]:
    """Account for endless sampled games that start with a turn. One seed gives the same deals."""
    position = position.folded(lexicon.key)
    first = check_turn(position, turn, lexicon)
    rollouts = rollouts_for(first.position, lexicon, Clock())
    # Each seed has its own run of 2**32 deals, whose numbers fit the kernel's integers.
    for deal in count((seed << 32) % (1 << 62)):
        accounts = Accounts(position)
        for number, (checked, after) in enumerate(rollouts.replay(first.step, deal)):
            accounts.record(checked if number else first, after)  # `first` has its bears too
        yield accounts.closed()
