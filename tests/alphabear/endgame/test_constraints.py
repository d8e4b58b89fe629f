"""Side constraints and counts, against a brute force over every sequence of words."""

import json
import random
from functools import cache
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from power_oracle import Game
from strategies import RULES, examples, game_with, games
from support import KONG, cases

from wordplan import InputError, Lexicon, parse_position, solve
from wordplan.alphabear.endgame.bounds.pricing import SCALE, price_bound
from wordplan.alphabear.endgame.constraints import Constraints
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.core.clock import Clock, Meter
from wordplan.research.sweep import random_endgame


def sequences(position, words):
    """{(a sequence of words, whether it clears): its best score}. A plan may end after any word."""
    game = Game(position, words)
    single = {word: Game(position, [word]) for word in words}

    @cache
    def onward(cells, uses, summons, turn, stage):
        found = {}

        def note(played, points, lost, *state):
            for (rest, clears), score in onward(*state).items():
                key = (*played, *rest), clears and not lost
                found[key] = max(found.get(key, 0), points + score)

        if not stage:
            area = game.area(frozenset(n for n, cell in enumerate(cells) if cell == "@"))
            found[(), not any(type(cell) is tuple for cell in cells)] = area
        if turn == game.most_turns:
            return found
        for word in words:
            for after, points, lost in single[word].plays(cells):
                note([word], points, lost, after, uses, summons, turn + 1, 0)
        for bear in summons if stage < 2 else ():
            if after := game.summoned(cells, bear):
                note([], 0, False, after, uses, summons - {bear}, turn, 1)
        for n, bear in enumerate(game.bears):
            if uses[n] and bear["action"].get("wait", 0) <= turn:
                left = (*uses[:n], uses[n] - 1, *uses[n + 1 :])
                for new, points in game.effects(cells, bear["action"]):
                    after = tuple(new.get(*both) for both in enumerate(cells))
                    note([], points, False, after, left, summons, turn, 2)
        return found

    return onward(game.cells, game.uses, game.summons, 0, 0)


def random_constraints(rng, words):
    every = {
        "require": rng.sample(words, min(rng.choice([1, 1, 2]), len(words))),
        "max_turns": rng.randint(1, 3),
        "no_repeats": True,
        "min_length": rng.randint(2, 4),
    }
    return {name: every[name] for name in rng.sample([*every], rng.choice([1, 1, 2, 2, 3]))}


def meets(words, require=(), max_turns=99, no_repeats=False, min_length=0):
    return (
        all(word in words for word in require)
        and len(words) <= max_turns
        and all(len(word) >= min_length for word in words)
        and not (no_repeats and any(words.count(word) > 1 for word in words))
    )


def assert_exact(game, rng):
    position, words = game
    words = sorted({*words, *(word[::-1] for word in words[:3])})  # so that there are anagrams
    asked, lexicon = random_constraints(rng, words), Lexicon.from_words(words)
    plans = {key: x for key, x in sequences(position, words).items() if meets(key[0], **asked)}
    clearing = [score for (_, clears), score in plans.items() if clears]
    best, cleared = max(plans.values(), default=None), max(clearing, default=None)
    only_stones_win = cleared is None or cleared < position.get("target", 0) <= best
    for options, score in (
        ({"must_clear": True, "count": True}, cleared),
        ({"allow_stones": True}, best),
        ({}, best if only_stones_win else cleared),
    ):
        result, case = solve(position, lexicon, optimal=True, **options, **asked), (game, asked)
        assert result.count == (len(clearing) if "count" in options else None), case
        assert result.clearable in (bool(clearing), None), case
        if position.get("game") == "alphabear1" and result.status == "feasible":
            assert result.score <= score <= result.bound, case
            continue
        assert result.score == score, case
        assert result.status == ("infeasible" if score is None else "optimal"), case
        assert score is None or meets([turn.word for turn in result.turns], **asked), case


@given(games(), st.randoms(use_true_random=True))
def test_constraints_and_counts_equal_brute_force(game, rng):
    assert_exact(game, rng)


@examples(1 / 3)
@given(games(), st.randoms(use_true_random=True))
def test_and_on_the_slow_path(monkeypatch, game, rng):
    monkeypatch.setenv("WORDPLAN_NO_KERNEL", "1")
    assert_exact(game, rng)


@examples(1 / 2)
@given(games(), st.randoms(use_true_random=True))
def test_and_with_every_short_cut_and_a_sketch(monkeypatch, game, rng):
    monkeypatch.setattr("wordplan.alphabear.endgame.engines.search.EAGER", True)
    monkeypatch.setattr("wordplan.alphabear.endgame.thresholds.SKETCH_TILES", range(99))
    assert_exact(game, rng)


@given(games(), st.randoms(use_true_random=True))
def test_any_prices_for_tickets_give_a_true_bound(game, rng):
    position, words = {**game[0], "area_bonus": 0}, game[1]
    require = rng.sample(words, min(2, len(words)))
    scores = [x for (plan, _), x in sequences(position, words).items() if meets(plan, require)]
    asked = Constraints(tuple(require))
    endgame = Endgame(parse_position(position), Lexicon.from_words(words), constraints=asked)
    assume(scores and not endgame.scheduled)
    shape = endgame.turns, len(endgame.decay)
    prices = np.random.default_rng(rng.getrandbits(32)).integers(-SCALE, SCALE, shape)
    prices[:, len(endgame.real_kinds) : len(endgame.kinds)] *= 20
    none = np.zeros(len(endgame.tiles), bool)
    assert price_bound(endgame, prices, Clock()).bound(none) >= max(scores)


@examples(1 / 3)
@given(games(), st.randoms(use_true_random=True))
def test_the_search_and_cpsat_list_the_same_best_few(game, rng):
    position, words = game
    asked = random_constraints(rng, words) | {"top": 4, "allow_stones": True, "optimal": True}
    results = (solve(position, words, engine=x, **asked) for x in ("search", "cpsat"))
    ours, theirs = ([plan.score for plan in result.plans] for result in results)
    assert ours == theirs, asked


@pytest.mark.parametrize("case", cases("required-words"))
def test_a_required_word_is_proved_in_little_work(english, case):
    result = solve(case["position"], english, require=case["require"], time_limit=1.5, stop=Meter())
    assert (result.status, result.stones) == ("optimal", ())
    assert case["at_least"] <= result.score <= case["at_most"]


@pytest.mark.thorough
@pytest.mark.parametrize("asked", [{"no_repeats": True}, {"require": ["quiz", "jukebox", "the"]}])
def test_a_large_position_loses_little_to_a_constraint(default_list, asked):
    position, shown = random_endgame(250, 1, 50, ("constrained", 0)), []
    brief = {"lexicon": default_list.familiar, "time_limit": 0.4, "explain": False}
    free = solve(position, stop=Meter(), **brief)
    held = solve(position, stop=Meter(), progress=lambda x, _: shown.append(x), **brief, **asked)
    assert meets([turn.word for turn in held.turns], **asked)
    assert max(shown) == held.score >= 0.95 * free.score


@pytest.mark.parametrize("rule", RULES)
@examples(1 / 15)
@given(st.integers(0, 9999))
def test_and_under_every_rule(rule, seed):
    rng = random.Random(f"{rule} {seed}")
    assert_exact(game_with([rule], rng, most_tiles=5), rng)


@pytest.mark.parametrize("case", cases("constraints"))
def test_known_cases(cli, english_file, case):
    asked = json.dumps(case["position"]), *case["args"], "--must-clear", "--count", "--optimal"
    answer = json.loads(cli("alphabear", *asked, "--json", "-d", english_file).out)
    assert (answer["score"], answer["count"]) == (case["score"], case["count"])


def test_cpsat_takes_over_from_a_search_that_stalls(monkeypatch):
    monkeypatch.setattr("wordplan.alphabear.endgame.thresholds.STALLED_EFFORT", 0)
    monkeypatch.setattr("wordplan.alphabear.endgame.thresholds.EFFORT_A_SECOND", 1)
    words = [one + other for one, other in pairwise("abcdefghijklmnopq")]
    tiles = " ".join(f"{letter}60" for letter in "".join(words))
    result = solve(tiles, words, require=words, time_limit=100)
    assert (result.score, result.proved_by) == (2 * sum(range(45, 61)), ("cpsat",))


def test_anagrams_are_no_repeat():
    result = solve("W1 A1 S1 W2 A2 S2", ["was", "saw"], no_repeats=True, count=True)
    assert ({turn.word for turn in result.turns}, result.count) == ({"was", "saw"}, 2)


def test_the_best_few_plans_all_meet_the_constraints(english):
    asked = {"top": 5, "require": "on", "allow_stones": True, "optimal": True}
    plans = solve("C2 A2 T2 S2 O2 N2", english, **asked).plans
    assert ["on" in [turn.word for turn in plan.turns] for plan in plans] == [True] * 5


def test_a_required_word_may_be_rare_but_must_be_a_word(cli):
    shown = cli("alphabear", KONG, "--require", "korai", "--vocabulary", "common").out
    assert "Among the plans playing KORAI:" in shown
    for options, said in {
        "--require zebra": "There is no such plan. The tiles cannot spell ZEBRA.",
        "--require word --min-length 5": "There is no such plan. WORD is too short.",
        "--require word --require WORD": "Among the plans playing WORD:",
        "--require word --exclude word": "the required word 'word' is left out",
    }.items():
        assert said in "".join(cli("alphabear", KONG, *options.split())[1:])
    assert "not in the word list" in cli("alphabear", KONG, "--require", "korrai").err


@pytest.mark.parametrize(
    ("position", "asked"),
    [
        ("? ?/A3 T3", {"count": True}),
        ("? ?/A3 T3", {"max_turns": 2}),
        ("A3 T3", {"engine": "sat", "min_length": 2}),
        ("A3 T3", {"engine": "greedy", "no_repeats": True}),
        ("A3 T3", {"max_turns": 0}),
    ],
)
def test_what_cannot_be_honoured_is_refused(position, asked):
    with pytest.raises(InputError):
        solve(position, **asked)


def test_a_count_that_runs_out_of_time_is_not_given():
    assert solve(KONG, count=True, time_limit=0).to_json()["count"] is None
