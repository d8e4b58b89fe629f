"""The advice's chances come true, within what a few dozen games can show."""

from dataclasses import replace
from statistics import fmean

import pytest

from wordplan import solve
from wordplan.game import load_level, play_game


@pytest.mark.thorough
def test_chances_of_winning_and_of_clearing_come_true(default_list):
    level, lexicon, said = load_level("6x6"), default_list.familiar, []
    level = replace(level, position=replace(level.position, target=228))

    def player(position):
        # The first turn's chances look the furthest ahead. It gets enough games to show them.
        rollouts = 80 if (first := len(said) == len(games)) else 8
        result = solve(position, lexicon, rollouts=rollouts, allow_stones=True, explain=False)
        if first:
            said.append(next(((x.win_chance, x.clear_chance) for x in result.choices), (0, 0)))
        return next(iter(result.turns), None)

    games = []
    for seed in range(90):
        games.append(play_game(level, player, f"chances {seed}", lexicon))
    won, cleared = fmean(x.won for x in games), fmean(x.cleared for x in games)
    assert 0.3 < min(won, cleared) <= max(won, cleared) < 0.7, "else wrong odds would not show"
    assert [*map(fmean, zip(*said))] == pytest.approx([won, cleared], abs=0.11)
