from collections import Counter
from dataclasses import replace

import pytest
from support import EXAMPLES, cases

from wordplan import Bear, Lexicon, Tile, Turn, parse_position, replay, solve
from wordplan.alphabear.ceiling import ceiling
from wordplan.alphabear.referee import Referee
from wordplan.game import Series, choose_bears, load_level, load_roster, play_turn, simulate
from wordplan.support.workers import Workers


@pytest.mark.parametrize("case", cases("real-positions")[1:])
def test_real_turns(english, case):
    before, after = parse_position(case["position"]), parse_position(case["after"])
    turn = Referee(before, english).turn_for(case["word"], case.get("tiles", ()))
    assert play_turn(before, turn, lambda place: after.cells[place].letters, english)[0] == after


def test_the_standard_level():
    level = load_level()
    start = level.start(level.deal(0))
    assert start.places == (16, 17, 18, 23, 25, 30, 31, 32)
    assert ceiling(start) == 48 * 4 + 49 * 4
    assert load_level(EXAMPLES / "levels/standard.json") == level


def test_bears_change_the_supply():
    level = load_level("30x30").with_bears((Bear(supply={"e": 0, "z": 20}),))
    letters = Counter(level.deal(0))
    assert letters["e"] == 0
    assert letters.most_common(1)[0][0] == "z"


def test_bears_lengthen_and_freeze_new_timers(english):
    bears = [{"extends": {"z": 3}}, {"freezes": "q"}]
    position = parse_position({"board": ["A1 T1", "? ?2"], "bears": bears})
    after, _ = play_turn(position, Turn("at", (0, 1)), {2: "z", 3: "qu"}.get, english)
    assert after.tiles == (Tile("z", 7), Tile("qu", 2, True))


@pytest.mark.parametrize(("extra", "words"), [(0, 2), (9, 2), (10, 3)])
def test_seconds_bound_the_number_of_words(english, extra, words):
    level = load_level().with_bears((Bear(extra_seconds=extra),))
    level = replace(level, position=replace(level.position, seconds=20, seconds_per_word=10))
    summary = simulate(level, games=3, lexicon=english, rollouts=8, workers=1)
    assert {len(outcome.words) for outcome in summary.outcomes} == {words}


@pytest.mark.parametrize("layout", [{"tiles": "A1 B1 C3"}, {"board": ["A1 B1 C3"]}])
def test_the_planner_decides_when_to_summon(layout):
    """On turn 1 the summoned Z would only lose time, and the board has no room for it yet."""
    position = parse_position({**layout, "bears": [{"summons": "z"}]})
    lexicon = Lexicon.from_words(["ab", "cz"])
    result = solve(position, lexicon, optimal=True)
    assert [(turn.word, turn.summons, turn.score) for turn in result.turns] == [
        ("ab", (), 2),
        ("cz", (0,), 2 + 4),
    ]
    assert (result.status, result.clearable) == ("feasible", True)
    assert result.score == replay(position, result.turns, lexicon).score <= result.bound


def test_players_rank_as_expected_on_the_same_deals(english):
    ours, urgent, longest = (
        simulate(load_level(), name, 40, english, rollouts=30, workers=1)
        for name in ("ours", "urgent", "longest")
    )
    assert ours.mean - 20 > urgent.mean > longest.mean
    assert ours.cleared > 0.7 > urgent.cleared


def test_workers_do_not_change_the_games(english):
    alone, shared = (
        simulate(load_level("5x5"), games=6, lexicon=english, rollouts=20, workers=n)
        for n in (1, 2)
    )
    assert alone == shared


def test_choosing_bears_finds_the_useful_ones_and_drops_the_useless(english):
    roster = [Bear("time", extra_seconds=20), *(Bear(f"+{n}", bonus=n) for n in (1, 30, 20, 10))]
    series = Series(load_level("4x4"), english, "urgent")
    ranking = choose_bears(series, roster, 10, Workers(1))
    assert [bear.name for bear in ranking.finalists[0][0]] == ["+30", "+20", "+10"]
    assert ranking.teams == 1 + 5 + 10 + 10
    assert ranking.confidence > 0.99
    idle = choose_bears(series, roster[:1], 5, Workers(1))
    assert (idle.finalists[0][0], idle.rival) == ((), None)


def test_the_example_roster_loads():
    assert load_roster(EXAMPLES / "roster.json")[0].summons == ("z", "z", "z")
