"""Theorems 6 to 11 of models/complexity.md, each against brute force."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, combinations_with_replacement, pairwise, permutations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import best_scores
from ortools.sat.python import cp_model

from wordplan import InputError, Lexicon, Position, Tile, parse_position, replay, solve
from wordplan.alphabear.midgame.simulator import play_on
from wordplan.alphabear.rules.cells import Hidden, Ice
from wordplan.alphabear.rules.referee import Referee
from wordplan.research import (
    Edge,
    Reduction,
    clear_in_pairs,
    clear_known_deal,
    from_coloured_graph,
    from_exact_matching,
    from_three_partition,
    in_three_letters,
    in_two_letters,
    parse_coloured_graph,
    parse_numbers,
    parse_red_blue_graph,
)
from wordplan.research.pfaffian import PRIME, pfaffians


def pairings(left, joined):
    """Every perfect matching, as a list of pairs."""
    if not left:
        yield []
    for other in left[1:]:
        if joined(left[0], other):
            rest = [x for x in left[1:] if x != other]
            yield from ([(left[0], other), *more] for more in pairings(rest, joined))


def clearing_words(reduction):
    """The rules as an integer program: how often each word is played between two deadlines."""
    tiles, model = reduction.position.tiles, cp_model.CpModel()
    spans = list(pairwise([0, *sorted({tile.timer for tile in tiles})]))
    words, played, used = list(reduction.meanings), [], dict.fromkeys((x.letters for x in tiles), 0)
    words = [word for word in words if set(word) <= set(used)]
    for start, end in spans:
        played.append(times := {word: model.new_int_var(0, end - start, "") for word in words})
        model.add(sum(times.values()) <= end - start)
        due = Counter(tile.letters for tile in tiles if tile.timer <= end)
        for letter in used:
            more = sum(word.count(letter) * times[word] for word in words if letter in word)
            model.add(
                (total := model.new_int_var(due[letter], len(tiles), "")) == used[letter] + more
            )
            used[letter] = total
    for letter, count in Counter(tile.letters for tile in tiles).items():
        model.add(used[letter] == count)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.linearization_level = 1, 2
    if (status := solver.solve(model)) == cp_model.INFEASIBLE:
        return None
    assert status == cp_model.OPTIMAL
    order = [word for times in played for word in words for _ in range(solver.value(times[word]))]
    referee = Referee(reduction.position, reduction.lexicon)
    for word in order:
        referee.play(referee.turn_for(word))
    assert referee.finish().clears
    return order


red_blue_graphs = st.lists(
    st.builds(
        lambda ends, red: Edge(*ends, red),
        st.sampled_from([*combinations("123456", 2)]),
        st.booleans(),
    ),
    min_size=3,
    max_size=8,
    unique_by=lambda edge: edge[:2],
)


def exact_matchings(edges, wanted):
    vertices = sorted({end for edge in edges for end in edge[:2]})
    return [
        [number for number, _ in some]
        for some in combinations(enumerate(edges, 1), len(vertices) // 2)
        if sorted(end for _, edge in some for end in edge[:2]) == vertices
        and sum(edge.red for _, edge in some) == wanted
    ]


@given(red_blue_graphs)
def test_the_pairings_that_are_in_time_are_the_exact_matchings(edges):
    for wanted in range(sum(edge.red for edge in edges) + 1):
        reduction = from_exact_matching(edges, wanted)
        timers, found = dict(tile[:2] for tile in reduction.position.tiles), []
        assert len({t for t in timers.values() if t < len(timers) // 2}) in (0, 2)
        word_of = {frozenset(word): word for word in reduction.meanings}
        for pairs in pairings([*timers], lambda *pair, known=word_of: frozenset(pair) in known):
            deadlines = sorted(min(timers[a], timers[b]) for a, b in pairs)
            if all(turn <= deadline for turn, deadline in enumerate(deadlines, 1)):
                found.append(reduction.decode(word_of[frozenset(pair)] for pair in pairs))
        assert sorted(found) == exact_matchings(edges, wanted)


@pytest.mark.parametrize(("wanted", "matching"), [(0, [2, 4]), (1, None), (2, [1, 3])])
def test_the_randomised_algorithm_solves_exact_matching(wanted, matching):
    reduction = from_exact_matching(parse_red_blue_graph("1 2 red\n2 3\n3 4 red\n4 1"), wanted)
    turns = clear_in_pairs(reduction.position, reduction.lexicon)
    assert (turns and reduction.decode_turns(turns)) == matching


@settings(max_examples=200)
@given(st.randoms(use_true_random=True))
def test_the_randomised_algorithm_equals_brute_force(rng):
    count = rng.choice([1, 2, 4, 6, 6, 7, 8, 8, 8])
    tiles = " ".join(f"{rng.choice('abcd')}{rng.choice([1, 2, 3, 4, 4, 9])}" for _ in range(count))
    words = rng.sample([a + b for a, b in product("abcd", repeat=2)], rng.randint(2, 7))
    turns = clear_in_pairs(parse_position({"tiles": tiles}), Lexicon.from_words(words))
    assert (turns and sum(turn.score for turn in turns)) == best_scores({"tiles": tiles}, words)[0]


@given(st.lists(st.sampled_from([0, 0, 1, 2, PRIME - 3]), min_size=15, max_size=15))
def test_a_pfaffian_is_the_signed_sum_over_pairings(entries):
    weight, matrix, total = dict(zip(combinations(range(6), 2), entries)), np.zeros((6, 6), int), 0
    for (a, b), entry in weight.items():
        matrix[a, b], matrix[b, a] = entry, -entry % PRIME
    for pairs in pairings([*range(6)], lambda a, b: True):
        crossings = sum(a < c < b < d for (a, b), (c, d) in combinations(pairs, 2))
        total += (-1) ** crossings * weight[pairs[0]] * weight[pairs[1]] * weight[pairs[2]]
    assert pfaffians(matrix[None]).tolist() == [total % PRIME]


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"tiles": "c2 a2 t2 t2"}, "two-letter words, not"),
        ({"tiles": "qu2 a2"}, "tiles of one letter"),
        ({"tiles": "a2! t2"}, "does not support frozen"),
        ({"tiles": " ".join(f"z{1 + n // 2}" for n in range(60))}, "too many"),
    ],
)
def test_the_randomised_algorithm_refuses_what_it_does_not_cover(english, position, message):
    with pytest.raises(InputError, match=message):
        clear_in_pairs(parse_position(position), english)


@st.composite
def choices_of_words(draw):
    """Tiles, and words that fit them only once. About half can be cleared."""
    rng = draw(st.randoms(use_true_random=True))
    words = sorted({"".join(rng.choices("abc", k=rng.randint(2, 3))) for _ in range(3)})
    letters = [*"".join(rng.sample(words, rng.randint(1, min(2, len(words)))))]
    if rng.random() < 0.5:
        letters[0] = rng.choice("abc")
    words = [word for word in words if not Counter(2 * word) <= Counter(letters)]
    position = Position(tuple(Tile(letter, len(letters)) for letter in letters))
    return Reduction(position, {word: number for number, word in enumerate(words, 1)})


@pytest.mark.thorough
@pytest.mark.parametrize(("shortened", "length"), [(in_three_letters, 3), (in_two_letters, 2)])
@settings(max_examples=12)
@given(choices_of_words())
def test_short_words_clear_exactly_when_some_long_ones_do(shortened, length, long):
    letters = sorted(tile.letters for tile in long.position.tiles)
    subsets = (some for size in range(4) for some in combinations(long.meanings, size))
    wanted = [[*map(long.meanings.get, x)] for x in subsets if sorted("".join(x)) == letters]
    words = clearing_words(short := shortened(long))
    assert {len(word) for word in short.meanings} == {length}
    assert (words and short.decode(words)) in (wanted or [None])


@pytest.mark.parametrize("shortened", [in_three_letters, in_two_letters])
def test_the_kinds_do_not_grow_with_the_words(shortened):
    def kinds(words):
        position = Position((Tile("a", 9),) * 2 + (Tile("b", 9),) * 2)
        short = shortened(Reduction(position, dict.fromkeys(words, 0)))
        return len({tile.letters for tile in short.position.tiles})

    words = ["".join(x) for size in (3, 4) for x in dict.fromkeys(permutations("aabb", size))]
    assert kinds(words) <= {in_three_letters: 12 * 2 + 5, in_two_letters: 16 * 2 + 1}[shortened]


@pytest.mark.thorough
@pytest.mark.parametrize("shortened", [in_three_letters, in_two_letters])
@pytest.mark.parametrize(("edges", "clique"), [([(2, 3)], [2, 3]), ([(1, 2)], None)])
def test_from_a_clique_all_the_way_to_short_words(shortened, edges, clique):
    words = clearing_words(short := shortened(from_coloured_graph([0, 0, 1], edges)))
    assert (words and short.decode(words)) == clique


@pytest.mark.parametrize(
    ("tiles", "message"), [("a9 a9 b9 b9", "could be played twice"), ("a1 b9", "with timers of")]
)
def test_only_a_choice_of_words_can_be_shortened(tiles, message):
    with pytest.raises(InputError, match=message):
        in_two_letters(Reduction(parse_position({"tiles": tiles}), {"ab": 1}))


def test_the_ice_reduction_needs_no_list_but_the_shipped_one(default_list):
    spelled = [
        word
        for word in default_list.keys
        if len(word) > 1 and set(word) <= set("bcthsy") and sum(map(word.count, "hsy")) <= 1
    ]
    assert spelled == sorted(from_three_partition([1, 1, 1]).meanings)


@pytest.mark.thorough
@pytest.mark.parametrize(
    "numbers", [x for x in combinations_with_replacement((1, 2, 3), 6) if sum(x) <= 9]
)
def test_a_row_of_ice_or_of_known_letters_clears_when_the_triples_can_be_equal(numbers):
    possible = any(2 * sum(three) == sum(numbers) for three in combinations(numbers, 3))
    iced = (reduction := from_three_partition(numbers)).position
    covered = [Hidden(x.timer) if isinstance(x, Ice) else x for x in iced.cells]
    letters = [tile.letters for tile in iced.tiles if isinstance(tile, Ice)]
    assert bool(clear_known_deal(iced, [], reduction.lexicon)) == possible
    hidden = replace(iced, cells=tuple(covered))
    assert bool(clear_known_deal(hidden, letters, reduction.lexicon)) == possible


def test_the_planner_finds_the_triples(english):
    reduction = from_three_partition([1, 2, 1, 2, 3, 5])
    turns = solve(reduction.position, english, must_clear=True, time_limit=60).turns
    assert replay(reduction.position, turns, english).clears
    places = reduction.decode_turns(turns)
    assert sorted([sorted(places[:3]), sorted(places[3:])]) == [[1, 3, 6], [2, 4, 5]]


def can_clear(cells, width, words):
    """A cell is (how it starts: "open", "ice" or "hidden", its letter, its timer)."""

    def beside(a, b):
        return abs(a // width - b // width) + abs(a % width - b % width) == 1

    @cache
    def onward(state):
        if all(x is None for x in state):
            return True
        if any(x and x[2] < 1 for x in state):
            return False
        free = [place for place, x in enumerate(state) if x and x[0] == "open"]
        for used in (x for size in (2, 3) for x in permutations(free, size)):
            if "".join(state[place][1] for place in used) in words:
                after = list(state)
                for place, x in enumerate(state):
                    if x:
                        how = "open" if any(beside(place, u) for u in used) else x[0]
                        after[place] = (
                            None if place in used else (how, x[1], x[2] - (x[0] != "hidden"))
                        )
                if onward(tuple(after)):
                    return True
        return False

    return onward(tuple(cells))


@settings(max_examples=150)
@given(st.randoms(use_true_random=True))
def test_a_known_deal_clears_exactly_when_brute_force_clears_it(rng):
    hows = ["open", "open", *rng.choices(["open", "ice", "hidden", "hidden", "hidden"], k=6)]
    cells = [(how, rng.choice("ab"), rng.randint(1, 4)) for how in hows]
    words = rng.sample(["aa", "ab", "bb", "aab", "bab", "aaa"], 3)
    marks = {"open": "{}{}", "ice": "~{}{}", "hidden": "?{1}"}
    typed = [marks[how].format(letter, timer) for how, letter, timer in cells]
    position = parse_position({"board": [" ".join(typed[:4]), " ".join(typed[4:])]})
    lexicon, hidden = Lexicon.from_words(words), [x[1] for x in cells if x[0] == "hidden"]
    turns = clear_known_deal(position, hidden, lexicon)
    assert (turns is not None) == can_clear(cells, 4, words)
    if turns:
        script = iter(turns)
        outcome = play_on(position, lambda _: next(script, None), [x[1] for x in cells], lexicon)
        assert outcome.cleared


@pytest.mark.parametrize(
    ("parse", "text", "message"),
    [
        (parse_red_blue_graph, "1 2\n2 3 green", "line 2: expected an edge"),
        (parse_red_blue_graph, "# nothing", "expected an edge"),
        (parse_red_blue_graph, "0 1", "line 1: expected a whole number from 1"),
        (parse_coloured_graph, "1 red\n1 999999999", "vertex 2 has no colour"),
        (parse_coloured_graph, "1 red\n1 blue", "line 2: vertex 1 has two colours"),
        (parse_numbers, "1 2\n3.5", "line 2: expected a whole number"),
    ],
)
def test_a_broken_problem_names_its_fault(parse, text, message):
    with pytest.raises(InputError, match=message):
        parse(text)


def test_problems_as_a_spreadsheet_saves_them():
    assert parse_red_blue_graph('1;2;"RED"\r\n;;\r\n2;3;') == ((1, 2, True), (2, 3, False))
    assert parse_coloured_graph("2,Red\n1,blue # note\n\n1,2") == ((1, 0), ((1, 2),))
