"""Choose the best team of bears for a level, within a time limit or a number of games.

Each bear first plays alone. Teams of the best bears then play the same deals in heats, and the
finalists are measured on fresh deals, so that their figures owe nothing to the luck that got them
there. The empty team is the yardstick, and plays first in every round.
"""

import math
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import combinations, islice
from pathlib import Path
from statistics import fmean

import numpy as np

from wordplan.alphabear.midgame.levels import LevelSource, as_level
from wordplan.alphabear.midgame.race import WIN_POINTS
from wordplan.alphabear.midgame.series import Series, Summary, Team, TeamDeals, checked_games
from wordplan.alphabear.midgame.simulator import Outcome
from wordplan.alphabear.rules import Bear
from wordplan.alphabear.rules.bear_lists import parse_bears, read_bears
from wordplan.alphabear.rules.bears import TEAM_SIZE
from wordplan.core.clock import Clock
from wordplan.core.errors import InputError, OptionError, listed
from wordplan.core.files import reading
from wordplan.core.lexicon.lexicon import as_lexicon
from wordplan.core.workers import Workers

DEFAULT_SECONDS = 20.0  # for the whole choice
MAX_ROSTER = 16  # bears that teams are made of, the best alone; more would make too many teams
FINALISTS = 8  # besides the empty team
FEWEST_DEALS = 6  # for a team in a heat: fewer would tell nothing
MOST_DEALS = 5000  # for a finalist under a time limit
SOLO_SHARE, HEATS_SHARE = 0.1, 0.6  # for the bears alone and the heats, of the time then left
SETTLED, DEALS_TO_SETTLE = 0.9999, 300  # so sure after so many deals, the final ends early
SAMPLES = 20_000  # random draws that a confidence is worked out from, which is good to 1%

TeamGames = dict[Team, list[Outcome]]  # every team has played the same deals


def load_roster(path: str | Path) -> Team:
    """Read a file of bears, which is JSON or has a bear a line, and name the nameless."""
    with reading(path) as text:
        bears = enumerate(read_bears(text), 1)
        return tuple(replace(bear, name=bear.name or f"bear {number}") for number, bear in bears)


@dataclass(frozen=True)
class Ranking:
    """The best teams with their games, and how much was tried to find them."""

    finalists: tuple[tuple[Team, Summary], ...]  # best first; of equals, the smaller team
    alone: Summary  # with no bear from the roster
    teams: int  # that the roster can make, the empty one included
    tried: int  # how many of those played
    games: int  # played in all
    fresh: bool  # whether the figures are from deals that had no part in picking the finalists

    @property
    def rival(self) -> tuple[Team, Summary] | None:
        """Find the next best team that played differently at all."""
        best = self.finalists[0][1]
        return next((entry for entry in self.finalists if entry[1].scores != best.scores), None)

    @property
    def confidence(self) -> float | None:
        """Estimate the chance that the best team really is better than every other finalist."""
        return _confidence(summary.outcomes for _, summary in self.finalists)


def choose_bears(
    series: Series | LevelSource,
    roster: Iterable[Bear | str] | str | Path,
    games: int | None = None,
    workers: Workers = Workers(),  # noqa: B008 - immutable
    progress: Callable[[int, int], None] = lambda done, total: None,
    stop: threading.Event | None = None,
    time_limit: float | None = None,
) -> Ranking:
    """Rank the teams of up to three, less any bears that the level brings itself.

    It takes `time_limit` seconds at most: 20, unless `games` fixes the finalists' deals instead.
    After a stop, the ranking rests on the latest games that can be compared.
    """
    if not isinstance(series, Series):
        series = Series(as_level(series), as_lexicon(None))
    if isinstance(roster, str | Path):
        roster = load_roster(roster)
    bears = [x if isinstance(x, Bear) else parse_bears([x])[0] for x in listed("bears", roster)]
    room = TEAM_SIZE - len(series.level.position.bears)
    if room < 1:
        raise InputError(f"the level already has {TEAM_SIZE} bears, so there is no room for more")
    if time_limit is not None and not time_limit >= 0:
        raise OptionError("`time_limit` must be a number of seconds, 0 or more")
    if games is not None:
        checked_games(games)
    elif time_limit is None:
        time_limit = DEFAULT_SECONDS
    workers = replace(workers, stop=stop or workers.stop)
    series.warm_up()
    with workers.started(series.play, seconds=time_limit) as run:
        contest = _Contest(series, run, games, Clock(time_limit), progress)
        with suppress(TimeoutError):
            contest.final(contest.heats(contest.entrants(bears, room)))
    ranked = [(team, Summary(tuple(contest.latest[team]))) for team in _ranked(contest.latest)]
    kept = [entry for place, entry in enumerate(ranked) if place < FINALISTS or not entry[0]]
    teams = sum(math.comb(len(bears), size) for size in range(room + 1))
    alone = Summary(tuple(contest.latest[()]))
    return Ranking(tuple(kept), alone, teams, len(contest.tried), contest.played, contest.fresh)


@dataclass
class _Contest:
    """The rounds of one choice. Each raises TimeoutError if the time ends or the user stops it."""

    series: Series
    run: Callable[[Iterable[TeamDeals]], Iterator[list[Outcome]]]  # hands jobs to the workers
    games: int | None
    clock: Clock
    progress: Callable[[int, int], None]
    latest: TeamGames = field(default_factory=lambda: {(): []})  # the ranking rests on these
    fresh: bool = False  # whether `latest` is from the final
    tried: set[Team] = field(default_factory=set)
    played: int = 0
    pace: float = 0  # games a second in the last round

    def entrants(self, roster: Sequence[Bear], room: int) -> list[Team]:
        """Play each bear alone, and list the teams in the order of what their bears gained so."""
        alone = [(), *((bear,) for bear in roster)]
        solos = self._heat(alone, 1, {})  # this starts the workers, and the next shows their pace
        if not self.games:
            # A short round, a quarter of the size, measures the pace for the full one.
            solos = self._heat(alone, max(self._deals(alone, SOLO_SHARE, 0) // 4, 2), solos)
        solos = self._heat(alone, self._deals(alone, SOLO_SHARE, 0), solos)
        gain = {team: _standing(solos[team]) - _standing(solos[()]) for team in solos}
        best = sorted(range(len(roster)), key=lambda bear: -gain[roster[bear],])[:MAX_ROSTER]
        bears = [roster[bear] for bear in sorted(best)]
        teams = (team for size in range(1, room + 1) for team in combinations(bears, size))
        return [(), *sorted(teams, key=lambda team: -sum(gain[bear,] for bear in team))]

    def heats(self, teams: list[Team]) -> list[Team]:
        """Play heats that each keep a third of the teams, and return the finalists."""
        # A slow player has time only for the likeliest teams.
        affordable = self._affordable(HEATS_SHARE / 2) // FEWEST_DEALS
        sizes = [min(max(affordable, FINALISTS + 1), len(teams))]
        while sizes[-1] > FINALISTS + 1:
            sizes.append(max(sizes[-1] // 3, FINALISTS + 1))
        teams, results, count = teams[: sizes[0]], TeamGames(), len(sizes) - 1
        for number, kept in enumerate(sizes[1:]):
            share = HEATS_SHARE / (count - HEATS_SHARE * number)  # the same time for each
            results = self._heat(teams, self._deals(teams, share, number), results)
            teams = [(), *filter(None, _ranked(results))][:kept]
        return teams

    def final(self, teams: list[Team]) -> None:
        """Play the finalists on deals that no heat has used, a few more at a time."""
        results: TeamGames = {}
        while (done := len(results.get((), ()))) < (most := self.games or MOST_DEALS):
            # Each round at most doubles the deals so far, and takes at most half the time left.
            more = min(self._affordable(0.5) // len(teams), max(done, FEWEST_DEALS), most - done)
            results = self._play(teams, range(done, done + max(more, 1)), results)
            if len(results) < len(teams):
                raise TimeoutError
            self.latest, self.fresh = results, True
            if not self.games and done >= DEALS_TO_SETTLE:
                sure = _confidence(results[team] for team in _ranked(results))
                if sure is None or sure >= SETTLED:
                    return

    def _heat(self, teams: list[Team], count: int, earlier: TeamGames) -> TeamGames:
        """Have each team play `count` more deals, and return those with the `earlier` ones."""
        done = len(earlier.get((), ()))
        played = self._play(teams, range(-done - count, -done), earlier)  # the final's are from 0
        # Even a part of a heat has the likeliest teams, unless only the empty one has played.
        if len(played) > (1 if len(self.latest) > 1 else 0):
            self.latest = played
        if len(played) < len(teams):
            raise TimeoutError
        return played

    def _deals(self, teams: list[Team], share: float, heat: int) -> int:
        """Say how many deals each team gets in a heat: what the time allows, up to a cap.

        The cap starts at an eighth of the final's deals, and doubles with each heat.
        """
        cap = max(FEWEST_DEALS, (self.games or MOST_DEALS) // 8) << heat
        return max(min(self._affordable(share) // len(teams), cap), 1)

    def _affordable(self, share: float) -> int:
        """Estimate how many games can be played in a share of the time that is left."""
        return int(min(sys.maxsize, share * self.clock.remaining() * self.pace))

    def _play(self, teams: list[Team], deals: range, earlier: TeamGames) -> TeamGames:
        """Play deals, and add them to the `earlier` games of each team that got through them."""
        start, outcomes = time.monotonic(), list[Outcome]()
        for some in self.run(self.series.jobs(teams, deals)):
            outcomes += some
            self.played += len(some)
            self.progress(self.played, self._expected(len(teams) * len(deals) - len(outcomes)))
        self.pace = len(outcomes) / max(time.monotonic() - start, 1e-3)
        done = teams[: len(outcomes) // len(deals)]
        self.tried.update(done)
        each = iter(outcomes)
        return {team: [*earlier.get(team, []), *islice(each, len(deals))] for team in done}

    def _expected(self, in_this_round: int) -> int:
        """Guess how many games there will be in all, for the progress bar."""
        if not self.games:
            return self.played + max(self._affordable(1), in_this_round)
        return self.played + in_this_round + (0 if self.fresh else (FINALISTS + 1) * self.games)


def _standings(outcomes: Iterable[Outcome]) -> list[int]:
    """Give each game one number to compare it by, in which a win outweighs any score."""
    return [(one.final_score or 0) + (WIN_POINTS if one.won else 0) for one in outcomes]


def _standing(outcomes: Iterable[Outcome]) -> float:
    """Average a team's games into the number that it is ranked by."""
    return fmean(_standings(outcomes) or [0])


def _ranked(results: TeamGames) -> list[Team]:
    """Sort teams best first, and of equals the smaller first."""
    return sorted(results, key=lambda team: (-_standing(results[team]), len(team)))


def _confidence(teams: Iterable[Sequence[Outcome]]) -> float | None:
    """Estimate the chance that the first team's true mean is the highest.

    Teams that played alike count as one. With under two teams or deals there is no estimate.
    """
    standings = np.array([*dict.fromkeys(tuple(_standings(games)) for games in teams)], float)
    if min(standings.shape) < 2:
        return None
    leads, deals, rng = standings[0] - standings[1:], standings.shape[1], np.random.default_rng(0)
    # The true leads follow Student's t about the measured ones.
    spread = np.atleast_2d(np.cov(leads)) / deals
    errors = rng.multivariate_normal(np.zeros(len(leads)), spread, SAMPLES, check_valid="ignore")
    errors /= np.sqrt(rng.chisquare(deals - 1, (SAMPLES, 1)) / (deals - 1))
    return float((leads.mean(axis=1) + errors > 0).all(axis=1).mean())
