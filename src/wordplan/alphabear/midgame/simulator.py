"""Play single turns and whole games, with the referee checking every word.

A turn may use the bears' summons and actions before its word. A *bare* word is one with none of
those. A *deal* has the letter under each cell, and `luck` decides the dice and the rerolls.
"""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from wordplan.alphabear.midgame.levels import LevelSource, as_level
from wordplan.alphabear.rules import Mark, Position, Turn
from wordplan.alphabear.rules.actions import act, asked_by, points_of, reroll_letters
from wordplan.alphabear.rules.ceiling import breaks
from wordplan.alphabear.rules.cells import NewLetters
from wordplan.alphabear.rules.notation import as_position
from wordplan.alphabear.rules.referee import IllegalPlan, Referee
from wordplan.alphabear.rules.scoring import final_score, word_score
from wordplan.alphabear.rules.turns import advance, opened_by, roll_dice
from wordplan.core.lexicon.lexicon import Lexicon, WordSource, as_lexicon

Player = Callable[[Position], Turn | None]  # it returns None when it has no word


class CheckedTurn(NamedTuple):
    """A legal turn, and the position that its word is played in once the bears have been used.

    A turn may instead be one action with no word, where the word must wait for the letters that
    the action brings. `position` is then the one before the action.
    """

    position: Position
    tiles: list[int]  # the word's tiles, by their numbers in `position`
    turn: Turn

    @property
    def step(self) -> Turn:
        """Give what is left of the turn to play in `position`: the bare word, or the action."""
        if not self.turn.word:
            return self.turn
        return bare_word(self.position, self.turn.word, self.tiles)

    @property
    def lone_action(self) -> str | None:
        """Say what the turn's action does, if the turn has no word."""
        return None if self.turn.word else self.position.actions[self.turn.actions[0].bear].do

    @property
    def opens(self) -> list[int]:
        """List the cells that are about to get letters."""
        if not self.turn.word:
            return asked_by(self.position, self.turn.actions[0])
        return opened_by(self.position, self.tiles)

    def after(self, letters: NewLetters) -> Position:
        """Give the next position, with these letters on the cells of `opens`. No die moves."""
        if not self.turn.word:
            return act(self.position, self.turn.actions[0], letters)[0]
        return advance(self.position, self.tiles, letters)


def bare_word(position: Position, word: str, tiles: Sequence[int]) -> Turn:
    """Make the turn that plays a word on these tiles and uses no bear, with its score."""
    played = [position.tiles[tile] for tile in tiles]
    return Turn(word, tuple(tiles), word_score(position.bears, played, position.game))


def check_turn(position: Position, turn: Turn, lexicon: Lexicon) -> CheckedTurn:
    """Check and score a turn. Raises InputError if it is not legal."""
    referee = Referee(position, lexicon)
    # A turn with no word is legal only as a single action.
    if not turn.word and len(turn.actions) == 1 and not (turn.summons or referee.out_of_time()):
        points = points_of(referee.position, turn.actions[0])
        return CheckedTurn(referee.position, [], replace(turn, tiles=(), score=points))
    return checked_by(referee, turn)


def checked_by(referee: Referee, turn: Turn) -> CheckedTurn:
    """Have a referee use a turn's bears and judge its word, which is not played yet."""
    referee.prepare(turn)
    before, judged = referee.now(), referee.judged(turn)
    tiles = [before.places.index(referee.places[tile]) for tile in turn.tiles]
    return CheckedTurn(before, tiles, judged)


class Prepared:
    """A position in which a turn's `bears` have been used, ready for words to be tried on."""

    def __init__(self, position: Position, bears: Turn, lexicon: Lexicon) -> None:
        self._bears, self._referee = bears, Referee(position, lexicon)
        self._referee.prepare(bears)
        self.position = self._referee.now()

    def with_word(self, word: Turn) -> Turn:
        """Make the whole, judged turn out of the bears and a word on the tiles of `position`."""
        tiles = tuple(self._referee.index_at(self.position.places[tile]) for tile in word.tiles)
        return self._referee.judged(replace(self._bears, word=word.word, tiles=tiles))


def play_turn(
    position: Position,
    turn: Turn,
    letter_at: Callable[[int], str],
    lexicon: WordSource = None,
    luck: random.Random | None = None,
) -> tuple[Position, int]:
    """Play one turn, and return the next position and the turn's score.

    `letter_at` gives the letter for each cell that opens. `luck` decides dice and rerolls.
    """
    checked = check_turn(as_position(position), turn, as_lexicon(lexicon))
    if checked.lone_action not in (None, "reroll", "reveal", "summon") and not checked.opens:
        raise IllegalPlan(f"{checked.lone_action} must be followed by a word, in the same turn")
    return dealt_after(checked, letter_at, luck or random.Random()), checked.turn.score


def dealt_after(
    checked: CheckedTurn, letter_at: Callable[[int], str], luck: random.Random
) -> Position:
    """Give the position after a turn, with its new letters dealt and its dice rolled."""
    if checked.lone_action == "reroll":
        letters = reroll_letters(checked.position.actions[checked.turn.actions[0].bear])
        return checked.after([(luck.choice(letters), None) for _ in checked.opens])
    after = checked.after([(letter_at(place), None) for place in checked.opens])
    return roll_dice(after, luck) if checked.turn.word else after


@dataclass(frozen=True)
class Outcome:
    """How one game ended."""

    score: int  # made on the board
    cleared: bool  # every cell was opened and played
    words: tuple[str, ...]
    final_score: int | None = None  # with the bears' percents
    won: bool | None = None  # None on a level without a target
    actions: int = 0  # how many were used


def play_on(
    position: Position, player: Player, deal: list[str], lexicon: Lexicon, seed: int | str = 0
) -> Outcome:
    """Play a game to its end. The player sees positions only, and those hold no hidden letter."""
    start, luck = position, random.Random(f"luck {seed}")
    points, turns = 0, list[Turn]()
    while position.turns_left != 0 and (turn := player(position)):
        position, score = play_turn(position, turn, deal.__getitem__, lexicon, luck)
        points += score
        turns.append(turn)
    points += Referee(position, lexicon).finish().area_score
    return outcome_of(start, points, was_cleared(start, position), turns)


def was_cleared(start: Position, end: Position) -> bool:
    """Say whether a game played every cell. A stone that it made counts even if it was broken."""
    stones = end.cells.count(Mark.STONE) + breaks(start) - breaks(end)
    return not (end.tiles or end.has_hidden) and stones == start.cells.count(Mark.STONE)


def outcome_of(start: Position, score: int, cleared: bool, turns: Sequence[Turn] = ()) -> Outcome:
    """Sum up a game that made `score` on the board from `start`."""
    final = final_score(start, score)
    won = None if start.target is None else final >= start.target
    words = tuple(turn.word for turn in turns if turn.word)
    return Outcome(score, cleared, words, final, won, sum(len(turn.actions) for turn in turns))


def play_game(
    level: LevelSource, player: Player, seed: int | str = 0, lexicon: WordSource = None
) -> Outcome:
    """Deal a level from a seed, and let a player play it to the end."""
    level = as_level(level)
    deal = level.deal(seed)
    return play_on(level.start(deal, seed), player, deal, as_lexicon(lexicon), seed)
