"""A player who sees the hidden letters, to measure what luck costs the one who does not."""

from typing import NamedTuple

from forecasts import SEED

from wordplan import Lexicon, Position, Turn
from wordplan.alphabear import Mark
from wordplan.alphabear.midgame.rollouts import KernelRollouts, rollouts_for
from wordplan.alphabear.midgame.setting import clearing_bonus, kernel_game, kernel_setting
from wordplan.alphabear.midgame.simulator import was_cleared
from wordplan.alphabear.midgame.weights import fitted_weights
from wordplan.alphabear.rules.referee import Referee
from wordplan.alphabear.rules.turns import advance, opened_by
from wordplan.core.clock import Clock
from wordplan.game import Level, Outcome, play_game

BEAM = 300  # the lines of play that are kept after each turn
WORDS_A_LINE = 60  # that are tried as its next


class Line(NamedTuple):
    """The first turns of a game, and where they lead."""

    position: Position
    points: int = 0
    turns: tuple[Turn, ...] = ()


def foreseen_game(lexicon: Lexicon, job: tuple[Level, int]) -> Outcome:
    """Play the best line that a beam search finds on a known deal. The referee scores it."""
    level, seed = job[0], f"{SEED} {job[1]}"
    start = level.start(deal := level.deal(seed))
    rollouts = rollouts_for(start, lexicon, Clock())

    stony = kernel_setting(start.with_cells({0: Mark.STONE}), rollouts.index, fitted_weights())

    def result(line: Line) -> float:
        bonus = clearing_bonus(start) if was_cleared(start, line.position) else 0
        return line.points + Referee(line.position, lexicon).score().area_score + bonus

    lines, finished = [Line(start)], []
    while lines:
        options = []
        for line in lines:
            # A game's clearing bonus is in its setting, and is lost with the first stone.
            setting = rollouts.setting if clearing_bonus(line.position) else stony
            words = rollouts.policy.rank(
                kernel_game(line.position, rollouts.index, setting), WORDS_A_LINE
            )
            options += [(line.points + prospect, line, step) for prospect, step in words]
            if not words:
                finished.append(line)
        lines = _best_lines(sorted(options, key=lambda option: -option[0]), rollouts, deal)
    turns = iter(max(finished, key=result).turns)
    return play_game(level, lambda _: next(turns, None), seed, lexicon)


def _best_lines(options: list[tuple], rollouts: KernelRollouts, deal: list[str]) -> list[Line]:
    """Play the first options on their lines, until there are BEAM different positions."""
    lines: dict[tuple, Line] = {}
    for _, (before, points, turns), step in options:
        turn = rollouts.turn_of(before, step)
        after = advance(
            before, turn.tiles, [(deal[at], None) for at in opened_by(before, turn.tiles)]
        )
        lines.setdefault(after.cells, Line(after, points + turn.score, (*turns, turn)))
        if len(lines) == BEAM:
            break
    return [*lines.values()]
