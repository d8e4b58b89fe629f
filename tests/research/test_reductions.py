import random
from itertools import combinations, product

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from oracles import best_scores, endings, satisfiable
from pysat.solvers import Minisat22
from strategies import formulas, games

from wordplan import InputError, Lexicon, parse_position, solve
from wordplan.research import (
    ExactCover,
    Formula,
    best_clearing_score,
    from_coloured_graph,
    from_exact_cover,
    from_formula,
    from_formula_in_pairs,
    parse_dimacs,
    parse_exact_cover,
)


def decided(reduction, engine="auto"):
    """The decoded solution, or None."""
    result = solve(
        reduction.position,
        reduction.lexicon,
        must_clear=True,
        optimal=True,
        engine=engine,
        explain=False,
    )
    assert result.status in ("optimal", "infeasible")
    return reduction.decode(turn.word for turn in result.turns) if result.clearable else None


@pytest.mark.parametrize("engine", ["auto", "search", "cpsat", "sat"])
@given(formulas())
def test_satisfiable_exactly_when_the_endgame_clears(engine, formula):
    variables, clauses = formula
    true = decided(from_formula(Formula(variables, clauses)), engine)
    assert (true is not None) == satisfiable(variables, clauses)
    if true is not None:
        assert list(map(abs, true)) == list(range(1, variables + 1))
        assert all(set(clause) & set(true) for clause in clauses)


@given(formulas())
def test_two_letter_words_clear_exactly_for_the_satisfying_assignments(formula):
    """Tries every way to pair the tiles up, playing the pairs by their deadlines."""
    variables, clauses = formula
    reduction = from_formula_in_pairs(Formula(variables, clauses))
    timers = {tile.letters: tile.timer for tile in reduction.position.tiles}
    assert {len(word) for word in reduction.meanings} == {2}

    def pairings(left):
        if not left:
            yield []
        for word in reduction.meanings if left else ():
            if min(left) in word and set(word) <= left:
                yield from ([word, *rest] for rest in pairings(left - set(word)))

    def in_time(words):
        deadlines = sorted(min(timers[letter] for letter in word) for word in words)
        return all(turn <= deadline for turn, deadline in enumerate(deadlines, 1))

    found = sorted(reduction.decode(words) for words in pairings(set(timers)) if in_time(words))
    every = map(list, product(*([-x, x] for x in range(1, variables + 1))))
    assert found == [true for true in every if all(set(c) & set(true) for c in clauses)]


@pytest.mark.parametrize(
    ("clauses", "true"), [([[1], [-1, -2]], [1, -2]), ([[1], [-1, 2], [-2]], None)]
)
def test_the_planner_solves_the_two_letter_reduction(clauses, true):
    assert decided(from_formula_in_pairs(Formula(2, clauses))) == true


@given(st.sets(st.sampled_from(list(combinations(range(1, 7), 2)))))
def test_a_colourful_triangle_exists_exactly_when_the_endgame_clears(edges):
    triples = product((1, 2), (3, 4), (5, 6))
    triangles = [[*three] for three in triples if edges.issuperset(combinations(three, 2))]
    assert decided(from_coloured_graph([0, 0, 1, 1, 2, 2], sorted(edges))) in (triangles or [None])


@given(games(rules=False))
def test_with_long_timers_the_best_score_reveals_whether_a_plan_clears(game):
    kinds = [tile[:-1] for tile in game[0]["tiles"].split()]
    timer = len(kinds) ** 2
    clearing, best = best_scores({"tiles": " ".join(f"{x}{timer}" for x in kinds)}, game[1])
    assert (clearing is not None) == (best > (len(kinds) - 1) * timer)


@pytest.mark.parametrize("seed", range(4))
def test_twenty_variables_at_the_threshold(seed):
    rng = random.Random(seed)
    clauses = [[rng.choice([x, -x]) for x in rng.sample(range(1, 21), 3)] for _ in range(91)]
    with Minisat22(bootstrap_with=clauses) as solver:
        assert (decided(from_formula(Formula(20, clauses))) is not None) == solver.solve()


@given(st.lists(st.sets(st.sampled_from("abcdef"), min_size=1, max_size=3).map(sorted), max_size=8))
def test_a_cover_exists_exactly_when_the_endgame_clears(sets):
    def covers(chosen):
        return sorted(element for one in chosen for element in one) == [*"abcdef"]

    numbers = decided(from_exact_cover(ExactCover(tuple("abcdef"), sets)))
    assert (numbers is not None) == any(covers(c) for n in range(7) for c in combinations(sets, n))
    assert numbers is None or covers(sets[number - 1] for number in numbers)


@given(st.lists(st.sets(st.sampled_from("abcxy"), min_size=1, max_size=3).map(sorted), max_size=7))
@example([["a", "x"], ["b", "c", "x"]])  # x twice
@example([["x", "y"], ["a", "x"], ["b", "c"]])  # y not at all
def test_clearing_plans_are_the_covers_that_use_secondary_elements_at_most_once(sets):
    sets = list(dict.fromkeys(map(tuple, sets)))
    reduction = from_exact_cover(
        parse_exact_cover("\n".join(["a b c | x y", *map(" ".join, sets)]))
    )

    def subsets(items):
        return (some for size in range(6) for some in combinations(items, size))

    def covers(numbers):
        used = "".join(sorted(element for number in numbers for element in sets[number - 1]))
        return used in ("abc", "abcx", "abcy", "abcxy")

    useful = [number for number, one in enumerate(sets, 1) if set(one) & set("abc")]
    wanted = [[*numbers] for numbers in subsets(useful) if covers(numbers)]
    tiles = sorted(tile.letters for tile in reduction.position.tiles)
    plans = [words for words in subsets(reduction.meanings) if sorted("".join(words)) == tiles]
    assert sorted(map(reduction.decode, plans)) == sorted(wanted)
    assert decided(reduction) in (wanted or [None])


@given(games(rules=False))
def test_the_dynamic_programme_equals_the_planner_and_brute_force(game):
    position, lexicon = parse_position(game[0]), Lexicon.from_words(game[1])
    planned = solve(position, lexicon, must_clear=True, optimal=True).score
    assert best_clearing_score(position, lexicon) == planned == best_scores(*game)[0]


def test_with_stones_the_most_urgent_copy_can_be_the_wrong_one():
    """The counterexample of models/complexity.md."""
    games = endings({"tiles": "a1 a2 b1"}, ["ab"])
    assert {stones: score for (stones, _), score in games.items()} == {
        frozenset({1}): 2,
        frozenset({0}): 3,
    }
    assert solve("A1 A2 B1", Lexicon.from_words(["ab"])).turns[0].tiles == (1, 2)


def test_dimacs_as_it_is_found():
    text = "c hello\n\nP CNF  3 2 \r\n 1 -2\n3 0 2\t0\n%\n0\n"
    assert parse_dimacs(text) == Formula(3, ((1, -2, 3), (2,)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("c x\n1 2 0", "line 2: expected 'p cnf"),
        ("p cnf 2 1\n1 x 0", "line 2: a literal"),
        ("p cnf 2 1\n\n1 3 0", "line 3: variable 3"),
        ("p cnf 2 2\n1 0\n2", "line 3: the last clause"),
        ("c\np cnf 2 2\n1 0", "line 2: it says 2 clauses"),
    ],
)
def test_broken_dimacs_names_its_line(text, message):
    with pytest.raises(InputError, match=message):
        parse_dimacs(text)


@pytest.mark.parametrize(
    ("text", "secondary"),
    [
        ("| a title\na b | x\n\n |not a set\na x\nb", ("x",)),
        ('"| a title",,\r\na,b,|,x\r\na,x,,\r\nb,,,', ("x",)),
        ("#title | more\na b | x # not | y\na x #one\nb", ("x",)),
        ("a b x |\na x\nb", ()),
    ],
)
def test_bars_in_a_cover(text, secondary):
    primary = tuple(name for name in "abx" if name not in secondary)
    problem = parse_exact_cover(text)
    assert (*problem, problem.secondary) == (primary, (("a", "x"), ("b",)), secondary)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a b\na\nz", "line 3: 'z' is not on line 1"),
        ("a | x\na x:1", "line 2: 'x:1' has a colour"),
        ("a | x\na | x", "line 2: a set cannot contain"),
        ("a | x\na a", "line 2: an element is named twice"),
        ("|\na | a", "line 2: an element is named twice"),
        ("a | x | y", "line 1: expected at most one"),
        ("2|a b", "line 1: expected at most one"),
        ("a #1 #2\na #1", "line 1: a name cannot contain #"),
        ("| a b", "line 1: expected the names"),
    ],
)
def test_a_broken_cover_names_its_line(text, message):
    with pytest.raises(InputError, match=message):
        parse_exact_cover(text)


def test_a_huge_formula_is_refused_before_it_is_built():
    with pytest.raises(InputError, match="over the limit"):
        from_formula(Formula(10**9, ()))
