"""Advice with few hidden cells, against going through every game in the simulator."""

from functools import cache
from itertools import permutations, product
from math import prod

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from wordplan import InputError, Lexicon, Turn, parse_position, solve
from wordplan.alphabear import Use
from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.midgame.rollouts import rollouts_for
from wordplan.alphabear.rules.actions import act, asked_by
from wordplan.alphabear.rules.cells import Dice, Ice, Mark
from wordplan.alphabear.rules.scoring import area_score, score_to_win
from wordplan.alphabear.rules.turns import GameState, advance, opened_by
from wordplan.core.clock import Clock
from wordplan.game import lead, play_turn

WORDS = ["ab", "ba", "cc", "cab", "aab", "bbc", "abca"]
HIDDEN = "? ? ? ?1 * ?sun ?moon ?egg ?dice ?megaphone ?bulb ?key ?lock"
BEARS = [
    *("3 letters +7", "has c x3", "ends a +4", "due ab +5", "due c x2", "extends b +2"),
    *("freezes a", "supply a x3", "30%", "add 2 row", "double", "double cross, wait 1", "stop all"),
    *("score", "score column", "score due", "swap", "copy", "break", "reveal", "summon c +2"),
    "reroll from ab",
]
GROWTHS = {
    "board": ["S1 G3 P2 M1", "W3 ? G3 D3", "T3 E4 H3 T4", "R2 O3 W2 G4"],
    "target": 81,
    "new_timer": 4,
}


@st.composite
def small_games(draw):
    rng = draw(st.randoms(use_true_random=True))
    hidden = rng.choices(HIDDEN.split(), k=rng.choice([1, 1, 2]))
    hidden[1:] = [cell.replace("?dice", "?egg") for cell in hidden[1:]]
    if hidden[0] == "?dice":  # it stays in place, as no plain cell is left to change with
        hidden[1:] = []
    bears = rng.sample(BEARS, rng.choice([0, 1, 1, 2]))
    tiles = [
        rng.choice(["", "", "", "", "~"]) + rng.choice("AABBC") + rng.choice("12233")
        for _ in range(6 - len(hidden) - (len(bears) > 0))
    ]
    tiles = [tile + rng.choice(["", "", "", "", "+2", "+15"]) for tile in tiles]
    cells = [*hidden, *tiles, *rng.choices("@@#", k=8 - len(hidden) - len(tiles))]
    rng.shuffle(cells)
    return parse_position(
        {
            "board": [" ".join(cells[:4]), " ".join(cells[4:])],
            "bears": bears,
            "supply": {"a": 2, "c": 1},
            **rng.choice([{}, {"target": rng.randint(15, 45)}]),
            **rng.choice([{}, {}, {}, {"seconds": 16}, {"game": "alphabear1"}]),
        }
    )


def mean(weighted):
    """Of (weight, (chance of winning, score)) pairs."""
    weighted = list(weighted)
    total = sum(weight for weight, _ in weighted)
    return tuple(round(sum(w * x[n] for w, x in weighted) / total, 7) for n in (0, 1))


def draws(odds, count):
    for letters in product(odds, repeat=count):
        yield prod(map(odds.get, letters)), [(letter, None) for letter in letters]


def rolled(position):
    dice = [place for place, cell in enumerate(position.cells) if isinstance(cell, Dice)]
    return [position.with_cells({at: Dice(n)}) for at in dice for n in (1, 4, 7, 10, 13)]


def after_word(position, tiles):
    score = GameState(position).word_score(tiles)
    win, rest = mean(
        (weight, mean((1, best(x)) for x in rolled(after) or [after]))
        for weight, letters in draws(position.letter_odds(), len(opened_by(position, tiles)))
        for after in [advance(position, tiles, letters)]
    )
    return win, round(score + rest, 7)


def after_uses(position, first, word_owed):
    """The figures of each legal use of an action."""
    for bear, action in position.actions.items():
        for places in permutations(range(len(position.cells)), action.aims):
            try:
                count = len(asked_by(position, use := Use(bear, tuple(map(position.at, places)))))
            except InputError:
                continue
            if first and word_owed and count:  # one turn cannot hold both
                continue
            odds = dict.fromkeys("ab", 1) if action.do == "reroll" else position.letter_odds()
            ends = []
            for weight, letters in draws(odds, count):
                after, points = act(position, use, letters)
                if end := best(after, first and not count, not count):
                    ends.append((weight, (end[0], end[1] + points)))
            if ends:
                yield mean(ends)


@cache
def best(position, first=False, word_owed=False):
    """(chance of winning, score) under the best play; None if a word is owed and there is none."""
    free = [n for n, tile in enumerate(position.tiles) if not isinstance(tile, Ice)]
    options = [
        after_word(position, tiles)
        for size in (2, 3, 4)
        for tiles in permutations(free, size)
        if position.turns_left != 0 and "".join(position.tiles[n].letters for n in tiles) in WORDS
    ]
    if not options and not word_owed and not first:
        area = area_score(position, [cell is Mark.CLEARED for cell in position.cells])
        needed = score_to_win(position)
        options.append((needed is not None and area >= needed, area))
    if position.turns_left != 0:
        options += after_uses(position, first, word_owed)
    return max(options, default=None)


@settings(max_examples=120)
@given(small_games())
def test_the_advised_move_is_the_best_and_its_figures_are_exact(position):
    assume(expected := best(position, first=True))
    choices = solve(position, Lexicon.from_words(WORDS), rollouts=1000).choices
    assert (choices[0].win_chance or 0, choices[0].expected) == pytest.approx(expected, abs=1e-5)
    for choice in choices:
        assert (choice.error, choice.rollouts) == (0, 0)
        if not choice.turn.actions:
            figures = after_word(position, choice.turn.tiles)
            assert (choice.win_chance or 0, choice.expected) == pytest.approx(figures, abs=1e-5)


def test_one_hidden_cell_agrees_with_the_planner_on_every_letter(english):
    position = parse_position(GROWTHS)
    choice = solve(position, english, rollouts=200).choices[0]
    scores = {}
    for letter in position.supply:
        after, points = play_turn(position, choice.turn, lambda _, x=letter: x, english)
        scores[letter] = points + solve(after, english, allow_stones=True, time_limit=60).score
    win, score = mean((position.supply[x], (n >= 81, n)) for x, n in scores.items())
    assert (choice.turn.word, round(win, 2)) == ("growths", 0.43)
    assert (choice.win_chance, choice.expected, choice.error) == pytest.approx((win, score, 0))

    # Sampled games must agree too: they once gave 7%, as their ending sought only to clear.
    games = rollouts_for(position, english, Clock()).run(choice.turn, range(500), Clock())
    assert {points for points, _ in games} <= set(scores.values())


def test_a_search_that_cannot_finish_falls_back_on_sampled_games(english, monkeypatch):
    monkeypatch.setattr("wordplan.alphabear.midgame.exact.MOST_WORK", 1000)
    choice = solve(GROWTHS, english, rollouts=1500).choices[0]
    assert choice.rollouts > 100
    assert (choice.turn.word, choice.win_chance) == ("growths", pytest.approx(0.43, abs=0.1))


@pytest.mark.parametrize("exactly", [True, False])
def test_a_lead_is_given_in_points_and_in_the_chance_of_winning(exactly, monkeypatch):
    """BC makes 12. BD makes 7, and one time in four opens the A that makes 10 more."""
    if not exactly:
        monkeypatch.setattr("wordplan.alphabear.midgame.exact.MOST_TILES", {})
    board = {"board": ["C6 B6 D1 ?5"], "supply": {"a": 1, "z": 3}, "area_bonus": 0, "target": 13}
    lexicon, turns = (
        Lexicon.from_words(["bc", "bd", "ac"]),
        (Turn("bd", (1, 2)), Turn("bc", (1, 0))),
    )
    ahead = lead(parse_position(board), *turns, lexicon, Options(rollouts=800))
    errors = (0, 0) if exactly else (10 * (3 / 16 / 400) ** 0.5, (3 / 16 / 400) ** 0.5)
    assert (ahead.error, ahead.win_error) == pytest.approx(errors, rel=0.15)
    assert ahead.points == pytest.approx(7 + 10 / 4 - 12, abs=3 * ahead.error)
    assert ahead.win == pytest.approx(1 / 4, abs=3 * ahead.win_error)
