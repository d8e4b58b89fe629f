"""The search's short cuts and the sketch, against brute force."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import best_scores
from strategies import games
from support import cases

from wordplan import Lexicon, parse_position, replay, solve
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.proof.sketch import Sketcher
from wordplan.core.clock import Clock
from wordplan.research.sweep import random_endgame


def best_clearing(tiles, words):
    """Dynamic programming over the tiles left. Each word takes the most urgent copies."""
    needs = {tuple(sorted(Counter(word).items())) for word in words}
    states, best = {tuple(sorted(tiles)): 0}, None
    for turn in range(len(tiles)):
        later = {}
        for left, points in states.items():
            for need in needs:
                owed, rest, gain = dict(need), [], 0
                for letter, timer in left:
                    if owed.get(letter):
                        owed[letter] -= 1
                        gain += timer - turn
                    else:
                        rest.append((letter, timer))
                if not any(owed.values()) and all(timer > turn + 1 for _, timer in rest):
                    later[tuple(rest)] = max(later.get(tuple(rest), 0), points + gain)
        if () in later:
            best = max(best or 0, later.pop(()))
        states = later
    return best


@st.composite
def crowded(draw):
    """Enough words and turns that pools are sorted, probed and priced on a core."""
    rng = draw(st.randoms(use_true_random=True))
    letters = "abcdefghijkl"
    tiles = [(rng.choice(letters), rng.randint(1, 6)) for _ in range(rng.randint(10, 13))]
    pool = [letter for letter, _ in tiles]
    return tiles, sorted({"".join(rng.sample(pool, rng.randint(2, 4))) for _ in range(150)})


def typed(tiles):
    return " ".join(f"{letter}{timer}" for letter, timer in tiles)


@given(crowded())
def test_every_short_cut_at_once_equals_dynamic_programming(monkeypatch, game):
    """The short cuts are meant for large pools; here they are made to work on every pool."""
    monkeypatch.setattr("wordplan.alphabear.endgame.engines.search.EAGER", True)
    tiles, words = game
    asked = {"must_clear": True, "optimal": True, "explain": False, "engine": "search"}
    assert solve(typed(tiles), Lexicon.from_words(words), **asked).score == best_clearing(
        tiles, words
    )


@given(games())
def test_every_short_cut_at_once_equals_brute_force_under_every_rule(monkeypatch, game):
    monkeypatch.setattr("wordplan.alphabear.endgame.engines.search.EAGER", True)
    monkeypatch.setattr("wordplan.alphabear.endgame.thresholds.SKETCH_TILES", range(99))
    position, words = game
    lexicon, (clearing, best) = Lexicon.from_words(words), best_scores(position, words)
    assert solve(position, lexicon, must_clear=True, optimal=True).score == clearing
    assert solve(position, lexicon, allow_stones=True, optimal=True).score == best


@given(crowded(), st.integers(0, 4))
def test_a_sketch_is_legal_and_clears_or_says_nothing(game, attempt):
    tiles, words = game
    position, lexicon = parse_position({"tiles": typed(tiles)}), Lexicon.from_words(words)
    sketcher, best = Sketcher(Endgame(position, lexicon)), best_clearing(tiles, words)
    assert replay(position, sketcher.plan(False, attempt, Clock()), lexicon).score > 0
    if turns := sketcher.plan(True, attempt, Clock()):
        plan = replay(position, turns, lexicon)
        assert plan.clears
        assert plan.score <= best
    else:
        assert best is None


def test_a_sketch_comes_within_one_percent_at_90_tiles(english):
    for case in (case for case in cases("endgames") if case["size"] == 90):
        position = parse_position(case["position"])
        plan = replay(
            position, Sketcher(Endgame(position, english)).plan(True, 0, Clock()), english
        )
        assert plan.clears
        assert 0.99 * case["score"] <= plan.score <= case["score"]


@pytest.mark.parametrize("case", cases("three-bears")[::4])
def test_three_bears_with_stones(english, case):
    result = solve(case["position"], english, allow_stones=True, time_limit=100, explain=False)
    assert (result.status, result.score) == ("optimal", case["at_least"])


def test_a_clearing_plan_says_what_stones_would_make(english):
    result = solve(cases("three-bears")[-1]["position"], english, time_limit=100)
    assert (result.status, result.score, result.with_stones) == ("optimal", 310, 445)


@pytest.mark.parametrize("number", [0, 2, 11])
def test_hard_draws(english, number):
    case = cases("hard-draws")[number]
    result = solve(case["position"], english, must_clear=True, time_limit=100, explain=False)
    assert (result.status, result.score) == (
        "optimal" if case["score"] else "infeasible",
        case["score"],
    )


def test_tiles_that_no_first_word_holds_are_a_minimal_obstacle(english):
    position = random_endgame(90, 1, 8, ("bench", 0))
    obstacle = solve(position, english, must_clear=True, time_limit=100).obstacle
    due = [position.tiles[tile] for tile in obstacle.tiles]
    assert obstacle.minimal
    assert {tile.timer for tile in due} == {1}
    letters = Counter("".join(tile.letters for tile in due))
    assert not any(letters <= Counter(word) for word in english.keys if set(word) >= set(letters))


@pytest.mark.parametrize(("vocabulary", "longest"), [("everyday", 10), ("all", 8)])
def test_a_draw_that_only_just_fails_to_clear_is_refuted_with_little_work(
    english, vocabulary, longest
):
    """A turn more would clear it. Searching by score alone takes over a billion units of work."""
    lexicon, asked = (
        english.within(vocabulary),
        {"must_clear": True, "explain": False, "time_limit": 100},
    )
    result = solve(random_endgame(40, 1, longest, (0, 3)), lexicon, **asked)
    assert result.status == "infeasible"
    assert result.effort < 20_000_000
    assert solve(random_endgame(40, 1, longest + 1, (0, 3)), lexicon, **asked).clearable
