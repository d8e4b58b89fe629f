"""What a turn does to the board. The referee, the simulator and a session all make it here."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest

from wordplan.alphabear.rules.actions import act
from wordplan.alphabear.rules.cells import (
    DICE_FACES,
    PLACEABLE,
    Cell,
    Dice,
    Hidden,
    Ice,
    Mark,
    NewLetters,
    Special,
    Tile,
    thawed,
)
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.powers import Use
from wordplan.alphabear.rules.scoring import points_with, word_score
from wordplan.alphabear.rules.uncovering import beside, opening_beside, opening_timers
from wordplan.core.errors import InputError


class GameState:
    """A position as turns change it. It does not ask whether a word is one: the referee does.

    Tiles keep their numbers throughout, and new ones take the next numbers, in reading order.
    Timers are worked out only when asked for, so that a turn on a huge board costs little.
    """

    def __init__(self, position: Position) -> None:
        self.position = position  # at the start
        self.bears = position.bears  # as they stand
        self.tiles = list(position.tiles)  # each as it was when it last changed
        self.places = list(position.places)
        self.played_on: dict[int, int] = {}  # the turn, from 0, on which each tile was used up
        self._turn = self._points = 0
        self._changed_on = [0] * len(self.tiles)  # the turn on which each tile last changed
        # The index of the latest tile at each place: a summons can refill a cleared cell.
        self._newest = {place: index for index, place in enumerate(self.places)}
        # Broken stones and changed hidden cells, at their places.
        self._others: dict[int, Cell] = {}
        self._special = [at for at, cell in enumerate(position.cells) if isinstance(cell, Special)]

    def tile(self, index: int, turns_ago: int = 0) -> Tile:
        """Give a tile with its timer as it stands now, or as it stood some turns ago."""
        tile = self.tiles[index]
        return tile._replace(timer=tile.worth(self._turn - turns_ago - self._changed_on[index]))

    def is_open(self, index: int) -> bool:
        """Say whether a tile could be played now."""
        if index in self.played_on or isinstance(tile := self.tiles[index], Ice):
            return False
        return tile.worth(self._turn - self._changed_on[index]) > 0

    def index_at(self, place: int) -> int:
        """Give the index of the tile that a cell holds, or last held."""
        return self._newest[place]

    def open_tiles(self) -> dict[int, Tile]:
        """Give the tiles that could be played now, under their indices."""
        return {i: self.tile(i) for i in range(len(self.tiles)) if self.is_open(i)}

    def now(self) -> Position:
        """Build the position as it stands."""
        start = self.position
        cells = list(start.cells)
        cells += [Mark.CLEARED] * (max(self.places, default=-1) + 1 - len(cells))
        for place, index in self._newest.items():
            left = tile if (tile := self.tile(index)).timer > 0 else Mark.STONE
            cells[place] = Mark.CLEARED if index in self.played_on else left
        for place, cell in self._others.items():
            cells[place] = cell
        spent = self._turn * start.seconds_per_word
        seconds = None if start.seconds is None else start.seconds - spent
        points = points_with(start, self._points)
        return replace(start, cells=tuple(cells), bears=self.bears, seconds=seconds, points=points)

    def summon(self, bear: int) -> None:
        """Use a bear's summons."""
        self._take_in(before := self.now(), summon(before, bear))

    def act(self, use: Use, letters: NewLetters = ()) -> int:
        """Use a bear's action, and give its points. `letters` are for any tiles it brings."""
        after, points = act(before := self.now(), use, letters)
        self._take_in(before, after)
        self._points += points
        return points

    def word_score(self, tiles: Iterable[int]) -> int:
        """Give the points that these tiles would make now."""
        return word_score(self.bears, [self.tile(index) for index in tiles], self.position.game)

    def play_word(self, tiles: Sequence[int], letters: NewLetters | None = None) -> None:
        """Play a word. `letters` fill the cells that it opens; without, those stay hidden.

        Dice stay as they are: `roll_dice` is for a game that is simulated.
        """
        score, cleared = self.word_score(tiles), [self.places[index] for index in tiles]
        opened: dict[int, Tile] = {}
        if letters is not None:
            before = self.now()
            opened = before.new_tiles(opening_beside(before, cleared), letters)
        self.played_on |= dict.fromkeys(tiles, self._turn)
        self._points += score
        self._turn += 1
        self.bears = tuple(bear.after_turn() for bear in self.bears)
        for place in self._newest.keys() & beside(self.position, cleared):
            self.tiles[self._newest[place]] = thawed(self.tiles[self._newest[place]])
        for place, tile in opened.items():
            self._add_tile(place, tile)
        for place in self._special:
            hidden = self._others.get(place, self.position.cells[place])
            if isinstance(hidden, Hidden) and place not in self._newest:
                self._others[place] = hidden.after_turn(score)

    def _take_in(self, before: Position, after: Position) -> None:
        """Note what a bear has changed."""
        self.bears = after.bears
        for place, (old, new) in enumerate(zip_longest(before.cells, after.cells)):
            if new == old:
                continue
            if isinstance(old, Tile) and isinstance(new, Tile):
                index = self._newest[place]
                self.tiles[index], self._changed_on[index] = new, self._turn
            elif isinstance(old, Tile):
                self.played_on[self._newest[place]] = self._turn
            elif isinstance(new, Tile):
                self._add_tile(place, new)
            else:
                self._others[place] = new

    def _add_tile(self, place: int, tile: Tile) -> None:
        """Give the next index to a tile that has just opened."""
        self._others.pop(place, None)
        self._newest[place] = len(self.tiles)
        self.places.append(place)
        self.tiles.append(tile)
        self._changed_on.append(self._turn)


def opened_by(position: Position, tiles: Iterable[int]) -> list[int]:
    """List the hidden cells that open when these tiles are played, in reading order."""
    return list(opening_timers(position, tiles))


def advance(
    position: Position, tiles: Sequence[int], letters: NewLetters | None = None
) -> Position:
    """Give the position after one word; see `GameState.play_word`."""
    state = GameState(position)
    state.play_word(tiles, letters)
    return state.now()


def plain_places(position: Position) -> list[int]:
    """List the hidden cells that have no number and no rule of their own."""
    return [place for place, cell in enumerate(position.cells) if cell == Hidden()]


def die_places(position: Position) -> list[int]:
    """List where a die can be after a turn: on a plain hidden cell, or where a die is now."""
    cells = enumerate(position.cells)
    return [place for place, cell in cells if cell == Hidden() or isinstance(cell, Dice)]


def roll_dice(position: Position, rng: random.Random) -> Position:
    """Roll each die, and swap it with a plain hidden cell if there is one."""
    plain, changed = plain_places(position), dict[int, Cell]()
    for place in [place for place, cell in enumerate(position.cells) if isinstance(cell, Dice)]:
        if plain:
            changed[place] = Hidden()
            pick = rng.randrange(len(plain))
            place, plain[pick] = plain[pick], place
        changed[place] = Dice(rng.choice(DICE_FACES))
    return position.with_cells(changed) if changed else position


def put_down(position: Position, rng: random.Random) -> Position:
    """Put the special cells that bears place on plain hidden cells, chosen at random."""
    wanted = [(name, n) for bear in position.bears for name, n in bear.places.items()]
    cells = [PLACEABLE[name] for name, n in wanted for _ in range(n)]
    rng.shuffle(plain := plain_places(position))
    return position.with_cells(dict(zip(plain, cells))) if cells else position


def summoners(position: Position) -> list[int]:
    """List the bears that could summon now. On a board, each tile needs a cleared cell."""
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
