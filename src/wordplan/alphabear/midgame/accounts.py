"""Where a whole game's points came from. The referee checks and scores every turn of it."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count

from wordplan.alphabear.endgame.engines.greedy import heaviest_turns, urgent
from wordplan.alphabear.midgame.levels import Level
from wordplan.alphabear.midgame.prepared import Prepared
from wordplan.alphabear.midgame.rollouts import KernelRollouts
from wordplan.alphabear.midgame.simulator import CheckedTurn, check_turn, dealt_after
from wordplan.alphabear.rules.cells import Cell, Dice, Egg, Hidden, Mark, Megaphone, Moon, Sun, Tile
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.referee import Referee, Turn
from wordplan.alphabear.rules.scoring import TIMER_POINTS, area_score, cleared_rectangle, word_score
from wordplan.core.clock import Clock
from wordplan.core.lexicon.lexicon import Lexicon

CHANGING = Sun, Moon, Egg, Dice, Megaphone  # what these open at depends on when they are opened
USUAL_CHANGING_TIMER = 7  # only a baseline: it cancels when two games are compared


@dataclass
class Accounts:
    """One game, from some position to its end. Each part is in points, and more is better."""

    position: Position  # as it stands
    score: int = 0
    rectangle: int = 0
    bonus: int = 0  # what bears and tiles' own bonuses added to words
    bear: int = 0  # what actions added to timers
    special: int = 0  # how far above the usual the changing cells opened
    stranded: int = 0  # less the timers of what was never played
    area: int = 0  # the rectangle's cells
    unplayed: set[int] = field(default_factory=set)  # places
    _first_timers: dict[int, int] = field(default_factory=dict)

    def record(self, checked: CheckedTurn, after: Position) -> None:
        before, scale = self.position, TIMER_POINTS[self.position.game]
        self._note_tiles()
        tiles = [checked.position.tiles[tile] for tile in checked.tiles]
        points = word_score(before.bears, tiles, before.game) if tiles else 0
        acted = checked.position if tiles else after
        gained = sum(_timer(acted.cells[at]) - _timer(before.cells[at]) for at in before.places)
        self.score += checked.turn.score
        self.bonus += points - scale * sum(tile.timer for tile in tiles)
        self.bear += scale * gained + checked.turn.score - points
        for place in checked.opens:
            if isinstance(before.cells[place], CHANGING):
                self.special += scale * (_timer(after.cells[place]) - USUAL_CHANGING_TIMER)
        self.position = after

    def closed(self) -> Accounts:
        end = self.position
        self._note_tiles()
        self.unplayed = {at for at in self._first_timers if end.cells[at] is not Mark.CLEARED}
        lost = sum(self._first_timers[place] for place in self.unplayed) + sum(
            USUAL_CHANGING_TIMER if isinstance(cell, CHANGING) else end.opening_timer(place)
            for place, cell in enumerate(end.cells)
            if isinstance(cell, Hidden)
        )
        self.stranded = -TIMER_POINTS[end.game] * lost
        self.rectangle = area_score(end, [cell is Mark.CLEARED for cell in end.cells])
        self.area = cleared_rectangle(end).area
        self.score += self.rectangle
        return self

    def _note_tiles(self) -> None:
        for place, tile in zip(self.position.places, self.position.tiles):
            self._first_timers.setdefault(place, tile.timer)


def _timer(cell: Cell) -> int:
    return cell.timer if isinstance(cell, Tile) else 0


def plan_accounts(
    position: Position, parts: Iterable[Iterable[Turn]], lexicon: Lexicon
) -> Accounts:
    """With every cell open. Each part numbers its tiles as in the position that it starts from."""
    accounts = Accounts(position)
    for turns in parts:
        referee = Referee(accounts.position, lexicon)
        for turn in turns:
            referee.prepare(turn)
            before, played = referee.now(), referee.judged(turn)
            tiles = [before.places.index(referee.places[tile]) for tile in turn.tiles]
            referee.say(turn)
            accounts.record(CheckedTurn(before, tiles, played), referee.now())
    return accounts.closed()


def sampled_accounts(
    position: Position, turn: Turn, lexicon: Lexicon, seed: int
) -> Iterator[Accounts]:
    """Games that start with a turn, without end. One seed gives every turn the same deals."""
    position = position.folded(lexicon.key)
    prepared, first = (
        Prepared(position, turn, lexicon, Clock()),
        check_turn(position, turn, lexicon),
    )
    for deal in count((seed << 32) % (1 << 62)):
        accounts = Accounts(position)
        if isinstance(prepared.rollouts, KernelRollouts):
            _follow_kernel(accounts, first, prepared.rollouts, prepared.split(turn)[1], deal)
        else:
            _play_urgent_tiles(accounts, first, lexicon, deal)
        yield accounts.closed()


def _follow_kernel(
    accounts: Accounts, first: CheckedTurn, rollouts: KernelRollouts, rest: Turn, deal: int
) -> None:
    """The kernel says which words were played and which letters came, and nothing more."""
    from wordplan._kernel._native import HiddenKind, NoTile

    has_dice = any(isinstance(cell, Dice) for cell in accounts.position.cells)
    trace = rollouts.native.trace(rollouts.step_of(rest), False, deal)
    for number, (step, squares) in enumerate(trace):
        position, checked = accounts.position, first
        if number and step.use:
            action = Turn("", (), actions=(rollouts.use_of(step.use),))
            checked = check_turn(position, action, rollouts.lexicon)
        elif number:
            word = rollouts.turn_of(position, step.variant, step.cells)
            checked = check_turn(position, word, rollouts.lexicon)
        kinds = rollouts.index.kinds
        after = checked.after([(kinds[squares[place].kind], None) for place in checked.opens])
        if has_dice:
            old = {at: Hidden() for at, cell in enumerate(after.cells) if isinstance(cell, Dice)}
            new = {
                at: Dice(square.timer)
                for at, square in enumerate(squares)
                if square.kind == NoTile.HIDDEN.value and square.special == HiddenKind.DICE
            }
            after = after.with_cells({**old, **new})
        accounts.record(checked, after)


def _play_urgent_tiles(accounts: Accounts, first: CheckedTurn, lexicon: Lexicon, deal: int) -> None:
    letters, luck = Level(accounts.position).deal(f"rollout {deal}"), random.Random(deal)
    checked = first
    while True:
        accounts.record(checked, position := dealt_after(checked, letters.__getitem__, luck))
        if position.turns_left == 0 or not (turns := heaviest_turns(position, lexicon, urgent)):
            return
        checked = check_turn(position, turns[0], lexicon)
