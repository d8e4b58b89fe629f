"""Play many seeded games of a level, on all cores or a cluster, and sum them up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from statistics import fmean
from typing import Any, Literal, get_args
from zlib import crc32

from wordplan.alphabear.endgame.engines.greedy import heaviest_turns, longest, urgent
from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.midgame.advice import SUPPORTED
from wordplan.alphabear.midgame.answer import answer
from wordplan.alphabear.midgame.levels import Level, LevelSource, as_level
from wordplan.alphabear.midgame.rollouts import KernelRollouts, rollouts_for
from wordplan.alphabear.midgame.setting import kernel_game
from wordplan.alphabear.midgame.simulator import Outcome, outcome_of, play_game
from wordplan.alphabear.rules import Bear, Position, Turn
from wordplan.alphabear.rules.rulebook import require, rules_of
from wordplan.core.clock import Clock
from wordplan.core.errors import OptionError, unknown
from wordplan.core.estimates import margin, wilson_interval
from wordplan.core.lexicon.lexicon import Lexicon, WordSource, as_lexicon
from wordplan.core.workers import Workers

# `ours` follows the advice, and `quick` plays as a rollout does. The other two see only the open
# tiles and use no bear. Where the kernel cannot play for `quick`, it plays as `urgent` does.
PlayerName = Literal["ours", "quick", "urgent", "longest"]
Team = tuple[Bear, ...]
TeamDeals = tuple[Team, range]  # one worker's job: a team, and the numbers of the deals to play

DEFAULT_ROLLOUTS = 100  # for each turn of `ours`, which is about a tenth of a second
MAX_GAMES = 1_000_000  # in one series
QUICK_GAMES_A_JOB = 100  # one alone would take less time than handing it to a worker


@dataclass(frozen=True)
class Series:
    """Everything about a series of games but the team and the deal."""

    level: Level
    lexicon: Lexicon
    player: PlayerName = "ours"
    seed: int = 0
    rollouts: int | None = None
    time_limit: float | None = None  # for each move; unlike `rollouts`, it does not repeat exactly

    def __post_init__(self) -> None:
        if self.player not in get_args(PlayerName):
            raise unknown("player", self.player, get_args(PlayerName))

    def warm_up(self) -> None:
        """Load the rollouts' index now, so that workers need not each make it."""
        rollouts_for(self.level.position.folded(self.lexicon.key), self.lexicon, Clock())

    def jobs(self, teams: Iterable[Team], deals: range) -> Iterator[TeamDeals]:
        """Cut each team's deals into jobs that take a fraction of a second."""
        size = QUICK_GAMES_A_JOB if self.player == "quick" else 1
        pieces = [deals[at : at + size] for at in range(0, len(deals), size)]
        return ((team, piece) for team in teams for piece in pieces)

    def play(self, job: TeamDeals) -> list[Outcome]:
        """Play one job's games."""
        team, deals = job
        level, seeds = self.level.with_bears(team), [f"{self.seed} {number}" for number in deals]
        if self.player == "quick" and (outcomes := [*_quick_games(level, seeds, self.lexicon)]):
            return outcomes
        players = (partial(self._turn, number) for number in deals)
        return [play_game(level, one, seed, self.lexicon) for one, seed in zip(players, seeds)]

    def games(self, count: int, workers: Workers) -> Iterator[Outcome]:
        """Yield the outcomes of so many games, in order, with only the level's own bears."""
        jobs = self.jobs([()], range(checked_games(count)))
        return chain.from_iterable(workers.map(Series.play, self, jobs))

    def _turn(self, seed: int, position: Position) -> Turn | None:
        """Choose a turn as this series' player does."""
        rollouts = DEFAULT_ROLLOUTS if self.rollouts is self.time_limit is None else self.rollouts
        options = Options(time_limit=self.time_limit, rollouts=rollouts, seed=seed)
        if self.player == "ours":
            options = replace(options, allow_stones=True, explain=False)
            return next(iter(answer(position, self.lexicon, options).turns), None)
        weigh = longest if self.player == "longest" else urgent
        return next(iter(heaviest_turns(position, self.lexicon, weigh)), None)


def _quick_games(level: Level, seeds: list[str], lexicon: Lexicon) -> Iterator[Outcome]:
    """Play whole games inside the kernel, or none if it cannot play this level.

    They take about a millisecond each, because no referee sees them and they keep no words.
    """
    level = replace(level, position=level.position.folded(lexicon.key))
    require(rules_of(level.position), SUPPORTED, "the quick player")
    rollouts = rollouts_for(level.start(level.deal(0)), lexicon, Clock())
    if not isinstance(rollouts, KernelRollouts):
        return
    for seed in seeds:
        start = level.start(deal := level.deal(seed), seed)
        game = kernel_game(start, rollouts.index, rollouts.setting)
        kinds = [*map(rollouts.index.kinds.index, deal)]
        score, cleared = rollouts.policy.play_deal(game, kinds, crc32(seed.encode()))
        yield outcome_of(start, int(score), bool(cleared))


def checked_games(count: int) -> int:
    """Pass a number of games on, or raise OptionError if it is out of range."""
    if not 1 <= count <= MAX_GAMES:
        raise OptionError(f"`games` must be from 1 to {MAX_GAMES:,}")
    return count


@dataclass(frozen=True)
class Summary:
    """The outcomes of a series of games, in the order of their deals."""

    outcomes: tuple[Outcome, ...]

    @property
    def scores(self) -> list[int]:
        """List the final scores, which have the bears' percents in them."""
        return [one.score if one.final_score is None else one.final_score for one in self.outcomes]

    @property
    def mean(self) -> float:
        return fmean(self.scores)

    @property
    def cleared(self) -> float:
        """Give the share of the games that cleared the board."""
        return fmean(outcome.cleared for outcome in self.outcomes)

    @property
    def cleared_interval(self) -> tuple[float, float]:
        """Give the 95% confidence interval of that share."""
        return wilson_interval(sum(one.cleared for one in self.outcomes), len(self.outcomes))

    @property
    def wins(self) -> int | None:
        """Count the games that reached the target, if the level has one."""
        won = [outcome.won for outcome in self.outcomes if outcome.won is not None]
        return sum(won) if won else None

    def lead_over(self, other: "Summary") -> tuple[float, float | None]:
        """Give the mean lead over another series on the same deals, and its 95% margin."""
        leads = [ours - theirs for ours, theirs in zip(self.scores, other.scores)]
        return fmean(leads), margin(leads)

    def to_json(self) -> dict[str, Any]:
        """Give the series' scores, and how often it cleared and won, with their margins."""
        games, wins = len(self.outcomes), self.wins
        data: dict[str, Any] = {
            "games": games,
            "mean": self.mean,
            "margin": margin(self.scores),
            "cleared": self.cleared,
            "cleared_interval": list(self.cleared_interval),
            "scores": self.scores,
        }
        if wins is not None:
            data |= {"won": wins / games, "won_interval": [*wilson_interval(wins, games)]}
        return data


def simulate(
    level: LevelSource,
    player: PlayerName = "ours",
    games: int = 100,
    lexicon: WordSource = None,
    *,
    seed: int = 0,
    rollouts: int | None = None,
    time_limit: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Summary:
    """Play seeded games. With the same seed, every player and team gets the same deals."""
    series = Series(as_level(level), as_lexicon(lexicon), player, seed, rollouts, time_limit)
    return Summary(tuple(series.games(games, Workers(workers, scheduler))))
