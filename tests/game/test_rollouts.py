"""The kernel's games, replayed step by step under the rules in Python."""

from typing import get_args

from hypothesis import assume, given, settings
from hypothesis import strategies as st
from strategies import random_action

from wordplan import Turn
from wordplan.alphabear import Mark, Use
from wordplan.alphabear.actions import act
from wordplan.alphabear.ceiling import ceiling
from wordplan.alphabear.cells import Dice, Hidden
from wordplan.alphabear.powers import Do
from wordplan.alphabear.referee import Referee
from wordplan.alphabear.turns import plain_places, summon, summoners
from wordplan.game.levels import level_from_json
from wordplan.game.rollouts import rollouts_for
from wordplan.game.simulator import check_turn
from wordplan.support.clock import Clock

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


def with_the_kernels_dice(position, squares, rollouts):
    """Checks that the kernel's dice have moved as dice may."""
    code = rollouts.square(Dice.new())[-1]
    old = [at for at, cell in enumerate(position.cells) if isinstance(cell, Dice)]
    new = {at: Dice(s[1]) for at, s in enumerate(squares) if s[0] == -1 and s[-1] == code}
    assert len(new) == len(old)
    assert set(new) <= {*old, *plain_places(position)}
    assert all(die.timer in (1, 4, 7, 10, 13) for die in new.values())
    return position.with_cells(dict.fromkeys(old, Hidden()) | new)


def same(ours, theirs):
    """The kernel leaves stale details in a cell that is no longer a tile, or no longer hidden."""
    return (
        ours[0] == theirs[0]
        and (ours[0] < -1 or ours[:4] == theirs[:4])
        and (ours[0] != -1 or ours == theirs)
    )


@settings(max_examples=300)
@given(starts())
def test_the_kernels_games_replay_in_the_simulator(english, game):
    position, seed = game
    rollouts, bears = rollouts_for(position, english, Clock()), list(position.actions)
    assume(moves := rollouts.moves(1))
    first, points = Referee(position, english).judged(moves[0][1]), []
    for variant, cells, use, squares in rollouts.native.trace(
        *rollouts.first_step(first), True, seed
    ):
        if use[0] >= 0:
            aims = tuple(position.at(place) for place in use[1:] if place >= 0)
            turn = Turn("", (), actions=(Use(bears[use[0]], aims),))
        else:
            turn = rollouts.turn_of(position, variant, cells) if points else first
        checked = check_turn(position, turn, english)
        new = [(rollouts.book.kinds[squares[place][0]], None) for place in checked.opens]
        if turn.word:
            position, score = checked.after(new), checked.turn.score
            position = with_the_kernels_dice(position, squares, rollouts)
        else:
            position, score = act(position, turn.actions[0], new)
        for bear in summoners(position) if not points else ():
            position = summon(position, bear)
        points.append(score)
        assert all(map(same, map(rollouts.square, position.cells), squares))
    assert turn.word
    ((made, cleared),) = rollouts.run(first, True, seed, 1, Clock())
    assert made == sum(points[1:]) + Referee(position, english).finish().area_score
    assert points[0] + made <= ceiling(game[0])
    assert not cleared or set(position.cells) <= set(Mark)
