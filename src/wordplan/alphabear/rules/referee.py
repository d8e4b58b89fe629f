"""The referee replays a plan under the rules and scores it. It trusts no solver."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from wordplan.alphabear.rules.cells import Ice, NewLetters
from wordplan.alphabear.rules.notation import as_position
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.powers import Use
from wordplan.alphabear.rules.rectangles import Rectangle
from wordplan.alphabear.rules.scoring import area_score, cleared_rectangle
from wordplan.alphabear.rules.spelling import MIN_LETTERS, any_word, spell, urgency
from wordplan.alphabear.rules.turns import GameState
from wordplan.core.errors import InputError, listed, quoted
from wordplan.core.letters import upper
from wordplan.core.lexicon.lexicon import Lexicon, WordSource, as_lexicon


class IllegalPlan(InputError):
    """A plan that breaks a rule. `fault` is the message without the turn's number."""

    def __init__(self, fault: str, turn: int | None = None) -> None:
        # A fault that starts with the quoted word reads "turn 2, 'CAT': ...".
        joint = ", " if fault.startswith("'") else ": "
        super().__init__(f"turn {turn}{joint}{fault}" if turn else fault)
        self.fault = fault


@dataclass(frozen=True)
class Turn:
    """One word, with its tiles and whatever the bears do before it."""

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
        """The points of all the turns, and of the cleared area."""
        return sum(turn.score for turn in self.turns) + self.area_score

    @property
    def clears(self) -> bool:
        """Whether every tile is played."""
        return not self.stones


class Referee(GameState):
    """Follows a plan turn by turn. Hidden cells stay hidden: their letters are not known."""

    def __init__(self, position: Position, lexicon: Lexicon) -> None:
        super().__init__(position.folded(lexicon.key))
        self.lexicon = lexicon
        self.turns: list[Turn] = []
        self._action_points = 0  # on this turn

    def out_of_time(self) -> bool:
        """Say whether a timed level has no time for another word."""
        return len(self.turns) == self.position.turns_left

    def turn_for(self, word: str, preferred: Iterable[int] = ()) -> Turn:
        """Lay a word on the `preferred` tiles, and then on the most urgent copies.

        If the open tiles cannot spell it the turn has none, and `play` will refuse it.
        """
        now = self.open_tiles()
        among = [index for index in preferred if index in now]
        among += sorted(now, key=lambda index: urgency(now[index]))
        return Turn(word, spell(self.lexicon.key(word), self.tiles, among) or ())

    def judged(self, turn: Turn) -> Turn:
        """Give a turn its score and the list's spelling, or raise IllegalPlan."""
        if fault := self._fault(turn):
            raise IllegalPlan(f"{quoted(upper(turn.word))}: {fault}", len(self.turns) + 1)
        score = self.word_score(turn.tiles) + self._action_points
        word = self.lexicon.spellings(self.lexicon.key(turn.word))[0]
        return replace(turn, word=word, score=score)

    def prepare(self, turn: Turn) -> None:
        """Use the summons and actions that come before a turn's word."""
        for bear in turn.summons:
            self.summon(bear)
        for use in turn.actions:
            self.act(use)

    def play(self, turn: Turn) -> None:
        """Play a whole turn: first its bears, and then its word."""
        self.prepare(turn)
        self.say(turn)

    def say(self, turn: Turn) -> None:
        """Play the word of a turn that has been prepared."""
        self.turns.append(self.judged(turn))
        self._action_points = 0
        self.play_word(turn.tiles)

    def act(self, use: Use, letters: NewLetters = ()) -> int:
        """Use an action, and count its points towards the coming turn."""
        try:
            points = super().act(use, letters)
        except InputError as error:
            raise IllegalPlan(str(error), len(self.turns) + 1) from None
        self._action_points += points
        return points

    def _fault(self, turn: Turn) -> str | None:
        """Say which rule a turn's word breaks, if any."""
        key = self.lexicon.key(turn.word)
        if self.out_of_time():
            return "the level's time is up"
        if len(key) < MIN_LETTERS:
            return f"not a word, since a word has {MIN_LETTERS} letters or more"
        if not self.lexicon.counts(key):
            return "not a word that we know, or one that you struck out"
        if not turn.tiles:
            return "the open tiles cannot spell it"
        if not all(0 <= index < len(self.tiles) for index in turn.tiles):
            return "no such tile"
        if len({x for x in turn.tiles if x not in self.played_on}) < len(turn.tiles):
            return "a tile is used twice"
        if "".join(self.tiles[index].letters for index in turn.tiles) != key:
            return "its tiles spell something else"
        if any(self.tile(index).timer < 1 for index in turn.tiles):
            return "one of its tiles has turned to stone"
        if any(isinstance(self.tiles[index], Ice) for index in turn.tiles):
            return "one of its tiles is still iced"
        return None

    def finish(self) -> Plan:
        """End the game, which is allowed only when no word can be spelled or the time is up.

        Nobody is made to use an action.
        """
        if not self.out_of_time() and (word := any_word(self.lexicon, self.open_tiles().values())):
            raise IllegalPlan(f"the game is not over: {upper(word)} can still be played")
        return self.score()

    def score(self) -> Plan:
        """Stop here, even if a word can still be spelled, as side constraints allow."""
        now = self.now()
        unplayed = tuple(index for index in range(len(self.tiles)) if index not in self.played_on)
        return Plan(tuple(self.turns), unplayed, cleared_rectangle(now), area_score(now))


def follow(position: Position, turns: Iterable[Turn], lexicon: Lexicon) -> Referee:
    """Play these turns, and give the referee who has seen them."""
    referee = Referee(position, lexicon)
    for turn in turns:
        referee.play(turn)
    return referee


def replay(
    position: Position | str, turns: Iterable[Turn | str], lexicon: WordSource = None
) -> Plan:
    """Score a whole game. Raises IllegalPlan if a turn breaks a rule or a word is left to play.

    A turn that is just a word is played on its most urgent tiles.
    """
    referee = Referee(as_position(position), as_lexicon(lexicon))
    for turn in listed("turns", turns):
        if not isinstance(turn, Turn | str):
            raise InputError(f"a turn is a Turn or a word, not {quoted(turn)}")
        referee.play(referee.turn_for(turn) if isinstance(turn, str) else turn)
    return referee.finish()
