from dataclasses import replace

import pytest
from support import EXAMPLES

from wordplan import Bear, InputError, Lexicon, Turn, load_position, parse_position, solve
from wordplan.alphabear import Mark
from wordplan.alphabear.cells import Hidden
from wordplan.alphabear.referee import Referee
from wordplan.alphabear.turns import summon, summoners
from wordplan.game import load_level, play_turn
from wordplan.game.players import named_player
from wordplan.game.rollouts import rollouts_for
from wordplan.game.simulator import play_on
from wordplan.planner.result import Options
from wordplan.support.clock import Clock

MIDGAME = load_position(EXAMPLES / "midgame.json")
TEAMS = [
    (),
    (Bear(multiplier=3, contains_any="jqxz"), Bear(bonus=10, ends_with="ed"), Bear(summons="zz")),
    (Bear(bonus=9, at_timer_one="ae"), Bear(freezes="i", extends={"v": 2}), Bear(supply={"e": 0})),
]


@pytest.mark.parametrize("team", TEAMS)
@pytest.mark.parametrize("seconds", [None, 30])
def test_the_kernels_games_replay_in_the_simulator(english, team, seconds):
    level = load_level("5x6").with_bears(team)
    for seed in range(12):
        position = start = replace(level.start(level.deal(seed)), seconds=seconds)
        rollouts = rollouts_for(position, english, Clock())
        ((_, first),), kinds, points = rollouts.moves(1), rollouts.book.kinds, []
        for variant, cells, after in rollouts.native.trace(
            [start.places[t] for t in first.tiles], True, seed
        ):
            turn = first if variant < 0 else rollouts.turn_of(position, variant, cells)
            position, score = play_turn(
                position, turn, [kinds[kind] for kind in after].__getitem__, english
            )
            for bear in summoners(position) if not points else ():
                position = summon(position, bear)
            points.append(score)
        end = Referee(position, english).finish()
        cleared = set(position.cells) == {Mark.CLEARED}
        assert rollouts.run(first, True, seed, 1, Clock()) == [
            (sum(points[1:]) + end.area_score, cleared)
        ]
        assert not any(tile.letters == "e" for tile in position.tiles) or team != TEAMS[2]


def test_a_player_is_shown_nothing_of_a_letter_until_its_cell_opens(english):
    """Two deals differ in one corner. The games are the same until that cell opens."""
    level, ours = load_level("5x5"), named_player("ours", english, Options(rollouts=30))

    def shown(corner):
        deal, seen = [corner, *level.deal(1)[1:]], []

        def player(position):
            seen.append((position, turn := ours(position)))
            return turn

        play_on(level.start(deal), player, deal, english)
        return seen

    one, two = shown("e"), shown("z")
    opens = next(n for n, (position, _) in enumerate(one) if position.cells[0] != Hidden())
    assert opens >= 2
    assert one[:opens] == two[:opens]
    assert [game[opens][0].cells[0].letters for game in (one, two)] == ["e", "z"]


@pytest.mark.usefixtures("either_path")
def test_advice_on_a_game_with_a_known_value():
    """AB is the only word. Then two cells open: AA or BB ends the game, and AB or BA clears."""
    position = parse_position({"board": ["A1 B1", "? ?"], "supply": {"a": 1, "b": 1}})
    (choice,) = solve(position, Lexicon.from_words(["ab"]), rollouts=400).choices
    assert choice.expected == pytest.approx(2 + (8 + 16) / 2 + 8 / 2, abs=3 * choice.error)
    assert choice.error == pytest.approx(8 / 400**0.5, rel=0.05)
    assert choice.clear_chance == pytest.approx(0.5, abs=0.08)


def test_advice_repeats_with_a_seed_and_ranks_its_choices(english):
    result = solve(MIDGAME, english, rollouts=300, seed=5)
    assert (
        result
        == solve(MIDGAME, english, rollouts=300, seed=5)
        != solve(MIDGAME, english, rollouts=300, seed=6)
    )
    assert (result.status, result.turns) == ("estimate", (result.choices[0].turn,))
    expected = [choice.expected for choice in result.choices]
    assert expected == sorted(expected, reverse=True)
    assert len(expected) == 5


def test_advice_honours_vocabulary_and_bears(english):
    everyday = english.within("everyday")
    assert all(c.turn.word in everyday for c in solve(MIDGAME, everyday, rollouts=50).choices)
    greedy_bear = replace(MIDGAME, bears=(Bear(bonus=200, starts_with="vog"),))
    assert solve(greedy_bear, english, rollouts=50).turns[0].word.startswith("vog")


def test_advice_summons_when_nothing_else_can_be_spelled():
    position = parse_position({"board": ["@ A2 ?"], "bears": [{"summons": "z"}]})
    assert solve(position, Lexicon.from_words(["za"]), rollouts=5).turns == (
        Turn("za", (1, 0), 6, (0,)),
    )


def test_no_time_still_gives_a_move(english):
    (turn,) = solve(MIDGAME, english, time_limit=0).turns
    assert Referee(MIDGAME, english).judged(turn) == turn


def test_optimal_is_refused_with_the_reason(english):
    with pytest.raises(InputError, match=r"`optimal`.*hidden"):
        solve(MIDGAME, english, optimal=True)
