"""Choosing bears: teams race on shared deals, and the finalists are measured on fresh ones."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from statistics import NormalDist

from wordplan.alphabear import Bear
from wordplan.alphabear.notation import parse_bears
from wordplan.errors import InputError
from wordplan.estimates import Z95
from wordplan.files import reading
from wordplan.game.simulation import Summary, Table, Team
from wordplan.game.simulator import Outcome
from wordplan.schema import parse_json
from wordplan.workers import Workers

TEAM_SIZE = 3
MAX_ROSTER = 16
FINALISTS = 8
FIRST_HEAT = 6  # deals
BATCH = 50


def load_roster(path: str | Path) -> Team:
    """A JSON list of bears, bare or under the key "bears"."""
    with reading(path) as text:
        data = parse_json(text)
        items = data["bears"] if isinstance(data, dict) and list(data) == ["bears"] else data
        if not isinstance(items, list) or not items:
            raise InputError('a roster is a list of bears, such as {"bears": [{"bonus": 5}]}')
        if len(items) > MAX_ROSTER:
            raise InputError(f"{len(items)} bears are over the limit of {MAX_ROSTER}")
        bears = enumerate(parse_bears(items), 1)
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
    table: Table,
    roster: Sequence[Bear],
    games: int = 100,
    workers: Workers = Workers(),  # noqa: B008 - immutable
    progress: Callable[[int, int], None] = lambda done, total: None,
    stop: threading.Event | None = None,
) -> Ranking:
    """Rank the teams of up to three, less any bears that the level brings itself."""
    stop = stop or threading.Event()
    if games < 1:
        raise InputError("--games must be 1 or more")
    room = TEAM_SIZE - len(table.level.position.bears)
    if room < 1:
        raise InputError(f"the level already has {TEAM_SIZE} bears, so there is no room for more")
    teams = [team for size in range(room + 1) for team in combinations(roster, size)]
    heats, count, deals = [], len(teams), FIRST_HEAT
    while count > FINALISTS:
        heats.append((count, deals))
        count, deals = max(count // 3, FINALISTS), 2 * deals
    total, done = sum(n * deals for n, deals in heats) + (count + bool(heats)) * games, 0

    def play(entrants: list[Team], deals: range) -> list[Summary]:
        """Deals go round in batches, so that a stop leaves every team with the same ones."""
        nonlocal done
        outcomes: list[list[Outcome]] = [[] for _ in entrants]
        for start in range(0, len(deals), BATCH):
            batch = deals[start : start + BATCH]
            for at, outcome in enumerate(table.games(entrants, batch, workers)):
                outcomes[at // len(batch)].append(outcome)
                progress(done := done + 1, total)
                if stop.is_set() and (start or len(entrants) > FINALISTS + 1):
                    return [Summary(tuple(played[:start])) for played in outcomes]
        return [Summary(tuple(played)) for played in outcomes]

    running, first_deal = [(0, team) for team in teams], games
    for entered, deals in heats:
        del running[entered:]
        played = play(
            [team for _, team in running], range(first_deal, first_deal := first_deal + deals)
        )
        running = [(points + sum(s.scores), team) for (points, team), s in zip(running, played)]
        running.sort(key=lambda entry: (-entry[0], len(entry[1])))
    finalists: list[Team] = [(), *(team for _, team in running[:FINALISTS] if team)]
    final = list(zip(finalists, play(finalists, range(min(games, 2) if stop.is_set() else games))))
    ranked = sorted(final, key=lambda entry: (-entry[1].mean, len(entry[0])))
    return Ranking(tuple(ranked), final[0][1], len(teams))
