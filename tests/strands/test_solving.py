"""Strands: both solvers against brute force, the referee, and what the ranking must get right."""

import json
import random
import runpy
import threading
from functools import partial
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from laying import crossed, every_answer, laid, spanning, touching
from support import EXAMPLES, public

from wordplan import InputError, Lexicon, load_lexicon, solve_strands
from wordplan.core.clock import Clock
from wordplan.strands.model import model_covers
from wordplan.strands.pieces import pieces_of
from wordplan.strands.rules import LetterBoard, Strand, StrandsPuzzle, check_answer
from wordplan.strands.search import search_covers
from wordplan.strands.word_table import DATA, word_table

GARDEN = EXAMPLES / "strands.txt"
TOOLS = {"trowel", "rake", "spade", "mulch", "sprinkler", "bulbs", "twine"}


def wordings(result):
    return [(x.spangram.word, frozenset(one.word for one in x.words)) for x in result.answers]


@st.composite
def small_puzzles(draw):
    """Few letters, so that words have several paths, and a list that need not cover the board."""
    rng = random.Random(draw(st.integers(0, 10**6)))
    height, width = rng.choice([(3, 3), (2, 5), (5, 2), (3, 4), (4, 3)])
    text = "".join(rng.choices("aeilnrst", k=height * width))
    cut = 4 * rng.randint(1, (len(text) - min(height, width)) // 4)
    words, spangram = [text[n : n + 4] for n in range(0, cut, 4)], text[cut:]
    rows = laid(spangram, words, height, width, seed=rng.random())
    parts = [spangram[: (n := rng.randint(1, len(spangram)))], spangram[n:]]
    decoys = [word[::-1] for word in words] + [text[n : n + rng.randint(2, 5)] for n in (1, 3, 5)]
    listed = {word for word in [*words, *parts, *decoys] if word and rng.random() < 0.9}
    known = {
        "count": rng.choice([None, None, len(words) + 1]),
        "found": rng.choice([[], [], words[:1]]),
        "without": rng.choice([[], [], [spangram]]),
    }
    return rows, listed, known


def by_brute_force(rows, listed, count, found, without):
    answers = every_answer(rows, listed, found)
    return {
        (spangram, words)
        for spangram, words in answers
        if count in (None, len(words) + 1)
        and words >= {*found}
        and not {spangram, *words} & {*without}
    }


@given(small_puzzles(), st.sampled_from(["search", "cpsat"]))
def test_each_engine_lists_exactly_the_answers_of_brute_force(puzzle, engine):
    rows, listed, known = puzzle
    expected = by_brute_force(rows, listed, **known)
    result = solve_strands(rows, listed, **known, top=100, engine=engine, time_limit=60)
    assert (set(wordings(result)), len(result.answers)) == (expected, len(expected))
    assert result.status == ("found" if expected else "impossible")
    for answer in result.answers:
        paths = [strand.path for strand in (answer.spangram, *answer.words)]
        assert len({cell for path in paths for cell in path}) == len(rows) * len(rows[0])
        assert all(touching(*step) for path in paths for step in pairwise(path))
        assert spanning(paths[0], len(rows), len(rows[0]))
        assert not crossed(*paths)


@given(small_puzzles())
def test_the_search_finds_the_models_cheapest_cover(puzzle):
    rows, listed, known = puzzle
    board = LetterBoard("".join(rows), len(rows[0]))
    pieces = pieces_of(StrandsPuzzle(board, known["count"]), Lexicon.from_words(listed))
    by_search, by_model = (solver(pieces, 1, Clock()) for solver in (search_covers, model_covers))
    assert [x.cost for x in by_search.covers[:1]] == [x.cost for x in by_model.covers]


@pytest.mark.thorough
def test_it_does_so_on_a_board_of_the_games_size(default_list):
    board = LetterBoard("".join(GARDEN.read_text().lower().split()), 6)
    pieces = pieces_of(StrandsPuzzle(board, 8), default_list)
    by_search, by_model = (solver(pieces, 1, Clock()) for solver in (search_covers, model_covers))
    assert by_search.covers[0].cost == by_model.covers[0].cost


SQUARE = LetterBoard("abcdefghijkl", 4)  # abcd / efgh / ijkl
TOP, MIDDLE, BOTTOM = (Strand(SQUARE.letters[n : n + 4], (*range(n, n + 4),)) for n in (0, 4, 8))


@pytest.mark.parametrize(
    ("known", "spangram", "words", "fault"),
    [
        ({}, TOP, [MIDDLE], "not used"),
        ({"count": 4}, TOP, [MIDDLE, BOTTOM], "not 4"),
        ({"found": ("hgfe",)}, TOP, [MIDDLE, BOTTOM], "left out"),
        ({"spangram": "efgh"}, TOP, [MIDDLE, BOTTOM], "left out"),
        ({"without": frozenset(["efgh"])}, TOP, [MIDDLE, BOTTOM], "ruled out"),
        ({}, TOP, [Strand("efhg", (4, 5, 7, 6)), BOTTOM], "not on its path"),
        ({}, TOP, [Strand("abcd", MIDDLE.trail), BOTTOM], "not on its path"),
        ({}, TOP, [Strand("efg", (4, 5, 6)), Strand("ijklh", (8, 9, 10, 11, 7))], "too short"),
        ({}, Strand("abfe", (0, 1, 5, 4)), [Strand("cdhg", (2, 3, 7, 6)), BOTTOM], "opposite"),
        ({}, TOP, [Strand("abfe", (0, 1, 5, 4)), BOTTOM], "used twice"),
        ({}, TOP, [Strand("efkl", (4, 5, 10, 11)), Strand("ijgh", (8, 9, 6, 7))], "cross"),
    ],
)
def test_the_referee_names_each_broken_rule(known, spangram, words, fault):
    check_answer(StrandsPuzzle(SQUARE, 3), TOP, [MIDDLE, BOTTOM])
    with pytest.raises(InputError, match=fault):
        check_answer(StrandsPuzzle(SQUARE, **known), spangram, words)


@pytest.mark.parametrize("count", [8, None])
def test_the_example_is_solved_and_never_called_proved(count):
    result = solve_strands(GARDEN, count=count, top=3)
    assert wordings(result)[0] == ("gardening", TOOLS)
    assert len(set(wordings(result))) == 3
    assert all(word.sure for word in result.answers[0].words)
    assert not any(word.sure for x in result.answers for word in x.words if word.word not in TOOLS)
    assert "prove" not in (str(result) + json.dumps(result.to_json())).lower()


def test_the_theme_chooses_between_anagrams_and_a_phrase_is_put_in_order():
    bones = ["ulna", "femur", "tibia", "sternum", "patella", "clavicle"]
    rows = laid("boneuponthis", bones, seed=3)
    assert wordings(solve_strands(rows, count=7))[0] == ("boneuponthis", {*bones})


def test_a_rare_word_is_marked_only_once_it_is_named():
    rows = laid("bones", ["ulna", "ischium"], 4, 4)
    ask = partial(solve_strands, rows, count=3, spangram="bones", found=["ulna"])
    assert [ask(hint=level).rare for level in (2, 3, None)] == [(), ("ischium",), ("ischium",)]
    assert "rare, from" in str(ask())


def test_names_and_phrases_are_words_but_not_in_a_list_of_the_players():
    assert "mumbai" not in load_lexicon()
    rows = laid("icecream", ["mumbai", "oslo"], 3, 6)
    assert ("icecream", {"mumbai", "oslo"}) in wordings(solve_strands(rows, count=3, top=5))
    assert solve_strands(rows, ["icecream", "oslo"]).status == "impossible"


def test_the_clue_is_used():
    rows, words = ["lamp", "rats"], ["lamp", "star", "rats"]
    firsts = [
        wordings(solve_strands(rows, words, clue=clue, found="lamp"))[0][0]
        for clue in ("Astronomy: a galaxy", "Mice and other rodents")
    ]
    assert firsts == ["star", "rats"]


def test_a_struck_word_changes_the_answer_and_a_found_one_need_not_be_listed():
    (first,) = wordings(solve_strands(GARDEN, count=8, without=["Spade"]))
    assert "spade" not in first[1]
    result = solve_strands(GARDEN, count=8, found=["hclum"], spangram="gar den-ing")
    assert wordings(result) == [("gardening", TOOLS - {"mulch"} | {"hclum"})]
    assert [word.found for word in result.answers[0].words] == [True] + [False] * 6


def test_it_offers_the_words_that_it_is_sure_of_where_one_is_unknown():
    rows = GARDEN.read_text().replace("LBLASR\nBUHCPE\nS", "XZLASR\nQJHCPE\nV").split()
    result = solve_strands(rows, count=8, engine="search")
    assert (result.status, result.answers) == ("unknown", ()) or result.status == "impossible"
    assert {word.word for word in result.likely} == TOOLS - {"bulbs"}
    assert solve_strands(rows, count=8, engine="search", hint=3).hint.word in TOOLS


def test_cpsat_proves_impossible_what_the_search_leaves_open(monkeypatch):
    monkeypatch.setattr("wordplan.strands.search.MAX_WORK", 1)
    rows, words = ["lamp", "ratx"], ["lamp", "rat", "tap"]
    assert solve_strands(rows, words, engine="search").status == "unknown"
    assert solve_strands(rows, words).status == "impossible"


def test_the_slow_path_answers_with_cpsat(monkeypatch):
    monkeypatch.setenv("WORDPLAN_NO_KERNEL", "1")
    result = solve_strands(["lamp", "rats"], ["lamp", "star"], spangram="lamp")
    assert wordings(result) == [("lamp", {"star"})]


def test_a_search_that_is_stopped_claims_nothing():
    (stop := threading.Event()).set()
    for limit in {"stop": stop}, {"time_limit": 0}:
        result = solve_strands(GARDEN, **limit)
        assert (result.status, result.answers) == ("unknown", ())


def test_hints_give_one_word_away_a_step_at_a_time():
    answer = solve_strands(GARDEN, count=8).answers[0]
    word, hints = answer.words[0], [solve_strands(GARDEN, count=8, hint=n) for n in (1, 2, 3, 4)]
    cells = word.path[:1], tuple(sorted(word.path)), word.path, answer.spangram.path
    assert tuple(x.hint.cells for x in hints) == cells
    for level, result in enumerate(hints, 1):
        told = (str(result) + json.dumps(result.to_json())).lower()
        named = {one for one in (*TOOLS, "gardening") if one in told}
        assert named == {3: {word.word}, 4: {"gardening"}}.get(level, set())
    assert solve_strands(GARDEN, found=[word.word], hint=3).hint.word in TOOLS - {word.word}
    assert solve_strands(GARDEN, found=[*TOOLS], hint=1).hint.is_spangram
    done = solve_strands(GARDEN, found=[*TOOLS], spangram="gardening", hint=1)
    assert (done.hint, done.remark) == (None, "You have every word.")


def test_a_hint_on_a_word_never_names_the_spangram_while_a_word_is_left():
    assert not solve_strands("lamp/rats/desk", found=["desk"], hint=3).hint.is_spangram


def test_the_spangram_may_be_given_as_just_another_word():
    assert wordings(solve_strands(GARDEN, count=8, found=["gardening"])) == [("gardening", TOOLS)]
    done = solve_strands(GARDEN, count=8, found=["gardening", *TOOLS], hint=1)
    assert done.remark == "You have every word."


@pytest.mark.parametrize("lacking", sorted(TOOLS))
def test_no_wrong_word_is_sure_for_a_player_who_is_stuck_on_one_that_we_lack(lacking):
    found = sorted(TOOLS - {lacking})[1:]
    result = solve_strands(GARDEN, count=8, found=found, without=[lacking], engine="search")
    offered = [*result.likely, *(x for one in result.answers for x in (one.spangram, *one.words))]
    assert {x.word for x in offered if x.sure} <= {*TOOLS, "gardening"}


def test_an_offensive_or_rejected_word_is_not_offered():
    rows = ["lamp", "shit"]
    assert not any("shit" in {a, *b} for a, b in wordings(solve_strands(rows, top=100)))
    lexicon = load_lexicon().without(["mumbai"])
    result = solve_strands(laid("icecream", ["mumbai", "oslo"], 3, 6), lexicon, count=3, top=5)
    assert not any("mumbai" in words for _, words in wordings(result))
    assert not {"paki", "newfag", "asshat", "gangrape"} & {*word_table().text.split()}


def test_the_data_is_within_8_megabytes():
    assert sum(file.stat().st_size for file in DATA.iterdir()) < 8_000_000


@pytest.mark.thorough
def test_most_published_puzzles_that_were_held_out_are_solved():
    split = runpy.run_path(EXAMPLES.parent / "benchmarks" / "strands_puzzles.py")["split"]
    right, sure = [], []
    for puzzle in split(public("strands/puzzles.jsonl"))[1][::6]:
        result = solve_strands(puzzle["board"], count=puzzle["count"], engine="search")
        right.append(wordings(result) == [(puzzle["spangram"], {*puzzle["words"]})])
        words = (word for answer in result.answers for word in answer.words)
        sure += [word.word in puzzle["words"] for word in words if word.sure]
    assert sum(right) >= 0.65 * len(right)
    assert sum(sure) >= max(0.97 * len(sure), 3 * len(right))
