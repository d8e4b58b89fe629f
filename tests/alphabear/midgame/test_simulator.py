import json
import multiprocessing
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from support import EXAMPLES, cases, public

from wordplan import Bear, Lexicon, Tile, Turn, parse_position, replay, solve
from wordplan.alphabear.midgame.levels import level_from_json
from wordplan.alphabear.rules.ceiling import ceiling
from wordplan.alphabear.rules.referee import Referee
from wordplan.game import load_level, play_turn, simulate


@pytest.mark.parametrize("case", cases("real-positions")[1:])
def test_real_turns(english, case):
    before, after = (parse_position({"new_timer": 4} | case[key]) for key in ("position", "after"))
    turn = Referee(before, english).turn_for(case["word"], case.get("tiles", ()))
    assert play_turn(before, turn, lambda place: after.cells[place].letters, english)[0] == after


def test_the_standard_level():
    level = load_level()
    start = level.start(level.deal(0))
    assert start.places == (16, 17, 18, 23, 25, 30, 31, 32)
    assert ceiling(start) == 48 * 4 + 49 * 4
    assert load_level(EXAMPLES / "levels/standard.json").start(level.deal(0)) == start


def test_bears_change_the_supply():
    level = load_level("30x30").with_bears((Bear(supply={"e": 0, "z": 20}),))
    letters = Counter(level.deal(0))
    assert letters["e"] == 0
    assert letters.most_common(1)[0][0] == "z"


def test_bears_lengthen_and_freeze_new_timers(english):
    bears = [{"extends": {"z": 3}}, {"freezes": "q"}]
    position = parse_position({"board": ["A1 T1", "? ?2"], "bears": bears})
    after, _ = play_turn(position, Turn("at", (0, 1)), {2: "z", 3: "qu"}.get, english)
    assert after.tiles == (Tile("z", 3 + 3), Tile("qu", 2, True))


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
        ("cz", (0,), 2 + 3),
    ]
    assert (result.status, result.clearable) == ("optimal", True)
    assert result.score == replay(position, result.turns, lexicon).score <= result.bound


@pytest.mark.thorough
def test_players_rank_as_expected_on_the_same_deals(english):
    ours, urgent, longest = (
        simulate(load_level(), name, 12, english, rollouts=20, workers=1)
        for name in ("ours", "urgent", "longest")
    )
    assert ours.mean - 10 > urgent.mean > longest.mean
    assert ours.cleared > 0.6 > urgent.cleared


def test_workers_do_not_change_the_games(english):
    alone, shared = (
        simulate(load_level("5x5"), games=3, lexicon=english, rollouts=20, workers=n)
        for n in (1, 2)
    )
    assert alone == shared


def test_the_campaigns_levels_load_and_are_played_to_their_end(english):
    lines = public("alphabear2/levels.jsonl").read_text("utf-8").splitlines()
    levels = [level_from_json(json.loads(line)["level"]) for line in lines]
    assert len(levels) == 240
    games = [simulate(x, "urgent", 1, english, workers=1).outcomes[0] for x in levels[::4]]
    assert sum(bool(game.words) for game in games) > 55  # a few deals open with no word


@pytest.mark.thorough
@pytest.mark.parametrize(
    "power",
    [
        "add 2 row",
        "double cross",
        "stop all",
        "score row, wait 2",
        "swap",
        "copy",
        "break",
        "reveal",
        "summon eee +9",
        "reroll",
    ],
)
def test_whole_games_with_each_action_are_legal_and_use_it(english, power):
    board = ["? ?egg ? ?sun ?1", "?key +2 +3 +2 ?", "? +3 # +3 ~+6", "?dice +2 +3 ? ?lock"]
    level = level_from_json(
        {"board": board, "new_timer": 2, "bears": [power, "50%"], "target": 150}
    )
    summary = simulate(level, games=3, lexicon=english, rollouts=30, time_limit=5, workers=1)
    assert any(outcome.actions for outcome in summary.outcomes)
    assert summary.scores == [outcome.score * 3 // 2 for outcome in summary.outcomes]
    assert summary.wins == sum(score >= 150 for score in summary.scores)


def test_the_quick_player_has_the_same_deals_and_rules(english):
    """With one word to choose from, the opening decides whether any player scores."""
    level = level_from_json(
        {
            "board": ["+ + ?bulb ? ? ?"],
            "supply": {"a": 5, "b": 1},
            "bears": ["+3, 50%"],
            "target": 30,
        }
    )
    quick, urgent = (
        simulate(level, name, 40, Lexicon.from_words(["aa"]), workers=1)
        for name in ("quick", "urgent")
    )
    assert [x.score > 0 for x in quick.outcomes] == [x.score > 0 for x in urgent.outcomes]
    assert quick.scores == [x.score * 3 // 2 for x in quick.outcomes]
    assert quick.wins == sum(score >= 30 for score in quick.scores) > 0


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_workers_start_from_a_script_without_a_main_guard(tmp_path, method):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip(f"no {method} here")
    (script := tmp_path / "script.py").write_text(
        "import multiprocessing\n"
        "from wordplan.game import load_level, simulate\n"
        f"multiprocessing.set_start_method({method!r})\n"
        "print(simulate(load_level('3x3'), 'urgent', 2, ['an', 'at', 'to'], workers=2).scores)\n"
    )
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    alone = simulate(load_level("3x3"), "urgent", 2, ["an", "at", "to"], workers=1)
    assert (run.stdout, run.stderr) == (f"{alone.scores}\n", "")


@pytest.mark.thorough
@pytest.mark.parametrize("command", [["simulate"], ["bears", "--bear", "+0"]])
@pytest.mark.parametrize("player", ["ours", "quick"])
def test_games_heed_the_players_own_words(cli, default_list, command, player):
    def mean(tiles):
        Path("level.json").write_text(json.dumps({"board": [f"{tiles} . ?"], "area_bonus": 0}))
        said = cli(
            *command, "level.json", "-n", 1, "--player", player, "--workers", 1, "--json"
        ).json
        return said.get("teams", [said])[0]["mean"]

    cli("reject", "ox")
    cli("accept", "zx")
    assert [*map(mean, ["O2 X2", "Z2 X2", "F2 U2 C2 K2"])] == [0, 4, 4]  # FU, at best
