"""What each word of a game cost against best play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from wordplan.alphabear.endgame.problem.schedules import powers
from wordplan.alphabear.endgame.result import Options, Result
from wordplan.alphabear.endgame.solve import solve_endgame
from wordplan.alphabear.rules import Position, Turn
from wordplan.alphabear.rules.referee import IllegalPlan, Referee
from wordplan.alphabear.rules.timers import thaws
from wordplan.core.errors import InputError
from wordplan.core.lexicon import Lexicon


@dataclass(frozen=True)
class Verdict:
    """`before` and `after` are the best whole games that begin with the words so far."""

    turn: Turn
    before: Result
    after: Result
    better: tuple[Turn, ...]  # the best plan from where the word was played, that word's turn on
    left: tuple[int, ...]  # the tiles that the words so far leave unplayed

    @property
    def cost(self) -> int:
        """Points lost; below 0 if the word gave up clearing for a higher score."""
        return (self.before.score or 0) - (self.after.score or 0)

    @property
    def proved(self) -> bool:
        return self.before.status == self.after.status == "optimal"

    def in_doubt(self) -> "Verdict":
        return replace(self, before=self.before.in_doubt(), after=self.after.in_doubt())


def review_words(
    position: Position, words: Sequence[str], lexicon: Lexicon, options: Options
) -> Iterator[Verdict]:
    """The player is taken to have chosen the best copies of each letter, and uses of the bears."""
    if position.has_chance:
        raise InputError(
            "review needs every tile open and no reroll left, or best play is not known"
        )
    opening, fault = _opening(position, words, lexicon)
    options = replace(options, explain=False, must_clear=False, top=1)
    before = solve_endgame(position, lexicon, options)
    for count in range(1, len(words) + 1):
        after = solve_endgame(position, lexicon, options, opening[:count])
        if fault and after.score is None:
            raise fault
        played = {tile for turn in after.turns[:count] for tile in turn.tiles}
        left = tuple(tile for tile in range(len(position.tiles)) if tile not in played)
        yield Verdict(after.turns[count - 1], before, after, before.turns[count - 1 :], left)
        before = after


def _opening(
    position: Position, words: Sequence[str], lexicon: Lexicon
) -> tuple[list[Turn], IllegalPlan | None]:
    """The words on their most urgent tiles. From the first that needs more thought, on none."""
    referee = Referee(position, lexicon)
    try:
        for word in words:
            referee.play(referee.turn_for(word))
    except IllegalPlan as fault:
        rest = words[len(referee.turns) :]
        if not (powers(position) or thaws(position)) or not all(x in lexicon for x in rest):
            raise
        return [*referee.turns, *(Turn(word, ()) for word in rest)], fault
    return referee.turns, None
