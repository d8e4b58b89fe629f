"""The referee replays a plan under the rules and scores it. It trusts no solver."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import zip_longest

from wordplan.alphabear.actions import act
from wordplan.alphabear.cells import Ice, Mark, Tile, thawed
from wordplan.alphabear.position import Position
from wordplan.alphabear.powers import Use
from wordplan.alphabear.rectangles import Rectangle
from wordplan.alphabear.scoring import area_score, cleared_rectangle, points_with, word_score
from wordplan.alphabear.spelling import MIN_LETTERS, any_word, spell, urgency
from wordplan.alphabear.turns import summon
from wordplan.lexicon.lexicon import Lexicon, or_default
from wordplan.support.errors import InputError, quoted
from wordplan.support.letters import upper


class IllegalPlan(InputError):
    """A plan that breaks a rule."""


@dataclass(frozen=True)
class Turn:
    word: str
    tiles: tuple[int, ...]  # indices of open tiles, in spelling order
    score: int = 0
    summons: tuple[int, ...] = ()  # bears used first; their tiles take the next free indices
    actions: tuple[Use, ...] = ()  # used next; `score` includes their points


@dataclass(frozen=True)
class Plan:
    """A plan that the referee has replayed."""

    turns: tuple[Turn, ...] = ()
    stones: tuple[int, ...] = ()  # every tile left unplayed
    rectangle: Rectangle = Rectangle()
    area_score: int = 0

    @property
    def score(self) -> int:
        return sum(turn.score for turn in self.turns) + self.area_score

    @property
    def clears(self) -> bool:
        return not self.stones


class Referee:
    """Follows a plan turn by turn. Hidden cells stay hidden: their letters are not known."""

    def __init__(self, position: Position, lexicon: Lexicon) -> None:
        self.position = position.folded(lexicon.key)
        self.lexicon = lexicon
        self.turns: list[Turn] = []
        self.bears = self.position.bears  # as they stand
        self.tiles = list(self.position.tiles)  # each as it was when it last changed
        self.places = list(position.places)
        self._changed_on = [0] * len(self.tiles)
        self._newest = {place: index for index, place in enumerate(self.places)}
        self._played: set[int] = set()
        self._broken: set[int] = set()  # places
        self._action_points = 0  # on this turn

    def tile(self, index: int, turns_ago: int = 0) -> Tile:
        """A tile with its timer as it stands now."""
        tile = self.tiles[index]
        return tile._replace(
            timer=tile.worth(len(self.turns) - turns_ago - self._changed_on[index])
        )

    def is_open(self, index: int) -> bool:
        """Whether a tile could be played now."""
        if index in self._played or isinstance(tile := self.tiles[index], Ice):
            return False
        return tile.worth(len(self.turns) - self._changed_on[index]) > 0

    def index_at(self, place: int) -> int:
        """The tile that a cell holds, or last held."""
        return self._newest[place]

    def open_tiles(self) -> dict[int, Tile]:
        return {i: self.tile(i) for i in range(len(self.tiles)) if self.is_open(i)}

    def out_of_time(self) -> bool:
        return len(self.turns) == self.position.turns_left

    def turn_for(self, word: str, preferred: Iterable[int] = ()) -> Turn:
        """A word on the most urgent copies of its letters; `play` will say if it has none."""
        now = self.open_tiles()
        among = [
            index
            for index in (*preferred, *sorted(now, key=lambda i: urgency(now[i])))
            if index in now
        ]
        return Turn(word, spell(self.lexicon.key(word), self.tiles, among) or ())

    def judged(self, turn: Turn) -> Turn:
        """The turn with its score and the list's spelling, if it could be played now."""
        if fault := self._fault(turn):
            raise IllegalPlan(f"turn {len(self.turns) + 1}, {quoted(upper(turn.word))}: {fault}")
        tiles = [self.tile(index) for index in turn.tiles]
        score = word_score(self.bears, tiles, self.position.game) + self._action_points
        word = self.lexicon.spellings(self.lexicon.key(turn.word))[0]
        return replace(turn, word=word, score=score)

    def prepare(self, turn: Turn) -> None:
        """Use the summons and actions that come before a turn's word."""
        for bear in turn.summons:
            self.summon(bear)
        for use in turn.actions:
            self.act(use)

    def play(self, turn: Turn) -> None:
        self.prepare(turn)
        self.say(turn)

    def say(self, turn: Turn) -> None:
        """Play the word of a turn that has been prepared."""
        self.turns.append(self.judged(turn))
        self._played.update(turn.tiles)
        self._action_points = 0
        self.bears = tuple(bear.after_turn() for bear in self.bears)
        for index in turn.tiles:
            for place in self.position.neighbours(self.places[index]):
                if (other := self._newest.get(place)) is not None:
                    self.tiles[other] = thawed(self.tiles[other])

    def _fault(self, turn: Turn) -> str | None:
        key = self.lexicon.key(turn.word)
        if self.out_of_time():
            return "the level's time is up"
        if len(key) < MIN_LETTERS or not self.lexicon.has_key(key):
            return "not a word of the list"
        if not turn.tiles:
            return "the open tiles cannot spell it"
        if not all(0 <= index < len(self.tiles) for index in turn.tiles):
            return "no such tile"
        if len(set(turn.tiles) - self._played) < len(turn.tiles):
            return "a tile is used twice"
        if "".join(self.tiles[index].letters for index in turn.tiles) != key:
            return "its tiles spell something else"
        if any(self.tile(index).timer < 1 for index in turn.tiles):
            return "one of its tiles has turned to stone"
        if any(isinstance(self.tiles[index], Ice) for index in turn.tiles):
            return "one of its tiles is still iced"
        return None

    def now(self) -> Position:
        """The position as it stands."""
        cells = list(self.position.cells)
        cells += [Mark.CLEARED] * (max(self.places, default=-1) + 1 - len(cells))
        for place, index in self._newest.items():
            left = tile if (tile := self.tile(index)).timer > 0 else Mark.STONE
            cells[place] = Mark.CLEARED if index in self._played else left
        for place in self._broken:
            cells[place] = Mark.CLEARED
        seconds = self.position.seconds
        if seconds is not None:
            seconds -= len(self.turns) * self.position.seconds_per_word
        made = sum(turn.score for turn in self.turns) + self._action_points
        points = points_with(self.position, made)
        return replace(
            self.position, cells=tuple(cells), bears=self.bears, seconds=seconds, points=points
        )

    def summon(self, bear: int) -> None:
        self._take_in(before := self.now(), summon(before, bear))

    def act(self, use: Use) -> None:
        try:
            after, points = act(before := self.now(), use)
        except InputError as error:
            raise IllegalPlan(f"turn {len(self.turns) + 1}: {error}") from None
        self._take_in(before, after)
        self._action_points += points

    def _take_in(self, before: Position, after: Position) -> None:
        """Note what a bear has changed. New tiles take the next indices, in reading order."""
        self.bears = after.bears
        for place, (old, new) in enumerate(zip_longest(before.cells, after.cells)):
            if new == old:
                continue
            if not isinstance(new, Tile):
                self._broken.add(place)
            elif isinstance(old, Tile):
                index = self._newest[place]
                self.tiles[index], self._changed_on[index] = new, len(self.turns)
            else:
                self._broken.discard(place)
                self._newest[place] = len(self.tiles)
                self.places.append(place)
                self.tiles.append(new)
                self._changed_on.append(len(self.turns))

    def finish(self) -> Plan:
        """End the game, which is allowed only when no word can be spelled or the time is up.

        Nobody is made to use an action.
        """
        if not self.out_of_time() and (word := any_word(self.lexicon, self.open_tiles().values())):
            raise IllegalPlan(f"the game is not over: {upper(word)} can still be played")
        now = self.now()
        area = area_score(now, [cell is Mark.CLEARED for cell in now.cells])
        return Plan(tuple(self.turns), tuple(self._unplayed()), cleared_rectangle(now), area)

    def _unplayed(self) -> list[int]:
        return [index for index in range(len(self.tiles)) if index not in self._played]


def follow(position: Position, turns: Iterable[Turn], lexicon: Lexicon) -> Referee:
    """A referee who has seen these turns played."""
    referee = Referee(position, lexicon)
    for turn in turns:
        referee.play(turn)
    return referee


def replay(position: Position, turns: Iterable[Turn], lexicon: Lexicon | None = None) -> Plan:
    """Score a whole game. Raises IllegalPlan if a turn breaks a rule or a word is left to play."""
    return follow(position, turns, or_default(lexicon)).finish()
