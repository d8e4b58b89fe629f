"""Choosing bears."""

import threading
from itertools import count

import pytest
from support import EXAMPLES

from wordplan import Bear
from wordplan.alphabear.midgame.simulator import Outcome
from wordplan.alphabear.midgame.teams import Ranking
from wordplan.alphabear.views.games import show_ranking
from wordplan.core.workers import Workers
from wordplan.game import Series, Summary, choose_bears, load_level, load_roster

ROSTER = [Bear("time", extra_seconds=20), *(Bear(f"+{n}", bonus=n) for n in (1, 30, 20, 10))]


@pytest.fixture(scope="module")
def series(english):
    return Series(load_level("4x4"), english.within("everyday"), "quick")


def best(ranking):
    return [bear.name for bear in ranking.finalists[0][0]]


def test_it_finds_the_useful_bears_and_drops_the_useless(series):
    ranking = choose_bears(series, ROSTER, 10, Workers(1))
    assert best(ranking) == ["+30", "+20", "+10"]
    assert (ranking.teams, ranking.tried, ranking.fresh) == (1 + 5 + 10 + 10, 26, True)
    assert {len(summary.outcomes) for _, summary in ranking.finalists} == {10}
    assert ranking.confidence > 0.99
    idle = choose_bears(series, ROSTER[:1], 5, Workers(1))
    assert (best(idle), idle.rival, idle.confidence) == ([], None, None)


def test_a_large_roster_is_narrowed_to_its_best_bears(series, monkeypatch):
    monkeypatch.setattr("wordplan.alphabear.midgame.teams.MAX_ROSTER", 4)
    roster = [Bear(f"{n}%", percent=100 * n) for n in range(1, 9)]
    ranking = choose_bears(series, roster, 2, Workers(1))
    assert (ranking.teams, ranking.tried) == (1 + 8 + 28 + 56, 1 + 8 + 6 + 4)
    assert best(ranking) == ["6%", "7%", "8%"]


@pytest.mark.parametrize("seconds", [3, 20])
def test_it_keeps_to_its_time_however_slow_the_games_are(series, monkeypatch, seconds):
    """By a clock on which every game takes a twentieth of a second."""
    games, play = [], Series.play
    monkeypatch.setattr("time.monotonic", lambda: len(games) / 20)
    monkeypatch.setattr(Series, "play", lambda *job: games.extend(x := play(*job)) or x)
    limit = {} if seconds == 20 else {"time_limit": seconds}
    ranking = choose_bears(series, ROSTER, workers=Workers(1), **limit)
    assert 0.8 * seconds <= len(games) / 20 <= seconds + 0.1
    assert (ranking.games, ranking.fresh) == (len(games), True)
    assert best(ranking) == ["+30", "+20", "+10"]


def test_after_a_stop_it_says_what_it_tried(series, capsys):
    stop, jobs = threading.Event(), count(1)
    ranking = choose_bears(
        series, ROSTER, 50, Workers(1), lambda *_: next(jobs) == 12 + 4 and stop.set(), stop
    )
    assert (ranking.tried, ranking.games) == (6 + 3, 6 * 7 + 4 * 6)
    assert {len(summary.outcomes) for _, summary in ranking.finalists} == {6}
    show_ranking(ranking)
    said = capsys.readouterr().out
    assert "Best of the 9 teams tried, out of 26, after 66 games: +30 + +20 + +10." in said
    assert "only a first guess" in said


def test_confidence_is_that_of_students_t():
    """Leads of 3, -1, 1 and 5 have t = 1.549 with 3 degrees of freedom, which is 89.0%."""
    ahead, behind = (
        Summary(tuple(Outcome(n, False, (), n) for n in scores))
        for scores in ([13, 19, 31, 45], [10, 20, 30, 40])
    )
    ranking = Ranking((((ROSTER[1],), ahead), ((), behind)), behind, 2, 2, 8, True)
    assert ranking.confidence == pytest.approx(0.890, abs=0.01)


def test_the_example_roster_loads():
    assert load_roster(EXAMPLES / "roster.json")[0].summons == ("z", "z", "z")
