"""Choosing bears: teams race on shared deals, and the finalists are measured on fresh ones."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from statistics import NormalDist

from wordplan.alphabear import Bear
from wordplan.alphabear.bear_lists import read_bears
from wordplan.game.race import WIN_POINTS
from wordplan.game.series import Series, Summary, Team
from wordplan.game.simulator import Outcome
from wordplan.support.errors import InputError, OptionError
from wordplan.support.estimates import Z95
from wordplan.support.files import reading
from wordplan.support.workers import Workers

TEAM_SIZE = 3
MAX_ROSTER = 16  # teams are made of so many bears, the best alone if there are more
FINALISTS = 8
FIRST_HEAT = 6  # deals


def load_roster(path: str | Path) -> Team:
    """A file of bears: JSON, or a bear a line."""
    with reading(path) as text:
        bears = enumerate(read_bears(text), 1)
        return tuple(replace(bear, name=bear.name or f"bear {number}") for number, bear in bears)


@dataclass(frozen=True)
class Ranking:
    finalists: tuple[tuple[Team, Summary], ...]  # best first; of equals, the smaller team
    alone: Summary  # with no bear from the roster
    teams: int

    @property
    def rival(self) -> tuple[Team, Summary] | None:
        """The next best team that played differently at all."""
        best = self.finalists[0][1]
        return next((entry for entry in self.finalists if entry[1].scores != best.scores), None)

    @property
    def confidence(self) -> float | None:
        """The chance that the best team really is better than its rival."""
        if not self.rival:
            return None
        lead, margin = self.finalists[0][1].lead_over(self.rival[1])
        return None if margin is None else NormalDist().cdf(Z95 * lead / margin) if margin else 1.0


def choose_bears(
    table: Series,
    roster: Sequence[Bear],
    games: int = 100,
    workers: Workers = Workers(),  # noqa: B008 - immutable
    progress: Callable[[int, int], None] = lambda done, total: None,
    stop: threading.Event | None = None,
) -> Ranking:
    """Rank the teams of up to three, less any bears that the level brings itself.

    After a stop, the ranking rests on the last round that was finished, if any.
    """
    workers = replace(workers, stop=stop or workers.stop)
    if games < 1:
        raise OptionError("`games` must be 1 or more")
    room = TEAM_SIZE - len(table.level.position.bears)
    if room < 1:
        raise InputError(f"the level already has {TEAM_SIZE} bears, so there is no room for more")
    if len(roster) > MAX_ROSTER:
        roster = _best_alone(table, roster, workers, progress)
    teams = [team for size in range(room + 1) for team in combinations(roster, size)]
    heats, count, deals = [], len(teams), FIRST_HEAT
    while count > FINALISTS + 1:
        heats.append((count, deals))
        count, deals = max(count // 3, FINALISTS + 1), 2 * deals
    total, done = sum(n * deals for n, deals in heats) + count * games, 0

    def play(entrants: list[Team], deals: range) -> dict[Team, Summary]:
        """A team at a time, as each needs its own index. A stop leaves those that had finished."""
        nonlocal done
        outcomes: list[Outcome] = []
        for outcome in table.games(entrants, deals, workers):
            outcomes.append(outcome)
            progress(done := done + 1, total)
        ends = range(len(deals), len(outcomes) + 1, len(deals))
        return {
            team: Summary(tuple(outcomes[end - len(deals) : end]))
            for team, end in zip(entrants, ends)
        }

    merits, first_deal = dict.fromkeys(teams, 0), games
    latest = {teams[0]: Summary(())}  # the last round that was finished, or else the part of one
    for entered, deals in (*heats, (count, 0)):
        # No bears is the yardstick, so it stays in.
        running = sorted(merits, key=lambda team: (bool(team), -merits[team], len(team)))[:entered]
        numbers = range(first_deal, first_deal := first_deal + deals) if deals else range(games)
        played = play(running, numbers)
        if len(played) == len(running) or (played and not latest[()].outcomes):
            latest = played
        if len(played) < len(running):
            break
        merits = {team: merits[team] + _merit(summary) for team, summary in played.items()}
    ranked = sorted(latest.items(), key=lambda entry: (-_merit(entry[1]), len(entry[0])))
    kept = [entry for place, entry in enumerate(ranked) if place < FINALISTS or not entry[0]]
    return Ranking(tuple(kept), latest[()], len(teams))


def _merit(summary: Summary) -> int:
    """Wins first, where there is a target."""
    return sum(summary.scores) + WIN_POINTS * (summary.wins or 0)


def _best_alone(
    series: Series, roster: Sequence[Bear], workers: Workers, progress: Callable[[int, int], None]
) -> list[Bear]:
    outcomes: list[Outcome] = []
    for outcome in series.games([(bear,) for bear in roster], range(-FIRST_HEAT, 0), workers):
        outcomes.append(outcome)
        progress(len(outcomes), FIRST_HEAT * len(roster))
    starts = range(0, FIRST_HEAT * len(roster), FIRST_HEAT)
    merits = [_merit(Summary(tuple(outcomes[at : at + FIRST_HEAT]))) for at in starts]
    best = sorted(range(len(roster)), key=lambda bear: -merits[bear])[:MAX_ROSTER]
    return [roster[bear] for bear in sorted(best)]
