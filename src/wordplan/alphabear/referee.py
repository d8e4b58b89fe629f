"""The referee replays a plan under the rules and scores it. It trusts no solver."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from wordplan.alphabear.cells import Mark, Tile
from wordplan.alphabear.position import Position
from wordplan.alphabear.rectangles import Rectangle
from wordplan.alphabear.scoring import cleared_rectangle, word_score
from wordplan.alphabear.spelling import MIN_LETTERS, any_word, by_urgency, spell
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
        # A summoned tile's timer is kept as if it had been open from the start.
        self.tiles = list(self.position.tiles)
        self.places = list(position.places)
        self._played: set[int] = set()

    def tile(self, index: int, turns_ago: int = 0) -> Tile:
        """A tile with its timer as it stands now."""
        tile = self.tiles[index]
        return tile._replace(timer=tile.worth(len(self.turns) - turns_ago))

    def is_open(self, index: int) -> bool:
        """Whether a tile could be played now."""
        return index not in self._played and self.tiles[index].worth(len(self.turns)) > 0

    def open_tiles(self) -> dict[int, Tile]:
        return {i: self.tile(i) for i in range(len(self.tiles)) if self.is_open(i)}

    def out_of_time(self) -> bool:
        return len(self.turns) == self.position.turns_left

    def turn_for(self, word: str, preferred: Iterable[int] = ()) -> Turn:
        """A word on the most urgent copies of its letters; `play` will say if it has none."""
        now = self.open_tiles()
        among = [index for index in (*preferred, *by_urgency(self.tiles)) if index in now]
        return Turn(word, spell(self.lexicon.key(word), self.tiles, among) or ())

    def judged(self, turn: Turn) -> Turn:
        """The turn with its score and the list's spelling, if it could be played now."""
        if fault := self._fault(turn):
            raise IllegalPlan(f"turn {len(self.turns) + 1}, {quoted(upper(turn.word))}: {fault}")
        score = word_score(self.position.bears, [self.tile(index) for index in turn.tiles])
        word = self.lexicon.spellings(self.lexicon.key(turn.word))[0]
        return replace(turn, word=word, score=score)

    def play(self, turn: Turn) -> None:
        for bear in turn.summons:
            self.summon(bear)
        self.turns.append(self.judged(turn))
        self._played.update(turn.tiles)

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
        return None

    def now(self) -> Position:
        """The position as it stands."""
        cells = list(self.position.cells)
        cells += [Mark.CLEARED] * (max(self.places, default=-1) + 1 - len(cells))
        for index, place in enumerate(self.places):
            tile = self.tile(index)
            left = tile if tile.timer > 0 else Mark.STONE
            cells[place] = Mark.CLEARED if index in self._played else left
        seconds = self.position.seconds
        if seconds is not None:
            seconds -= len(self.turns) * self.position.seconds_per_word
        return replace(self.position, cells=tuple(cells), seconds=seconds)

    def summon(self, bear: int) -> None:
        before = self.now()
        after = summon(before, bear)
        for place, tile in zip(after.places, after.tiles):
            if place not in before.places:
                self.places.append(place)
                self.tiles.append(tile._replace(timer=tile.worth(-len(self.turns))))
        self.position = replace(self.position, bears=after.bears)

    def finish(self) -> Plan:
        """End the game, which is allowed only when no word can be spelled or the time is up."""
        if not self.out_of_time() and (word := any_word(self.lexicon, self.open_tiles().values())):
            raise IllegalPlan(f"the game is not over: {upper(word)} can still be played")
        rectangle = cleared_rectangle(self.now())
        area_score = self.position.area_bonus * rectangle.area
        return Plan(tuple(self.turns), tuple(self._unplayed()), rectangle, area_score)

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
