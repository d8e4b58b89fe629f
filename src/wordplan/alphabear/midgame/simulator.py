"""Playing turns and whole games, with the referee checking every word."""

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
from wordplan.alphabear.rules.scoring import final_score
from wordplan.alphabear.rules.turns import advance, opened_by, roll_dice
from wordplan.core.lexicon.lexicon import Lexicon, WordSource, as_lexicon

Player = Callable[[Position], Turn | None]  # None when it has no word


class CheckedTurn(NamedTuple):
    """A legal turn, and the position that its word is played in once the bears have been used.

    A turn may instead be one action with no word, where the word must wait for what it brings.
    """

    position: Position
    tiles: list[int]  # the word's, by their numbers in `position`
    turn: Turn

    @property
    def opens(self) -> list[int]:
        """The cells that are about to get letters."""
        if not self.turn.word:
            return asked_by(self.position, self.turn.actions[0])
        return opened_by(self.position, self.tiles)

    def after(self, letters: NewLetters) -> Position:
        if not self.turn.word:
            return act(self.position, self.turn.actions[0], letters)[0]
        return advance(self.position, self.tiles, letters)


def check_turn(position: Position, turn: Turn, lexicon: Lexicon) -> CheckedTurn:
    referee = Referee(position, lexicon)
    if not turn.word and len(turn.actions) == 1 and not (turn.summons or referee.out_of_time()):
        points = points_of(referee.position, turn.actions[0])
        return CheckedTurn(referee.position, [], replace(turn, tiles=(), score=points))
    referee.prepare(turn)
    before = referee.now()
    played = referee.judged(turn)
    return CheckedTurn(before, [before.places.index(referee.places[t]) for t in turn.tiles], played)


def play_turn(
    position: Position,
    turn: Turn,
    letter_at: Callable[[int], str],
    lexicon: WordSource = None,
    luck: random.Random | None = None,
) -> tuple[Position, int]:
    """The next position and the turn's score.

    `letter_at` fills each cell that opens. `luck` is for dice and rerolls.
    """
    checked = check_turn(as_position(position), turn, as_lexicon(lexicon))
    action = None if turn.word else checked.position.actions[turn.actions[0].bear]
    if action and action.do not in ("reroll", "reveal", "summon") and not checked.opens:
        raise IllegalPlan(f"{action.do} must be followed by a word, in the same turn")
    return dealt_after(checked, letter_at, luck or random.Random()), checked.turn.score


def dealt_after(
    checked: CheckedTurn, letter_at: Callable[[int], str], luck: random.Random
) -> Position:
    turn = checked.turn
    action = None if turn.word else checked.position.actions[turn.actions[0].bear]
    if action and action.do == "reroll":
        letters = [luck.choice(reroll_letters(action)) for _ in checked.opens]
    else:
        letters = [letter_at(place) for place in checked.opens]
    after = checked.after([(letter, None) for letter in letters])
    return after if action else roll_dice(after, luck)


@dataclass(frozen=True)
class Outcome:
    score: int  # on the board
    cleared: bool  # every cell was opened and played
    words: tuple[str, ...]
    final_score: int | None = None  # with the bears' percents
    won: bool | None = None  # None without a target
    actions: int = 0  # used


def play_on(
    position: Position, player: Player, deal: list[str], lexicon: Lexicon, seed: int | str = 0
) -> Outcome:
    """The player is shown positions only, and a position holds no hidden letter."""
    start, luck = position, random.Random(f"luck {seed}")
    points, turns = 0, list[Turn]()
    while position.turns_left != 0 and (turn := player(position)):
        position, score = play_turn(position, turn, deal.__getitem__, lexicon, luck)
        points += score
        turns.append(turn)
    end = Referee(position, lexicon).finish()
    stones = position.cells.count(Mark.STONE) + breaks(start) - breaks(position)
    cleared = end.clears and not position.has_hidden and stones == start.cells.count(Mark.STONE)
    return outcome_of(start, points + end.area_score, cleared, turns)


def outcome_of(start: Position, score: int, cleared: bool, turns: Sequence[Turn] = ()) -> Outcome:
    final = final_score(start, score)
    won = None if start.target is None else final >= start.target
    words = tuple(turn.word for turn in turns if turn.word)
    return Outcome(score, cleared, words, final, won, sum(len(turn.actions) for turn in turns))


def play_game(
    level: LevelSource, player: Player, seed: int | str = 0, lexicon: WordSource = None
) -> Outcome:
    level = as_level(level)
    deal = level.deal(seed)
    return play_on(level.start(deal, seed), player, deal, as_lexicon(lexicon), seed)
