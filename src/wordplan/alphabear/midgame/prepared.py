"""A turn in two halves: the bears that are used, and then the word."""

from dataclasses import replace
from functools import cached_property

from wordplan.alphabear.midgame.rollouts import Rollouts, rollouts_for
from wordplan.alphabear.rules.actions import asked_by, points_of
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.referee import Referee, Turn
from wordplan.alphabear.rules.scoring import word_score
from wordplan.core.clock import Clock
from wordplan.core.lexicon.lexicon import Lexicon


class Prepared:
    """The position once a turn's bears have been used, ready for words to be tried on.

    An action that brings unknown letters is a whole turn, because the word must wait for them.
    Then `is_whole_turn` is true, and `position` is still the one before the action.
    """

    def __init__(self, position: Position, turn: Turn, lexicon: Lexicon, clock: Clock) -> None:
        self.bears = Turn("", (), 0, turn.summons, turn.actions)
        self._referee, self._clock = Referee(position, lexicon), clock
        self.points = 0  # that the actions have made by `position`
        first = () if turn.summons else turn.actions[:1]
        self.is_whole_turn = any(asked_by(position, use) for use in first)
        if self.is_whole_turn:
            self.bears = replace(self.bears, score=points_of(position, turn.actions[0]))
        elif turn.summons or turn.actions:
            self._referee.prepare(Turn("", (), summons=turn.summons))
            self.points = sum(map(self._referee.act, turn.actions))
            position = self._referee.now()
        self.position = position

    @cached_property
    def rollouts(self) -> Rollouts:
        return rollouts_for(self.position, self._referee.lexicon, self._clock)

    def with_word(self, word: Turn) -> Turn:
        """The whole turn, as the referee judges it, for a word on the tiles of `position`."""
        tiles = tuple(self._referee.index_at(self.position.places[tile]) for tile in word.tiles)
        return self._referee.judged(replace(self.bears, word=word.word, tiles=tiles))

    def split(self, turn: Turn) -> tuple[Turn, Turn]:
        """The whole turn as the referee judges it, and what is left of it to play in `position`."""
        if self.is_whole_turn or not turn.word:
            return self.bears, self.bears if self.is_whole_turn else Turn("", ())
        whole, now = self._referee.judged(turn), self.position
        tiles = tuple(now.places.index(self._referee.places[tile]) for tile in turn.tiles)
        score = word_score(now.bears, [now.tiles[tile] for tile in tiles], now.game)
        return whole, Turn(turn.word, tiles, score)
