"""Compare what the advice says during a game with what then happens.

One game's luck swamps a chance's error, so each outcome also has its luck taken out. The luck of a
turn is how the network appraises the letters that came, less its mean over other letters that could
have come. That averages zero whether the network is right or wrong, so no bias enters.
"""

import math
from bisect import bisect
from collections.abc import Iterable
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from measure import header, row

from wordplan import Lexicon, solve
from wordplan.alphabear import Mark, Position, Turn
from wordplan.alphabear.endgame.result import Choice
from wordplan.alphabear.midgame.rollouts import rollouts_for
from wordplan.alphabear.rules.scoring import score_to_win
from wordplan.core.clock import Clock
from wordplan.game import Level, Outcome, play_game

SEED = 2027  # nothing was fitted or tuned on this seed
ROLLOUTS = 60  # a move: about 0.1 s
OTHER_DEALS = 32  # over which a turn's luck is measured
BANDS = 0.05, 0.2, 0.5, 0.8, 0.95


class Forecast(NamedTuple):
    """A figure that the advice gave, and how it turned out."""

    said: float
    came: float
    without_luck: float


class AdvisedTurn(NamedTuple):
    """A turn whose advice rested on rollouts, with its forecasts."""

    position: Position
    choice: Choice
    points: Forecast  # from this move to the end
    clears: Forecast
    wins: Forecast | None  # None without a target


class Game(NamedTuple):
    outcome: Outcome
    turns: list[AdvisedTurn]


class _Move(NamedTuple):
    position: Position
    choice: Choice | None  # where the advice rests on rollouts
    score: int
    seen: tuple[float, float]  # the network's (score, chance of clearing) for the best word here
    others: list[tuple[float, float]]  # the same one turn later, on other deals


def advised_game(lexicon: Lexicon, job: tuple[Level, int]) -> Game:
    """Play the game that `simulate` would with the same seed, and note each turn's forecasts."""
    (level, number), moves = job, list[_Move]()

    def player(position: Position) -> Turn | None:
        asked = {"rollouts": ROLLOUTS, "seed": number, "allow_stones": True, "explain": False}
        result = solve(position, lexicon, **asked)
        turn, rollouts = next(iter(result.turns), None), rollouts_for(position, lexicon, Clock())
        (seen,) = rollouts.run(Turn("", ()), range(1), Clock(), words=1)
        first = (number + 1) << 48 | len(moves) << 32
        plain = turn and position.has_hidden and not (turn.actions or turn.summons)
        deals = range(first, first + OTHER_DEALS)
        others = rollouts.run(turn, deals, Clock(), words=1) if plain else []
        choice = next((choice for choice in result.choices[:1] if choice.rollouts), None)
        moves.append(_Move(position, choice, turn.score if turn else 0, seen, others))
        return turn

    outcome = play_game(level, player, f"{SEED} {number}", lexicon)
    return _looking_back(outcome, moves)


def _looking_back(outcome: Outcome, moves: list[_Move]) -> Game:
    """Go back from the last turn, adding up what followed each one and the luck in that."""
    game, end = Game(outcome, []), moves[-1]
    points = outcome.score - sum(move.score for move in moves[:-1])
    cleared = not (end.position.tiles or end.position.has_hidden)
    luck_points = luck_clear = luck_win = 0.0
    won = outcome.won
    for move, after in reversed([*pairwise(moves)]):
        points += move.score
        whole = _stones(move.position) >= _stones(after.position)
        cleared, luck_clear = cleared and whole, luck_clear * whole
        if move.others:
            scores, clears = zip(*move.others)
            luck_points += (came := move.score + after.seen[0]) - fmean(scores)
            luck_clear += whole * after.seen[1] - fmean(clears)
            luck_win += _winning(move, [came]) - _winning(move, scores)
        if choice := move.choice:
            forecasts = (
                Forecast(choice.expected, points, points - luck_points),
                Forecast(choice.clear_chance, cleared, cleared - luck_clear),
                None if won is None else Forecast(choice.win_chance, won, won - luck_win),
            )
            game.turns.insert(0, AdvisedTurn(move.position, choice, *forecasts))
    return game


def _stones(position: Position) -> int:
    return position.cells.count(Mark.STONE)


def _winning(move: _Move, scores: Iterable[float]) -> float:
    """Give a rough chance of reaching the target, from the scores that the network expects."""
    hidden = move.position.hidden_count
    needed, spread = score_to_win(move.position) or 0, 8 * math.sqrt(hidden)
    return fmean(0.5 + 0.5 * math.tanh((score - needed) / spread) for score in scores)


def show_chances(what: str, by_game: list[list[Forecast]]) -> None:
    """Print chances beside outcomes. The margin counts a game once: its moves share its luck."""
    header(f"Chance of {what} given", "Moves", "Mean chance", "Came true", "With the luck out")
    for band, (low, high) in enumerate(pairwise([0, *BANDS, 1])):
        games = [[x for x in game if bisect(BANDS, x.said) == band] for game in by_game]
        if not (moves := [x for game in games for x in game]):
            continue
        said, came, without_luck = map(fmean, zip(*moves))
        misses = [sum(x.without_luck - without_luck for x in game) for game in games]
        margin = 1.96 * math.hypot(*misses) / len(moves)
        shares = f"{said:.1%}", f"{came:.1%}", f"{without_luck:.1%} ± {100 * margin:.1f}"
        row(f"{low:.0%} to {high:.0%}", f"{len(moves):,}", *shares)
