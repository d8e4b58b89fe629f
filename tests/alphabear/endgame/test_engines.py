"""One suite for every engine."""

import math
import random
import threading
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from oracles import best_scores, endings
from strategies import examples, games
from support import KONG, cases

from wordplan import InputError, Lexicon, parse_position, replay, solve
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.rules.bears import Bear
from wordplan.research.sweep import random_endgame

EXACT = ["auto", "search", "cpsat", "sat"]
ENGINES = [*EXACT, "backtrack", "greedy"]


def checked(position, lexicon, **options):
    """Solve, and hold the answer to what every answer promises."""
    result = solve(position, lexicon, **options)
    if result.score is not None:
        given = parse_position(position) if isinstance(position, dict | str) else position
        plan = replay(given, result.turns, lexicon)
        assert (plan.score, plan.stones, plan.turns) == (result.score, result.stones, result.turns)
        assert result.score <= result.bound
        assert result.status != "optimal" or result.score == result.bound
    return result


def assert_exact(game, engine):
    position, words = game
    lexicon, (clearing, best) = Lexicon.from_words(words), best_scores(position, words)
    for options, score in [
        ({}, best if clearing is None else clearing),
        ({"allow_stones": True}, best),
        ({"must_clear": True}, clearing),
    ]:
        result = checked(position, lexicon, optimal=True, engine=engine, explain=False, **options)
        status = "infeasible" if score is None else "optimal"
        assert (result.status, result.score, result.clearable) == (
            status,
            score,
            clearing is not None,
        )


@pytest.mark.parametrize("engine", EXACT)
@examples(1 / 2)
@given(data=st.data())
def test_exact_engines_equal_brute_force(engine, data):
    assert_exact(data.draw(games(every_rule=engine != "sat")), engine)


@examples(1 / 4)
@given(games())
def test_the_slow_path_equals_brute_force(monkeypatch, game):
    monkeypatch.setenv("WORDPLAN_NO_KERNEL", "1")
    assert_exact(game, "auto")


@pytest.mark.parametrize("engine", ["cpsat", "sat"])
@examples(1 / 4)
@given(games(every_rule=False, longest=30))
@example(game=({"board": ["@ d3 d15 @", "@ # . @", "# # d11 ab10", "# d22 c12 @"]}, ["c", "dabdd"]))
def test_a_bag_of_words_equals_brute_force(engine, monkeypatch, game):
    """The orderless models are meant for long games; here they are made to take short ones."""
    bag = property(lambda self: self.untimed and not any(t.frozen for t in self.tiles))
    monkeypatch.setattr("wordplan.alphabear.endgame.problem.endgame.Endgame.orderless", bag)
    assert_exact(game, engine)


@pytest.mark.parametrize("engine", ["backtrack", "greedy"])
@examples(1 / 2)
@given(games())
def test_heuristics_claim_only_what_is_true(engine, game):
    position, words = game
    clearing, best = best_scores(position, words)
    result = checked(position, Lexicon.from_words(words), engine=engine, optimal=True)
    answer = best if clearing is None else clearing
    assert result.bound >= answer
    assert result.status == "feasible" or result.score == answer
    assert result.clearable in ([None] if engine == "greedy" else []) + [clearing is not None]


@pytest.mark.parametrize("engine", ["search", "cpsat"])
@examples(1 / 4)
@given(games())
def test_top_plans_are_the_best_that_differ(engine, game):
    position, words = game
    scores = sorted(
        (s for (stones, _), s in endings(position, words).items() if not stones), reverse=True
    )
    result = solve(
        position, Lexicon.from_words(words), optimal=True, must_clear=True, top=3, engine=engine
    )
    assert [plan.score for plan in result.plans] == scores[:3]


@pytest.mark.parametrize("engine", ["search", "cpsat"])
@examples(1 / 4)
@given(games())
def test_top_plans_with_stones_are_the_best_that_differ(engine, game):
    position, words = game
    best = defaultdict(int)
    for (_, usages), score in endings(position, words).items():
        best[usages] = max(best[usages], score)
    lexicon = Lexicon.from_words(words)
    result = solve(position, lexicon, optimal=True, allow_stones=True, top=4, engine=engine)
    assert [plan.score for plan in result.plans] == sorted(best.values(), reverse=True)[:4]


@pytest.mark.parametrize("engine", ["search", "cpsat"])
def test_a_top_plan_may_need_worse_copies_to_end_the_game(engine):
    position, lexicon = "D2! D2 D3 C3 DC2! D2! D3 C3", Lexicon.from_words(["dcddd", "dc"])
    result = solve(position, lexicon, optimal=True, allow_stones=True, top=3, engine=engine)
    assert (result.status, [plan.score for plan in result.plans]) == ("optimal", [19, 17, 15])


def test_a_results_json_has_its_plans_and_anagrams(english):
    (plan, *_) = solve("C2 A2 T2", english, top=2).to_json()["plans"]
    assert {plan["turns"][0]["word"], *plan["turns"][0]["anagrams"]} == {"act", "cat"}


def test_timer_one_bears_that_like_the_same_tiles_make_few_moves(english):
    bear = Bear(bonus=5, at_timer_one="abcdefghijklmnopqrstuvwxyz")
    position = random_endgame(20, 1, 4, 0)
    one, three = (Endgame(replace(position, bears=(bear,) * n), english) for n in (1, 3))
    assert three.move_count == one.move_count


def test_no_time_skips_the_moves_and_keeps_a_true_bound(english, monkeypatch):
    bears = [{"at_timer_one": letters, "bonus": 5} for letters in ("aeo", "rst", "eiw")]
    position = {"tiles": KONG.replace("4", "2"), "bears": bears}
    best = solve(position, english, optimal=True, allow_stones=True).score
    monkeypatch.setattr("wordplan.alphabear.endgame.problem.moves._best_of_usage", None)
    assert checked(position, english, time_limit=0).bound >= best


@pytest.mark.thorough
@pytest.mark.usefixtures("either_path")
def test_thousands_of_different_letters_get_a_legal_plan():
    letters = [chr(0x4E00 + n) for n in range(4000)]
    lexicon = Lexicon.from_words(a + b for a, b in pairwise(letters[:3000]))
    result = checked(" ".join(f"{x}9000" for x in letters), lexicon, time_limit=0)
    assert 1000 <= len(result.turns) <= 1500


@given(games())
def test_an_obstacle_is_minimal(monkeypatch, game):
    monkeypatch.setattr("wordplan.alphabear.endgame.thresholds.EXPLAIN_SECONDS", math.inf)
    position, words = game
    lost = [stones for stones, _ in endings(position, words)]
    obstacle = solve(position, Lexicon.from_words(words), optimal=True).obstacle
    assert (obstacle is None) == (frozenset() in lost)
    if obstacle:
        assert all(stones & set(obstacle.tiles) for stones in lost)
        assert obstacle.minimal
        for spared in obstacle.tiles:
            assert any(stones & set(obstacle.tiles) == {spared} for stones in lost)


@given(games(rules=False), st.randoms(use_true_random=True))
def test_reordering_tiles_changes_nothing_and_more_words_never_hurt(game, rng):
    tiles, words = game[0]["tiles"].split(), game[1]

    def best(tiles, words, **options):
        return solve(
            {"tiles": " ".join(tiles)}, Lexicon.from_words(words), optimal=True, **options
        ).score

    assert best(rng.sample(tiles, len(tiles)), words) == best(tiles, words)
    assert (best(tiles, words, must_clear=True) or 0) >= (
        best(tiles, words[1:], must_clear=True) or 0
    )


@pytest.mark.parametrize("engine", EXACT)
def test_kongs_board(english, engine):
    result = checked(KONG, english, optimal=True, engine=engine)
    assert (result.status, result.score, result.clearable) == ("optimal", 55, True)
    assert solve("R3 A3 I3 I3", english, must_clear=True, engine=engine).status == "infeasible"


def test_greedy_fails_on_kongs_board_and_backtracking_does_not(english):
    greedy = checked(KONG, english, engine="greedy")
    assert (greedy.turns[0].word, greedy.status, len(greedy.stones)) == (
        "workshopped",
        "feasible",
        1,
    )
    assert checked(KONG, english, engine="backtrack").score == 55


@pytest.mark.thorough
@pytest.mark.parametrize("case", cases("endgames"))
def test_known_endgames(english, case):
    # Past 25 tiles, CP-SAT's second proof mostly runs out of its budget.
    engine = "auto" if case["size"] <= 25 else "search"
    result = checked(case["position"], english, optimal=True, engine=engine)
    assert (result.status, result.score) == ("optimal", case["score"])


RULES = [*cases("rules-small"), *cases("rules-large"), cases("real-positions")[0]]


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("engine", "case"), [*(("auto", c) for c in RULES), *(("cpsat", c) for c in RULES[:18:3])]
)
def test_known_boards_in_both_modes(english, engine, case):
    for stones, score in ((False, case["score"]), (True, case["score_with_stones"])):
        result = checked(
            case["position"], english, optimal=True, allow_stones=stones, engine=engine
        )
        assert (result.status, result.score, result.clearable) == (
            "optimal",
            score,
            case["clearable"],
        )


@pytest.mark.parametrize("engine", ENGINES)
def test_no_time_still_gives_a_legal_plan_and_an_honest_bound(english, engine):
    case, stop = cases("endgames")[20], threading.Event()
    stop.set()
    for limit in ({"time_limit": 0}, {"stop": stop, "optimal": True}):
        result = checked(case["position"], english, engine=engine, **limit)
        assert result.status == "feasible"
        assert result.turns
        assert result.bound >= case["score"]


@pytest.mark.parametrize("seed", range(6))
def test_a_solve_cut_short_does_no_worse_than_greedy(english, seed):
    position, stop = random_endgame(60, 1, 30, seed), threading.Event()
    options = {"allow_stones": True, "optimal": True}
    cut = checked(position, english, stop=stop, progress=lambda *_: stop.set(), **options)
    assert cut.score >= solve(position, english, engine="greedy").score


def test_must_clear_without_time_is_unknown(english):
    result = solve(KONG.replace("4", "2") + " V1 V1 J1", english, must_clear=True, time_limit=0)
    assert (result.status, result.turns, result.clearable) == ("unknown", (), None)


@pytest.mark.parametrize(("tiles", "longest"), [(225, 40), (2000, 10_000), (10_000, 30)])
def test_huge_boards_get_a_legal_plan(english, tiles, longest):
    assert (
        checked(random_endgame(tiles, 2, longest, 0), english, time_limit=0.5).status == "feasible"
    )


def test_a_large_timer_only_adds_points(english):
    assert checked(KONG.replace("4", "10000"), english, optimal=True).score == 15 * 10_000 - 5


def test_a_finished_solve_repeats_exactly(english):
    position = cases("endgames")[24]["position"]
    assert solve(position, english, optimal=True) == solve(position, english, optimal=True)


def test_progress_reports_a_falling_bound(english):
    case, news = cases("endgames")[24], []
    solve(case["position"], english, optimal=True, progress=lambda *both: news.append(both))
    bounds = [bound for _, bound in news]
    assert bounds == sorted(bounds, reverse=True)
    assert bounds[-1] >= case["score"] >= news[-1][0]


@pytest.mark.parametrize("optimal", [False, True])
def test_familiar_words_win_ties(optimal):
    words = ["aahed", "ahead", "oust", "tahou", "sade"]  # TAHOU is in no list, so it is obscure
    tiles = [f"{letter}3" for letter in "aahedoust"]
    for seed in range(4):
        random.Random(seed).shuffle(tiles)
        result = solve(" ".join(tiles), Lexicon.from_words(words), optimal=optimal)
        assert [turn.word for turn in result.turns] == ["ahead", "oust"]


@pytest.mark.parametrize(
    ("position", "rule"),
    [
        ({"tiles": "A1 T1", "bears": [{"multiplier": 2}]}, "multiplier"),
        ({"tiles": "A1 T1", "bears": [{"at_timer_one": "a", "bonus": 1}]}, "at_timer_one"),
        ({"tiles": "A1 A1! T1"}, "frozen"),
    ],
)
def test_sat_refuses_a_rule_by_name(english, position, rule):
    with pytest.raises(InputError, match=rule):
        solve(position, english, engine="sat")
