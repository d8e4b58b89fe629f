"""Choosing bears: teams race on shared deals, and the finalists are measured on fresh ones."""

import math
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import combinations
from pathlib import Path
from statistics import fmean

import numpy as np

from wordplan.alphabear.midgame.levels import LevelSource, as_level
from wordplan.alphabear.midgame.race import WIN_POINTS
from wordplan.alphabear.midgame.series import Job, Series, Summary, Team, checked_games
from wordplan.alphabear.midgame.simulator import Outcome
from wordplan.alphabear.rules import Bear
from wordplan.alphabear.rules.bear_lists import parse_bears, read_bears
from wordplan.core.clock import Clock
from wordplan.core.errors import InputError, OptionError, listed
from wordplan.core.files import reading
from wordplan.core.lexicon.lexicon import as_lexicon
from wordplan.core.workers import Workers

DEFAULT_SECONDS = 20.0
TEAM_SIZE = 3
MAX_ROSTER = 16  # teams are made of so many bears, the best alone if there are more
FINALISTS = 8
FEWEST_DEALS, MOST_DEALS = 6, 5000  # of a round under a time limit
SOLO_SHARE, HEATS_SHARE = 0.1, 0.6  # each, of the time that is then left
SETTLED, DEALS_TO_SETTLE = 0.9999, 300  # so sure after so many deals, the final ends early

Results = dict[Team, list[Outcome]]  # every team has played the same deals


def load_roster(path: str | Path) -> Team:
    """A file of bears: JSON, or a bear a line."""
    with reading(path) as text:
        bears = enumerate(read_bears(text), 1)
        return tuple(replace(bear, name=bear.name or f"bear {number}") for number, bear in bears)


@dataclass(frozen=True)
class Ranking:
    finalists: tuple[tuple[Team, Summary], ...]  # best first; of equals, the smaller team
    alone: Summary  # with no bear from the roster
    teams: int  # that the roster can make, the empty one included
    tried: int  # of those: how many played
    games: int  # played in all
    fresh: bool  # whether the figures are from deals that had no part in picking the finalists

    @property
    def rival(self) -> tuple[Team, Summary] | None:
        """The next best team that played differently at all."""
        best = self.finalists[0][1]
        return next((entry for entry in self.finalists if entry[1].scores != best.scores), None)

    @property
    def confidence(self) -> float | None:
        """The chance that the best team really is better than every other finalist."""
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
    bears = _as_roster(roster)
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
    with workers.started(Series.play, series, seconds=time_limit) as run:
        contest = _Contest(series, run, games, Clock(time_limit), progress)
        with suppress(_Stopped):
            contest.final(contest.heats(contest.entrants(bears, room)))
    ranked = [(team, Summary(tuple(contest.latest[team]))) for team in _ranked(contest.latest)]
    kept = [entry for place, entry in enumerate(ranked) if place < FINALISTS or not entry[0]]
    teams = sum(math.comb(len(bears), size) for size in range(room + 1))
    alone = Summary(tuple(contest.latest[()]))
    return Ranking(tuple(kept), alone, teams, len(contest.tried), contest.played, contest.fresh)


def _as_roster(given: Iterable[Bear | str] | str | Path) -> Team:
    if isinstance(given, str | Path):
        return load_roster(given)
    return tuple(x if isinstance(x, Bear) else parse_bears([x])[0] for x in listed("bears", given))


class _Stopped(Exception):
    """The time is up, or the user has had enough."""


@dataclass
class _Contest:
    """Its rounds. No bears is the yardstick, so that team plays first in each."""

    series: Series
    run: Callable[[Iterable[Job]], Iterator[list[Outcome]]]
    games: int | None
    clock: Clock
    progress: Callable[[int, int], None]
    latest: Results = field(default_factory=lambda: {(): []})
    fresh: bool = False
    tried: set[Team] = field(default_factory=set)
    played: int = 0
    pace: float = 0  # games a second in the last round

    def entrants(self, roster: Sequence[Bear], room: int) -> list[Team]:
        """Each bear plays alone. Teams then enter in the order of what their bears gained so."""
        alone = [(), *((bear,) for bear in roster)]
        solos = self._heat(alone, 1, {})  # this starts the workers, and the next shows their pace
        if not self.games:
            solos = self._heat(alone, max(self._deals(alone, SOLO_SHARE, 0) // 4, 2), solos)
        solos = self._heat(alone, self._deals(alone, SOLO_SHARE, 0), solos)
        gain = {team: _merit(solos[team]) - _merit(solos[()]) for team in solos}
        best = sorted(range(len(roster)), key=lambda bear: -gain[roster[bear],])[:MAX_ROSTER]
        bears = [roster[bear] for bear in sorted(best)]
        teams = (team for size in range(1, room + 1) for team in combinations(bears, size))
        return [(), *sorted(teams, key=lambda team: -sum(gain[bear,] for bear in team))]

    def heats(self, teams: list[Team]) -> list[Team]:
        """Each keeps a third of the teams, until only the finalists are left."""
        # A slow player has time only for the likeliest teams.
        sizes = [
            min(max(self._affordable(HEATS_SHARE / 2) // FEWEST_DEALS, FINALISTS + 1), len(teams))
        ]
        while sizes[-1] > FINALISTS + 1:
            sizes.append(max(sizes[-1] // 3, FINALISTS + 1))
        teams, results, count = teams[: sizes[0]], Results(), len(sizes) - 1
        for number, kept in enumerate(sizes[1:]):
            share = HEATS_SHARE / (count - HEATS_SHARE * number)  # the same time for each
            results = self._heat(teams, self._deals(teams, share, number), results)
            teams = [(), *filter(None, _ranked(results))][:kept]
        return teams

    def final(self, teams: list[Team]) -> None:
        """On deals that no heat has used, a few more at a time."""
        results: Results = {}
        while (done := len(results.get((), ()))) < (most := self.games or MOST_DEALS):
            more = min(self._affordable(0.5) // len(teams), max(done, FEWEST_DEALS), most - done)
            played = self._play(teams, range(done, done + max(more, 1)), results)
            if len(played) < len(teams):
                raise _Stopped
            self.latest, self.fresh = (results := played), True
            if not self.games and done >= DEALS_TO_SETTLE:
                sure = _confidence(results[team] for team in _ranked(results))
                if sure is None or sure >= SETTLED:
                    return

    def _heat(self, teams: list[Team], count: int, earlier: Results) -> Results:
        done = len(earlier.get((), ()))
        played = self._play(teams, range(-done - count, -done), earlier)  # the final's are from 0
        if len(played) > (len(self.latest) > 1):  # a part of a heat has its likeliest teams
            self.latest = played
        if len(played) < len(teams):
            raise _Stopped
        return played

    def _deals(self, teams: list[Team], share: float, heat: int) -> int:
        fixed = (
            max(FEWEST_DEALS, self.games // 8) << heat if self.games else MOST_DEALS // 8 << heat
        )
        return max(min(self._affordable(share) // len(teams), fixed), 1)

    def _affordable(self, share: float) -> int:
        """Games, in a share of the time that is left."""
        return int(min(sys.maxsize, share * self.clock.remaining() * self.pace))

    def _play(self, teams: list[Team], deals: range, earlier: Results) -> Results:
        """`earlier` and these deals, for each team that has played them all before any stop."""
        start, outcomes = time.monotonic(), list[Outcome]()
        for some in self.run(self.series.jobs(teams, deals)):
            outcomes += some
            self.played += len(some)
            self.progress(self.played, self._expected(len(teams) * len(deals) - len(outcomes)))
        self.pace = len(outcomes) / max(time.monotonic() - start, 1e-3)
        ends = range(len(deals), len(outcomes) + 1, len(deals))
        self.tried.update(teams[: len(ends)])
        return {
            team: earlier.get(team, []) + outcomes[end - len(deals) : end]
            for team, end in zip(teams, ends)
        }

    def _expected(self, in_this_round: int) -> int:
        """About how many games there will be in all."""
        if not self.games:
            return self.played + max(self._affordable(1), in_this_round)
        return self.played + in_this_round + (FINALISTS + 1) * self.games * (not self.fresh)


def _merits(outcomes: Iterable[Outcome]) -> list[int]:
    """Wins first, where there is a target."""
    return [(one.final_score or 0) + WIN_POINTS * bool(one.won) for one in outcomes]


def _merit(outcomes: Iterable[Outcome]) -> float:
    return fmean(_merits(outcomes) or [0])


def _ranked(results: Results) -> list[Team]:
    return sorted(results, key=lambda team: (-_merit(results[team]), len(team)))


def _confidence(teams: Iterable[Sequence[Outcome]]) -> float | None:
    """That the first team's true mean is the highest. Teams that played alike count as one."""
    merits = np.array([*dict.fromkeys(tuple(_merits(games)) for games in teams)], float)
    if min(merits.shape) < 2:
        return None
    leads, deals, rng = merits[0] - merits[1:], merits.shape[1], np.random.default_rng(0)
    # The true leads follow Student's t about the measured ones.
    spread = np.atleast_2d(np.cov(leads)) / deals
    errors = rng.multivariate_normal(np.zeros(len(leads)), spread, 20_000, check_valid="ignore")
    errors /= np.sqrt(rng.chisquare(deals - 1, (len(errors), 1)) / (deals - 1))
    return float((leads.mean(axis=1) + errors > 0).all(axis=1).mean())
