"""Many seeded games of a level."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from statistics import fmean
from typing import Any

from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.midgame.levels import Level, LevelSource, as_level
from wordplan.alphabear.midgame.players import PlayerName, named_player, quick_games
from wordplan.alphabear.midgame.rollouts import rollouts_for
from wordplan.alphabear.midgame.simulator import Outcome, Player, play_game
from wordplan.alphabear.rules import Bear
from wordplan.core.clock import Clock
from wordplan.core.errors import OptionError
from wordplan.core.estimates import margin, wilson_interval
from wordplan.core.lexicon.lexicon import Lexicon, WordSource, as_lexicon
from wordplan.core.workers import Workers

Team = tuple[Bear, ...]
Job = tuple[Team, range]  # the numbers of the deals that the team is to play

DEFAULT_ROLLOUTS = 100
MAX_GAMES = 1_000_000
QUICK_GAMES_A_JOB = 100


@dataclass(frozen=True)
class Series:
    """Everything about a series of games but the team and the deal."""

    level: Level
    lexicon: Lexicon
    player: PlayerName = "ours"
    seed: int = 0
    rollouts: int | None = None
    time_limit: float | None = None  # for each move; unlike `rollouts`, it does not repeat exactly

    def warm_up(self) -> None:
        """Load the rollouts' index now, so that workers need not each make it."""
        rollouts_for(self.level.position.folded(self.lexicon.key), self.lexicon, Clock())

    def jobs(self, teams: Iterable[Team], deals: range) -> Iterator[Job]:
        """Each team's deals, in pieces that take a fraction of a second."""
        size = QUICK_GAMES_A_JOB if self.player == "quick" else 1
        return (
            (team, deals[at : at + size]) for team in teams for at in range(0, len(deals), size)
        )

    def play(self, job: Job) -> list[Outcome]:
        team, deals = job
        level, seeds = self.level.with_bears(team), [f"{self.seed} {number}" for number in deals]
        if self.player == "quick" and (outcomes := quick_games(level, seeds, self.lexicon)):
            return outcomes
        players = map(self._player, deals)
        return [play_game(level, one, seed, self.lexicon) for one, seed in zip(players, seeds)]

    def games(self, count: int, workers: Workers) -> Iterator[Outcome]:
        """With only the level's own bears."""
        jobs = self.jobs([()], range(checked_games(count)))
        return chain.from_iterable(workers.map(Series.play, self, jobs))

    def _player(self, seed: int) -> Player:
        rollouts = DEFAULT_ROLLOUTS if self.rollouts is self.time_limit is None else self.rollouts
        options = Options(
            allow_stones=True,
            time_limit=self.time_limit,
            rollouts=rollouts,
            seed=seed,
            explain=False,
        )
        return named_player(self.player, self.lexicon, options)


def checked_games(count: int) -> int:
    if not 1 <= count <= MAX_GAMES:
        raise OptionError(f"`games` must be from 1 to {MAX_GAMES:,}")
    return count


@dataclass(frozen=True)
class Summary:
    outcomes: tuple[Outcome, ...]

    @property
    def scores(self) -> list[int]:
        """Final ones, with the bears' percents."""
        return [one.score if one.final_score is None else one.final_score for one in self.outcomes]

    @property
    def mean(self) -> float:
        return fmean(self.scores)

    @property
    def cleared(self) -> float:
        return fmean(outcome.cleared for outcome in self.outcomes)

    @property
    def cleared_interval(self) -> tuple[float, float]:
        return wilson_interval(
            sum(outcome.cleared for outcome in self.outcomes), len(self.outcomes)
        )

    @property
    def wins(self) -> int | None:
        """None on a level without a target."""
        won = [outcome.won for outcome in self.outcomes if outcome.won is not None]
        return sum(won) if won else None

    def lead_over(self, other: "Summary") -> tuple[float, float | None]:
        """The mean lead on the same deals, and its 95% margin."""
        leads = [ours - theirs for ours, theirs in zip(self.scores, other.scores)]
        return fmean(leads), margin(leads)

    def to_json(self) -> dict[str, Any]:
        games, wins = len(self.outcomes), self.wins
        won = (
            {}
            if wins is None
            else {"won": wins / games, "won_interval": [*wilson_interval(wins, games)]}
        )
        return {
            "games": games,
            "mean": self.mean,
            "margin": margin(self.scores),
            "cleared": self.cleared,
            "cleared_interval": list(self.cleared_interval),
            "scores": self.scores,
            **won,
        }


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
