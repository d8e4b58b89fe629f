"""A whole game, word by word: what each cost against the best play that we can find."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from wordplan.alphabear.position import Position
from wordplan.alphabear.referee import Turn
from wordplan.alphabear.turns import advance
from wordplan.game.advice import lead
from wordplan.game.answer import answer
from wordplan.lexicon.lexicon import Lexicon
from wordplan.planner.result import Options, Result
from wordplan.session.sitting import Sitting

REVIEW_SECONDS = 0.5  # for each look at a position


@dataclass(frozen=True)
class Judged:
    position: Position  # in which it was played
    turn: Turn
    better: Turn | None  # None if we would have done no better
    cost: float  # points of the board's
    error: float | None = None  # of an estimate
    proved: bool = False


def review_game(sitting: Sitting, lexicon: Lexicon, options: Options) -> Iterator[Judged]:
    """Each word is judged on what could be known then, not on the letters that came."""
    played = list(sitting.words())
    lexicon = lexicon.including(turn.word for _, turn in played if turn.word not in lexicon)
    limit = REVIEW_SECONDS if options.time_limit is options.rollouts is None else options.time_limit
    options = replace(options, allow_stones=True, time_limit=limit, explain=False)
    for number, turn in played:
        if options.stop and options.stop.is_set():
            return
        position = replace(sitting, steps=sitting.steps[: number + 1]).to_plan()
        best = answer(replace(position, target=None), lexicon, options)
        if position.has_chance:
            yield _estimated(position, turn, best, lexicon, options)
        else:
            rest = answer(advance(position, turn.tiles), lexicon, options)
            cost = max((best.score or 0) - turn.score - (rest.score or 0), 0)
            better = best.turns[0] if cost else None
            yield Judged(
                position, turn, better, cost, proved=best.status == rest.status == "optimal"
            )


def _estimated(
    position: Position, turn: Turn, best: Result, lexicon: Lexicon, options: Options
) -> Judged:
    """On fresh deals: the advice's own figure for its favourite is flattered by luck."""
    if not best.turns or ({*best.turns[0].tiles}, best.turns[0].score) == (
        {*turn.tiles},
        turn.score,
    ):
        return Judged(position, turn, None, 0)
    cost, error = lead(
        position, best.turns[0], turn, lexicon, replace(options, seed=options.seed + 1)
    )
    return Judged(position, turn, best.turns[0] if cost > 0 else None, max(cost, 0), error)


def costliest(judged: Sequence[Judged], count: int = 3) -> list[int]:
    """The numbers, from 0, of the words that surely cost the most."""
    sure = [n for n, one in enumerate(judged) if one.cost >= max(1, 2 * (one.error or 0))]
    return sorted(sure, key=lambda number: -judged[number].cost)[:count]
