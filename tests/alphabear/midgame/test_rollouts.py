"""The kernel's games, replayed step by step under the rules in Python."""

from typing import get_args

from hypothesis import assume, given, settings
from hypothesis import strategies as st
from strategies import random_action

from wordplan import Lexicon, Turn, parse_position
from wordplan._kernel._native import ActionDoes, ActionReach, HiddenKind, NoTile
from wordplan.alphabear import Mark
from wordplan.alphabear.midgame.levels import level_from_json
from wordplan.alphabear.midgame.rollouts import rollouts_for
from wordplan.alphabear.midgame.setting import square_of
from wordplan.alphabear.midgame.simulator import check_turn
from wordplan.alphabear.rules.actions import act
from wordplan.alphabear.rules.ceiling import ceiling
from wordplan.alphabear.rules.cells import SPECIALS, Dice, Hidden
from wordplan.alphabear.rules.powers import Do, To
from wordplan.alphabear.rules.referee import Referee
from wordplan.alphabear.rules.turns import plain_places, summon, summoners
from wordplan.core.clock import Clock

CELLS = (
    "? ? ? ? ? ? ? ? ? * ?1 ?sun ?moon ?egg ?dice ?megaphone ?bulb ?key ?lock ?lock ~+6 ~+3 @ # ."
)
TEAMS = [
    [],
    ["has jquxz x3", "ends ed +10"],
    ["due ae +9", "freezes i, extends v +2", "supply e x0"],
    ["summons zz", "places 2 eggs"],
]


@st.composite
def starts(draw):
    rng = draw(st.randoms(use_true_random=True))
    cells = rng.choices(CELLS.split(), k=36)
    cells[14:17] = cells[20:23] = "+4", "+3", "+10"
    cells[13] = rng.choice([cells[13], "E3+15", "RE2+15"])
    actions = [{"action": random_action(rng, get_args(Do))} for _ in range(rng.choice([0, 2, 4]))]
    level = level_from_json(
        {
            "board": [" ".join(cells[at : at + 6]) for at in range(0, 36, 6)],
            "bears": rng.choice(TEAMS) + actions,
            "new_timer": rng.choice([2, 3]),
            **rng.choice([{}, {}, {"seconds": 30}, {"game": "alphabear1"}]),
        }
    )
    return level.start(level.deal(seed := rng.randrange(10**6))), seed


def with_the_kernels_dice(position, squares):
    """Checks that the kernel's dice have moved as dice may."""
    old = [at for at, cell in enumerate(position.cells) if isinstance(cell, Dice)]
    new = {at: Dice(s.timer) for at, s in enumerate(squares) if seen(s)[-1] == HiddenKind.DICE}
    assert len(new) == len(old)
    assert set(new) <= {*old, *plain_places(position)}
    assert all(die.timer in (1, 4, 7, 10, 13) for die in new.values())
    return position.with_cells(dict.fromkeys(old, Hidden()) | new)


def seen(square):
    """The kernel leaves stale details in a cell that is no longer a tile, or no longer hidden."""
    if square.kind >= 0:
        return square.kind, square.timer, square.frozen, square.iced
    return (square.timer, square.special) if square.kind == NoTile.HIDDEN else (square.kind,)


def test_the_kernel_names_the_same_actions_and_cells():
    for enum, names in (
        (ActionDoes, get_args(Do)),
        (ActionReach, get_args(To)),
        (HiddenKind, ["plain", "numbered", *SPECIALS]),
        (NoTile, ["hidden", *Mark.__members__]),
    ):
        assert set(enum.__members__) == set(map(str.upper, names))


@settings(max_examples=150)
@given(starts())
def test_the_kernels_games_replay_in_the_simulator(english, game):
    position, seed = game
    rollouts = rollouts_for(position, english, Clock())
    assume(moves := rollouts.moves(1))
    first, points = Referee(position, english).judged(moves[0][1]), []
    trace = rollouts.policy.trace(rollouts.game, rollouts.step_of(first), True, seed)
    for step, squares in trace:
        turn = rollouts.turn_of(position, step) if points else first
        checked = check_turn(position, turn, english)
        new = [(rollouts.index.kinds[squares[place].kind], None) for place in checked.opens]
        if turn.word:
            position, score = checked.after(new), checked.turn.score
            position = with_the_kernels_dice(position, squares)
        else:
            position, score = act(position, turn.actions[0], new)
        for bear in summoners(position) if turn.word else ():
            position = summon(position, bear)
        points.append(score)
        ours = [square_of(cell, position, rollouts.index) for cell in position.cells]
        assert [*map(seen, ours)] == [*map(seen, squares)]
    assert turn.word or (score and checked.opens) or checked.lone_action == "reroll"
    ((made, cleared),) = rollouts.run(first, range(seed, seed + 1), Clock(), summon=True)
    assert made == sum(points) + Referee(position, english).finish().area_score
    assert made <= ceiling(game[0])
    assert not cleared or set(position.cells) <= set(Mark)


def test_a_reroll_that_leaves_no_word_stays_in_the_game():
    """After AB, CD would leave the Z to turn to stone, so the policy rerolls all, and loses CD."""
    position = parse_position({"tiles": "A1 B1 C5 D5 Z2", "bears": ["reroll all from x"]})
    rollouts = rollouts_for(position, Lexicon.from_words(["ab", "cd"]), Clock())
    *_, (_, end) = rollouts.replay(Turn("ab", (0, 1), 2), 0)
    assert [tile.letters for tile in end.tiles] == ["x", "x", "x"]
