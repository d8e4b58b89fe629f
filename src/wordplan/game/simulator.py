"""Playing turns and whole games, with the referee checking every word."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from wordplan.alphabear import Mark, Position, Turn
from wordplan.alphabear.referee import Referee
from wordplan.alphabear.turns import advance, opened_by
from wordplan.game.levels import Level
from wordplan.lexicon.lexicon import Lexicon, or_default

Player = Callable[[Position], Turn | None]  # None when it has no word


class Checked(NamedTuple):
    """A legal turn, and the position that it is played in once its summons have been used."""

    position: Position
    tiles: list[int]
    turn: Turn

    @property
    def opens(self) -> list[int]:
        return opened_by(self.position, self.tiles)


def check_turn(position: Position, turn: Turn, lexicon: Lexicon) -> Checked:
    referee = Referee(position, lexicon)
    for bear in turn.summons:
        referee.summon(bear)
    before = referee.now()
    played = referee.judged(turn)
    return Checked(before, [before.places.index(referee.places[t]) for t in turn.tiles], played)


def play_turn(
    position: Position, turn: Turn, letter_at: Callable[[int], str], lexicon: Lexicon | None = None
) -> tuple[Position, int]:
    """The next position and the word's score. `letter_at` fills each cell that opens."""
    checked = check_turn(position, turn, or_default(lexicon))
    revealed = [(letter_at(place), None) for place in checked.opens]
    return advance(checked.position, checked.tiles, revealed), checked.turn.score


@dataclass(frozen=True)
class Outcome:
    score: int
    cleared: bool  # every cell was opened and played
    words: tuple[str, ...]


def play_on(position: Position, player: Player, deal: list[str], lexicon: Lexicon) -> Outcome:
    """The player is shown positions only, and a position holds no hidden letter."""
    stones, points, words = position.cells.count(Mark.STONE), 0, []
    while position.turns_left != 0 and (turn := player(position)):
        position, score = play_turn(position, turn, deal.__getitem__, lexicon)
        points += score
        words.append(turn.word)
    end = Referee(position, lexicon).finish()
    cleared = end.clears and not position.has_hidden and position.cells.count(Mark.STONE) == stones
    return Outcome(points + end.area_score, cleared, tuple(words))


def play_game(
    level: Level, player: Player, seed: int | str = 0, lexicon: Lexicon | None = None
) -> Outcome:
    deal = level.deal(seed)
    return play_on(level.start(deal), player, deal, or_default(lexicon))
